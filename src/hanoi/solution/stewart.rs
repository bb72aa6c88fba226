//! The method of Frame and Stewart for more than three pegs: park the smaller discs, move the others with one peg
//! fewer, and fetch the smaller ones.
//!
//! From tower to tower nothing shorter is known. From other positions it can be beaten, so it serves only where a table
//! would be too large.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::plan::{Transfer, TransferPlan, TransferRule};
use crate::hanoi::{MAX_DISCS, Peg, Position};

/// The pegs that may be used, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pegs(u8);

impl Pegs {
    fn without(self, peg: Peg) -> Self {
        Self(self.0 & !(1 << peg.0))
    }

    fn iter(self) -> impl Iterator<Item = Peg> {
        (0..5).filter(move |peg| self.0 >> peg & 1 == 1).map(Peg)
    }
}

/// The best way to move a tower.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    length: u128,
    parked: u8,
}

fn best_split(height: u8, pegs: Pegs) -> Split {
    /// For two to five pegs, by height. Two pegs can move one disc and no more.
    static SPLITS: LazyLock<Vec<Vec<Split>>> = LazyLock::new(|| {
        let trivial = vec![Split { length: 0, parked: 0 }, Split { length: 1, parked: 0 }];
        let with_another_peg = |fewer: &Vec<Split>| {
            let mut splits = trivial.clone();
            for height in 2..=usize::from(MAX_DISCS) {
                let choices = (1..height).filter_map(|parked| {
                    let length = 2 * splits[parked].length + fewer.get(height - parked)?.length;
                    Some(Split { length, parked: parked as u8 })
                });
                splits.extend(choices.min());
            }
            Some(splits)
        };
        std::iter::successors(Some(trivial.clone()), with_another_peg).take(4).collect()
    });
    SPLITS[pegs.0.count_ones() as usize - 2][usize::from(height)]
}

pub fn length(height: u8, pegs: Pegs) -> u128 {
    best_split(height, pegs).length
}

pub fn split(tower: Transfer, pegs: Pegs) -> [Transfer; 3] {
    let Transfer { smaller, height, from, to, .. } = tower;
    let parked = best_split(height, pegs).parked;
    let spare = pegs.without(from).without(to).iter().next().expect("a third peg");
    [
        Transfer { height: parked, to: spare, ..tower },
        Transfer {
            smaller: smaller + parked,
            height: height - parked,
            way: TransferRule::Among(pegs.without(spare)),
            ..tower
        },
        Transfer { height: parked, from: spare, ..tower },
    ]
}

/// Piles all discs on `target`. Planning again after one of the plan's moves never gives more moves than were left.
pub fn gather(start: &Position, target: Peg) -> TransferPlan {
    let mut planner = Planner { pegs: start.smallest_first(), known: FxHashMap::default() };
    let task = Subproblem { smaller: 0, largest: start.largest(), target, pegs: Pegs((1 << start.peg_count()) - 1) };
    let mut transfers = Vec::new();
    planner.write(task, &mut transfers);
    TransferPlan::new(start, transfers)
}

/// The discs above `smaller` in size, up to `largest`, are to be piled on `target`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Subproblem {
    smaller: u8,
    largest: u8,
    target: Peg,
    pegs: Pegs,
}

/// The smaller tasks that come first, if any, and the transfer that finishes the job.
#[derive(Clone, Copy)]
struct Choice {
    length: u128,
    first: Option<[Subproblem; 2]>,
    last: Transfer,
}

struct Planner {
    /// The peg of each disc, from the smallest.
    pegs: Vec<Peg>,
    known: FxHashMap<Subproblem, Option<Choice>>,
}

impl Planner {
    fn write(&mut self, task: Subproblem, transfers: &mut Vec<Transfer>) {
        let Choice { first, last, .. } = self.choose(task).expect("three pegs always suffice");
        first.into_iter().flatten().for_each(|task| self.write(task, transfers));
        transfers.push(last);
    }

    /// `None` if there are too few pegs.
    fn choose(&mut self, task: Subproblem) -> Option<Choice> {
        if let Some(&known) = self.known.get(&task) {
            return known;
        }
        let Subproblem { smaller, target, pegs, .. } = task;
        let largest = self.largest_where(task, |peg| peg != target);
        let tower = |height, from| Transfer { smaller, height, from, to: target, way: TransferRule::Among(pegs) };
        if largest <= smaller + 1 {
            let last = tower(largest - smaller, self.pegs[usize::from(smaller)]);
            return Some(Choice { length: last.length(), first: None, last });
        }

        let mut best: Option<Choice> = None;
        for spare in pegs.without(target).iter() {
            // Whatever lies on the spare peg has to be among the parked discs. Park just those, or as for a tower.
            let fewest = self.largest_where(Subproblem { largest, ..task }, |peg| peg == spare).max(smaller + 1);
            if fewest == largest || pegs.0.count_ones() < 3 {
                continue;
            }
            for parked in [fewest, fewest.max(smaller + best_split(largest - smaller, pegs).parked)] {
                let park = Subproblem { largest: parked, target: spare, ..task };
                let others = Subproblem { smaller: parked, largest, target, pegs: pegs.without(spare) };
                let Some(moving) = self.choose(others) else { continue };
                let last = tower(parked - smaller, spare);
                let length = self.choose(park)?.length + moving.length + last.length();
                if best.is_none_or(|best| length < best.length) {
                    best = Some(Choice { length, first: Some([park, others]), last });
                }
            }
        }
        self.known.insert(task, best);
        best
    }

    /// The largest of the task's discs on a peg that passes `test`, or else its `smaller`.
    fn largest_where(&self, task: Subproblem, test: impl Fn(Peg) -> bool) -> u8 {
        let pegs = &self.pegs[task.smaller.into()..task.largest.into()];
        task.smaller + pegs.iter().rposition(|&peg| test(peg)).map_or(0, |index| index as u8 + 1)
    }
}
