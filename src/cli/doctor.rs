//! `celltower doctor`.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use web_time::Instant;

use super::life::gpu_backend;
use crate::life::Size;
use crate::life::engine::Backend;
use crate::life::engine::cross_check::Trial;
use crate::life::engine::gpu::{GpuBackend, KernelChoice};
use crate::{gpu, job};

const CHECKING_TIME: Duration = Duration::from_secs(3);

pub fn run() -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "celltower {}\n\nAdapters", env!("CARGO_PKG_VERSION"))?;
    let instance = gpu::instance(wgpu::InstanceDescriptor::new_without_display_handle());
    let adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
    for adapter in &adapters {
        writeln!(out, "  {}", gpu::describe(&adapter.get_info()))?;
    }
    if adapters.is_empty() {
        writeln!(out, "  none")?;
    }

    let backend = gpu_backend()?;
    let limits = backend.gpu.device.limits();
    writeln!(out, "\nIn use: {}", gpu::describe(&backend.gpu.info))?;
    writeln!(out, "  texture side    {}", limits.max_texture_dimension_2d)?;
    writeln!(out, "  texture layers  {}", limits.max_texture_array_layers)?;
    writeln!(out, "  storage buffer  {} MiB", limits.max_storage_buffer_binding_size >> 20)?;
    writeln!(out, "  largest board   {}", backend.largest_like(Size::square(1)))?;
    writeln!(out, "  tuned kernel    {}", backend.config)?;

    let kernels =
        [KernelChoice::Plain, KernelChoice::Tuned].map(|choice| (choice, backend.clone().with_choice(choice)));
    writeln!(out, "\nShader against reference")?;
    let trials = cross_check(kernels)?;
    writeln!(out, "  both kernels agree on {trials} random boards")?;
    Ok(())
}

/// Gives the number of trials.
fn cross_check(kernels: [(KernelChoice, GpuBackend); 2]) -> anyhow::Result<u32> {
    let (began, mut trials) = (Instant::now(), 0);
    while trials < Trial::ROUND || began.elapsed() < CHECKING_TIME {
        let trial = Trial::number(trials);
        for (choice, backend) in &kernels {
            let agrees = job::wait(trial.agrees(&Backend::Gpu(backend.clone())))?;
            ensure!(
                agrees,
                "the {choice:?} kernel is wrong on this GPU for {trial}. Use --engine cpu, and update the driver"
            );
        }
        trials += 1;
    }
    Ok(trials)
}
