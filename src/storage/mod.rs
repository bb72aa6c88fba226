//! Files that the program reads, writes and keeps: on a disk, or by a browser's means.

#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod drives;
#[cfg(not(target_family = "wasm"))]
mod interruption;
mod store;

#[cfg(target_family = "wasm")]
use self::browser as platform;
#[cfg(target_family = "wasm")]
pub use self::browser::{LARGEST_RECEIVED_FILE, receive};
#[cfg(not(target_family = "wasm"))]
use self::disk as platform;
#[cfg(not(target_family = "wasm"))]
pub use self::disk::destination;
pub use self::drives::drives;
#[cfg(not(target_family = "wasm"))]
pub use self::interruption::clean_up_when_interrupted;
pub use self::platform::{cache_folder, read_file, replace_file};
pub use self::store::{Store, StoreProblem, Topic};

/// Whether there are folders to look through. A page sees only the files that it is handed, and saves by download.
pub const HAS_FOLDERS: bool = !cfg!(target_family = "wasm");
