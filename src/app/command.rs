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
    /// Sets the size of the panels, in percent.
    SetScale(u16),
    ToggleSidePanel,
    ToggleKeyList,
    TakeScreenshot,
    /// Carries the screenshot from the compositor that took it.
    SaveScreenshot(Result<Arc<image::RgbImage>, GpuError>),
    DismissNotice,
    /// Lets the next start try the back ends that have failed before. The shell sees to that.
    RetryBackends,
    /// Copies a link or an embed code for the current game.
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
