//! Which tiles a pass has to step, and which are empty or settled.

use super::tiles::TileSet;
use super::tiling::{HALO, TILE_WIDTH, Tiling};
use crate::life::{Rect, Rule};

/// Every tile with a live or dying cell in it or in its halo is awake or inhabited.
pub struct Activity {
    tiling: Tiling,
    awake: TileSet,
    /// The tiles that were not in empty space when they were last stepped.
    inhabited: TileSet,
    /// The tiles near a change that the pass under way has made.
    awake_next: TileSet,
}

impl Activity {
    pub fn new(tiling: Tiling) -> Self {
        let none = || TileSet::new(tiling.tiles());
        Self { tiling, awake: none(), inhabited: none(), awake_next: none() }
    }

    pub fn may_hold_cells(&self, tile: usize) -> bool {
        self.awake.contains(tile) || self.inhabited.contains(tile)
    }

    /// Wakes the tiles that an edit of `area` can affect.
    pub fn wake_around(&mut self, area: Rect) {
        mark_around(&mut self.awake, self.tiling, area);
    }

    /// Wakes every tile that may hold cells. Needed when the rule or the length of a pass changes: a tile that is the
    /// same after 16 generations may differ after one.
    pub fn wake_inhabited(&mut self) {
        self.awake.insert_all(&self.inhabited);
    }

    pub fn change_rule(&mut self, rule: Rule) {
        self.wake_inhabited();
        if rule.fills_the_void() {
            self.wake_around(self.tiling.board());
        }
    }

    /// Gives the tiles to step, in ascending order.
    pub fn begin_pass(&mut self) -> impl Iterator<Item = usize> {
        self.awake_next.clear();
        self.awake.iter()
    }

    pub fn note_stepped(&mut self, tile: usize, is_inhabited: bool) {
        self.inhabited.set(tile, is_inhabited);
    }

    /// The pass under way has changed cells in `area`.
    pub fn note_change(&mut self, area: Rect) {
        mark_around(&mut self.awake_next, self.tiling, area);
    }

    pub fn end_pass(&mut self) {
        std::mem::swap(&mut self.awake, &mut self.awake_next);
    }
}

/// Marks the tiles that have a part of `area` in them or in their halo.
fn mark_around(tiles: &mut TileSet, tiling: Tiling, area: Rect) {
    let Rect { min, max } = area.grown(HALO as i64);
    for rows in tiling.rows(min.y..max.y) {
        for columns in tiling.columns(min.x..max.x, TILE_WIDTH) {
            tiles.set(tiling.tile_at(columns.start, rows.start), true);
        }
    }
}
