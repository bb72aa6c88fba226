//! The smallest squares of a tree: 16×16 cells, as the same bit planes that [`Cells`](crate::life::Cells) has.

use crate::life::beyond_states;
use crate::life::{Point, Rect};

pub const LEAF_LEVEL: u32 = 4;
pub const LEAF: usize = 1 << LEAF_LEVEL;
/// For the live cells, and eight more for 256 states.
pub const MOST_PLANES: usize = 9;

/// A word per row, whose lowest bit is the leftmost cell.
pub type LeafPlane = [u16; LEAF];

/// A leaf that is being worked on. Planes that its forest does not have are empty.
pub type LeafPlanes = [LeafPlane; MOST_PLANES];

pub const BLANK: LeafPlanes = [[0; LEAF]; MOST_PLANES];

/// The cells that are not dead.
pub fn occupied(leaf: &[LeafPlane]) -> LeafPlane {
    leaf[1..].iter().fold(leaf[0], |all, plane| std::array::from_fn(|y| all[y] | plane[y]))
}

pub fn population(plane: &LeafPlane) -> u32 {
    bytemuck::cast::<_, [u64; 4]>(*plane).into_iter().map(u64::count_ones).sum()
}

/// The cells of a leaf at the origin that lie in `area`.
pub fn mask(area: Rect) -> LeafPlane {
    let below = |bit: i64| ((1u32 << bit.clamp(0, LEAF as i64)) - 1) as u16;
    let columns = below(area.max.x) & !below(area.min.x);
    std::array::from_fn(|y| if area.contains(Point::new(area.min.x, y as i64)) { columns } else { 0 })
}

/// `leaf` without the cells of `mask`.
pub fn without(leaf: &[LeafPlane], mask: &LeafPlane) -> LeafPlanes {
    let mut rest = BLANK;
    for (rest, plane) in rest.iter_mut().zip(leaf) {
        *rest = std::array::from_fn(|y| plane[y] & !mask[y]);
    }
    rest
}

/// The middle of the square that four planes make.
#[inline(always)]
pub fn middle([nw, ne, sw, se]: [&LeafPlane; 4]) -> LeafPlane {
    let mut rows = [0; LEAF];
    for y in 0..LEAF / 2 {
        rows[y] = nw[y + 8] >> 8 | ne[y + 8] << 8;
        rows[y + 8] = sw[y] >> 8 | se[y] << 8;
    }
    rows
}

/// `leaf` without the cells whose state a rule with so many `states` lacks.
pub fn within_states(leaf: &[LeafPlane], states: u16) -> LeafPlanes {
    let beyond = |y: usize| beyond_states(states, leaf[1..].iter().map(|plane| plane[y].into())) as u16;
    without(leaf, &if leaf.len() > 1 { std::array::from_fn(beyond) } else { [0; LEAF] })
}
