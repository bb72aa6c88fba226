//! Counting the board, by recounting the tiles that have changed.

use std::time::Duration;

use fearless_simd::{dispatch, prelude::*, u16x32};
use rustc_hash::FxHashMap;

use super::kernel::BitBounds;
use super::logic::{self, Bits};
use super::overview::{BLOCK, BlockRow, Overview};
use super::tiles::TileSet;
use super::tiling::Tiling;
use super::{CpuBackend, Generation};
use crate::job::Deadline;
use crate::life::engine::Statistics;
use crate::life::{Point, Rect};

/// Population, bounds and hash of one tile, or of several together.
#[derive(Clone, Copy)]
struct TileStatistics {
    population: u64,
    bounds: Rect,
    hash: u64,
}

impl TileStatistics {
    fn union(self, other: Self) -> Self {
        let (population, hash) = (self.population + other.population, self.hash.wrapping_add(other.hash));
        Self { population, bounds: self.bounds.union(other.bounds), hash }
    }
}

pub struct Counter {
    /// The tiles that have changed since they were counted.
    stale: TileSet,
    /// The statistics of each tile that holds cells.
    per_tile: FxHashMap<usize, TileStatistics>,
    /// The totals for the whole board, cached until it changes.
    statistics: Option<Statistics>,
    pub overview: Overview,
}

impl Counter {
    pub fn new(tiling: &Tiling) -> Option<Self> {
        let overview = Overview::new(tiling)?;
        Some(Self { stale: TileSet::new(tiling.tiles()), per_tile: FxHashMap::default(), statistics: None, overview })
    }

    pub fn bytes_per_tile(tiling: &Tiling) -> usize {
        // A map may be half empty.
        2 * size_of::<(usize, TileStatistics)>() + Overview::bytes_per_tile(tiling)
    }

    pub fn note_change(&mut self, tile: usize) {
        self.stale.set(tile, true);
        self.statistics = None;
    }

    /// Recounts the stale tiles of `now`, whose top-left cell is `origin` of the plane. `None` if time ran out.
    pub(super) fn recount(
        &mut self,
        backend: &CpuBackend,
        tiling: &Tiling,
        now: &Generation,
        origin: Point,
        budget: Duration,
    ) -> Option<Statistics> {
        if self.statistics.is_some() {
            return self.statistics.clone();
        }
        let (deadline, stale) = (Deadline::after(budget), Vec::from_iter(self.stale.iter()));
        let (tiles, mut left) = (stale.iter().zip(self.overview.finest.pick(&stale)), stale.len());
        let count_tile = |(&tile, blocks): (&usize, &mut [BlockRow])| {
            let corner = origin + tiling.area_of(tile).min;
            let statistics = dispatch!(backend.level, simd => count(simd, now, tile, corner, blocks));
            (tile, statistics, Overview::base_blocks(blocks))
        };
        backend.run_in_parallel(
            tiles,
            2 * (1 + now.dying.len()) * tiling.tile_rows(),
            deadline,
            count_tile,
            |(tile, statistics, base_blocks)| {
                self.stale.set(tile, false);
                self.overview.base.update(tiling.area_of(tile), &base_blocks);
                match statistics {
                    Some(statistics) => self.per_tile.insert(tile, statistics),
                    None => self.per_tile.remove(&tile),
                };
                left -= 1;
            },
        );
        self.statistics = (left == 0).then(|| {
            let total = self.per_tile.values().copied().reduce(TileStatistics::union);
            total.map_or_else(Statistics::default, |TileStatistics { population, bounds, hash }| Statistics {
                far_bounds: None,
                population: population.into(),
                bounds: Some(bounds),
                hash,
            })
        });
        self.statistics.clone()
    }
}

/// Counts a tile whose top-left cell is `corner` of the plane, as a whole and in blocks.
#[inline(always)]
fn count<S: Simd>(
    simd: S,
    now: &Generation,
    tile: usize,
    corner: Point,
    blocks: &mut [BlockRow],
) -> Option<TileStatistics> {
    /// Spreads rows evenly over all numbers: 2⁶⁴ divided by the golden ratio.
    const ROW_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

    let zero = Bits::splat(simd, 0);
    let columns = scramble(Bits::from_fn(simd, |word| (corner.x + 64 * word as i64) as u64));
    let (mut bit_bounds, mut hash, mut population) = (BitBounds::new(simd), zero, 0);
    for (band, (rows, blocks)) in now.cells[tile].chunks(BLOCK).zip(blocks).enumerate() {
        let mut counts = u16x32::splat(simd, 0);
        for (y, row) in (band * BLOCK..).zip(rows) {
            let mut occupied = logic::load(simd, row);
            // Empty words add nothing, so the hash is the same on boards of any size.
            let mut place = columns + ((corner.y + y as i64) as u64).wrapping_mul(ROW_STEP);
            hash += occupied.simd_eq(zero).select(zero, scramble(occupied ^ place));
            for plane in &now.dying {
                let row = logic::load(simd, &plane[tile][y]);
                place = scramble(place + ROW_STEP);
                hash += row.simd_eq(zero).select(zero, scramble(row ^ place));
                occupied |= row;
            }
            bit_bounds.include(y, occupied);
            counts += occupied.bitcast::<u16x32<S>>().count_ones();
        }
        blocks.copy_from_slice(&counts.as_slice()[..size_of::<BlockRow>() / 2]);
        population += u64::from(counts.reduce_sum());
    }
    Some(TileStatistics { population, bounds: bit_bounds.bounds()?.translated(corner), hash: hash.reduce_sum() })
}

/// A bijection in which every bit reaches every bit of the result: SplitMix64's finaliser.
#[inline(always)]
fn scramble<S: Simd>(mut x: Bits<S>) -> Bits<S> {
    x = (x ^ x >> 30) * 0xbf58_476d_1ce4_e5b9;
    x = (x ^ x >> 27) * 0x94d0_49bb_1331_11eb;
    x ^ x >> 31
}
