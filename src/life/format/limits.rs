//! How much a pattern file may ask of us.

use std::sync::LazyLock;

use crate::life::Size;
use crate::life::engine::bytes_within_ulimits;

/// Holds a 65536² soup as RLE.
pub const FILE_BYTES: u64 = 4 << 30;

/// Lower than [`FILE_BYTES`], because a small gzip or ZIP file can unpack to a thousand times its size.
pub const UNPACKED_BYTES: u64 = 512 << 20;

pub const CELLS: u64 = 5_000_000_000;

/// For the cells of one pattern. A lone cell costs a whole tile, so a sparse pattern meets this before [`CELLS`].
/// A `ulimit` lowers it, so that there is also room to move the cells and to put them on a board.
pub fn memory_bytes() -> u64 {
    static BYTES: LazyLock<u64> = LazyLock::new(|| (bytes_within_ulimits().unwrap_or(u64::MAX) / 3).min(1 << 30));
    *BYTES
}

/// For what is read as a whole and not streamed: a grid's text, a PNG or a ZIP. Working on it takes several times that.
pub fn held_bytes() -> u64 {
    memory_bytes() / 8
}

/// For one line of a grid without brackets.
pub const ROW_BYTES: usize = 1 << 20;

/// For a PNG, read or written.
pub const PICTURE: Size = Size::square(16_384);

/// For writing. It is well within what is read again.
pub const CSV: Size = Size::square(4096);

/// The highest level of a macrocell node, whose side is two to that power.
pub const LEVEL: u32 = crate::life::tree::Root::HIGHEST_LEVEL;

/// The pattern must start within this much text.
pub const PREAMBLE_BYTES: usize = 8 << 20;

/// Names and comments beyond this are left out.
pub const NOTES_BYTES: usize = 1 << 20;

/// Limits the time to parse a generation number, which grows with the square of its length.
pub const GENERATION_DIGITS: usize = 10_000;

/// For writing. Plaintext spends a byte on every cell, dead or alive, and Golly breaks rows of 20,000 in two.
pub const PLAINTEXT: Size = Size::square(16_384);
