//! A solution as transfers of towers, each of which splits into smaller transfers, down to single moves.

use std::ops::Range;

use super::cyclic;
use super::stewart::{self, Pegs};
use crate::hanoi::{Disc, Move, Peg, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Plan {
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
    pub way: Way,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    RoundTheRing,
    Among(Pegs),
}

impl Plan {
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

/// Finds the move that follows the first `made`, and tells `done` of the transfers that make up those.
fn seek(transfers: &[Transfer], mut made: u128, done: &mut impl FnMut(Transfer)) -> Option<Move> {
    for &transfer in transfers {
        let Transfer { smaller, from, to, way, .. } = transfer;
        match (transfer.length(), way) {
            (length, _) if length <= made => {
                done(transfer);
                made -= length;
            }
            (1, _) => return Some(Move { disc: Disc::sized(smaller + 1), from, to }),
            (_, Way::RoundTheRing) => return seek(&cyclic::split(transfer), made, done),
            (_, Way::Among(pegs)) => return seek(&stewart::split(transfer, pegs), made, done),
        }
    }
    None
}

impl Transfer {
    pub fn length(&self) -> u128 {
        match self.way {
            _ if self.from == self.to => 0,
            Way::RoundTheRing => cyclic::length(self.height, self.from, self.to),
            Way::Among(pegs) => stewart::length(self.height, pegs),
        }
    }

    /// Counted from 0.
    fn discs(self) -> Range<usize> {
        self.smaller.into()..(self.smaller + self.height).into()
    }
}
