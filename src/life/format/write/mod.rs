//! Writes patterns so that they come back as they were, in the same place.

mod macrocell;
mod notes;
mod plaintext;
mod rle;

use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::WriteError;
use crate::job::Progress;
use crate::life::{Content, Pattern, Rect, Tree};
use crate::storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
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
            Some((_, "rle")) => Format::Rle,
            Some((_, "mc")) => Format::Macrocell,
            Some((_, "cells" | "txt")) => Format::Plaintext,
            _ => return Err(WriteError::UnknownExtension { name: path.display().to_string() }),
        };
        Ok(Self { format, gzip: unpacked.is_some() })
    }
}

/// Fails before writing anything if plaintext cannot hold the pattern: with [`io::ErrorKind::FileTooLarge`] for its
/// size, and with [`io::ErrorKind::InvalidInput`] for its dying cells.
pub fn write(pattern: &Pattern, format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Rle => rle::write(pattern, out),
        Format::Plaintext => plaintext::write(pattern, out),
        Format::Macrocell => macrocell::write(pattern, &Tree::from(&*pattern.cells), out),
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
    if format == Format::Plaintext
        && let Some(size) = plaintext::excessive_size(pattern)
    {
        return Err(WriteError::TooLargeForPlaintext { name, size });
    }
    if format == Format::Plaintext && pattern.cells.has_dying() {
        return Err(WriteError::StatesInPlaintext { name });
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
