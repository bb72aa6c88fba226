//! The populations of square blocks, from which far views are painted.

use super::tiles::Tiled;
use super::tiling::{TILE_HEIGHT, TILE_WIDTH, Tiling, WORDS};
use crate::life::engine::{Shade, Viewport};
use crate::life::{Point, Rect};

/// Smaller blocks are counted from the cells.
pub const FINEST_LEVEL: u32 = Viewport::FIRST_OVERVIEW_LEVEL;
pub const BLOCK: usize = 1 << FINEST_LEVEL;
/// The largest blocks that never straddle tiles. They are stored for the whole board, and larger ones are their sums.
const BASE_LEVEL: u32 = 6;

/// The finest blocks across a tile.
pub type BlockRow = [u16; TILE_WIDTH / BLOCK];
/// A tile's blocks of the base level.
pub type BaseBlocks = [[u32; WORDS]; TILE_HEIGHT >> BASE_LEVEL];

/// Rows of blocks of the base level.
pub struct Base(Tiled<u32>);

impl Base {
    /// Stores the new populations of the tile that covers `area`.
    pub fn update(&mut self, area: Rect, base_blocks: &BaseBlocks) {
        let Rect { min, max } = area.in_blocks(BASE_LEVEL);
        for (y, populations) in (min.y as usize..max.y as usize).zip(base_blocks) {
            self.0[y][min.x as usize..max.x as usize].copy_from_slice(&populations[..(max.x - min.x) as usize]);
        }
    }
}

pub struct Overview {
    tiling: Tiling,
    /// Threads write this directly, and report the [`BaseBlocks`].
    pub finest: Tiled<BlockRow>,
    pub base: Base,
}

impl Overview {
    pub fn new(tiling: &Tiling) -> Option<Self> {
        Some(Self {
            tiling: *tiling,
            finest: Tiled::new(tiling.tiles(), tiling.tile_rows().div_ceil(BLOCK))?,
            base: Base(Tiled::new(tiling.height.div_ceil(1 << BASE_LEVEL), tiling.width.div_ceil(1 << BASE_LEVEL))?),
        })
    }

    pub fn bytes_per_tile(tiling: &Tiling) -> usize {
        let base = tiling.tile_rows().div_ceil(1 << BASE_LEVEL) * size_of::<[u32; WORDS]>();
        tiling.tile_rows().div_ceil(BLOCK) * size_of::<BlockRow>() + base
    }

    pub fn base_blocks(finest: &[BlockRow]) -> BaseBlocks {
        const SIDE: usize = 1 << (BASE_LEVEL - FINEST_LEVEL);

        let mut base_blocks = BaseBlocks::default();
        for (y, blocks) in finest.iter().enumerate() {
            for (base_block, blocks) in base_blocks[y / SIDE].iter_mut().zip(blocks.as_chunks::<SIDE>().0) {
                *base_block += u32::from(blocks.iter().sum::<u16>());
            }
        }
        base_blocks
    }

    /// Shades a line of blocks, the first of which starts at the cell `corner`. That may lie before the board.
    #[inline(always)]
    pub fn paint(&self, level: u32, corner: Point, line: &mut [Shade]) {
        match level {
            FINEST_LEVEL => self.paint_from_finest::<1>(corner >> level, line),
            BASE_LEVEL.. => self.paint_from_base(level, corner >> BASE_LEVEL, line),
            _ => self.paint_from_finest::<2>(corner >> level, line),
        }
    }

    /// `first` counts blocks of the base level.
    #[inline(always)]
    fn paint_from_base(&self, level: u32, first: Point, line: &mut [Shade]) {
        let (side, end) = (1 << (level - BASE_LEVEL), self.tiling.board().in_blocks(BASE_LEVEL).max);
        let mut columns = vec![0; line.len() * side as usize];
        let (left, right) = (first.x.max(0), end.x.min(first.x + columns.len() as i64));
        for y in first.y.max(0)..end.y.min(first.y + side) {
            let populations = &self.base.0[y as usize][left as usize..right as usize];
            columns[(left - first.x) as usize..].iter_mut().zip(populations).for_each(|(sum, added)| *sum += added);
        }
        for (shade, columns) in line.iter_mut().zip(columns.chunks(side as usize)) {
            *shade = Shade::new(columns.iter().sum(), level);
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
                *shade = Shade::new(parts.iter().sum::<u16>().into(), level);
            }
            line[run.in_line].copy_from_slice(&shades[run.in_tile]);
        }
    }
}
