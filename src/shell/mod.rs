//! What carries the program on each platform: a window on the desktop, a canvas in a browser. Knows no game rules.

mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod screen;
#[cfg(target_family = "wasm")]
#[warn(dead_code, unused_imports)]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use self::desktop::run;
#[cfg(target_family = "wasm")]
pub use self::web::report_to_console;
