//! Discs on pegs, and the rule for moving one.

use std::fmt;

use serde::{Deserialize, Serialize};

/// As in the legend. It is also the most discs whose moves can be counted in 64 bits.
pub const MAX_DISCS: u8 = 64;

/// A peg, counted from 0 and written from A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Peg(pub u8);

impl Peg {
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const C: Self = Self(2);

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// The peg so many steps further round a ring of three.
    pub(super) fn round(self, steps: u8) -> Self {
        Self((self.0 + steps) % 3)
    }

    /// Of three pegs, the one that is neither of these.
    pub(super) fn third(one: Self, other: Self) -> Self {
        Self(3 - one.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    /// 1 is the smallest.
    pub size: u8,
    /// Only in the two-colour variant, which has two discs of each size.
    pub shade: Option<DiscShade>,
}

impl Disc {
    pub const fn sized(size: u8) -> Self {
        Self { size, shade: None }
    }

    pub const fn shaded(size: u8, shade: DiscShade) -> Self {
        Self { size, shade: Some(shade) }
    }
}

/// `3`, or `3d` and `3l`.
impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.fmt(f)?;
        self.shade.map_or(Ok(()), |shade| shade.letter().fmt(f))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DiscShade {
    Dark,
    Light,
}

impl DiscShade {
    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }

    pub(super) fn letter(self) -> char {
        char::from(self.name().as_bytes()[0])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub disc: Disc,
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// Why a move is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("peg {0} holds no disc")]
    EmptyPeg(Peg),
    #[error("disc {} may not lie on the smaller disc {}", .disc.size, .onto.size)]
    Larger { disc: Disc, onto: Disc },
    #[error("no move leads from that peg to that peg")]
    NoRoute,
    #[error("from {from} a disc may only go on to {next}")]
    AgainstTheRing { from: Peg, next: Peg },
    #[error("{from} and {to} are not neighbours")]
    NotNeighbours { from: Peg, to: Peg },
}

/// Why a position or a puzzle cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a puzzle has 1 to {MAX_DISCS} discs, not {0}")]
    DiscCount(usize),
    #[error("{letter:?} at place {place} is not a peg: write one letter from A to {last} per disc, largest disc first")]
    NoSuchPeg { letter: char, place: usize, last: Peg },
    #[error("the start has {start} discs, but the goal has {goal}")]
    Mismatch { start: usize, goal: usize },
    #[error("a puzzle in two colours has 1 to {most} pairs of discs, not {count}")]
    PairCount { count: usize, most: usize },
    #[error("a position in two colours lists 3 pegs between slashes, such as 2d,1l/2l,1d/, but this lists {0}")]
    StackCount(usize),
    #[error("place {place} on peg {peg} is not a disc: write a size, and d for dark or l for light, such as 2d")]
    NoSuchDisc { peg: Peg, place: usize },
    #[error("on peg {peg}, disc {disc} lies on the smaller disc {onto}")]
    UpsideDown { peg: Peg, disc: u8, onto: u8 },
    #[error("size {0} needs exactly one dark and one light disc")]
    Unpaired(u8),
    #[error("the goal of a cyclic puzzle must be a tower")]
    CyclicGoal,
    #[error("on {pegs} pegs the search ends at {most} discs: with more, only a tower can be moved to another peg")]
    PastTheTable { pegs: u8, most: usize },
}

/// The discs on each peg, from the bottom up. No disc ever lies on a smaller one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) stacks: Vec<Vec<Disc>>,
}

impl Position {
    /// One disc of each size, on the pegs given for them from the largest down.
    pub(super) fn from_pegs(pegs: u8, largest_first: impl ExactSizeIterator<Item = Peg>) -> Self {
        let mut stacks = vec![Vec::new(); pegs.into()];
        for (size, peg) in (1..=largest_first.len() as u8).rev().zip(largest_first) {
            stacks[peg.index()].push(Disc::sized(size));
        }
        Self { stacks }
    }

    pub fn tower(pegs: u8, discs: usize, on: Peg) -> Result<Self, SetupError> {
        check_count(discs)?;
        Ok(Self::from_pegs(pegs, std::iter::repeat_n(on, discs)))
    }

    /// Two towers on A and B, with the dark disc of each size on A where `dark_on_a` says so.
    pub(super) fn paired(height: u8, dark_on_a: impl Fn(u8) -> bool) -> Self {
        let tower = |is_a: bool| {
            let shade = |size| if dark_on_a(size) == is_a { DiscShade::Dark } else { DiscShade::Light };
            (1..=height).rev().map(|size| Disc::shaded(size, shade(size))).collect()
        };
        Self { stacks: vec![tower(true), tower(false), Vec::new()] }
    }

    /// The same discs, each on a random peg. A seed always gives the same position.
    pub fn scrambled(&self, seed: u64) -> Self {
        // Knuth's 64-bit congruential generator. Its low bits are poor, and nearby seeds take a few steps to diverge.
        let step = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407));
        let lots = std::iter::successors(Some(seed), step).skip(3);
        let mut stacks = vec![Vec::new(); self.stacks.len()];
        for ((disc, _), lot) in self.largest_first().into_iter().zip(lots) {
            stacks[(lot >> 33) as usize % self.stacks.len()].push(disc);
        }
        Self { stacks }
    }

    /// The peg of each disc.
    pub(super) fn smallest_first(&self) -> Vec<Peg> {
        self.largest_first().into_iter().rev().map(|(_, peg)| peg).collect()
    }

    pub(super) fn largest_first(&self) -> Vec<(Disc, Peg)> {
        let mut discs: Vec<_> = self.discs().collect();
        discs.sort_by_key(|(disc, _)| std::cmp::Reverse(disc.size));
        discs
    }

    pub fn peg_count(&self) -> u8 {
        self.stacks.len() as u8
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        (0..self.peg_count()).map(Peg)
    }

    pub fn disc_count(&self) -> usize {
        self.stacks.iter().map(Vec::len).sum()
    }

    /// The size of the largest disc.
    pub fn largest(&self) -> u8 {
        self.stacks.iter().filter_map(|stack| stack.first()).map(|disc| disc.size).max().unwrap_or(0)
    }

    pub fn discs(&self) -> impl Iterator<Item = (Disc, Peg)> {
        self.pegs().flat_map(|peg| self.stack(peg).iter().map(move |&disc| (disc, peg)))
    }

    /// The discs on `peg`, from the bottom up.
    pub fn stack(&self, peg: Peg) -> &[Disc] {
        self.stacks.get(peg.index()).map_or(&[], Vec::as_slice)
    }

    pub fn top(&self, peg: Peg) -> Option<Disc> {
        self.stack(peg).last().copied()
    }

    /// The peg that holds every disc, if one does.
    pub fn tower_peg(&self) -> Option<Peg> {
        self.pegs().find(|&peg| self.stack(peg).len() == self.disc_count())
    }

    /// The move of the top disc of `from` to `to`, if the sizes allow it.
    pub fn check(&self, from: Peg, to: Peg) -> Result<Move, Refusal> {
        if from == to || from.0.max(to.0) >= self.peg_count() {
            return Err(Refusal::NoRoute);
        }
        let disc = self.top(from).ok_or(Refusal::EmptyPeg(from))?;
        match self.top(to) {
            Some(onto) if onto.size < disc.size => Err(Refusal::Larger { disc, onto }),
            _ => Ok(Move { disc, from, to }),
        }
    }

    /// Makes a move that [`Self::check`] has allowed.
    pub fn apply(&mut self, step: Move) {
        debug_assert_eq!(self.check(step.from, step.to), Ok(step));
        self.stacks[step.from.index()].pop();
        self.stacks[step.to.index()].push(step.disc);
    }

    /// Takes `disc` from wherever it lies and slips it into its place on `to`. This is for setting up, not playing.
    pub fn relocate(&mut self, disc: Disc, to: Peg) {
        if to.0 < self.peg_count() && self.discs().any(|(other, _)| other == disc) {
            self.stacks.iter_mut().for_each(|stack| stack.retain(|&other| other != disc));
            let stack = &mut self.stacks[to.index()];
            stack.insert(stack.partition_point(|below| below.size >= disc.size), disc);
        }
    }
}

pub(super) fn check_count(discs: usize) -> Result<(), SetupError> {
    if (1..=MAX_DISCS.into()).contains(&discs) { Ok(()) } else { Err(SetupError::DiscCount(discs)) }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn position(letters: &str) -> Position {
        Position::from_letters(3, letters).unwrap()
    }

    #[test]
    fn a_refusal_names_the_rule() {
        let board = position("AB");
        let (small, large) = (Disc::sized(1), Disc::sized(2));
        assert_eq!(board.check(Peg::A, Peg::B), Err(Refusal::Larger { disc: large, onto: small }));
        assert_eq!(board.check(Peg::C, Peg::B), Err(Refusal::EmptyPeg(Peg::C)));
        assert_eq!(board.check(Peg::A, Peg(3)), Err(Refusal::NoRoute));
        assert_eq!(board.check(Peg::B, Peg::A), Ok(Move { disc: small, from: Peg::B, to: Peg::A }));
    }

    #[test]
    fn a_relocated_disc_slips_in_by_size() {
        let mut board = position("BAB");
        board.relocate(Disc::sized(2), Peg::B);
        assert_eq!(board, position("BBB"));
    }

    #[test]
    fn neighbouring_seeds_reach_every_position() {
        let seen: HashSet<_> = (0..2000).map(|seed| position("AAAA").scrambled(seed)).collect();
        assert_eq!(seen.len(), 81);
    }
}
