//! The best kernel configuration for each adapter and driver, kept between runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{GpuBackend, KernelConfig};
use crate::gpu::describe;
use crate::storage::{Store, Topic};

/// Only a cache: if it cannot be read or written, the default configuration is used.
#[derive(Default, Serialize, Deserialize)]
pub struct Tunings(BTreeMap<String, KernelConfig>);

impl Topic for Tunings {
    const NAME: &str = "kernel-shapes";
    const VERSION: u32 = 1;
}

impl Tunings {
    pub fn user_folder() -> Option<PathBuf> {
        crate::storage::cache_folder()
    }

    /// Gives `backend` the configuration that is saved in `folder` for its adapter, if there is one.
    pub fn apply(folder: Option<&Path>, backend: GpuBackend) -> GpuBackend {
        let known = folder.and_then(|folder| Store::at(folder).load::<Self>()).unwrap_or_default();
        let config = known.0.get(&describe(&backend.gpu.info)).copied().filter(|config| config.is_valid());
        GpuBackend { config: config.unwrap_or(backend.config), ..backend }
    }

    /// Saves the backend's configuration in `folder`, and says whether that worked.
    pub fn remember(folder: Option<&Path>, backend: &GpuBackend) -> bool {
        let Some(mut store) = folder.map(Store::at) else { return false };
        let mut known: Self = store.load().unwrap_or_default();
        known.0.insert(describe(&backend.gpu.info), backend.config);
        store.save(&known);
        store.load::<Self>().is_some_and(|saved| saved.0 == known.0)
    }
}
