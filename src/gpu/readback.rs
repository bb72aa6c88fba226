//! Bringing data back from the device without waiting for it.

use std::sync::{Arc, OnceLock};

use glam::UVec2;

use super::{Gpu, GpuError};
use crate::job::Job;

impl Gpu {
    /// Submits `encoder`, after `copy` has recorded how a new buffer of `size` bytes is filled.
    /// When the bytes have arrived, `parse` turns them into the result.
    pub fn read_back<T: 'static>(
        &self,
        mut encoder: wgpu::CommandEncoder,
        size: u64,
        copy: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
        parse: impl FnOnce(&[u8]) -> T + 'static,
    ) -> Job<Result<T, GpuError>> {
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        let staging = match self.try_allocate(|_| self.buffer("readback", size, usage)) {
            Ok(staging) => staging,
            Err(error) => return Job::ready(Err(error)),
        };
        copy(&mut encoder, &staging);
        self.queue.submit([encoder.finish()]);

        let (gpu, mapped) = (self.clone(), Arc::new(OnceLock::new()));
        let signal = mapped.clone();
        staging.map_async(wgpu::MapMode::Read, .., move |result| _ = signal.set(result));
        Job::new(async move {
            gpu.until(&mapped).await?.as_ref().map_err(|error| GpuError::Lost(error.to_string()))?;
            let bytes = staging.get_mapped_range(..).map_err(|error| GpuError::Lost(error.to_string()))?;
            Ok(parse(&bytes))
        })
    }

    /// The texels of a plain 2D texture, row after row with no padding.
    pub fn read_texture(&self, texture: &wgpu::Texture) -> Job<Result<Vec<u8>, GpuError>> {
        self.read_corner(texture, UVec2::new(texture.width(), texture.height()))
    }

    /// The same for only the top-left corner of this `size`.
    pub(super) fn read_corner(&self, texture: &wgpu::Texture, size: UVec2) -> Job<Result<Vec<u8>, GpuError>> {
        let texel = texture.format().block_copy_size(None).expect("a colour format");
        let row = size.x * texel;
        let stride = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        self.read_back(
            self.encoder("read texture"),
            u64::from(stride) * u64::from(size.y),
            |encoder, buffer| {
                let target = wgpu::TexelCopyBufferInfo { buffer, layout };
                let extent = wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
                encoder.copy_texture_to_buffer(texture.as_image_copy(), target, extent);
            },
            move |bytes| Vec::from_iter(bytes.chunks(stride as usize).map(|padded| &padded[..row as usize])).concat(),
        )
    }
}
