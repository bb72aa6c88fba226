//! Files that the program writes and keeps.

mod atomic;
mod store;

pub use atomic::replace_file;
pub use store::{Store, StoreProblem, Topic};
