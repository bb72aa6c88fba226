//! The Life board on the screen: an engine's picture, coloured by `shaders/board_view.wgsl`.

mod camera;
mod shot;

use std::cell::OnceCell;
use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, UVec2, Vec2};

pub use self::camera::Camera;
pub use self::shot::{Follower, Shot};
use super::GameArea;
use super::theme::Palette;
use crate::gpu::shader::wgsl;
use crate::gpu::{Gpu, PooledTexture, TexturePool};
use crate::life::engine::{Picture, Pixels, Shade, Viewport};
use crate::life::{Edges, Rect, Topology};

const SHADER: &str = wgsl!("board_view");

#[derive(Clone)]
pub struct BoardScene {
    /// Where the camera's view starts in the game area.
    pub corner: UVec2,
    pub camera: Camera,
    pub picture: Option<Picture>,
    pub topology: Topology,
    pub shows_ages: bool,
    /// Of the rule under which the picture was painted.
    pub states: u16,
    /// The share of live cells on the board, or within the pattern's bounds on the unbounded plane.
    pub density: f32,
    pub palette: &'static Palette,
    pub pixels_per_point: f32,
}

impl BoardScene {
    fn shows_decay(&self) -> bool {
        self.states > 2
            && self.picture.as_ref().is_some_and(|picture| picture.level <= Viewport::COARSEST_LEVEL_WITH_DECAY)
    }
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
    dying_time: f32,
    stops_per_state: f32,
    gain: f32,
    padding: f32,
    colours: [[f32; 4]; 5],
    ages: [[f32; 4]; 5],
    decay: [[f32; 4]; 4],
}

impl ViewUniform {
    fn new(scene: &BoardScene, origin: UVec2, pooled: &PooledTexture) -> Self {
        /// Pixel coordinates are clamped to this distance, within which single precision is exact enough.
        const FAR: f64 = 1e5;

        let BoardScene { camera, palette, .. } = scene;
        let pixel = |cell| camera.pixel_from_far_cell(cell) + origin.as_dvec2();
        let first_cell = camera.viewport().area.min;
        let board = match scene.topology.size().map(Rect::centred) {
            Some(board) => [board.min, board.max].map(|cell| pixel(cell.into())),
            None => [DVec2::NEG_INFINITY, DVec2::INFINITY],
        };
        let (corner, level, size) = scene
            .picture
            .as_ref()
            .map_or((first_cell, 0, UVec2::ONE), |picture| (picture.corner, picture.level, picture.size));
        let blocks_per_pixel = 1.0 / (camera.pixels_per_cell() * f64::from(level).exp2());
        let wraps = matches!(scene.topology, Topology::Finite(_, Edges::Torus));
        let edge = if wraps { palette.accent } else { palette.muted_text };
        // From too far away to tell the states apart, cells take the colour of an even mix of them.
        let cell = palette
            .colour_of_decay(if scene.shows_decay() { 0.0 } else { f32::from(scene.states - 2) / 2.0 }, scene.states);
        Self {
            board: board.map(|pixel| pixel.clamp(DVec2::splat(-FAR), DVec2::splat(FAR)).as_vec2()),
            block_offset: (-pixel(corner) * blocks_per_pixel).as_vec2(),
            picture_size: size.as_vec2(),
            grid_corner: pixel(first_cell).as_vec2(),
            blocks_per_pixel: blocks_per_pixel as f32,
            pixels_per_cell: camera.pixels_per_cell() as f32,
            line_width: scene.pixels_per_point,
            wraps: wraps.into(),
            detail: ((camera.pixels_per_cell() as f32 / scene.pixels_per_point - 5.0) / 7.0).clamp(0.0, 1.0),
            texel_size: pooled.size().as_vec2().recip(),
            pixels_per_block: blocks_per_pixel.recip() as f32,
            dashes_per_pixel: 1.0 / (14.0 * scene.pixels_per_point),
            faintest: faintest(level, scene.density),
            dying_time: (scene.states - 1).into(),
            stops_per_state: palette.stops_per_state(scene.states),
            gain: gain(scene.density),
            padding: 0.0,
            decay: palette.decay.map(|colour| colour.to_normalized_gamma_f32()),
            colours: [palette.backdrop, palette.board, palette.grid, edge, cell]
                .map(|colour| colour.to_normalized_gamma_f32()),
            ages: palette.ages.map(|colour| colour.to_normalized_gamma_f32()),
        }
    }
}

/// How bright a block with a single live cell is. Where most blocks are empty that has to stand out, and where
/// none are it would only wash out the differences in density.
fn faintest(level: u32, density: f32) -> f32 {
    /// Above this level, a sparse pattern is lines and clumps, so the mean density says nothing about its blocks.
    const COARSEST: u32 = 6;

    let cells_per_block = density * (1u32 << (2 * level.min(COARSEST))) as f32;
    (0.25 * level as f32).min(1.0) * (0.2 + 0.65 / (1.0 + cells_per_block))
}

/// The factor for densities. Engineered patterns are sparser than a soup's ash, and without it would all be dark.
fn gain(density: f32) -> f32 {
    const ASH: f32 = 0.027;
    (ASH / density).powi(2).clamp(1.0, 16.0)
}

pub struct BoardRenderer {
    gpu: Gpu,
    module: wgpu::ShaderModule,
    format: wgpu::TextureFormat,
    /// One for each combination of three flags: decay (4), ages (2) and grid (1).
    pipelines: [OnceCell<wgpu::RenderPipeline>; 8],
    sampler: wgpu::Sampler,
    pictures: TexturePool,
    /// The host pictures of the last frame, so that one that stays is sent only once.
    uploaded: Vec<(Rc<[Shade]>, PooledTexture)>,
    blank: Rc<[Shade]>,
}

impl BoardRenderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
            label: Some("board view"),
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            ..Default::default()
        });
        let blank = Rc::new([Shade::default()]);
        let renderer = Self {
            gpu: gpu.clone(),
            module: gpu.shader("board view", SHADER),
            format,
            pipelines: Default::default(),
            sampler,
            pictures: TexturePool::default(),
            uploaded: Vec::new(),
            blank,
        };
        // The pipelines for dying cells are compiled on first use, which keeps them out of the start-up time.
        [false, true].into_iter().for_each(|ages| _ = [false, true].map(|grid| renderer.pipeline(false, ages, grid)));
        renderer
    }

    fn pipeline(&self, decay: bool, ages: bool, grid: bool) -> &wgpu::RenderPipeline {
        let Self { gpu, module, format, .. } = self;
        self.pipelines[4 * usize::from(decay) + 2 * usize::from(ages) + usize::from(grid)].get_or_init(|| {
            let constants = &[("SHOWS_DECAY", decay.into()), ("SHOWS_AGES", ages.into()), ("SHOWS_GRID", grid.into())];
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
                    targets: &[Some((*format).into())],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        })
    }

    pub fn draw(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        area: GameArea,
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
            // The first scene takes the whole area, even if its camera has not heard of a new size yet.
            let room = area.size.saturating_sub(scene.corner);
            let size = if index == 0 { room } else { room.min(scene.camera.size().as_uvec2()) };
            if size.min_element() == 0 {
                continue;
            }
            let pooled = match &scene.picture {
                Some(Picture { pixels: Pixels::Device(pooled), .. }) => pooled.clone(),
                Some(Picture { pixels: Pixels::Host(shades), size, .. }) => {
                    self.upload(shades.clone(), *size, &earlier)
                }
                None => self.upload(self.blank.clone(), UVec2::ONE, &earlier),
            };
            let origin = area.corner + scene.corner;
            let view = ViewUniform::new(scene, origin, &pooled);
            let pipeline = self.pipeline(scene.shows_decay(), scene.shows_ages, view.detail > 0.0);
            let view = self.gpu.buffer_with("board view", &[view], wgpu::BufferUsages::UNIFORM);
            let resources = [
                view.as_entire_binding(),
                wgpu::BindingResource::TextureView(pooled.view()),
                wgpu::BindingResource::Sampler(&self.sampler),
            ];
            pass.set_pipeline(pipeline);
            pass.set_bind_group(
                0,
                &self.gpu.bind_group("board view", &pipeline.get_bind_group_layout(0), resources),
                &[],
            );
            pass.set_scissor_rect(origin.x, origin.y, size.x, size.y);
            pass.draw(0..3, 0..1);
        }
    }

    fn upload(&mut self, shades: Rc<[Shade]>, size: UVec2, earlier: &[(Rc<[Shade]>, PooledTexture)]) -> PooledTexture {
        let known = earlier.iter().find(|(sent, _)| Rc::ptr_eq(sent, &shades)).map(|(_, pooled)| pooled.clone());
        let pooled = known.unwrap_or_else(|| {
            let pooled = self.pictures.take(&self.gpu, size, wgpu::TextureUsages::COPY_DST);
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..Default::default() };
            let extent = wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
            self.gpu.queue.write_texture(
                pooled.texture().as_image_copy(),
                bytemuck::cast_slice(&shades),
                layout,
                extent,
            );
            pooled
        });
        self.uploaded.push((shades, pooled.clone()));
        pooled
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_shader_is_valid_wgsl() {
        crate::gpu::shader::assert_valid(super::SHADER);
    }

    #[test]
    fn the_uniform_is_laid_out_as_in_the_shader() {
        crate::gpu::shader::assert_layout!(super::SHADER, "View", super::ViewUniform {
            board, block_offset, picture_size, texel_size, grid_corner, blocks_per_pixel, pixels_per_block,
            pixels_per_cell, line_width, wraps, detail, faintest, dashes_per_pixel, dying_time, stops_per_state, gain,
            backdrop = colours, ground = colours + 16, grid = colours + 32, edge = colours + 48, cell = colours + 64,
            ages, decay
        });
    }
}
