//! Reads Life 1.06, a pair of coordinates a line, and the pairs that give positions in the other formats.

use super::Cause;
use super::builder::CellsBuilder;
use super::draft::Draft;
use super::error::quote;
use super::lines::Lines;
use super::paste::{is_blank, is_prose};
use crate::life::{Cells, Point, Rect};

pub fn read(lines: &mut Lines, draft: &mut Draft) -> Result<Cells, Cause> {
    let mut builder = CellsBuilder::default();
    while let Some(line) = draft.next_in_body(lines, resembles_pair)? {
        if line.is_comment() {
            draft.take_comment(line.number, &line.text)?;
        } else {
            builder.add_word(parse(&line.text).ok_or_else(|| Cause::BadPosition(quote(&line.text)))??, 1)?;
        }
    }
    Ok(builder.finish())
}

pub fn resembles_pair(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && (!is_prose(text) || text.starts_with(|c: char| c.is_ascii_digit()))
        || text.contains(['*', '.']) && !is_prose(text)
}

/// `None` if the text is not two whole numbers, and an error if they are off the plane.
pub fn parse(text: &str) -> Option<Result<Point, Cause>> {
    let mut numbers = text.split(|c| matches!(c, ',' | ';') || is_blank(c)).filter(|word| !word.is_empty());
    let point = Point::new(coordinate(numbers.next()?)?, coordinate(numbers.next()?)?);
    numbers.next().is_none().then(|| if Rect::PLANE.contains(point) { Ok(point) } else { Err(Cause::TooFar) })
}

/// Saturates. Takes the dashes that typography puts in place of a minus.
fn coordinate(word: &str) -> Option<i64> {
    let (sign, digits) = match word.strip_prefix(['-', '−', '–']) {
        Some(digits) => (-1, digits),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| sign * digits.parse().unwrap_or(i64::MAX))
}
