//! Life for a recording. The window drops work to keep up with the clock; here the clock waits for the work.

use std::mem::take;
use std::time::Duration;

use super::Workspace;

/// Time that has been handed in. The board gets it first, and the camera when the board has done.
#[derive(Default)]
pub(super) struct FixedStep {
    for_board: Duration,
    for_camera: Duration,
}

impl Workspace {
    /// From now on, the same updates give the same boards and views on every engine and machine,
    /// if each is followed by updates without time for as long as Life [is behind](Self::is_behind).
    pub(crate) fn keep_fixed_step(&mut self) {
        (self.fixed_step, self.runner.is_exact) = (Some(FixedStep::default()), true);
        self.history.allow_races(false);
        self.twin.iter_mut().for_each(|twin| twin.bench.history.allow_races(false));
    }

    pub(crate) fn is_behind(&self) -> bool {
        let has_time_left = |step: &FixedStep| !(step.for_board + step.for_camera).is_zero();
        self.has_work() || self.runner.is_behind() || self.fixed_step.as_ref().is_some_and(has_time_left)
    }

    /// Takes in `elapsed`, and gives the time that is to pass now for all but the runner.
    pub(super) fn pass_on(&mut self, elapsed: Duration) -> Duration {
        let is_ready = elapsed.is_zero() && !self.has_work() && !self.runner.is_behind();
        let Some(step) = &mut self.fixed_step else { return elapsed };
        step.for_board += elapsed;
        if !is_ready {
            Duration::ZERO
        } else if step.for_board.is_zero() {
            take(&mut step.for_camera)
        } else {
            self.runner.owe(step.for_board.as_secs_f64(), self.settings.speed);
            step.for_camera += take(&mut step.for_board);
            Duration::ZERO
        }
    }
}
