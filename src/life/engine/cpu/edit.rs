//! Drawing, erasing and filling, a word or a row at a time.

use fearless_simd::{dispatch, prelude::*, u32x16};

use super::kernel::BitBounds;
use super::logic::{self, Bits};
use super::tiling::{Row, TILE_HEIGHT, WORDS, column_mask};
use super::{CpuBoard, TileMut};
use crate::job::Deadline;
use crate::life::engine::Edit;
use crate::life::{Cells, Plane, Point, Rect, Size, Soup, TILE, Tile, beyond_states};

impl CpuBoard {
    pub(super) fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Draw(cells) => self.draw(&cells.within_states(self.rule.states())),
            Edit::Erase(cells) => {
                let occupied = cells.occupied();
                (0..=self.now.dying.len()).for_each(|plane| self.stamp(plane, &occupied, false));
            }
            Edit::Plant(_) | Edit::Far(..) => unreachable!("the edit has been flattened"),
            Edit::Fill(area, soup) => {
                let area = area.translated(-self.area.min);
                self.fill(0, area, *soup);
                (1..=self.now.dying.len()).for_each(|plane| self.fill(plane, area, Soup::EMPTY));
            }
        }
        self.pass.abandon();
    }

    fn draw(&mut self, cells: &Cells) {
        cells.planes().skip(1).for_each(|dying| self.stamp(0, dying, false));
        let occupied = cells.occupied();
        (1..=self.now.dying.len()).for_each(|plane| self.stamp(plane, &occupied, false));
        cells.planes().enumerate().for_each(|(plane, bits)| self.stamp(plane, bits, true));
    }

    /// Kills the cells whose state a rule with so many `states` lacks.
    pub(super) fn kill_beyond_states(&mut self, states: u16) {
        for tile in (0..self.tiling.tiles()).filter(|&tile| self.activity.may_hold_cells(tile)).collect::<Vec<_>>() {
            let mut has_changed = false;
            for (y, word) in (0..self.tiling.tile_rows()).flat_map(|y| (0..WORDS).map(move |word| (y, word))) {
                let killed = beyond_states(states, self.now.dying.iter().map(|plane| plane[tile][y][word]));
                if killed != 0 {
                    self.now.dying.iter_mut().for_each(|plane| plane[tile][y][word] &= !killed);
                    has_changed = true;
                }
            }
            if has_changed {
                self.activity.wake_around(self.tiling.area_of(tile));
                self.counter.note_change(tile);
            }
        }
    }

    /// Sets or clears `cells` in one plane.
    fn stamp(&mut self, plane: usize, cells: &Plane, sets: bool) {
        let mut pieces = Vec::new();
        for (corner, piece) in cells.tiles() {
            let area = Rect::at(corner - self.area.min, Size::square(TILE as u64));
            pieces.extend(self.tiling.tiles_in(area).map(|tile| (tile, area.min, piece)));
        }
        pieces.sort_by_key(|&(tile, ..)| tile);
        let mut tiles: Vec<_> = pieces.iter().map(|&(tile, ..)| tile).collect();
        tiles.dedup();

        self.rewrite(plane, &tiles, |tile, area, rows| {
            let ours = &pieces[pieces.partition_point(|&(other, ..)| other < tile)..];
            for &(_, corner, piece) in ours.iter().take_while(|&&(other, ..)| other == tile) {
                stamp_piece(rows, corner - area.min, piece, sets);
            }
        });
    }

    fn fill(&mut self, plane: usize, area: Rect, soup: Soup) {
        let is_affected = |&tile: &usize| !soup.is_empty() || self.activity.may_hold_cells(tile);
        let tiles: Vec<_> = self.tiling.tiles_in(area).filter(is_affected).collect();
        let level = self.backend.level;
        self.rewrite(plane, &tiles, |_, tile_area, rows| {
            dispatch!(level, simd => fill_rows(simd, rows, area.translated(-tile_area.min), soup));
        });
    }

    /// Calls `change` with each tile's index, its area, and a copy of its rows in one plane. Then writes back the part
    /// of the copy that lies on the board.
    fn rewrite(&mut self, plane: usize, tiles: &[usize], change: impl Fn(usize, Rect, &mut [Row]) + Sync) {
        let Self { backend, tiling, now, activity, counter, .. } = self;
        let rewrite = |TileMut { index, cells, mut dying }: TileMut<'_>| {
            let cells = if plane == 0 { cells } else { dying.swap_remove(plane - 1) };
            let area = tiling.area_of(index);
            let (mut copy, size) = ([[0; WORDS]; TILE_HEIGHT], area.max - area.min);
            let rows = &mut copy[..size.y as usize];
            rows.copy_from_slice(&cells[..size.y as usize]);
            change(index, area, rows);
            let changed = dispatch!(backend.level, simd => commit(simd, rows, size.x, cells))?;
            Some((index, changed.translated(area.min)))
        };
        backend.run_in_parallel(now.tiles_mut(tiles), 16 * tiling.tile_rows(), Deadline::NEVER, rewrite, |changed| {
            if let Some((tile, area)) = changed {
                activity.wake_around(area);
                counter.note_change(tile);
            }
        });
    }
}

/// Sets or clears the cells of `piece`, whose top-left one is at `corner` of `rows`.
fn stamp_piece(rows: &mut [Row], corner: Point, piece: &Tile, sets: bool) {
    let (first_word, shift) = (corner.x.div_euclid(64), corner.x.rem_euclid(64));
    let overlap = rows.iter_mut().skip(corner.y.max(0) as usize).zip(piece.iter().skip((-corner.y).max(0) as usize));
    for (row, &cells) in overlap {
        let wide = u128::from(cells) << shift;
        for (word, part) in [(first_word, wide as u64), (first_word + 1, (wide >> 64) as u64)] {
            if let Some(word) = usize::try_from(word).ok().and_then(|word| row.get_mut(word)) {
                *word = if sets { *word | part } else { *word & !part };
            }
        }
    }
}

#[inline(always)]
fn fill_rows<S: Simd>(simd: S, rows: &mut [Row], area: Rect, soup: Soup) {
    let inside = Bits::load_array(simd, column_mask(area.min.x..area.max.x));
    let (first_word, shift) = ((-area.min.x).div_euclid(32), (-area.min.x).rem_euclid(32) as u32);
    for y in area.min.y.max(0)..area.max.y.min(rows.len() as i64) {
        let words = soup_words(simd, soup, first_word as u32, (y - area.min.y) as u32 + soup.first_row);
        // In two steps, because a shift by a whole word is not defined.
        let cells: Bits<S> = (words >> shift | words.rotate_elements_left::<1>() << 1 << (31 - shift)).bitcast();
        let row = &mut rows[y as usize];
        logic::store(logic::load(simd, row) & !inside | cells & inside, row);
    }
}

/// Sixteen words of a soup at once. They must equal those of [`Soup::word`].
#[inline(always)]
fn soup_words<S: Simd>(simd: S, soup: Soup, first_word: u32, row: u32) -> u32x16<S> {
    #[inline(always)]
    fn scramble<S: Simd>(mut x: u32x16<S>) -> u32x16<S> {
        x = (x ^ x >> 16) * 0x85eb_ca6b;
        x = (x ^ x >> 13) * 0xc2b2_ae35;
        x ^ x >> 16
    }

    if soup.chance > u16::MAX.into() {
        return u32x16::splat(simd, u32::MAX);
    }
    let of_row = scramble(u32x16::splat(simd, row ^ soup.key[0]));
    let of_word = scramble(of_row + first_word + u32x16::from_fn(simd, |lane| lane as u32)) ^ soup.key[1];
    let mut cells = u32x16::splat(simd, 0);
    for digit in soup.chance.trailing_zeros()..16 {
        let fair = scramble(of_word + (of_row[0] | 1).wrapping_mul(digit));
        cells = if soup.chance >> digit & 1 == 1 { cells | fair } else { cells & fair };
    }
    cells
}

/// Puts the first `width` columns of `rows` into the tile, and gives the bounds of what that changed.
#[inline(always)]
fn commit<S: Simd>(simd: S, rows: &[Row], width: i64, tile: &mut [Row]) -> Option<Rect> {
    let (columns, mut change) = (Bits::load_array(simd, column_mask(0..width)), BitBounds::new(simd));
    for (y, (row, target)) in rows.iter().zip(tile).enumerate() {
        let row = logic::load(simd, row) & columns;
        let flipped = row ^ logic::load(simd, target);
        // Unchanged rows are not written, so that untouched pages stay unallocated.
        if logic::any(flipped) {
            change.include(y, flipped);
            logic::store(row, target);
        }
    }
    change.bounds()
}
