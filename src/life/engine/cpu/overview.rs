//! The populations of square blocks, from which far views are painted.

use super::tiles::Tiled;
use super::tiling::{TILE_HEIGHT, TILE_WIDTH, Tiling, WORDS};
use crate::life::engine::{Shade, Viewport};
use crate::life::{Point, Rect};

/// Smaller blocks are counted from the cells.
pub const FINEST_LEVEL: u32 = crate::life::engine::Viewport::FIRST_OVERVIEW_LEVEL;
pub const BLOCK: usize = 1 << FINEST_LEVEL;
/// The largest blocks that never straddle tiles. From here up, every level is stored for the whole board.
const PYRAMID_BASE: u32 = 6;

/// The finest blocks across a tile.
pub type BlockRow = [u16; TILE_WIDTH / BLOCK];
/// A tile's blocks at the base of the pyramid.
pub type BaseBlocks = [[u32; WORDS]; TILE_HEIGHT >> PYRAMID_BASE];

/// For each level, rows of blocks.
pub struct Pyramid(Vec<Tiled<u32>>);

impl Pyramid {
    /// Carries the new populations of the tile that covers `area` up the pyramid.
    pub fn update(&mut self, area: Rect, base_blocks: &BaseBlocks) {
        let Rect { min, max } = area.in_blocks(PYRAMID_BASE);
        for (y, populations) in (min.y as usize..max.y as usize).zip(base_blocks) {
            for (x, population) in (min.x as usize..max.x as usize).zip(populations) {
                let gain = population.wrapping_sub(self.0[0][y][x]);
                if gain != 0 {
                    for (height, level) in self.0.iter_mut().enumerate() {
                        let block = &mut level[y >> height][x >> height];
                        *block = block.wrapping_add(gain);
                    }
                }
            }
        }
    }
}

pub struct Overview {
    tiling: Tiling,
    /// Threads write this directly, and report the [`BaseBlocks`] for the pyramid.
    pub finest: Tiled<BlockRow>,
    pub pyramid: Pyramid,
}

impl Overview {
    pub fn new(tiling: &Tiling) -> Option<Self> {
        let of_level = |level: u32| Tiled::new(tiling.height.div_ceil(1 << level), tiling.width.div_ceil(1 << level));
        Some(Self {
            tiling: *tiling,
            finest: Tiled::new(tiling.tiles(), tiling.tile_rows().div_ceil(BLOCK))?,
            pyramid: Pyramid((PYRAMID_BASE..=Viewport::COARSEST_LEVEL).map(of_level).collect::<Option<_>>()?),
        })
    }

    pub fn bytes_per_tile(tiling: &Tiling) -> usize {
        // The levels above the base take less than it does.
        let pyramid = 2 * tiling.tile_rows().div_ceil(1 << PYRAMID_BASE) * size_of::<[u32; WORDS]>();
        tiling.tile_rows().div_ceil(BLOCK) * size_of::<BlockRow>() + pyramid
    }

    pub fn base_blocks(finest: &[BlockRow]) -> BaseBlocks {
        const SIDE: usize = 1 << (PYRAMID_BASE - FINEST_LEVEL);

        let mut base_blocks = BaseBlocks::default();
        for (y, blocks) in finest.iter().enumerate() {
            for (base_block, blocks) in base_blocks[y / SIDE].iter_mut().zip(blocks.as_chunks::<SIDE>().0) {
                *base_block += u32::from(blocks.iter().sum::<u16>());
            }
        }
        base_blocks
    }

    /// Shades a line of blocks from `first` rightwards.
    #[inline(always)]
    pub fn paint(&self, level: u32, first: Point, line: &mut [Shade]) {
        match level.checked_sub(PYRAMID_BASE) {
            Some(height) => {
                let populations = &self.pyramid.0[height as usize][first.y as usize][first.x as usize..];
                for (shade, &population) in line.iter_mut().zip(populations) {
                    *shade = Shade::new(population, 0, level);
                }
            }
            None if level == FINEST_LEVEL => self.paint_from_finest::<1>(first, line),
            None => self.paint_from_finest::<2>(first, line),
        }
    }

    /// For blocks that are `SIDE` of the finest a side.
    #[inline(always)]
    fn paint_from_finest<const SIDE: usize>(&self, first: Point, line: &mut [Shade]) {
        let level = FINEST_LEVEL + SIDE.ilog2();
        for run in self.tiling.block_runs(level, first, line.len()) {
            let mut sums = BlockRow::default();
            for blocks in self.finest[run.tile][run.top / BLOCK..].iter().take(SIDE) {
                sums.iter_mut().zip(blocks).for_each(|(sum, block)| *sum += block);
            }
            let mut shades = [Shade::default(); TILE_WIDTH / BLOCK];
            for (shade, parts) in shades.iter_mut().zip(sums.as_chunks::<SIDE>().0) {
                *shade = Shade::new(parts.iter().sum::<u16>().into(), 0, level);
            }
            line[run.in_line].copy_from_slice(&shades[run.in_tile]);
        }
    }
}
