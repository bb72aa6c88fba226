//! One call of the textbook's recursive function.

use crate::hanoi::{Peg, Position, Puzzle, Variant};

/// `hanoi(discs, from, to, via)`, at its place in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    pub discs: u8,
    pub from: Peg,
    pub to: Peg,
    pub via: Peg,
    /// The number of moves before this call begins. With `discs`, it identifies the call within its run.
    pub before: u128,
}

impl Call {
    /// The outermost call of a run, between two different pegs.
    pub fn new(discs: u8, from: Peg, to: Peg) -> Self {
        Self { discs, from, to, via: Peg::third(from, to), before: 0 }
    }

    /// The call that solves `puzzle`, if that asks for a whole tower on another peg under the classic rules.
    pub fn solving(puzzle: &Puzzle) -> Option<Self> {
        let (from, to) = (puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?);
        (puzzle.is_classic() && from != to).then(|| Self::new(puzzle.discs() as u8, from, to))
    }

    /// The puzzle that an outermost call solves.
    pub fn puzzle(self) -> Puzzle {
        let tower = |peg| Position::tower(3, self.discs.into(), peg).expect("1 to 64 discs");
        Puzzle::new(Variant::Classic, tower(self.from), Some(tower(self.to))).expect("towers of one height")
    }

    pub fn moves(self) -> u128 {
        (1 << self.discs) - 1
    }

    /// The number of the one move that it makes itself, counted from the start of the run.
    pub fn own_move(self) -> u128 {
        self.before + self.moves().div_ceil(2)
    }

    /// The call that clears the smaller discs away, and the one that brings them back.
    pub fn children(self) -> Option<[Self; 2]> {
        let (discs, Self { from, to, via, before, .. }) = (self.discs.checked_sub(1)?, self);
        let clear = Self { discs, from, to: via, via: to, before };
        Some([clear, Self { discs, from: via, to, via: from, before: self.own_move() }])
    }
}
