//! Saving the settings and the board as they change, so that both come back after a quit or a crash.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use num_bigint::BigUint;
use web_time::SystemTime;

use super::Settings;
use super::earlier_boards::{EarlierBoards, thin};
use super::saved_board::{KeptBoard, SavedBoard, Snapshot, SnapshotFacts};
use crate::job::Job;
use crate::life::engine::Answer;
use crate::life::history::{History, Moment};
use crate::life::sim::Simulation;
use crate::life::{Content, Pattern};
use crate::storage::{Store, StoreProblem};

pub struct Autosaver {
    is_on: bool,
    /// `None` while the worker in `writing` has it.
    slot: Option<SaveSlot>,
    writing: Option<Job<SaveSlot>>,
    /// Waiting for their cells, in the order in which they were taken.
    snapshots: VecDeque<Answer<Snapshot>>,
    /// Waiting for the slot: the settings, and a snapshot with the boards before it.
    unwritten: (Option<Settings>, Option<(Vec<KeptBoard>, Snapshot)>),
    earlier: EarlierBoards,
    /// Tells this run of the program from others that save to the same place.
    run_id: u64,
    is_too_large: bool,
    /// The settings and the board as they were last saved.
    settings: Settings,
    board: Option<BoardKey>,
    /// How long something has been waiting to be saved.
    waited: Duration,
}

/// The saved board is out of date when any of these has changed.
#[derive(Clone, Copy, PartialEq, Eq)]
struct BoardKey {
    moment: Moment,
    is_running: bool,
    is_settled: bool,
}

impl BoardKey {
    fn of(simulation: &Simulation) -> Self {
        let (is_running, is_settled) = (simulation.pacing.is_running(), simulation.settled().is_some());
        Self { moment: simulation.history().moment(), is_running, is_settled }
    }
}

impl Autosaver {
    /// Also gives the settings, and the history of the last run with whether it was running.
    /// Without a folder, nothing is read or kept.
    pub(super) fn open(folder: Option<PathBuf>) -> (Self, Settings, Option<(History, bool)>) {
        let (is_on, mut store) = (folder.is_some(), folder.map_or_else(Store::default, Store::at));
        let settings = store.load::<Settings>().unwrap_or_default().sanitised();
        let saved = store.load::<SavedBoard>();
        let (earlier, history) = saved.as_ref().map(EarlierBoards::restore).unzip();
        let run_id = SystemTime::UNIX_EPOCH.elapsed().map_or(1, |time| time.as_micros() as u64);
        let slot = SaveSlot { store, run_id, serial: saved.as_ref().map(|saved| saved.serial), theirs: Vec::new() };
        let autosaver = Self {
            is_on,
            slot: Some(slot),
            writing: None,
            snapshots: VecDeque::new(),
            unwritten: (None, None),
            earlier: earlier.unwrap_or_default(),
            run_id,
            is_too_large: false,
            settings: settings.clone(),
            board: None,
            waited: Duration::ZERO,
        };
        (autosaver, settings, history.zip(saved.map(|saved| saved.was_running)))
    }

    /// Whether settings and the board are kept for the next run.
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    /// Whether the board was too large when it was last to be saved.
    pub fn is_too_large(&self) -> bool {
        self.is_too_large
    }

    /// The board as it is now need not be saved.
    pub(super) fn ignore(&mut self, simulation: &Simulation) {
        self.board = Some(BoardKey::of(simulation));
    }

    /// The first generation of the last run, while `history` carries on from that run.
    pub(super) fn opening(&self, history: &History) -> Option<&Pattern<Content>> {
        self.earlier.opening(history).map(|opening| &opening.0)
    }

    /// The number of the first generation that repeats, if that is known exactly from this run or the last one.
    pub(super) fn repeats_since(&self, simulation: &Simulation) -> Option<BigUint> {
        let history = simulation.history();
        let inherited = self.earlier.repeats_since(history).cloned();
        match simulation.settled() {
            Some(settled) if !settled.may_be_earlier => Some(history.number(settled.since)),
            Some(settled) => inherited.filter(|_| settled.since == 0),
            None => inherited.filter(|_| history.script().events().is_empty()),
        }
    }

    pub(super) fn next_problem(&mut self) -> Option<StoreProblem> {
        self.slot.as_mut()?.store.next_problem()
    }

    /// Drops the snapshots that a lost device owes, so that the board is saved anew.
    pub(super) fn forget_engine(&mut self) {
        (self.snapshots, self.board) = Default::default();
    }

    /// Whether replacing the board now would lose an edit.
    pub(super) fn has_unsaved_drawing(&self, history: &History) -> bool {
        let is_saved = self.board.is_some_and(|saved| saved.moment.after == history.moment().after);
        self.is_on && !is_saved && self.earlier.is_drawn(history)
    }

    /// Saves the board at once if it has an unsaved edit. This comes before it is replaced.
    pub(super) fn keep_drawing(&mut self, simulation: &mut Simulation) {
        if self.has_unsaved_drawing(simulation.history()) {
            self.take_snapshot(simulation);
        }
    }

    /// How long until there is something to do.
    pub(super) fn next_update(&self, simulation: &Simulation, settings: &Settings) -> Option<Duration> {
        const AFTER_A_CHANGE: Duration = Duration::from_millis(700);
        const WHILE_RUNNING: Duration = Duration::from_secs(20);

        if !self.snapshots.is_empty() || self.writing.is_some() {
            return Some(Duration::from_millis(20));
        }
        let now = BoardKey::of(simulation);
        let has_only_run = self
            .board
            .is_some_and(|saved| saved.moment.after == now.moment.after && saved.is_running && now.is_running);
        let delay = if self.settings == *settings && has_only_run { WHILE_RUNNING } else { AFTER_A_CHANGE };
        let is_due = self.settings != *settings || self.board != Some(now) && simulation.is_ready();
        (self.is_on && is_due).then(|| delay.saturating_sub(self.waited))
    }

    /// Saves what has waited long enough. With [`Duration::MAX`], that is everything.
    pub(super) fn update(&mut self, elapsed: Duration, simulation: &mut Simulation, settings: &Settings) {
        if self.next_update(simulation, settings).is_some() {
            self.waited = self.waited.saturating_add(elapsed);
        }
        let awaits_count = simulation.ready().is_ok_and(|board| board.recent_statistics().is_none());
        if self.next_update(simulation, settings) == Some(Duration::ZERO) && !awaits_count {
            (self.settings, self.waited) = (settings.clone(), Duration::ZERO);
            self.unwritten.0 = Some(settings.clone());
            if self.board != Some(BoardKey::of(simulation)) {
                self.take_snapshot(simulation);
            }
        }
        while let Some(snapshot) = self.snapshots.front_mut().and_then(Job::try_take) {
            self.snapshots.pop_front();
            if let Ok(snapshot) = snapshot {
                self.unwritten.1 = Some((self.earlier.displace(&snapshot), snapshot));
            }
        }
        self.write();
    }

    fn take_snapshot(&mut self, simulation: &mut Simulation) {
        let (key, history) = (BoardKey::of(simulation), simulation.history());
        let facts = SnapshotFacts {
            start_id: history.script().start_id(),
            is_running: key.is_running,
            drawn_in: self.earlier.is_drawn(history).then_some(self.run_id),
            repeats_since: self.repeats_since(simulation),
        };
        let opening = self.earlier.opening(history).cloned();
        let Ok(board) = simulation.ready() else { return };
        let snapshot = Snapshot::take(board, opening, facts);
        (self.board, self.is_too_large) = (Some(key), snapshot.is_none());
        self.snapshots.extend(snapshot);
    }

    /// Hands what is unwritten to a worker, as soon as the last one has finished.
    fn write(&mut self) {
        self.slot = Job::finish(&mut self.writing).or(self.slot.take());
        let Some(mut slot) = self.slot.take_if(|_| !matches!(self.unwritten, (None, None))) else { return };
        let (settings, board) = std::mem::take(&mut self.unwritten);
        self.writing = Some(Job::on_worker(move || {
            settings.iter().for_each(|settings| slot.store.save(settings));
            board.into_iter().for_each(|(displaced, snapshot)| slot.put(displaced, snapshot));
            slot
        }));
    }
}

/// The place of the saved board, which all windows share.
struct SaveSlot {
    store: Store,
    run_id: u64,
    /// Of the board that this window last read or wrote.
    serial: Option<u64>,
    /// The board that another window last put there, after the drawings that came with it.
    theirs: Vec<KeptBoard>,
}

impl SaveSlot {
    /// Another window's boards are saved along with this one, where Undo finds them in the next run.
    fn put(&mut self, mut displaced: Vec<KeptBoard>, snapshot: Snapshot) {
        if let Some(other) = self.store.load::<SavedBoard>().filter(|other| Some(other.serial) != self.serial) {
            let mut boards = other.boards();
            let now = boards.pop();
            boards.retain(|board| board.drawn_in.is_some_and(|run| run != self.run_id));
            (self.serial, self.theirs) = (Some(other.serial), boards.into_iter().chain(now).collect());
        }
        let ours: Vec<_> = displaced.iter().cloned().chain(snapshot.boards()).collect();
        let is_new = |theirs: &&KeptBoard| !ours.iter().any(|board| board.has_cells_of(theirs));
        displaced.extend(self.theirs.iter().filter(is_new).cloned());
        thin(&mut displaced, |board| board);
        let serial = self.serial.insert(self.serial.unwrap_or_default().wrapping_add(1));
        self.store.save(&SavedBoard::new(displaced, snapshot, *serial));
    }
}
