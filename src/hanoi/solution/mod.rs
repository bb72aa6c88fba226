//! Solutions, held in closed form and not as a list of moves wherever they can be long.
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
use self::plan::TransferPlan;
pub(super) use self::table::DistanceTable;
use super::{Move, Peg, Position};

/// A sequence of moves between two positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution(Representation);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Representation {
    Classic(Classic),
    Linear(Linear),
    Plan(TransferPlan),
    /// The start and every move. A distance table gives a few hundred moves at most.
    Listed(Position, Vec<Move>),
}

impl Solution {
    pub(super) fn classic(start: &Position, goal: &Position) -> Self {
        Self(Representation::Classic(Classic::between(start, goal)))
    }

    pub(super) fn linear(start: &Position, goal: &Position) -> Self {
        Self(Representation::Linear(Linear::between(start, goal)))
    }

    pub(super) fn cyclic(start: &Position, target: Peg) -> Self {
        Self(Representation::Plan(cyclic::gather(start, target)))
    }

    pub(super) fn stewart(start: &Position, target: Peg) -> Self {
        Self(Representation::Plan(stewart::gather(start, target)))
    }

    pub(super) fn listed(start: &Position, moves: Vec<Move>) -> Self {
        Self(Representation::Listed(start.clone(), moves))
    }

    /// All moves, if that is how they are held.
    pub(super) fn as_list(&self) -> Option<&[Move]> {
        match &self.0 {
            Representation::Listed(_, moves) => Some(moves),
            _ => None,
        }
    }

    pub fn length(&self) -> u128 {
        match &self.0 {
            Representation::Classic(classic) => classic.length(),
            Representation::Linear(linear) => linear.length(),
            Representation::Plan(plan) => plan.length(),
            Representation::Listed(_, moves) => moves.len() as u128,
        }
    }

    /// The move that follows the first `made` moves.
    pub fn move_after(&self, made: u128) -> Option<Move> {
        match &self.0 {
            Representation::Classic(classic) => classic.move_after(made),
            Representation::Linear(linear) => linear.move_after(made),
            Representation::Plan(plan) => plan.move_after(made),
            Representation::Listed(_, moves) => moves.get(usize::try_from(made).ok()?).copied(),
        }
    }

    /// The position after the first `made` moves, or the goal if there are fewer.
    pub fn position_after(&self, made: u128) -> Position {
        let made = made.min(self.length());
        match &self.0 {
            Representation::Classic(classic) => classic.position_after(made),
            Representation::Linear(linear) => linear.position_after(made),
            Representation::Plan(plan) => plan.position_after(made),
            Representation::Listed(start, moves) => {
                let mut position = start.clone();
                moves[..made as usize].iter().for_each(|&step| position.apply(step));
                position
            }
        }
    }
}
