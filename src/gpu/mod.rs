//! The graphics device, and what every user of it needs. Knows nothing of the games.

mod device;
mod readback;
pub mod shader;

pub use device::{Gpu, GpuError, INSTALL_ADVICE, instance};
/// A handle that can pass through layers which do not see wgpu.
pub use wgpu::Texture;
