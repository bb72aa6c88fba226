//! The board as it is kept between runs.

use std::sync::Arc;

use num_traits::{CheckedSub, ToPrimitive};
use serde::{Deserialize, Serialize};

use crate::job::Job;
use crate::life::engine::{Answer, Edit, Summary};
use crate::life::format::{self, Format};
use crate::life::history::{Change, History};
use crate::life::{Cells, Pattern, Rect, Soup, Start, Topology};
use crate::storage::Topic;

/// Boards are kept while their live cells span at most this side squared, and number at most `MOST_KEPT_CELLS`.
pub const LARGEST_KEPT_SIDE: u64 = 16_384;
pub const MOST_KEPT_CELLS: u64 = 2_000_000;

/// A pattern that is saved as RLE.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct Rle(Pattern);

impl TryFrom<String> for Rle {
    type Error = format::ReadError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        format::read(text.as_bytes(), "the saved board").map(|reading| Self(reading.pattern))
    }
}

impl From<Rle> for String {
    fn from(Rle(pattern): Rle) -> Self {
        let mut text = Vec::new();
        format::write(&pattern, Format::Rle, &mut text).expect("writing to memory");
        Self::from_utf8_lossy(&text).into_owned()
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedBoard {
    /// The drawing as it was before it ran. A drawing that has died out would be lost without it.
    opening: Option<Rle>,
    now: Rle,
    /// Whether running the opening does not lead to `now`.
    was_edited: bool,
    pub was_running: bool,
}

impl Topic for SavedBoard {
    const NAME: &str = "life-board";
    const VERSION: u32 = 1;
}

impl SavedBoard {
    /// Of the board as it is, whose live cells lie within `reach`.
    pub fn snapshot(history: &mut History, reach: Rect, was_running: bool) -> Answer<Self> {
        let now = history.engine().read(reach);
        let (script, generation) = (history.script(), history.generation());
        let (start, opening_events) = (script.start(), script.events_until(0));
        let [blank_opening, blank_now] = [0, generation].map(|generation| {
            let (topology, rule) = script.setting_after(script.events_until(generation));
            let (topology, generation) = (topology.size().map(|_| topology), &start.generation + generation);
            Pattern { cells: Arc::default(), rule: Some(rule), topology, generation, notes: start.notes.clone() }
        });
        let changes = script.events()[..opening_events].iter().map(|event| event.change.clone());
        let changes: Vec<_> =
            [Change::Topology(start.topology), Change::Edit(start.seed.clone())].into_iter().chain(changes).collect();
        let opening = Job::on_worker(move || (generation > 0).then(|| cells_after(changes)).flatten());
        let was_edited = opening_events != script.events_until(generation);

        let with_cells = |pattern, cells| Rle(Pattern { cells: Arc::new(cells), ..pattern });
        Job::new(async move {
            let now = with_cells(blank_now, now.await?);
            Ok(Self {
                opening: opening.await.map(|cells| with_cells(blank_opening, cells)),
                now,
                was_edited,
                was_running,
            })
        })
    }

    /// Makes this the history's script.
    pub fn restore(self, history: &mut History) {
        let setting =
            |pattern: &Pattern| (pattern.topology.unwrap_or(Topology::Infinite), pattern.rule.unwrap_or_default());
        let now = self.now.0;
        let passed = |opening: &Pattern| now.generation.checked_sub(&opening.generation)?.to_u64();
        let opening = self.opening.map(|opening| opening.0).filter(|opening| passed(opening).is_some());
        let opening = opening.unwrap_or_else(|| now.clone());
        let ((topology, rule), passed) = (setting(&opening), passed(&opening).unwrap_or_default());

        let Pattern { cells, generation, notes, .. } = opening;
        history.restart(Start { topology, rule, seed: Edit::Draw(cells), generation, notes });
        history.seek(passed);
        if self.was_edited && passed > 0 {
            let (topology, rule) = setting(&now);
            let replace = [Edit::Fill(Rect::PLANE, Soup::EMPTY), Edit::Draw(now.cells.clone())];
            let [clear, draw] = replace.map(Change::Edit);
            history
                .act([clear].into_iter().chain(Change::to_setting(history.setting(), (topology, rule))).chain([draw]));
        }
        history.add_checkpoint(history.moment(), now.cells);
        history.forget_undo();
    }
}

pub fn is_kept(summary: &Summary) -> bool {
    summary.population <= MOST_KEPT_CELLS.into()
        && summary.bounds.is_none_or(|bounds| bounds.size().area() <= LARGEST_KEPT_SIDE.pow(2))
}

/// What changes within one generation leave on an empty plane. `None` if that is too much to keep.
fn cells_after(changes: Vec<Change>) -> Option<Cells> {
    let (mut cells, mut board) = (Cells::default(), Rect::PLANE);
    for change in changes {
        match change {
            Change::Rule(_) => {}
            Change::Topology(topology) => {
                cells = cells.cropped(board).cropped(topology.area());
                board = topology.area();
            }
            Change::Edit(Edit::Draw(drawn)) if drawn.population() > MOST_KEPT_CELLS => return None,
            Change::Edit(Edit::Draw(drawn)) => cells.insert_all(&drawn),
            Change::Edit(Edit::Erase(erased)) => cells.remove_all(&erased),
            Change::Edit(Edit::Fill(area, soup)) => {
                cells.remove_all(&cells.clone().cropped(area));
                if !soup.is_empty() {
                    cells.absorb((area.size().area() <= 8 * MOST_KEPT_CELLS).then(|| soup.cells(area))?);
                }
            }
        }
    }
    Some(cells.cropped(board)).filter(|cells| cells.population() <= MOST_KEPT_CELLS)
}
