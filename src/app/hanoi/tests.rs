use glam::vec2;

use super::HanoiCommand::*;
use super::*;
use crate::hanoi::Peg;
use crate::storage::Store;

const PICTURE: Vec2 = vec2(1200.0, 700.0);
const FRAME: Duration = Duration::from_millis(20);

/// A game and its message line.
struct Player {
    hanoi: Hanoi,
    notice: Option<Notice>,
}

impl Player {
    fn with_discs(discs: usize) -> Self {
        let mut player = Self { hanoi: Hanoi::default(), notice: None };
        player.send([SetDiscs(discs)]);
        player
    }

    /// All within one frame.
    fn send(&mut self, commands: impl IntoIterator<Item = HanoiCommand>) {
        commands.into_iter().for_each(|command| self.hanoi.apply(command, &mut self.notice));
        self.hanoi.update(Duration::ZERO);
    }

    fn tap(&mut self, pegs: &str) {
        self.send(pegs.bytes().filter(u8::is_ascii_uppercase).map(|letter| Tap(Peg(letter - b'A'))));
    }

    /// An event on `peg`, at the height of `level` discs.
    fn point(&mut self, event: PointerEvent, peg: Peg, level: usize) {
        let at = self.hanoi.camera(PICTURE).project(self.hanoi.animation.layout().seat(peg, level)) * PICTURE;
        self.send([Point(Pointer { event, at, picture: PICTURE })]);
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.hanoi.update(FRAME));
    }

    fn letters(&self) -> String {
        self.hanoi.game.timeline.position().letters()
    }

    fn cursor(&self) -> u128 {
        self.hanoi.game.timeline.cursor()
    }
}

#[test]
fn moves_typed_faster_than_they_are_shown_all_count() {
    let mut player = Player::with_discs(3);
    player.tap("AC AB CB AC BA BC AC");
    assert_eq!(player.letters(), "CCC");
    assert!(!player.hanoi.shows_result(), "the discs are still flying");
    player.wait(150);
    assert!(player.hanoi.shows_result() && player.hanoi.is_new_record());
    assert_eq!(player.hanoi.next_update(), None);

    player.send([Continue]);
    assert_eq!(player.letters(), "AAAA");
}

#[test]
fn arrows_choose_lift_and_drop_and_cancel_puts_back() {
    let mut player = Player::with_discs(2);
    player.send([Lift, Choose(1), Cancel, Drop]);
    assert_eq!(player.letters(), "AA");
    player.send([Choose(-1), Lift, Choose(-1), Drop]);
    assert_eq!(player.letters(), "AC");
}

#[test]
fn a_refused_disc_goes_back_and_the_message_names_the_rule() {
    let mut player = Player::with_discs(2);
    player.tap("AB AB");
    assert_eq!((player.letters().as_str(), player.hanoi.hand.holding), ("AB", None));
    let words = crate::app::Translator::new(Default::default()).get(player.notice.clone().unwrap().text);
    assert!(words.contains("Disc 2 may not lie on the smaller disc 1"), "{words}");
    player.tap("A");
    assert_eq!(player.notice, None);
}

#[test]
fn discs_are_dragged_and_clicked_from_a_turned_camera() {
    let mut player = Player::with_discs(3);
    let drag = [(PointerEvent::Press, vec2(600.0, 2.0)), (PointerEvent::Release, vec2(400.0, 90.0))];
    player.send(drag.map(|(event, at)| Point(Pointer { event, at, picture: PICTURE })));
    assert!(player.hanoi.is_turned());

    player.point(PointerEvent::Press, Peg::A, 3);
    player.point(PointerEvent::Move, Peg::B, 3);
    player.point(PointerEvent::Release, Peg::C, 3);
    assert_eq!(player.letters(), "AAC");
    for peg in [Peg::A, Peg::B] {
        player.point(PointerEvent::Press, peg, 2);
        player.point(PointerEvent::Release, peg, 2);
    }
    assert_eq!(player.letters(), "ABC");
}

#[test]
fn setting_up_by_hand_moves_a_covered_disc() {
    let mut player = Player::with_discs(3);
    player.send([ToggleArranging]);
    let rim = player.hanoi.animation.layout().seat(Peg::A, 0) + Vec3::new(0.0, 0.1, 1.0);
    let at = player.hanoi.camera(PICTURE).project(rim) * PICTURE;
    player.send([Point(Pointer { event: PointerEvent::Press, at, picture: PICTURE })]);
    player.point(PointerEvent::Move, Peg::B, 0);
    player.point(PointerEvent::Release, Peg::C, 0);
    assert_eq!(player.hanoi.game.timeline.puzzle().start().letters(), "CAA");
}

#[test]
fn a_hint_lifts_the_right_disc_and_forfeits_the_record() {
    let mut player = Player::with_discs(2);
    player.tap("AB");
    player.send([Hint]);
    assert_eq!(player.hanoi.hand.holding, Some(Peg::A));
    assert_eq!(player.hanoi.hand.hint.map(|step| step.to), Some(Peg::C));
    player.tap("C BC");
    assert_eq!(player.letters(), "CC");
    assert_eq!(*player.hanoi.records(), Records::default());
}

#[test]
fn auto_solve_finishes_from_anywhere_and_can_be_taken_over() {
    let mut player = Player::with_discs(3);
    player.tap("AB");
    player.send([ToggleSolving]);
    player.wait(60);
    assert_eq!(player.cursor(), 3, "one move at once, and one after a second");

    player.send([MakeBestMove]);
    player.wait(200);
    assert_eq!((player.cursor(), player.hanoi.is_playing()), (4, false));

    player.send([ToggleSolving]);
    player.wait(300);
    assert_eq!((player.letters().as_str(), player.cursor()), ("CCC", 8));
}

#[test]
fn the_top_speed_drops_the_flights_and_keeps_exact_count() {
    let mut player = Player::with_discs(64);
    player.send([ChangeSpeed(99), ToggleSolving]);
    player.wait(50);
    assert_eq!(player.cursor(), 10_000_001);
    assert!(player.hanoi.animation.has_caught_up() && player.hanoi.animation.airborne().is_none());

    player.send([GoTo("9,223,372,036,854,775,808".into())]);
    assert_eq!(player.letters(), format!("C{}", "B".repeat(63)));
    player.send([GoTo("18446744073709551616".into())]);
    assert!(player.notice.as_ref().is_some_and(|notice| notice.is_problem));
    assert_eq!(player.cursor(), 1 << 63);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut player = Player::with_discs(2);
    player.wait(100);
    player.tap("AB");
    player.wait(100);
    player.tap("AC BC");
    player.wait(100);
    player.send([TogglePlaying]);
    player.wait(200);
    assert_eq!((player.cursor(), player.hanoi.game.time), (3, 100 * FRAME));
}

#[test]
fn a_reset_a_new_size_and_a_branch_can_all_be_undone() {
    let undoings = [
        (vec![Reset], Undo),
        (vec![AddDiscs(1), AddDiscs(1), Scramble, Scramble], Restore),
        (vec![Seek(0), Tap(Peg::A), Tap(Peg::B)], Restore),
    ];
    for (damage, undo) in undoings {
        let mut player = Player::with_discs(3);
        player.tap("AC AB");
        player.send(damage);
        player.send([undo, Seek(u128::MAX)]);
        assert_eq!(player.letters(), "ABC");
    }
}

#[test]
fn an_impossible_size_changes_nothing() {
    for discs in [0, 65] {
        let mut player = Player::with_discs(3);
        player.tap("AC");
        player.send([SetDiscs(discs)]);
        assert_eq!(player.letters(), "AAC");
        assert!(player.notice.is_some_and(|notice| notice.is_problem));
    }
}

#[test]
fn the_unfinished_game_and_the_records_of_two_windows_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::at(folder.path());
    let (mut one, mut other) = (Player::with_discs(1), Player::with_discs(2));
    other.tap("AB AC BC");
    other.hanoi.save(&mut store);
    assert_eq!(Hanoi::load(&mut store).game.timeline.position().letters(), "AA");

    one.tap("AC");
    one.send([SetDiscs(64), ToggleSolving, Seek(1 << 60)]);
    one.hanoi.save(&mut store);
    let resumed = Hanoi::load(&mut store);
    assert_eq!(resumed.game, one.hanoi.game);
    assert_eq!(resumed.records.of(Variant::Classic).map(|(discs, _)| discs).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn a_dragged_slider_is_saved_once_it_rests() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut player) = (Store::at(folder.path()), Player::with_discs(1));
    for discs in 2..=64 {
        player.send([SetDiscs(discs)]);
        player.hanoi.save_when_idle(&mut store, FRAME);
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    let due = player.hanoi.next_saving().unwrap();
    player.hanoi.save_when_idle(&mut store, due);
    assert_eq!((Hanoi::load(&mut store).game, player.hanoi.next_saving()), (player.hanoi.game, None));
}

#[test]
fn every_variant_is_won_by_following_hints_from_a_random_start() {
    for variant in Variant::ALL {
        let mut player = Player::with_discs(3);
        player.send([SetVariant(variant), Scramble]);
        let minimum = player.hanoi.game.timeline.minimum();
        for _ in 0..minimum {
            player.send([Hint]);
            player.send([Tap(player.hanoi.hand.hint.unwrap().to)]);
        }
        player.wait(200);
        assert!(player.hanoi.shows_result(), "{variant:?}");
        assert_eq!((player.cursor(), player.hanoi.game.score().efficiency()), (minimum, 100));
    }
}

#[test]
fn the_game_goes_on_during_a_search_and_the_solver_answers_after_it() {
    let mut player = Player::with_discs(8);
    let commands = [SetVariant(Variant::FourPegs), Tap(Peg::A), Tap(Peg::B), Tap(Peg::B), Tap(Peg::A), Hint];
    commands.into_iter().for_each(|command| player.hanoi.apply(command, &mut player.notice));
    assert!(player.hanoi.is_searching() && !player.hanoi.game.timeline.puzzle().is_ready());
    assert_eq!((player.cursor(), player.hanoi.hand.hint), (2, None));

    while player.hanoi.is_searching() {
        assert!(player.hanoi.next_update().is_some());
        player.wait(1);
    }
    assert!(player.hanoi.hand.hint.is_some());
    assert_eq!(player.hanoi.game.timeline.detours().collect::<Vec<_>>(), [2]);

    player.hanoi.apply(SetDiscs(8), &mut player.notice);
    assert!(!player.hanoi.is_searching(), "the same goal needs no second search");
}

#[test]
fn past_the_table_auto_solve_still_finishes_from_anywhere() {
    for variant in [Variant::FourPegs, Variant::FivePegs] {
        let mut player = Player::with_discs(20);
        player.send([SetVariant(variant), Scramble, ChangeSpeed(99), ToggleSolving]);
        player.wait(2);
        assert!(player.hanoi.shows_result() && !player.hanoi.game.timeline.puzzle().has_proved_minimum());
    }
}

#[test]
fn the_daily_puzzle_and_a_random_start_count_only_without_help() {
    let day = "2026-12-25".parse().unwrap();
    let mut player = Player::with_discs(3);
    for (start, is_daily) in [(Scramble, false), (Daily(day), true)] {
        let before = player.hanoi.records.clone();
        player.send([start, ListSolution, ChangeSpeed(99), ToggleSolving]);
        player.wait(2);
        assert!(player.hanoi.shows_result() && player.hanoi.records == before);

        player.send([Reset]);
        while let Some(step) = player.hanoi.game.timeline.hint() {
            player.send([Tap(step.from), Tap(step.to)]);
        }
        assert!(player.hanoi.is_new_record());
        assert_eq!(player.hanoi.records.streak().length(day), usize::from(is_daily));
    }
    let records = &player.hanoi.records;
    assert_eq!((records.of(Variant::Classic).count(), records.of_random_starts(Variant::Classic).count()), (0, 1));
}

#[test]
fn bringing_back_a_branch_does_not_wipe_out_a_hint() {
    let mut player = Player::with_discs(3);
    player.tap("AC AB");
    player.send([Undo, Tap(Peg::C), Tap(Peg::B), Hint, Restore]);
    assert_eq!((player.letters().as_str(), player.hanoi.game.helped), ("AAC", true));
}

#[test]
fn a_fraction_is_not_a_move_number() {
    let mut player = Player::with_discs(11);
    player.send([ListSolution, GoTo(" 1.024 ".into()), GoTo("1.5".into())]);
    assert_eq!(player.cursor(), 1024);
    assert!(player.notice.is_some_and(|notice| notice.is_problem));
}
