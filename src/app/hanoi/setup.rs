//! Setting up a new game, and keeping the one that it replaces so that the player can bring it back.

use std::hash::{BuildHasher, RandomState};

use super::words;
use crate::app::Notice;
use crate::hanoi::{Disc, HanoiGame, Origin, Peg, Position, Puzzle};

#[derive(Default)]
pub struct Setup {
    is_arranging: bool,
    /// For Undo while arranging: the game before each step.
    steps: Vec<HanoiGame>,
    /// Whether a drag has begun the last step, and so goes on with it.
    is_within_step: bool,
    /// The last game that was replaced, or whose later moves were discarded.
    previous: Option<HanoiGame>,
}

impl Setup {
    /// Whether a position is being set up by hand, so that any disc may be put anywhere.
    pub fn is_arranging(&self) -> bool {
        self.is_arranging
    }

    pub fn can_restore(&self) -> bool {
        self.previous.is_some()
    }

    pub(super) fn start_arranging(&mut self) {
        (self.is_arranging, self.steps, self.is_within_step) = (true, Vec::new(), false);
    }

    /// Remembers `game` before arranging changes it. All changes until [`Self::end_step`] are one step.
    pub(super) fn note_step(&mut self, game: &HanoiGame) {
        if !std::mem::replace(&mut self.is_within_step, true) {
            self.steps.push(game.clone());
        }
    }

    pub(super) fn end_step(&mut self) {
        self.is_within_step = false;
    }

    pub(super) fn can_take_back(&self) -> bool {
        !self.steps.is_empty()
    }

    pub(super) fn take_back(&mut self) -> Option<HanoiGame> {
        self.steps.pop()
    }

    pub(super) fn stop_arranging(&mut self) {
        self.is_arranging = false;
    }

    /// Keeps `game` for [`Self::restore`] if it has moves, or has a custom position and displaces no game with moves.
    pub(super) fn keep(&mut self, game: &HanoiGame) {
        let displaces_moves = self.previous.as_ref().is_some_and(|game| game.timeline.length() > 0);
        if game.timeline.length() > 0 || !(game.timeline.puzzle().is_standard() || displaces_moves) {
            self.previous = Some(game.clone());
        }
    }

    /// Keeps `game` before a new one replaces it. Returns a notice if it was under way.
    pub(super) fn keep_before_replacing(&mut self, game: &HanoiGame) -> Option<Notice> {
        self.keep(game);
        (game.timeline.length() > 0 && !game.timeline.is_solved()).then(words::game_replaced)
    }

    /// Keeps `game` before the moves after its cursor are discarded.
    /// Returns a notice, unless they are a single move or a shortest solution.
    pub(super) fn keep_before_branching(&mut self, game: &HanoiGame) -> Option<Notice> {
        self.keep(game);
        let dropped = game.timeline.length() - game.timeline.cursor();
        (dropped > 1 && !game.timeline.is_planned()).then(|| words::moves_dropped(dropped))
    }

    /// Returns the kept game, and keeps `current` in its place.
    pub(super) fn restore(&mut self, current: &HanoiGame) -> Option<HanoiGame> {
        let mut game = self.previous.take()?;
        // Otherwise a player could branch, ask for a hint, and restore the game from before the hint.
        let is_same_attempt = game.timeline.puzzle() == current.timeline.puzzle() && !game.timeline.is_solved();
        game.helped |= is_same_attempt && current.helped;
        self.keep(current);
        Some(game)
    }

    pub(super) fn take_previous(&mut self) -> Option<HanoiGame> {
        self.previous.take()
    }
}

/// A new game with the rules and goal of `puzzle`, from a random start.
pub(super) fn scrambled(puzzle: &Puzzle) -> HanoiGame {
    // The time is hashed because in a browser the hasher's keys are the same on every visit.
    let seed = RandomState::new().hash_one(web_time::SystemTime::now());
    HanoiGame { origin: Origin::Random, ..HanoiGame::new(puzzle.scrambled(seed)) }
}

/// A new game from the position of `game`, with `disc` moved to `to`. `None` if it is there already.
pub(super) fn relocated(game: &HanoiGame, disc: Disc, to: Peg) -> Option<HanoiGame> {
    let mut position = game.timeline.position().clone();
    (!position.stack(to).contains(&disc)).then(|| {
        position.relocate(disc, to);
        HanoiGame::new(game.timeline.puzzle().starting_from(position))
    })
}

/// The `standard` puzzle, but with the discs that it shares with `position` where they are there.
pub(super) fn with_discs_of(position: &Position, standard: &Puzzle) -> Puzzle {
    let mut start = standard.start().clone();
    position.pegs().for_each(|peg| position.stack(peg).iter().for_each(|&disc| start.relocate(disc, peg)));
    standard.starting_from(start)
}
