//! Unattended displays: the solver plays for as long as the window is open, under a drifting camera.
//!
//! Passers-by may join in, and the display takes over again when they have left. Leaving focus mode ends it.

use std::f64::consts::TAU;
use std::time::Duration;

use glam::{Vec2, dvec2};

use super::{Hanoi, HanoiCommand, Speed};
use crate::app::Notice;
use crate::hanoi::{HanoiGame, Puzzle, RealtimeSchedule};

/// How long a finished tower stands.
const REST: Duration = Duration::from_secs(3);
/// How long the toy is left to someone who has touched it.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Programme {
    /// To the goal and back, for ever.
    Loop,
    /// Where the priests are by the clock.
    Since(RealtimeSchedule),
}

pub(super) struct Display {
    programme: Programme,
    /// The priests' puzzle, or the loop's last one, whose table serves the round after this.
    puzzle: Puzzle,
    age: Duration,
    /// Until the solver takes over.
    wait: Duration,
    /// The user's own game, out of the reach of passers-by.
    displaced: Option<HanoiGame>,
}

impl Display {
    /// Two slow swings, whose periods in seconds have no common factor, so the path seldom repeats.
    pub fn drift(&self) -> Vec2 {
        let swing = |period: f64| (TAU * self.age.as_secs_f64() / period).sin();
        dvec2(0.42 * swing(113.0), 0.07 * swing(71.0)).as_vec2()
    }

    pub fn make_way(&mut self) {
        self.wait = PATIENCE;
    }
}

impl Speed {
    /// Beyond this many moves a second, discs jump instead of flying, and the picture flickers.
    pub const CALM: f64 = 10.0;
}

impl Hanoi {
    pub(super) fn open_display(&mut self, programme: Programme) {
        let (puzzle, displaced) = (self.game.timeline.puzzle().clone(), self.previous.take());
        self.display = Some(Display { programme, puzzle, age: Duration::ZERO, wait: Duration::ZERO, displaced });
        self.focused = true;
        self.take_turn();
        self.run_display(Duration::ZERO, super::now());
    }

    pub(super) fn close_display(&mut self) {
        if let Some(game) = self.display.take().and_then(|display| display.displaced) {
            self.keep_for_restoring();
            self.replace_game(game);
            self.notice = Some(Notice::info("hanoi-own-game-back"));
        }
    }

    pub fn programme(&self) -> Option<Programme> {
        self.display.as_ref().map(|display| display.programme)
    }

    /// The timetable, while the board keeps to it.
    pub fn schedule(&self) -> Option<RealtimeSchedule> {
        let Some(Display { programme: Programme::Since(schedule), puzzle, .. }) = &self.display else { return None };
        let timeline = &self.game.timeline;
        (timeline.puzzle() == puzzle && (self.is_solving() || timeline.is_solved())).then_some(*schedule)
    }

    /// `now` counts from 1970.
    pub(super) fn run_display(&mut self, elapsed: Duration, now: Duration) {
        let is_solving = self.is_solving() || self.is_searching();
        let Some(display) = &mut self.display else { return };
        display.age += elapsed;
        display.wait = if is_solving { REST } else { display.wait.saturating_sub(elapsed) };
        self.speed = self.speed.moves_per_second().min(Speed::CALM).into();
        if display.wait.is_zero() {
            self.take_turn();
        }
        if let Some(elapsed) = self.realtime_schedule().filter(|_| self.is_playing()).and_then(|schedule| schedule.elapsed(now)) {
            self.pose(elapsed.as_secs().into(), elapsed.subsec_millis() as f32 / 1000.0);
            self.playback.take_if(|_| self.game.timeline.is_solved());
        }
    }

    /// Sets the solver to work. Each round has a new timeline, so nothing piles up.
    fn take_turn(&mut self) {
        let Some(display) = &mut self.display else { return };
        let timeline = &self.game.timeline;
        let next = match display.programme {
            Programme::Since(_) => Some(display.puzzle.clone()),
            Programme::Loop if timeline.is_solved() => {
                let mut next = way_back(timeline.puzzle());
                next.reuse_table_of(&std::mem::replace(&mut display.puzzle, timeline.puzzle().clone()));
                Some(next)
            }
            Programme::Loop => None,
        };
        next.into_iter().for_each(|puzzle| self.replace_game(HanoiGame::new(puzzle)));
        self.obey(HanoiCommand::ToggleSolving);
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
    use crate::app::hanoi::Launch;
    use crate::hanoi::{Peg, Variant};
    use crate::storage::Store;

    const FRAME: Duration = Duration::from_millis(40);

    fn display(puzzle: Puzzle, programme: Programme) -> Hanoi {
        let mut hanoi = Hanoi::default();
        let launch = Launch { puzzle: Some(puzzle), programme: Some(programme), ..Launch::default() };
        hanoi.launch(Launch { speed: Some(Speed::CALM.into()), ..launch }, &mut None);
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
                    let before = hanoi.game.timeline.clone();
                    hanoi.update(FRAME);
                    let after = &hanoi.game.timeline;
                    let moved = before.position().discs().filter(|disc| !after.position().discs().any(|d| d == *disc));
                    assert!(moved.count() <= 1 && after.length() <= 30, "{variant:?}");
                    rounds += usize::from(after.puzzle() != before.puzzle());
                }
                assert!(hanoi.previous.is_none() && hanoi.records == Default::default());
            }
        }
    }

    #[test]
    fn the_solver_waits_a_minute_for_a_passer_by_and_for_ever_after_escape() {
        let mut hanoi = display(Puzzle::standard(Variant::Classic, 8).unwrap(), Programme::Loop);
        let wait = |hanoi: &mut Hanoi, seconds: usize| (0..25 * seconds).for_each(|_| hanoi.update(FRAME));
        hanoi.apply(HanoiCommand::Tap(Peg::A), &mut None);
        wait(&mut hanoi, 59);
        assert!(!hanoi.is_playing());
        wait(&mut hanoi, 2);
        assert!(hanoi.is_solving() && hanoi.orbit() != hanoi.orbit);

        while !hanoi.shows_result() {
            hanoi.update(FRAME);
        }
        hanoi.apply(HanoiCommand::Cancel, &mut None);
        wait(&mut hanoi, 100);
        assert!(hanoi.game.timeline.is_solved() && hanoi.next_update().is_none());
    }

    #[test]
    fn the_priests_keep_to_the_clock_whatever_the_frames_do() {
        let schedule = "1970-01-01".parse().unwrap();
        let mut hanoi = display(Puzzle::standard(Variant::Classic, 64).unwrap(), Programme::Since(schedule));
        hanoi.run_display(FRAME, Duration::from_secs(1 << 32));
        assert_eq!(hanoi.game.timeline.position().letters(), format!("{}B{}", "A".repeat(31), "C".repeat(32)));
        hanoi.run_display(FRAME, Duration::from_millis(3400));
        assert_eq!((hanoi.game.timeline.cursor(), hanoi.animation.airborne().unwrap().0.size), (4, 3));

        hanoi.apply(HanoiCommand::Scramble, &mut None);
        assert_eq!(hanoi.realtime_schedule(), None);
        hanoi.run_display(PATIENCE, Duration::from_secs(1000));
        assert_eq!((hanoi.game.timeline.cursor(), hanoi.realtime_schedule()), (1000, Some(schedule)));
    }

    #[test]
    fn the_unfinished_game_comes_back_after_a_display() {
        let mut hanoi = Hanoi::default();
        [Peg::A, Peg::B].into_iter().for_each(|peg| hanoi.apply(HanoiCommand::Tap(peg), &mut None));
        let (own, puzzle) = (hanoi.game.clone(), Puzzle::standard(Variant::Classic, 3).ok());
        hanoi.launch(Launch { puzzle, programme: Some(Programme::Loop), ..Launch::default() }, &mut None);
        hanoi.apply(HanoiCommand::Scramble, &mut None);
        hanoi.apply(HanoiCommand::Cancel, &mut None);
        assert_eq!((hanoi.programme(), hanoi.game), (None, own));
    }

    #[test]
    fn a_display_leaves_the_saved_game_alone() {
        let folder = tempfile::tempdir().unwrap();
        let mut hanoi = display(Puzzle::standard(Variant::Classic, 3).unwrap(), Programme::Loop);
        hanoi.save(&mut Store::at(folder.path()));
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    }
}
