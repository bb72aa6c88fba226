//! Presenting: talks that people write as TOML files, the player that stages their scenes, and the full-screen mode.

pub mod action;
mod camera;
mod capture;
mod command;
mod dialog;
mod open;
mod player;
mod presentation;
mod read;
mod revision;
mod scene;
mod source;

pub use self::command::TalkCommand;
pub use self::dialog::TalkDialog;
pub use self::player::{Autoplay, TalkPlayer};
pub use self::presentation::{Launch, PlatformRequests, Presentation};
pub use self::read::Mistake;
pub use self::scene::{Act, Extra, Label, Scene, Talk, Words};
pub use self::source::{Loaded, Ready, Source};
