//! One frame's work on the board: catching up, advancing, counting and painting, in that order.

use std::time::Duration;

use super::viewer::Subject;
use super::{Explainer, Mode, Workspace};
use crate::app::Notice;
use crate::life::Topology;
use crate::life::engine::{EngineError, drive};
use crate::life::history::LAST_GENERATION;

/// The work on generations in one frame. With drawing and counting, that leaves a 60 Hz screen its rate.
pub(super) const STEPPING_BUDGET: Duration = Duration::from_millis(9);

/// The least time between a bright and a dark board: one flash a second.
const CALM: Duration = Duration::from_millis(500);

impl Workspace {
    /// Lets `elapsed` pass, and does one frame's share of the work that is due.
    pub fn update(&mut self, elapsed: Duration, notice: &mut Option<Notice>) {
        let elapsed = self.pass_on(elapsed);
        self.update_files();
        self.work_through_queue();
        self.drag_with_cursor();
        self.continue_identifying();
        let had_ended = self.observer.settled(&self.history).is_some();
        if let Err(error) = self.work(elapsed) {
            self.fail(&error);
        }
        self.lead_twin(elapsed);
        let is_line_free = self.outbox.is_none() && !notice.as_ref().is_some_and(|shown| shown.is_problem);
        let census = self.observer.reach(&self.history).map(|reach| (&self.observer.statistics, reach));
        self.keeper.update(&mut self.history, census, &self.settings, self.runner.is_running(), elapsed);
        if is_line_free {
            let ending = || self.ending().filter(|_| !had_ended).map(Notice::info);
            self.outbox = ending().or_else(|| self.keeper.next_problem().map(Notice::from));
        }
        *notice = self.outbox.take().or(notice.take());
    }

    fn work(&mut self, elapsed: Duration) -> Result<(), EngineError> {
        self.calm_left = self.calm_left.saturating_sub(elapsed);
        self.continue_tuning()?;
        let was_behind = self.history.is_catching_up();
        self.behind_for = if was_behind { self.behind_for + elapsed } else { Duration::ZERO };
        if !(self.is_held_up() && self.observer.is_counting()) {
            self.history.catch_up(STEPPING_BUDGET)?;
        }

        let is_free =
            self.awaited.is_none() && self.engines.tuning_progress().is_none() && !self.viewer.is_about_to_frame();
        let is_counting = self.observer.is_counting();
        if self.history.is_in_place() {
            self.settings.follow(self.history.topology(), self.history.rule());
            if is_free {
                // The graph needs its first point.
                let is_start_uncounted =
                    self.history.generation() == 0 && self.observer.counted() != Some(self.history.moment());
                self.advance(elapsed, is_counting || is_start_uncounted)?;
            }
        }
        let can_show = self.history.is_in_place() || self.is_held_up();
        // Where a recording stops on its way to the next frame depends on the machine, so it is not counted there.
        let is_on_its_way = self.runner.is_behind() && self.history.generation() > 0 && !is_counting;
        if can_show && !is_on_its_way {
            self.observer.count(&mut self.history, if is_counting { STEPPING_BUDGET } else { drive::SHORT_SLICE });
        }
        self.observer.update(&mut self.history, elapsed)?;

        let are_current = self.observer.is_up_to_date(&self.history);
        let player = self.history.replayer();
        self.viewer.camera.roam(player.hashlife().is_some() && player.topology() == Topology::Infinite);
        self.viewer.steer(
            elapsed,
            self.history.topology(),
            self.observer.statistics.extent(),
            are_current || self.is_held_up(),
        );
        if self.awaited.is_none() && self.queue.is_empty() {
            self.editor.count_from(self.viewer.camera.origin());
        }
        if can_show && !self.viewer.is_about_to_frame() {
            self.paint(elapsed);
        }
        let is_legible = self.viewer.points_per_cell() >= Explainer::SMALLEST_CELL;
        self.explainer.update(
            &mut self.history,
            self.viewer.camera.origin(),
            is_legible.then(|| self.viewer.camera.visible()),
        )
    }

    /// While `waits`, time passes but the engine is left alone.
    fn advance(&mut self, elapsed: Duration, waits: bool) -> Result<(), EngineError> {
        let (generation, player) = (self.history.generation(), self.history.replayer());
        let stride = player.hashlife().is_none().then(|| player.stride());
        let phases = u128::from(self.history.rule().states());
        let mut wanted = self.runner.wanted(elapsed.as_secs_f64(), self.settings.speed, generation, stride);
        if self.runner.is_running() && self.would_strobe(generation) {
            // Whole strides from the hidden phase would never come to the one that is shown.
            wanted = wanted.min(1);
        } else if self.runner.mode() == Mode::Running && wanted > phases && self.would_strobe(generation + wanted) {
            wanted -= wanted % phases;
        }
        let completed = self.history.advance(if waits { 0 } else { wanted }, STEPPING_BUDGET)?;
        self.runner.note_progress(completed, self.history.generation());
        self.stepping_for = if wanted > 0 && completed == 0 { self.stepping_for + elapsed } else { Duration::ZERO };
        if self.runner.is_running() && self.history.generation() == LAST_GENERATION {
            self.runner.set(Mode::Paused);
            self.tell(Notice::info("life-last-generation"));
        }
        Ok(())
    }

    /// Under some rules the whole board flashes. Running shows only one of their phases, and stepping by hand
    /// changes the phase no more often than `CALM` allows.
    fn would_strobe(&self, generation: u128) -> bool {
        let phases = u128::from(self.history.rule().states());
        let is_other_phase = |shown: Subject| shown.moment.generation % phases != generation % phases;
        self.history.rule().strobes() && self.viewer.shown().is_some_and(is_other_phase)
    }

    fn paint(&mut self, elapsed: Duration) {
        let player = self.history.replayer();
        let Some(moment) = player.moment() else { return };
        let is_moving_on = self.runner.is_running() || self.history.is_catching_up();
        if self.would_strobe(moment.generation) {
            if is_moving_on || !self.calm_left.is_zero() {
                return;
            }
            self.calm_left = CALM;
        }
        let (topology, has_ages) = (player.topology(), player.has_ages());
        let subject = Subject {
            moment,
            topology,
            has_ages,
            states: player.rule().states(),
            is_counted: self.observer.counted() == Some(moment),
        };
        let world = self.world().filter(|_| self.explainer.explanation.is_none() && !self.viewer.hides_minimap);
        self.viewer.paint(self.history.engine(), subject);
        self.viewer.paint_minimap(self.history.engine(), subject, world, is_moving_on.then_some(elapsed));
    }
}
