//! Taking one tile through one pass.

use fearless_simd::{Level, dispatch, prelude::*};

use super::layout::{Layout, Row, TILE_HEIGHT, column_mask};
use super::logic::{self, Bits, Life, Table};
use super::patch::Patch;
use super::{Generation, TileMut, ages};
use crate::life::{Point, Rect, Rule};

/// What all tiles of a pass have in common.
pub struct Kernel<'a> {
    pub level: Level,
    pub layout: Layout,
    pub rule: Rule,
    pub generations: usize,
    pub source: &'a Generation,
}

/// What became of a tile.
pub struct Outcome {
    pub tile: usize,
    pub is_inhabited: bool,
    /// Holds every cell that is not as it was before the pass.
    pub change: Option<Rect>,
    /// The cells are as they were, but older.
    pub has_only_aged: bool,
}

impl Kernel<'_> {
    pub fn step(&self, target: TileMut<'_>) -> Outcome {
        dispatch!(self.level, simd => self.step_with(simd, target))
    }

    #[inline(always)]
    fn step_with<S: Simd>(&self, simd: S, TileMut { index, cells, mut ages }: TileMut<'_>) -> Outcome {
        let area = self.layout.area_of(index);
        let columns = Bits::load_array(simd, column_mask(0..area.max.x - area.min.x));
        let mut patch = Patch::empty(simd);
        patch.gather(simd, &self.source.cells, self.layout, area, self.rule.fills_the_void());
        let is_inhabited = !patch.is_void();

        let old_ages = self.source.ages.as_ref().map(|ages| &ages[index]);
        let mut before = Vec::new();
        if let (Some(ages), Some(old_ages)) = (&mut ages, old_ages) {
            ages.copy_from_slice(old_ages);
            before.extend_from_slice(patch.tile());
        }
        let table = (self.rule != Rule::LIFE).then(
            #[inline(always)]
            || Table::new(simd, self.rule),
        );
        for remaining in (0..if is_inhabited { self.generations } else { 0 }).rev() {
            match &table {
                Some(table) => patch.step(table, remaining),
                None => patch.step(Life, remaining),
            }
            if let Some(ages) = &mut ages {
                ages::grow_older(ages, &mut before, patch.tile(), columns);
            }
        }

        let change = write_back(patch.tile(), columns, &self.source.cells[index], cells);
        Outcome {
            tile: index,
            is_inhabited,
            change: change.map(|change| change.translated(area.min)),
            has_only_aged: change.is_none() && ages.as_deref() != old_ages,
        }
    }
}

/// Stores the `columns` of `rows`, and gives the bounds of their difference from `old`.
#[inline(always)]
fn write_back<S: Simd>(rows: &[Bits<S>], columns: Bits<S>, old: &[Row], target: &mut [Row]) -> Option<Rect> {
    let mut change = Extent::new(columns.simd);
    for (y, ((&row, old), target)) in rows.iter().zip(old).zip(target).enumerate() {
        logic::store(row & columns, target);
        change.include(y, (row & columns) ^ logic::load(columns.simd, old));
    }
    change.bounds()
}

/// The bounds of the set bits in the rows of a tile, which arrive from the top down.
pub struct Extent<S: Simd> {
    columns: Bits<S>,
    top: usize,
    bottom: usize,
}

impl<S: Simd> Extent<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { columns: Bits::splat(simd, 0), top: TILE_HEIGHT, bottom: 0 }
    }

    #[inline(always)]
    pub fn include(&mut self, y: usize, row: Bits<S>) {
        self.columns |= row;
        if logic::any(row) {
            (self.top, self.bottom) = (self.top.min(y), y);
        }
    }

    #[inline(always)]
    pub fn bounds(self) -> Option<Rect> {
        let words = self.columns.to_array();
        let (first, last) = (words.iter().position(|&word| word != 0)?, words.iter().rposition(|&word| word != 0)?);
        let left = 64 * first as i64 + i64::from(words[first].trailing_zeros());
        let right = 64 * last as i64 + i64::from(words[last].ilog2());
        Some(Rect::spanning(Point::new(left, self.top as i64), Point::new(right, self.bottom as i64)))
    }
}
