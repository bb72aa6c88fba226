//! The Tower of Hanoi as plain data and pure functions: positions, shortest solutions and whole games.

mod game;
mod position;
mod puzzle;
mod records;
mod solution;
mod timeline;

pub use game::{Game, Score};
pub use position::{Disc, MAX_DISCS, Move, Peg, Position, Refusal, SetupError};
pub use puzzle::{Puzzle, Variant};
pub use records::{Record, Records};
pub use solution::Solution;
pub use timeline::{Entry, Timeline};
