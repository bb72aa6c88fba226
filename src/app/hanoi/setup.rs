//! Starting a new game, and getting back the one that it replaced.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::{Hanoi, words};
use crate::app::Notice;
use crate::hanoi::{Day, Disc, HanoiGame, Origin, Peg, Puzzle, Variant};

impl Hanoi {
    pub(super) fn keep_for_restoring(&mut self) {
        // A position that was set up is worth keeping too, unless it would displace a game with moves.
        let timeline = &self.game.timeline;
        let displaces_moves = self.previous.as_ref().is_some_and(|game| game.timeline.length() > 0);
        if timeline.length() > 0 || !(timeline.puzzle().is_standard() || displaces_moves) {
            self.previous = Some(self.game.clone());
        }
    }

    pub(super) fn begin(&mut self, game: HanoiGame) {
        let timeline = &self.game.timeline;
        let loses_work = timeline.length() > 0 && !timeline.is_solved();
        self.keep_for_restoring();
        self.replace_game(game);
        self.notice = loses_work.then(words::game_replaced);
    }

    /// The standard puzzle with so many discs, or a message that names the limit.
    pub(super) fn begin_tower(&mut self, variant: Variant, discs: usize) {
        match Puzzle::standard(variant, discs) {
            Ok(puzzle) => self.begin(HanoiGame::new(puzzle)),
            Err(error) => self.notice = Some(Notice::problem(words::setup_error(error))),
        }
    }

    pub(super) fn restore(&mut self) {
        if let Some(mut game) = self.previous.take() {
            // Or else one could branch off, ask the solver, and come back with a clean slate.
            let is_same_attempt = game.timeline.puzzle() == self.game.timeline.puzzle() && !game.timeline.is_solved();
            game.helped |= is_same_attempt && self.game.helped;
            self.keep_for_restoring();
            self.replace_game(game);
        }
    }

    pub(super) fn replace_game(&mut self, mut game: HanoiGame) {
        game.timeline.reuse_table_of(self.game.timeline.puzzle());
        let (job, display) = (self.search.job.take(), self.display.take());
        let (previous, records) = (self.previous.take(), std::mem::take(&mut self.records));
        let Self { speed, orbit, focused, arranging, .. } = *self;
        let arranging = arranging && game.timeline.length() == 0;
        *self = Self { previous, records, speed, orbit, focused, arranging, has_changed: true, ..Self::resume(game) };
        (self.search.job, self.display) = (job, display);
    }

    pub(super) fn relocate(&mut self, disc: Disc, to: Peg) {
        let timeline = &self.game.timeline;
        let mut position = timeline.position().clone();
        if !position.stack(to).contains(&disc) {
            position.relocate(disc, to);
            self.begin(HanoiGame::new(timeline.puzzle().starting_from(position)));
        }
    }

    pub(super) fn scramble(&mut self) {
        // In a browser the hasher's keys are the same on every visit.
        let puzzle = self.game.timeline.puzzle().scrambled(RandomState::new().hash_one(web_time::SystemTime::now()));
        self.begin(HanoiGame { origin: Origin::Random, ..HanoiGame::new(puzzle) });
    }
}

/// The time since 1970, by the system's clock.
pub fn now() -> Duration {
    web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn today() -> Day {
    Day::at(now())
}
