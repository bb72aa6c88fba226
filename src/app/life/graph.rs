//! The population over time.

use std::collections::BTreeMap;
use std::io::{self, Write};

use num_bigint::BigUint;

/// Exact populations, for the generations that were on the screen.
#[derive(Clone, Default)]
pub struct Graph(BTreeMap<u128, BigUint>);

impl Graph {
    /// With more, every other sample is dropped.
    const CAPACITY: usize = 100_000;

    pub fn add(&mut self, generation: u128, population: BigUint) {
        if self.0.len() == Self::CAPACITY {
            self.0 = std::mem::take(&mut self.0).into_iter().step_by(2).collect();
        }
        self.0.insert(generation, population);
    }

    pub fn forget_from(&mut self, generation: u128) {
        self.0.split_off(&generation);
    }

    pub fn samples(&self) -> &BTreeMap<u128, BigUint> {
        &self.0
    }

    /// `first` is the number of the generation at the start.
    pub fn write_csv(&self, first: &BigUint, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "generation,population")?;
        self.0.iter().try_for_each(|(generation, population)| writeln!(out, "{},{population}", first + generation))
    }
}
