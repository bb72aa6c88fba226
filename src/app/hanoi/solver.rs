//! The solver's background search for a puzzle's distance table, and the commands that wait for it.
//!
//! The game can be played during a search. Only hints, solutions and the score come later.

use super::HanoiCommand;
use super::game::CurrentGame;
use crate::job::Job;

#[derive(Default)]
pub(super) struct Solver {
    /// The running search, which may be for an earlier puzzle. Only one runs, however fast the puzzles change.
    search: Option<Job<()>>,
    /// Whether the current puzzle has its table, and the costs of the game's moves are computed.
    is_ready: bool,
    deferred: Vec<HanoiCommand>,
}

impl Solver {
    pub fn is_searching(&self) -> bool {
        !self.is_ready
    }

    /// Forgets the last game. If `game` needs a search, the next [`Self::poll`] starts it.
    pub fn switch_to(&mut self, game: &mut CurrentGame) {
        self.deferred.clear();
        self.is_ready = game.timeline().puzzle().is_ready();
        if self.is_ready {
            game.compute_costs();
        }
    }

    /// Keeps `command` until the search has ended.
    pub fn defer(&mut self, command: HanoiCommand) {
        self.deferred.push(command);
    }

    pub fn cancel_deferred(&mut self) {
        self.deferred.clear();
    }

    /// Starts or continues the search. When it has just ended, returns the deferred commands.
    pub fn poll(&mut self, game: &mut CurrentGame) -> Vec<HanoiCommand> {
        Job::finish(&mut self.search);
        let puzzle = game.timeline().puzzle();
        if !puzzle.is_ready() {
            self.search.get_or_insert_with(|| Job::in_background(puzzle.clone().prepare()));
        } else if !std::mem::replace(&mut self.is_ready, true) {
            game.compute_costs();
            return std::mem::take(&mut self.deferred);
        }
        Vec::new()
    }
}
