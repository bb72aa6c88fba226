//! The graph of all positions on three pegs, laid out as a Sierpiński triangle.

use crate::hanoi::{Peg, Position, Solution, Timeline};

/// A position's place: its weights towards the corners A, B and C, which add up to [`StateGraph::side`].
pub type Spot = [u16; 3];

/// The positions that differ from a given one only in its smallest discs. For a small puzzle that is all of them.
#[derive(Clone, Debug)]
pub struct StateGraph {
    /// The letters of the discs that stay where they are.
    fixed: String,
    free: usize,
}

impl StateGraph {
    /// 729 positions are as many as a pointer can tell apart.
    pub const MOST_DISCS: usize = 6;
    /// How far back a player's path is followed.
    const LONGEST_PATH: usize = 1000;

    pub fn around(position: &Position) -> Self {
        let (mut fixed, free) = (position.letters(), position.disc_count().min(Self::MOST_DISCS));
        fixed.truncate(fixed.len() - free);
        Self { fixed, free }
    }

    pub fn is_whole(&self) -> bool {
        self.fixed.is_empty()
    }

    /// The number of moves from one corner to another.
    pub fn side(&self) -> u16 {
        (1 << self.free) - 1
    }

    /// The letters of every position, with its place.
    pub fn nodes(&self) -> impl Iterator<Item = (String, Spot)> {
        (0..3_u32.pow(self.free as u32)).map(|index| {
            let digit = |place| Peg((index / 3_u32.pow(place) % 3) as u8).letter();
            let free: String = (0..self.free as u32).rev().map(digit).collect();
            (format!("{}{free}", self.fixed), spot_of(&free))
        })
    }

    /// Every legal move, once for both of its directions.
    pub fn edges(&self) -> Vec<[Spot; 2]> {
        let shifted = |mut spot: Spot, corner: usize, by: u16| {
            spot[corner] += by;
            spot
        };
        // A graph is three copies of the one with a disc less, and three moves of the new disc that join them.
        (0..self.free).map(|disc| 1 << disc).fold(Vec::new(), |smaller: Vec<[Spot; 2]>, size| {
            let copy = |corner| smaller.iter().map(move |edge| edge.map(|spot| shifted(spot, corner, size)));
            let bridge = |near, far| shifted(shifted([0; 3], near, size), far, size - 1);
            let bridges = [(0, 1), (1, 2), (2, 0)].map(|(one, other)| [bridge(one, other), bridge(other, one)]);
            (0..3).flat_map(copy).chain(bridges).collect()
        })
    }

    pub fn spot(&self, position: &Position) -> Option<Spot> {
        position.letters().strip_prefix(&self.fixed).map(spot_of)
    }

    /// A solution from its start, for as long as it stays in this graph.
    pub fn path_of(&self, solution: &Solution) -> Vec<Spot> {
        (0..=solution.length()).map_while(|made| self.spot(&solution.position_after(made))).collect()
    }

    /// The way that led to the position on the board, from there backwards, for as long as it stays in this graph.
    pub fn path_behind(&self, timeline: &Timeline) -> Vec<Spot> {
        let mut position = timeline.position().clone();
        let here = self.spot(&position);
        let earlier = (0..timeline.cursor()).rev().take(Self::LONGEST_PATH).map_while(|made| {
            position.apply(timeline.entry_after(made)?.step.reversed());
            self.spot(&position)
        });
        here.into_iter().chain(earlier).collect()
    }
}

/// Each disc picks one of three sub-triangles, which is mirrored about its outer corner.
fn spot_of(letters: &str) -> Spot {
    let (mut spot, mut corners) = ([0; 3], [0, 1, 2]);
    for peg in letters.bytes().map(|letter| usize::from(letter - b'A')) {
        spot = spot.map(|weight| 2 * weight);
        spot[corners[peg]] += 1;
        corners.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    spot
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::hanoi::Variant;
    use crate::hanoi::lesson::Call;

    #[test]
    fn the_edges_are_exactly_the_legal_moves() {
        for (letters, nodes) in [("A", 3), ("ABC", 27), ("CABBAC", 729), ("BCCABBAC", 729)] {
            let graph = StateGraph::around(&Variant::Classic.position(letters).unwrap());
            let mut moves = HashSet::new();
            for (letters, spot) in graph.nodes() {
                let position = Variant::Classic.position(&letters).unwrap();
                for step in (0..9).filter_map(|pair| position.check(Peg(pair / 3), Peg(pair % 3)).ok()) {
                    let mut next = position.clone();
                    next.apply(step);
                    moves.extend(graph.spot(&next).map(|next| [spot, next]));
                }
            }
            assert_eq!(graph.edges().into_iter().flat_map(|[a, b]| [[a, b], [b, a]]).collect::<HashSet<_>>(), moves);
            assert_eq!(graph.nodes().map(|(_, spot)| spot).collect::<HashSet<_>>().len(), nodes);
        }
    }

    #[test]
    fn the_shortest_path_runs_along_a_side_and_a_detour_leaves_it() {
        let mut timeline = Timeline::new(Call::new(2, Peg::A, Peg::C).puzzle());
        let graph = StateGraph::around(timeline.position());
        assert_eq!(graph.path_of(&timeline.solution()), [[3, 0, 0], [2, 0, 1], [1, 0, 2], [0, 0, 3]]);
        timeline.play(Peg::A, Peg::C).unwrap();
        assert_eq!(graph.path_behind(&timeline), [[2, 1, 0], [3, 0, 0]]);
    }
}
