//! The platform layer: windows on the desktop, a canvas in a browser, and the clock. Knows no game rules.

mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(not(target_family = "wasm"))]
mod offscreen;
mod surface;
#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
mod web;

#[cfg(windows)]
pub use self::desktop::console::show_if_unseen;
#[cfg(all(feature = "internals", not(target_family = "wasm")))]
pub use self::desktop::{ShellOptions, run_with};
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::{StartMarkers, run};
#[cfg(not(target_family = "wasm"))]
pub use self::offscreen::OffscreenWindow;
#[cfg(target_family = "wasm")]
pub use self::web::report_to_console;
