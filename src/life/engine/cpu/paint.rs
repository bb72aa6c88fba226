//! Painting blocks of cells into a picture: small blocks from the cells, and large ones from the overview.

use std::rc::Rc;

use fearless_simd::{dispatch, f32x16, i32x16, prelude::*, u16x32, u32x16};

use super::CpuBoard;
use super::logic::{self};
use super::overview::FINEST_LEVEL;
use super::tiling::{BlockRun, Row, TILE_WIDTH};
use crate::job::Deadline;
use crate::life::Point;
use crate::life::engine::{Picture, Pixels, Shade, Viewport};

impl CpuBoard {
    pub(super) fn picture(&self, viewport: Viewport, grid: Point) -> Option<Picture> {
        let (blocks, level) = (viewport.blocks(self.area, grid)?, viewport.level);
        let width = blocks.size().width as usize;
        let mut shades: Rc<[Shade]> = std::iter::repeat_n(Shade::default(), blocks.size().area() as usize).collect();
        let lines = Rc::get_mut(&mut shades).expect("no one else has it yet").chunks_mut(width).enumerate();
        let paint_line = |(y, line): (usize, &mut [Shade])| {
            let first = blocks.min + Point::Y * y as i64;
            dispatch!(self.backend.level, simd => match level {
                0 => self.paint_from_cells::<_, 1>(simd, first, line),
                1 => self.paint_from_cells::<_, 2>(simd, first, line),
                2 => self.paint_from_cells::<_, 4>(simd, first, line),
                3 => self.paint_from_cells::<_, 8>(simd, first, line),
                FINEST_LEVEL.. => self.counter.overview.paint(level, grid - self.area.min + (first << level), line),
            });
        };
        self.backend.run_in_parallel(lines, width / 2, Deadline::NEVER, paint_line, drop);
        Some(Picture::new(grid, blocks, level, Pixels::Host(shades)))
    }

    /// Shades a line of blocks of `SIDE` cells a side, from `first` rightwards.
    #[inline(always)]
    fn paint_from_cells<S: Simd, const SIDE: usize>(&self, simd: S, first: Point, line: &mut [Shade]) {
        let mut shades = [0; TILE_WIDTH];
        for BlockRun { tile, top, in_tile, in_line } in self.tiling.block_runs(SIDE.ilog2(), first, line.len()) {
            if self.activity.may_hold_cells(tile) {
                let rows = top..(top + SIDE).min(self.tiling.tile_rows());
                let mut dying = [&[][..]; 8];
                dying.iter_mut().zip(&self.now.dying).for_each(|(band, plane)| *band = &plane[tile][rows.clone()]);
                let band = Band { live: &self.now.cells[tile][rows], dying: &dying[..self.now.dying.len()] };
                shade_band::<S, SIDE>(simd, band, self.rule.states(), &mut shades);
                line[in_line].copy_from_slice(bytemuck::cast_slice(&shades[in_tile]));
            }
        }
    }
}

/// Some rows of a tile.
struct Band<'a> {
    live: &'a [Row],
    dying: &'a [&'a [Row]],
}

/// Shades the blocks of `SIDE` cells a side that lie across a band.
#[inline(always)]
fn shade_band<S: Simd, const SIDE: usize>(simd: S, band: Band<'_>, states: u16, shades: &mut [u32; TILE_WIDTH]) {
    // A lane of 16 cells holds several blocks. Each round counts one of them in every lane.
    let rounds = 16 / SIDE;
    for round in 0..rounds {
        let block = u16x32::splat(simd, ((1 << SIDE) - 1) << (round * SIDE));
        let [mut populations, mut total_decays] = [u16x32::splat(simd, 0); 2];
        for (y, row) in band.live.iter().enumerate() {
            let mut occupied = logic::load(simd, row).bitcast::<u16x32<S>>() & block;
            for (bit, plane) in (0u32..).zip(band.dying) {
                let digit = logic::load(simd, &plane[y]).bitcast::<u16x32<S>>() & block;
                total_decays += digit.count_ones() << bit;
                occupied |= digit;
            }
            populations += occupied.count_ones();
        }
        let [populations, decays]: [u32x16<S>; 2] = [populations.bitcast(), total_decays.bitcast()];
        let even_lanes = shade(populations & 0xffff, decays & 0xffff, SIDE.ilog2(), states).to_array();
        let odd_lanes = shade(populations >> 16, decays >> 16, SIDE.ilog2(), states).to_array();
        for pair in 0..TILE_WIDTH / 32 {
            shades[2 * pair * rounds + round] = even_lanes[pair];
            shades[(2 * pair + 1) * rounds + round] = odd_lanes[pair];
        }
    }
}

/// The bytes of sixteen shades. They must equal those of [`Shade::new`] and [`Shade::decayed`].
#[inline(always)]
fn shade<S: Simd>(population: u32x16<S>, total_decay: u32x16<S>, level: u32, states: u16) -> u32x16<S> {
    let one = u32x16::splat(population.simd, 1);
    let density = (population * 255 + ((1 << (2 * level)) - 1)) >> (2 * level);
    let bytes = density | (population.min(one) * 0xff00) | (population & 0xff) << 16;
    if states == 2 {
        bytes
    } else {
        bytes | divide(total_decay * 255, population.max(one) * u32::from(states - 1)) << 24
    }
}

/// Integer division through floats, which is exact for numbers this small.
#[inline(always)]
fn divide<S: Simd>(dividend: u32x16<S>, divisor: u32x16<S>) -> u32x16<S> {
    let (dividend, divisor): (f32x16<S>, f32x16<S>) =
        (dividend.cast_signed().to_float(), divisor.cast_signed().to_float());
    (dividend / divisor).to_int::<i32x16<S>>().cast_unsigned()
}
