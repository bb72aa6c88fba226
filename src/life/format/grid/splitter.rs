//! Cutting a row of a grid into its cells, and finding out what separates them.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::Row;
use super::symbol::{Symbol, is_variation_selector};
use crate::life::format::paste::{is_blank, trim, words};

const BOX_BARS: [char; 2] = ['│', '║'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// CSV with this separator.
    Separator(u8),
    /// Blanks separate the cells.
    Words,
    /// A character is a cell.
    Packed,
    /// The same, with this character for a live cell and blanks for the dead ones.
    Drawn(char),
}

pub struct Splitter {
    pub spacing: Spacing,
    csv: Reader,
}

impl Splitter {
    fn new(spacing: Spacing) -> Self {
        let separator = if let Spacing::Separator(separator) = spacing { separator } else { b',' };
        Self { spacing, csv: ReaderBuilder::new().delimiter(separator).build() }
    }

    /// The splitter that makes cells of the most among the first `rows`, and then the most cells.
    pub fn for_rows(rows: &[Row<'_>]) -> Self {
        const SAMPLE_BYTES: usize = 1 << 16;
        const LEAST_ROWS: usize = 8;

        let mut bytes = 0;
        let sample = rows.iter().enumerate().take_while(|(index, row)| {
            bytes += row.text.len();
            *index < LEAST_ROWS || bytes < SAMPLE_BYTES
        });
        let sample = &rows[..sample.count()];
        let pens = sample.iter().filter_map(|row| drawn_with(&row.text)).take(LEAST_ROWS).map(Spacing::Drawn);
        let spacings =
            b"\t;,|".map(Spacing::Separator).into_iter().chain([Spacing::Words, Spacing::Packed]).chain(pens);
        let scored = spacings.map(Self::new).map(|mut splitter| {
            let widths = sample.iter().filter_map(|row| Some(splitter.cells(&row.text)?.len()));
            (widths.fold((0, 0), |(rows, cells), width| (rows + 1, cells + width)), splitter)
        });
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).expect("some spacings").1
    }

    /// `None` if the text is no row of cells.
    pub fn cells(&mut self, text: &str) -> Option<Vec<Symbol>> {
        let plain = text.contains(BOX_BARS).then(|| text.replace(BOX_BARS, "|"));
        let text = unframed(plain.as_deref().unwrap_or(text));
        match self.spacing {
            Spacing::Separator(_) => self.fields(text),
            Spacing::Words => words(text).map(Symbol::of_field).collect(),
            Spacing::Packed => packed(unquoted(trim(text))),
            Spacing::Drawn(pen) => {
                let symbol = |c| if c == pen { Symbol::of_character(c) } else { is_space(c).then_some(Symbol::Empty) };
                unquoted(text).chars().map(symbol).collect()
            }
        }
    }

    fn fields(&mut self, text: &str) -> Option<Vec<Symbol>> {
        /// Holds any number that a program prints.
        const LONGEST_FIELD: usize = 64;

        let (mut rest, mut field, mut filled, mut cells) = (text.as_bytes(), [0; LONGEST_FIELD], 0, Vec::new());
        self.csv.reset();
        loop {
            let (result, read, written) = self.csv.read_field(rest, &mut field[filled..]);
            (rest, filled) = (&rest[read..], filled + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull => return None,
                ReadFieldResult::Field { .. } => {
                    cells.push(Symbol::of_field(str::from_utf8(&field[..std::mem::take(&mut filled)]).ok()?)?);
                }
                ReadFieldResult::End => return Some(cells),
            }
        }
    }
}

fn is_space(c: char) -> bool {
    c != '\t' && is_blank(c)
}

/// The only character of a text that also has blanks, unless it is a digit or means a dead cell.
fn drawn_with(text: &str) -> Option<char> {
    let text = unquoted(unframed(text));
    let pen = text.chars().find(|&c| !is_space(c))?;
    let is_pen = matches!(Symbol::of_character(pen), Some(symbol @ Symbol::Character(_)) if !symbol.is_dead());
    (is_pen && text.contains(is_space) && text.chars().all(|c| c == pen || is_space(c))).then_some(pen)
}

/// A slip or two is allowed, so that the row is refused for them and not taken for prose.
fn packed(text: &str) -> Option<Vec<Symbol>> {
    const MOST_SYMBOLS: usize = 4;
    const MOST_LETTERS: usize = 2;

    let (mut seen, characters) = (Vec::new(), || text.chars().filter(|&c| !is_variation_selector(c)));
    for c in characters() {
        if !seen.contains(&c) {
            seen.push(c);
            if seen.len() > MOST_SYMBOLS || seen.iter().filter(|c| c.is_alphabetic()).count() > MOST_LETTERS {
                return None;
            }
        }
    }
    characters().map(Symbol::of_character).collect()
}

/// Takes off the bars at both ends of a table's row.
fn unframed(text: &str) -> &str {
    let bars = |c| c == '|' || BOX_BARS.contains(&c);
    trim(text).strip_prefix(bars).and_then(|text| text.strip_suffix(bars)).unwrap_or(text)
}

/// Takes off the quotes of a string, and a comma after them.
fn unquoted(text: &str) -> &str {
    let quotes = ['"', '\''];
    let text = trim(text).strip_prefix(quotes).unwrap_or(text);
    let is_closed = trim(text).trim_end_matches([',', ';']).ends_with(quotes);
    text.rfind(quotes).filter(|_| is_closed).map_or(text, |end| &text[..end])
}

/// Drops the lines that only frame a table or divide it, such as `+---+---+` and `|:--|:--|`.
pub fn drop_rulers(rows: &mut Vec<Row<'_>>) {
    let is_box = |c| ('\u{2500}'..='\u{257f}').contains(&c) && !BOX_BARS.contains(&c);
    // Without bars, `+` and `-` may be the cells.
    let has_bars = rows.iter().any(|row| row.text.contains('|'));
    let is_dashed = |text: &str| text.contains("--") && trim(text).chars().all(|c| "+|-: ".contains(c));
    rows.retain(|row| !(row.text.contains(is_box) || has_bars && is_dashed(&row.text)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_may_hold_its_separator_in_quotes() {
        let cells = Splitter::new(Spacing::Separator(b',')).cells(r#""1,0",,"0,0", 'x' ,"#);
        let (one, zero) = (Symbol::Number(1.0), Symbol::Number(0.0));
        assert_eq!(cells, Some(vec![one, Symbol::Empty, zero, Symbol::Character('x'), Symbol::Empty]));
    }
}
