//! Talks, through the remote and the dialog.

use super::*;

#[test]
fn a_remote_turns_scenes_blanks_the_screen_and_never_loses_the_place() {
    let folder = tempfile::tempdir().unwrap();
    let talk = talk::Launch { talk: Some(written(folder.path(), THREE_SCENES)), presents: true, ..Default::default() };
    let mut window = Window::open(Launch { talk, ..Launch::default() }, [1024.0, 768.0]);
    let index = |window: &Window| window.app().presentation.player().unwrap().index();
    let requests = window.app().presentation.requests();
    assert!(requests.full_screen && requests.stays_awake && requests.hides_pointer);
    assert!(window.shows("<b>Plain</b> { $text }") && !window.shows("Side panel") && !window.shows("Spotlight"));

    window.press(&[Key::PageUp, Key::PageDown]);
    assert!(window.shows("Second") && window.app().game == Game::Hanoi);
    for key in [Key::B, Key::Period] {
        window.press(&[key]);
        let moves = window.app().hanoi.game().timeline.cursor();
        window.settle();
        assert!(window.app().presentation.is_blank() && window.app().hanoi.game().timeline.cursor() == moves);
        window.press(&[Key::PageDown]);
        assert_eq!((window.app().presentation.is_blank(), index(&window)), (false, 1));
    }
    for _ in 0..2 {
        window.0.key_down(Key::B);
        window.settle();
    }
    window.0.key_up(Key::B);
    assert!(window.app().presentation.is_blank(), "a key that is held counts once");
    window.press(&[Key::B]);
    window.press(&[Key::ArrowRight, Key::PageDown, Key::PageDown]);
    assert_eq!(index(&window), 2);

    window.0.get_by_role(egui::accesskit::Role::Canvas).click();
    window.0.run_steps(3);
    assert!(!window.app().presentation.requests().hides_pointer && window.shows("Spotlight"));
    window.press(&[Key::ArrowLeft]);
    assert_eq!(index(&window), 2, "the arrows are the board's now");
    window.press(&[Key::Z]);
    window.press(&[Key::ArrowLeft]);
    assert_eq!(index(&window), 1);

    window.press(&[Key::Escape]);
    window.press(&[Key::Escape]);
    assert!(!window.app().presentation.requests().full_screen && window.shows("Side panel") && window.shows("Second"));
    window.press(&[Key::F5]);
    assert_eq!((window.app().presentation.requests().full_screen, index(&window)), (true, 1));
}

#[test]
fn every_press_of_a_button_that_sends_f5_and_escape_in_turn_enters_or_leaves_the_full_screen() {
    let folder = tempfile::tempdir().unwrap();
    let open = |presents| {
        let talk = talk::Launch { talk: Some(written(folder.path(), THREE_SCENES)), presents, ..Default::default() };
        Window::open(Launch { talk, ..Launch::default() }, [1024.0, 768.0])
    };
    for (presents, first, second) in
        [true, false].into_iter().flat_map(|it| [(it, Key::F5, Key::Escape), (it, Key::Escape, Key::F5)])
    {
        let mut window = open(presents);
        let states = [first, second, first, second].map(|key| {
            window.press(&[key]);
            window.press(&[Key::PageDown]);
            window.app().presentation.is_presenting()
        });
        assert_eq!(states, [!presents, presents, !presents, presents], "{first:?} first");
    }

    let mut window = open(true);
    [Key::F5, Key::S, Key::Escape].into_iter().for_each(|key| window.press(&[key]));
    assert!(!window.app().presentation.is_presenting(), "somebody is at the keyboard, and means to cancel");
}

#[test]
fn the_dialog_opens_ready_talks_and_starts_a_new_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::open(Launch { game: Some(Game::Hanoi), ..Launch::default() }, [1280.0, 800.0]);
    window.click("Talks");
    window.enter("The talk’s file", &folder.path().join("new.toml").display().to_string());
    window.settle_while(|app| app.presentation.dialog.is_busy());
    assert!(window.shows("new.toml: "), "it does not exist yet");
    window.enter("Its caption", "Five discs");
    window.settle_while(|app| app.presentation.dialog.is_busy());
    assert_eq!(
        fs::read_to_string(folder.path().join("new.toml")).unwrap(),
        "[[scene]]\ncaption = \"Five discs\"\ndiscs = 5\n"
    );

    window.press(&[Key::F4]);
    window.click("Experiments with Life");
    assert!(window.app().presentation.is_presenting() && window.shows("Guess first, then watch"));
}

#[test]
fn a_caption_is_typed_right_after_f4_and_the_wall_confirms_the_scene() {
    let folder = tempfile::tempdir().unwrap();
    let talk = Some(written(folder.path(), "[[scene]]\ndiscs = 3"));
    let talk = talk::Launch { talk, presents: true, ..Default::default() };
    let mut window = Window::open(Launch { talk, ..Launch::default() }, [1280.0, 800.0]);
    for number in [2, 3] {
        window.press(&[Key::F4]);
        window.settle_while(|app| app.presentation.dialog.is_busy());
        window.0.event(egui::Event::Text(format!("Number {number}")));
        window.0.key_press(Key::Enter);
        window.settle_while(|app| app.presentation.dialog.confirmation().is_none());
        assert!(window.shows(&format!("Added scene {number}")));
        assert!(fs::read_to_string(folder.path().join("talk.toml")).unwrap().contains(&format!("\"Number {number}\"")));
        window.settle_while(|app| app.presentation.dialog.confirmation().is_some());
    }
}

#[test]
fn a_hidden_pointer_leaves_no_tooltip_on_the_wall() {
    let folder = tempfile::tempdir().unwrap();
    let talk = Some(written(folder.path(), "[[scene]]\ndiscs = 3\nshow = 'recursion'"));
    let talk = talk::Launch { talk, presents: true, ..Default::default() };
    let mut window = Window::open(Launch { talk, ..Launch::default() }, [1280.0, 720.0]);
    let mentions = |window: &Window| window.0.query_all_by_label("hanoi(3, A, C, B)").count();
    let usual = mentions(&window);
    window.0.get_all_by_label("hanoi(3, A, C, B)").next().unwrap().hover();
    window.settle();
    assert_eq!(mentions(&window), usual + 1);
    window.settle();
    assert_eq!(mentions(&window), usual);
}
