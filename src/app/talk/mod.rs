//! Presenting: talks that people write as TOML files, the player that sets their scenes up, and the full-screen mode.

pub mod action;
mod camera;
pub(super) mod capture;
mod command;
mod dialog;
mod open_talk;
mod player;
mod presentation;
mod read;
mod revision;
mod scene;
mod showing;
mod source;

pub use self::command::TalkCommand;
pub use self::dialog::TalkDialog;
pub use self::player::{Autoplay, Status, TalkPlayer};
pub use self::presentation::{Launch, PlatformRequests, Presentation};
pub use self::read::Mistake;
pub use self::scene::{Act, Extra, Label, Scene, Talk, Words};
pub use self::source::{Loaded, Ready, Source};
