//! Solutions, held as a recipe and not as moves wherever they can be long.
//!
//! Any move, and the position after it, follows from its number in O(n).

mod classic;
mod cyclic;
mod linear;
mod plan;
mod space;
mod stewart;
mod table;
#[cfg(test)]
mod tests;

use self::classic::Classic;
use self::linear::Linear;
use self::plan::Plan;
pub(super) use self::table::Table;
use super::{Move, Peg, Position};

/// A sequence of moves between two positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Recipe);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Recipe {
    Classic(Classic),
    Linear(Linear),
    Plan(Plan),
    /// What a table gives is a few hundred moves at most.
    Listed(Position, Vec<Move>),
}

impl Solution {
    pub(super) fn classic(start: &Position, goal: &Position) -> Self {
        Self(Recipe::Classic(Classic::between(start, goal)))
    }

    pub(super) fn linear(start: &Position, goal: &Position) -> Self {
        Self(Recipe::Linear(Linear::between(start, goal)))
    }

    pub(super) fn cyclic(start: &Position, target: Peg) -> Self {
        Self(Recipe::Plan(cyclic::gather(start, target)))
    }

    pub(super) fn stewart(start: &Position, target: Peg) -> Self {
        Self(Recipe::Plan(stewart::gather(start, target)))
    }

    pub(super) fn listed(start: &Position, moves: Vec<Move>) -> Self {
        Self(Recipe::Listed(start.clone(), moves))
    }

    /// All moves, if that is how they are held.
    pub(super) fn as_list(&self) -> Option<&[Move]> {
        match &self.0 {
            Recipe::Listed(_, moves) => Some(moves),
            _ => None,
        }
    }

    pub fn length(&self) -> u128 {
        match &self.0 {
            Recipe::Classic(classic) => classic.length(),
            Recipe::Linear(linear) => linear.length(),
            Recipe::Plan(plan) => plan.length(),
            Recipe::Listed(_, moves) => moves.len() as u128,
        }
    }

    /// The move that follows the first `made` moves.
    pub fn move_after(&self, made: u128) -> Option<Move> {
        match &self.0 {
            Recipe::Classic(classic) => classic.move_after(made),
            Recipe::Linear(linear) => linear.move_after(made),
            Recipe::Plan(plan) => plan.move_after(made),
            Recipe::Listed(_, moves) => moves.get(usize::try_from(made).ok()?).copied(),
        }
    }

    /// The position after the first `made` moves, or the goal if there are fewer.
    pub fn position_after(&self, made: u128) -> Position {
        let made = made.min(self.length());
        match &self.0 {
            Recipe::Classic(classic) => classic.position_after(made),
            Recipe::Linear(linear) => linear.position_after(made),
            Recipe::Plan(plan) => plan.position_after(made),
            Recipe::Listed(start, moves) => {
                let mut position = start.clone();
                moves[..made as usize].iter().for_each(|&step| position.apply(step));
                position
            }
        }
    }
}
