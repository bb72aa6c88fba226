//! The best game for each variant and size.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Game, Variant};

/// Fewer moves are better, and time breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub moves: u128,
    pub time: Duration,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records(BTreeMap<Variant, BTreeMap<usize, Record>>);

impl Records {
    /// By the number of discs, from the fewest.
    pub fn of(&self, variant: Variant) -> impl Iterator<Item = (usize, Record)> {
        self.0.get(&variant).into_iter().flatten().map(|(&discs, &record)| (discs, record))
    }

    /// Enters `game` if it solved the standard puzzle without help, and tells whether it is the new best.
    pub fn submit(&mut self, game: &Game) -> bool {
        let (timeline, puzzle) = (&game.timeline, game.timeline.puzzle());
        let record = Record { moves: timeline.cursor(), time: game.time };
        timeline.is_solved()
            && !game.helped
            && puzzle.is_standard()
            && self.enter(puzzle.variant(), puzzle.discs(), record)
    }

    /// Keeps the better of each pair, as when another window has set records meanwhile.
    pub fn merge(&mut self, other: &Self) {
        for &variant in other.0.keys() {
            other.of(variant).for_each(|(discs, record)| _ = self.enter(variant, discs, record));
        }
    }

    fn enter(&mut self, variant: Variant, discs: usize, record: Record) -> bool {
        let sizes = self.0.entry(variant).or_default();
        let is_best = sizes.get(&discs).is_none_or(|&best| record < best);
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

    fn one_disc(route: &[Peg], seconds: u64) -> Game {
        let start = Variant::Classic.position(&route[0].to_string()).unwrap();
        let mut game = Game::new(Puzzle::new(Variant::Classic, start, None).unwrap());
        route.windows(2).for_each(|pair| _ = game.timeline.play(pair[0], pair[1]).unwrap());
        Game { time: Duration::from_secs(seconds), ..game }
    }

    #[test]
    fn moves_count_before_time() {
        let mut records = Records::default();
        assert!(records.submit(&one_disc(&[Peg::A, Peg::B, Peg::C], 2)));
        assert!(records.submit(&one_disc(&[Peg::A, Peg::C], 9)));
        assert!(!records.submit(&one_disc(&[Peg::A, Peg::B, Peg::C], 1)));
        assert!(records.submit(&one_disc(&[Peg::A, Peg::C], 8)));
        let best = Record { moves: 1, time: Duration::from_secs(8) };
        assert_eq!(records.of(Variant::Classic).collect::<Vec<_>>(), [(1, best)]);
    }

    #[test]
    fn help_another_start_or_an_unfinished_game_sets_no_record() {
        let mut records = Records::default();
        assert!(!records.submit(&Game { helped: true, ..one_disc(&[Peg::A, Peg::C], 1) }));
        assert!(!records.submit(&one_disc(&[Peg::B, Peg::C], 1)));
        assert!(!records.submit(&one_disc(&[Peg::A, Peg::B], 1)));
        assert_eq!(records, Records::default());
    }
}
