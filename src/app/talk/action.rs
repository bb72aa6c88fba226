//! The named actions of presenting, and their keys. While they apply, they come before a game's own.

use egui::Key;

use super::TalkCommand::*;
use crate::app::action::{Action, actions, key};

actions! {
    [ALWAYS]
    DIALOG: "talk-dialog", [key(Key::F4)] => ToggleDialog;
    PRESENT: "talk-present", [key(Key::F5)] => ToggleFullScreen;

    [REMOTE]
    NEXT: "talk-next", [key(Key::PageDown)] => Next;
    PREVIOUS: "talk-previous", [key(Key::PageUp)] => Previous;

    [ARROWS]
    NEXT_BY_ARROW: "talk-next", [key(Key::ArrowRight), key(Key::ArrowDown)] => Next;
    PREVIOUS_BY_ARROW: "talk-previous", [key(Key::ArrowLeft), key(Key::ArrowUp)] => Previous;

    [IN_A_TALK]
    REPLAY: "talk-replay", [key(Key::Z)] => Replay;
    CLOSE: "talk-close", [] => Close;

    [UNTOUCHED_IN_A_WINDOW]
    RETURN: "talk-return", [key(Key::Escape)] => ReturnToFullScreen;

    [IN_FULL_SCREEN]
    BLANK: "talk-blank", [key(Key::B), key(Key::Period)] => ToggleBlank;
    SPOTLIGHT: "talk-spotlight", [key(Key::P)] => ToggleSpotlight;
    NEXT_SCREEN: "talk-next-screen", [key(Key::F6)] => NextScreen;
    LEAVE: "talk-leave", [key(Key::Escape)] => LeaveFullScreen;
}
