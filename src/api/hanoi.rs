//! Solving the Tower of Hanoi.

use super::Error;
use crate::hanoi::{Puzzle, Solution, Variant};

/// The shortest solution of a Tower of Hanoi on the pegs A, B and C. It takes the same memory however long it is.
///
/// ```
/// let priests = celltower::Hanoi::tower(64)?;
/// assert_eq!(priests.move_count(), (1 << 64) - 1);
///
/// let halfway = priests.moves_after((1 << 63) - 1).next().unwrap();
/// assert_eq!((halfway.disc, halfway.from, halfway.to), (64, 'A', 'C'));
/// # Ok::<(), celltower::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Hanoi(Solution);

/// One disc on its way from peg to peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// Disc 1 is the smallest.
    pub disc: u8,
    /// The letter of the peg that it leaves.
    pub from: char,
    /// The letter of the peg that it lands on.
    pub to: char,
}

impl Hanoi {
    /// Takes 1 to 64 discs from A to C.
    pub fn tower(discs: usize) -> Result<Self, Error> {
        Ok(Self::solving(&Puzzle::standard(Variant::Classic, discs).map_err(Error::new)?))
    }

    /// Goes from one position to another. Each is a peg's letter for every disc, the largest disc first.
    ///
    /// ```
    /// let moves: Vec<_> = celltower::Hanoi::between("AB", "CC")?.moves_after(0).map(|step| step.disc).collect();
    /// assert_eq!(moves, [2, 1]);
    /// # Ok::<(), celltower::Error>(())
    /// ```
    pub fn between(start: &str, goal: &str) -> Result<Self, Error> {
        let position = |letters| Variant::Classic.position(letters);
        let puzzle = || Puzzle::new(Variant::Classic, position(start)?, Some(position(goal)?));
        Ok(Self::solving(&puzzle().map_err(Error::new)?))
    }

    fn solving(puzzle: &Puzzle) -> Self {
        Self(puzzle.solution())
    }

    /// The length of the solution.
    pub fn move_count(&self) -> u128 {
        self.0.length()
    }

    /// The moves that follow the first `made`, which are skipped at no cost.
    pub fn moves_after(&self, made: u128) -> impl Iterator<Item = Move> {
        let steps = (made..self.move_count()).map_while(|made| self.0.move_after(made));
        steps.map(|step| Move { disc: step.disc.size, from: step.from.letter(), to: step.to.letter() })
    }
}
