//! Painting a board into a texture, without its cells leaving the device. See `shaders/life/paint.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::UVec2;

use super::GpuBackend;
use super::kernels::Kernels;
use super::layout::TextureLayout;
use super::memory::Memory;
use crate::gpu::{TexturePool, compute_pass};
use crate::life::engine::{Picture, Pixels, Viewport};

/// `Paint` in paint.wgsl.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct PaintUniform {
    first_block: UVec2,
    end_block: UVec2,
    level: u32,
    padding: [u32; 3],
}

/// Owns the textures that a board's pictures are painted into.
#[derive(Default)]
pub struct GpuPainter {
    pictures: TexturePool,
}

impl GpuPainter {
    /// Paints the cells in texture `source` of `memory`. `None` if `viewport` shows nothing of the board.
    pub fn paint(
        &mut self,
        backend: &GpuBackend,
        layout: &TextureLayout,
        memory: &Memory,
        source: usize,
        viewport: Viewport,
    ) -> Option<Picture> {
        let (gpu, kernels) = (&backend.gpu, &backend.kernels);
        let mut blocks = viewport.blocks(layout.area)?;
        blocks.max = blocks.max.min(blocks.min + i64::from(gpu.device.limits().max_texture_dimension_2d));
        let (first_block, end_block, level) = (blocks.min.as_uvec2(), blocks.max.as_uvec2(), viewport.level);
        let size = end_block - first_block;
        let pooled = self.pictures.take(gpu, size, wgpu::TextureUsages::STORAGE_BINDING);

        let from_cells = match (layout.planes, &memory.ages) {
            (1, None) => &kernels.paint_from_cells,
            (1, Some(_)) => &kernels.paint_with_ages,
            _ => &kernels.paint_with_decay,
        };
        let paint = PaintUniform { first_block, end_block, level, padding: [0; 3] };
        let paint = gpu.buffer_with("paint", &[paint], wgpu::BufferUsages::UNIFORM);
        let resources = [paint.as_entire_binding(), wgpu::BindingResource::TextureView(pooled.view())];
        let (kernel, invocations) = match level {
            ..Viewport::FIRST_OVERVIEW_LEVEL => (from_cells, end_block.x.div_ceil(4) - first_block.x / 4),
            _ => (&kernels.paint_from_overview, size.x),
        };

        let mut encoder = gpu.encoder("paint");
        let mut pass = compute_pass(&mut encoder, "paint", None);
        pass.set_pipeline(kernel);
        pass.set_bind_group(0, &memory.groups[source], &[]);
        pass.set_bind_group(1, &gpu.bind_group("paint", &kernels.layouts.paint, resources), &[]);
        pass.dispatch_workgroups(invocations.div_ceil(Kernels::NARROW_GROUP), size.y, 1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        Some(Picture::new(layout.area, blocks, level, Pixels::Device(pooled)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_uniform_is_laid_out_as_in_the_shader() {
        use crate::gpu::shader::{assert_layout, wgsl};

        assert_layout!(wgsl!("life/board", "life/paint"), "Paint", PaintUniform { first_block, end_block, level });
    }
}
