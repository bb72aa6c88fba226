//! Keeping commands in order, although some have to wait for cells from the engine or for a worker.
//!
//! While one waits, the board stands still and later commands queue up. Only the camera never waits.

use std::time::Duration;

use super::{BoardCommand, EditCommand, FileCommand, LifeCommand, RunCommand, STEPPING_BUDGET, Workspace};
use crate::app::Notice;
use crate::job::{Deadline, Job};
use crate::life::engine::{Answer, Statistics, drive};
use crate::life::{Cells, Rect};
use crate::storage::HAS_FOLDERS;

/// Polls what a command waits for, and finishes the command when that is there. Says whether it has.
pub type Awaited = Box<dyn FnMut(&mut Workspace) -> bool>;

impl LifeCommand {
    /// Such a command needs the engine to have caught up with the history.
    fn reads_cells(&self) -> bool {
        match self {
            Self::Edit(command) => command.reads_cells(),
            Self::Board(command) => {
                matches!(command, BoardCommand::SetTopology(_) | BoardCommand::SetEdges(_) | BoardCommand::SetSize(_))
            }
            Self::File(command) => {
                matches!(
                    command,
                    FileCommand::Save | FileCommand::Choose(_) | FileCommand::Write { .. } | FileCommand::Describe
                ) || !HAS_FOLDERS && matches!(command, FileCommand::Browse(_))
            }
            Self::View(_) | Self::Run(_) => false,
        }
    }

    /// Whether it makes the last message a thing of the past.
    fn moves_on(&self) -> bool {
        !matches!(
            self,
            Self::View(_)
                | Self::Edit(EditCommand::DragTo(_) | EditCommand::Release | EditCommand::HideCursor)
                | Self::Run(RunCommand::SetSpeed(_) | RunCommand::Faster | RunCommand::Slower)
        )
    }
}

impl Workspace {
    pub fn apply(&mut self, command: LifeCommand, notice: &mut Option<Notice>) {
        if command.moves_on() {
            *notice = None;
        }
        match command {
            // Stopping a long replay cannot wait for its end.
            LifeCommand::Run(RunCommand::Toggle) if self.is_held_up() => self.perform(command),
            LifeCommand::View(_) => self.perform(command),
            _ => self.queue.push_back(command),
        }
    }

    fn perform(&mut self, command: LifeCommand) {
        match command {
            LifeCommand::View(command) => self.look(command),
            LifeCommand::Run(command) => self.run(command),
            LifeCommand::Board(command) => self.change_board(command),
            LifeCommand::Edit(command) => self.edit(command),
            LifeCommand::File(command) => self.handle_file(command),
        }
    }

    pub(super) fn work_through_queue(&mut self) {
        loop {
            if let Some(mut awaited) = self.awaited.take() {
                if !awaited(self) {
                    self.awaited = Some(awaited);
                    return;
                }
                continue;
            }
            // An action that the engine may yet refuse is followed by nothing, so that it can still be taken back.
            let must_wait = |next: &LifeCommand| {
                self.history.is_catching_up()
                    && (next.reads_cells() || self.history.is_in_doubt() && !self.is_held_up())
            };
            let Some(next) = self.queue.front() else { return };
            if must_wait(next) {
                if let Err(error) = self.history.catch_up(Duration::ZERO) {
                    self.fail(&error);
                }
                if self.history.is_catching_up() {
                    return;
                }
            }
            let next = self.queue.pop_front().expect("just seen");
            self.perform(next);
        }
    }

    /// Does a slice of carrying out the commands that are left, and says whether none is.
    /// A long replay is not waited for, once that has been tried for long enough.
    pub(super) fn drain_queue(&mut self, tried_for: Duration) -> bool {
        const PATIENCE: Duration = Duration::from_secs(2);

        let has_work =
            self.awaited.is_some() || tried_for < PATIENCE && (self.history.is_catching_up() || !self.queue.is_empty());
        if has_work {
            self.work_through_queue();
            _ = self.history.catch_up(STEPPING_BUDGET);
        }
        !has_work
    }

    pub(super) fn wait_for<T: 'static>(&mut self, mut job: Job<T>, then: impl FnOnce(&mut Self, T) + 'static) {
        let mut then = Some(then);
        self.awaited = Some(Box::new(move |bench| {
            job.try_take().and_then(|value| then.take().map(|then| then(bench, value))).is_some()
        }));
    }

    pub(super) fn with_answer<T: 'static>(&mut self, answer: Answer<T>, then: impl FnOnce(&mut Self, T) + 'static) {
        self.wait_for(answer, |bench, answer| match answer {
            Ok(value) => then(bench, value),
            Err(error) => bench.fail(&error),
        });
    }

    pub(super) fn with_cells(&mut self, area: Rect, then: impl FnOnce(&mut Self, Cells) + 'static) {
        let cells = self.history.read(self.editor.origin, area);
        self.with_answer(cells, then);
    }

    /// For an area that a flat engine may not read within a frame.
    pub(super) fn with_cells_in_bands(&mut self, area: Rect, then: impl FnOnce(&mut Self, Cells) + 'static) {
        /// Reading this many takes a few milliseconds.
        const BAND_CELLS: u64 = 1 << 24;

        let (Rect { min, max }, rows) = (area, (BAND_CELLS / area.size().width).max(256) as i64);
        let band_at = move |top: i64| Rect { min: min.with_y(top), max: max.with_y(max.y.min(top + rows)) };
        let mut bands = (min.y..max.y).step_by(rows as usize).map(band_at);
        let (mut cells, mut reading, mut then) = (Cells::default(), None, Some(then));
        self.awaited = Some(Box::new(move |bench| {
            let deadline = Deadline::after(STEPPING_BUDGET);
            while !deadline.has_passed() {
                reading = reading.take().or_else(|| bands.next().map(|band| bench.history.engine().read(band)));
                if reading.is_none() {
                    then.take().into_iter().for_each(|then| then(bench, std::mem::take(&mut cells)));
                    return true;
                }
                match Job::finish(&mut reading) {
                    Some(Ok(band)) => cells.absorb(band),
                    Some(Err(error)) => {
                        bench.fail(&error);
                        return true;
                    }
                    None => break,
                }
            }
            false
        }));
    }

    pub(super) fn with_summary(&mut self, then: impl FnOnce(&mut Self, Statistics) + 'static) {
        let mut then = Some(then);
        self.awaited = Some(Box::new(move |bench| {
            let count = bench.history.engine().count(drive::SHORT_SLICE);
            count.and_then(|answer| then.take().map(|then| bench.with_answer(answer, then))).is_some()
        }));
    }
}
