//! Pictures of a tree. The descent ends at squares of a block's size, whose populations are cached in the branches.

use crate::life::engine::{FarViewport, Picture, Pixels, Shade};
use crate::life::tree::leaf::{self, LEAF, LeafPlane};
use crate::life::tree::{Forest, Id, LEAF_LEVEL, MIDDLE, Root, Square};
use crate::life::{FarPoint, FarRect, Point};

/// For blocks of a leaf's size or more, [`Forest::count`] must have finished on `root`.
pub fn paint(forest: &Forest, root: Root, FarViewport { area, level }: FarViewport, states: u16) -> Picture {
    let first = (area.min - MIDDLE) >> level;
    let size = (((area.max - FarPoint::splat(1) - MIDDLE) >> level) - first).near() + 1;
    let (corner, shades) = (MIDDLE + (first << level), vec![Shade::default(); size.element_product() as usize]);
    let mut painter = TreePainter { forest, level, states, corner, size, shades };
    for (id, square) in forest.placed(root) {
        painter.far_square(id, square);
    }
    Picture { corner, level, size: size.as_uvec2(), pixels: Pixels::Host(painter.shades.into()) }
}

struct TreePainter<'a> {
    forest: &'a Forest,
    level: u32,
    states: u16,
    corner: FarPoint,
    /// In blocks.
    size: Point,
    shades: Vec<Shade>,
}

impl TreePainter<'_> {
    /// Descends in `i128` until the coordinates of blocks fit `i64`.
    fn far_square(&mut self, id: Id, square: Square) {
        const NARROW: u32 = 32;

        let picture = FarRect { min: self.corner, max: self.corner + (FarPoint::from(self.size) << self.level) };
        if id == Id::EMPTY || square.area().intersection(picture).is_none() {
            return;
        }
        if square.level <= self.level + NARROW {
            return self.square(id, square.level, ((square.corner - self.corner) >> self.level).near());
        }
        for (n, child) in self.forest.children(id).into_iter().enumerate() {
            self.far_square(child, square.quadrant(n));
        }
    }

    /// Paints a square whose top-left block is `at`.
    fn square(&mut self, id: Id, level: u32, at: Point) {
        let side = 1i64 << level.saturating_sub(self.level);
        if id == Id::EMPTY || at.cmpge(self.size).any() || (at + side).min_element() <= 0 {
            return;
        }
        if level <= self.level {
            let (population, side) = (self.forest.rough_population(id), (1u128 << self.level) as f64);
            let (density, tally) = ((255.0 * population / side / side).ceil() as u8, population as u64 as u8);
            self.put(at, Shade { density, occupied: 255, tally, decay: 0 });
        } else if level == LEAF_LEVEL {
            self.leaf(self.forest.leaf(id), at);
        } else {
            for (n, child) in (0..).zip(self.forest.children(id)) {
                self.square(child, level - 1, at + Point::new(n & 1, n >> 1) * (side / 2));
            }
        }
    }

    fn leaf(&mut self, planes: &[LeafPlane], at: Point) {
        let (occupied, side) = (leaf::occupied(planes), 1 << self.level);
        for top in (0..LEAF).step_by(side) {
            let mut columns = occupied[top..][..side].iter().fold(0, |all, row| all | row);
            while columns != 0 {
                let x = columns.trailing_zeros() >> self.level;
                let mask = ((1u16 << side) - 1) << (x << self.level);
                columns &= !mask;
                let count = |plane: &LeafPlane| plane[top..][..side].iter().map(|row| (row & mask).count_ones()).sum();
                let decay = planes[1..].iter().rev().fold(0, |sum, plane| 2 * sum + count(plane));
                let population: u32 = count(&occupied);
                let shade = Shade::new(population, self.level).decayed(population, decay, self.states);
                self.put(at + Point::new(x.into(), top as i64 >> self.level), shade);
            }
        }
    }

    fn put(&mut self, block: Point, shade: Shade) {
        if block.min_element() >= 0 && block.cmplt(self.size).all() {
            self.shades[(block.y * self.size.x + block.x) as usize] = shade;
        }
    }
}
