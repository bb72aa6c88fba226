//! A solution as transfers of towers, each of which splits into smaller transfers, down to single moves.

use std::ops::Range;

use super::cyclic;
use super::stewart::{self, Pegs};
use crate::hanoi::{Disc, Move, Peg, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TransferPlan {
    start: Position,
    transfers: Vec<Transfer>,
}

/// A tower of `height` consecutive discs goes to another peg, while the `smaller` ones stay where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Transfer {
    pub smaller: u8,
    pub height: u8,
    pub from: Peg,
    pub to: Peg,
    pub way: TransferRule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TransferRule {
    RoundTheRing,
    Among(Pegs),
}

impl TransferPlan {
    pub fn new(start: &Position, transfers: Vec<Transfer>) -> Self {
        Self { start: start.clone(), transfers }
    }

    pub fn length(&self) -> u128 {
        self.transfers.iter().map(Transfer::length).sum()
    }

    pub fn move_after(&self, made: u128) -> Option<Move> {
        seek(&self.transfers, made, &mut |_| {})
    }

    pub fn position_after(&self, made: u128) -> Position {
        let mut pegs = self.start.smallest_first();
        seek(&self.transfers, made, &mut |done| pegs[done.discs()].fill(done.to));
        Position::from_pegs(self.start.peg_count(), pegs.into_iter().rev())
    }
}

/// Finds the move that follows the first `made`, and calls `done` for each transfer that is complete by then.
fn seek(transfers: &[Transfer], mut made: u128, done: &mut impl FnMut(Transfer)) -> Option<Move> {
    for &transfer in transfers {
        let Transfer { smaller, from, to, way, .. } = transfer;
        match (transfer.length(), way) {
            (length, _) if length <= made => {
                done(transfer);
                made -= length;
            }
            (1, _) => return Some(Move { disc: Disc::sized(smaller + 1), from, to }),
            (_, TransferRule::RoundTheRing) => return seek(&cyclic::split(transfer), made, done),
            (_, TransferRule::Among(pegs)) => return seek(&stewart::split(transfer, pegs), made, done),
        }
    }
    None
}

impl Transfer {
    pub fn length(&self) -> u128 {
        match self.way {
            _ if self.from == self.to => 0,
            TransferRule::RoundTheRing => cyclic::length(self.height, self.from, self.to),
            TransferRule::Among(pegs) => stewart::length(self.height, pegs),
        }
    }

    /// The indices of the tower's discs, with 0 for the smallest disc.
    fn discs(self) -> Range<usize> {
        self.smaller.into()..(self.smaller + self.height).into()
    }
}
