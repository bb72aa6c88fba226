//! Reads patterns that are drawn a character per cell: plaintext, and the blocks of Life 1.05.

use super::builder::{self, RowBuilder};
use super::draft::{Draft, labelled};
use super::lines::Lines;
use super::paste::{is_blank, is_prose};
use super::{Cause, Finding};
use crate::life::Cells;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlankLine {
    IsRow,
    IsNothing,
}

pub fn read(lines: &mut Lines, draft: &mut Draft, blank_line: BlankLine) -> Result<Cells, Cause> {
    let mut row_builder = RowBuilder::default();
    let mut is_placed = false;
    // The number of the block's latest line, once it has a row.
    let mut previous: Option<u64> = None;
    let mut blanks = Blanks::default();
    // What the file had said when a name came after rows. If more rows follow, they are a second pattern.
    let mut before_name = None;
    while let Some(line) = draft.next_in_body(lines, resembles_row)? {
        if previous.is_some() && line.text.strip_prefix('!').is_some_and(|text| labelled(text, "name").is_some()) {
            before_name.get_or_insert_with(|| draft.pattern.clone());
        }
        if let Some(first) = before_name.take_if(|_| !line.is_comment()) {
            (draft.pattern, draft.dropped_markings) = (first, true);
            draft.remarks.add(line.number, Finding::LeftOver);
            break;
        }
        if let Some(previous) = &mut previous {
            let lines_down = line.number - std::mem::replace(previous, line.number);
            let blank_rows = if blank_line == BlankLine::IsRow { lines_down.saturating_sub(1) } else { 0 };
            let own_row = lines_down > 0 && !line.is_comment();
            if own_row || blank_rows > 0 {
                row_builder.down(blank_rows + u64::from(own_row))?;
            }
        }
        if line.is_comment() {
            draft.take_comment(line.number, &line.text)?;
            continue;
        }
        if let Some(corner) = draft.position.take() {
            row_builder.move_to(corner)?;
            is_placed = true;
        }
        previous = Some(line.number);
        blanks.observe(line.number, line.indent, &line.text);
        draw_row(&mut row_builder, &line.text)?;
    }
    if let Some(number) = blanks.first_doubt.filter(|_| !blanks.has_dots) {
        lines.blame(number);
        return Err(Cause::AmbiguousBlanks);
    }
    if is_placed { row_builder.finish() } else { builder::centred(row_builder.finish()?) }
}

fn draw_row(row_builder: &mut RowBuilder, text: &str) -> Result<(), Cause> {
    text.chars().try_for_each(|c| match c {
        '.' | 'O' | 'o' | '*' => row_builder.draw(c != '.', 1),
        // What a word processor makes of three dots.
        '…' => row_builder.draw(false, 3),
        _ if is_blank(c) => Ok(()),
        _ => Err(Cause::StrayCharacter(c)),
    })
}

fn is_cell(c: char) -> bool {
    matches!(c, '.' | 'O' | 'o' | '*' | '…')
}

pub fn is_row(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| is_cell(c) || is_blank(c))
}

/// A row, one with a slip in it, or one drawn with crosses.
pub fn resembles_row(text: &str) -> bool {
    let mostly_cells = || 3 * text.chars().filter(|&c| is_cell(c)).count() > 2 * text.chars().count();
    if is_prose(text) { mostly_cells() } else { text.contains(|c| is_cell(c) || matches!(c, 'X' | 'x')) }
}

/// Blanks mean nothing among dots. In a picture without a dot they may well be its dead cells.
#[derive(Default)]
struct Blanks {
    has_dots: bool,
    indent: Option<usize>,
    first_doubt: Option<u64>,
}

impl Blanks {
    fn observe(&mut self, number: u64, indent: usize, row: &str) {
        self.has_dots = self.has_dots || row.contains(['.', '…']);
        if !self.has_dots && (*self.indent.get_or_insert(indent) != indent || row.contains(is_blank)) {
            self.first_doubt.get_or_insert(number);
        }
    }
}
