//! The Tower of Hanoi, through its controls.

use celltower::internals::app::hanoi::HanoiCommand;
use celltower::internals::app::{Command, Game, Language, Launch, hanoi};
use celltower::internals::hanoi::{Puzzle, Variant};
use egui::Key::{self, Num1, Num2, Num3};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::window::{PHONES, Window};

fn launch(discs: usize) -> Launch {
    let hanoi = hanoi::Launch { puzzle: Puzzle::standard(Variant::Classic, discs).ok(), ..Default::default() };
    Launch { game: Some(Game::Hanoi), hanoi, ..Launch::default() }
}

fn open(discs: usize) -> Window {
    Window::open(launch(discs), [1280.0, 800.0])
}

fn letters(window: &Window) -> String {
    window.app().hanoi.game().timeline.position().letters()
}

#[test]
fn the_result_compares_with_the_minimum_and_offers_one_more_disc() {
    let mut window = open(1);
    window.press(&[Num1, Num2, Num2, Num3]);
    assert!(window.shows("2 moves, 1 more than the minimum of 1."));
    assert!(window.shows("50%") && window.shows("A new record for 1 disc."));
    window.click("One more disc");
    assert_eq!(letters(&window), "AA");
}

#[test]
fn the_list_leads_back_to_where_the_shortest_path_was_left() {
    let mut window = open(3);
    window.press(&[Num1, Num3, Num3, Num2, Num1, Num3]);
    assert!(window.shows("Move 2 left the shortest path"));
    window.click("Move 1: disc 1 from A to C");
    assert_eq!(letters(&window), "AAC");
    assert!(window.shows("On track"));
}

#[test]
fn keys_still_play_after_a_button_was_clicked() {
    let mut window = open(3);
    window.click("Hint");
    assert!(window.shows("moves disc 1 from A to C"));
    window.press(&[Key::ArrowLeft, Key::ArrowDown]);
    assert_eq!(letters(&window), "AAC");
}

#[test]
fn letters_set_up_a_position_or_say_what_is_wrong() {
    let mut window = open(3);
    window.click("Set up");
    window.enter("Start", "ABX");
    assert!(window.shows("“X” at place 3 is not a peg"));
    assert_eq!(letters(&window), "AAA");

    window.enter("Start", "abb");
    window.enter("Goal", "BAA");
    window.press(&[Key::L]);
    assert_eq!((letters(&window).as_str(), window.app().hanoi.game().timeline.length()), ("ABB", 5));
}

#[test]
fn the_list_follows_the_board_to_the_middle_of_64_discs() {
    let mut window = open(64);
    window.click("List the solution");
    window.enter("Go to move…", "9223372036854775807");
    window.click("Move 9,223,372,036,854,775,808: disc 64 from A to C");
    assert_eq!(letters(&window), format!("C{}", "B".repeat(63)));
}

#[test]
fn a_variant_is_chosen_from_the_menu_and_names_its_rule_when_it_refuses() {
    let mut window = open(2);
    window.click("Variant");
    window.0.get_by_role_and_label(egui::accesskit::Role::Button, "Cyclic").click();
    window.settle();
    window.press(&[Num1, Num3]);
    assert!(window.shows("from A they may only go to B"));
    window.press(&[Key::V, Num1, Num3]);
    assert!(window.shows("A and C are not neighbours"));
    window.press(&[Key::V, Key::M]);
    assert!(window.shows("2 pairs") && window.shows("Move 1: disc 1 ("));
}

#[test]
fn past_the_table_the_window_says_that_nothing_is_proved() {
    let mut window = open(20);
    window.press(&[Key::V, Key::V, Key::H]);
    assert!(window.shows("Above 10 discs") && window.shows("The solver needs") && !window.shows("A shortest solution"));
}

#[test]
fn the_timeline_follows_the_arrow_keys_while_it_has_the_focus() {
    let mut window = open(3);
    window.press(&[Key::L]);
    window.0.get_by_label("Timeline").focus();
    window.settle();
    window.press(&[Key::ArrowRight, Key::ArrowRight]);
    assert_eq!(letters(&window), "ABC");
}

#[test]
fn focus_mode_hides_the_panels_until_escape() {
    let mut window = open(3);
    window.click("Focus mode");
    assert!(!window.shows("Auto-solve"));
    window.press(&[Key::Escape]);
    assert!(window.shows("Auto-solve"));
}

#[test]
fn every_button_stays_inside_the_window_at_every_size() {
    let sizes = [[360.0, 740.0], [780.0, 600.0], [1024.0, 768.0]];
    for (size, language) in sizes.into_iter().flat_map(|size| [(size, Language::English), (size, Language::German)]) {
        for (variant, discs) in
            [(Variant::Classic, 3), (Variant::Classic, 64), (Variant::Linear, 64), (Variant::Bicolor, 2)]
        {
            let hanoi = hanoi::Launch { puzzle: Puzzle::standard(variant, discs).ok(), ..Default::default() };
            let mut window = Window::open(Launch { language: Some(language), hanoi, ..launch(discs) }, size);
            for keys in [&[Num1, Num2, Num2, Num3][..], &[Key::L, Key::End]] {
                window.press(keys);
                for button in window.0.get_all_by_role(egui::accesskit::Role::Button) {
                    let rect = button.rect();
                    assert!(rect.min.x >= 0.0 && rect.max.x <= size[0], "{discs} discs at {size:?}: {button:?}");
                }
            }
        }
    }
}

#[test]
fn another_days_puzzle_promises_no_streak_and_a_lapsed_one_is_called_so() {
    let mut window = open(3);
    window.send(HanoiCommand::Daily("2020-02-02".parse().unwrap()));
    assert!(window.shows("which is not today’s") && !window.shows("keep your streak"));
    while let Some(step) = window.app().hanoi.game().timeline.hint() {
        [step.from, step.to].into_iter().for_each(|peg| window.0.state_mut().apply(HanoiCommand::Tap(peg).into()));
    }
    window.settle_while(|app| !app.hanoi.shows_result());
    assert!(
        window.shows("You have solved the puzzle of 2020-02-02. No streak is running.")
            && !window.shows("No streak yet")
    );
}

#[test]
fn a_hint_before_the_first_move_can_be_undone_by_starting_again() {
    let mut window = open(3);
    window.press(&[Key::D, Key::H]);
    window.click("Start again");
    assert!(!window.app().hanoi.game().helped);
}

#[test]
fn space_plays_while_the_timeline_has_the_focus() {
    let mut window = open(8);
    window.press(&[Key::L]);
    window.0.get_by_label("Timeline").focus();
    window.settle();
    window.press(&[Key::Space]);
    assert!(window.app().hanoi.is_playing());
}

#[test]
fn the_result_fits_on_a_phone_and_leaves_the_cyclic_tower_free() {
    for size in PHONES {
        let mut window = Window::on_phone("discs=1&lang=de", size);
        window.press(&[Num1, Num2, Num2, Num3]);
        let button = window.rect("Eine Scheibe mehr");
        assert!(
            button.right() <= size[0] && button.bottom() <= window.rect("Zeitleiste").top(),
            "{size:?}: {button:?}"
        );
    }
    let mut window = open(1);
    window.send(HanoiCommand::SetVariant(Variant::Cyclic));
    window.press(&[Num1, Num2, Num2, Num3]);
    assert!(window.rect("One more disc").left() > window.rect("Focus mode").right());
}

#[test]
fn focus_mode_shows_refusals_and_the_win() {
    let mut window = open(1);
    window.press(&[Key::F, Num2]);
    assert!(window.shows("Peg B is empty"));
    window.press(&[Num1, Num3]);
    assert!(window.shows("Solved. One move."));
}

#[test]
fn a_phone_has_room_for_several_moves() {
    for size in PHONES {
        let mut window = Window::on_phone("discs=4&lang=en", size);
        window.send(Command::ToggleSidePanel);
        window.press(&[Num1, Num3, Key::L]);
        // The list lays out two rows more than fit.
        assert!(window.0.query_all_by_label_contains(": disc ").count() >= 4, "{size:?}");
    }
}

#[test]
fn a_goal_that_is_no_tower_is_drawn() {
    assert!(Window::on_phone("from=AAA&to=BCA&lang=en", PHONES[0]).shows("Goal: BCA"));
}

#[test]
fn an_embedded_game_announces_no_record() {
    let mut window = Window::on_phone("discs=1&embed&lang=en", [800.0, 600.0]);
    window.press(&[Num1, Num3]);
    assert!(window.shows("Perfect!") && !window.shows("record"));
}

#[test]
fn the_calculators_sliders_keep_clear_of_the_scroll_bar() {
    let mut window = Window::on_phone("discs=3&view=guide&lang=en", PHONES[0]);
    window.click("Calculator");
    let places = |role| window.0.get_all_by_role(role).map(|it| it.rect()).collect::<Vec<_>>();
    let bar = places(egui::accesskit::Role::ScrollBar)[0];
    let sliders = places(egui::accesskit::Role::Slider);
    assert!(sliders.len() > 2 && sliders.iter().all(|slider| !slider.intersects(bar)), "{sliders:?} and {bar:?}");
}

#[test]
fn the_running_call_stays_in_sight_in_a_low_window() {
    for size in [PHONES[0], PHONES[1], [1024.0, 600.0]] {
        let mut window = Window::on_phone("discs=12&view=recursion&lang=en", size);
        (0..24).for_each(|_| window.click("Step into"));
        let frames = window
            .0
            .get_all_by_role(egui::accesskit::Role::Button)
            .filter(|it| it.accesskit_node().label().is_some_and(|name| name.starts_with("hanoi(")));
        let deepest = frames.map(|frame| frame.rect()).max_by(|a, b| a.top().total_cmp(&b.top())).unwrap();
        let area = window.0.get_by_role(egui::accesskit::Role::ScrollBar).rect();
        assert!(area.y_range().contains(deepest.center().y), "{size:?}: {deepest:?} beside {area:?}");
    }
}
