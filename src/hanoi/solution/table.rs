//! Every position's distance from one goal, found by breadth-first search.
//!
//! Every move can be taken back, so neighbours differ in distance by at most one. The distance modulo 3 therefore tells
//! which neighbour is nearer, and two bits hold it: 4 MiB for the 16,777,216 positions of twelve discs on four pegs.

use std::fmt;
use std::sync::OnceLock;

use super::space::{Pairs, Singles, Space};
use crate::hanoi::{Move, Position, Variant};
use crate::job::{next_slice, wait};

/// The positions that one slice of the search visits, in a millisecond or two.
const SLICE: usize = 20_000;

pub struct DistanceTable {
    kind: TableKind,
    goal: Position,
    depths: OnceLock<Depths>,
}

#[derive(Clone, Copy, Debug)]
enum TableKind {
    FourPegs,
    FivePegs,
    Pairs,
}

impl DistanceTable {
    /// An empty table, if the variant needs one and has room for it.
    pub fn for_goal(variant: Variant, goal: &Position) -> Option<Self> {
        let kind = match variant {
            Variant::FourPegs => TableKind::FourPegs,
            Variant::FivePegs => TableKind::FivePegs,
            Variant::Bicolor => TableKind::Pairs,
            Variant::Classic | Variant::Cyclic | Variant::Linear => return None,
        };
        let fits = usize::from(goal.largest()) <= variant.exact_limit();
        fits.then(|| Self { kind, goal: goal.clone(), depths: OnceLock::new() })
    }

    pub fn positions(&self) -> usize {
        let radix = match self.kind {
            TableKind::FourPegs => Singles::<4>::RADIX,
            TableKind::FivePegs => Singles::<5>::RADIX,
            TableKind::Pairs => Pairs::RADIX,
        };
        radix.pow(self.goal.largest().into()) as usize
    }

    /// A table of at most one slice counts as ready, because it is filled when it is first read.
    pub fn is_ready(&self) -> bool {
        self.depths.get().is_some() || self.positions() <= SLICE
    }

    pub async fn fill(&self) -> &Depths {
        if let Some(depths) = self.depths.get() {
            return depths;
        }
        let unseen = Depths::unseen(self.positions());
        let depths = match self.kind {
            TableKind::FourPegs => unseen.search::<Singles<4>>(&self.goal).await,
            TableKind::FivePegs => unseen.search::<Singles<5>>(&self.goal).await,
            TableKind::Pairs => unseen.search::<Pairs>(&self.goal).await,
        };
        self.depths.get_or_init(|| depths)
    }

    /// A shortest way from `start` to the goal.
    pub fn descend(&self, start: &Position) -> Vec<Move> {
        let depths = wait(self.fill());
        match self.kind {
            TableKind::FourPegs => depths.descend::<Singles<4>>(start),
            TableKind::FivePegs => depths.descend::<Singles<5>>(start),
            TableKind::Pairs => depths.descend::<Pairs>(start),
        }
    }
}

impl fmt::Debug for DistanceTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("kind", &self.kind).field("is_ready", &self.is_ready()).finish_non_exhaustive()
    }
}

/// Four positions to a byte. Each has 1, 2 or 3 for its distance modulo 3, or 0 until the search reaches it.
pub struct Depths(Vec<u8>);

impl Depths {
    fn unseen(positions: usize) -> Self {
        Self(vec![0; positions.div_ceil(4)])
    }

    fn get(&self, number: u32) -> u8 {
        self.0[number as usize / 4] >> (number % 4 * 2) & 3
    }

    fn set(&mut self, number: u32, depth: u8) {
        self.0[number as usize / 4] |= depth << (number % 4 * 2);
    }

    async fn search<S: Space>(mut self, goal: &Position) -> Self {
        let (sizes, mut frontier, mut depth, mut visited) = (goal.largest(), vec![S::number(goal)], 1, 0);
        self.set(frontier[0], depth);
        while !frontier.is_empty() {
            depth = depth % 3 + 1;
            for slice in std::mem::take(&mut frontier).chunks(SLICE) {
                self.expand::<S>(slice, sizes, depth, &mut frontier);
                visited += slice.len();
                if visited > SLICE {
                    visited = 0;
                    next_slice().await;
                }
            }
        }
        self
    }

    fn expand<S: Space>(&mut self, numbers: &[u32], sizes: u8, depth: u8, found: &mut Vec<u32>) {
        for &number in numbers {
            S::moves(number, sizes, |_, _, next| {
                if self.get(next) == 0 {
                    self.set(next, depth);
                    found.push(next);
                }
            });
        }
    }

    /// Only the goal has no neighbour that is nearer to it.
    fn descend<S: Space>(&self, start: &Position) -> Vec<Move> {
        let (mut position, mut number, mut moves) = (start.clone(), S::number(start), Vec::new());
        loop {
            let mut downhill = None;
            S::moves(number, start.largest(), |from, to, next| {
                if self.get(next) % 3 + 1 == self.get(number) {
                    downhill.get_or_insert((from, to, next));
                }
            });
            let Some((from, to, next)) = downhill else { return moves };
            let step = position.check(from, to).expect("numbers and positions follow the same rules");
            position.apply(step);
            moves.push(step);
            number = next;
        }
    }
}
