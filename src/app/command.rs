//! Everything that can be asked of the program. Buttons, keys and tests all send these.

use std::sync::Arc;

use super::classroom::ClassroomCommand;
use super::hanoi::HanoiCommand;
use super::life::LifeCommand;
use super::talk::TalkCommand;
use super::{Game, Language, Share};
use crate::gpu::GpuError;
use crate::render::theme::Theme;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Life(LifeCommand),
    Hanoi(HanoiCommand),
    Classroom(ClassroomCommand),
    Talk(TalkCommand),
    Switch(Game),
    SetLanguage(Language),
    SetTheme(Theme),
    /// In percent.
    SetScale(u16),
    ToggleSidePanel,
    ToggleKeyList,
    TakeScreenshot,
    /// The answer to that, from whoever drew the frame.
    SaveScreenshot(Result<Arc<image::RgbImage>, GpuError>),
    DismissNotice,
    /// Copies what leads back to the game as it is.
    Share(Share),
}

impl From<LifeCommand> for Command {
    fn from(command: LifeCommand) -> Self {
        Self::Life(command)
    }
}

impl From<ClassroomCommand> for Command {
    fn from(command: ClassroomCommand) -> Self {
        Self::Classroom(command)
    }
}

impl From<HanoiCommand> for Command {
    fn from(command: HanoiCommand) -> Self {
        Self::Hanoi(command)
    }
}
