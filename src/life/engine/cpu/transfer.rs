//! Taking cells off a board: into a set, or onto another board.

use super::CpuBoard;
use super::tiles::Tiled;
use super::tiling::{Row, TILE_HEIGHT, WORDS};
use crate::life::{Cells, Plane, Point, Rect, TILE, Tile};

impl CpuBoard {
    /// The tiles in `area` of the plane that may hold cells.
    fn tiles_with_cells(&self, area: Rect) -> impl Iterator<Item = usize> {
        self.tiling.tiles_in(area.translated(-self.area.min)).filter(|&tile| self.activity.may_hold_cells(tile))
    }

    pub(super) fn cells(&self, area: Rect) -> Cells {
        Cells::from_planes(self.now.planes().map(|plane| self.plane(plane, area)))
    }

    fn plane(&self, plane: &Tiled<Row>, area: Rect) -> Plane {
        let mut cells = Plane::default();
        for tile in self.tiles_with_cells(area) {
            let corner = self.area.min + self.tiling.area_of(tile).min;
            let is_in_area = |&(band, _): &(i64, _)| {
                area.min.y < corner.y + (band + 1) * TILE && corner.y + band * TILE < area.max.y
            };
            for (band, rows) in (0..).zip(plane[tile].chunks(TILE as usize)).filter(is_in_area) {
                for word in 0..WORDS {
                    let piece: Tile = std::array::from_fn(|y| rows.get(y).map_or(0, |row| row[word]));
                    if piece.iter().any(|&row| row != 0) {
                        cells.insert_tile(corner + Point::new(word as i64, band) * TILE, &piece);
                    }
                }
            }
        }
        cells.cropped(area)
    }

    /// Gives an empty board the cells of one whose words line up with its own, and whose cells all fit.
    pub(super) fn copy_from(&mut self, old: &Self) {
        let offset = old.area.min - self.area.min;
        for old_tile in old.tiles_with_cells(self.area) {
            let area = old.tiling.area_of(old_tile).translated(offset);
            for rows in self.tiling.rows(area.min.y..area.max.y) {
                for columns in self.tiling.columns(area.min.x..area.max.x, 64) {
                    let tile = self.tiling.tile_at(columns.start, rows.start);
                    let (old_word, word) = (columns.offset / 64, columns.start / 64 % WORDS);
                    let mut has_cells = false;
                    for (old_y, y) in (rows.offset..).zip(rows.start % TILE_HEIGHT..).take(rows.length) {
                        for (plane, old_plane) in self.now.planes_mut().zip(old.now.planes()) {
                            let cells = old_plane[old_tile][old_y][old_word];
                            if cells != 0 {
                                (plane[tile][y][word], has_cells) = (cells, true);
                            }
                        }
                    }
                    if has_cells {
                        let min = Point::new(columns.start as i64, rows.start as i64);
                        self.activity.wake_around(Rect { min, max: min + Point::new(64, rows.length as i64) });
                        self.counter.note_change(tile);
                    }
                }
            }
        }
    }
}
