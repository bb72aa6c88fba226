//! Life's named actions and their keys.

use egui::Key;

use super::LifeCommand;
use crate::app::action::{Action, key};

pub const RUN: Action =
    Action { name: "life-run", keys: &[key(Key::Space)], command: || LifeCommand::ToggleRunning.into() };
pub const STEP: Action = Action { name: "life-step", keys: &[key(Key::N)], command: || LifeCommand::Step(1).into() };
pub const FIT: Action = Action { name: "life-fit", keys: &[key(Key::F)], command: || LifeCommand::Fit.into() };

pub const ALL: &[Action] = &[RUN, STEP, FIT];
