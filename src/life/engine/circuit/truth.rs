//! Boolean functions of a block, as truth tables.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::life::Block;

/// A bit for each of the 512 blocks, and so also a set of blocks.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TruthTable([u64; 8]);

impl TruthTable {
    pub fn from_fn(function: impl Fn(Block) -> bool) -> Self {
        Self(array::from_fn(|word| (0..64).map(|bit| u64::from(function(64 * word as Block + bit)) << bit).sum()))
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0; 8]
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(a, b)| a & b != 0)
    }
}

impl Not for TruthTable {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Not::not))
    }
}

macro_rules! wordwise {
    ($($operator:ident :: $method:ident),+) => {$(
        impl $operator for TruthTable {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )+};
}

wordwise!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);
