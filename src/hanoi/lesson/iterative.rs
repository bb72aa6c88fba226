//! The same solution from two rules that need neither a plan nor a stack.

use super::Call;
use crate::hanoi::{Move, Peg, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IterativeRule {
    /// On odd moves the smallest disc goes to the next peg of its cycle.
    Smallest,
    /// On even moves there is one legal move that leaves the smallest disc alone.
    Other,
}

impl IterativeRule {
    pub fn for_move(number: u128) -> Self {
        if number.is_multiple_of(2) { Self::Other } else { Self::Smallest }
    }

    /// The move that this rule demands in `position`, on the way that `root` takes.
    pub fn apply(self, root: Call, position: &Position) -> Option<Move> {
        let mut round = round(root);
        let smallest = round.iter().position(|&peg| position.top(peg).is_some_and(|disc| disc.size == 1))?;
        round.rotate_left(smallest);
        let [here, next, third] = round;
        match self {
            Self::Smallest => position.check(here, next).ok(),
            Self::Other => position.check(next, third).or(position.check(third, next)).ok(),
        }
    }
}

/// The pegs in the order in which the smallest disc visits them.
pub fn round(Call { discs, from, to, via, .. }: Call) -> [Peg; 3] {
    if discs.is_multiple_of(2) { [from, via, to] } else { [from, to, via] }
}

/// The size of the disc that a move takes: the place of its number's lowest 1.
pub fn disc_of_move(number: u128) -> u8 {
    number.trailing_zeros() as u8 + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_rules_and_the_lowest_bit_give_the_solver_s_moves() {
        for root in (1..=8).flat_map(|discs| [Call::new(discs, Peg::A, Peg::C), Call::new(discs, Peg::C, Peg::B)]) {
            let mut position = root.puzzle().start().clone();
            let solution = root.puzzle().solve_from(&position);
            for number in 1..=root.moves() {
                let step = IterativeRule::for_move(number).apply(root, &position).unwrap();
                assert_eq!(Some(step), solution.move_after(number - 1));
                assert_eq!(step.disc.size, disc_of_move(number));
                position.apply(step);
            }
        }
    }
}
