//! Changing the cells under a root. Nothing is overwritten: each change gives a new root.

use rustc_hash::FxHashMap;

use super::forest::{Forest, Id};
use super::leaf::{self, LEAF, LEAF_LEVEL};
use super::{Root, Square};
use crate::life::{FarPoint, FarRect};

/// What the cells of one square do to those of another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    /// They take their place.
    Draw,
    /// They kill them.
    Erase,
}

/// The results of [`Forest::inked`] so far. Both squares may repeat themselves any number of times.
pub type Inked = FxHashMap<(Id, Id), Id>;

impl Forest {
    pub(super) fn inked(&mut self, paper: Id, stamp: Id, ink: Ink, known: &mut Inked) -> Id {
        if stamp == Id::EMPTY {
            return paper;
        }
        if paper == Id::EMPTY || paper == stamp {
            return if ink == Ink::Draw { stamp } else { Id::EMPTY };
        }
        if paper.is_leaf() {
            let mut planes = leaf::without(self.leaf(paper), &leaf::occupied(self.leaf(stamp)));
            for (plane, added) in planes.iter_mut().zip(self.leaf(stamp)).filter(|_| ink == Ink::Draw) {
                (0..LEAF).for_each(|y| plane[y] |= added[y]);
            }
            return self.sprout(&planes);
        }
        if let Some(&id) = known.get(&(paper, stamp)) {
            return id;
        }
        let (papers, stamps) = (self.children(paper), self.children(stamp));
        let children = std::array::from_fn(|n| self.inked(papers[n], stamps[n], ink, known));
        let id = self.join(children);
        known.insert((paper, stamp), id);
        id
    }

    /// `root` with the cells of `other` drawn over it.
    pub fn overlaid(&mut self, root: Root, other: Root) -> Root {
        let (root, other, known) =
            (self.raised(root, other.level), self.raised(other, root.level), &mut Inked::default());
        let quadrants = std::array::from_fn(|n| self.inked(root.quadrants[n], other.quadrants[n], Ink::Draw, known));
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
            return self.sprout(&leaf::without(self.leaf(id), &mask));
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
    pub fn graft(&mut self, from: &Self, root: Root, states: u16, most_bytes: u64) -> Option<Root> {
        let mut graft = Graft { from, states, most_bytes, known: FxHashMap::default() };
        let mut quadrants = root.quadrants;
        for id in &mut quadrants {
            *id = graft.copy(*id, self)?;
        }
        Some(self.lowered(Root { quadrants, ..root }))
    }
}

struct Graft<'a> {
    from: &'a Forest,
    states: u16,
    most_bytes: u64,
    known: FxHashMap<Id, Id>,
}

impl Graft<'_> {
    fn copy(&mut self, id: Id, to: &mut Forest) -> Option<Id> {
        if id == Id::EMPTY {
            return Some(id);
        }
        if id.is_leaf() {
            return Some(to.sprout(&leaf::within_states(self.from.leaf(id), self.states)));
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
