//! What there is to teach about the classic puzzle: the recursion, its twin without a stack, and the graph of positions.

mod call;
pub mod exercises;
pub mod graph;
pub mod iterative;
pub mod listing;
pub mod syntax;
mod trace;
pub mod tree;

pub use call::Call;
pub use trace::{Frame, Line, Trace};
