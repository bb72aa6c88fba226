//! The named actions of the views beside the board, and their keys.

use egui::Key;

use super::ClassroomCommand::{Show, Step, ToggleRunning};
use super::DebuggerStep::{Back, Into, Out, Over};
use super::Lesson::*;
use crate::app::action::{Action, actions, key, shift};

actions! {
    [ALL]
    GAME: "lesson-none", [shift(Key::P)] => Show(None);
    RECURSION: "lesson-recursion", [shift(Key::R)] => Show(Some(Recursion));
    ITERATIVE: "lesson-iterative", [shift(Key::I)] => Show(Some(Iterative));
    GRAPH: "lesson-graph", [shift(Key::S)] => Show(Some(Graph));
    LISTINGS: "lesson-listings", [shift(Key::L)] => Show(Some(Listings));
    GUIDE: "lesson-guide", [shift(Key::G)] => Show(Some(Guide));

    RUN: "recursion-run", [key(Key::K)] => ToggleRunning;
    BACK: "recursion-back", [key(Key::J)] => Step(Back);
    INTO: "recursion-into", [key(Key::I)] => Step(Into);
    OVER: "recursion-over", [key(Key::O)] => Step(Over);
    OUT: "recursion-out", [shift(Key::O)] => Step(Out);
}
