//! Writes patterns so that they come back as they were, in the same place.

mod grid;
mod macrocell;
mod notes;
mod plaintext;
mod rle;

use std::fmt;
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{WriteError, limits};
use crate::job::Progress;
use crate::life::engine::host_bytes;
use crate::life::{Content, Pattern, Rect, Size, Tree};
use crate::storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
    Csv,
    Png,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Rle, Self::Macrocell, Self::Plaintext, Self::Csv, Self::Png];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Macrocell => "mc",
            Self::Plaintext => "cells",
            Self::Csv => "csv",
            Self::Png => "png",
        }
    }

    /// For a format that spends room on every cell and knows only two states: the largest size that is written.
    pub fn size_limit(self) -> Option<Size> {
        match self {
            Self::Rle | Self::Macrocell => None,
            Self::Plaintext => Some(limits::PLAINTEXT),
            Self::Csv => Some(limits::CSV),
            Self::Png => Some(limits::PICTURE),
        }
    }

    /// Whether the rule, the board and all else are lost.
    pub fn holds_only_cells(self) -> bool {
        matches!(self, Self::Csv | Self::Png)
    }

    /// Why this format cannot hold the pattern.
    fn obstacle(self, pattern: &Pattern, name: &str) -> Option<WriteError> {
        let (name, format, limit) = (name.to_owned(), self, self.size_limit()?);
        match pattern.cells.bounds().map(Rect::size) {
            Some(size) if !limit.holds(size) => Some(WriteError::TooLarge { name, format, size, limit }),
            _ => pattern.cells.has_dying().then_some(WriteError::DyingCells { name, format }),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rle => "RLE",
            Self::Plaintext => "plaintext",
            Self::Macrocell => "macrocell",
            Self::Csv => "CSV",
            Self::Png => "PNG",
        })
    }
}

/// What a file's name asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Destination {
    pub format: Format,
    pub gzip: bool,
}

impl Destination {
    pub fn of(path: &Path) -> Result<Self, WriteError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let unpacked = name.strip_suffix(".gz");
        let format = match unpacked.unwrap_or(&name).rsplit_once('.') {
            Some((_, "txt")) => Some(Format::Plaintext),
            parts => parts.and_then(|(_, end)| Format::ALL.into_iter().find(|format| format.extension() == end)),
        };
        let format = format.ok_or_else(|| WriteError::UnknownExtension { name: path.display().to_string() })?;
        Ok(Self { format, gzip: unpacked.is_some() })
    }
}

/// Fails before writing anything if the format cannot hold the pattern.
pub fn write(pattern: &Pattern, format: Format, out: &mut dyn Write) -> io::Result<()> {
    if let Some(obstacle) = format.obstacle(pattern, "the file") {
        return Err(io::Error::other(obstacle));
    }
    match format {
        Format::Rle => rle::write(pattern, out),
        Format::Plaintext => plaintext::write(pattern, out),
        Format::Macrocell => macrocell::write_cells(pattern, out),
        Format::Csv => grid::write_csv(pattern, grid::area(pattern, limits::CSV), out),
        Format::Png => grid::write_png(pattern, grid::area(pattern, limits::PICTURE), out),
    }
}

/// RLE for flat cells and macrocell for a tree, neither of which can fail.
pub fn to_text(pattern: Pattern<Content>) -> String {
    let mut text = Vec::new();
    match readable(pattern.cells.clone()) {
        Content::Flat(cells) => rle::write(&pattern.with_cells(cells), &mut text),
        Content::Tree(tree) => macrocell::write(&pattern.with_cells(Default::default()), &tree, &mut text),
    }
    .expect("writing to memory");
    String::from_utf8_lossy(&text).into_owned()
}

/// Writes in the format that the name asks for. A failure leaves the old file whole.
pub fn save<C: Clone + Into<Content>>(pattern: &Pattern<C>, path: &Path) -> Result<(), WriteError> {
    save_with_progress(pattern, path, &Progress::default())
}

/// Like [`save`]. It counts the bytes written in `progress`, and fails when that is cancelled.
pub fn save_with_progress<C: Clone + Into<Content>>(
    pattern: &Pattern<C>,
    path: &Path,
    progress: &Progress,
) -> Result<(), WriteError> {
    progress.begin(0);
    let Destination { format, gzip } = Destination::of(path)?;
    let name = path.display().to_string();
    let (tree, cells) = match readable(pattern.cells.clone().into()) {
        Content::Tree(tree) if format == Format::Macrocell => (Some(tree), Default::default()),
        content => (None, content.flat().map_err(|_| WriteError::NeedsMacrocell { name: name.clone() })?),
    };
    let pattern = &pattern.clone().with_cells(cells);
    if let Some(obstacle) = format.obstacle(pattern, &name) {
        return Err(obstacle);
    }
    if pattern.generation.to_string().len() > limits::GENERATION_DIGITS && !format.holds_only_cells() {
        return Err(WriteError::LongGeneration { name });
    }
    if tree.as_ref().is_some_and(|tree| macrocell::working_bytes(tree) > host_bytes()) {
        return Err(WriteError::OutOfMemory { name });
    }
    let write = |out: &mut dyn Write| match &tree {
        Some(tree) => macrocell::write(pattern, tree, out),
        None => write(pattern, format, out),
    };
    let fill = |out: &mut dyn Write| {
        let out = &mut progress.watch(out);
        if !gzip {
            return write(out);
        }
        let mut packer = GzEncoder::new(out, Compression::default());
        write(&mut packer)?;
        packer.finish().map(drop)
    };
    storage::replace_file(path, fill).map_err(|error| WriteError::Io {
        name,
        kind: error.kind(),
        detail: error.to_string(),
    })
}

/// A growing board can carry cells past the coordinates that are read cell by cell. Only a tree brings those back.
fn readable(content: Content) -> Content {
    match content {
        Content::Flat(cells) if cells.bounds().is_some_and(|bounds| !Rect::PLANE.encloses(bounds)) => {
            Tree::from(&*cells).into()
        }
        _ => content,
    }
}

/// The longest line of RLE, and of a comment in either format.
const LINE_LENGTH: usize = 70;
