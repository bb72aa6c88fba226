//! The Tower of Hanoi as plain data and pure functions: positions, shortest solutions and whole games.

mod daily;
mod game;
pub mod lesson;
mod notation;
mod position;
mod puzzle;
mod records;
mod solution;
mod timeline;
mod variant;
mod vigil;

pub use daily::{Day, Streak};
pub use game::{Game, Origin, Score};
pub use position::{Disc, MAX_DISCS, Move, Peg, Position, Refusal, SetupError, Shade};
pub use puzzle::Puzzle;
pub use records::{Record, Records};
pub use solution::Solution;
pub use timeline::{Entry, Timeline};
pub use variant::{Routes, Variant};
pub use vigil::{End, Vigil};
