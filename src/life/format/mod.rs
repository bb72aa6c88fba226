//! Pattern files. `docs/formats.md` describes them as a user meets them.
//!
//! Reading is a pipeline: `source` unpacks and decodes bytes, `lines` cuts them up and peels off what a paste added,
//! `detect` finds where which format starts, and that format's reader fills in a `Draft`.

mod apgcode;
mod canvas;
mod detect;
mod draft;
mod error;
pub mod limits;
mod lines;
mod macrocell;
mod pairs;
mod paste;
mod picture;
mod rle;
mod rule_field;
mod source;
#[cfg(test)]
mod tests;
mod write;

use std::io::Read;
use std::path::Path;

use detect::Syntax;
use draft::Draft;
pub use error::{Cause, Grid, ReadError, WriteError};
use lines::Lines;
pub use write::{Destination, Format, save, write};

use super::{Pattern, Rule};

/// What a file held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub pattern: Pattern,
    /// The file holds more than `pattern`, such as LifeHistory markings, so saving over it would lose something.
    pub dropped_markings: bool,
}

/// Reads a pattern in any format. `name` is what an error calls the source.
pub fn read(source: impl Read, name: &str) -> Result<Reading, ReadError> {
    read_with_rule(source, name, None)
}

pub fn read_file(path: &Path) -> Result<Reading, ReadError> {
    read_file_with_rule(path, None)
}

/// Like [`read`], but `rule` replaces the source's own, which then need not be one that we run.
pub fn read_with_rule(source: impl Read, name: &str, rule: Option<Rule>) -> Result<Reading, ReadError> {
    let error = |line, cause| ReadError { name: name.to_owned(), line, cause };
    let mut lines = Lines::new(source::decode(source).map_err(|cause| error(None, cause.into()))?);
    read_lines(&mut lines, rule).map_err(|cause| error(lines.current(), cause))
}

/// Like [`read_file`], but `rule` replaces the file's own, which then need not be one that we run.
pub fn read_file_with_rule(path: &Path, rule: Option<Rule>) -> Result<Reading, ReadError> {
    let name = path.display().to_string();
    match source::open(path) {
        Ok(file) => read_with_rule(file, &name, rule),
        Err(cause) => Err(ReadError { name, line: None, cause }),
    }
}

fn read_lines(lines: &mut Lines, rule: Option<Rule>) -> Result<Reading, Cause> {
    let mut draft = Draft::new(rule);
    let (syntax, preamble) = detect::find_start(lines)?;
    for _ in 0..preamble {
        if let Some(line) = lines.next()? {
            draft.take_preamble(&line)?;
        }
    }
    let cells = match syntax {
        Syntax::Rle => rle::read(lines, &mut draft),
        Syntax::Plaintext => picture::read(lines, &mut draft, picture::BlankLine::IsRow),
        Syntax::Life105 => {
            // The format knows no other default, and its `#N` only says so again.
            draft.pattern.rule.get_or_insert(Rule::LIFE);
            picture::read(lines, &mut draft, picture::BlankLine::IsNothing)
        }
        Syntax::Life106 => pairs::read(lines, &mut draft),
        Syntax::Macrocell => macrocell::parse(lines, &mut draft).and_then(|tree| tree.expand()),
        Syntax::Apgcode => apgcode::read(lines, &mut draft),
    }?;
    // Reading to the very end is also what checks a gzip file's checksum.
    while let Some(line) = lines.next()? {
        draft.take_epilogue(&line);
    }
    Ok(draft.finish(cells))
}
