//! Where something has happened lately: a heat for each block of cells, which changes raise and time lowers.
//!
//! A block has changed if its population is none of the last three that it had. So ash is cold, with its blinkers and
//! pulsars, at whatever distance the samples are taken. A glider heats each block that it enters.

use std::rc::Rc;

use glam::{DVec2, UVec2};

use crate::life::engine::Shade;
use crate::life::{FarPoint, FarRect, Point, Rect};

/// Square blocks of `2^level` cells a side, in rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BlockGrid {
    /// The top-left cell of the first block.
    pub corner: FarPoint,
    pub level: u32,
    pub size: UVec2,
}

impl BlockGrid {
    /// The fewest blocks that cover `area`, of those that have a corner at `anchor`.
    pub fn covering(area: FarRect, level: u32, anchor: FarPoint) -> Self {
        let first = (area.min - anchor) >> level;
        let size = (((area.max - FarPoint::splat(1) - anchor) >> level) - first).near() + 1;
        Self { corner: anchor + (first << level), level, size: size.as_uvec2() }
    }

    pub fn area(self) -> FarRect {
        FarRect { min: self.corner, max: self.corner + (FarPoint::from(self.size.as_i64vec2()) << self.level) }
    }

    fn blocks(self) -> Rect {
        Rect { min: Point::ZERO, max: self.size.as_i64vec2() }
    }

    fn index(self, block: Point) -> usize {
        (block.y * i64::from(self.size.x) + block.x) as usize
    }

    /// Where a cell's top-left corner is, in blocks.
    fn place_of(self, cell: FarPoint) -> DVec2 {
        (cell - self.corner).as_dvec2() / f64::from(self.level).exp2()
    }

    /// The rows that both grids have, each as its indices in this one and in `other`, whose blocks are of the same size.
    fn shared_rows(self, other: Self) -> impl Iterator<Item = [std::ops::Range<usize>; 2]> {
        let offset = ((other.corner - self.corner) >> self.level).near();
        let shared = self.blocks().intersection(other.blocks().translated(offset));
        shared.into_iter().flat_map(move |Rect { min, max }| {
            (min.y..max.y).map(move |y| {
                let starts = [self.index(min.with_y(y)), other.index(min.with_y(y) - offset)];
                starts.map(|start| start..start + (max.x - min.x) as usize)
            })
        })
    }
}

/// The heat of each block, from 0 to 255.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeatPicture {
    pub grid: BlockGrid,
    pub heat: Rc<[u8]>,
}

/// What a block remembers, in one word so that whole rows are updated in SIMD registers: in its three low bytes the
/// last different populations, and in its high byte how many more samples it only learns from.
type Memory = u32;

/// Enough samples to have seen all phases of the common oscillators.
const LEARNING: Memory = 3 << 24;

#[derive(Clone)]
pub struct HeatMap {
    grid: BlockGrid,
    /// From 0 to 1. Any change brings a block to [`Self::EMBER`], and a violent one to 1.
    heat: Vec<f32>,
    memories: Vec<Memory>,
}

impl HeatMap {
    const EMBER: f32 = 0.55;
    /// The heat of cells that have just been drawn or loaded, and have not done anything yet.
    const DRAWN: f32 = 0.32;
    /// The generations in which the heat above [`Self::EMBER`], and the heat below it, fall to 1/e.
    const FLAME_TIME: f32 = 40.0;
    const TRAIL_TIME: f32 = 300.0;

    /// Nothing is known of its blocks. They are cold, and their first samples are not taken for changes.
    pub fn unknown(grid: BlockGrid) -> Self {
        let blocks = grid.size.element_product() as usize;
        Self { grid, heat: vec![0.0; blocks], memories: vec![LEARNING; blocks] }
    }

    /// Its blocks have been empty, so the first sample warms all that are not.
    pub fn of_empty_board(grid: BlockGrid) -> Self {
        Self { memories: vec![0; grid.size.element_product() as usize], ..Self::unknown(grid) }
    }

    pub fn grid(&self) -> BlockGrid {
        self.grid
    }

    /// Cools by so many `generations`, and heats the blocks that have changed.
    /// The `shades` are a picture of the blocks of `painted`, and all other blocks are empty.
    pub fn sample(&mut self, generations: f32, picture: Option<(BlockGrid, &[Shade])>) {
        let mut tallies = vec![0; self.heat.len()];
        if let Some((painted, shades)) = picture {
            for [ours, theirs] in self.grid.shared_rows(painted) {
                tallies[ours].iter_mut().zip(&shades[theirs]).for_each(|(tally, shade)| *tally = shade.tally);
            }
        }
        let [flame, trail] = [Self::FLAME_TIME, Self::TRAIL_TIME].map(|time| (-generations / time).exp());
        // In larger blocks, changes add up like the steps of a random walk.
        let violent = (14.0 * 1.8f32.powi(self.grid.level as i32 - 4)).min(128.0);
        for ((heat, memory), &tally) in self.heat.iter_mut().zip(&mut self.memories).zip(&tallies) {
            let [last, second, third, learning] = memory.to_le_bytes();
            let is_new = (tally != last) & (tally != second) & (tally != third);
            let change = f32::from((tally.wrapping_sub(last) as i8).unsigned_abs());
            let ember = if *heat < Self::EMBER { *heat } else { Self::EMBER };
            let cooled = ember * trail + (*heat - ember) * flame;
            let kindled = Self::EMBER + (1.0 - Self::EMBER) * if change < violent { change / violent } else { 1.0 };
            // The flame follows the last few changes, so that even a board that is active all over has a texture.
            let flame = 0.5 * (kindled + if cooled > Self::EMBER { cooled } else { kindled });
            let drawn = if cooled > Self::DRAWN { cooled } else { Self::DRAWN };
            let changed = if generations > 0.0 { flame } else { drawn };
            *heat = if is_new & (learning == 0) { changed } else { cooled };
            let populations = if is_new { *memory << 8 | u32::from(tally) } else { *memory };
            *memory = populations & 0xff_ffff | u32::from(learning.saturating_sub(1)) << 24;
        }
    }

    /// The heat at a place in blocks, interpolated between their middles.
    fn at_place(&self, place: DVec2) -> f32 {
        let place = (place - 0.5).clamp(DVec2::ZERO, (self.grid.size - 1).as_dvec2());
        let (first, share) = (place.as_i64vec2(), place.fract().as_vec2());
        let heat =
            |step: [i64; 2]| self.heat[self.grid.index((first + Point::from(step)).min(self.grid.blocks().max - 1))];
        let across = |down| heat([0, down]) + share.x * (heat([1, down]) - heat([0, down]));
        across(0) + share.y * (across(1) - across(0))
    }

    /// `None` outside the map.
    pub fn at(&self, cell: FarPoint) -> Option<f32> {
        self.grid.area().encloses(FarRect::spanning(cell, cell)).then(|| self.at_place(self.grid.place_of(cell)))
    }

    /// Takes over what `other` knows of the area that both cover.
    /// A block that holds several of the other's gets the heat of the hottest, or the last embers would vanish.
    pub fn inherit(&mut self, other: &Self) {
        let Some(shared) = self.grid.area().intersection(other.grid.area()) else { return };
        let blocks_in = |grid: BlockGrid| shared.translated(FarPoint::ZERO - grid.corner);
        let blocks_of = |grid: BlockGrid| {
            let FarRect { min, max } = blocks_in(grid);
            Rect::spanning((min >> grid.level).near(), ((max - FarPoint::splat(1)) >> grid.level).near()).points()
        };
        let scale = (f64::from(self.grid.level) - f64::from(other.grid.level)).exp2();
        if self.grid.level == other.grid.level {
            for [ours, theirs] in self.grid.shared_rows(other.grid) {
                self.heat[ours.clone()].copy_from_slice(&other.heat[theirs.clone()]);
                self.memories[ours].copy_from_slice(&other.memories[theirs]);
            }
        } else if self.grid.level < other.grid.level {
            let corner = other.grid.place_of(self.grid.corner);
            for block in blocks_of(self.grid) {
                self.heat[self.grid.index(block)] = other.at_place(corner + (block.as_dvec2() + 0.5) * scale);
            }
        } else {
            let (corner, last) = (self.grid.place_of(other.grid.corner), self.grid.blocks().max - 1);
            blocks_of(self.grid).for_each(|block| self.heat[self.grid.index(block)] = 0.0);
            for block in blocks_of(other.grid) {
                let ours = (corner + (block.as_dvec2() + 0.5) / scale).as_i64vec2().clamp(Point::ZERO, last);
                let heat = &mut self.heat[self.grid.index(ours)];
                *heat = heat.max(other.heat[other.grid.index(block)]);
            }
        }
    }

    /// With blocks of at least `2^level` cells a side.
    pub fn picture(&self, level: u32) -> HeatPicture {
        if level <= self.grid.level {
            return HeatPicture { grid: self.grid, heat: self.heat.iter().map(|heat| (255.0 * heat) as u8).collect() };
        }
        let mut coarse = Self::unknown(BlockGrid::covering(self.grid.area(), level, self.grid.corner));
        coarse.inherit(self);
        coarse.picture(level)
    }
}
