//! Whether the engine keeps up, and how much of each frame it gets.

use std::time::Duration;

use web_time::Instant;

/// The work on generations in an ordinary frame. With drawing and counting, that leaves a 60 Hz screen its rate.
pub const STEPPING_BUDGET: Duration = Duration::from_millis(9);

/// Seeding, copying and replaying overshoot their budget by up to a band, so they get no more than this in a frame.
const LONGEST_CHORE: Duration = Duration::from_millis(22);

#[derive(Default)]
pub(super) struct Workload {
    budget: FrameBudget,
    last_update: Option<Instant>,
    /// Whether the last update left any work undone.
    pub is_short_of_time: bool,
    /// Whether the last advance left generations undone.
    pub lags: bool,
    /// Whether the engine has completed a generation or an event since the last update ended.
    pub has_moved: bool,
    pub workers: Workers,
    /// Whether a software adapter draws, on the cores that the workers need.
    pub draws_on_processor: bool,
}

/// What the engine's workers are to do while the window draws: each has a number of generations.
#[derive(Clone, Copy, Default)]
pub(super) enum Workers {
    #[default]
    Idle,
    Booked(u128),
    Started(u128),
}

impl Workload {
    pub fn begin_update(&mut self, camera_moves: bool) {
        let now = Instant::now();
        match self.last_update.replace(now).filter(|_| self.is_short_of_time) {
            Some(last) => self.budget.adapt(now - last, camera_moves, self.draws_on_processor),
            None => self.budget = FrameBudget::default(),
        }
        self.workers = Workers::Idle;
    }

    /// The time for generations in this update.
    pub fn budget(&self) -> Duration {
        self.budget.0
    }

    /// The time for catching up, counting or reading.
    pub fn chore_budget(&self) -> Duration {
        self.budget.0.min(LONGEST_CHORE)
    }
}

/// While the engine cannot keep up, its budget follows the length of a frame, so that drawing, counting and waiting for
/// the screen take only a small share of the time. Where drawing is slow, that means fewer frames.
struct FrameBudget(Duration);

impl Default for FrameBudget {
    fn default() -> Self {
        Self(STEPPING_BUDGET)
    }
}

impl FrameBudget {
    /// A frame that is no longer than this is taken to have been held up by the screen.
    const SMOOTH_FRAME: Duration = Duration::from_millis(20);
    const LONGEST_FRAME: Duration = Duration::from_millis(60);
    /// While the camera moves, a smooth picture matters more than speed.
    const WHILE_MOVING: Duration = Duration::from_millis(13);

    /// Takes in that the last `frame` used up its budget.
    fn adapt(&mut self, frame: Duration, camera_moves: bool, draws_on_processor: bool) {
        let share = match frame <= Self::SMOOTH_FRAME {
            // Drawing then slows the workers without making the frame longer, and only fewer frames help.
            _ if draws_on_processor => 1.5,
            true => 0.85,
            false => 0.93,
        };
        let most = Self::LONGEST_FRAME.saturating_sub(frame.saturating_sub(self.0));
        let most = if camera_moves { most.min(Self::WHILE_MOVING) } else { most };
        // Halfway, so that a single slow frame has little effect.
        self.0 = ((self.0 + frame.mul_f64(share)) / 2).min((self.0 + most) / 2).max(STEPPING_BUDGET);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The budget and the length of a frame that it settles on, in milliseconds.
    fn settled(drawing: f64, screen: f64, camera_moves: bool) -> (f64, f64) {
        let mut budget = FrameBudget::default();
        let frame = |budget: &FrameBudget| (1e3 * budget.0.as_secs_f64() + drawing).max(screen);
        for _ in 0..200 {
            budget.adapt(Duration::from_secs_f64(frame(&budget) / 1e3), camera_moves, false);
        }
        (1e3 * budget.0.as_secs_f64(), frame(&budget))
    }

    #[test]
    fn a_fast_card_keeps_sixty_frames_and_steps_for_most_of_each() {
        let (budget, frame) = settled(2.0, 16.7, false);
        assert!(frame == 16.7 && budget > 0.8 * frame, "{budget} of {frame}");
    }

    #[test]
    fn workers_that_share_their_cores_with_drawing_get_long_frames() {
        let mut budget = FrameBudget::default();
        (0..30).for_each(|_| budget.adapt(budget.0.max(Duration::from_millis(17)), false, true));
        assert!((55..=60).contains(&budget.0.as_millis()), "{:?}", budget.0);
    }

    #[test]
    fn slow_drawing_gets_fewer_frames_but_never_very_long_ones() {
        let (budget, frame) = settled(8.0, 0.0, false);
        assert!(frame < 65.0 && budget > 0.85 * frame, "{budget} of {frame}");
        assert_eq!(settled(90.0, 0.0, false).0, 9.0);
        assert!(settled(8.0, 0.0, true).1 < 22.0);
    }
}
