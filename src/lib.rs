//! Conway's Game of Life on the GPU and the Tower of Hanoi in 3D.
//!
//! `docs/architecture.md` explains the layers and how data flows through them.

#[cfg(not(target_family = "wasm"))]
mod api;
pub mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod gpu;
pub mod hanoi;
pub mod job;
pub mod life;
pub mod render;
pub mod shell;
pub mod storage;
pub mod ui;

#[cfg(not(target_family = "wasm"))]
pub use api::{Error, Hanoi, Life, Move};
