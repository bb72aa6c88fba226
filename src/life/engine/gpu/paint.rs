//! Painting a board into a texture, without its cells leaving the device. See `shaders/life/paint.wgsl`.

use bytemuck::{Pod, Zeroable};
use glam::UVec2;

use super::GpuBackend;
use super::kernels::Kernels;
use super::layout::{TEXEL_CELLS, TextureLayout};
use crate::gpu::{TexturePool, compute_pass};
use crate::life::Point;
use crate::life::engine::{Picture, Pixels, Viewport};

/// `Paint` in paint.wgsl.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct PaintUniform {
    first_block: UVec2,
    end_block: UVec2,
    lead: UVec2,
    level: u32,
    padding: u32,
}

/// Owns the textures that a board's pictures are painted into.
#[derive(Default)]
pub struct GpuPainter {
    pictures: TexturePool,
}

impl GpuPainter {
    /// Paints the cells that the bind group `board` reads. `None` if `viewport` shows nothing of the board.
    pub fn paint(
        &mut self,
        backend: &GpuBackend,
        layout: &TextureLayout,
        board: &wgpu::BindGroup,
        viewport: Viewport,
        grid: Point,
    ) -> Option<Picture> {
        let (gpu, kernels) = (&backend.gpu, &backend.kernels);
        let mut blocks = viewport.blocks(layout.area, grid)?;
        blocks.max = blocks.max.min(blocks.min + i64::from(gpu.device.limits().max_texture_dimension_2d));
        let (first_block, end_block, level) = (blocks.min.as_uvec2(), blocks.max.as_uvec2(), viewport.level);
        let size = end_block - first_block;
        let pooled = self.pictures.take(gpu, size, wgpu::TextureUsages::STORAGE_BINDING);

        let paint =
            PaintUniform { first_block, end_block, lead: (layout.area.min - grid).as_uvec2(), level, padding: 0 };
        let paint = gpu.buffer_with("paint", &[paint], wgpu::BufferUsages::UNIFORM);
        let resources = [paint.as_entire_binding(), wgpu::BindingResource::TextureView(pooled.view())];
        let in_fours = end_block.x.div_ceil(4) - first_block.x / 4;
        let (kernel, invocations) = match level {
            ..Viewport::FIRST_OVERVIEW_LEVEL if layout.planes == 1 => (&kernels.paint_from_cells, in_fours),
            ..Viewport::FIRST_OVERVIEW_LEVEL => (&kernels.paint_with_decay, in_fours),
            _ if 1 << level < TEXEL_CELLS => (&kernels.paint_from_overview, size.x),
            _ => (&kernels.paint_from_afar, size.x),
        };

        let mut encoder = gpu.encoder("paint");
        let mut pass = compute_pass(&mut encoder, "paint", None);
        pass.set_pipeline(kernel);
        pass.set_bind_group(0, board, &[]);
        pass.set_bind_group(1, &gpu.bind_group("paint", &kernels.layouts.paint, resources), &[]);
        pass.dispatch_workgroups(invocations.div_ceil(Kernels::NARROW_GROUP), size.y, 1);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
        Some(Picture::new(grid, blocks, level, Pixels::Device(pooled)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_uniform_is_laid_out_as_in_the_shader() {
        use crate::gpu::shader::{assert_layout, wgsl};

        assert_layout!(
            wgsl!("life/board", "life/paint"),
            "Paint",
            PaintUniform { first_block, end_block, lead, level }
        );
    }
}
