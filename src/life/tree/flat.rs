//! From [`Cells`] to squares and back, a tile at a time.

use rustc_hash::FxHashMap;

use super::edit::{BlendCache, BlendMode};
use super::forest::{Forest, Id};
use super::leaf::{BLANK, LEAF, LEAF_LEVEL};
use super::{Bounds, MIDDLE, Root, Square, TILE_LEVEL, Tree};
use crate::life::format::{Cause, limits};
use crate::life::{Cells, FarPoint, FarRect, Plane, Point, Rect, TILE, Tile};

/// Where the leaves of a tile start, by quadrant and then by the quadrant within that.
fn leaf_corner(outer: usize, inner: usize) -> (usize, usize) {
    let along = |axis: usize| LEAF * (2 * (outer >> axis & 1) + (inner >> axis & 1));
    (along(0), along(1))
}

impl Forest {
    /// `root` with `cells`, which count from `origin`, blended into it. The forest must have planes for their states.
    pub fn stamped(&mut self, root: Root, cells: &Cells, origin: FarPoint, mode: BlendMode) -> Root {
        let anchor = MIDDLE + ((origin - MIDDLE) >> TILE_LEVEL << TILE_LEVEL);
        let mut tiles: FxHashMap<Point, Vec<(usize, &Tile)>> = FxHashMap::default();
        let aligned = cells.translated((origin - anchor).near());
        for (n, plane) in aligned.planes().enumerate() {
            plane.tiles().for_each(|(corner, tile)| tiles.entry(corner).or_default().push((n, tile)));
        }
        let mut tiles: Vec<_> =
            tiles.into_iter().map(|(corner, planes)| (anchor + corner.into(), self.tile(&planes))).collect();

        let corners = tiles.iter().map(|&(corner, _)| FarRect::spanning(corner, corner));
        let Some(area) = corners.reduce(FarRect::union) else { return root };
        let (root, known) = (self.covering(root, area), &mut BlendCache::default());
        self.changed(root, |forest, id, square| {
            let stamp = forest.square_of(square, &mut tiles);
            forest.blended(id, stamp, mode, known)
        })
    }

    fn tile(&mut self, planes: &[(usize, &Tile)]) -> Id {
        let quadrants = [0, 1, 2, 3].map(|outer| {
            let leaves = [0, 1, 2, 3].map(|inner| {
                let ((x, y), mut leaf) = (leaf_corner(outer, inner), BLANK);
                planes.iter().for_each(|&(n, tile)| leaf[n] = std::array::from_fn(|row| (tile[y + row] >> x) as u16));
                self.intern_leaf(&leaf)
            });
            self.join(leaves)
        });
        self.join(quadrants)
    }

    /// Builds `square` from those of the `tiles` that lie in it. It reorders `tiles`.
    fn square_of(&mut self, square: Square, tiles: &mut [(FarPoint, Id)]) -> Id {
        let (area, mut count) = (square.area(), 0);
        for n in 0..tiles.len() {
            if area.encloses(FarRect::spanning(tiles[n].0, tiles[n].0)) {
                tiles.swap(count, n);
                count += 1;
            }
        }
        match &mut tiles[..count] {
            [] => Id::EMPTY,
            [(_, id)] if square.level == TILE_LEVEL => *id,
            inside => {
                let children = std::array::from_fn(|n| self.square_of(square.quadrant(n), inside));
                self.join(children)
            }
        }
    }

    /// The cells in `area`, with both counted from `origin`.
    pub fn cells(&self, root: Root, origin: FarPoint, area: Rect) -> Result<Cells, Cause> {
        self.cells_of(&self.placed(root), origin, area)
    }

    /// Like [`cells`](Self::cells), for any squares from a leaf's size up.
    pub fn cells_of(&self, squares: &[(Id, Square)], origin: FarPoint, area: Rect) -> Result<Cells, Cause> {
        let (wanted, mut pending) = (FarRect::from(area).translated(origin), squares.to_vec());
        let mut planes = vec![Plane::default(); self.planes()];
        while let Some((id, square)) = pending.pop() {
            if id == Id::EMPTY || square.area().intersection(wanted).is_none() {
                continue;
            }
            if square.level > TILE_LEVEL {
                pending.extend((0..4).map(|n| (self.children(id)[n], square.quadrant(n))));
                continue;
            }
            // A square may start just outside the plane, so this cannot clamp.
            let FarPoint { x, y } = square.corner - origin;
            for (n, plane) in planes.iter_mut().enumerate() {
                let mut tile = [0; TILE as usize];
                self.draw(id, square.level, n, (0, 0), &mut tile);
                plane.insert_tile(Point::new(x as i64, y as i64), &tile);
            }
            if planes.iter().map(Plane::bytes).sum::<u64>() > limits::memory_bytes() {
                return Err(Cause::TooMuchMemory);
            }
        }
        Ok(Cells::from_planes(planes).cropped(area))
    }

    fn draw(&self, id: Id, level: u32, plane: usize, (x, y): (usize, usize), tile: &mut Tile) {
        if level == LEAF_LEVEL {
            tile[y..].iter_mut().zip(self.leaf(id)[plane]).for_each(|(row, cells)| *row |= u64::from(cells) << x);
        } else if id != Id::EMPTY {
            for (n, child) in self.children(id).into_iter().enumerate() {
                self.draw(child, level - 1, plane, (x + ((n & 1) << (level - 1)), y + (n >> 1 << (level - 1))), tile);
            }
        }
    }

    /// How many tiles of a square hold cells. The count saturates.
    fn inhabited_tiles(&self, id: Id, level: u32, known: &mut FxHashMap<Id, u64>) -> u64 {
        if id == Id::EMPTY || level == TILE_LEVEL {
            return (id != Id::EMPTY).into();
        }
        if let Some(&count) = known.get(&id) {
            return count;
        }
        let counts = self.children(id).map(|child| self.inhabited_tiles(child, level - 1, known));
        *known.entry(id).or_insert(counts.into_iter().fold(0, u64::saturating_add))
    }
}

impl Tree {
    /// The memory that the cells would take when expanded, at the least.
    pub fn expanded_bytes(&self) -> u64 {
        let known = &mut FxHashMap::default();
        let tiles = self.root.quadrants.map(|id| self.forest.inhabited_tiles(id, self.root.level, known));
        tiles.into_iter().fold(0, u64::saturating_add).saturating_mul(size_of::<Tile>() as u64)
    }

    /// The tree as flat cells. A few squares can stand for more than any memory holds, so the size is checked first.
    pub fn expand(&self) -> Result<Cells, Cause> {
        if self.population() > limits::CELLS.into() {
            Err(Cause::TooManyCells)
        } else if self.expanded_bytes() > limits::memory_bytes() {
            Err(Cause::TooMuchMemory)
        } else if self.bounds().is_some_and(|bounds| !FarRect::from(Rect::PLANE).encloses(bounds.far())) {
            Err(Cause::TooFar)
        } else {
            self.forest.cells(self.root, FarPoint::ZERO, Rect::PLANE)
        }
    }

    /// The pattern scaled down by a power of two, to at most `most` cells. Each stands for a square that is not empty.
    pub fn miniature(&self, most: usize) -> Cells {
        const WIDEST: f64 = 4096.0;

        let Some(extent) = self.bounds().map(Bounds::far) else { return Cells::default() };
        let is_inhabited = |(id, _): &(Id, Square)| *id != Id::EMPTY;
        let placed = self.forest.placed(self.root);
        let (mut level, mut squares) = (placed[0].1.level, placed.into_iter().filter(is_inhabited).collect::<Vec<_>>());
        while level > LEAF_LEVEL && extent.size().max_element() < WIDEST * f64::from(level).exp2() {
            let split =
                |&(id, square): &(Id, Square)| (0..4).map(move |n| (self.forest.children(id)[n], square.quadrant(n)));
            let finer: Vec<_> = squares.iter().flat_map(split).filter(is_inhabited).collect();
            if finer.len() > most {
                break;
            }
            (level, squares) = (level - 1, finer);
        }
        squares.into_iter().map(|(_, square)| ((square.corner - extent.min) >> level).near()).collect()
    }
}
