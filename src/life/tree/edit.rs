//! Changing the cells under a root. Nothing is overwritten: each change gives a new root.

use rustc_hash::FxHashMap;

use super::forest::{Forest, Id};
use super::leaf::{self, LEAF, LEAF_LEVEL};
use super::{Root, Square};
use crate::life::{FarPoint, FarRect};

/// How the cells of a stamp change the cells beneath them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlendMode {
    /// The stamp's cells replace those beneath them.
    Draw,
    /// The cells beneath the stamp's cells die.
    Erase,
}

/// Memoises [`Forest::blended`], because the same pair of squares can occur any number of times.
pub type BlendCache = FxHashMap<(Id, Id), Id>;

impl Forest {
    pub(super) fn blended(&mut self, base: Id, stamp: Id, mode: BlendMode, known: &mut BlendCache) -> Id {
        if stamp == Id::EMPTY {
            return base;
        }
        if base == Id::EMPTY || base == stamp {
            return if mode == BlendMode::Draw { stamp } else { Id::EMPTY };
        }
        if base.is_leaf() {
            let mut planes = leaf::without(self.leaf(base), &leaf::occupied(self.leaf(stamp)));
            for (plane, added) in planes.iter_mut().zip(self.leaf(stamp)).filter(|_| mode == BlendMode::Draw) {
                (0..LEAF).for_each(|y| plane[y] |= added[y]);
            }
            return self.intern_leaf(&planes);
        }
        if let Some(&id) = known.get(&(base, stamp)) {
            return id;
        }
        let (bases, stamps) = (self.children(base), self.children(stamp));
        let children = std::array::from_fn(|n| self.blended(bases[n], stamps[n], mode, known));
        let id = self.join(children);
        known.insert((base, stamp), id);
        id
    }

    /// `root` with the cells of `other` drawn over it.
    pub fn overlaid(&mut self, root: Root, other: Root) -> Root {
        let (root, other, known) =
            (self.raised(root, other.level), self.raised(other, root.level), &mut BlendCache::default());
        let quadrants =
            std::array::from_fn(|n| self.blended(root.quadrants[n], other.quadrants[n], BlendMode::Draw, known));
        self.lowered(Root { quadrants, ..root })
    }

    /// `root` without the cells in `area`.
    pub fn cleared(&mut self, root: Root, area: FarRect) -> Root {
        let known = &mut FxHashMap::default();
        self.changed(root, |forest, id, square| forest.part(id, square, area, false, known))
    }

    /// Only the cells in `area`.
    pub fn cropped(&mut self, root: Root, area: FarRect) -> Root {
        let placed = self.placed(root);
        let (root, known) =
            (Root { quadrants: placed.map(|(id, _)| id), level: placed[0].1.level }, &mut FxHashMap::default());
        self.changed(root, |forest, id, square| forest.part(id, square, area, true, known))
    }

    /// The cells of a square that are inside `area`, or those that are not.
    fn part(
        &mut self,
        id: Id,
        square: Square,
        area: FarRect,
        inside: bool,
        known: &mut FxHashMap<(Id, FarRect), Id>,
    ) -> Id {
        let shared = match square.area().intersection(area).filter(|_| id != Id::EMPTY) {
            None => return if inside { Id::EMPTY } else { id },
            Some(shared) if shared == square.area() => return if inside { id } else { Id::EMPTY },
            Some(shared) => shared.translated(FarPoint::ZERO - square.corner),
        };
        if square.level == LEAF_LEVEL {
            let mask = leaf::mask(shared.seen_from(FarPoint::ZERO)).map(|row| if inside { !row } else { row });
            return self.intern_leaf(&leaf::without(self.leaf(id), &mask));
        }
        if let Some(&part) = known.get(&(id, shared)) {
            return part;
        }
        let children = self.children(id);
        let children = std::array::from_fn(|n| self.part(children[n], square.quadrant(n), area, inside, known));
        let part = self.join(children);
        known.insert((id, shared), part);
        part
    }

    /// Copies a root's squares from another forest, in an order that depends only on the cells. Those in a state beyond
    /// so many `states` die. Gives up once this forest takes more than `most_bytes`.
    pub fn import(&mut self, from: &Self, root: Root, states: u16, most_bytes: u64) -> Option<Root> {
        let mut import = Import { from, states, most_bytes, known: FxHashMap::default() };
        let mut quadrants = root.quadrants;
        for id in &mut quadrants {
            *id = import.copy(*id, self)?;
        }
        Some(self.lowered(Root { quadrants, ..root }))
    }
}

struct Import<'a> {
    from: &'a Forest,
    states: u16,
    most_bytes: u64,
    known: FxHashMap<Id, Id>,
}

impl Import<'_> {
    fn copy(&mut self, id: Id, to: &mut Forest) -> Option<Id> {
        if id == Id::EMPTY {
            return Some(id);
        }
        if id.is_leaf() {
            return Some(to.intern_leaf(&leaf::within_states(self.from.leaf(id), self.states)));
        }
        if let Some(&copy) = self.known.get(&id) {
            return Some(copy);
        }
        let mut children = self.from.children(id);
        for child in &mut children {
            *child = self.copy(*child, to)?;
        }
        let copy = to.join(children);
        self.known.insert(id, copy);
        (to.bytes() <= self.most_bytes).then_some(copy)
    }
}
