//! Rules: which neighbours give birth to a cell, which let it survive, and how long it takes to die.

mod names;
mod notation;
mod shape;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::names::{NAMED_RULES, NamedRule};
pub use self::notation::RuleError;
pub use self::shape::{Block, CENTRE, Shape, Shapes};

/// State 0 is dead and state 1 alive. Under a Generations rule, a cell that does not survive goes through all further
/// states before it is dead. Meanwhile it is no neighbour, and cannot be born.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rule {
    pub birth: Shapes,
    pub survival: Shapes,
    states: u16,
}

/// Birth and survival where only the number of neighbours matters. Bit n of each mask stands for n of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Totalistic {
    pub birth: u16,
    pub survival: u16,
}

impl Totalistic {
    /// Whether a cell that is not dying is alive in the next generation.
    pub fn next(self, alive: bool, neighbours: u8) -> bool {
        (if alive { self.survival } else { self.birth }) >> neighbours & 1 == 1
    }
}

impl Rule {
    pub const LIFE: Self = NAMED_RULES[0].rule;
    pub const STATES: RangeInclusive<u16> = 2..=256;

    /// Bit n of each mask stands for n live neighbours. Bits above 8 are dropped.
    pub const fn from_masks(birth: u16, survival: u16) -> Self {
        Self { birth: Shapes::of_counts(birth), survival: Shapes::of_counts(survival), states: 2 }
    }

    /// Each argument has a bit for each [`Shape`].
    pub const fn from_shapes(birth: u64, survival: u64) -> Self {
        Self { birth: Shapes::from_bits(birth), survival: Shapes::from_bits(survival), states: 2 }
    }

    /// The same rule with so many `states`, clamped to the possible range.
    pub fn with_states(self, states: u16) -> Self {
        Self { states: states.clamp(*Self::STATES.start(), *Self::STATES.end()), ..self }
    }

    pub fn states(self) -> u16 {
        self.states
    }

    /// The planes that [`Cells`](super::Cells) and the engines need beside that of the live cells.
    pub fn dying_planes(self) -> usize {
        (u16::BITS - (self.states - 2).leading_zeros()) as usize
    }

    /// `None` if it matters where the neighbours lie.
    pub fn totalistic(self) -> Option<Totalistic> {
        let (birth, survival) = (self.birth.counts(), self.survival.counts());
        (Self::from_masks(birth, survival) == self.with_states(2)).then_some(Totalistic { birth, survival })
    }

    /// Whether the centre of `block`, unless it is dying, is alive in the next generation.
    pub fn lives(self, block: Block) -> bool {
        (if block & CENTRE == 0 { self.birth } else { self.survival }).contains(Shape::of(block))
    }

    /// The next state of a cell in `state` among the live cells of `block`. The block's centre is ignored.
    pub fn next_state(self, state: u8, block: Block) -> u8 {
        match state {
            0 => self.lives(block & !CENTRE).into(),
            1 if self.lives(block | CENTRE) => 1,
            _ if u16::from(state) + 1 < self.states => state + 1,
            _ => 0,
        }
    }

    /// B0: empty space comes alive.
    pub fn fills_the_void(self) -> bool {
        self.lives(0)
    }

    /// Empty space comes alive and dies again, so the whole board flashes, once in as many generations as there are states.
    pub fn strobes(self) -> bool {
        self.fills_the_void() && !self.lives(0o777)
    }

    /// Whether showing one of these generations after the other would flash the whole board.
    pub fn flashes_between(self, a: u128, b: u128) -> bool {
        let phases = u128::from(self.states());
        self.strobes() && a % phases != b % phases
    }

    pub fn named(self) -> Option<&'static NamedRule> {
        NAMED_RULES.iter().find(|named| named.rule == self)
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dying_cell_goes_through_all_states_whatever_is_around_it() {
        for (states, planes) in [(3, 1), (4, 2), (5, 2), (6, 3), (129, 7), (130, 8), (256, 8)] {
            let rule = Rule::from_masks(0x1ff, 0).with_states(states);
            let life = std::iter::successors(Some(1), |&state| Some(rule.next_state(state, 0o007)));
            assert!(life.map(u16::from).take(usize::from(states) + 1).eq((1..states).chain([0, 1])));
            assert_eq!(rule.dying_planes(), planes);
        }
    }

    #[test]
    fn in_tlife_it_matters_where_the_neighbours_lie() {
        let tlife: Rule = "tlife".parse().unwrap();
        assert_eq!(
            [0o070, 0o222, 0o421, 0o433, 0o077].map(|block| tlife.lives(block)),
            [false, false, true, true, false]
        );
        assert_eq!(tlife.totalistic(), None);
        assert_eq!(Rule::LIFE.with_states(9).totalistic(), Some(Totalistic { birth: 0b1000, survival: 0b1100 }));
    }
}
