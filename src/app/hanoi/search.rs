//! Waiting for a puzzle's table of distances. The game can be played meanwhile; only the solver's answers come later.

use super::{Hanoi, HanoiCommand};
use crate::job::Job;

#[derive(Default)]
pub(super) struct Search {
    /// It may be for an earlier puzzle. Only one runs at a time, however fast the puzzles change.
    pub job: Option<Job<()>>,
    /// Whether the current puzzle has had its table.
    pub is_done: bool,
    /// What has been asked of the solver so far.
    pub requests: Vec<HanoiCommand>,
}

impl Hanoi {
    /// Whether the solver and the score have to wait.
    pub fn is_searching(&self) -> bool {
        !self.search.is_done
    }

    pub(super) fn pursue_search(&mut self) {
        Job::finish(&mut self.search.job);
        let puzzle = self.game.timeline.puzzle();
        if !puzzle.is_ready() {
            let puzzle = puzzle.clone();
            self.search.job.get_or_insert_with(|| Job::in_background(puzzle.prepare()));
        } else if !std::mem::replace(&mut self.search.is_done, true) {
            self.game.timeline.compute_costs();
            std::mem::take(&mut self.search.requests).into_iter().for_each(|command| self.obey(command));
        }
    }
}
