//! Pattern files. `docs/formats.md` describes them as a user meets them.
//!
//! Reading is a pipeline: `source` unpacks and decodes bytes, `lines` cuts them up and peels off what a paste added,
//! `detect` finds where which format starts, and that format's reader fills in a `Draft`. What no format claims for
//! certain is tried as a `grid`.

mod apgcode;
mod archive;
mod builder;
mod detect;
mod draft;
mod error;
mod grid;
pub mod limits;
mod lines;
mod macrocell;
mod mcell;
mod pairs;
mod paste;
mod picture;
mod plaintext;
mod remark;
mod rle;
mod rule_field;
mod source;
#[cfg(test)]
mod tests;
mod write;

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub use apgcode::is_apgcode;
pub use detect::is_written_out;
use detect::{Start, Syntax};
use draft::Draft;
pub use error::{Cause, Grid, ReadError, WriteError};
use lines::Lines;
pub use remark::{Finding, Remark};
use source::Source;
pub use write::{Destination, Format, save, save_with_progress, to_text, write};

use super::{Cells, Content, Pattern, Rule};
use crate::job::Progress;

/// How the names of pattern files end. It is only for listing files, and never decides how one is read.
pub const EXTENSIONS: [&str; 13] =
    ["rle", "cells", "lif", "life", "l", "mc", "mcl", "gz", "txt", "csv", "tsv", "png", "zip"];

/// What a file held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading<C = Arc<Cells>> {
    pub pattern: Pattern<C>,
    /// The file holds more than `pattern`, such as LifeHistory markings, so saving over it would lose something.
    pub dropped_markings: bool,
    /// The format, if it is one that we write and that keeps all about a pattern.
    pub format: Option<Format>,
    pub remarks: Vec<Remark>,
}

/// Reads a pattern in any format. `name` is what an error calls the source.
pub fn read(source: impl Read, name: &str) -> Result<Reading, ReadError> {
    read_with_rule(source, name, None)
}

#[cfg(feature = "internals")]
pub fn read_file(path: &Path) -> Result<Reading, ReadError> {
    read_file_with_rule(path, None)
}

/// Like [`read`], but `rule` replaces the source's own, which then need not be one that we run.
pub fn read_with_rule(source: impl Read, name: &str, rule: Option<Rule>) -> Result<Reading, ReadError> {
    open(source, name, rule)?.expanded(name)
}

/// Like [`read_file`], but `rule` replaces the file's own, which then need not be one that we run.
pub fn read_file_with_rule(path: &Path, rule: Option<Rule>) -> Result<Reading, ReadError> {
    open_file(path, rule)?.expanded(&path.display().to_string())
}

/// Like [`read_with_rule`], but a macrocell file stays a tree, and so may be of any size.
pub fn open(source: impl Read, name: &str, rule: Option<Rule>) -> Result<Reading<Content>, ReadError> {
    open_source(source, name, rule, |archive| {
        archive::read(archive, name, |entry, name| {
            let nested = ReadError { name: name.to_owned(), line: None, cause: Cause::NestedArchive };
            open_source(entry, name, rule, |_| Err(nested))
        })
    })
}

fn open_source(
    source: impl Read,
    name: &str,
    rule: Option<Rule>,
    read_archive: impl FnOnce(&[u8]) -> Result<Reading<Content>, ReadError>,
) -> Result<Reading<Content>, ReadError> {
    let error = |line, cause| ReadError { name: name.to_owned(), line, cause };
    match Source::of(source).map_err(|cause| error(None, cause.into()))? {
        Source::Text(text) => {
            let mut lines = Lines::new(text);
            read_lines(&mut lines, rule).map_err(|cause| error(lines.current(), cause))
        }
        Source::Png(file) => {
            let mut draft = Draft::new(rule);
            let cells = picture::read(&file, &mut draft).map_err(|cause| error(None, cause))?;
            Ok(Reading { dropped_markings: true, ..draft.finish(cells.into(), None) })
        }
        Source::Zip(file) => read_archive(&file),
    }
}

pub fn open_file(path: &Path, rule: Option<Rule>) -> Result<Reading<Content>, ReadError> {
    open_file_with_progress(path, rule, &Progress::default())
}

/// Like [`open_file`]. It counts the file's bytes in `progress`, and fails when that is cancelled.
pub fn open_file_with_progress(
    path: &Path,
    rule: Option<Rule>,
    progress: &Progress,
) -> Result<Reading<Content>, ReadError> {
    let name = path.display().to_string();
    progress.begin(path.metadata().map_or(0, |file| file.len()));
    match source::open(path) {
        Ok(file) => open(progress.watch(file), &name, rule),
        Err(cause) => Err(ReadError { name, line: None, cause }),
    }
}

impl Reading<Content> {
    fn expanded(self, name: &str) -> Result<Reading, ReadError> {
        let Self { pattern, dropped_markings, format, remarks } = self;
        let cells = pattern.cells.flat().map_err(|cause| ReadError { name: name.to_owned(), line: None, cause })?;
        Ok(Reading { pattern: pattern.with_cells(cells), dropped_markings, format, remarks })
    }
}

fn read_lines(lines: &mut Lines, rule: Option<Rule>) -> Result<Reading<Content>, Cause> {
    let start = detect::find_start(lines)?;
    if let Some(start) = start.filter(|start| start.is_certain) {
        return read_format(lines, start, rule);
    }
    let mut draft = Draft::new(rule);
    match (grid::read(lines.all(grid::bytes)?, &mut draft), start) {
        (Ok(Some(cells)), _) => Ok(Reading { dropped_markings: true, ..draft.finish(cells.into(), None) }),
        (Ok(None), Some(start)) => read_format(lines, start, rule),
        (Ok(None), None) => Err(Cause::NoPattern),
        // Plaintext has three symbols for a live cell. But a table that is no grid must not pass for pairs.
        (Err(_), Some(start))
            if start.syntax != Syntax::Life106
                && let Ok(reading) = read_format(lines, start, rule) =>
        {
            Ok(reading)
        }
        (Err((line, cause)), _) => {
            lines.blame(line);
            Err(cause)
        }
    }
}

fn read_format(
    lines: &mut Lines,
    Start { syntax, preamble, .. }: Start,
    rule: Option<Rule>,
) -> Result<Reading<Content>, Cause> {
    let mut draft = Draft::new(rule);
    let mut is_announced = false;
    for _ in 0..preamble {
        if let Some(line) = lines.next()? {
            is_announced |= detect::signature(&line.text).is_some();
            draft.take_preamble(&line)?;
            draft.note_if_left_over(&line);
        }
    }
    let cells = match syntax {
        Syntax::Rle => rle::read(lines, &mut draft)?.into(),
        Syntax::Plaintext => plaintext::read(lines, &mut draft, plaintext::BlankLine::IsRow)?.into(),
        Syntax::Life105 => {
            // Life 1.05 defaults to B3/S23, with or without its `#N` line.
            draft.pattern.rule.get_or_insert(Rule::LIFE);
            plaintext::read(lines, &mut draft, plaintext::BlankLine::IsNothing)?.into()
        }
        Syntax::Life106 => pairs::read(lines, &mut draft, is_announced)?.into(),
        Syntax::Macrocell => macrocell::read(lines, &mut draft)?.into(),
        Syntax::MCell => mcell::read(lines, &mut draft)?.into(),
        Syntax::Apgcode => apgcode::read(lines, &mut draft)?.into(),
    };
    // Reading to the very end is also what checks a gzip file's checksum.
    while let Some(line) = lines.next()? {
        draft.take_epilogue(&line);
    }
    let format = match syntax {
        Syntax::Rle => Some(Format::Rle),
        Syntax::Plaintext => Some(Format::Plaintext),
        Syntax::Macrocell => Some(Format::Macrocell),
        _ => None,
    };
    Ok(draft.finish(cells, format))
}
