//! A set of cells anywhere, at a bit per cell and nothing for empty space.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::ops::Range;

use crate::job::{HAS_WORKERS, Job};
use crate::life::{Point, Rect};

/// The side of a tile.
pub const TILE: i64 = 64;

/// A word per row, whose lowest bit is the leftmost cell.
pub type Tile = [u64; TILE as usize];

/// Cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Point,
    pub length: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipLeftRight,
    FlipUpDown,
    RotateClockwise,
    RotateAnticlockwise,
}

impl Transform {
    /// Where the cell goes. The fixed point is the top-left corner of cell (0, 0).
    pub fn apply(self, Point { x, y }: Point) -> Point {
        match self {
            Self::FlipLeftRight => Point::new(!x, y),
            Self::FlipUpDown => Point::new(x, !y),
            Self::RotateClockwise => Point::new(!y, x),
            Self::RotateAnticlockwise => Point::new(y, !x),
        }
    }

    pub fn apply_to_rect(self, rect: Rect) -> Rect {
        Rect::spanning(self.apply(rect.min), self.apply(rect.max - 1))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plane {
    /// Keyed by tile row, then tile column. No tile is empty, so equal sets compare equal.
    tiles: BTreeMap<(i64, i64), Box<Tile>>,
}

fn key(cell: Point) -> (i64, i64) {
    (cell.y.div_euclid(TILE), cell.x.div_euclid(TILE))
}

fn within_tile(coordinate: i64) -> usize {
    coordinate.rem_euclid(TILE) as usize
}

/// The bits from `from` up to `to`, of which any may lie outside the word.
pub fn bit_range(from: i64, to: i64) -> u64 {
    let below = |bit: i64| !u64::MAX.unbounded_shl(bit.clamp(0, 64) as u32);
    below(to) & !below(from)
}

fn set_bits(mut word: u64) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit.into())
    })
}

impl Plane {
    pub fn is_empty(&self) -> bool {
        self.tiles.is_empty()
    }

    pub fn population(&self) -> u64 {
        self.tiles.values().flat_map(|tile| tile.iter()).map(|row| u64::from(row.count_ones())).sum()
    }

    /// Roughly the memory that the set takes.
    pub fn bytes(&self) -> u64 {
        const BOOKKEEPING: usize = 48;
        (self.tiles.len() * (size_of::<Tile>() + BOOKKEEPING)) as u64
    }

    pub fn bounds(&self) -> Option<Rect> {
        let of_tile = |(corner, tile): (Point, &Tile)| {
            let columns = tile.iter().fold(0, |all, row| all | row);
            let (top, bottom) = (tile.iter().position(|&row| row != 0)?, tile.iter().rposition(|&row| row != 0)?);
            let first = Point::new(columns.trailing_zeros().into(), top as i64);
            Some(Rect::spanning(first, Point::new(columns.ilog2().into(), bottom as i64)).translated(corner))
        };
        // Only the outermost tiles are looked into: the first and last rows of tiles, and both ends of the others.
        let row = |row| self.tiles.range((row, i64::MIN)..=(row, i64::MAX));
        let (top, bottom) = (self.tiles.first_key_value()?.0.0, self.tiles.last_key_value()?.0.0);
        let rows =
            std::iter::successors(Some(top), |above| Some(self.tiles.range((above + 1, i64::MIN)..).next()?.0.0));
        let ends = rows.flat_map(|between| [row(between).next(), row(between).next_back()]).flatten();
        let outermost = ends.chain(row(top)).chain(row(bottom));
        outermost
            .filter_map(|(&(row, column), tile)| of_tile((Point::new(column, row) * TILE, tile)))
            .reduce(Rect::union)
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.word(cell) >> within_tile(cell.x) & 1 == 1
    }

    /// The row of the tile that holds `cell`.
    pub fn word(&self, cell: Point) -> u64 {
        self.tiles.get(&key(cell)).map_or(0, |tile| tile[within_tile(cell.y)])
    }

    /// The 64 cells from `start` rightwards, with `start` in the lowest bit.
    pub fn word_from(&self, start: Point) -> u64 {
        let both = u128::from(self.word(start)) | u128::from(self.word(start + Point::X * TILE)) << TILE;
        (both >> within_tile(start.x)) as u64
    }

    pub fn insert(&mut self, cell: Point) {
        self.insert_word(cell, 1);
    }

    /// Adds a cell for each set bit of `word`. Its lowest bit is `start`, and the others lie to the right.
    pub fn insert_word(&mut self, start: Point, word: u64) {
        let (row, column) = key(start);
        let wide = u128::from(word) << within_tile(start.x);
        for (column, part) in [(column, wide as u64), (column + 1, (wide >> 64) as u64)] {
            if part != 0 {
                self.tile_mut((row, column))[within_tile(start.y)] |= part;
            }
        }
    }

    pub(super) fn remove_word(&mut self, start: Point, word: u64) {
        let (row, column) = key(start);
        let wide = u128::from(word) << within_tile(start.x);
        for (column, part) in [(column, wide as u64), (column + 1, (wide >> 64) as u64)] {
            if let Entry::Occupied(mut tile) = self.tiles.entry((row, column)) {
                tile.get_mut()[within_tile(start.y)] &= !part;
                if tile.get().iter().all(|&row| row == 0) {
                    tile.remove();
                }
            }
        }
    }

    /// ANDs each row of each tile with `mask(the tile's corner, the row's number)`.
    pub(super) fn retain(&mut self, mask: impl Fn(Point, i64) -> u64) {
        self.tiles.retain(|&(row, column), tile| {
            let rows = (0..).zip(tile.iter_mut()).filter(|(_, cells)| **cells != 0);
            rows.for_each(|(y, cells)| *cells &= mask(Point::new(column, row) * TILE, y));
            tile.iter().any(|&row| row != 0)
        });
    }

    #[cfg(test)]
    pub fn insert_run(&mut self, Run { start, length }: Run) {
        for offset in (0..length as i64).step_by(64) {
            self.insert_word(start + Point::X * offset, bit_range(0, length as i64 - offset));
        }
    }

    /// Adds the cells of a tile whose top-left cell is `corner`, which may be anywhere.
    pub fn insert_tile(&mut self, corner: Point, tile: &Tile) {
        let mut parts = [[[0; TILE as usize]; 2]; 2];
        for (y, &row) in (within_tile(corner.y)..).zip(tile) {
            let wide = u128::from(row) << within_tile(corner.x);
            let [left, right] = &mut parts[y / 64];
            (left[y % 64], right[y % 64]) = (wide as u64, (wide >> 64) as u64);
        }
        let (row, column) = key(corner);
        for (index, part) in (0..).zip(parts.as_flattened()) {
            if part.iter().any(|&row| row != 0) {
                let tile = self.tile_mut((row + index / 2, column + index % 2));
                tile.iter_mut().zip(part).for_each(|(row, added)| *row |= added);
            }
        }
    }

    /// Adds all cells of `other`.
    pub fn absorb(&mut self, mut other: Self) {
        for (key, added) in std::mem::take(&mut other.tiles) {
            let merge = |tile: &mut Box<Tile>| tile.iter_mut().zip(added.iter()).for_each(|(row, added)| *row |= added);
            if self.tiles.get_mut(&key).map(merge).is_none() {
                self.tiles.insert(key, added);
            }
        }
    }

    pub fn insert_all(&mut self, other: &Self) {
        other.tiles().for_each(|(corner, tile)| self.insert_tile(corner, tile));
    }

    pub fn remove_all(&mut self, other: &Self) {
        for (key, removed) in &other.tiles {
            let Some(tile) = self.tiles.get_mut(key) else { continue };
            tile.iter_mut().zip(removed.iter()).for_each(|(row, removed)| *row &= !removed);
            if tile.iter().all(|&row| row == 0) {
                self.tiles.remove(key);
            }
        }
    }

    fn tile_mut(&mut self, key: (i64, i64)) -> &mut Tile {
        self.tiles.entry(key).or_insert_with(|| Box::new([0; TILE as usize]))
    }

    /// The tiles that hold cells, in reading order, each with its top-left cell: a multiple of [`TILE`].
    pub fn tiles(&self) -> impl Iterator<Item = (Point, &Tile)> {
        self.tiles.iter().map(|(&(row, column), tile)| (Point::new(column, row) * TILE, &**tile))
    }

    /// Every cell, tile by tile.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.tiles().flat_map(|(corner, tile)| {
            (0..).zip(tile).flat_map(move |(y, &row)| set_bits(row).map(move |x| corner + Point::new(x, y)))
        })
    }

    /// Hands over the longest runs of cells, in reading order, until `visit` fails.
    pub fn try_for_each_run<E>(&self, mut visit: impl FnMut(Run) -> Result<(), E>) -> Result<(), E> {
        let tiles: Vec<_> = self.tiles().collect();
        let mut open: Option<Run> = None;
        for band in tiles.chunk_by(|a, b| a.0.y == b.0.y) {
            for (y, (corner, tile)) in (0..TILE).flat_map(|y| band.iter().map(move |tile| (y, tile))) {
                let mut row = tile[y as usize];
                while row != 0 {
                    let x = row.trailing_zeros();
                    let length = (row >> x).trailing_ones();
                    row &= u64::MAX.unbounded_shl(x + length);
                    let run = Run { start: corner + Point::new(x.into(), y), length: length.into() };
                    match &mut open {
                        Some(open) if open.start + Point::X * open.length as i64 == run.start => {
                            open.length += run.length;
                        }
                        _ => open.replace(run).map_or(Ok(()), &mut visit)?,
                    }
                }
            }
        }
        open.map_or(Ok(()), visit)
    }

    pub fn translated(&self, offset: Point) -> Self {
        let mut moved = Self::default();
        self.tiles().for_each(|(corner, tile)| moved.insert_tile(corner + offset, tile));
        moved
    }

    /// Where a band of whole rows of tiles ends that starts at `top` and has about so many `tiles`.
    /// `None` if no more than that are left.
    pub fn band_end(&self, top: i64, tiles: usize) -> Option<i64> {
        self.tiles.range((top.div_euclid(TILE), i64::MIN)..).nth(tiles).map(|(&(row, _), _)| (row + 1) * TILE)
    }

    /// A copy of the tiles that have a part in `rows`.
    pub fn band(&self, rows: Range<i64>) -> Self {
        let keys = (rows.start.div_euclid(TILE), i64::MIN)..=((rows.end - 1).div_euclid(TILE), i64::MAX);
        Self { tiles: self.tiles.range(keys).map(|(&key, tile)| (key, tile.clone())).collect() }
    }

    /// The cells that lie in `area`.
    pub fn cropped(mut self, area: Rect) -> Self {
        self.tiles.retain(|&(row, column), tile| {
            let local = area.translated(-Point::new(column, row) * TILE);
            let (columns, rows) = (bit_range(local.min.x, local.max.x), local.min.y..local.max.y);
            (0..).zip(tile.iter_mut()).for_each(|(y, row)| *row &= if rows.contains(&y) { columns } else { 0 });
            tile.iter().any(|&row| row != 0)
        });
        self
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let mut result = Self::default();
        for (corner, tile) in self.tiles() {
            // Tiles map onto tiles, because the fixed point is a corner of four of them.
            let image = result.tile_mut(key(transform.apply(corner)));
            for (y, &row) in (0..).zip(tile) {
                for cell in set_bits(row).map(|x| transform.apply(Point::new(x, y))) {
                    image[within_tile(cell.y)] |= 1 << within_tile(cell.x);
                }
            }
        }
        result
    }
}

/// Freeing the tiles of a large board takes longer than a frame.
impl Drop for Plane {
    fn drop(&mut self) {
        const MANY_TILES: usize = 1 << 17;

        if HAS_WORKERS && self.tiles.len() > MANY_TILES {
            let tiles = std::mem::take(&mut self.tiles);
            drop(Job::on_worker(|| drop(tiles)));
        }
    }
}

impl FromIterator<Point> for Plane {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut cells = Self::default();
        points.into_iter().for_each(|cell| cells.insert(cell));
        cells
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn point() -> impl Strategy<Value = Point> {
        (-140..140i64, -70..70i64).prop_map(Point::from)
    }

    fn runs() -> impl Strategy<Value = Vec<Run>> {
        prop::collection::vec((point(), 1..150u64).prop_map(|(start, length)| Run { start, length }), 0..30)
    }

    fn cells_of(runs: &[Run]) -> impl Iterator<Item = Point> {
        runs.iter().flat_map(|run| (0..run.length as i64).map(|x| run.start + Point::X * x))
    }

    proptest! {
        #[test]
        fn whole_words_do_what_single_cells_do(runs in runs(), a in point(), b in point()) {
            let mut cells = Plane::default();
            runs.iter().for_each(|&run| cells.insert_run(run));
            let area = Rect::spanning(a, b);

            prop_assert_eq!(&cells, &cells_of(&runs).collect());
            prop_assert_eq!(cells.bounds(), cells_of(&runs).map(|cell| Rect::spanning(cell, cell)).reduce(Rect::union));
            prop_assert_eq!(cells.translated(a), cells_of(&runs).map(|cell| cell + a).collect());
            for turn in [Transform::FlipLeftRight, Transform::RotateClockwise] {
                prop_assert_eq!(cells.transformed(turn), cells_of(&runs).map(|cell| turn.apply(cell)).collect());
            }
            let mut outside = cells.clone();
            outside.remove_all(&area.points().collect());
            prop_assert_eq!(outside, cells_of(&runs).filter(|&cell| !area.contains(cell)).collect());
            prop_assert_eq!(cells.cropped(area), cells_of(&runs).filter(|&cell| area.contains(cell)).collect());
        }

        #[test]
        fn runs_come_back_whole_and_in_reading_order(runs in runs()) {
            let cells: Plane = cells_of(&runs).collect();
            let mut found = Vec::new();
            cells.try_for_each_run(|run| { found.push(run); Ok::<_, ()>(()) }).unwrap();

            prop_assert_eq!(&cells_of(&found).collect::<Plane>(), &cells);
            for pair in found.windows(2) {
                let end = (pair[0].start.y, pair[0].start.x + pair[0].length as i64);
                prop_assert!(end < (pair[1].start.y, pair[1].start.x));
            }
        }
    }
}
