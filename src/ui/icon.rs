//! Glyphs of the Phosphor icon font, under the names that Phosphor gives them.

pub const CORNERS_OUT: &str = "\u{e1d0}";
pub const INFO: &str = "\u{e2ce}";
pub const KEYBOARD: &str = "\u{e2d8}";
pub const LIGHTBULB: &str = "\u{e2dc}";
pub const MOON: &str = "\u{e330}";
pub const PAUSE: &str = "\u{e39e}";
pub const PLAY: &str = "\u{e3d0}";
pub const SIDEBAR_SIMPLE: &str = "\u{ec24}";
pub const SKIP_FORWARD: &str = "\u{e5a6}";
pub const SUN: &str = "\u{e472}";
pub const WARNING: &str = "\u{e4e0}";
pub const X: &str = "\u{e4f6}";
