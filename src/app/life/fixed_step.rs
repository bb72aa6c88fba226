//! Life's time in a recording. The window drops work to keep up with the clock; here the clock waits for the work.

use std::mem::take;
use std::time::Duration;

use crate::life::sim::Pacing;

/// Time that has been handed in. The board gets it first, and the camera when the board has finished.
#[derive(Default)]
pub(super) struct FixedStep {
    for_board: Duration,
    for_camera: Duration,
}

impl FixedStep {
    pub fn has_time_left(&self) -> bool {
        !(self.for_board + self.for_camera).is_zero()
    }

    /// Takes in `elapsed`, and gives the time that passes now for everything but `pacing`.
    /// None passes while there is other work.
    pub fn pass_on(&mut self, elapsed: Duration, has_work: bool, pacing: &mut Pacing) -> Duration {
        self.for_board += elapsed;
        if !elapsed.is_zero() || has_work || pacing.is_behind() {
            Duration::ZERO
        } else if self.for_board.is_zero() {
            take(&mut self.for_camera)
        } else {
            pacing.owe(self.for_board.as_secs_f64());
            self.for_camera += take(&mut self.for_board);
            Duration::ZERO
        }
    }
}
