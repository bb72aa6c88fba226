//! Collecting garbage and enlarging the tables, a slice at a time.
//!
//! Nodes never move, so a forest can be read throughout. Only adding to it has to wait.

use super::Root;
use super::forest::{Forest, Id, hash_of_leaf, hash_of_quad};
use super::index::Marks;
use crate::job::Deadline;

/// The state of an incremental mark-and-sweep collection.
pub struct Marking {
    branches: Marks,
    leaves: Marks,
    /// Nodes that must stay, and futures that stay while the marked nodes take less than `room` bytes.
    needed: Vec<Id>,
    wanted: Vec<Id>,
    room: u64,
    /// The sweep has cleared the unmarked futures of all branches below this index.
    swept: usize,
}

impl Marking {
    fn has(&self, id: Id) -> bool {
        id == Id::EMPTY || if id.is_leaf() { &self.leaves } else { &self.branches }.contains(id.number())
    }
}

/// How many nodes are processed between two checks of the deadline.
const BATCH: usize = 2048;

impl Forest {
    /// Starts a collection. It keeps `roots`, `pinned` and the futures of `pinned`, and further futures for as long as
    /// the survivors take less than about `room` bytes.
    pub fn collect(&mut self, roots: &[Root], pinned: &[Id], room: u64) {
        let futures = pinned.iter().filter(|id| !id.is_leaf()).map(|&id| self.branch(id).future);
        let needed =
            roots.iter().flat_map(|root| root.quadrants).chain(pinned.iter().copied()).chain(futures).collect();
        let (branches, leaves) = Default::default();
        self.marking = Some(Marking { branches, leaves, needed, wanted: Vec::new(), room, swept: 0 });
    }

    /// Whether a table is full enough that [`maintain`](Self::maintain) should enlarge it.
    pub fn is_crowded(&self) -> bool {
        self.branch_index.is_crowded() || self.leaf_index.is_crowded()
    }

    /// Collects and rehashes until the deadline, and says whether that is done, so that nodes may be added again.
    pub fn maintain(&mut self, deadline: Deadline) -> bool {
        let planes = self.planes();
        loop {
            if let Some(mut marking) = self.marking.take() {
                self.mark(&mut marking);
                self.marking = self.sweep(marking);
            } else if !self.branch_index.is_refilled() {
                let hash = |number| hash_of_quad(self.branches[number as usize].children);
                (0..BATCH / 32).for_each(|_| self.branch_index.refill(hash));
            } else if !self.leaf_index.is_refilled() {
                let hash = |number| hash_of_leaf(&self.leaves[number as usize * planes..][..planes]);
                (0..BATCH / 32).for_each(|_| self.leaf_index.refill(hash));
            } else if self.branch_index.is_crowded() {
                self.branch_index.grow(self.branches.len() as u32);
            } else if self.leaf_index.is_crowded() {
                self.leaf_index.grow((self.leaves.len() / planes) as u32);
            } else {
                return true;
            }
            if deadline.has_passed() {
                return false;
            }
        }
    }

    /// Finishes all maintenance at once, because a table has filled up in the middle of an operation.
    #[cold]
    pub(super) fn grow_now(&mut self) {
        self.maintain(Deadline::NEVER);
    }

    fn mark(&self, marking: &mut Marking) {
        for _ in 0..BATCH {
            let has_room = self.bytes_of(marking.branches.count(), marking.leaves.count()) < marking.room;
            if !has_room {
                marking.wanted = Vec::new();
            }
            match marking.needed.pop().or_else(|| marking.wanted.pop()) {
                None => break,
                Some(Id::EMPTY) => {}
                Some(id) if id.is_leaf() => _ = marking.leaves.insert(id.number()),
                Some(id) if marking.branches.insert(id.number()) => {
                    let branch = self.branch(id);
                    marking.needed.extend(branch.children);
                    marking.wanted.extend((has_room && !marking.has(branch.future)).then_some(branch.future));
                }
                Some(_) => {}
            }
        }
    }

    /// Gives `None` when the collection is over.
    fn sweep(&mut self, mut marking: Marking) -> Option<Marking> {
        if !(marking.needed.is_empty() && marking.wanted.is_empty()) {
            return Some(marking);
        }
        for branch in self.branches.iter_mut().skip(marking.swept).take(BATCH) {
            if !marking.has(branch.future) {
                (branch.future, branch.step_tag) = (Id::EMPTY, 0);
            }
        }
        marking.swept += BATCH;
        if marking.swept < self.branches.len() {
            return Some(marking);
        }
        self.large_populations.retain(|&id, _| marking.has(id));
        self.branch_index.keep_only(marking.branches, self.branches.len() as u32);
        self.leaf_index.keep_only(marking.leaves, (self.leaves.len() / self.planes()) as u32);
        None
    }
}
