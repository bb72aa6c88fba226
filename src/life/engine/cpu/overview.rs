//! The populations of square blocks, from which far views are painted.

use super::layout::{Layout, TILE_HEIGHT, TILE_WIDTH, WORDS};
use super::tiles::Tiled;
use crate::life::engine::Viewport;
use crate::life::{Point, Rect};

/// Smaller blocks are counted from the cells.
pub const FINEST_LEVEL: u32 = 4;
pub const BLOCK: usize = 1 << FINEST_LEVEL;
/// The largest blocks that never straddle tiles. From here up, every level is stored for the whole board.
const PYRAMID_BASE: u32 = 6;

/// The finest blocks across a tile.
pub type BlockRow = [u16; TILE_WIDTH / BLOCK];
/// A tile's blocks at the base of the pyramid.
pub type Squares = [[u32; WORDS]; TILE_HEIGHT >> PYRAMID_BASE];

pub struct Overview {
    layout: Layout,
    /// Threads write this directly, and report the [`Squares`] for [`update`](Self::update).
    pub finest: Tiled<BlockRow>,
    /// For each level, rows of blocks.
    pyramid: Vec<Tiled<u32>>,
}

impl Overview {
    pub fn new(layout: &Layout) -> Option<Self> {
        let of_level = |level: u32| Tiled::new(layout.height.div_ceil(1 << level), layout.width.div_ceil(1 << level));
        Some(Self {
            layout: *layout,
            finest: Tiled::new(layout.tiles(), layout.tile_rows().div_ceil(BLOCK))?,
            pyramid: (PYRAMID_BASE..=Viewport::COARSEST_LEVEL).map(of_level).collect::<Option<_>>()?,
        })
    }

    pub fn bytes_per_tile(layout: &Layout) -> usize {
        // The levels above the base take less than it does.
        let pyramid = 2 * layout.tile_rows().div_ceil(1 << PYRAMID_BASE) * size_of::<[u32; WORDS]>();
        layout.tile_rows().div_ceil(BLOCK) * size_of::<BlockRow>() + pyramid
    }

    pub fn squares(finest: &[BlockRow]) -> Squares {
        const SIDE: usize = 1 << (PYRAMID_BASE - FINEST_LEVEL);

        let mut squares = Squares::default();
        for (y, blocks) in finest.iter().enumerate() {
            for (square, blocks) in squares[y / SIDE].iter_mut().zip(blocks.as_chunks::<SIDE>().0) {
                *square += u32::from(blocks.iter().sum::<u16>());
            }
        }
        squares
    }

    /// Carries the new populations of a tile up the pyramid.
    pub fn update(&mut self, tile: usize, squares: &Squares) {
        let Rect { min, max } = self.layout.area_of(tile).in_blocks(PYRAMID_BASE);
        for (y, populations) in (min.y as usize..max.y as usize).zip(squares) {
            for (x, population) in (min.x as usize..max.x as usize).zip(populations) {
                let gain = population.wrapping_sub(self.pyramid[0][y][x]);
                if gain != 0 {
                    for (height, level) in self.pyramid.iter_mut().enumerate() {
                        let block = &mut level[y >> height][x >> height];
                        *block = block.wrapping_add(gain);
                    }
                }
            }
        }
    }

    /// Hands `visit` the populations of `count` blocks from `first` rightwards.
    #[inline]
    pub fn read(&self, level: u32, first: Point, count: usize, mut visit: impl FnMut(u32)) {
        if let Some(height) = level.checked_sub(PYRAMID_BASE) {
            let row = &self.pyramid[height as usize][first.y as usize];
            return row[first.x as usize..][..count].iter().copied().for_each(visit);
        }
        let (side, y) = (1 << (level - FINEST_LEVEL), (first.y << level) as usize);
        let (left, right) = (first.x << level, (first.x + count as i64) << level);
        for columns in self.layout.columns(left..right.min(self.layout.width as i64), TILE_WIDTH) {
            let mut sums = BlockRow::default();
            for blocks in
                self.finest[self.layout.tile_at(columns.start, y)][y % TILE_HEIGHT / BLOCK..].iter().take(side)
            {
                sums.iter_mut().zip(blocks).for_each(|(sum, block)| *sum += block);
            }
            let blocks = sums[columns.start % TILE_WIDTH / BLOCK..].chunks(side);
            blocks.take(columns.length.div_ceil(1 << level)).for_each(|parts| visit(parts.iter().sum::<u16>().into()));
        }
    }
}
