//! The best kernel shape for each adapter and driver, kept between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{GpuBackend, Shape};
use crate::gpu::describe;
use crate::storage::{Store, Topic};

/// A cache: whatever goes wrong with it, the default shape still works.
#[derive(Default, Serialize, Deserialize)]
pub struct Tunings(BTreeMap<String, Shape>);

impl Topic for Tunings {
    const NAME: &str = "kernel-shapes";
    const VERSION: u32 = 1;
}

impl Tunings {
    pub fn user_folder() -> Option<PathBuf> {
        crate::storage::cache_folder()
    }

    /// Gives `backend` the shape that `folder` remembers for its adapter, if there is one.
    pub fn apply(folder: Option<&Path>, backend: GpuBackend) -> GpuBackend {
        let known = folder.and_then(|folder| Store::at(folder).load::<Self>()).unwrap_or_default();
        let shape = known.0.get(&describe(&backend.gpu.info)).copied().filter(|shape| shape.is_valid());
        GpuBackend { shape: shape.unwrap_or(backend.shape), ..backend }
    }

    /// Says whether the backend's shape is now remembered.
    pub fn remember(folder: Option<&Path>, backend: &GpuBackend) -> bool {
        let Some(mut store) = folder.map(Store::at) else { return false };
        let mut known: Self = store.load().unwrap_or_default();
        known.0.insert(describe(&backend.gpu.info), backend.shape);
        store.save(&known);
        store.load::<Self>().is_some_and(|saved| saved.0 == known.0)
    }
}
