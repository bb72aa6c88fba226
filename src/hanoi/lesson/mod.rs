//! What there is to teach about the classic puzzle: the recursion, the iterative rules, and the state graph.

mod call;
pub mod exercises;
pub mod graph;
pub mod iterative;
pub mod listing;
pub mod syntax;
mod trace;
pub mod tree;

pub use call::Call;
pub use trace::{CodeLine, StackFrame, Trace};
