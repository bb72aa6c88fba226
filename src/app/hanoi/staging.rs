//! The Tower of Hanoi as a talk needs it: a scene that is set up in one go, and a camera that it can hold.

use glam::Vec2;

use super::{Hand, Hanoi, Speed, at_rest};
use crate::hanoi::{HanoiGame, Puzzle};
use crate::render::tower::Orbit;

impl Hanoi {
    /// Stands after so many moves of the solution. Says whether it does, or has to be asked again after a search.
    pub(crate) fn stage_puzzle(&mut self, puzzle: &Puzzle, made: u128, speed: Speed, stop: Option<u128>) -> bool {
        if !(self.is_searching() && self.game.timeline.puzzle() == puzzle) {
            self.replace_game(HanoiGame { helped: true, ..HanoiGame::new(puzzle.clone()) });
        }
        (self.previous, self.arranging, self.focused, self.hand) = (None, false, false, Hand::default());
        (self.speed, self.stop) = (speed, stop);
        if self.is_searching() {
            return false;
        }
        if made > 0 {
            self.plan_solution();
            self.seek(made, None);
            self.animation = at_rest(&self.game.timeline);
        }
        true
    }

    pub(crate) fn play_to_stop(&mut self) {
        self.solve();
    }

    /// In radians from the usual view: to the right, and up.
    pub fn turn(&self) -> Vec2 {
        self.orbit.turn()
    }

    pub(crate) fn turn_to(&mut self, turn: Vec2) {
        self.orbit = Orbit::default().turned(turn);
    }
}
