//! Fingers, and the layout for small screens.

use celltower::internals::app::life::{Tool, ViewCommand};
use celltower::internals::app::{Command, Notice};
use egui::accesskit::Role;

use super::*;
use crate::window::PHONES;

const EMPTY: &str = "size=24x24&paused&lang=de";
const BOARD: &str = "Spielfeld";

impl Window {
    /// As a page or winit reports it: the first finger is the mouse as well.
    fn finger(&mut self, id: u64, phase: TouchPhase, pos: Pos2) {
        let button =
            |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
        let events = &mut self.0.input_mut().events;
        events.push(Event::Touch { device_id: egui::TouchDeviceId(0), id: egui::TouchId(id), phase, pos, force: None });
        events.extend(match (id, phase) {
            (0, TouchPhase::Start) => vec![Event::PointerMoved(pos), button(true)],
            (0, TouchPhase::Move) => vec![Event::PointerMoved(pos)],
            (0, _) => vec![button(false), Event::PointerGone],
            _ => Vec::new(),
        });
        self.0.run_steps(2);
    }

    fn tap_board(&mut self) {
        let at = self.rect(BOARD).lerp_inside([0.52, 0.3]);
        [TouchPhase::Start, TouchPhase::End].into_iter().for_each(|phase| self.finger(0, phase, at));
        self.settle();
    }

    /// The first finger slides by so many points before the second lands.
    fn pinch(&mut self, slide: f32) {
        let (first, apart) = (self.rect(BOARD).lerp_inside([0.4, 0.3]), egui::vec2(40.0, 0.0));
        self.finger(0, TouchPhase::Start, first - slide * egui::Vec2::X);
        self.finger(0, TouchPhase::Move, first);
        self.finger(1, TouchPhase::Start, first + apart);
        self.finger(1, TouchPhase::Move, first + 2.0 * apart);
        self.finger(1, TouchPhase::End, first + 2.0 * apart);
        self.finger(0, TouchPhase::End, first);
        self.settle();
    }
}

#[test]
fn no_message_and_no_tool_moves_the_board_and_no_button_covers_it() {
    for (size, has_panel) in PHONES.into_iter().flat_map(|size| [(size, false), (size, true)]) {
        let mut window = Window::on_phone(EMPTY, size);
        has_panel.then(|| window.send(Command::ToggleSidePanel));
        let board = window.rect(BOARD);
        for command in [EditCommand::UseTool(Tool::Select), EditCommand::Stamp(library::find("glider").unwrap())] {
            window.send(command);
            assert_eq!(window.rect(BOARD), board, "{size:?}");
            // What has scrolled out of the side panel is clipped.
            for button in window.0.get_all_by_role(Role::Button).map(|it| it.rect()).filter(|_| !has_panel) {
                assert!(
                    !button.intersects(board.shrink(0.5)) && button.right() <= size[0] && button.bottom() <= size[1],
                    "{size:?}: {button:?}"
                );
            }
        }
        for text in ["life-needs-room", "unreadable-no-pattern", "life-cancelled"] {
            window.0.state_mut().notice =
                Some(Notice::info(text).offering("life-use-infinite", Command::DismissNotice));
            window.settle();
            assert!(window.shows(&window.app().texts.get(text)));
            assert_eq!(window.rect(BOARD), board, "{size:?}");
        }
    }
}

#[test]
fn a_pinch_only_zooms() {
    let mut window = Window::on_phone(EMPTY, PHONES[0]);
    let scale = window.app().life.viewer().camera.pixels_per_cell();
    window.pinch(30.0);
    assert!(window.cells().is_empty());
    assert!((window.app().life.viewer().camera.pixels_per_cell() / scale - 2.0).abs() < 0.01);

    window.send(EditCommand::Stamp(library::find("glider").unwrap()));
    window.pinch(30.0);
    assert!(window.cells().is_empty() && window.app().life.editor().is_pasting());
    window.tap_board();
    assert_eq!(window.cells().population(), 5);

    window.send(EditCommand::SelectAll);
    window.send(ViewCommand::LookAt(Point::new(9, 9).into()));
    window.pinch(3.0);
    assert!(window.app().life.editor().selection.is_some());
}

#[test]
fn the_tap_that_leaves_a_field_draws_nothing() {
    let mut window = Window::on_phone(EMPTY, PHONES[0]);
    window.send(Command::ToggleSidePanel);
    window.0.get_by_role(Role::TextInput).focus();
    window.settle();
    for population in [0, 1] {
        window.tap_board();
        assert_eq!(window.cells().population(), population);
    }
}

#[test]
fn with_explain_one_tap_asks_and_a_second_draws() {
    let mut window = Window::on_phone(EMPTY, PHONES[0]);
    window.send(ViewCommand::ToggleExplain);
    for population in [0, 1] {
        window.tap_board();
        assert_eq!(window.cells().population(), population);
    }
}

#[test]
fn the_jump_popup_fits() {
    for size in PHONES {
        let mut window = Window::on_phone(EMPTY, size);
        window.click(&window.app().texts.get("life-jump"));
        let button = window.rect(&window.app().texts.get("life-go"));
        assert!(egui::Rect::from_min_size(Pos2::ZERO, size.into()).contains_rect(button), "{size:?}: {button:?}");
    }
}
