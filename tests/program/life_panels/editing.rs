//! Drawing, selecting and pasting, by mouse, finger and key.

use super::*;

#[test]
fn a_fast_stroke_has_no_gaps_and_one_from_a_live_cell_erases() {
    let mut window = empty_board();
    window.stroke(&[(-10, 0), (10, 0), (10, 5)]);
    assert_eq!(window.cells().population(), 26);
    window.stroke(&[(10, 5), (10, 0), (-8, 0)]);
    assert_eq!(window.cells(), points(&[(-10, 0), (-9, 0)]));
    window.click("Undo");
    assert_eq!(window.cells().population(), 26);
    window.click("Undo");
    assert!(window.cells().is_empty());
    window.click("Redo");
    assert_eq!(window.cells().population(), 26);
}

#[test]
fn a_selection_moves_turns_and_travels_through_the_clipboard() {
    let mut window = empty_board();
    window.stroke(&[(0, 0), (2, 0), (2, 1)]);
    window.click("Select");
    window.stroke(&[(0, 0), (2, 2)]);
    window.stroke(&[(1, 1), (11, 6)]);
    assert_eq!(window.cells(), points(&[(10, 5), (11, 5), (12, 5), (12, 6)]));
    window.click("Turn clockwise");
    assert_eq!(window.cells(), points(&[(12, 5), (12, 6), (12, 7), (11, 7)]));

    window.click("Cut");
    assert!(window.cells().is_empty());
    let copied = window.clipboard();
    assert!(copied.contains("x = 2, y = 3, rule = B3/S23") && copied.contains("bo$bo$2o!"), "{copied}");
    window.0.event(Event::Paste(format!("[code]{copied}[/code]")));
    window.press(&[Key::X]);
    window.stroke(&[(-20, 0)]);
    assert_eq!(window.cells(), points(&[(-21, -1), (-21, 0), (-21, 1), (-20, 1)]));

    window.send(EditCommand::Paste("Dear all,".into()));
    assert!(window.shows("The clipboard holds no pattern"));
}

#[test]
fn a_stamp_stays_on_the_board() {
    let mut window = empty_board();
    window.click("Stamp Gosper glider gun onto the board");
    window.stroke(&[(-59, 30)]);
    assert_eq!((window.cells().population(), window.cells().bounds().unwrap().min.x), (36, -60));
}

#[test]
fn the_clipboard_gets_each_request_once_around_a_talk() {
    let mut window = empty_board();
    let copy = |window: &mut Window, name| {
        window.send(RunCommand::Pause);
        window.send(BoardCommand::Load(library::find(name).unwrap()));
        window.send(EditCommand::SelectAll);
        window.send(EditCommand::Copy);
        window.clipboard()
    };
    assert_eq!(copy(&mut window, "block").lines().last(), Some("2o$2o!"));
    window.send(TalkCommand::Open(Source::Ready(Ready::named("life").unwrap())));
    assert_eq!(copy(&mut window, "tub").lines().last(), Some("bo$obo$bo!"));
    let last = copy(&mut window, "boat");
    window.send(TalkCommand::Close);
    assert_eq!(window.clipboard(), last);
}

#[test]
fn keys_alone_draw_select_move_and_paste() {
    let mut window = empty_board();
    let right = |window: &mut Window| {
        window.0.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
        window.settle();
    };
    window.press(&[Key::Enter]);
    let at = window.app().life.cursor().unwrap();
    let row = |columns: &[i64]| Cells::from_iter(columns.iter().map(|&x| at + Point::X * x));
    assert!(window.cells().is_empty());
    window.press(&[Key::Enter]);
    right(&mut window);
    window.press(&[Key::Enter]);
    assert_eq!(window.cells(), row(&[0, 1]));

    window.press(&[Key::S, Key::Enter]);
    right(&mut window);
    window.press(&[Key::Enter, Key::Enter]);
    right(&mut window);
    window.press(&[Key::Enter]);
    assert_eq!(window.cells(), row(&[0, 2]));

    window.press(&[Key::Tab]);
    window.send(EditCommand::Paste("o!".into()));
    window.press(&[Key::Enter]);
    assert_eq!(window.cells(), row(&[0, 2, 3]));
    window.stroke(&[(20, 20)]);
    assert_eq!(window.app().life.cursor(), None);
}
