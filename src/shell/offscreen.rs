//! The window's frame loop without a window, for benchmarks: the same clock, panels and drawing, into a texture.

use std::collections::VecDeque;
use std::time::Duration;

use glam::UVec2;
use web_time::Instant;

use super::clock::Clock;
use crate::app::{App, Command};
use crate::gpu::{Gpu, GpuError, PooledTexture};
use crate::job::{self, Job};
use crate::ui::{self, Compositor, Overlay};

pub struct OffscreenWindow {
    pub app: App,
    gpu: Gpu,
    context: egui::Context,
    compositor: Compositor,
    target: PooledTexture,
    size: UVec2,
    clock: Clock,
    opened: Instant,
    /// The frames that the device has yet to draw, and when the screen takes the next one.
    swap_chain: VecDeque<Job<Result<(), GpuError>>>,
    next_refresh: Instant,
}

impl OffscreenWindow {
    /// That of a 60 Hz screen.
    const REFRESH: Duration = Duration::from_nanos(16_666_667);

    /// `size` is in pixels.
    pub fn new(gpu: &Gpu, app: App, size: UVec2) -> Self {
        let context = egui::Context::default();
        ui::install(&context);
        Self {
            app,
            gpu: gpu.clone(),
            context,
            compositor: Compositor::new(gpu, PooledTexture::FORMAT),
            target: PooledTexture::new(gpu, size, PooledTexture::FORMAT, wgpu::TextureUsages::RENDER_ATTACHMENT),
            size,
            clock: Clock::new(Instant::now),
            opened: Instant::now(),
            swap_chain: VecDeque::new(),
            next_refresh: Instant::now(),
        }
    }

    /// One round of the loop, in which the user gives these `commands`. Returns how long it took.
    pub fn frame(&mut self, mut commands: Vec<Command>) -> Result<Duration, GpuError> {
        let (began, mut game_area) = (Instant::now(), egui::Rect::ZERO);
        let input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.size.as_vec2().to_array().into())),
            time: Some(self.opened.elapsed().as_secs_f64()),
            ..Default::default()
        };
        let mut output = self.context.run_ui(input, |ui| {
            let output = ui::show(ui, &self.app);
            commands.extend(output.commands);
            game_area = output.game_area;
        });
        self.compositor.upload(&mut output.textures_delta);
        let primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
        let overlay = Overlay { primitives, pixels_per_point: output.pixels_per_point, game_area };
        commands.extend(self.compositor.show(self.target.texture(), &self.app, &overlay));
        self.compositor.free(&mut output.textures_delta);
        let drawn = began.elapsed();
        self.present()?;
        let presented = began.elapsed();
        self.clock.tick(&mut self.app, commands);
        log::debug!(
            "a frame was drawn after {drawn:.1?}, presented after {presented:.1?} and updated after {:.1?}",
            began.elapsed()
        );
        Ok(began.elapsed())
    }

    /// Waits as a surface would. A card's takes two frames ahead, and a software adapter's copies each one out at once.
    fn present(&mut self) -> Result<(), GpuError> {
        self.swap_chain.push_back(self.gpu.finished());
        let ahead = if self.gpu.is_software() { 0 } else { 2 };
        self.swap_chain.drain(..self.swap_chain.len().saturating_sub(ahead)).try_for_each(job::wait)?;
        std::thread::sleep(self.next_refresh.saturating_duration_since(Instant::now()));
        self.next_refresh = (self.next_refresh + Self::REFRESH).max(Instant::now());
        Ok(())
    }
}
