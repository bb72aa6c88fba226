//! Painting blocks of cells into a picture: small blocks from the cells, and large ones from the overview.

use std::rc::Rc;

use fearless_simd::{dispatch, prelude::*, u16x32};

use super::CpuBoard;
use super::crew::Deadline;
use super::layout::{TILE_HEIGHT, TILE_WIDTH};
use super::logic;
use super::overview::FINEST_LEVEL;
use crate::life::Point;
use crate::life::engine::{Picture, Pixels, Shade, Viewport};

impl CpuBoard {
    pub(super) fn picture(&self, viewport: Viewport) -> Option<Picture> {
        let (blocks, level) = (viewport.blocks(self.area)?, viewport.level);
        let width = blocks.size().width as usize;
        let mut shades: Rc<[Shade]> = std::iter::repeat_n(Shade::default(), blocks.size().area() as usize).collect();
        let lines = Rc::get_mut(&mut shades).expect("no one else has it yet").chunks_mut(width).enumerate();
        self.backend.share(lines, width / 2, Deadline::NEVER, |(y, line)| {
            let first = blocks.min + Point::Y * y as i64;
            if level < FINEST_LEVEL {
                dispatch!(self.backend.level, simd => self.paint_from_cells(simd, level, first, line));
            } else {
                self.paint_from_overview(level, first, line);
            }
        });
        Some(Picture::new(self.area, blocks, level, Pixels::Host(shades)))
    }

    fn paint_from_overview(&self, level: u32, first: Point, line: &mut [Shade]) {
        let mut x = 0;
        self.survey.overview.read(level, first, line.len(), |population| {
            line[x] = Shade::new(population, 0, level);
            x += 1;
        });
    }

    #[inline(always)]
    fn paint_from_cells<S: Simd>(&self, simd: S, level: u32, first: Point, line: &mut [Shade]) {
        let (left, y) = (first.x << level, (first.y << level) as usize);
        let right = (left + ((line.len() as i64) << level)).min(self.layout.width as i64);
        for columns in self.layout.columns(left..right, TILE_WIDTH) {
            let tile = self.layout.tile_at(columns.start, y);
            if self.activity.may_hold_cells(tile) {
                let shades = match level {
                    0 => self.shade_band::<S, 1>(simd, tile, y % TILE_HEIGHT),
                    1 => self.shade_band::<S, 2>(simd, tile, y % TILE_HEIGHT),
                    2 => self.shade_band::<S, 4>(simd, tile, y % TILE_HEIGHT),
                    _ => self.shade_band::<S, 8>(simd, tile, y % TILE_HEIGHT),
                };
                let count = columns.length.div_ceil(1 << level);
                line[columns.offset >> level..][..count]
                    .copy_from_slice(&shades[(columns.start % TILE_WIDTH) >> level..][..count]);
            }
        }
    }

    /// Starts with the shades of the blocks of `SIDE` cells a side that lie across a tile from row `top` down.
    #[inline(always)]
    fn shade_band<S: Simd, const SIDE: usize>(&self, simd: S, tile: usize, top: usize) -> [Shade; TILE_WIDTH] {
        let rows = top..(top + SIDE).min(self.layout.tile_rows());
        let (mut shades, blocks_per_lane) = ([Shade::default(); TILE_WIDTH], 16 / SIDE);
        // A lane of 16 cells holds several blocks. Each round counts one of them in every lane.
        for round in 0..blocks_per_lane {
            let block = u16x32::splat(simd, ((1 << SIDE) - 1) << (round * SIDE));
            let (mut populations, mut ages) = (u16x32::splat(simd, 0), u16x32::splat(simd, 0));
            for row in &self.now.cells[tile][rows.clone()] {
                populations += (logic::load(simd, row).bitcast::<u16x32<S>>() & block).count_ones();
            }
            for planes in self.now.ages.as_ref().map_or(&[][..], |ages| &ages[tile][rows.clone()]) {
                for (bit, plane) in (0..).zip(planes) {
                    let digits: u16x32<S> = logic::Bits::load_array_ref(simd, plane).bitcast();
                    ages += (digits & block).count_ones() << bit as u32;
                }
            }
            for lane in 0..TILE_WIDTH / 16 {
                shades[lane * blocks_per_lane + round] =
                    Shade::new(populations[lane].into(), ages[lane].into(), SIDE.ilog2());
            }
        }
        shades
    }
}
