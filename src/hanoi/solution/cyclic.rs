//! Shortest solutions when discs only ever go one way round three pegs.

use super::plan::{Transfer, TransferPlan, TransferRule};
use crate::hanoi::{MAX_DISCS, Peg, Position};

/// The moves that take a tower of each height one peg on, and two pegs on.
static LENGTHS: [[u128; 2]; MAX_DISCS as usize + 1] = {
    let mut lengths = [[0; 2]; MAX_DISCS as usize + 1];
    let mut height = 1;
    while height < lengths.len() {
        let [one, two] = lengths[height - 1];
        lengths[height] = [2 * two + 1, 2 * two + one + 2];
        height += 1;
    }
    lengths
};

pub fn length(height: u8, from: Peg, to: Peg) -> u128 {
    LENGTHS[usize::from(height)][usize::from(to != from.round(1))]
}

/// Piles all discs on `target`.
pub fn gather(start: &Position, mut target: Peg) -> TransferPlan {
    // Planned backwards, from the largest disc: each says where the smaller ones must wait before it can set out.
    let mut transfers = Vec::new();
    for (disc, peg) in start.largest_first() {
        if peg != target {
            let [clear, rest @ ..] = split(tower(disc.size, peg, target));
            transfers.extend(rest.into_iter().rev());
            target = clear.to;
        }
    }
    transfers.reverse();
    TransferPlan::new(start, transfers)
}

/// The bottom disc takes one step or two, and the others keep out of its way. A single step leaves two parts empty.
pub fn split(Transfer { height, from, to, .. }: Transfer) -> [Transfer; 5] {
    let others = |from, to| tower(height - 1, from, to);
    let step = |from: Peg| Transfer { smaller: height - 1, ..tower(1, from, from.round(1)) };
    let (next, last, nothing) = (from.round(1), from.round(2), tower(0, from, from));
    if to == next {
        [others(from, last), step(from), others(last, next), nothing, nothing]
    } else {
        [others(from, last), step(from), others(last, from), step(next), others(from, last)]
    }
}

fn tower(height: u8, from: Peg, to: Peg) -> Transfer {
    Transfer { smaller: 0, height, from, to, way: TransferRule::RoundTheRing }
}
