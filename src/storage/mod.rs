//! Files that the program writes and keeps.

mod atomic;

pub use atomic::replace_file;
