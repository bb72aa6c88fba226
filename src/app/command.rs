//! Everything that can be asked of the program. Buttons, keys and tests all send these.

use super::Language;
use super::life::LifeCommand;
use crate::render::theme::Theme;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Life(LifeCommand),
    SetLanguage(Language),
    SetTheme(Theme),
    ToggleSidePanel,
    ToggleKeyList,
    DismissNotice,
}

impl From<LifeCommand> for Command {
    fn from(command: LifeCommand) -> Self {
        Self::Life(command)
    }
}
