//! Reads apgcodes, Catagolue's names for objects, such as `xq4_153` for the glider.

use super::Cause;
use super::builder::{self, CellsBuilder};
use super::draft::Draft;
use super::lines::Lines;
use super::paste::{is_blank, words};
use crate::life::{Cells, Point};

/// The height of a strip: one base-32 digit is a column of it.
const STRIP: i64 = 5;

pub struct Apgcode<'a> {
    /// The population, which only a still life's code states.
    population: Option<u64>,
    columns: &'a str,
    /// Catagolue's addresses end in `/xq4_153/b3s23`.
    rule: Option<&'a str>,
}

/// The first code in a line, which may stand in a sentence or an address.
pub fn within(text: &str) -> Option<Apgcode<'_>> {
    words(text).find_map(|word| {
        let word = word.trim_matches(|c: char| c.is_ascii_punctuation() && c != '_' || is_blank(c));
        // An address may go on with a query or a fragment.
        let mut parts = word.split(['?', '#']).next()?.split('/');
        let code = parts.find_map(split)?;
        Some(Apgcode { rule: parts.next().filter(|rule| !rule.is_empty()), ..code })
    })
}

/// Whether a name is meant as a code, and not as a file's or a library pattern's.
pub fn is_apgcode(name: &str) -> bool {
    split(name).is_some() && !name.contains('.')
}

fn split(word: &str) -> Option<Apgcode<'_>> {
    let (prefix, columns) = word.split_once('_')?;
    let kind = prefix.strip_prefix(['x', 'X'])?;
    let number = kind.strip_prefix(['s', 'p', 'q', 'S', 'P', 'Q'])?.parse().ok()?;
    Some(Apgcode { population: kind.starts_with(['s', 'S']).then_some(number), columns, rule: None })
}

pub fn read(lines: &mut Lines, draft: &mut Draft) -> Result<Cells, Cause> {
    let line = lines.next()?.ok_or(Cause::NoPattern)?;
    let code = within(&line.text).ok_or(Cause::NoPattern)?;
    if let Some(rule) = code.rule {
        draft.set_rule(rule)?;
    }
    let cells = decode(code.columns)?;
    match code.population {
        Some(announced) if announced != cells.population() => {
            Err(Cause::WrongPopulation { announced, found: cells.population() })
        }
        _ => builder::centred(cells),
    }
}

fn decode(columns: &str) -> Result<Cells, Cause> {
    const TWO_BLANKS: i64 = 32;
    const THREE_BLANKS: i64 = 33;
    const MORE_BLANKS: i64 = 34;
    const NEXT_STRIP: i64 = 35;

    if columns.is_empty() {
        return Err(Cause::CutOff);
    }
    let mut digits = columns.chars().map(|c| c.to_digit(36).map(i64::from).ok_or(Cause::StrayCharacter(c)));
    let (mut builder, mut top) = (CellsBuilder::default(), Point::ZERO);
    while let Some(digit) = digits.next() {
        match digit? {
            TWO_BLANKS => top.x += 2,
            THREE_BLANKS => top.x += 3,
            MORE_BLANKS => top.x += 4 + digits.next().ok_or(Cause::CutOff)??,
            NEXT_STRIP => top = Point::new(0, top.y + STRIP),
            column => {
                (0..STRIP).try_for_each(|y| builder.add_word(top + Point::Y * y, (column >> y & 1) as u64))?;
                top.x += 1;
            }
        }
    }
    Ok(builder.finish())
}
