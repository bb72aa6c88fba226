//! Reads Life 1.06, a pair of coordinates a line, and the pairs that give positions in the other formats.

use super::builder::CellsBuilder;
use super::draft::Draft;
use super::error::quote;
use super::lines::Lines;
use super::paste::{is_blank, is_prose};
use super::{Cause, Finding};
use crate::life::{Cells, Point, Rect};

/// Unless the file `is_announced` as Life 1.06, a program's input may have a size before its pairs or a mark after them.
pub fn read(lines: &mut Lines, draft: &mut Draft, is_announced: bool) -> Result<Cells, Cause> {
    let mut builder = CellsBuilder::default();
    // The first and the latest pair with their lines, and the bounds of those in between.
    let (mut first, mut latest, mut between) = (None, None, None::<Rect>);
    while let Some(line) = draft.next_in_body(lines, resembles_pair)? {
        if line.is_comment() {
            draft.take_comment(line.number, &line.text)?;
            continue;
        }
        let point = parse(&line.text).ok_or_else(|| Cause::BadPosition(quote(&line.text)))??;
        builder.add_word(point, 1)?;
        if first.is_none() {
            first = Some((line.number, point));
        } else if let Some((_, earlier)) = latest.replace((line.number, point)) {
            between = between.into_iter().chain([Rect::spanning(earlier, earlier)]).reduce(Rect::union);
        }
    }
    if let Some(between) = between.filter(|between| !is_announced && between.min.min_element() >= 0) {
        let size = first.filter(|(_, size)| size.cmpge(between.max).all());
        let mark = latest.filter(|(_, mark)| mark.max_element() < 0);
        size.or(mark).into_iter().for_each(|(line, _)| draft.remarks.add(line, Finding::OddPair));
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
