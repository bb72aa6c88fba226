//! The game on the board and its animation. Every change of position goes through here, so the two cannot disagree.

use std::time::Duration;

use super::Hand;
use crate::hanoi::{HanoiGame, Move, Timeline};
use crate::render::tower::DiscAnimation;

/// The share of a played-back move's time in which its disc flies. The rest is a pause between moves.
pub(super) const FLIGHT_SHARE: f64 = 0.9;

pub(super) struct CurrentGame {
    game: HanoiGame,
    animation: DiscAnimation,
    /// Whether the last update left a disc moving or playback running.
    is_in_motion: bool,
    is_result_dismissed: bool,
    /// Whether there is a change that [`Self::take_changed`] has not reported yet.
    has_changed: bool,
}

impl CurrentGame {
    pub fn new(game: HanoiGame) -> Self {
        let animation = at_rest(&game.timeline);
        Self { game, animation, is_in_motion: false, is_result_dismissed: false, has_changed: false }
    }

    /// The new game shares the old one's distance table, if they have the same goal.
    pub fn replace(&mut self, mut game: HanoiGame) {
        game.timeline.reuse_table_of(self.timeline().puzzle());
        *self = Self { has_changed: true, ..Self::new(game) };
    }

    pub fn get(&self) -> &HanoiGame {
        &self.game
    }

    pub fn timeline(&self) -> &Timeline {
        &self.game.timeline
    }

    pub fn animation(&self) -> &DiscAnimation {
        &self.animation
    }

    pub fn is_in_motion(&self) -> bool {
        self.is_in_motion
    }

    /// Whether the game is won, the last disc has landed, and the result screen has not been dismissed.
    pub fn has_result(&self) -> bool {
        let is_won = self.timeline().is_solved() && self.timeline().cursor() > 0;
        is_won && self.animation.has_caught_up() && !self.is_result_dismissed
    }

    /// Hides the result screen until the cursor moves again.
    pub fn dismiss_result(&mut self) {
        self.is_result_dismissed = true;
    }

    /// Whether the game has changed since the last call. The time on its clock does not count.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn add_time(&mut self, elapsed: Duration) {
        self.game.time = self.game.time.saturating_add(elapsed);
    }

    pub fn count_as_helped(&mut self) {
        (self.game.helped, self.has_changed) = (true, true);
    }

    /// See [`Timeline::compute_costs`].
    pub fn compute_costs(&mut self) {
        self.game.timeline.compute_costs();
    }

    /// See [`Timeline::plan_solution`].
    pub fn plan_solution(&mut self) {
        self.game.timeline.plan_solution();
    }

    /// Plays a move by hand, and tells whether it was legal.
    pub fn play(&mut self, step: Move) -> bool {
        let is_legal = self.game.timeline.play(step.from, step.to).is_ok();
        if is_legal {
            self.animation.enqueue(step, DiscAnimation::MOVE_SECONDS);
            self.note_cursor_moved();
        }
        is_legal
    }

    /// Goes to the position after `made` moves. A single move either way flies for `flight` seconds, if given.
    pub fn seek(&mut self, made: u128, flight: Option<f32>) {
        let timeline = &mut self.game.timeline;
        let (from, to) = (timeline.cursor(), made.min(timeline.length()));
        if from == to {
            return;
        }
        let single = timeline.entry_after(from.min(to)).filter(|_| from.abs_diff(to) == 1);
        timeline.seek(to);
        match single.zip(flight) {
            Some((entry, seconds)) => {
                self.animation.enqueue(if to > from { entry.step } else { entry.step.reversed() }, seconds)
            }
            None => self.animation = at_rest(timeline),
        }
        self.note_cursor_moved();
    }

    /// Shows the moment at which `made` moves are complete and this `share` of the next one's time has passed.
    pub fn pose(&mut self, made: u128, share: f32) {
        self.seek(made, None);
        self.animation = at_rest(self.timeline());
        if share > 0.0 {
            self.seek(made.saturating_add(1), Some(FLIGHT_SHARE as f32));
            self.animation.advance(share, None);
        }
    }

    /// Moves the discs on by `seconds`, and tells whether one is still moving.
    pub fn animate(&mut self, seconds: f32, hand: &Hand) -> bool {
        self.animation.advance(seconds, hand.grip(&self.game.timeline))
    }

    /// Sets [`Self::is_in_motion`] at the end of an update.
    pub fn check_motion(&mut self, hand: &Hand, is_playing: bool) {
        self.is_in_motion = self.animate(0.0, hand) || is_playing;
    }

    fn note_cursor_moved(&mut self) {
        (self.is_result_dismissed, self.has_changed) = (false, true);
    }
}

/// The timeline's position, with no disc in flight.
fn at_rest(timeline: &Timeline) -> DiscAnimation {
    DiscAnimation::for_variant(timeline.puzzle().variant(), timeline.position().clone())
}
