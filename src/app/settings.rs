//! The settings that both games share, and the words for whatever goes wrong with saved data.

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};

use super::{Language, Notice, Text};
use crate::render::theme::Theme;
use crate::storage::{HAS_FOLDERS, StoreProblem, Topic};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    #[default]
    Life,
    Hanoi,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settings {
    pub game: Game,
    pub language: Language,
    pub theme: Theme,
    pub scale: u16,
    pub shows_side_panel: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: Game::default(),
            language: Language::of_system(),
            theme: Theme::default(),
            scale: 100,
            shows_side_panel: true,
        }
    }
}

impl Topic for Settings {
    const NAME: &str = "settings";
    const VERSION: u32 = 1;
}

impl From<StoreProblem> for Notice {
    fn from(problem: StoreProblem) -> Self {
        Self::problem(match problem {
            StoreProblem::Damaged { file, kept_as, .. } => {
                let name = file.file_name().unwrap_or_default();
                Text::new("store-damaged").with("file", name.display()).with("kept", kept_as.display())
            }
            StoreProblem::Newer { file } => Text::new("store-newer").with("file", file.display()),
            StoreProblem::Inaccessible { file, cause: kind } => {
                Text::new("store-inaccessible").with("file", file.display()).with_text("cause", cause(kind))
            }
        })
    }
}

/// Why a file could not be written, and what to do about it.
pub(super) fn cause(kind: ErrorKind) -> &'static str {
    match kind {
        _ if !HAS_FOLDERS => "store-browser",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "store-denied",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "store-full",
        ErrorKind::NotADirectory | ErrorKind::IsADirectory | ErrorKind::AlreadyExists => "store-blocked",
        _ => "store-failed",
    }
}
