//! The graphics device, and what every user of it needs. Knows nothing of the games.

mod canvas;
mod device;
mod readback;
pub mod shader;

pub use canvas::{Canvas, CanvasPool};
pub use device::{Gpu, GpuError, INSTALL_ADVICE, describe, instance};
