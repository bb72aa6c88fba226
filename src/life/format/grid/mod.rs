//! Reads what people bring instead of a pattern file: rows of cells in any two symbols, with or without separators and
//! brackets, and lists of coordinates.
//!
//! The rows are the text's lines or, if that gives more cells, its innermost `brackets`. A `splitter` cuts each into
//! symbols, and the `block` is the run of rows that holds the grid.

mod block;
mod brackets;
pub mod header;
mod splitter;
mod symbol;

use std::borrow::Cow;

use self::block::{Block, Refusal};
use super::draft::{Draft, names_a_rule};
use super::lines::Line;
use super::paste::{is_prose, words};
use super::{Cause, Finding, limits};
use crate::life::Cells;

struct Row<'a> {
    line: u64,
    text: Cow<'a, str>,
    blank_lines_above: u64,
    /// It does not belong to the same grid as the row before it.
    starts_anew: bool,
}

impl<'a> Row<'a> {
    fn new(line: u64, text: Cow<'a, str>) -> Self {
        Self { line, text, blank_lines_above: 0, starts_anew: false }
    }
}

/// The memory that reading takes for a line, roughly: its text, and the records of each row in it.
pub fn bytes(line: &Line) -> usize {
    let is_start = |c| c == ';' || brackets::OPENING.contains(&c);
    let rows = if line.text.contains(brackets::OPENING) { line.text.matches(is_start).count() } else { 0 };
    line.bytes() + (1 + rows) * size_of::<Row<'_>>()
}

/// `None` if no line looks like cells.
pub fn read(lines: &[Line], draft: &mut Draft) -> Result<Option<Cells>, Refusal> {
    let has_brackets = lines.iter().any(|line| line.text.contains(brackets::OPENING));
    if let Some(line) = lines.iter().find(|line| is_abridged(&line.text, has_brackets)) {
        return Err((line.number, Cause::Abridged));
    }
    let (mut in_brackets, is_unclosed) = if has_brackets { brackets::rows(lines) } else { Default::default() };
    let header =
        lines.iter().take_while(|line| line.is_comment()).last().filter(|line| header::first_of(&line.text).is_some());
    in_brackets.splice(..0, header.map(|line| Row::new(line.number, line.text.clone().into())));
    let (in_brackets, in_lines) = (Block::find(in_brackets), Block::find(line_rows(lines)));
    let count = |block: &Option<Block<'_>>| block.as_ref().map_or(0, Block::cell_count);
    // An array with a number on each line has a separator after each too, which counts as a second cell there.
    let is_array = count(&in_brackets) > 1 && 2 * count(&in_brackets) >= count(&in_lines);
    let Some(mut block) = (if is_array { in_brackets } else { in_lines }) else { return Ok(None) };
    if let Some(line) = lines.iter().find(|line| !is_array && line.bytes() >= limits::ROW_BYTES) {
        return Err((line.number, Cause::RowTooLong));
    }

    let cells = block.read(&mut draft.remarks)?;
    if is_array && is_unclosed {
        draft.remarks.add(None, Finding::UnclosedBracket);
    }
    let (first, last) = block.lines();
    for line in lines.iter().filter(|line| line.number < first) {
        draft.take_preamble(line).map_err(|cause| (line.number, cause))?;
    }
    // The block has seen to whatever looks like a grid, but not to other formats or to a rule.
    let is_untold = |line: &&Line| line.is_comment() || is_prose(&line.text) || line.text.contains(['$', '/']);
    lines.iter().filter(|line| line.number > last).filter(is_untold).for_each(|line| draft.take_epilogue(line));
    Ok(Some(cells))
}

/// NumPy and pandas print a large array with `...` in the place of its middle.
fn is_abridged(text: &str, is_in_array: bool) -> bool {
    let is_gap = |word: &str| word.trim_end_matches(',') == "...";
    let is_number = |word: &str| word.contains(|c: char| c.is_ascii_digit()) || word.starts_with(['F', 'T']);
    let between_numbers =
        || Vec::from_iter(words(text)).windows(3).any(|it| is_number(it[0]) && is_gap(it[1]) && is_number(it[2]));
    text.contains("...") && (is_in_array && text == "...," || between_numbers())
}

fn line_rows(lines: &[Line]) -> Vec<Row<'_>> {
    let (mut rows, mut above) = (Vec::new(), None::<&Line>);
    for line in lines {
        if !line.text.is_empty() && names_a_rule(&line.text).is_none() {
            rows.push(Row {
                blank_lines_above: above.map_or(0, |above| (line.number - above.number).saturating_sub(1)),
                starts_anew: above.is_some_and(|above| above.closes_block),
                ..Row::new(line.number, line.with_margins())
            });
        }
        above = Some(line);
    }
    rows
}
