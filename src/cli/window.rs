//! The options that every way of opening the window takes.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::app::{Language, Launch, life};
use crate::life::engine::gpu::Tunings;
use crate::render::theme::Theme;
use crate::storage::Store;

#[derive(clap::Args)]
#[command(next_help_heading = "Window")]
pub struct WindowOptions {
    /// The window's language [default: the last one, or the system's]
    #[arg(long, global = true, value_parser = either(("en", Language::English), ("de", Language::German)))]
    pub lang: Option<Language>,
    /// The window's colours [default: the last ones, or dark]
    #[arg(long, global = true, value_parser = either(("dark", Theme::Dark), ("light", Theme::Light)))]
    theme: Option<Theme>,
    /// Open the window on the defaults, and leave what is saved alone
    #[arg(long, global = true)]
    fresh: bool,
}

fn either<T: Copy + Send + Sync + 'static>(
    a: (&'static str, T),
    b: (&'static str, T),
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new([a.0, b.0]).map(move |name| if name == a.0 { a.1 } else { b.1 })
}

impl WindowOptions {
    /// Opens the window with these options and what `launch` says about the games.
    pub fn open(self, launch: Launch) -> anyhow::Result<()> {
        let saved_data = Store::user_folder().filter(|_| !self.fresh);
        let life = life::Launch { cache: Tunings::user_folder(), ..launch.life };
        crate::shell::run(Launch { language: self.lang, theme: self.theme, saved_data, life, ..launch })
    }
}
