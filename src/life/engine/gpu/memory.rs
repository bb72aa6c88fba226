//! The textures and buffers of one board.

use glam::UVec2;
use wgpu::BufferUsages;

use super::kernels::{CELL_FORMAT, Kernels};
use super::layout::{BoardUniform, TEXEL_BYTES, TextureLayout};
use crate::gpu::{Gpu, GpuError};

pub struct Memory {
    pub uniform: wgpu::Buffer,
    pub textures: [wgpu::Texture; 2],
    pub marks: wgpu::Buffer,
    worklist: wgpu::Buffer,
    statistics: wgpu::Buffer,
    overview: wgpu::Buffer,
    pub ages: Option<wgpu::Buffer>,
    /// The two ping-pong bind groups: group `n` reads texture `n` and writes the other.
    pub groups: Vec<wgpu::BindGroup>,
}

impl Memory {
    /// An empty board. The uniform is left to the caller.
    pub fn new(gpu: &Gpu, kernels: &Kernels, layout: &TextureLayout) -> Result<Self, GpuError> {
        gpu.try_allocate(|device| {
            let texture = wgpu::TextureDescriptor {
                label: Some("cells"),
                size: layout.texture,
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: CELL_FORMAT,
                usage: wgpu::TextureUsages::TEXTURE_BINDING
                    | wgpu::TextureUsages::STORAGE_BINDING
                    | wgpu::TextureUsages::COPY_SRC
                    | wgpu::TextureUsages::COPY_DST,
                view_formats: &[],
            };
            let uniform_usage = BufferUsages::UNIFORM | BufferUsages::COPY_DST;
            let mut memory = Self {
                uniform: gpu.buffer("board", size_of::<BoardUniform>() as u64, uniform_usage),
                textures: [(); 2].map(|()| device.create_texture(&texture)),
                marks: storage(gpu, "marks", 4 * 4 * u64::from(layout.mark_words)),
                worklist: storage(gpu, "worklist", 4 * layout.tile_count()),
                statistics: storage(gpu, "statistics", layout.statistics_bytes()),
                overview: storage(gpu, "overview", layout.overview_bytes()),
                ages: None,
                groups: Vec::new(),
            };
            memory.bind(gpu, kernels);
            memory
        })
    }

    /// Gives the board zeroed ages or takes them away, and says whether it has them now.
    pub fn keep_ages(&mut self, keep: bool, gpu: &Gpu, kernels: &Kernels, layout: &TextureLayout) -> bool {
        let (bytes, limit) = (layout.age_offset(UVec2::new(0, layout.size.y)), gpu.device.limits());
        let fits = keep && bytes <= limit.max_storage_buffer_binding_size;
        self.ages = fits.then(|| gpu.try_allocate(|_| storage(gpu, "ages", bytes)).ok()).flatten();
        self.bind(gpu, kernels);
        self.ages.is_some()
    }

    fn bind(&mut self, gpu: &Gpu, kernels: &Kernels) {
        let ages = self.ages.clone().unwrap_or_else(|| storage(gpu, "no ages", TEXEL_BYTES));
        let views = self.textures.each_ref().map(|texture| texture.create_view(&Default::default()));
        let group = |source: usize| {
            let resources = [
                self.uniform.as_entire_binding(),
                wgpu::BindingResource::TextureView(&views[source]),
                wgpu::BindingResource::TextureView(&views[1 - source]),
                self.marks.as_entire_binding(),
                self.worklist.as_entire_binding(),
                self.statistics.as_entire_binding(),
                self.overview.as_entire_binding(),
                ages.as_entire_binding(),
            ];
            gpu.bind_group(
                ["board, reading texture 0", "board, reading texture 1"][source],
                &kernels.layouts.board,
                resources,
            )
        };
        self.groups = vec![group(0), group(1)];
    }
}

/// Browsers free dropped textures late, and the next board may need the room.
impl Drop for Memory {
    fn drop(&mut self) {
        self.textures.iter().for_each(wgpu::Texture::destroy);
    }
}

fn storage(gpu: &Gpu, label: &str, bytes: u64) -> wgpu::Buffer {
    gpu.buffer(label, bytes, BufferUsages::STORAGE | BufferUsages::COPY_SRC | BufferUsages::COPY_DST)
}
