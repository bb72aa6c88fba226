//! Presenting: talks that people write as TOML files, the player that stages their scenes, and the full-screen mode.

pub mod action;
mod camera;
mod capture;
mod command;
mod desk;
mod lectern;
mod open;
mod player;
mod read;
mod revision;
mod scene;
mod source;

pub use self::command::TalkCommand;
pub use self::desk::Desk;
pub use self::lectern::{Launch, Lectern, Wishes};
pub use self::player::{Pace, Player};
pub use self::read::Mistake;
pub use self::scene::{Act, Extra, Label, Scene, Talk, Words};
pub use self::source::{Loaded, Ready, Source};
