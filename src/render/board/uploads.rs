//! Sending pictures from the host to the device, each only once however many frames show it.

use std::rc::Rc;

use bytemuck::Pod;
use glam::UVec2;

use crate::gpu::{Gpu, PooledTexture, TexturePool};

pub(super) struct Uploads<Texel> {
    pool: TexturePool,
    blank: Rc<[Texel]>,
    /// Those of this frame, and those of the last.
    sent: Vec<(Rc<[Texel]>, PooledTexture)>,
    earlier: Vec<(Rc<[Texel]>, PooledTexture)>,
}

impl<Texel: Pod> Uploads<Texel> {
    pub fn new(format: wgpu::TextureFormat) -> Self {
        Self {
            pool: TexturePool::new(format),
            blank: Rc::new([Texel::zeroed()]),
            sent: Vec::new(),
            earlier: Vec::new(),
        }
    }

    pub fn begin_frame(&mut self) {
        self.earlier = std::mem::take(&mut self.sent);
    }

    /// A texture with the texels of a picture of this size in its corner. Without a picture, that is one zero.
    pub fn texture(&mut self, gpu: &Gpu, picture: Option<(&Rc<[Texel]>, UVec2)>) -> PooledTexture {
        let (texels, size) = picture.unwrap_or((&self.blank, UVec2::ONE));
        let known = self.earlier.iter().chain(&self.sent).find(|(sent, _)| Rc::ptr_eq(sent, texels));
        let pooled = known.map(|(_, pooled)| pooled.clone()).unwrap_or_else(|| {
            let pooled = self.pool.take(gpu, size, wgpu::TextureUsages::COPY_DST);
            let bytes_per_row = Some(size_of::<Texel>() as u32 * size.x);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
            let extent = wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
            gpu.queue.write_texture(pooled.texture().as_image_copy(), bytemuck::cast_slice(texels), layout, extent);
            pooled
        });
        self.sent.push((texels.clone(), pooled.clone()));
        pooled
    }
}
