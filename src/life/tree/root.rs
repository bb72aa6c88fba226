//! Putting squares on the plane.

use super::forest::{Forest, Id, Quad};
use crate::life::{FAR_LIMIT, FarPoint, FarRect, TILE};

/// The level of a square of [`TILE`] cells a side.
pub const TILE_LEVEL: u32 = TILE.ilog2();

/// Where the quadrants of every tree meet. It is Golly's choice, so its files need no shifting.
pub const MIDDLE: FarPoint = FarPoint { x: 0, y: 1 };

/// The place of a square of `2^level` cells a side.
#[derive(Clone, Copy)]
pub struct Square {
    pub corner: FarPoint,
    pub level: u32,
}

impl Square {
    pub fn area(self) -> FarRect {
        FarRect { min: self.corner, max: self.corner + FarPoint::splat(1 << self.level) }
    }

    /// In the order of a [`Quad`].
    pub fn quadrant(self, n: usize) -> Self {
        let level = self.level - 1;
        Self { corner: self.corner + (FarPoint { x: n as i128 & 1, y: n as i128 >> 1 } << level), level }
    }

    pub fn around_middle(level: u32) -> Self {
        Self { corner: MIDDLE - FarPoint::splat((1 << level) / 2), level }
    }
}

/// All cells of the plane: four squares of `level` around [`MIDDLE`], and nothing beyond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root {
    pub quadrants: Quad,
    /// Never below [`TILE_LEVEL`].
    pub level: u32,
}

impl Root {
    pub const EMPTY: Self = Self { quadrants: [Id::EMPTY; 4], level: TILE_LEVEL };
    /// Everything that descends a tree is recursive, and has to fit a browser's stack.
    pub const HIGHEST_LEVEL: u32 = 1024;
    /// Quadrants of this level hold every [`FarPoint`].
    const FAR_LEVEL: u32 = FAR_LIMIT.ilog2() + 1;

    /// The square that the four quadrants cover, cut down to the range of a [`FarPoint`].
    fn squares(self) -> Square {
        Square::around_middle(self.level.min(Self::FAR_LEVEL) + 1)
    }
}

impl Forest {
    /// The same cells under a root of at least `level`.
    pub fn raised(&mut self, mut root: Root, level: u32) -> Root {
        while root.level < level {
            let around = |n: usize| std::array::from_fn(|m| if m == 3 - n { root.quadrants[n] } else { Id::EMPTY });
            root = Root { quadrants: self.join_all(std::array::from_fn(around)), level: root.level + 1 };
        }
        root
    }

    /// The same cells under the lowest root. Equal cells have equal lowest roots.
    pub fn lowered(&self, mut root: Root) -> Root {
        let is_bare = |(n, &id): (usize, &Id)| (0..4).all(|m| m == 3 - n || self.children(id)[m] == Id::EMPTY);
        while root.level > TILE_LEVEL && root.quadrants.iter().enumerate().all(is_bare) {
            root = Root { quadrants: self.inner(root.quadrants), level: root.level - 1 };
        }
        root
    }

    /// The same cells under a root that covers `area`.
    pub fn covering(&mut self, mut root: Root, area: FarRect) -> Root {
        while !root.squares().area().encloses(area) {
            root = self.raised(root, root.level + 1);
        }
        root
    }

    /// The four quadrants with their places, cut down to the range of a [`FarPoint`].
    pub fn placed(&self, root: Root) -> [(Id, Square); 4] {
        let quadrants = (Root::FAR_LEVEL..root.level).fold(root.quadrants, |quad, _| self.inner(quad));
        std::array::from_fn(|n| (quadrants[n], root.squares().quadrant(n)))
    }

    /// The root in which each of the [`placed`](Self::placed) squares is what `change` makes of it.
    pub fn changed(&mut self, root: Root, mut change: impl FnMut(&mut Self, Id, Square) -> Id) -> Root {
        let placed = self.placed(root);
        let quadrants = std::array::from_fn(|n| {
            let new = change(self, placed[n].0, placed[n].1);
            self.with_innermost(root.quadrants[n], 3 - n, root.level.saturating_sub(Root::FAR_LEVEL), new)
        });
        self.lowered(Root { quadrants, ..root })
    }

    /// `id` with `new` in place of the descendant that is reached by taking `child` `depth` times.
    fn with_innermost(&mut self, id: Id, child: usize, depth: u32, new: Id) -> Id {
        if depth == 0 {
            return new;
        }
        let mut children = self.children(id);
        children[child] = self.with_innermost(children[child], child, depth - 1, new);
        self.join(children)
    }
}
