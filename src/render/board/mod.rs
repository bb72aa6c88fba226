//! The Life board on the screen: an engine's picture, coloured by `shaders/board_view.wgsl`.

mod camera;

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, UVec2, Vec2};

pub use self::camera::Camera;
use super::Stage;
use super::theme::Palette;
use crate::gpu::shader::wgsl;
use crate::gpu::{Canvas, CanvasPool, Gpu};
use crate::life::engine::{Picture, Pixels, Shade};
use crate::life::{Edges, Topology};

const SHADER: &str = wgsl!("board_view");

#[derive(Clone)]
pub struct BoardScene {
    /// Where the camera's view starts on the stage.
    pub corner: UVec2,
    pub camera: Camera,
    pub picture: Option<Picture>,
    pub topology: Topology,
    pub shows_ages: bool,
    /// The share of live cells on the board, or within the pattern's bounds on the unbounded plane.
    pub density: f32,
    pub palette: &'static Palette,
    pub pixels_per_point: f32,
}

/// `View` in board_view.wgsl.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct ViewUniform {
    board: [Vec2; 2],
    block_offset: Vec2,
    picture_size: Vec2,
    texel_size: Vec2,
    grid_corner: Vec2,
    blocks_per_pixel: f32,
    pixels_per_block: f32,
    pixels_per_cell: f32,
    line_width: f32,
    wraps: f32,
    detail: f32,
    faintest: f32,
    dashes_per_pixel: f32,
    colours: [[f32; 4]; 5],
    ages: [[f32; 4]; 5],
}

impl ViewUniform {
    fn new(scene: &BoardScene, origin: UVec2, canvas: &Canvas) -> Self {
        /// Further off the screen than this, a place is merely "far", which keeps single precision exact.
        const FAR: f64 = 1e5;

        let BoardScene { camera, palette, .. } = scene;
        let pixel = |cell| camera.pixel_from_cell(cell) + origin.as_dvec2();
        let board = scene.topology.area();
        let (corner, level, size) = scene
            .picture
            .as_ref()
            .map_or((camera.visible().min, 0, UVec2::ONE), |picture| (picture.corner, picture.level, picture.size));
        let blocks_per_pixel = 1.0 / (camera.pixels_per_cell() * f64::from(1 << level));
        let wraps = matches!(scene.topology, Topology::Finite(_, Edges::Torus));
        let edge = if wraps { palette.accent } else { palette.muted_text };
        Self {
            board: [board.min, board.max]
                .map(|cell| pixel(cell).clamp(DVec2::splat(-FAR), DVec2::splat(FAR)).as_vec2()),
            block_offset: (-pixel(corner) * blocks_per_pixel).as_vec2(),
            picture_size: size.as_vec2(),
            grid_corner: pixel(camera.visible().min).as_vec2(),
            blocks_per_pixel: blocks_per_pixel as f32,
            pixels_per_cell: camera.pixels_per_cell() as f32,
            line_width: scene.pixels_per_point,
            wraps: wraps.into(),
            detail: ((camera.pixels_per_cell() as f32 / scene.pixels_per_point - 5.0) / 7.0).clamp(0.0, 1.0),
            texel_size: canvas.size().as_vec2().recip(),
            pixels_per_block: blocks_per_pixel.recip() as f32,
            dashes_per_pixel: 1.0 / (14.0 * scene.pixels_per_point),
            faintest: faintest(level, scene.density),
            colours: [palette.backdrop, palette.board, palette.grid, edge, palette.cell]
                .map(|colour| colour.to_normalized_gamma_f32()),
            ages: palette.ages.map(|colour| colour.to_normalized_gamma_f32()),
        }
    }
}

/// How bright a block with a single live cell is. Where most blocks are empty that has to stand out, and where
/// none are it would only wash out the differences in density.
fn faintest(level: u32, density: f32) -> f32 {
    let cells_per_block = density * (1u32 << (2 * level)) as f32;
    (0.25 * level as f32).min(1.0) * (0.2 + 0.65 / (1.0 + cells_per_block))
}

pub struct BoardRenderer {
    gpu: Gpu,
    /// By whether ages show, then whether the grid does.
    pipelines: [[wgpu::RenderPipeline; 2]; 2],
    sampler: wgpu::Sampler,
    canvases: CanvasPool,
    /// The host pictures of the last frame, so that one that stays is sent only once.
    uploaded: Vec<(Rc<[Shade]>, Canvas)>,
    blank: Rc<[Shade]>,
}

impl BoardRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let module = &gpu.shader("board view", SHADER);
        let pipeline = |shows_ages: bool, shows_grid: bool| {
            let constants = &[("SHOWS_AGES", shows_ages.into()), ("SHOWS_GRID", shows_grid.into())];
            gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some("board view"),
                layout: None,
                vertex: wgpu::VertexState {
                    module,
                    entry_point: None,
                    compilation_options: Default::default(),
                    buffers: &[],
                },
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: None,
                    compilation_options: wgpu::PipelineCompilationOptions { constants, ..Default::default() },
                    targets: &[Some(format.into())],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let pipelines =
            [false, true].map(|shows_ages| [false, true].map(|shows_grid| pipeline(shows_ages, shows_grid)));
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let blank = Rc::new([Shade::default()]);
        Self { gpu: gpu.clone(), pipelines, sampler, canvases: CanvasPool::default(), uploaded: Vec::new(), blank }
    }

    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        stage: Stage,
        scenes: &[BoardScene],
    ) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("board view"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations::default(),
            })],
            ..Default::default()
        });
        let earlier = std::mem::take(&mut self.uploaded);
        for (index, scene) in scenes.iter().enumerate() {
            // The first scene takes the whole stage, even if its camera has not heard of a new size yet.
            let room = stage.size.saturating_sub(scene.corner);
            let size = if index == 0 { room } else { room.min(scene.camera.size().as_uvec2()) };
            if size.min_element() == 0 {
                continue;
            }
            let canvas = match &scene.picture {
                Some(Picture { pixels: Pixels::Device(canvas), .. }) => canvas.clone(),
                Some(Picture { pixels: Pixels::Host(shades), size, .. }) => {
                    self.upload(shades.clone(), *size, &earlier)
                }
                None => self.upload(self.blank.clone(), UVec2::ONE, &earlier),
            };
            let origin = stage.corner + scene.corner;
            let view = ViewUniform::new(scene, origin, &canvas);
            let pipeline = &self.pipelines[usize::from(scene.shows_ages)][usize::from(view.detail > 0.0)];
            let view = self.gpu.buffer_with("board view", &[view], wgpu::BufferUsages::UNIFORM);
            let resources = [
                view.as_entire_binding(),
                wgpu::BindingResource::TextureView(canvas.view()),
                wgpu::BindingResource::Sampler(&self.sampler),
            ];
            pass.set_pipeline(pipeline);
            pass.set_bind_group(0, &self.gpu.bind_group(&pipeline.get_bind_group_layout(0), resources), &[]);
            pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
            pass.draw(0..3, 0..1);
        }
    }

    fn upload(&mut self, shades: Rc<[Shade]>, size: UVec2, earlier: &[(Rc<[Shade]>, Canvas)]) -> Canvas {
        let known = earlier.iter().find(|(sent, _)| Rc::ptr_eq(sent, &shades)).map(|(_, canvas)| canvas.clone());
        let canvas = known.unwrap_or_else(|| {
            let canvas = self.canvases.take(&self.gpu, size, wgpu::TextureUsages::COPY_DST);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..Default::default() };
            let extent = wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
            self.gpu.queue.write_texture(
                canvas.texture().as_image_copy(),
                bytemuck::cast_slice(&shades),
                layout,
                extent,
            );
            canvas
        });
        self.uploaded.push((shades, canvas.clone()));
        canvas
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shader_is_valid_wgsl() {
        crate::gpu::shader::assert_valid(super::SHADER);
    }
}
