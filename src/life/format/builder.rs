//! Building cells from what the readers parse, a word or a tile at a time, and never past the limits.

use super::{Cause, limits};
use crate::life::{COORDINATE_LIMIT, Cells, Plane, Point, Rect, TILE, Tile, is_in_plane};

#[derive(Default)]
pub struct CellsBuilder {
    live: Plane,
    /// The planes of dying cells, as in [`Cells`].
    dying: Vec<Plane>,
    /// A cell that is drawn twice counts twice.
    population: u64,
}

impl CellsBuilder {
    /// Refuses ahead of time what is known to be too much.
    pub fn check(population: u64, tiles: u64) -> Result<(), Cause> {
        if population > limits::CELLS {
            Err(Cause::TooManyCells)
        } else if tiles > limits::memory_bytes() / size_of::<Tile>() as u64 {
            Err(Cause::TooMuchMemory)
        } else {
            Ok(())
        }
    }

    /// Adds the live ones among the 64 cells from `start` rightwards.
    pub fn add_word(&mut self, start: Point, word: u64) -> Result<(), Cause> {
        if word == 0 {
            return Ok(());
        }
        Self::check_place(start, word)?;
        self.live.insert_word(start, word);
        self.count(word.count_ones())
    }

    /// Adds the dying ones among 64 cells, given a word for each plane. None of them may have been added before.
    fn add_dying(&mut self, start: Point, words: &[u64]) -> Result<(), Cause> {
        let all = words.iter().fold(0, |all, word| all | word);
        if all == 0 {
            return Ok(());
        }
        Self::check_place(start, all)?;
        self.dying.resize_with(words.len().max(self.dying.len()), Plane::default);
        self.dying.iter_mut().zip(words).for_each(|(plane, &word)| plane.insert_word(start, word));
        self.count(all.count_ones())
    }

    fn check_place(start: Point, word: u64) -> Result<(), Cause> {
        let ends = [word.trailing_zeros(), word.ilog2()].map(|x| start.saturating_add(Point::new(x.into(), 0)));
        if ends.into_iter().all(|cell| Rect::PLANE.contains(cell)) { Ok(()) } else { Err(Cause::TooFar) }
    }

    /// Adds a tile whose corner is on the plane or next to it.
    pub fn add_tile(&mut self, corner: Point, tile: &Tile) -> Result<(), Cause> {
        if !Rect::PLANE.encloses(Rect { min: corner, max: corner + TILE }) {
            return (0..).zip(tile).try_for_each(|(y, &row)| self.add_word(corner + Point::Y * y, row));
        }
        self.live.insert_tile(corner, tile);
        self.count(tile.iter().map(|row| row.count_ones()).sum())
    }

    fn count(&mut self, added: u32) -> Result<(), Cause> {
        self.population += u64::from(added);
        if self.live.bytes() + self.dying.iter().map(Plane::bytes).sum::<u64>() > limits::memory_bytes() {
            return Err(Cause::TooMuchMemory);
        }
        Self::check(self.population, 0)
    }

    pub fn finish(self) -> Cells {
        Cells::from_planes([self.live].into_iter().chain(self.dying))
    }
}

/// The cells with the middle of their bounding box on the origin.
pub fn centred(cells: Cells) -> Result<Cells, Cause> {
    let offset = cells.bounds().map_or(Point::ZERO, |bounds| -bounds.centre());
    moved(cells, offset)
}

pub fn moved(cells: Cells, offset: Point) -> Result<Cells, Cause> {
    if offset == Point::ZERO {
        return Ok(cells);
    }
    let move_plane = |plane: Plane| {
        let mut builder = CellsBuilder::default();
        plane.tiles().try_for_each(|(corner, tile)| builder.add_tile(corner + offset, tile))?;
        Ok(builder.live)
    };
    cells.into_planes().map(move_plane).collect::<Result<Vec<_>, _>>().map(Cells::from_planes)
}

/// Draws runs from left to right, and hands them to a [`CellsBuilder`] a whole word at a time.
#[derive(Default)]
pub struct RowBuilder {
    builder: CellsBuilder,
    /// Where rows begin.
    left: i64,
    /// The place of the word's lowest bit.
    start: Point,
    word: u64,
    /// The same cells in the planes of dying ones, once there are any.
    dying: Vec<u64>,
    /// How many bits of the word are drawn: fewer than 64.
    filled: u64,
}

impl RowBuilder {
    /// No run is longer than the plane is wide.
    pub const LONGEST_RUN: u64 = 2 * COORDINATE_LIMIT as u64;

    /// Starts a block of rows.
    pub fn move_to(&mut self, corner: Point) -> Result<(), Cause> {
        self.flush()?;
        (self.left, self.start) = (corner.x, corner);
        Ok(())
    }

    /// Goes to the beginning of a later row.
    pub fn down(&mut self, rows: u64) -> Result<(), Cause> {
        self.move_to(Point::new(self.left, self.start.y.saturating_add_unsigned(rows)))
    }

    /// Does not branch on `alive`, which is unpredictable in a soup.
    #[inline(always)]
    pub fn draw(&mut self, alive: bool, length: u64) -> Result<(), Cause> {
        if self.filled + length >= 64 {
            return self.draw_past_word(alive, length);
        }
        self.word |= ((u64::from(alive) << length) - u64::from(alive)) << self.filled;
        self.filled += length;
        Ok(())
    }

    fn draw_past_word(&mut self, alive: bool, length: u64) -> Result<(), Cause> {
        if !alive {
            self.filled += length;
            return self.flush();
        }
        CellsBuilder::check(length, length / 64)?;
        let end = self.filled + length;
        for _ in 0..end / 64 {
            self.word |= u64::MAX << self.filled;
            self.filled = 64;
            self.flush()?;
        }
        self.draw(true, end % 64)
    }

    pub fn draw_state(&mut self, state: u8, mut length: u64) -> Result<(), Cause> {
        if state < 2 {
            return self.draw(state == 1, length);
        }
        CellsBuilder::check(length, length / 64)?;
        self.dying.resize(8, 0);
        while length > 0 {
            let part = length.min(64 - self.filled);
            for (plane, word) in (1..).zip(&mut self.dying) {
                *word |= u64::from(is_in_plane(state, plane)) * (u64::MAX >> (64 - part) << self.filled);
            }
            self.draw(false, part)?;
            length -= part;
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<(), Cause> {
        if !self.dying.is_empty() {
            self.builder.add_dying(self.start, &self.dying)?;
            self.dying.fill(0);
        }
        self.builder.add_word(self.start, self.word)?;
        self.start.x = self.start.x.saturating_add_unsigned(self.filled);
        (self.word, self.filled) = (0, 0);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Cells, Cause> {
        self.flush()?;
        Ok(self.builder.finish())
    }
}
