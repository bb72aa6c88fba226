//! Saving the settings and the board as they change, so that both come back after a quit or a crash.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use num_traits::{CheckedSub, ToPrimitive};
use serde::{Deserialize, Serialize};

use super::Settings;
use crate::job::{self, Job};
use crate::life::engine::{Answer, Edit, EngineError, Summary, drive};
use crate::life::format::{self, Format};
use crate::life::history::{Change, History, Moment, Player};
use crate::life::{Cells, Pattern, Rect, Soup, Start, Topology};
use crate::storage::{Store, StoreProblem, Topic};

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

pub struct Keeper {
    /// Away while a worker writes with it.
    store: Option<Store>,
    writing: Option<Job<Store>>,
    snapshot: Option<Answer<SavedBoard>>,
    pub is_on: bool,
    /// As they were last saved.
    settings: Settings,
    board: Option<(Moment, bool)>,
    /// How long something has been waiting to be saved.
    waited: Duration,
}

pub fn is_kept(summary: &Summary) -> bool {
    summary.population <= MOST_KEPT_CELLS.into()
        && summary.bounds.is_none_or(|bounds| bounds.size().area() <= LARGEST_KEPT_SIDE.pow(2))
}

impl Keeper {
    /// Without a folder, nothing is read or kept.
    pub fn open(folder: Option<PathBuf>) -> (Self, Settings, Option<SavedBoard>) {
        let (is_on, mut store) = (folder.is_some(), folder.map_or_else(Store::default, Store::at));
        let (settings, board) = (store.load::<Settings>().unwrap_or_default().sanitised(), store.load());
        let keeper = Self {
            store: Some(store),
            writing: None,
            snapshot: None,
            is_on,
            settings: settings.clone(),
            board: None,
            waited: Duration::ZERO,
        };
        (keeper, settings, board)
    }

    /// The board as it is now need not be saved.
    pub fn ignore(&mut self, history: &History, is_running: bool) {
        self.board = Some((history.moment(), is_running));
    }

    pub fn next_problem(&mut self) -> Option<StoreProblem> {
        self.store.as_mut()?.next_problem()
    }

    pub fn abandon_snapshot(&mut self) {
        (self.snapshot, self.board) = (None, None);
    }

    /// How long until there is something to do.
    pub fn next_update(&self, history: &History, settings: &Settings, is_running: bool) -> Option<Duration> {
        const AFTER_A_CHANGE: Duration = Duration::from_millis(700);
        const WHILE_RUNNING: Duration = Duration::from_secs(20);

        if self.snapshot.is_some() || self.writing.is_some() {
            return Some(Duration::from_millis(20));
        }
        let now = history.moment();
        let has_only_run =
            self.board.is_some_and(|(saved, was_running)| saved.after == now.after && was_running && is_running);
        let delay = if self.settings == *settings && has_only_run { WHILE_RUNNING } else { AFTER_A_CHANGE };
        let is_due = self.settings != *settings || self.board != Some((now, is_running)) && history.is_in_place();
        (self.is_on && is_due).then(|| delay.saturating_sub(self.waited))
    }

    pub fn update(
        &mut self,
        history: &mut History,
        summary: Option<&Summary>,
        settings: &Settings,
        is_running: bool,
        elapsed: Duration,
    ) {
        self.store = Job::finish(&mut self.writing).or(self.store.take());
        if self.next_update(history, settings, is_running).is_some() {
            self.waited += elapsed;
        }
        if self.next_update(history, settings, is_running) == Some(Duration::ZERO)
            && let Some(summary) = summary
        {
            self.begin(history, summary, settings, is_running);
        }
        if let Some(board) = Job::finish(&mut self.snapshot) {
            self.write(board.ok());
        }
    }

    /// Saves what has not been saved, and waits for it.
    pub fn close(&mut self, history: &mut History, settings: &Settings, is_running: bool) {
        self.flush();
        if self.next_update(history, settings, is_running).is_some() {
            let summary = job::wait(drive::summary(history.engine())).unwrap_or_default();
            self.begin(history, &summary, settings, is_running);
            self.flush();
        }
    }

    fn flush(&mut self) {
        if let Some(snapshot) = self.snapshot.take() {
            self.write(job::wait(snapshot).ok());
        }
        self.store = self.writing.take().map(job::wait).or(self.store.take());
    }

    fn begin(&mut self, history: &mut History, summary: &Summary, settings: &Settings, is_running: bool) {
        (self.settings, self.waited) = (settings.clone(), Duration::ZERO);
        let now = Some((history.moment(), is_running));
        if history.is_in_place() && std::mem::replace(&mut self.board, now) != now && is_kept(summary) {
            self.snapshot = Some(take_snapshot(history, is_running));
        } else {
            self.write(None);
        }
    }

    fn write(&mut self, board: Option<SavedBoard>) {
        let (Some(mut store), settings) = (self.store.take(), self.settings.clone()) else { return };
        self.writing = Some(Job::on_worker(move || {
            store.save(&settings);
            board.inspect(|board| store.save(board));
            store
        }));
    }
}

fn take_snapshot(history: &mut History, was_running: bool) -> Answer<SavedBoard> {
    let (script, generation) = (history.script().clone(), history.generation());
    let backend = history.player().backend().clone();
    let now = history.engine().read(Rect::PLANE);
    Job::new(async move {
        let pattern = |generation, cells: Cells| {
            let ((topology, rule), start) = (script.setting_after(script.events_until(generation)), script.start());
            let (generation, notes) = (&start.generation + generation, start.notes.clone());
            Rle(Pattern {
                cells: Arc::new(cells),
                rule: Some(rule),
                topology: topology.size().map(|_| topology),
                generation,
                notes,
            })
        };
        let (now, mut opening) = (pattern(generation, now.await?), None);
        if generation > 0 {
            let mut player = Player::idle(&backend)?;
            player.go_to(&script, &Default::default(), 0, drive::SHORT_SLICE).await?;
            if is_kept(&drive::summary(player.engine()).await?) {
                opening = Some(pattern(0, drive::cells(player.engine()).await?));
            }
        }
        let was_edited = script.events_until(0) != script.events_until(generation);
        Ok::<_, EngineError>(SavedBoard { opening, now, was_edited, was_running })
    })
}
