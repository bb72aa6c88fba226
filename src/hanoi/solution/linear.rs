//! Moves between neighbouring pegs only. All 3ⁿ positions then lie on one path, numbered in reflected ternary.

use crate::hanoi::{Disc, Move, Peg, Position};

/// The part of the path between two positions, each given by its index on the path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Linear {
    discs: u8,
    start: u128,
    goal: u128,
}

impl Linear {
    pub fn between(start: &Position, goal: &Position) -> Self {
        Self { discs: start.largest(), start: place_of(start), goal: place_of(goal) }
    }

    pub fn length(&self) -> u128 {
        self.start.abs_diff(self.goal)
    }

    pub fn move_after(&self, made: u128) -> Option<Move> {
        (made < self.length()).then(|| {
            // The disc that moves is the highest ternary digit that changes.
            let (mut size, mut from, mut to) = (1, self.place_after(made), self.place_after(made + 1));
            while from / 3 != to / 3 {
                (size, from, to) = (size + 1, from / 3, to / 3);
            }
            Move { disc: Disc::sized(size), from: peg_after(from), to: peg_after(to) }
        })
    }

    pub fn position_after(&self, made: u128) -> Position {
        let place = self.place_after(made);
        Position::from_pegs(3, (0..self.discs).rev().map(|smaller| peg_after(place / 3_u128.pow(smaller.into()))))
    }

    fn place_after(&self, made: u128) -> u128 {
        if self.start < self.goal { self.start + made } else { self.start - made }
    }
}

/// Each disc shuttles between A and C, and rests at either end for a turn while a larger one moves.
fn peg_after(turns: u128) -> Peg {
    [Peg::A, Peg::B, Peg::C, Peg::C, Peg::B, Peg::A][(turns % 6) as usize]
}

fn place_of(position: &Position) -> u128 {
    position
        .largest_first()
        .into_iter()
        .fold(0, |place, (_, peg)| 3 * place + u128::from(if place.is_multiple_of(2) { peg.0 } else { 2 - peg.0 }))
}
