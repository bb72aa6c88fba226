//! Taking one tile through one pass.

use fearless_simd::{Level, dispatch, prelude::*};

use super::logic::{self, Bits, LifeLogic, SeedsLogic, TableLogic};
use super::patch::Patch;
use super::program::CircuitProgram;
use super::tiling::{Row, TILE_HEIGHT, Tiling, column_mask};
use super::weave::unwoven;
use super::{Generation, TileMut};
use crate::life::engine::circuit::Circuit;
use crate::life::{Point, Rect, Rule, Totalistic};

/// How a rule is computed.
pub enum Method {
    Life,
    Seeds,
    Table(Totalistic),
    Program(CircuitProgram),
}

impl Method {
    pub fn of(rule: Rule) -> Self {
        match rule.totalistic() {
            _ if rule == Rule::LIFE => Self::Life,
            _ if rule.with_states(2) == Rule::from_masks(1 << 2, 0) => Self::Seeds,
            Some(counts) => Self::Table(counts),
            None => Self::Program(CircuitProgram::new(&Circuit::of(rule))),
        }
    }

    /// Roughly how many times as long as Life it takes.
    pub fn slowdown(&self) -> usize {
        match self {
            Self::Life | Self::Seeds | Self::Table(_) => 1,
            Self::Program(program) => 1 + program.len() / 16,
        }
    }
}

/// What all tiles of a pass have in common.
pub struct PassKernel<'a> {
    pub level: Level,
    pub tiling: Tiling,
    pub rule: Rule,
    pub method: &'a Method,
    pub generations: usize,
    pub source: &'a Generation,
}

/// What a pass did to one tile.
pub struct SteppedTile {
    pub tile: usize,
    pub is_inhabited: bool,
    /// The bounds of the cells that the pass changed.
    pub change: Option<Rect>,
}

impl PassKernel<'_> {
    pub fn step(&self, target: TileMut<'_>) -> SteppedTile {
        dispatch!(self.level, simd => self.step_with(simd, target))
    }

    #[inline(always)]
    fn step_with<S: Simd>(&self, simd: S, TileMut { index, cells, dying }: TileMut<'_>) -> SteppedTile {
        let area = self.tiling.area_of(index);
        let columns = Bits::load_array(simd, column_mask(0..area.max.x - area.min.x));
        let mut patch = Patch::empty(simd);
        patch.gather(simd, self.source, self.tiling, area, self.rule.fills_the_void());
        let is_inhabited = !patch.is_void();

        let mut scratch = Vec::new();
        if let Method::Program(program) = self.method {
            scratch.resize(program.scratch_rows(), Bits::splat(simd, 0));
        }
        for remaining in (0..if is_inhabited { self.generations } else { 0 }).rev() {
            match *self.method {
                Method::Life => patch.step(LifeLogic, remaining),
                Method::Seeds if dying.is_empty() => patch.step(SeedsLogic, remaining),
                Method::Seeds => patch.step_with_decay(simd, self.rule, SeedsLogic, remaining),
                Method::Table(counts) if dying.is_empty() => patch.step(TableLogic::new(simd, counts), remaining),
                Method::Table(counts) => {
                    patch.step_with_decay(simd, self.rule, TableLogic::new(simd, counts), remaining)
                }
                Method::Program(ref program) => {
                    patch.step_by_program(simd, self.rule, program, &mut scratch, remaining)
                }
            }
        }

        let mut change = write_back(patch.tile(), columns, &self.source.cells[index], cells);
        for ((rows, old), target) in patch.dying().zip(&self.source.dying).zip(dying) {
            change = change.into_iter().chain(write_back(rows, columns, &old[index], target)).reduce(Rect::union);
        }
        SteppedTile { tile: index, is_inhabited, change: change.map(|change| change.translated(area.min)) }
    }
}

/// Stores the `columns` of the woven `rows`, and gives the bounds of their difference from `old`.
#[inline(always)]
fn write_back<S: Simd>(rows: &[Bits<S>], columns: Bits<S>, old: &[Row], target: &mut [Row]) -> Option<Rect> {
    let mut change = BitBounds::new(columns.simd);
    for (y, ((&row, old), target)) in rows.iter().zip(old).zip(target).enumerate() {
        let row = unwoven(row) & columns;
        logic::store(row, target);
        change.include(y, row ^ logic::load(columns.simd, old));
    }
    change.bounds()
}

/// The bounds of the set bits in the rows of a tile, which arrive from the top down.
pub struct BitBounds<S: Simd> {
    columns: Bits<S>,
    top: usize,
    bottom: usize,
}

impl<S: Simd> BitBounds<S> {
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
