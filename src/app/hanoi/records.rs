//! The player's records, their file, and whether the current game has set one.

use super::today;
use crate::app::Text;
use crate::hanoi::{HanoiGame, Records};
use crate::storage::{Store, Topic};

/// Records have a file of their own, so that they survive a damaged game file.
impl Topic for Records {
    const NAME: &str = "hanoi-records";
    const VERSION: u32 = 1;
}

#[derive(Default)]
pub struct RecordBook {
    records: Records,
    has_new_record: bool,
}

impl RecordBook {
    pub(super) fn load(store: &mut Store) -> Self {
        Self { records: store.load().unwrap_or_default(), has_new_record: false }
    }

    /// Merges with the file first, because another instance of the program may have written to it.
    pub(super) fn save(&mut self, store: &mut Store) {
        if self.records != Records::default() {
            self.records.merge(&store.load().unwrap_or_default());
            store.save(&self.records);
        }
    }

    pub fn all(&self) -> &Records {
        &self.records
    }

    /// Whether the current game's last move set a record.
    pub fn has_new_record(&self) -> bool {
        self.has_new_record
    }

    pub fn streak_in_words(&self) -> Text {
        match self.records.streak().length(today()) {
            0 if self.records.streak().has_ever_begun() => "hanoi-streak-lapsed".into(),
            0 => "hanoi-no-streak".into(),
            days => Text::new("hanoi-streak").with_number("count", days),
        }
    }

    /// Enters a game that has just been solved.
    pub(super) fn submit(&mut self, game: &HanoiGame) {
        self.has_new_record = self.records.submit(game);
    }

    /// Stops announcing a new record. The record itself stays.
    pub(super) fn clear_announcement(&mut self) {
        self.has_new_record = false;
    }
}
