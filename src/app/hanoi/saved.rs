//! The file with the game and the speed, and when to write it.
//!
//! All windows share that file. Where two of them have different unfinished games, one goes to a second file.

use std::mem::take;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::PlaybackSpeed;
use crate::hanoi::{HanoiGame, Puzzle};
use crate::storage::{Store, Topic};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    game: HanoiGame,
    speed: PlaybackSpeed,
}

impl Topic for SavedGame {
    const NAME: &str = "hanoi";
    const VERSION: u32 = 1;
}

/// The games that had to make way, the latest last.
#[derive(Default, Serialize, Deserialize)]
struct OtherGames {
    games: Vec<HanoiGame>,
    /// Whether the user has yet to be told of the latest.
    has_news: bool,
}

impl Topic for OtherGames {
    const NAME: &str = "hanoi-other-games";
    const VERSION: u32 = 1;
}

/// One window's view of the two files.
#[derive(Default)]
pub(super) struct SavedGames {
    /// The moves of the saved games that this window's own game has come from, and so may replace.
    own: Vec<String>,
    others: Vec<HanoiGame>,
}

/// What tells two games apart. Their clocks do not.
fn moves_of(game: &HanoiGame) -> String {
    serde_json::to_string(&game.timeline).expect("a timeline is plain data")
}

impl SavedGames {
    const MOST_OTHERS: usize = 8;

    /// An unfinished game goes on where it stopped. A finished one gives way to a new tower of its size.
    pub fn load(&mut self, store: &mut Store) -> Option<(HanoiGame, PlaybackSpeed)> {
        self.others = store.load::<OtherGames>().unwrap_or_default().games;
        let SavedGame { game, speed } = store.load()?;
        self.own = vec![moves_of(&game)];
        let puzzle = game.timeline.puzzle();
        let next = Puzzle::standard(puzzle.variant(), puzzle.discs()).ok().filter(|_| game.timeline.is_solved());
        Some((next.map_or(game, HanoiGame::new), speed))
    }

    /// Whether a game has had to make way since this was last asked.
    pub fn take_news(&self, store: &mut Store) -> bool {
        let others = store.load::<OtherGames>().filter(|others| others.has_news && !others.games.is_empty());
        others.map(|others| store.save(&OtherGames { has_news: false, ..others })).is_some()
    }

    pub fn others(&self) -> &[HanoiGame] {
        &self.others
    }

    /// The game leaves the second file at the next save.
    pub fn take_other(&mut self, index: usize) -> Option<HanoiGame> {
        let game = (index < self.others.len()).then(|| self.others.remove(index))?;
        self.own.push(moves_of(&game));
        Some(game)
    }

    /// If another window has saved a game meanwhile, the one that was played last keeps the first file.
    pub fn save(&mut self, store: &mut Store, game: &HanoiGame, speed: PlaybackSpeed, was_played: bool) {
        self.own.push(moves_of(game));
        let is_own = |game: &HanoiGame| self.own.contains(&moves_of(game));
        let foreign = store.load().map(|SavedGame { game, .. }| game).filter(|saved| !is_own(saved));
        let keeps_first_file = was_played || foreign.is_none();
        let displaced = if keeps_first_file { foreign } else { Some(game.clone()) };

        let mut others: OtherGames = store.load().unwrap_or_default();
        let had_any = !others.games.is_empty();
        others.games.retain(|other| !is_own(other));
        if let Some(displaced) = displaced.filter(|it| it.timeline.length() > 0 && !it.timeline.is_solved()) {
            others.games.retain(|other| moves_of(other) != moves_of(&displaced));
            others.games.push(displaced);
            others.games.drain(..others.games.len().saturating_sub(Self::MOST_OTHERS));
            others.has_news = true;
        }
        if had_any || !others.games.is_empty() {
            store.save(&others);
        }
        if keeps_first_file {
            store.save(&SavedGame { game: game.clone(), speed });
        }
        self.others = others.games.into_iter().filter(|other| !is_own(other)).collect();
        self.own = vec![moves_of(game)];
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
