//! Copying cells out of a board: to the host, or to another board on the device.

use std::ops::Range;

use glam::UVec2;

use super::GpuBoard;
use super::layout::{TEXEL_BYTES, TEXEL_CELLS};
use super::sweep::STALE_SET;
use crate::gpu::GpuError;
use crate::job::{Job, next_slice};
use crate::life::engine::Answer;
use crate::life::{Cells, Plane, Point, Rect};

impl GpuBoard {
    fn at(&self, plane: u32, texel: UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
        let whole = self.memory.textures[self.source].as_image_copy();
        wgpu::TexelCopyTextureInfo { origin: self.layout.origin(plane, texel), ..whole }
    }

    pub(super) fn download(&self, area: Rect) -> Answer<Cells> {
        /// Unpacking this much takes a few milliseconds.
        const STRIP_BYTES: u64 = 4 << 20;

        let Some((first, end)) = self.layout.local(area) else { return Job::ready(Ok(Cells::default())) };
        let texels = first.x / TEXEL_CELLS..end.x.div_ceil(TEXEL_CELLS);
        let stride = (texels.len() as u64 * TEXEL_BYTES).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT.into());
        let strip_rows = (STRIP_BYTES / stride).max(1).next_multiple_of(64) as u32;
        let strips_of = |plane| {
            let strip = |top| self.download_strip(plane, texels.clone(), top..end.y.min(top + strip_rows), stride);
            (first.y..end.y).step_by(strip_rows as usize).map(strip).collect::<Vec<_>>()
        };
        let strips: Vec<_> = (0..self.layout.planes).map(strips_of).collect();
        Job::new(async move {
            let mut planes = vec![Plane::default(); strips.len()];
            for (plane, strips) in planes.iter_mut().zip(strips) {
                for (index, strip) in strips.into_iter().enumerate() {
                    if index > 0 {
                        next_slice().await;
                    }
                    plane.absorb(strip.await?.cropped(area));
                }
            }
            Ok(Cells::from_planes(planes))
        })
    }

    fn download_strip(
        &self,
        plane: u32,
        texels: Range<u32>,
        rows: Range<u32>,
        stride: u64,
    ) -> Job<Result<Plane, GpuError>> {
        let (width, top) = (texels.len(), rows.start);
        let corner = self.layout.area.min + Point::new((texels.start * TEXEL_CELLS).into(), top.into());
        let copy = |encoder: &mut wgpu::CommandEncoder, buffer: &wgpu::Buffer| {
            for part in self.layout.split_at_layers(rows.clone()) {
                let offset = u64::from(part.start - top) * stride;
                let layout =
                    wgpu::TexelCopyBufferLayout { offset, bytes_per_row: Some(stride as u32), rows_per_image: None };
                let source = self.at(plane, UVec2::new(texels.start, part.start));
                encoder.copy_texture_to_buffer(
                    source,
                    wgpu::TexelCopyBufferInfo { buffer, layout },
                    extent(width, part),
                );
            }
        };
        let unpack = move |bytes: &[u8]| {
            let mut cells = Plane::default();
            for (y, band) in (0..).step_by(64).zip(bytes.chunks(64 * stride as usize)) {
                for word in 0..2 * width {
                    let mut tile = [0; 64];
                    for (row, bytes) in tile.iter_mut().zip(band.chunks(stride as usize)) {
                        *row = bytemuck::pod_read_unaligned(&bytes[8 * word..][..8]);
                    }
                    cells.insert_tile(corner + Point::new(64 * word as i64, y), &tile);
                }
            }
            cells
        };
        self.gpu().read_back(self.gpu().encoder("download"), stride * rows.len() as u64, copy, unpack)
    }

    /// Takes over the cells of `old` in the area and planes that both have. Their texels have to line up.
    pub(super) fn copy_from(&mut self, old: &Self) {
        let (Some((to, end)), Some((from, _))) =
            (self.layout.local(old.layout.area), old.layout.local(self.layout.area))
        else {
            return;
        };
        let texel = |cell: UVec2, down: u32| UVec2::new(cell.x / TEXEL_CELLS, cell.y + down);
        let width = (end.x - to.x).div_ceil(TEXEL_CELLS);

        let mut encoder = self.gpu().encoder("copy board");
        for layer in self.layout.split_at_layers(to.y..end.y) {
            for part in old.layout.split_at_layers(layer.start - to.y + from.y..layer.end - to.y + from.y) {
                let down = part.start - from.y;
                for plane in 0..self.layout.planes.min(old.layout.planes) {
                    let (source, destination) = (old.at(plane, texel(from, down)), self.at(plane, texel(to, down)));
                    encoder.copy_texture_to_texture(source, destination, extent(width as usize, part.clone()));
                }
            }
        }
        // Marking every tile as stale makes the first pass step them all, which fills the other texture.
        let tiles = self.layout.tile_count();
        let words: Vec<_> = (0..tiles).step_by(32).map(|first| u32::MAX >> (32 - (tiles - first).min(32))).collect();
        let offset = 4 * u64::from(STALE_SET * self.layout.mark_words);
        self.gpu().queue.write_buffer(&self.memory.marks, offset, bytemuck::cast_slice(&words));
        self.gpu().queue.submit([encoder.finish()]);
        self.note_change();
    }
}

fn extent(texels: usize, rows: Range<u32>) -> wgpu::Extent3d {
    wgpu::Extent3d { width: texels as u32, height: rows.len() as u32, depth_or_array_layers: 1 }
}
