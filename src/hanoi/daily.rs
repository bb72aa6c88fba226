//! A puzzle for each day that is the same for everyone, and the streak of days on which it was solved.

use std::collections::BTreeSet;

use chrono::{DateTime, Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Puzzle, Variant};

/// A day in UTC. It reads and writes as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(NaiveDate);

impl Day {
    pub fn at(since_1970: std::time::Duration) -> Self {
        let moment = i64::try_from(since_1970.as_secs()).ok().and_then(|seconds| DateTime::from_timestamp(seconds, 0));
        Self(moment.unwrap_or_default().date_naive())
    }

    /// Six discs on all three pegs, 32 to 63 moves from a tower on C.
    ///
    /// Everyone must get the same puzzle from every version, so neither this nor its random numbers may change.
    pub fn puzzle(self) -> Puzzle {
        let tower = Puzzle::standard(Variant::Classic, 6).expect("a legal size");
        let day = u64::from(self.0.num_days_from_ce().cast_unsigned());
        let mut puzzles = (0..).map(|draw: u64| tower.scrambled(mix_bits(day << 32 | draw)));
        let uses_all_pegs = |puzzle: &Puzzle| puzzle.start().pegs().all(|peg| puzzle.start().top(peg).is_some());
        puzzles.find(uses_all_pegs).expect("the candidates never end")
    }

    fn before(self) -> Option<Self> {
        self.0.pred_opt().map(Self)
    }
}

/// The output function of SplitMix64. It turns consecutive numbers into uncorrelated ones.
pub(super) fn mix_bits(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

impl std::fmt::Display for Day {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a day of the calendar as YYYY-MM-DD")]
pub struct NoSuchDay;

impl std::str::FromStr for Day {
    type Err = NoSuchDay;

    /// Only the full form counts, or else `25-12-26` would be a day in the year 25.
    fn from_str(text: &str) -> Result<Self, NoSuchDay> {
        text.parse().ok().map(Self).filter(|day| day.to_string() == text).ok_or(NoSuchDay)
    }
}

/// The days whose puzzle was solved without help.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak(pub(super) BTreeSet<Day>);

impl Streak {
    pub fn includes(&self, day: Day) -> bool {
        self.0.contains(&day)
    }

    pub fn has_ever_begun(&self) -> bool {
        !self.0.is_empty()
    }

    /// The days in a row up to `today`. A day does not break the streak until it is over.
    pub fn length(&self, today: Day) -> usize {
        let last = if self.includes(today) { Some(today) } else { today.before() };
        std::iter::successors(last, |day| day.before()).take_while(|&day| self.includes(day)).count()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::time::Duration;

    use super::*;

    fn day(text: &str) -> Day {
        text.parse().unwrap()
    }

    #[test]
    fn known_days_keep_their_puzzles() {
        let days = ["1883-11-01", "1970-01-01", "2026-12-25", "2028-02-29", "2100-01-01"];
        assert_eq!(
            days.map(|text| day(text).puzzle().start().letters()),
            ["BCCAAB", "BBCAAB", "BBACBA", "BCBAAB", "BCBCAA"]
        );
    }

    #[test]
    fn a_year_of_puzzles_is_varied_and_none_is_short() {
        let year = std::iter::successors(Some(day("2027-12-31")), |day| day.before()).take(365);
        let puzzles: Vec<_> = year.map(Day::puzzle).collect();
        assert!(puzzles.iter().all(|puzzle| (32..64).contains(&puzzle.solution().length())));
        assert!(puzzles.iter().map(Puzzle::start).collect::<HashSet<_>>().len() > 200);
    }

    #[test]
    fn the_day_changes_at_midnight_in_utc() {
        let days = [951_868_799, 951_868_800].map(|seconds| Day::at(Duration::from_secs(seconds)));
        assert_eq!(days, [day("2000-02-29"), day("2000-03-01")]);
    }

    #[test]
    fn only_real_days_in_the_full_form_are_read() {
        for text in ["2027-02-29", "2026-13-01", "25-12-26", "2026-1-5", "today", ""] {
            assert_eq!(text.parse::<Day>(), Err(NoSuchDay), "{text}");
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let streak = Streak(["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(day).into());
        assert_eq!(["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| streak.length(day(today))), [3, 3, 0]);
    }
}
