//! What an engine paints: one value for each block of cells, which the board view then colours.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};

use crate::gpu::PooledTexture;
use crate::life::{FarPoint, FarRect, Rect};

/// Ages count the generations that a cell has survived, and stop here. It fits six bits.
pub const AGE_CAP: u8 = 63;

/// The cells to paint, in square blocks of `2^level` cells a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub area: Rect,
    pub level: u32,
}

impl Viewport {
    /// Blocks are never larger, which bounds the work for one of them.
    pub const COARSEST_LEVEL: u32 = 12;
    /// Below this level a picture is always current. From it on, a picture shows what the last count found.
    pub const FIRST_OVERVIEW_LEVEL: u32 = 4;
    /// Pictures show ages up to this level.
    pub const COARSEST_LEVEL_WITH_AGES: u32 = 3;
    /// Pictures tell dying cells from live ones up to this level.
    pub const COARSEST_LEVEL_WITH_DECAY: u32 = 3;

    /// The blocks that show on `board`, counted from its top-left cell.
    /// Being fixed to the board, they do not shimmer when the view moves.
    pub fn blocks(self, board: Rect) -> Option<Rect> {
        Some(self.area.intersection(board)?.translated(-board.min).in_blocks(self.level))
    }
}

/// A [`Viewport`] without its limits on place and level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FarViewport {
    pub area: FarRect,
    pub level: u32,
}

impl FarViewport {
    /// A screen of such blocks still fits within [`FAR_LIMIT`](crate::life::FAR_LIMIT).
    pub const COARSEST_LEVEL: u32 = 112;

    /// The nearest within those limits.
    pub fn viewport(self) -> Viewport {
        Viewport { area: self.area.seen_from(FarPoint::ZERO), level: self.level.min(Viewport::COARSEST_LEVEL) }
    }
}

/// One block, as an `Rgba8Unorm` texel. Every channel is zero for an empty block, so shades can be filtered.
/// It describes the cells that are alive or dying.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Shade {
    /// Their share of the block, rounded up.
    pub density: u8,
    /// 255 if there are any, which keeps a lone glider visible.
    pub occupied: u8,
    /// Four times their mean age, rounded down; 0 where ages are not kept. Dying cells have age 0.
    pub age: u8,
    /// How far they have come from alive, 0, to dead, 255: the mean of `(state − 1) / (states − 1)`, rounded down.
    pub decay: u8,
}

impl Shade {
    /// The same as `shade` in `shaders/life/paint.wgsl`.
    pub fn new(population: u32, total_age: u32, level: u32) -> Self {
        if population == 0 {
            return Self::default();
        }
        let density = ((population * 255 - 1) >> (2 * level)) + 1;
        Self { density: density as u8, occupied: 255, age: (4 * total_age / population) as u8, decay: 0 }
    }

    /// For a block whose cells' `state − 1` add up to `total_decay`, under a rule with so many `states`.
    pub fn decayed(self, population: u32, total_decay: u32, states: u16) -> Self {
        Self { decay: (255 * total_decay / (population.max(1) * u32::from(states - 1))) as u8, ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Pixels {
    /// Row after row.
    Host(Rc<[Shade]>),
    /// In the top-left corner of a texture that may be larger.
    Device(PooledTexture),
}

#[derive(Clone, Debug)]
pub struct Picture {
    /// The top-left cell of the first block.
    pub corner: FarPoint,
    pub level: u32,
    /// Width and height in blocks.
    pub size: glam::UVec2,
    pub pixels: Pixels,
}

impl Picture {
    /// A picture of the `blocks` of `board` that [`Viewport::blocks`] gave.
    pub fn new(board: Rect, blocks: Rect, level: u32, pixels: Pixels) -> Self {
        Self {
            corner: (board.min + (blocks.min << level)).into(),
            level,
            size: (blocks.max - blocks.min).as_uvec2(),
            pixels,
        }
    }
}
