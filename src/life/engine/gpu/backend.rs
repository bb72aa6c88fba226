//! A device made ready for Life: it makes boards, and knows how large they can be.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use super::KernelConfig;
use super::kernels::Kernels;
use super::layout::TextureLayout;
use super::memory::Memory;
use super::tuned::TunedKernels;
use crate::gpu::{Gpu, GpuError};
use crate::job::Job;
use crate::life::engine::{EngineError, capacity};
use crate::life::{Rect, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KernelChoice {
    /// The tuned kernel where compiling it pays, and the plain one until it is there.
    #[default]
    Auto,
    Plain,
    /// The tuned kernel wherever it can run, even if that means waiting for it.
    Tuned,
    /// Like `Tuned`, but without finding out which tiles may sleep. For measuring.
    NoSkipping,
}

/// Clones share their pipelines.
#[derive(Clone)]
pub struct GpuBackend {
    pub gpu: Gpu,
    pub config: KernelConfig,
    pub choice: KernelChoice,
    /// Whether a window's frames go through the same queue, so that keeping it free is worth extra work.
    pub shares_queue: bool,
    pub(super) kernels: Rc<Kernels>,
    pub(super) tuned: Rc<RefCell<TunedKernels>>,
}

impl fmt::Debug for GpuBackend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {}", self.config, self.gpu.info.name)
    }
}

impl GpuBackend {
    /// `None` if the device cannot run compute shaders, as with WebGL or an old OpenGL.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        Self::is_possible(gpu).then(|| Self::with_kernels(gpu, Kernels::new(gpu)))
    }

    /// The same, but its shaders are compiled on a worker.
    pub fn on_worker(gpu: &Gpu) -> Option<Job<Self>> {
        Self::is_possible(gpu).then(|| {
            let (gpu, kernels) = (gpu.clone(), gpu.on_worker(Kernels::new));
            Job::new(async move { Self::with_kernels(&gpu, kernels.await) })
        })
    }

    fn is_possible(gpu: &Gpu) -> bool {
        let needed = wgpu::DownlevelFlags::COMPUTE_SHADERS | wgpu::DownlevelFlags::INDIRECT_EXECUTION;
        let limits = gpu.device.limits();
        gpu.adapter.get_downlevel_capabilities().flags.contains(needed)
            && limits.max_storage_buffers_per_shader_stage >= 5
            && limits.max_storage_textures_per_shader_stage >= 2
    }

    fn with_kernels(gpu: &Gpu, kernels: Kernels) -> Self {
        let (config, choice) = (KernelConfig::default_for(&gpu.info), KernelChoice::Auto);
        Self { gpu: gpu.clone(), config, choice, shares_queue: false, kernels: Rc::new(kernels), tuned: Rc::default() }
    }

    pub fn with_choice(self, choice: KernelChoice) -> Self {
        Self { choice, ..self }
    }

    pub fn with_config(self, config: KernelConfig) -> Self {
        Self { config, ..self }
    }

    /// About how many invocations it takes to keep the device busy.
    pub(super) fn lanes(&self) -> u64 {
        if self.gpu.is_software() { 64 } else { 32_768 }
    }

    /// The most passes in one submission. More tiles can wake with each, which makes its time harder to predict.
    pub(super) fn most_passes(&self) -> u64 {
        if self.gpu.is_software() { 64 } else { 256 }
    }

    /// `None` if the board exceeds the device's limits, or exceeds `host_bytes` on a device that uses host memory.
    fn layout(&self, area: Rect, planes: u32, host_bytes: u64) -> Option<TextureLayout> {
        /// Lavapipe addresses a texture with signed 32-bit offsets.
        const LARGEST_SOFTWARE_TEXTURE: u64 = i32::MAX as u64;

        let tile_rows = self.config.tile_rows_on(area.size(), self.lanes());
        TextureLayout::new(area, planes, tile_rows, &self.gpu.device.limits()).filter(|layout| {
            (self.gpu.is_discrete() || layout.bytes() <= host_bytes)
                && (!self.gpu.is_software() || layout.texture_bytes() <= LARGEST_SOFTWARE_TEXTURE)
        })
    }

    fn try_allocate(&self, area: Rect, planes: u32, host_bytes: u64) -> Result<(TextureLayout, Memory), GpuError> {
        let layout = self.layout(area, planes, host_bytes).ok_or(GpuError::OutOfMemory)?;
        let _headroom = self.gpu.headroom_for(layout.bytes())?;
        Ok((layout, Memory::new(&self.gpu, &self.kernels.layouts, &layout)?))
    }

    pub(super) fn allocate(&self, area: Rect, planes: u32) -> Result<(TextureLayout, Memory), EngineError> {
        self.try_allocate(area, planes, capacity::host_bytes()).map_err(|error| match error {
            GpuError::OutOfMemory => {
                let size = area.size();
                EngineError::TooLarge { size, largest: self.largest_with(planes, size, size.area()) }
            }
            error => error.into(),
        })
    }

    /// Whether a two-state board of this size can be had now. Finding out allocates that much, and no more.
    pub fn has_room_for(&self, size: Size) -> bool {
        self.try_allocate(Rect::centred(size), 1, capacity::host_bytes()).is_ok()
    }

    /// The largest two-state board of these proportions that can be had now. Finding out can take seconds.
    pub fn largest_like(&self, size: Size) -> Size {
        self.largest_with(1, size, u64::MAX)
    }

    /// No API tells how much memory a graphics card has left, so this allocates to find out. A refusal is quick, but
    /// getting tens of gigabytes takes seconds, so it starts at this many `cells` and stops at the first success.
    fn largest_with(&self, planes: u32, size: Size, mut cells: u64) -> Size {
        let host_bytes = capacity::host_bytes();
        loop {
            let allowed =
                |size: Size| size.area() <= cells && self.layout(Rect::centred(size), planes, host_bytes).is_some();
            let largest = capacity::largest_like(size, allowed);
            match self.try_allocate(Rect::centred(largest), planes, host_bytes) {
                Err(GpuError::OutOfMemory) if largest.area() > 1 => cells = largest.area() / 8 * 7,
                _ => return largest,
            }
        }
    }
}
