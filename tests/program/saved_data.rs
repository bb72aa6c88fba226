//! What the window remembers, and what it does with files that it cannot use.

use std::fs;
use std::path::Path;

use celltower::internals::app::{Game, Launch, life};
use celltower::internals::life::{Rule, Start, Topology, library};
use celltower::internals::render::theme::Theme;
use egui::Key;

use crate::window::Window;

fn open(folder: &Path) -> Window {
    Window::open(Launch { saved_data: Some(folder.into()), ..Launch::default() }, [1280.0, 800.0])
}

#[test]
fn the_game_the_theme_and_the_moves_survive_even_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = open(folder.path());
    window.click("Hanoi");
    window.click("Light theme");
    window.click("Fewer discs");
    window.press(&[Key::Num1, Key::Num2]);

    let reopened = open(folder.path());
    assert_eq!((reopened.app().game, reopened.app().theme), (Game::Hanoi, Theme::Light));
    assert_eq!(reopened.app().hanoi.game().timeline.position().letters(), "AAAB");
}

#[test]
fn each_unusable_file_is_reported_in_turn_and_none_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let (damaged, newer) = ("{ half a fi", r#"{"version": 999, "data": 1}"#);
    fs::write(folder.path().join("settings.json"), damaged).unwrap();
    fs::write(folder.path().join("hanoi.json"), newer).unwrap();

    let mut window = open(folder.path());
    assert!(window.shows("settings.json was damaged"));
    window.click("Dismiss");
    assert!(window.shows("hanoi.json comes from a newer celltower"));
    window.press(&[Key::F3, Key::Num1, Key::Num2]);
    window.0.state_mut().close();

    assert_eq!(fs::read_to_string(folder.path().join("settings.damaged-1.json")).unwrap(), damaged);
    assert_eq!(fs::read_to_string(folder.path().join("hanoi.json")).unwrap(), newer);
}

#[test]
fn the_scale_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Window::open(Launch { saved_data: Some(folder.path().into()), ..Launch::default() }, [1280.0, 800.0]);
    let mut window = open();
    window.0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::Plus);
    window.settle();
    assert_eq!(open().0.ctx.zoom_factor(), 1.1);
}

#[test]
fn two_windows_at_once_lose_neither_board() {
    let folder = tempfile::tempdir().unwrap();
    let showing = |name| {
        let start = Start::from_pattern(library::find(name).unwrap().pattern(), Topology::Infinite, Rule::LIFE).ok();
        let life = life::Launch { start, ..Default::default() };
        Window::open(Launch { saved_data: Some(folder.path().into()), life, ..Launch::default() }, [1280.0, 800.0])
    };
    let mut windows = ["beehive", "loaf"].map(showing);
    for turn in [0, 1, 0, 1] {
        windows[turn].press(&[Key::N]);
        windows[turn].0.state_mut().close();
    }

    let mut reopened = open(folder.path());
    let mut populations = Vec::new();
    for _ in 0..3 {
        populations.push(reopened.app().life.statistics().population.to_string());
        reopened.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::Z);
        reopened.settle();
    }
    assert_eq!(populations, ["7", "7", "6"]);
}
