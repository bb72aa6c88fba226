//! The best game for each variant and size, and the daily puzzles that were solved.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{HanoiGame, Origin, Streak, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub moves: u128,
    pub minimum: u128,
    pub time: Duration,
}

impl Record {
    /// Fewer moves above the minimum are better, and time breaks a tie.
    fn beats(self, other: Self) -> bool {
        let rank = |record: Self| (record.moves.cast_signed().saturating_sub_unsigned(record.minimum), record.time);
        rank(self) < rank(other)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    towers: Bests,
    random_starts: Bests,
    streak: Streak,
}

impl Records {
    /// The records from the usual start, each with its number of discs.
    pub fn of(&self, variant: Variant) -> impl Iterator<Item = (usize, Record)> {
        self.towers.of(variant)
    }

    pub fn of_random_starts(&self, variant: Variant) -> impl Iterator<Item = (usize, Record)> {
        self.random_starts.of(variant)
    }

    pub fn streak(&self) -> &Streak {
        &self.streak
    }

    /// Enters `game` if it reached the usual goal without help, and tells whether that changed anything.
    pub fn submit(&mut self, game: &HanoiGame) -> bool {
        let (timeline, puzzle) = (&game.timeline, game.timeline.puzzle());
        if !timeline.is_solved() || game.helped || !puzzle.has_usual_goal() {
            return false;
        }
        let bests = match game.origin {
            Origin::Daily(day) => return self.streak.0.insert(day),
            Origin::Random => &mut self.random_starts,
            Origin::Chosen if puzzle.is_standard() => &mut self.towers,
            Origin::Chosen => return false,
        };
        let record = Record { moves: timeline.cursor(), minimum: timeline.minimum(), time: game.time };
        bests.enter(puzzle.variant(), puzzle.discs(), record)
    }

    /// Adds the records that another instance of the program has saved, keeping the better of each pair.
    pub fn merge(&mut self, other: &Self) {
        self.towers.merge(&other.towers);
        self.random_starts.merge(&other.random_starts);
        self.streak.0.extend(&other.streak.0);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Bests(BTreeMap<Variant, BTreeMap<usize, Record>>);

impl Bests {
    fn of(&self, variant: Variant) -> impl Iterator<Item = (usize, Record)> {
        self.0.get(&variant).into_iter().flatten().map(|(&discs, &record)| (discs, record))
    }

    fn merge(&mut self, other: &Self) {
        for &variant in other.0.keys() {
            other.of(variant).for_each(|(discs, record)| _ = self.enter(variant, discs, record));
        }
    }

    fn enter(&mut self, variant: Variant, discs: usize, record: Record) -> bool {
        let sizes = self.0.entry(variant).or_default();
        let is_best = sizes.get(&discs).is_none_or(|&best| record.beats(best));
        if is_best {
            sizes.insert(discs, record);
        }
        is_best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::{Peg, Puzzle};

    fn one_disc(route: &[Peg], seconds: u64) -> HanoiGame {
        let start = Variant::Classic.position(&route[0].to_string()).unwrap();
        let mut game = HanoiGame::new(Puzzle::new(Variant::Classic, start, None).unwrap());
        route.windows(2).for_each(|pair| _ = game.timeline.play(pair[0], pair[1]).unwrap());
        HanoiGame { time: Duration::from_secs(seconds), ..game }
    }

    #[test]
    fn moves_count_before_time() {
        let mut records = Records::default();
        assert!(records.submit(&one_disc(&[Peg::A, Peg::B, Peg::C], 2)));
        assert!(records.submit(&one_disc(&[Peg::A, Peg::C], 9)));
        assert!(!records.submit(&one_disc(&[Peg::A, Peg::B, Peg::C], 1)));
        assert!(records.submit(&one_disc(&[Peg::A, Peg::C], 8)));
        let best = Record { moves: 1, minimum: 1, time: Duration::from_secs(8) };
        assert_eq!(records.of(Variant::Classic).collect::<Vec<_>>(), [(1, best)]);
    }

    #[test]
    fn help_another_start_or_an_unfinished_game_sets_no_record() {
        let mut records = Records::default();
        assert!(!records.submit(&HanoiGame { helped: true, ..one_disc(&[Peg::A, Peg::C], 1) }));
        assert!(!records.submit(&one_disc(&[Peg::B, Peg::C], 1)));
        assert!(!records.submit(&one_disc(&[Peg::A, Peg::B], 1)));
        assert_eq!(records, Records::default());
    }
}
