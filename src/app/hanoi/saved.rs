//! What the Tower of Hanoi remembers between runs.

use std::mem::take;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Hanoi, Speed};
use crate::hanoi::{HanoiGame, Puzzle, Records};
use crate::storage::{Store, Topic};

#[derive(Serialize, Deserialize)]
struct Table {
    game: HanoiGame,
    speed: Speed,
}

impl Topic for Table {
    const NAME: &str = "hanoi";
    const VERSION: u32 = 1;
}

/// In a file of their own, so that a damaged game cannot take them along.
impl Topic for Records {
    const NAME: &str = "hanoi-records";
    const VERSION: u32 = 1;
}

impl Hanoi {
    /// An unfinished game goes on where it stopped. After a finished one, a new tower of its size stands ready.
    pub fn load(store: &mut Store) -> Self {
        let resume = |Table { game, speed }| {
            let puzzle = game.timeline.puzzle();
            let next = Puzzle::standard(puzzle.variant(), puzzle.discs()).ok().filter(|_| game.timeline.is_solved());
            Self { speed, ..Self::resume(next.map_or(game, HanoiGame::new)) }
        };
        Self { records: store.load().unwrap_or_default(), ..store.load().map_or_else(Self::default, resume) }
    }

    /// Saves once changes have stopped coming and the picture is still, so that the disk holds up no drag or flight.
    pub fn save_when_idle(&mut self, store: &mut Store, elapsed: Duration) {
        const AFTER_A_CHANGE: Duration = Duration::from_millis(700);

        let left = self.until_saving.map(|left| left.saturating_sub(elapsed));
        self.until_saving = take(&mut self.has_changed).then_some(AFTER_A_CHANGE).or(left);
        if self.next_saving() == Some(Duration::ZERO) {
            self.save(store);
        }
    }

    /// How long until there is something to save, if nothing else happens.
    pub fn next_saving(&self) -> Option<Duration> {
        self.until_saving.filter(|_| !self.in_motion && self.gesture.is_none() && self.display.is_none())
    }

    pub fn save(&mut self, store: &mut Store) {
        if self.display.is_some() || !(self.has_changed || self.until_saving.is_some() || self.clock_runs) {
            return;
        }
        (self.has_changed, self.until_saving) = (false, None);
        store.save(&Table { game: self.game.clone(), speed: self.speed });
        if self.records != Records::default() {
            self.records.merge(&store.load().unwrap_or_default());
            store.save(&self.records);
        }
    }
}
