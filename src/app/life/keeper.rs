//! Saving the settings and the board as they change, so that both come back after a quit or a crash.

use std::path::PathBuf;
use std::time::Duration;

use super::Settings;
use super::autosave::{Restored, SavedBoard, Shelf};
use crate::job::Job;
use crate::life::engine::{Answer, Statistics, drive};
use crate::life::history::{History, Moment};
use crate::life::{Rect, Size};
use crate::storage::{Store, StoreProblem};

pub struct Keeper {
    /// Away while a worker writes with it.
    shelf: Option<Shelf>,
    writing: Option<Job<Shelf>>,
    snapshot: Option<Answer<SavedBoard>>,
    /// While Life is not shown, nobody else counts the cells.
    last_census: Option<Answer<Statistics>>,
    pub is_on: bool,
    /// The board was too large when it was last to be saved.
    pub is_too_large: bool,
    pub restored: Option<Restored>,
    /// As they were last saved.
    settings: Settings,
    board: Option<(Moment, bool)>,
    /// How long something has been waiting to be saved.
    waited: Duration,
}

impl Keeper {
    /// Without a folder, nothing is read or kept.
    pub fn open(folder: Option<PathBuf>) -> (Self, Settings, Option<SavedBoard>) {
        let (is_on, mut store) = (folder.is_some(), folder.map_or_else(Store::default, Store::at));
        let settings = store.load::<Settings>().unwrap_or_default().sanitised();
        let (shelf, board) = Shelf::open(store);
        let keeper = Self {
            shelf: Some(shelf),
            writing: None,
            snapshot: None,
            last_census: None,
            is_on,
            is_too_large: false,
            restored: None,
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
        self.shelf.as_mut()?.store.next_problem()
    }

    pub fn abandon_snapshot(&mut self) {
        (self.snapshot, self.last_census, self.board) = (None, None, None);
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
        census: Option<(&Statistics, Rect)>,
        settings: &Settings,
        is_running: bool,
        elapsed: Duration,
    ) {
        self.last_census = None;
        if self.next_update(history, settings, is_running).is_some() {
            self.waited += elapsed;
        }
        if self.next_update(history, settings, is_running) == Some(Duration::ZERO)
            && (census.is_some() || !history.is_in_place())
        {
            self.begin(history, census, settings, is_running);
        }
        self.carry_on();
    }

    /// Does a slice of saving what has not been saved. Says whether all is.
    pub fn wind_down(&mut self, history: &mut History, settings: &Settings, is_running: bool) -> bool {
        self.carry_on();
        if self.next_update(history, settings, is_running).is_none() {
            return true;
        }
        if self.snapshot.is_none() && self.writing.is_none() {
            self.last_census = self.last_census.take().or_else(|| history.engine().count(drive::SHORT_SLICE));
            if let Some(statistics) = Job::finish(&mut self.last_census) {
                let reach = |statistics: &Statistics| statistics.bounds.unwrap_or(Rect::centred(Size::square(1)));
                self.begin(
                    history,
                    statistics.as_ref().ok().map(|statistics| (statistics, reach(statistics))),
                    settings,
                    is_running,
                );
            }
        }
        false
    }

    fn carry_on(&mut self) {
        self.shelf = Job::finish(&mut self.writing).or(self.shelf.take());
        if let Some(board) = Job::finish(&mut self.snapshot) {
            self.write(board.ok());
        }
    }

    /// `census` is a recent statistics, and a rectangle that holds all live cells now.
    fn begin(
        &mut self,
        history: &mut History,
        census: Option<(&Statistics, Rect)>,
        settings: &Settings,
        is_running: bool,
    ) {
        (self.settings, self.waited) = (settings.clone(), Duration::ZERO);
        let now = Some((history.moment(), is_running));
        let has_changed = history.is_in_place() && std::mem::replace(&mut self.board, now) != now;
        let cells =
            census.filter(|_| has_changed).map(|(statistics, reach)| SavedBoard::cells(history, statistics, reach));
        self.is_too_large = cells.as_ref().map_or(self.is_too_large, Option::is_none);
        match cells.flatten() {
            Some(now) => self.snapshot = Some(SavedBoard::snapshot(history, now, is_running, self.restored.as_ref())),
            None => self.write(None),
        }
    }

    fn write(&mut self, board: Option<SavedBoard>) {
        let (Some(mut shelf), settings) = (self.shelf.take(), self.settings.clone()) else { return };
        self.writing = Some(Job::on_worker(move || {
            shelf.store.save(&settings);
            board.into_iter().for_each(|board| shelf.put(board));
            shelf
        }));
    }
}
