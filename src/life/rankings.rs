//! Whether the GPU engine or the CPU engine is faster on this machine. No rule of thumb tells: eight cores may well beat
//! a laptop's graphics. So it is measured once, and kept between runs.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bench::{self, Effort};
use super::engine::cpu::CpuBackend;
use super::engine::gpu::GpuBackend;
use super::engine::{Backend, EngineError};
use super::{Rule, Size};
use crate::gpu::{Gpu, describe};
use crate::storage::{Store, Topic};

/// For each pair of adapter and processor, whether the CPU engine is faster. Only a cache.
#[derive(Default, Serialize, Deserialize)]
pub struct Rankings(BTreeMap<String, bool>);

impl Topic for Rankings {
    const NAME: &str = "engine-rankings";
    const VERSION: u32 = 1;
}

impl Rankings {
    /// What is known in `folder`. A software adapter runs on the CPU engine's cores, only more slowly.
    pub fn is_cpu_faster(folder: Option<&Path>, gpu: &Gpu) -> Option<bool> {
        if gpu.is_software() { Some(true) } else { Store::at(folder?).load::<Self>()?.0.get(&machine(gpu)).copied() }
    }

    /// Finds out, in slices that leave a window smooth, and saves the answer in `folder`.
    pub async fn measure(folder: Option<&Path>, gpu: &GpuBackend) -> Result<bool, EngineError> {
        let is_cpu_faster = is_clearly_faster(&Backend::Cpu(CpuBackend::best()), &Backend::Gpu(gpu.clone())).await?;
        if let Some(mut store) = folder.map(Store::at) {
            let mut known: Self = store.load().unwrap_or_default();
            known.0.insert(machine(&gpu.gpu), is_cpu_faster);
            store.save(&known);
        }
        Ok(is_cpu_faster)
    }
}

fn machine(gpu: &Gpu) -> String {
    format!("{}; {}", describe(&gpu.info), CpuBackend::best())
}

/// Both get the same slice of each frame, so their rates compare even though neither is at its best.
async fn is_clearly_faster(challenger: &Backend, holder: &Backend) -> Result<bool, EngineError> {
    const EFFORT: Effort = Effort { time: Duration::from_millis(800), slice: Duration::from_millis(6) };
    /// A soup that has come so far begins to sleep, and its engine has shown that it is fast.
    const MOST_GENERATIONS: u64 = 1 << 14;

    let soup = bench::soup(Size::square(8192), Rule::LIFE);
    let rate = async |backend| bench::generations_per_second(backend, &soup, MOST_GENERATIONS, EFFORT).await;
    Ok(rate(challenger).await? > 1.25 * rate(holder).await?)
}
