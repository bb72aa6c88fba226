//! What is asked of the player: the rules, a start and a goal.

use serde::{Deserialize, Serialize};

use super::{Move, Peg, Position, Refusal, SetupError, Solution};

/// A set of rules, with the solver that knows them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    /// Three pegs, and a disc may go from any to any other.
    #[default]
    Classic,
}

impl Variant {
    pub fn pegs(self) -> u8 {
        match self {
            Self::Classic => 3,
        }
    }

    pub fn position(self, letters: &str) -> Result<Position, SetupError> {
        Position::from_letters(self.pegs(), letters)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    variant: Variant,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// Without a `goal`, all discs are to end on the last peg.
    pub fn new(variant: Variant, start: Position, goal: Option<Position>) -> Result<Self, SetupError> {
        let discs = start.disc_count();
        let goal = goal.map_or_else(|| Position::tower(variant.pegs(), discs, Peg(variant.pegs() - 1)), Ok)?;
        if goal.disc_count() != discs {
            return Err(SetupError::Mismatch { start: discs, goal: goal.disc_count() });
        }
        Ok(Self { variant, start, goal })
    }

    /// A tower that goes from the first peg to the last.
    pub fn standard(variant: Variant, discs: usize) -> Result<Self, SetupError> {
        Self::new(variant, Position::tower(variant.pegs(), discs, Peg::A)?, None)
    }

    pub fn is_standard(&self) -> bool {
        Self::standard(self.variant, self.discs()).is_ok_and(|standard| standard == *self)
    }

    /// Whether these are the textbook's rules on three pegs, whatever the start and the goal.
    pub fn is_classic(&self) -> bool {
        self.variant == Variant::Classic
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn discs(&self) -> usize {
        self.start.disc_count()
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// The move from `from` to `to`, if the rules allow it in `position`.
    pub fn check(&self, position: &Position, from: Peg, to: Peg) -> Result<Move, Refusal> {
        match self.variant {
            Variant::Classic => position.check(from, to),
        }
    }

    /// A shortest way from `position` to the goal.
    pub fn solve_from(&self, position: &Position) -> Solution {
        match self.variant {
            Variant::Classic => Solution::between(position, &self.goal),
        }
    }
}
