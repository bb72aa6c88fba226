//! Which rows of a text are the grid, and what they hold.

use std::ops::Range;

use super::Row;
use super::header::{self, First};
use super::splitter::{Spacing, Splitter, drop_rulers};
use super::symbol::{Alphabet, Symbol, Tally};
use crate::life::format::builder::{CellsBuilder, RowBuilder};
use crate::life::format::paste::is_comment;
use crate::life::format::remark::Remarks;
use crate::life::format::{Cause, Finding};
use crate::life::{Cells, Point, Rect, Size};

/// So many titles and size lines may look like cells above the grid.
const MOST_TITLES: usize = 3;

/// A refusal, with the line to blame.
pub type Refusal = (u64, Cause);

pub struct Block<'a> {
    rows: Vec<Row<'a>>,
    splitter: Splitter,
    /// How many cells each of the rows has. `None` for what is no row of cells.
    widths: Vec<Option<usize>>,
    range: Range<usize>,
    /// The rows just above `range` that are known to be a size line or labels.
    explained: Range<usize>,
    /// 1 if each row starts with its number.
    first_column: usize,
}

impl<'a> Block<'a> {
    /// The first run of rows with at least half as many cells as the largest.
    pub fn find(mut rows: Vec<Row<'a>>) -> Option<Self> {
        drop_rulers(&mut rows);
        let mut splitter = Splitter::for_rows(&rows);
        let mut tally = Tally::default();
        let mut widths: Vec<_> = (rows.iter().map(|row| {
            let cells = splitter.cells(&row.text)?;
            cells.iter().filter(|_| !is_comment(&row.text)).for_each(|&symbol| tally.add(symbol, row.line));
            Some(cells.len())
        }))
        .collect();
        // `#` and `!` start a comment, unless they are the live cells.
        let is_cell = |mark| {
            tally.symbols().any(|symbol| symbol == Symbol::Character(mark))
                || mark == '#' && tally.symbols().all(|symbol| symbol.is_dead() || symbol.as_integer() > Some(1))
        };
        let is_remark = |row: &Row<'_>, width: Option<usize>| {
            let text = row.text.trim_start();
            let is_framed = text.len() > 1 && text.ends_with('#');
            let first_word = text.split_whitespace().next().unwrap_or_default();
            let has_text_beside = first_word.len() > 2 && first_word.chars().all(is_cell);
            let is_row = width.is_some() && text.starts_with(is_cell) || is_cell('#') && (is_framed || has_text_beside);
            is_comment(text) && !is_row && header::first_of(text).is_none()
        };
        (rows, widths) = rows.into_iter().zip(widths).filter(|(row, width)| !is_remark(row, *width)).unzip();

        let mut runs: Vec<Range<usize>> = Vec::new();
        for index in (0..rows.len()).filter(|&index| widths[index].is_some()) {
            match runs.last_mut() {
                Some(run) if run.end == index && !rows[index].starts_anew => run.end += 1,
                _ => runs.push(index..index + 1),
            }
        }
        let size = |run: &Range<usize>| widths[run.clone()].iter().flatten().sum::<usize>();
        let largest = runs.iter().map(size).max().filter(|&cells| cells > 0)?;
        let range = runs.into_iter().find(|run| 2 * size(run) >= largest)?;
        Some(Self { rows, splitter, widths, explained: range.start..range.start, range, first_column: 0 })
    }

    pub fn cell_count(&self) -> usize {
        self.widths[self.range.clone()].iter().flatten().sum()
    }

    /// The numbers of the first and the last line.
    pub fn lines(&self) -> (u64, u64) {
        (self.rows[self.range.start].line, self.rows[self.range.end - 1].line)
    }

    /// Without the row's number, and without empty fields at its end.
    fn cells(&mut self, index: usize) -> Vec<Symbol> {
        let mut cells = self.splitter.cells(&self.rows[index].text).unwrap_or_default();
        cells.drain(..self.first_column.min(cells.len()));
        cells.truncate(cells.iter().rposition(|&symbol| symbol != Symbol::Empty).map_or(0, |last| last + 1));
        cells
    }

    fn tally(&mut self, range: Range<usize>) -> Tally {
        let mut tally = Tally::default();
        for index in range {
            self.cells(index).into_iter().for_each(|symbol| tally.add(symbol, self.rows[index].line));
        }
        tally
    }

    pub fn read(&mut self, remarks: &mut Remarks) -> Result<Cells, Refusal> {
        let mut cells = self.coordinates(remarks)?;
        if cells.is_none() && self.leave_out_labels() {
            remarks.add(self.rows[self.explained.start].line, Finding::Labels);
            cells = self.coordinates(remarks)?;
        }
        let cells = cells.map_or_else(|| self.picture(remarks), Ok)?;
        if let Some(line) = self.first_left_over() {
            remarks.add(line, Finding::LeftOver);
        }
        Ok(cells)
    }

    /// Whether the row is one or two whole numbers, all of which are among `sides`.
    fn states_size(&self, index: usize, sides: &[usize]) -> bool {
        let numbers: Vec<_> =
            self.rows[index].text.split(|c: char| " \t,;x×".contains(c)).filter(|it| !it.is_empty()).collect();
        numbers.len() <= 2 && numbers.iter().all(|number| number.parse().is_ok_and(|side| sides.contains(&side)))
    }

    /// `None` unless the rows are pairs of whole numbers that are better read as places than as cells.
    fn coordinates(&mut self, remarks: &mut Remarks) -> Result<Option<Cells>, Refusal> {
        if matches!(self.splitter.spacing, Spacing::Packed | Spacing::Drawn(_)) {
            return Ok(None);
        }
        let pair = |this: &mut Self, index| match this.cells(index)[..] {
            [x, y] => x.as_integer().zip(y.as_integer()).map(Point::from),
            _ => None,
        };
        let Range { start, end } = self.range;
        let Some(first) = (start..end).take(1 + MOST_TITLES).find(|&index| pair(self, index).is_some()) else {
            return Ok(None);
        };
        let Some(points) = (first..end).map(|index| pair(self, index)).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        // Above pairs may stand their number or their names, but no further row of cells.
        if (start..first).any(|index| self.cells(index).iter().filter(|it| it.is_dead()).count() > 0) {
            return Ok(None);
        }
        let named = first.checked_sub(1).and_then(|above| header::first_of(&self.rows[above].text));
        let (is_named, is_turned) = (named.is_some(), named == Some(First::Row));
        let mut builder = CellsBuilder::default();
        for (point, row) in points.iter().zip(&self.rows[first..]) {
            let point = if is_turned { Point::new(point.y, point.x) } else { *point };
            builder.add_word(point, 1).map_err(|cause| (row.line, cause))?;
        }
        let cells = builder.finish();
        let tally = self.tally(first..end);
        let could_be_cells = tally.symbols().count() <= 2 && matches!(tally.alphabet(), Ok(Alphabet::Known));
        let are_coordinates = !could_be_cells || is_named || cells.population() == points.len() as u64;
        if could_be_cells && !is_named {
            remarks.add(self.rows[first].line, Finding::Pairs { are_coordinates });
        }
        if are_coordinates {
            (self.range.start, self.explained) = (first, self.explained.start.min(start)..first);
        }
        Ok(are_coordinates.then_some(cells))
    }

    /// Drops a first row and a first column that count up, and says whether there were any.
    fn leave_out_labels(&mut self) -> bool {
        /// With fewer, they could be two symbols for cells.
        const LEAST: usize = 3;

        let counts_up = |labels: &[Option<i64>]| {
            matches!(labels.first(), Some(Some(0 | 1)))
                && labels.windows(2).all(|two| two[1] == two[0].map(|it| it + 1))
        };
        let Range { start, end } = self.range;
        let top = self.cells(start);
        let has_corner = top.first() == Some(&Symbol::Empty);
        // Letters start anew after Z, and packed digits after 9.
        let known = if self.splitter.spacing == Spacing::Packed { 9 } else { 26 };
        let top: Vec<_> = top.iter().skip(has_corner.into()).take(known).map(|symbol| symbol.as_label()).collect();
        let has_header = top.len() >= LEAST && counts_up(&top) && end - start > 1;
        let below = start + usize::from(has_header || has_corner);
        let side: Vec<_> = (below..end).map(|index| self.cells(index).first()?.as_label()).collect();
        let has_index = side.len() >= LEAST - usize::from(has_header) && counts_up(&side);
        if has_header || has_index {
            // Above counted rows stand the columns' names, whatever they are.
            self.explained.start -= usize::from(below == start && start > 0);
            (self.range.start, self.explained.end, self.first_column) = (below, below, has_index.into());
        }
        has_header || has_index
    }

    /// Leaves out size lines, and as few titles above and footers below as leave two symbols.
    fn alphabet(&mut self) -> Result<Alphabet, Refusal> {
        let Range { start, end } = self.range;
        let sizes = (1..=2.min((end - start).saturating_sub(2))).rfind(|&count| {
            let (rest, above) = (&self.widths[start + count..end], &self.widths[start..start + count]);
            let sides = [rest.len(), rest[0].unwrap_or_default()];
            rest.iter().all(|width| *width == rest[0] && !above.contains(width))
                && (start..start + count).all(|index| self.states_size(index, &sides))
        });
        let start = start + sizes.unwrap_or(0);
        self.explained.end = start;

        let trimmed = (0..=1).flat_map(|footers| (0..=MOST_TITLES).map(move |titles| (titles, footers)));
        for (titles, footers) in trimmed.filter(|(titles, footers)| titles + footers < end - start) {
            let kept = start + titles..end - footers;
            let stands_out = |dropped: usize, next: usize| self.widths[dropped] != self.widths[next];
            let is_plausible = (titles + footers == 0 || kept.len() > titles + footers)
                && (start..kept.start).all(|title| stands_out(title, kept.start))
                && (kept.end..end).all(|footer| stands_out(footer, kept.end - 1));
            if is_plausible && let Ok(alphabet) = self.tally(kept.clone()).alphabet() {
                self.range = kept;
                return Ok(alphabet);
            }
        }
        let tally = self.tally(start..end);
        let symbols: Vec<_> = tally.symbols().filter(|&it| it != Symbol::Empty).map(|it| it.to_string()).collect();
        Err((tally.alphabet().err().unwrap_or_default(), Cause::TooManySymbols(symbols.join(" "))))
    }

    /// The whole grid is centred, dead margins included, so that it covers a board of its size.
    fn picture(&mut self, remarks: &mut Remarks) -> Result<Cells, Refusal> {
        let alphabet = self.alphabet()?;
        let (range, (first_line, _)) = (self.range.clone(), self.lines());
        if let Alphabet::Chosen { dead, alive } = alphabet {
            remarks.add(first_line, Finding::ChosenSymbols { dead: dead.to_string(), alive: alive.to_string() });
        }
        if let Spacing::Drawn(_) = self.splitter.spacing {
            remarks.add(first_line, Finding::BlanksAreCells);
        }

        // Where dead cells are written out, an empty row would be too.
        let writes_dead = self.tally(range.clone()).symbols().any(|it| it != Symbol::Empty && !alphabet.is_alive(it));
        let later = &self.rows[range.start + 1..range.end];
        let is_double_spaced = writes_dead && later.len() > 1 && later.iter().all(|row| row.blank_lines_above == 1);
        if let Some(row) = later.iter().find(|row| writes_dead && row.blank_lines_above > 0) {
            remarks.add(row.line - 1, Finding::BlankLine { is_row: !is_double_spaced });
        }
        let rows_down = |row: &Row<'_>| 1 + if is_double_spaced { 0 } else { row.blank_lines_above };
        let width = self.widths[range.clone()].iter().flatten().max().map_or(0, |width| width - self.first_column);
        let size = Size::new(width.max(1) as u64, 1 + later.iter().map(rows_down).sum::<u64>());

        let mut row_builder = RowBuilder::default();
        for index in range.clone() {
            let (cells, row) = (self.cells(index), &self.rows[index]);
            (if index == range.start {
                row_builder.move_to(Rect::centred(size).min)
            } else {
                row_builder.down(rows_down(row))
            })
            .and_then(|()| cells.into_iter().try_for_each(|symbol| row_builder.draw(alphabet.is_alive(symbol), 1)))
            .map_err(|cause| (row.line, cause))?;
        }
        let cells = row_builder.finish().map_err(|cause| (first_line, cause))?;
        if cells.is_empty() {
            remarks.add(None, Finding::NoLiveCells);
        }
        Ok(cells)
    }

    /// The first line outside the grid that could be split into cells, that is a row but for a field or some text, or that is
    /// mostly made of the grid's characters.
    fn first_left_over(&self) -> Option<u64> {
        let (own, height) = (&self.rows[self.range.clone()], self.range.len());
        let mut used: Vec<_> =
            own.iter().take(16).flat_map(|row| row.text.chars().take(256)).filter(|c| *c != ' ').collect();
        used.sort_unstable();
        used.dedup();
        let sides = [height, self.widths[self.range.start].unwrap_or_default()];
        let outside =
            (0..self.rows.len()).filter(|index| !self.range.contains(index) && !self.explained.contains(index));
        let mut outside = outside.filter(|&index| !self.states_size(index, &sides));
        // Such as the first row, with a name typed beside it.
        let least = (2 * own[height / 2].text.chars().filter(|c| *c != ' ').count() / 3).max(3);
        let has_row_within = |index: usize| {
            let mut runs = self.rows[index].text.split(|c| c != ' ' && !used.contains(&c));
            let is_row = |run: &str| {
                run.chars().filter(|c| *c != ' ').count() >= least && run.contains(|c| !" ,;\t\"".contains(c))
            };
            (index + 1 == self.range.start || index == self.range.end) && runs.any(is_row)
        };
        let left_over = outside.find(|&index| {
            let characters = || self.rows[index].text.chars().filter(|c| *c != ' ');
            let shared = characters().filter(|c| used.contains(c)).count();
            let fields = || self.rows[index].text.split([',', ';', '\t', ' ']).filter(|field| !field.is_empty());
            let cells = fields().filter(|field| field.chars().all(|c| used.contains(&c))).count();
            let is_damaged_row = cells > 0 && cells + 1 == sides[1] && fields().count() <= cells + 2;
            shared > 0
                && (self.widths[index].is_some()
                    || is_damaged_row
                    || has_row_within(index)
                    || 2 * shared > characters().count())
        });
        left_over.map(|index| self.rows[index].line)
    }
}
