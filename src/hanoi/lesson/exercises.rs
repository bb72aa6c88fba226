//! The randomised exercises of a worksheet. Their answers come from the rules and the solver.

use super::Call;
use crate::hanoi::daily::mix_bits;
use crate::hanoi::{Move, Peg, Position, Puzzle, Solution, Variant};

const ROUTES: [(Peg, Peg); 6] =
    [(Peg::A, Peg::B), (Peg::A, Peg::C), (Peg::B, Peg::A), (Peg::B, Peg::C), (Peg::C, Peg::A), (Peg::C, Peg::B)];

#[derive(Clone, Debug, PartialEq)]
pub struct Exercises {
    /// Which moves are legal here?
    pub crowded: Position,
    /// Write out the moves of this call.
    pub small: Call,
    /// What does this call do itself, and what does it leave to others?
    pub traced: Call,
    /// Draw the position after so many moves of this call.
    pub interrupted: (Call, u128),
    /// Which disc does this move of this call take?
    pub counted: (Call, u128),
    /// How short can the way to the goal be?
    pub scattered: Puzzle,
}

impl Exercises {
    /// A seed always gives the same exercises.
    pub fn draw(seed: u64) -> Self {
        let mut random = SplitMix64(seed);
        let crowded = random.position(5);
        let [small, traced, interrupted, counted] = [3, 5 + random.below(4), 4, 6].map(|discs| {
            let (from, to) = ROUTES[usize::from(random.below(6))];
            Call::new(discs, from, to)
        });
        Self {
            crowded,
            small,
            traced,
            interrupted: (interrupted, 5 + u128::from(random.below(9))),
            // Even, since every odd move is the smallest disc's.
            counted: (counted, 18 + 2 * u128::from(random.below(22))),
            scattered: Puzzle::new(Variant::Classic, random.position(4), None).expect("a goal of the same size"),
        }
    }

    /// Every pair of pegs, and whether a disc may go that way in [`Self::crowded`].
    pub fn verdicts(&self) -> [(Peg, Peg, bool); 6] {
        ROUTES.map(|(from, to)| (from, to, self.crowded.check(from, to).is_ok()))
    }
}

pub fn solve(puzzle: &Puzzle) -> Solution {
    puzzle.solution()
}

pub fn moves(solution: &Solution) -> impl Iterator<Item = Move> {
    (0..).map_while(|made| solution.move_after(made))
}

/// A random number generator, written out so that no library's update changes a sheet that a teacher has handed out.
struct SplitMix64(u64);

impl SplitMix64 {
    fn below(&mut self, bound: u8) -> u8 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (mix_bits(self.0) % u64::from(bound)) as u8
    }

    /// A random position in which no peg is empty.
    fn position(&mut self, discs: usize) -> Position {
        loop {
            let letters: String = (0..discs).map(|_| Peg(self.below(3)).letter()).collect();
            if "ABC".chars().all(|peg| letters.contains(peg)) {
                return Variant::Classic.position(&letters).expect("letters of pegs");
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_seed_gives_its_own_sheet_with_something_to_work_out() {
        for seed in (0..200).chain([u64::MAX - 1]) {
            let sheet = Exercises::draw(seed);
            assert_ne!(sheet, Exercises::draw(seed + 1));
            assert_eq!(sheet.verdicts().iter().filter(|verdict| verdict.2).count(), 3);
            assert!([sheet.interrupted, sheet.counted].iter().all(|&(call, made)| made < call.moves()));
            assert!(solve(&sheet.scattered).length() > 1);
        }
    }
}
