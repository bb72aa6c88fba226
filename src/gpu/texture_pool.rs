//! Reusable textures that carry pictures from an engine to a renderer.

use std::rc::Rc;

use glam::UVec2;

use super::Gpu;

/// A handle that can pass through layers which do not see wgpu. Its texels stay as they are while it is held.
#[derive(Clone, Debug)]
pub struct PooledTexture(Rc<wgpu::TextureView>);

impl PooledTexture {
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

    pub fn view(&self) -> &wgpu::TextureView {
        &self.0
    }

    pub fn texture(&self) -> &wgpu::Texture {
        self.0.texture()
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture().width(), self.texture().height())
    }
}

/// Reuses the textures that nobody holds any more.
#[derive(Default)]
pub struct TexturePool(Vec<PooledTexture>);

impl TexturePool {
    /// A texture of at least this size. `usage` says how it is written, and is the same for the whole pool.
    pub fn take(&mut self, gpu: &Gpu, size: UVec2, usage: wgpu::TextureUsages) -> PooledTexture {
        let is_free = |pooled: &PooledTexture| Rc::strong_count(&pooled.0) == 1;
        if let Some(pooled) = self.0.iter().find(|pooled| is_free(pooled) && pooled.size().cmpge(size).all()) {
            return pooled.clone();
        }
        self.0.retain(|pooled| !is_free(pooled));

        // Growing in steps spares a window that is being resized a new texture in every frame.
        let room = size.map(|side| side.next_multiple_of(256));
        let texture = gpu.device.create_texture(&wgpu::TextureDescriptor {
            label: Some("picture"),
            size: wgpu::Extent3d { width: room.x, height: room.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: PooledTexture::FORMAT,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let pooled = PooledTexture(Rc::new(texture.create_view(&Default::default())));
        self.0.push(pooled.clone());
        pooled
    }
}
