//! Conway's Game of Life on the GPU and the Tower of Hanoi in 3D.
//!
//! `docs/architecture.md` explains the layers and how data flows through them.

// What only the command line calls is left out of a page by the linker, and needs no `cfg` of its own.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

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
