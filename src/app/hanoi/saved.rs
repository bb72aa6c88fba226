//! The file with the game and the speed, and when to write it.

use std::mem::take;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::PlaybackSpeed;
use crate::hanoi::{HanoiGame, Puzzle};
use crate::storage::{Store, Topic};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    game: HanoiGame,
    speed: PlaybackSpeed,
}

impl Topic for SavedGame {
    const NAME: &str = "hanoi";
    const VERSION: u32 = 1;
}

impl SavedGame {
    /// An unfinished game goes on where it stopped. A finished one gives way to a new tower of its size.
    pub fn load(store: &mut Store) -> Option<(HanoiGame, PlaybackSpeed)> {
        let Self { game, speed } = store.load()?;
        let puzzle = game.timeline.puzzle();
        let next = Puzzle::standard(puzzle.variant(), puzzle.discs()).ok().filter(|_| game.timeline.is_solved());
        Some((next.map_or(game, HanoiGame::new), speed))
    }

    pub fn save(store: &mut Store, game: &HanoiGame, speed: PlaybackSpeed) {
        store.save(&Self { game: game.clone(), speed });
    }
}

/// Debounces saving: every change restarts a countdown.
#[derive(Default)]
pub(super) struct SaveTimer {
    /// Whether there was a change since the last [`Self::advance`].
    has_new_change: bool,
    remaining: Option<Duration>,
}

impl SaveTimer {
    const DELAY: Duration = Duration::from_millis(700);

    pub fn note_change(&mut self) {
        self.has_new_change = true;
    }

    pub fn advance(&mut self, elapsed: Duration) {
        let left = self.remaining.map(|left| left.saturating_sub(elapsed));
        self.remaining = take(&mut self.has_new_change).then_some(Self::DELAY).or(left);
    }

    /// What is left of the countdown, if one is running.
    pub fn remaining(&self) -> Option<Duration> {
        self.remaining
    }

    /// Stops the countdown, and tells whether there was an unsaved change.
    pub fn take_changed(&mut self) -> bool {
        let Self { has_new_change, remaining } = take(self);
        has_new_change || remaining.is_some()
    }
}
