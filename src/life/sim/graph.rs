//! The population over time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, Write};

use num_bigint::BigUint;

use crate::life::history::{Moment, Script};

/// Exact populations, for the generations that were on the screen.
#[derive(Clone, Default)]
pub struct Graph(BTreeMap<u128, BigUint>);

impl Graph {
    /// With more, every other sample is dropped.
    const CAPACITY: usize = 100_000;

    fn add(&mut self, generation: u128, population: BigUint) {
        if self.0.len() == Self::CAPACITY {
            self.0 = std::mem::take(&mut self.0).into_iter().step_by(2).collect();
        }
        self.0.insert(generation, population);
    }

    fn forget_from(&mut self, generation: u128) {
        self.0.split_off(&generation);
    }

    pub fn samples(&self) -> &BTreeMap<u128, BigUint> {
        &self.0
    }

    /// Whether the population has gone round among a few values for a while before `generation`.
    pub(super) fn is_steady_until(&self, generation: u128) -> bool {
        const SAMPLES: usize = 120;
        const MOST_POPULATIONS: usize = 8;

        let recent: Vec<_> =
            self.0.range(..=generation).rev().take(SAMPLES).map(|(_, population)| population).collect();
        recent.len() == SAMPLES && BTreeSet::from_iter(recent).len() <= MOST_POPULATIONS
    }

    /// `first` is the number of the generation at the start.
    pub fn write_csv(&self, first: &BigUint, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "generation,population")?;
        self.0.iter().try_for_each(|(generation, population)| writeln!(out, "{},{population}", first + generation))
    }
}

/// The graph of the current script, and those of the last few starts, to which Undo and Redo lead back.
#[derive(Default)]
pub(super) struct Graphs {
    current: ScriptGraph,
    former: VecDeque<ScriptGraph>,
}

#[derive(Default)]
struct ScriptGraph {
    graph: Graph,
    /// The start and the events of the script that the graph belongs to.
    moments: Vec<Moment>,
}

impl Graphs {
    const MOST_FORMER: usize = 8;

    pub fn current(&self) -> &Graph {
        &self.current.graph
    }

    pub fn add(&mut self, generation: u128, population: BigUint) {
        self.current.graph.add(generation, population);
    }

    /// Changes to the graph of `script`, without the samples from where that script has changed.
    pub fn follow(&mut self, script: &Script) {
        if self.current.moments.last() == Some(&script.last_moment()) {
            return;
        }
        let start = Some(&script.moment_after(0));
        if self.current.moments.first() != start {
            let known = self.former.iter().position(|former| former.moments.first() == start);
            let next = known.and_then(|index| self.former.remove(index)).unwrap_or_default();
            self.former.truncate(Self::MOST_FORMER - 1);
            self.former.push_front(std::mem::replace(&mut self.current, next));
        }
        let ScriptGraph { graph, moments: old } = &mut self.current;
        let new = (0..script.events().len() + 1).map(|events| script.moment_after(events));
        let shared = old.iter().zip(new.clone()).take_while(|(old, new)| *old == new).count();
        let first_changes = [old.get(shared).copied(), new.clone().nth(shared)];
        if let Some(generation) = first_changes.into_iter().flatten().map(|moment| moment.generation).min() {
            graph.forget_from(generation);
        }
        old.truncate(shared);
        old.extend(new.skip(shared));
    }
}
