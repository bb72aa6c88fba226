//! Draws a scene in one multisampled pass, and keeps the picture for as long as the scene stays the same.

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::util::DeviceExt;
use wgpu::{BufferUsages, TextureUsages};

use super::pipelines::{self, COLOUR, DEPTH, ScenePipelines};
use super::scene::{DrawData, MAX_PEGS, Piece, Uniforms};
use super::{TowerScene, lettering, mesh};
use crate::gpu::Gpu;
use crate::hanoi::MAX_DISCS;

/// The only sample count beside 1 that every adapter offers.
const SAMPLES: u32 = 4;
/// The most pixels in a draft, which is then stretched to fit.
const DRAFT_PIXELS: f32 = 450_000.0;

pub struct TowerRenderer {
    shared: SharedResources,
    fine: RenderTarget,
    /// Multisampling makes a software adapter three times slower, so there a moving scene goes without.
    draft: Option<RenderTarget>,
}

/// What both render targets use.
struct SharedResources {
    gpu: Gpu,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    pieces: wgpu::Buffer,
    uniforms: wgpu::Buffer,
    sampler: wgpu::Sampler,
    bindings: wgpu::BindGroup,
    copy: wgpu::RenderPipeline,
}

/// An offscreen target with one sample count, and the pipelines that draw into it.
struct RenderTarget {
    pipelines: ScenePipelines,
    attachments: Option<Attachments>,
}

/// A render target's textures. They are rebuilt when its size changes.
struct Attachments {
    size: UVec2,
    samples: Option<wgpu::TextureView>,
    depth: wgpu::TextureView,
    picture: wgpu::TextureView,
    copy_bindings: wgpu::BindGroup,
    /// What `picture` holds now.
    drawn: Option<DrawData>,
}

impl TowerRenderer {
    /// For targets of `format`, which must not be an sRGB one.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let layout = pipelines::scene_bindings(gpu);
        let render_target =
            |samples| RenderTarget { pipelines: ScenePipelines::new(gpu, &layout, samples), attachments: None };
        Self {
            shared: SharedResources::new(gpu, &layout, format),
            fine: render_target(SAMPLES),
            draft: gpu.is_software().then(|| render_target(1)),
        }
    }

    /// Fills `size` pixels of `target` from `corner` on, and leaves the others as they are.
    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        (corner, size): (UVec2, UVec2),
        scene: &TowerScene<'_>,
    ) {
        if size.min_element() == 0 {
            return;
        }
        let data = DrawData::new(scene, size);
        let is_cached =
            self.fine.attachments.as_ref().is_some_and(|attachments| attachments.drawn.as_ref() == Some(&data));
        let attachments = match self.draft.as_mut().filter(|_| scene.moving && !is_cached) {
            Some(draft) => {
                let scale = (DRAFT_PIXELS / size.element_product() as f32).sqrt().min(1.0);
                draft.render(&self.shared, encoder, data, (size.as_vec2() * scale).ceil().as_uvec2())
            }
            None => self.fine.render(&self.shared, encoder, data, size),
        };

        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let target = wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("tower copy"),
            color_attachments: &[Some(target)],
            ..Default::default()
        });
        pass.set_viewport(corner.x as f32, corner.y as f32, size.x as f32, size.y as f32, 0.0, 1.0);
        pass.set_pipeline(&self.shared.copy);
        pass.set_bind_group(0, &attachments.copy_bindings, &[]);
        pass.draw(0..3, 0..1);
    }
}

impl SharedResources {
    fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout, format: wgpu::TextureFormat) -> Self {
        let filled = |label, contents, usage| {
            gpu.device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: Some(label), contents, usage })
        };
        let (vertices, indices) = mesh::ring();
        let vertices = filled("ring vertices", bytemuck::cast_slice(&vertices), BufferUsages::VERTEX);
        let indices = filled("ring indices", bytemuck::cast_slice(&indices), BufferUsages::INDEX);

        let rewritten = |label, size: usize, usage| gpu.buffer(label, size as u64, usage | BufferUsages::COPY_DST);
        let most_pieces = usize::from(MAX_DISCS) + MAX_PEGS + 1;
        let pieces = rewritten("pieces", most_pieces * size_of::<Piece>(), BufferUsages::VERTEX);
        let uniforms = rewritten("scene", size_of::<Uniforms>(), BufferUsages::UNIFORM);

        let texels = lettering::distance_field();
        let size = UVec2::new(lettering::CELL, texels.len() as u32 / lettering::CELL);
        let glyphs = texture("glyphs", size, wgpu::TextureFormat::R8Unorm, TextureUsages::TEXTURE_BINDING);
        let glyphs = gpu.device.create_texture_with_data(&gpu.queue, &glyphs, Default::default(), &texels);
        let glyphs = glyphs.create_view(&Default::default());
        let (mag_filter, min_filter) = (wgpu::FilterMode::Linear, wgpu::FilterMode::Linear);
        let sampler =
            gpu.device.create_sampler(&wgpu::SamplerDescriptor { mag_filter, min_filter, ..Default::default() });

        let bindings =
            gpu.bind_group("tower", layout, [uniforms.as_entire_binding(), TextureView(&glyphs), Sampler(&sampler)]);
        let copy = pipelines::copy(gpu, format);
        Self { gpu: gpu.clone(), vertices, indices, pieces, uniforms, sampler, bindings, copy }
    }
}

impl RenderTarget {
    /// Draws `data` at `size`, unless the attachments hold that picture already.
    fn render(
        &mut self,
        shared: &SharedResources,
        encoder: &mut wgpu::CommandEncoder,
        data: DrawData,
        size: UVec2,
    ) -> &Attachments {
        self.attachments.take_if(|attachments| attachments.size != size);
        let attachments =
            self.attachments.get_or_insert_with(|| Attachments::new(shared, size, self.pipelines.samples));
        if attachments.drawn.as_ref() != Some(&data) {
            draw_scene(attachments.begin_pass(encoder), shared, &self.pipelines, &data);
            attachments.drawn = Some(data);
        }
        attachments
    }
}

fn draw_scene(mut pass: wgpu::RenderPass<'_>, shared: &SharedResources, pipelines: &ScenePipelines, data: &DrawData) {
    shared.gpu.queue.write_buffer(&shared.uniforms, 0, bytemuck::bytes_of(&data.uniforms));
    shared.gpu.queue.write_buffer(&shared.pieces, 0, bytemuck::cast_slice(&data.pieces));
    pass.set_bind_group(0, &shared.bindings, &[]);
    pass.set_index_buffer(shared.indices.slice(..), wgpu::IndexFormat::Uint16);
    pass.set_vertex_buffer(0, shared.vertices.slice(..));
    pass.set_vertex_buffer(1, shared.pieces.slice(..));

    let ring = 0..(shared.indices.size() / size_of::<u16>() as u64) as u32;
    let (pegs, base) = (data.disc_count, data.pieces.len() as u32 - 1);
    for (pipeline, pieces) in
        [(&pipelines.discs, 0..pegs), (&pipelines.pegs, pegs..base), (&pipelines.base, base..base + 1)]
    {
        pass.set_pipeline(pipeline);
        pass.draw_indexed(ring.clone(), 0, pieces);
    }
    pass.set_pipeline(&pipelines.floor);
    pass.draw(0..3, 0..1);
}

impl Attachments {
    fn new(SharedResources { gpu, copy, sampler, .. }: &SharedResources, size: UVec2, samples: u32) -> Self {
        let view = |label, format, sample_count, usage| {
            let usage = usage | TextureUsages::RENDER_ATTACHMENT;
            let descriptor = wgpu::TextureDescriptor { sample_count, ..texture(label, size, format, usage) };
            gpu.device.create_texture(&descriptor).create_view(&Default::default())
        };
        let picture = view("tower picture", COLOUR, 1, TextureUsages::TEXTURE_BINDING);
        Self {
            size,
            samples: (samples > 1).then(|| view("tower samples", COLOUR, samples, TextureUsages::empty())),
            depth: view("tower depth", DEPTH, samples, TextureUsages::empty()),
            copy_bindings: gpu.bind_group(
                "tower copy",
                &copy.get_bind_group_layout(0),
                [TextureView(&picture), Sampler(sampler)],
            ),
            picture,
            drawn: None,
        }
    }

    fn begin_pass<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        let (view, resolve_target, store) = match &self.samples {
            Some(samples) => (samples, Some(&self.picture), wgpu::StoreOp::Discard),
            None => (&self.picture, None, wgpu::StoreOp::Store),
        };
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some(if self.samples.is_some() { "tower scene" } else { "tower draft" }),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops,
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}

fn texture(label: &str, size: UVec2, format: wgpu::TextureFormat, usage: TextureUsages) -> wgpu::TextureDescriptor<'_> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}
