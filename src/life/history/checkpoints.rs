//! Copies of the board at past moments. They only save replaying: any of them may be dropped.

use super::{Moment, Script};
use crate::life::Content;

#[derive(Clone, Default)]
pub struct Checkpoints(Vec<(Moment, Content)>);

impl Checkpoints {
    pub const BUDGET_BYTES: u64 = 256 << 20;
    /// A board with more cells gets no copies: 16,384², of which seven fit the budget.
    pub const LARGEST_BOARD: u64 = 1 << 28;
    const MOST: usize = 256;

    /// The last one on the script's way to `generation`.
    pub fn latest(&self, script: &Script, generation: u128) -> Option<(Moment, &Content)> {
        let on_the_way =
            self.0.iter().filter(|(moment, _)| moment.generation <= generation && script.locate(*moment).is_some());
        on_the_way.max_by_key(|(moment, _)| (moment.generation, moment.after)).map(|(moment, cells)| (*moment, cells))
    }

    pub fn insert(&mut self, script: &Script, moment: Moment, cells: Content) {
        if cells.bytes() > Self::BUDGET_BYTES {
            return;
        }
        self.0.retain(|(known, _)| *known != moment);
        self.0.push((moment, cells));
        self.0.sort_by_key(|(moment, _)| (moment.generation, moment.after));
        while self.0.len() > Self::MOST || self.bytes() > Self::BUDGET_BYTES {
            self.0.remove(self.least_useful(script, moment.generation));
        }
    }

    pub fn bytes(&self) -> u64 {
        self.0.iter().map(|(_, cells)| cells.bytes()).sum()
    }

    /// One from another script, or else the one that leaves the smallest gap for its distance from `now`.
    /// So copies lie close together nearby, and ever further apart in the distance.
    fn least_useful(&self, script: &Script, now: u128) -> usize {
        let generation = |index: usize| self.0.get(index).map(|(moment, _)| moment.generation);
        let worth = |index: usize| {
            let (before, after) = (index.checked_sub(1).and_then(generation), generation(index + 1));
            let gap = after.unwrap_or(u128::MAX) - before.unwrap_or(0);
            gap as f64 / (self.0[index].0.generation.abs_diff(now) as f64 + 1.0)
        };
        let foreign = (0..self.0.len()).filter(|&index| script.locate(self.0[index].0).is_none());
        let oldest_foreign = foreign.min_by_key(|&index| self.0[index].0.after);
        oldest_foreign.or_else(|| (0..self.0.len()).min_by(|&a, &b| worth(a).total_cmp(&worth(b)))).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::life::engine::Edit;
    use crate::life::{Rect, Rule, Size, Soup, Start, Topology};

    #[test]
    fn a_long_run_stays_within_the_budget_and_keeps_its_whole_past_in_reach() {
        let script = Script::new(Start::new(Topology::Infinite, Rule::LIFE, Edit::Draw(Arc::default())));
        let cells = Arc::new(Soup::new(0.5, 0).cells(Rect::centred(Size::square(8192))));
        let mut checkpoints = Checkpoints::default();
        for generation in 1..=2000 {
            checkpoints.insert(&script, script.moment_at(generation), cells.clone().into());
            assert!(checkpoints.bytes() <= Checkpoints::BUDGET_BYTES);
        }
        for back in [0, 3, 30, 300, 1000] {
            let (found, _) = checkpoints.latest(&script, 2000 - back).unwrap();
            assert!(2000 - back - found.generation <= back, "{back} back lands on {found:?}");
        }
    }
}
