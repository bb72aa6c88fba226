//! Everything that can be asked of a presentation.

use std::path::PathBuf;

use super::Source;
use crate::app::Command;

#[derive(Clone, Debug, PartialEq)]
pub enum TalkCommand {
    ToggleFullScreen,
    LeaveFullScreen,
    /// Esc, where it can only be the second press of a remote's button that sends F5 and Esc in turn.
    ReturnToFullScreen,
    NextScreen,
    /// The shell has not found the screen that was asked for, but these.
    NoSuchScreen(Vec<String>),
    ToggleBlank,
    ToggleSpotlight,
    PointerMoved,
    /// Somebody is at the keys or the mouse, whatever comes of it.
    Attended,

    /// To the next scene or, without a talk, the next generation or move.
    Next,
    Previous,
    /// To a scene, counted from 0.
    GoTo(usize),
    /// Back to the scene as it is written.
    Replay,

    ToggleDialog,
    Open(Source),
    /// Gives the games back as they were before the talk.
    Close,
    /// Writes what the window shows to the end of a talk's file.
    AddScene {
        file: PathBuf,
        title: String,
        caption: String,
    },
}

impl From<TalkCommand> for Command {
    fn from(command: TalkCommand) -> Self {
        Self::Talk(command)
    }
}
