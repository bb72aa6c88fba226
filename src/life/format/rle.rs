//! Reads run-length encoded patterns: `x = 3, y = 3, rule = B3/S23` and then `bo$2bo$3o!`.

use super::builder::{self, RowBuilder};
use super::draft::Draft;
use super::lines::Lines;
use super::paste::{is_blank, trim};
use super::{Cause, Finding, detect};
use crate::life::{Cells, Point, Rect, Size};

pub fn read(lines: &mut Lines, draft: &mut Draft) -> Result<Cells, Cause> {
    let mut header = RleHeader::default();
    let mut body: Option<BodyReader> = None;
    while let Some(line) = lines.next()? {
        let mut text = line.text.as_str();
        if text.starts_with('#') {
            draft.take_comment(line.number, text)?;
            continue;
        }
        if body.is_none() && !line.is_comment() {
            let fields = if field(text).is_some() { text } else { header_within(text).unwrap_or(text) };
            text = header.take_fields(line.number, fields, draft)?;
        }
        if !text.is_empty() {
            let body = match &mut body {
                Some(body) => body,
                None => body.insert(BodyReader::at(draft.position.or(header.area().map(|area| area.min)))?),
            };
            body.take(line.number, text, draft)?;
        }
        if body.as_ref().is_some_and(|body| body.has_ended || line.closes_block) {
            break;
        }
    }
    match body {
        Some(body) => place(body, &header, draft),
        None if header.area().is_some() => Err(Cause::CutOff),
        None => Ok(Cells::default()),
    }
}

/// Moves the cells to their final place. They were drawn where they most likely belong, so this seldom copies.
fn place(body: BodyReader, header: &RleHeader, draft: &mut Draft) -> Result<Cells, Cause> {
    if !body.has_ended && body.count.is_some() {
        return Err(Cause::CutOff);
    }
    if let Some(stated) = header.height.filter(|&stated| !body.has_ended && body.rows < stated) {
        draft.remarks.add(None, Finding::MissingRows { stated, found: body.rows });
    }
    let cells = body.row_builder.finish()?;
    if let Some(position) = draft.position {
        return builder::moved(cells, position - body.corner);
    }
    let board = draft.pattern.topology.map_or(Rect::PLANE, |topology| topology.area());
    let holds_cells = |area: Rect| cells.bounds().is_none_or(|bounds| area.encloses(bounds) && board.encloses(bounds));
    if header.area().is_some_and(holds_cells) { Ok(cells) } else { builder::centred(cells) }
}

pub fn is_header(text: &str) -> bool {
    field(text).is_some_and(|(key, _)| key.eq_ignore_ascii_case("x") || key.eq_ignore_ascii_case("y"))
}

/// The line from its header on, where other text comes first (`Try this: x = 3, y = 3`) or a paste missed the `x`.
pub fn header_within(text: &str) -> Option<&str> {
    let is_two_fields = |candidate: &&str| {
        let Some((_, value)) = field(candidate).filter(|_| is_header(candidate)) else { return false };
        let rest = value.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.len() < value.len() && field(rest.trim_start_matches(is_separator)).is_some_and(|(key, _)| is_known(key))
    };
    text.match_indices(['x', 'X', 'y', 'Y']).map(|(start, _)| &text[start..]).find(is_two_fields)
}

fn is_known(key: &str) -> bool {
    ["x", "y", "rule"].iter().any(|known| key.eq_ignore_ascii_case(known))
}

/// Whether a line without a header above it is meant as runs.
pub fn resembles_runs(text: &str) -> bool {
    let runs = text.split('!').next().unwrap_or_default();
    let count = |test: fn(char) -> bool| runs.chars().filter(|&c| test(c)).count();
    let (tags, digits) = (count(|c| matches!(c, 'b' | 'o' | '$' | '.' | 'A')), count(|c| c.is_ascii_digit()));
    let has_row_end = ["o$", "b$", "$o", "$b"].iter().any(|pair| runs.contains(pair));
    let is_mostly_runs = runs.contains(['b', 'o', '$', 'A']) && 4 * (tags + digits) >= 3 * count(|c| !is_blank(c));
    let is_marked = text.contains('!') && tags > 0 && runs.chars().all(|c| "0123456789boxyz".contains(c));
    has_row_end || is_mostly_runs || is_marked
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';') || is_blank(c)
}

/// Splits `key = rest`. A colon will do after the keys that we know; after another word it starts a grid.
fn field(text: &str) -> Option<(&str, &str)> {
    const LONGEST_KEY: usize = 16;

    let (key, rest) = text.split_at(text.bytes().take(LONGEST_KEY).take_while(u8::is_ascii_alphabetic).count());
    let rest = rest.trim_start_matches(is_blank).strip_prefix(|c| c == '=' || c == ':' && is_known(key))?;
    (!key.is_empty()).then(|| (key, rest.trim_start_matches(is_blank)))
}

#[derive(Default)]
struct RleHeader {
    width: Option<u64>,
    height: Option<u64>,
}

impl RleHeader {
    /// Takes the fields that `text` starts with. What is left is runs, which a chat may have put on the same line.
    fn take_fields<'a>(&mut self, line: u64, mut text: &'a str, draft: &mut Draft) -> Result<&'a str, Cause> {
        while let Some((key, rest)) = field(text) {
            let key = key.to_ascii_lowercase();
            let end = if key == "rule" { end_of_rule(rest) } else { rest.find(is_separator) };
            let (value, rest) = rest.split_at(end.unwrap_or(rest.len()));
            match key.as_str() {
                "x" => self.width = value.parse().ok(),
                "y" => self.height = value.parse().ok(),
                "rule" => draft.set_rule(value.trim_end_matches(is_separator))?,
                _ => {
                    draft.dropped_markings = true;
                    draft.remarks.add(line, Finding::UnknownKey(key));
                }
            }
            text = rest.trim_start_matches(is_separator);
            if text.starts_with('#') {
                return draft.take_comment(line, text).map(|()| "");
            }
        }
        Ok(text)
    }

    /// Where the header puts the pattern, if its box is one that can exist.
    fn area(&self) -> Option<Rect> {
        let side = |side: Option<u64>| side.filter(|side| (1..=RowBuilder::LONGEST_RUN).contains(side));
        Some(Rect::centred(Size::new(side(self.width)?, side(self.height)?)))
    }
}

/// A rule can have blanks and commas in it, so it ends only before another field, a comment or runs.
fn end_of_rule(text: &str) -> Option<usize> {
    const LONGEST_RULE: usize = 1000;

    let mut separators = text.match_indices(is_separator).map(|(index, _)| index);
    separators.find(|&index| {
        let rest = text[index..].trim_start_matches(is_separator);
        let word = rest.split(is_separator).next().unwrap_or_default();
        let is_runs = word.contains('o') && word.chars().all(|c| matches!(c, '0'..='9' | 'b' | 'o'));
        index > LONGEST_RULE || field(rest).is_some() || word.contains(['$', '!', '#']) || is_runs
    })
}

struct BodyReader {
    row_builder: RowBuilder,
    corner: Point,
    /// The digits so far of a count, which may go on in the next line.
    count: Option<u64>,
    /// How many rows have been begun.
    rows: u64,
    has_ended: bool,
}

impl BodyReader {
    fn at(corner: Option<Point>) -> Result<Self, Cause> {
        let (mut row_builder, corner) = (RowBuilder::default(), corner.unwrap_or_default());
        row_builder.move_to(corner)?;
        Ok(Self { row_builder, corner, count: None, rows: 1, has_ended: false })
    }

    fn take(&mut self, line: u64, text: &str, draft: &mut Draft) -> Result<(), Cause> {
        let mut rest = text;
        loop {
            rest = &rest[self.take_short_runs(rest.as_bytes())?..];
            let mut characters = rest.chars();
            let Some(c) = characters.next() else { return Ok(()) };
            rest = characters.as_str();
            match c {
                '!' => {
                    self.has_ended = true;
                    draft.dropped_markings |= !trim(rest).is_empty();
                    if detect::looks_like_cells(trim(rest)) {
                        draft.remarks.add(line, Finding::LeftOver);
                    }
                    return Ok(());
                }
                '$' => {
                    let rows = self.take_count()?;
                    self.rows = self.rows.saturating_add(rows);
                    self.row_builder.down(rows)?;
                }
                'b' | '.' | 'o' => self.draw((c == 'o').into())?,
                _ if let Some(digit) = c.to_digit(10) => self.take_digit(digit)?,
                'A'..='X' => self.draw(draft.state(state_of(c))?)?,
                'p'..='y' if let Some(letter @ 'A'..='X') = characters.next() => {
                    rest = characters.as_str();
                    self.draw(draft.state(24 * (c as u64 - 'o' as u64) + state_of(letter))?)?;
                }
                'x' | 'y' | 'z' => {
                    draft.dropped_markings = true;
                    self.draw(1)?;
                }
                _ if is_blank(c) => {}
                _ => return Err(Cause::StrayCharacter(c)),
            }
        }
    }

    /// The hot loop. Takes runs of `b` and `o` with at most one digit, and says how many bytes they were.
    ///
    /// In a soup, whether a run has a count and whether it is alive are unpredictable, so neither is a branch.
    fn take_short_runs(&mut self, bytes: &[u8]) -> Result<usize, Cause> {
        let mut taken = 0;
        while taken + 1 < bytes.len() && self.count.is_none() {
            let digit = bytes[taken].wrapping_sub(b'1');
            let digits = usize::from(digit < 9);
            let tag = bytes[taken + digits];
            // `o` is odd and `b` is even.
            let alive = tag & 1;
            if tag != b'b' + alive * (b'o' - b'b') {
                break;
            }
            self.row_builder.draw(alive == 1, 1 + u64::from(digit) * digits as u64)?;
            taken += digits + 1;
        }
        Ok(taken)
    }

    fn take_digit(&mut self, digit: u32) -> Result<(), Cause> {
        let count = self.count.unwrap_or(0).saturating_mul(10).saturating_add(digit.into());
        self.count = Some(count);
        if count > RowBuilder::LONGEST_RUN { Err(Cause::TooFar) } else { Ok(()) }
    }

    fn draw(&mut self, state: u8) -> Result<(), Cause> {
        let length = self.take_count()?;
        self.row_builder.draw_state(state, length)
    }

    /// Programs disagree on whether a count of 0 means none or one.
    fn take_count(&mut self) -> Result<u64, Cause> {
        match self.count.take().unwrap_or(1) {
            0 => Err(Cause::ZeroCount),
            count => Ok(count),
        }
    }
}

fn state_of(letter: char) -> u64 {
    letter as u64 - 'A' as u64 + 1
}
