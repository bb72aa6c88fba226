//! `celltower doctor`.

use std::env::consts::{ARCH, OS};
use std::io::{self, Write};
use std::time::Duration;

use anyhow::ensure;
use sysinfo::{CpuRefreshKind, RefreshKind, System};
use web_time::Instant;

use super::life::gpu_backend;
use super::messages::inert;
use crate::gpu::backends;
use crate::life::Size;
use crate::life::engine::cpu::CpuBackend;
use crate::life::engine::cross_check::Trial;
use crate::life::engine::gpu::{GpuBackend, KernelChoice};
use crate::life::engine::{Backend, capacity};
use crate::shell::StartMarkers;
use crate::storage::{Store, cache_folder};
use crate::{gpu, job};

const CHECKING_TIME: Duration = Duration::from_secs(3);

pub fn run() -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    describe_system(&mut out)?;
    list_adapters(&mut out)?;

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

fn describe_system(out: &mut impl Write) -> io::Result<()> {
    const SETTINGS: [&str; 4] = ["WGPU_", "VK_", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP"];

    writeln!(out, "celltower {} for {OS} on {ARCH}\n\nSystem", env!("CARGO_PKG_VERSION"))?;
    let versions = [System::long_os_version(), System::kernel_long_version()].into_iter().flatten();
    writeln!(out, "  version         {}", versions.collect::<Vec<_>>().join("; "))?;
    let system = System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let processor = system.ok().and_then(|system| Some(system.cpus().first()?.brand().trim().to_owned()));
    writeln!(out, "  processor       {}; {}", processor.unwrap_or_default(), CpuBackend::best())?;
    writeln!(out, "  free memory     {} MiB", capacity::host_bytes() >> 20)?;
    for (name, folder) in [("settings", Store::user_folder()), ("cache", cache_folder())] {
        writeln!(out, "  {name:16}{}", folder.map_or("none".into(), |folder| inert(folder.display())))?;
    }
    for (name, value) in std::env::vars_os() {
        if SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            writeln!(out, "  {}={}", inert(name.display()), inert(value.display()))?;
        }
    }
    Ok(())
}

/// Each back end is named before it is touched. So if its driver crashes, the last line tells which it was.
fn list_adapters(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nAdapters, in the order of preference")?;
    let failed = StartMarkers::in_folder(cache_folder()).failed();
    for backend in backends::allowed() {
        let warning = if failed.contains(&backend) { ", which has failed at a start of the window" } else { "" };
        writeln!(out, "  {}{warning}", backends::name(backend))?;
        let instance = gpu::instance(backend, wgpu::InstanceDescriptor::new_without_display_handle());
        let adapters = pollster::block_on(instance.enumerate_adapters(backend.into()));
        for info in adapters.iter().map(wgpu::Adapter::get_info) {
            writeln!(out, "    {}; {:04x}:{:04x}", gpu::describe(&info), info.vendor, info.device)?;
        }
        if adapters.is_empty() {
            writeln!(out, "    none")?;
        }
    }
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
