//! One attempt at a puzzle, and how well it is going.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Day, Puzzle, Timeline};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HanoiGame {
    pub timeline: Timeline,
    pub time: Duration,
    /// Whether a hint, the solver or a lesson has helped. Undoing does not clear this.
    pub helped: bool,
    pub origin: Origin,
}

/// Where the start came from. It decides which record a win can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Chosen,
    Random,
    Daily(Day),
}

impl HanoiGame {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { timeline: Timeline::new(puzzle), time: Duration::ZERO, helped: false, origin: Origin::Chosen }
    }

    /// Blocks until the puzzle is ready.
    pub fn score(&self) -> Score {
        let timeline = &self.timeline;
        Score { made: timeline.cursor(), needed: timeline.needed(), minimum: timeline.minimum() }
    }
}

/// Counts of moves, at the timeline's cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub made: u128,
    pub needed: u128,
    pub minimum: u128,
}

impl Score {
    /// How many moves longer than the minimum the game will be, at best. A minimum that is not proved can be beaten.
    pub fn excess(self) -> u128 {
        (self.made + self.needed).saturating_sub(self.minimum)
    }

    /// The minimum as a percentage of the moves made and needed. It rounds down, so that 100 means perfect.
    pub fn efficiency(self) -> u8 {
        (100 * self.minimum).checked_div(self.minimum + self.excess()).unwrap_or(100) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::{Peg, Variant};

    #[test]
    fn one_wasted_move_shows_at_any_size() {
        for (discs, wrong_peg, efficiency) in [(3, Peg::B, 87), (64, Peg::C, 99)] {
            let mut game = HanoiGame::new(Puzzle::standard(Variant::Classic, discs).unwrap());
            assert_eq!((game.score().excess(), game.score().efficiency()), (0, 100));
            game.timeline.play(Peg::A, wrong_peg).unwrap();
            assert_eq!((game.score().excess(), game.score().efficiency()), (1, efficiency));
        }
    }
}
