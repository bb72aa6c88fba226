//! The board as it is kept between runs.

use serde::{Deserialize, Serialize};

use crate::job::Job;
use crate::life::engine::{Answer, Edit, Statistics};
use crate::life::format;
use crate::life::history::{Change, History, Moment};
use crate::life::{Cells, Content, Pattern, Rect, Start, Topology};
use crate::storage::{Store, Topic};

/// Boards are kept while their live cells span at most this side squared, and number at most `MOST_KEPT_CELLS`.
pub const LARGEST_KEPT_SIDE: u64 = 16_384;
pub const MOST_KEPT_CELLS: u64 = 2_000_000;
/// On HashLife, what counts is the memory of the tree.
pub const MOST_KEPT_TREE_BYTES: u64 = 4 << 20;

pub fn is_kept(statistics: &Statistics) -> bool {
    statistics.population <= MOST_KEPT_CELLS.into()
        && statistics.far_bounds.is_none()
        && statistics.bounds.is_none_or(|bounds| bounds.size().area() <= LARGEST_KEPT_SIDE.pow(2))
}

/// A pattern that is saved as RLE, or as macrocell if it is a tree.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct AsText(Pattern<Content>);

impl TryFrom<String> for AsText {
    type Error = format::ReadError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        format::open(text.as_bytes(), "the saved board", None).map(|reading| Self(reading.pattern))
    }
}

impl From<AsText> for String {
    fn from(AsText(pattern): AsText) -> Self {
        format::to_text(pattern)
    }
}

impl AsText {
    fn start(&self) -> Start {
        let Pattern { cells, rule, topology, generation, notes } = self.0.clone();
        let (topology, rule) = (topology.unwrap_or(Topology::Infinite), rule.unwrap_or_default());
        Start { topology, rule, seed: cells.into(), generation, notes }
    }
}

/// Whole boards and no script, so that a start never has to replay the last run.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedBoard {
    now: AsText,
    /// The drawing as it was before it ran. One that has died out would be lost without it.
    opening: Option<AsText>,
    /// What an earlier run had left, before a file or a new drawing took its place.
    displaced: Vec<AsText>,
    pub was_running: bool,
    /// Goes up with every save, which tells a window whether another one has saved meanwhile.
    #[serde(default)]
    serial: u64,
}

impl Topic for SavedBoard {
    const NAME: &str = "life-board";
    const VERSION: u32 = 1;
}

/// The place of the saved board, which all windows share.
pub struct Shelf {
    pub store: Store,
    /// Of the board that this window last read or wrote.
    serial: Option<u64>,
    /// What another window last put there.
    theirs: Option<AsText>,
}

impl Shelf {
    pub fn open(mut store: Store) -> (Self, Option<SavedBoard>) {
        let board = store.load::<SavedBoard>();
        (Self { store, serial: board.as_ref().map(|board| board.serial), theirs: None }, board)
    }

    /// Another window's board stays with this one, where Undo finds it in the next run.
    pub fn put(&mut self, mut board: SavedBoard) {
        const MOST_DISPLACED: usize = 4;

        if let Some(other) = self.store.load::<SavedBoard>().filter(|other| Some(other.serial) != self.serial) {
            (self.serial, self.theirs) = (Some(other.serial), Some(other.now));
        }
        board.displaced.extend(self.theirs.clone());
        board.displaced.drain(..board.displaced.len().saturating_sub(MOST_DISPLACED));
        board.serial = self.serial.unwrap_or_default().wrapping_add(1);
        self.serial = Some(board.serial);
        self.store.save(&board);
    }
}

/// What was saved when this run began.
pub struct Restored {
    saved: SavedBoard,
    /// The start of the script that carries on from it.
    start: Moment,
}

impl Restored {
    /// The first generation of the earlier run, while the history carries on from that run.
    pub fn opening(&self, history: &History) -> Option<&Pattern<Content>> {
        self.saved.opening.as_ref().filter(|_| self.goes_on_in(history)).map(|opening| &opening.0)
    }

    fn goes_on_in(&self, history: &History) -> bool {
        self.start == history.script().moment_after(0)
    }
}

impl SavedBoard {
    /// Puts the board into the history. Undo leads to the boards before it.
    pub fn restore(self, history: &mut History) -> Restored {
        for (index, board) in self.displaced.iter().chain(&self.opening).chain([&self.now]).enumerate() {
            history.restart(board.start());
            if index == 0 {
                history.forget_undo();
            }
        }
        Restored { saved: self, start: history.script().moment_after(0) }
    }

    /// The cells as they are, unless they are too many to keep. `reach` holds them all, and `statistics` is recent.
    pub fn cells(history: &mut History, statistics: &Statistics, reach: Rect) -> Option<Answer<Content>> {
        if let Some(hashlife) = history.replayer().hashlife() {
            return hashlife.small_tree(MOST_KEPT_TREE_BYTES).map(|tree| Job::ready(Ok(tree.into())));
        }
        // The reach is wider than the cells, but must not be a whole board that takes seconds to read.
        let is_modest = is_kept(statistics) && reach.size().area() <= 2 * LARGEST_KEPT_SIDE.pow(2);
        let cells = is_modest.then(|| history.engine().read(reach))?;
        Some(Job::new(async { cells.await.map(Content::from) }))
    }

    /// Of the board as it is, whose cells are `now`.
    pub fn snapshot(
        history: &History,
        now: Answer<Content>,
        was_running: bool,
        restored: Option<&Restored>,
    ) -> Answer<Self> {
        let (script, generation) = (history.script(), history.generation());
        let start = script.start();
        let [blank_opening, blank_now] = [0, generation].map(|generation| {
            let (topology, rule) = script.setting_after(script.events_until(generation));
            let (topology, generation) = (topology.size().map(|_| topology), &start.generation + generation);
            Pattern { cells: Content::default(), rule: Some(rule), topology, generation, notes: start.notes.clone() }
        });
        let with_cells = |pattern, cells| AsText(Pattern { cells, ..pattern });

        let opening = if let Some(opening) = restored.and_then(|restored| restored.opening(history)) {
            Job::ready(Some(AsText(opening.clone())))
        } else if let (Edit::Plant(tree), 1.., 0) = (&start.seed, generation, script.events_until(0)) {
            Job::ready(
                (tree.bytes() <= MOST_KEPT_TREE_BYTES).then(|| with_cells(blank_opening, Content::Tree(tree.clone()))),
            )
        } else if generation > 0 {
            let events = script.events()[..script.events_until(0)].iter().map(|event| event.change.clone());
            let changes =
                [Change::Rule(start.rule), Change::Topology(start.topology), Change::Edit(start.seed.clone())]
                    .into_iter()
                    .chain(events)
                    .collect();
            Job::on_worker(move || cells_after(changes).map(|cells| with_cells(blank_opening, cells.into())))
        } else {
            Job::ready(None)
        };
        let displaced = match restored {
            Some(restored) if restored.goes_on_in(history) => restored.saved.displaced.clone(),
            Some(Restored { saved, .. }) => saved.opening.iter().chain([&saved.now]).cloned().collect(),
            None => Vec::new(),
        };
        Job::new(async move {
            Ok(Self {
                now: with_cells(blank_now, now.await?),
                opening: opening.await,
                displaced,
                was_running,
                serial: 0,
            })
        })
    }
}

/// What changes within one generation leave on an empty plane. `None` if that is too much to keep.
fn cells_after(changes: Vec<Change>) -> Option<Cells> {
    let (mut cells, mut board, mut states) = (Cells::default(), Rect::PLANE, 2);
    for change in changes {
        match change {
            Change::Rule(rule) => (cells, states) = (cells.within_states(rule.states()).into_owned(), rule.states()),
            Change::Topology(topology) => {
                cells = cells.cropped(board).cropped(topology.area());
                board = topology.area();
            }
            Change::Edit(Edit::Draw(drawn)) if drawn.population() > MOST_KEPT_CELLS => return None,
            Change::Edit(Edit::Draw(drawn)) => cells.insert_all(&drawn.within_states(states)),
            Change::Edit(Edit::Plant(tree)) if tree.population() > MOST_KEPT_CELLS.into() => return None,
            Change::Edit(Edit::Plant(tree)) => cells.absorb(tree.expand().ok()?),
            Change::Edit(Edit::Far(..)) => return None,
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::life::{Point, Rule};

    #[test]
    fn the_saved_opening_has_only_the_states_that_its_rules_let_through() {
        let row = |y, states: &[u8]| (0..).zip(states).map(|(x, &state)| (Point::new(x, y), state)).collect::<Cells>();
        let draw = |y| Change::Edit(Edit::Draw(Arc::new(row(y, &[1, 2, 3, 4]))));
        let rule = |states| Change::Rule(Rule::LIFE.with_states(states));

        let mut expected = row(0, &[1, 2]);
        expected.absorb(row(1, &[1, 2, 3]));
        assert_eq!(cells_after(vec![rule(5), draw(0), rule(3), rule(4), draw(1), rule(9)]), Some(expected));
    }
}
