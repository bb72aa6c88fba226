//! Populations, digests and bounds. The first two are cached in the branches, so only new squares are counted.

use num_bigint::{BigInt, BigUint};
use num_traits::{Signed, ToPrimitive};

use super::forest::{Forest, Id, hash_of_leaf, mix};
use super::leaf::{self, LEAF, LEAF_LEVEL};
use super::{MIDDLE, Root};
use crate::job::Deadline;
use crate::life::{FAR_LIMIT, FarPoint, FarRect};

/// The population of a branch whose real one needs more than 32 bits, and is kept in `large_populations`.
const LARGE_POPULATION: u32 = u32::MAX;

/// A rectangle of any size, anywhere. Both arrays are x, then y, and `max` lies outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: [BigInt; 2],
    pub max: [BigInt; 2],
}

impl Bounds {
    pub fn size(&self) -> [BigInt; 2] {
        [0, 1].map(|axis| &self.max[axis] - &self.min[axis])
    }

    /// The bounds, clamped to [`FAR_LIMIT`].
    pub fn far(&self) -> FarRect {
        let far =
            |number: &BigInt| number.to_i128().unwrap_or(if number.is_negative() { i128::MIN } else { i128::MAX });
        let [min, max] = [&self.min, &self.max].map(|[x, y]| FarPoint { x: far(x), y: far(y) }.within(FAR_LIMIT));
        FarRect { min, max: max.max(min + FarPoint::splat(1)) }
    }
}

impl From<FarRect> for Bounds {
    fn from(FarRect { min, max }: FarRect) -> Self {
        Self { min: [min.x.into(), min.y.into()], max: [max.x.into(), max.y.into()] }
    }
}

impl Forest {
    /// Counts until the deadline, and says whether populations and digests under `root` may be asked for now.
    pub fn count(&mut self, root: Root, deadline: Deadline) -> bool {
        root.quadrants.into_iter().all(|id| self.count_square(id, &mut 0, deadline).is_some())
    }

    fn count_square(&mut self, id: Id, counted: &mut u32, deadline: Deadline) -> Option<()> {
        if id == Id::EMPTY || id.is_leaf() || self.branch(id).population != 0 {
            return Some(());
        }
        let children = self.children(id);
        children.into_iter().try_for_each(|child| self.count_square(child, counted, deadline))?;
        let population = children.into_iter().map(|child| self.small_population(child)).fold(0, u32::saturating_add);
        if population == LARGE_POPULATION {
            self.large_populations.insert(id, children.into_iter().map(|child| self.population_of(child)).sum());
        }
        let digest = self.digest_of(children) as u32;
        let branch = self.branch_mut(id);
        (branch.population, branch.digest) = (population, digest);
        *counted += 1;
        (!counted.is_multiple_of(1024) || !deadline.has_passed()).then_some(())
    }

    fn small_population(&self, id: Id) -> u32 {
        if id.is_leaf() { leaf::population(&leaf::occupied(self.leaf(id))) } else { self.branch(id).population }
    }

    fn population_of(&self, id: Id) -> BigUint {
        match self.small_population(id) {
            LARGE_POPULATION => self.large_populations[&id].clone(),
            population => population.into(),
        }
    }

    /// The cells of a counted square that are not dead.
    pub fn rough_population(&self, id: Id) -> f64 {
        match self.small_population(id) {
            LARGE_POPULATION => self.large_populations[&id].to_f64().unwrap_or(f64::MAX),
            population => population.into(),
        }
    }

    pub fn population(&self, root: Root) -> BigUint {
        root.quadrants.into_iter().map(|id| self.population_of(id)).sum()
    }

    fn digest_of(&self, squares: [Id; 4]) -> u64 {
        let [a, b, c, d] =
            squares.map(|id| if id.is_leaf() { hash_of_leaf(self.leaf(id)) } else { self.branch(id).digest.into() });
        mix(mix(a, b), mix(c, d))
    }

    /// A hash of the cells. Equal cells have equal digests in any forest, if their roots are [lowered](Self::lowered).
    pub fn digest(&self, root: Root) -> u64 {
        mix(self.digest_of(root.quadrants), root.level.into())
    }

    /// The bounds of the cells. Unlike populations, they need no [`count`](Self::count) first.
    pub fn bounds(&self, root: Root) -> Option<Bounds> {
        if root.quadrants == [Id::EMPTY; 4] {
            return None;
        }
        let half = BigInt::from(1) << root.level;
        let middle = [MIDDLE.x, MIDDLE.y];
        Some(Bounds {
            min: [0, 1].map(|axis| middle[axis] - &half + self.margin(root, axis, 0)),
            max: [0, 1].map(|axis| middle[axis] + &half - self.margin(root, axis, 1)),
        })
    }

    /// The empty columns (axis 0) or rows (axis 1) at the root's low (side 0) or high (side 1) end.
    /// Each level settles one bit of that, from the different squares in the outermost strip that holds cells.
    fn margin(&self, root: Root, axis: usize, side: usize) -> BigInt {
        let (mut margin, mut strip) = (BigInt::ZERO, vec![root.quadrants]);
        let mut level = root.level;
        loop {
            let half = |side: usize| -> Vec<Id> {
                let on_side = strip.iter().flat_map(|quad| (0..4).filter(|n| n >> axis & 1 == side).map(|n| quad[n]));
                on_side.filter(|&id| id != Id::EMPTY).collect()
            };
            let mut squares = half(side);
            if squares.is_empty() {
                margin.set_bit(level.into(), true);
                squares = half(1 - side);
            }
            squares.sort_unstable();
            squares.dedup();
            if level == LEAF_LEVEL {
                let leaves = squares.into_iter().map(|id| leaf::occupied(self.leaf(id)));
                let lines = |rows: leaf::LeafPlane| {
                    (0..LEAF).fold(0, |lines, y| lines | if axis == 0 { rows[y] } else { u16::from(rows[y] != 0) << y })
                };
                let lines = leaves.map(lines).fold(0, |all, lines| all | lines);
                return margin + if side == 0 { lines.trailing_zeros() } else { lines.leading_zeros() };
            }
            strip = squares.into_iter().map(|id| self.children(id)).collect();
            level -= 1;
        }
    }
}
