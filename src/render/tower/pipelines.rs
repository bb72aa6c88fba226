//! The toy's shaders, and the pipelines that run them.

use super::mesh::Vertex;
use super::scene::Piece;
use crate::gpu::Gpu;
use crate::gpu::shader::wgsl;

const SCENE_SHADER: &str = wgsl!(
    "tower/scene",
    "tower/shadow",
    "tower/light",
    "tower/wood",
    "tower/lettering",
    "tower/marks",
    "tower/pieces",
    "tower/floor"
);
const COPY_SHADER: &str = wgsl!("tower/copy");

/// The shaders encode sRGB themselves, so that they can dither afterwards.
pub const COLOUR: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub struct ScenePipelines {
    pub samples: u32,
    pub discs: wgpu::RenderPipeline,
    pub pegs: wgpu::RenderPipeline,
    pub base: wgpu::RenderPipeline,
    pub floor: wgpu::RenderPipeline,
}

impl ScenePipelines {
    pub fn new(gpu: &Gpu, bindings: &wgpu::BindGroupLayout, samples: u32) -> Self {
        let layout = wgpu::PipelineLayoutDescriptor {
            label: Some("tower"),
            bind_group_layouts: &[Some(bindings)],
            ..Default::default()
        };
        let layout = gpu.device.create_pipeline_layout(&layout);
        let module = gpu.shader("tower", SCENE_SHADER);
        let pipeline = |entry_points, buffers| {
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                layout: Some(&layout),
                depth_stencil: Some(wgpu::DepthStencilState {
                    format: DEPTH,
                    depth_write_enabled: Some(true),
                    depth_compare: Some(wgpu::CompareFunction::LessEqual),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
                multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
                ..descriptor(&module, entry_points, buffers, &[Some(COLOUR.into())])
            })
        };
        let instanced = [Some(Vertex::LAYOUT), Some(Piece::LAYOUT)];
        Self {
            samples,
            discs: pipeline(["place_vertex", "shade_disc"], &instanced),
            pegs: pipeline(["place_vertex", "shade_peg"], &instanced),
            base: pipeline(["place_vertex", "shade_base"], &instanced),
            floor: pipeline(["cover_picture", "shade_floor"], &[]),
        }
    }
}

/// The uniforms, the glyphs and their sampler.
pub fn scene_bindings(gpu: &Gpu) -> wgpu::BindGroupLayout {
    use wgpu::BindingType::{Buffer, Sampler, Texture};

    let types = [
        Buffer { ty: Default::default(), has_dynamic_offset: false, min_binding_size: None },
        Texture { sample_type: Default::default(), view_dimension: Default::default(), multisampled: false },
        Sampler(wgpu::SamplerBindingType::Filtering),
    ];
    gpu.bind_group_layout("tower", wgpu::ShaderStages::VERTEX_FRAGMENT, &types)
}

pub fn copy(gpu: &Gpu, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = gpu.shader("tower copy", COPY_SHADER);
    gpu.device.create_render_pipeline(&descriptor(&module, ["cover", "copy"], &[], &[Some(format.into())]))
}

fn descriptor<'a>(
    module: &'a wgpu::ShaderModule,
    [vertex, fragment]: [&'a str; 2],
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    targets: &'a [Option<wgpu::ColorTargetState>],
) -> wgpu::RenderPipelineDescriptor<'a> {
    let plain = wgpu::PipelineCompilationOptions::default;
    wgpu::RenderPipelineDescriptor {
        label: Some(fragment),
        layout: None,
        vertex: wgpu::VertexState { module, entry_point: Some(vertex), compilation_options: plain(), buffers },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: plain(),
            targets,
        }),
        primitive: wgpu::PrimitiveState { cull_mode: Some(wgpu::Face::Back), ..Default::default() },
        depth_stencil: None,
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shaders_are_portable() {
        crate::gpu::shader::assert_portable("tower", SCENE_SHADER);
        crate::gpu::shader::assert_portable("copy", COPY_SHADER);
    }

    #[test]
    fn the_vertex_buffers_have_the_sizes_of_the_shaders_inputs() {
        let sizes = ["Vertex", "Piece"].map(|name| crate::gpu::shader::packed_size_of(SCENE_SHADER, name));
        assert_eq!(sizes, [size_of::<Vertex>(), size_of::<Piece>()]);
    }
}
