//! The app and its panels, drawn into a texture on a fixed time step. Recordings and the reference images use it.

use std::time::Duration;

use anyhow::bail;
use glam::UVec2;
use image::RgbImage;

use crate::app::{App, Launch, Notice};
use crate::gpu::{Gpu, GpuError, PooledTexture};
use crate::job::{self, Job};
use crate::ui::{self, Compositor, Overlay};

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Show {
    /// The game alone
    #[default]
    Picture,
    /// The game with its counters
    Counters,
    /// The whole window, with its panels
    Window,
}

pub struct HeadlessApp {
    pub app: App,
    gpu: Gpu,
    context: egui::Context,
    compositor: Compositor,
    size: UVec2,
    pixels_per_point: f32,
    show: Show,
    clock: Duration,
}

impl HeadlessApp {
    /// `size` is in pixels.
    pub fn new(gpu: &Gpu, launch: Launch, size: UVec2, pixels_per_point: f32, show: Show) -> anyhow::Result<Self> {
        let (app, context) = (App::new(launch, Some(gpu))?, egui::Context::default());
        ui::install(&context);
        context.all_styles_mut(|style| style.animation_time = 0.0);
        let compositor = Compositor::new(gpu, PooledTexture::FORMAT);
        let mut headless =
            Self { app, gpu: gpu.clone(), context, compositor, size, pixels_per_point, show, clock: Duration::ZERO };
        headless.app.keep_fixed_step();
        headless.app.hides_minimap = show != Show::Window;
        headless.draw_frame(Duration::ZERO, false)?;
        Ok(headless)
    }

    /// Lets `elapsed` pass for the app, and waits for all that is due by then. A problem ends the recording.
    pub fn update(&mut self, elapsed: Duration) -> anyhow::Result<()> {
        self.app.update(elapsed);
        self.finish_work()
    }

    fn finish_work(&mut self) -> anyhow::Result<()> {
        job::wait(self.app.finish_work(&self.gpu))?;
        match self.app.notice.take() {
            Some(Notice { text, is_problem: true, .. }) => bail!(self.app.texts.get(text)),
            _ => Ok(()),
        }
    }

    /// Lays out a frame that comes `elapsed` after the last one, and gives its picture if that `is_wanted`.
    pub fn draw_frame(
        &mut self,
        elapsed: Duration,
        is_wanted: bool,
    ) -> anyhow::Result<Option<Job<Result<RgbImage, GpuError>>>> {
        /// Layout needs several passes to settle: panels take their size from the last pass, and the board from them.
        const PASSES: usize = 4;

        self.clock += elapsed;
        let (mut output, mut game_area) = self.lay_out()?;
        for _ in 0..PASSES {
            let before = game_area;
            self.compositor.free(&mut output.textures_delta);
            (output, game_area) = self.lay_out()?;
            if game_area == before && !self.clock.is_zero() {
                break;
            }
        }
        let picture = is_wanted.then(|| {
            let pixels_per_point = output.pixels_per_point;
            let primitives = self.context.tessellate(std::mem::take(&mut output.shapes), pixels_per_point);
            self.compositor.capture(self.size, &self.app, &Overlay { primitives, pixels_per_point, game_area })
        });
        self.compositor.free(&mut output.textures_delta);
        Ok(picture)
    }

    fn lay_out(&mut self) -> anyhow::Result<(egui::FullOutput, egui::Rect)> {
        let (scale, mut commands, mut game_area) = (self.pixels_per_point, Vec::new(), egui::Rect::ZERO);
        let points = self.size.as_vec2() / scale;
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, points.to_array().into())),
            time: Some(self.clock.as_secs_f64()),
            max_texture_side: Some(self.gpu.device.limits().max_texture_dimension_2d as usize),
            ..Default::default()
        };
        input.viewports.entry(egui::ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.context.run_ui(input, |ui| {
            let output = match self.show {
                Show::Window => ui::show(ui, &self.app),
                show => ui::show_picture(ui, &self.app, show == Show::Counters),
            };
            commands.extend(output.commands);
            game_area = output.game_area;
        });
        self.compositor.upload(&mut output.textures_delta);
        commands.into_iter().for_each(|command| self.app.apply(command));
        self.finish_work()?;
        Ok((output, game_area))
    }
}
