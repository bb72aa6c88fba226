//! The state of the window. Commands and the passing of time change it; panels and renderers only read it.

pub mod action;
mod command;
pub mod life;
mod notice;
mod text;

use std::time::Duration;

use self::action::Action;
pub use self::command::Command;
pub use self::notice::Notice;
pub use self::text::{Language, Text, Translator};
use crate::gpu::Gpu;
use crate::render::Scene;
use crate::render::theme::Theme;

/// What the command line asks of the window. Whatever it leaves open takes its default.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    pub life: life::Launch,
}

pub struct App {
    pub life: life::Workbench,
    pub texts: Translator,
    pub theme: Theme,
    pub shows_side_panel: bool,
    pub shows_key_list: bool,
    pub notice: Option<Notice>,
}

impl App {
    /// Without a device, as in tests of the panels, everything works but drawing and the GPU engine.
    pub fn new(launch: Launch, gpu: Option<&Gpu>) -> Result<Self, life::LaunchError> {
        Ok(Self {
            life: life::Workbench::new(launch.life, gpu)?,
            texts: Translator::new(launch.language.unwrap_or_else(Language::of_system)),
            theme: launch.theme.unwrap_or_default(),
            shows_side_panel: true,
            shows_key_list: false,
            notice: None,
        })
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Life(command) => self.life.apply(command, &mut self.notice),
            Command::SetLanguage(language) => self.texts = Translator::new(language),
            Command::SetTheme(theme) => self.theme = theme,
            Command::ToggleSidePanel => self.shows_side_panel ^= true,
            Command::ToggleKeyList => self.shows_key_list ^= true,
            Command::DismissNotice => self.notice = None,
        }
    }

    /// Lets `elapsed` pass, and does one frame's share of the work that is due.
    pub fn update(&mut self, elapsed: Duration) {
        self.life.update(elapsed, &mut self.notice);
    }

    /// How long the program may sleep if there is no input. `None` is for ever.
    pub fn next_update(&self) -> Option<Duration> {
        self.life.next_update()
    }

    /// Carries on with a new device after the old one was lost.
    pub fn replace_gpu(&mut self, gpu: &Gpu) {
        self.life.replace_gpu(gpu, &mut self.notice);
    }

    /// The last word before the window closes.
    pub fn close(&mut self) {
        self.life.close();
    }

    /// The actions whose keys work now.
    pub fn actions(&self) -> [&'static [Action]; 2] {
        [life::action::ALL, action::GENERAL]
    }

    pub fn scene(&self) -> Scene {
        Scene::Life(self.life.scenes(self.theme.palette()))
    }
}
