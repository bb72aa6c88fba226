//! Unattended displays (`--loop` and `--since`): the solver plays without end, under a drifting camera.
//!
//! Visitors may join in, and the solver takes over again when they have left. Leaving focus mode ends the display.

use std::f64::consts::TAU;
use std::time::Duration;

use glam::{Vec2, dvec2};

use crate::hanoi::{HanoiGame, Puzzle, RealtimeSchedule, Timeline};

/// How long a finished tower stands before the next round.
const PAUSE_BETWEEN_ROUNDS: Duration = Duration::from_secs(3);
/// How long the solver waits after a visitor's last input.
const VISITOR_TIMEOUT: Duration = Duration::from_secs(60);

/// What an unattended display plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Programme {
    /// To the goal and back, for ever.
    Loop,
    /// The move that is due by the system's clock.
    Since(RealtimeSchedule),
}

pub(super) struct UnattendedDisplay {
    programme: Programme,
    /// The schedule's puzzle. In a loop it is the last round's, whose distance table the next round reuses.
    puzzle: Puzzle,
    /// The time since the display opened.
    age: Duration,
    until_next_round: Duration,
    /// The game that the user had before the display, kept where visitors cannot restore it.
    users_game: Option<HanoiGame>,
}

impl UnattendedDisplay {
    pub fn new(programme: Programme, puzzle: Puzzle, users_game: Option<HanoiGame>) -> Self {
        Self { programme, puzzle, age: Duration::ZERO, until_next_round: Duration::ZERO, users_game }
    }

    /// Ends the display, and returns the game that the user had before it.
    pub fn close(self) -> Option<HanoiGame> {
        self.users_game
    }

    pub fn programme(&self) -> Programme {
        self.programme
    }

    /// The display's schedule, if it has one and that is for `puzzle`.
    pub fn schedule_for(&self, puzzle: &Puzzle) -> Option<RealtimeSchedule> {
        match self.programme {
            Programme::Since(schedule) if self.puzzle == *puzzle => Some(schedule),
            _ => None,
        }
    }

    /// The angles to add to the camera: two slow sine waves with coprime periods, so that the path seldom repeats.
    pub fn drift(&self) -> Vec2 {
        let swing = |period: f64| (TAU * self.age.as_secs_f64() / period).sin();
        dvec2(0.42 * swing(113.0), 0.07 * swing(71.0)).as_vec2()
    }

    pub fn wait_for_visitor(&mut self) {
        self.until_next_round = VISITOR_TIMEOUT;
    }

    /// Lets time pass, and tells whether the next round is due.
    pub fn advance(&mut self, elapsed: Duration, is_solver_busy: bool) -> bool {
        self.age += elapsed;
        self.until_next_round =
            if is_solver_busy { PAUSE_BETWEEN_ROUNDS } else { self.until_next_round.saturating_sub(elapsed) };
        self.until_next_round.is_zero()
    }

    /// The next round's puzzle, or `None` if the solver should finish the one on the board.
    pub fn next_puzzle(&mut self, timeline: &Timeline) -> Option<Puzzle> {
        match self.programme {
            Programme::Since(_) => Some(self.puzzle.clone()),
            Programme::Loop if timeline.is_solved() => {
                let mut next = way_back(timeline.puzzle());
                next.reuse_table_of(&std::mem::replace(&mut self.puzzle, timeline.puzzle().clone()));
                Some(next)
            }
            Programme::Loop => None,
        }
    }
}

/// From the goal to the start or, where the solver has no way there, to the usual start or goal.
fn way_back(puzzle: &Puzzle) -> Puzzle {
    let (variant, from) = (puzzle.variant(), puzzle.goal());
    let usual = [variant.usual_start(puzzle.discs()).ok(), variant.usual_goal(puzzle.discs()).ok()];
    let goals = [Some(puzzle.start().clone())].into_iter().chain(usual).flatten().filter(|goal| goal != from);
    let mut puzzles = goals.filter_map(|goal| Puzzle::new(variant, from.clone(), Some(goal)).ok());
    puzzles.next().expect("the usual start and goal differ, and both can be reached")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::hanoi::{Hanoi, HanoiCommand, Launch, PlaybackSpeed};
    use crate::hanoi::{Peg, Variant};
    use crate::storage::Store;

    const FRAME: Duration = Duration::from_millis(40);

    fn display(puzzle: Puzzle, programme: Programme) -> Hanoi {
        let mut hanoi = Hanoi::default();
        let launch = Launch { puzzle: Some(puzzle), programme: Some(programme), ..Launch::default() };
        hanoi.launch(Launch { speed: Some(PlaybackSpeed::CALM.into()), ..launch }, &mut None);
        while hanoi.is_searching() {
            hanoi.update(Duration::ZERO);
        }
        hanoi
    }

    #[test]
    fn every_variant_loops_by_single_moves_and_keeps_only_one_round() {
        for variant in Variant::ALL {
            let standard = Puzzle::standard(variant, 2).unwrap();
            for puzzle in [standard.scrambled(1), standard.starting_from(standard.goal().clone()), standard] {
                let (mut hanoi, mut rounds) = (display(puzzle, Programme::Loop), 0);
                while rounds < 5 {
                    let before = hanoi.game().timeline.clone();
                    hanoi.update(FRAME);
                    let after = &hanoi.game().timeline;
                    let moved = before.position().discs().filter(|disc| !after.position().discs().any(|d| d == *disc));
                    assert!(moved.count() <= 1 && after.length() <= 30, "{variant:?}");
                    rounds += usize::from(after.puzzle() != before.puzzle());
                }
                assert!(!hanoi.setup().can_restore() && *hanoi.records().all() == Default::default());
            }
        }
    }

    #[test]
    fn the_solver_waits_a_minute_for_a_visitor_and_for_ever_after_escape() {
        let mut hanoi = display(Puzzle::standard(Variant::Classic, 8).unwrap(), Programme::Loop);
        let wait = |hanoi: &mut Hanoi, seconds: usize| (0..25 * seconds).for_each(|_| hanoi.update(FRAME));
        hanoi.apply(HanoiCommand::Tap(Peg::A), &mut None);
        wait(&mut hanoi, 59);
        assert!(!hanoi.is_playing());
        wait(&mut hanoi, 2);
        assert!(hanoi.is_solving() && hanoi.orbit() != hanoi.view().orbit());

        while !hanoi.shows_result() {
            hanoi.update(FRAME);
        }
        hanoi.apply(HanoiCommand::Cancel, &mut None);
        wait(&mut hanoi, 100);
        assert!(hanoi.game().timeline.is_solved() && hanoi.next_update().is_none());
    }

    #[test]
    fn a_schedule_follows_the_system_clock_and_not_the_frames() {
        let schedule = "1970-01-01".parse().unwrap();
        let mut hanoi = display(Puzzle::standard(Variant::Classic, 64).unwrap(), Programme::Since(schedule));
        hanoi.update_display(FRAME, Duration::from_secs(1 << 32));
        assert_eq!(hanoi.game().timeline.position().letters(), format!("{}B{}", "A".repeat(31), "C".repeat(32)));
        hanoi.update_display(FRAME, Duration::from_millis(3400));
        assert_eq!((hanoi.game().timeline.cursor(), hanoi.animation().airborne().unwrap().0.size), (4, 3));

        hanoi.apply(HanoiCommand::Scramble, &mut None);
        assert_eq!(hanoi.realtime_schedule(), None);
        hanoi.update_display(VISITOR_TIMEOUT, Duration::from_secs(1000));
        assert_eq!((hanoi.game().timeline.cursor(), hanoi.realtime_schedule()), (1000, Some(schedule)));
    }

    #[test]
    fn the_unfinished_game_comes_back_after_a_display() {
        let mut hanoi = Hanoi::default();
        [Peg::A, Peg::B].into_iter().for_each(|peg| hanoi.apply(HanoiCommand::Tap(peg), &mut None));
        let (own, puzzle) = (hanoi.game().clone(), Puzzle::standard(Variant::Classic, 3).ok());
        hanoi.launch(Launch { puzzle, programme: Some(Programme::Loop), ..Launch::default() }, &mut None);
        hanoi.apply(HanoiCommand::Scramble, &mut None);
        hanoi.apply(HanoiCommand::Cancel, &mut None);
        assert_eq!((hanoi.programme(), hanoi.game()), (None, &own));
    }

    #[test]
    fn a_display_leaves_the_saved_game_alone() {
        let folder = tempfile::tempdir().unwrap();
        let mut hanoi = display(Puzzle::standard(Variant::Classic, 3).unwrap(), Programme::Loop);
        hanoi.save(&mut Store::at(folder.path()));
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    }
}
