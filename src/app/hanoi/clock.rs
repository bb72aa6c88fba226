//! The clock that times a game, and the system's date.

use std::time::Duration;

use super::game::CurrentGame;
use crate::hanoi::{Day, HanoiGame};

/// Runs from a game's first move until it is solved. The time is kept in the game, so that it is saved with it.
pub(super) struct GameClock {
    is_running: bool,
}

impl GameClock {
    /// It goes on at once in a game that was under way.
    pub fn of(game: &HanoiGame) -> Self {
        Self { is_running: (game.timeline.cursor() > 0 || !game.time.is_zero()) && !game.timeline.is_solved() }
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn start(&mut self) {
        self.is_running = true;
    }

    pub fn stop(&mut self) {
        self.is_running = false;
    }

    pub fn advance(&self, elapsed: Duration, game: &mut CurrentGame) {
        if self.is_running {
            game.add_time(elapsed);
        }
    }

    /// How long until the displayed time changes, while the clock runs.
    pub fn until_next_second(&self, game: &HanoiGame) -> Option<Duration> {
        self.is_running.then(|| Duration::from_secs(1) - Duration::from_nanos(game.time.subsec_nanos().into()))
    }
}

/// The time since 1970, by the system's clock.
pub fn now() -> Duration {
    web_time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn today() -> Day {
    Day::at(now())
}
