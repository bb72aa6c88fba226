//! Starting a new game, and getting back the one that it replaced.

use std::hash::{BuildHasher, RandomState};

use super::{Hanoi, words};
use crate::app::Notice;
use crate::hanoi::{Disc, Game, Peg, Position, Puzzle};

impl Hanoi {
    pub(super) fn keep_for_restoring(&mut self) {
        // A position that was set up is worth keeping too, unless it would displace a game with moves.
        let timeline = &self.game.timeline;
        let displaces_moves = self.previous.as_ref().is_some_and(|game| game.timeline.length() > 0);
        if timeline.length() > 0 || !(timeline.puzzle().is_standard() || displaces_moves) {
            self.previous = Some(self.game.clone());
        }
    }

    pub(super) fn begin(&mut self, puzzle: Puzzle) {
        let timeline = &self.game.timeline;
        let loses_work = timeline.length() > 0 && !timeline.is_solved();
        self.keep_for_restoring();
        self.replace_game(Game::new(puzzle));
        self.notice = loses_work.then(words::game_replaced);
    }

    /// The standard puzzle with so many discs, or a message that names the limit.
    pub(super) fn begin_tower(&mut self, discs: usize) {
        match Puzzle::standard(self.game.timeline.puzzle().variant(), discs) {
            Ok(puzzle) => self.begin(puzzle),
            Err(error) => self.notice = Some(Notice::problem(words::setup_error(error))),
        }
    }

    pub(super) fn restore(&mut self) {
        if let Some(game) = self.previous.take() {
            self.keep_for_restoring();
            self.replace_game(game);
        }
    }

    fn replace_game(&mut self, game: Game) {
        let (previous, records) = (self.previous.take(), std::mem::take(&mut self.records));
        let Self { speed, orbit, focused, arranging, .. } = *self;
        let arranging = arranging && game.timeline.length() == 0;
        *self = Self { previous, records, speed, orbit, focused, arranging, unsaved: true, ..Self::resume(game) };
    }

    /// A new game with the same goal.
    fn begin_from(&mut self, start: Position) {
        let puzzle = self.game.timeline.puzzle();
        if let Ok(puzzle) = Puzzle::new(puzzle.variant(), start, Some(puzzle.goal().clone())) {
            self.begin(puzzle);
        }
    }

    pub(super) fn relocate(&mut self, disc: Disc, to: Peg) {
        let mut position = self.game.timeline.position().clone();
        position.relocate(disc, to);
        if position != *self.game.timeline.position() {
            self.begin_from(position);
        }
    }

    pub(super) fn scramble(&mut self) {
        let (puzzle, lots) = (self.game.timeline.puzzle(), RandomState::new());
        let mut starts = (0_u64..).map(|draw| puzzle.start().scrambled(lots.hash_one(draw)));
        if let Some(start) = starts.find(|start| start != puzzle.goal() && start != puzzle.start()) {
            self.begin_from(start);
        }
    }
}
