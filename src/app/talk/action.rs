//! The named actions of presenting, and their keys. While they apply, they come before a game's own.

use egui::Key;

use super::TalkCommand::*;
use crate::app::action::{Action, key};

macro_rules! actions {
    ($($constant:ident: $name:literal, [$($key:ident),*] => $command:expr;)+) => {
        $(pub const $constant: Action =
            Action { name: $name, keys: &[$(key(Key::$key)),*], command: || $command.into() };)+
    };
}

actions! {
    DESK: "talk-desk", [F4] => ToggleDesk;
    PRESENT: "talk-present", [F5] => ToggleFullScreen;
    NEXT: "talk-next", [PageDown] => Next;
    PREVIOUS: "talk-previous", [PageUp] => Previous;
    NEXT_BY_ARROW: "talk-next", [ArrowRight, ArrowDown] => Next;
    PREVIOUS_BY_ARROW: "talk-previous", [ArrowLeft, ArrowUp] => Previous;
    REPLAY: "talk-replay", [Z] => Replay;
    CLOSE: "talk-close", [] => Close;
    BLANK: "talk-blank", [B, Period] => ToggleBlank;
    SPOTLIGHT: "talk-spotlight", [P] => ToggleSpotlight;
    NEXT_SCREEN: "talk-next-screen", [F6] => NextScreen;
    LEAVE: "talk-leave", [Escape] => LeaveFullScreen;
}

pub(super) const ALWAYS: &[Action] = &[DESK, PRESENT];
pub(super) const REMOTE: &[Action] = &[NEXT, PREVIOUS];
pub(super) const ARROWS: &[Action] = &[NEXT_BY_ARROW, PREVIOUS_BY_ARROW];
pub(super) const IN_A_TALK: &[Action] = &[REPLAY];
pub(super) const ON_THE_WALL: &[Action] = &[BLANK, SPOTLIGHT, NEXT_SCREEN, LEAVE];
