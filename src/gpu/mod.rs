//! The graphics device, and what every user of it needs. Knows nothing of the games.

pub mod backends;
mod device;
mod readback;
pub mod shader;
mod texture_pool;
#[cfg(test)]
mod translation;
pub mod validation;

pub use device::{Gpu, GpuError, INSTALL_ADVICE, compute_pass, describe, instance};
pub use texture_pool::{PooledTexture, TexturePool};
