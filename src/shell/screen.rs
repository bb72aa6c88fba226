//! A window's surface, and everything that draws on it. All of it is rebuilt when the device is lost.

use std::sync::Arc;
use std::time::Duration;

use glam::{UVec2, Vec2};
use wgpu::CurrentSurfaceTexture;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::app::{App, Command};
use crate::gpu::{self, Gpu, GpuError};
use crate::render::{Renderer, Stage};
use crate::ui;

pub struct Screen {
    pub gpu: Gpu,
    window: Arc<Window>,
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    input: egui_winit::State,
    panels: egui_wgpu::Renderer,
    games: Renderer,
}

impl Screen {
    pub fn open(event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<Self, GpuError> {
        let display = Box::new(event_loop.owned_display_handle());
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle(display));
        let surface = instance.create_surface(window.clone()).map_err(|_| GpuError::NoAdapter)?;
        let gpu = pollster::block_on(Gpu::for_surface(&instance, Some(&surface)))?;

        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or(GpuError::NoAdapter)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = egui_wgpu::preferred_framebuffer_format(&formats).map_err(|_| GpuError::NoAdapter)?;
        config.present_mode = wgpu::PresentMode::AutoVsync;

        let context = egui::Context::default();
        ui::install(&context);
        let (scale, longest_side) =
            (window.scale_factor() as f32, gpu.device.limits().max_texture_dimension_2d as usize);
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Ok(Self {
            input: egui_winit::State::new(
                context,
                egui::ViewportId::ROOT,
                window,
                Some(scale),
                None,
                Some(longest_side),
            ),
            panels: egui_wgpu::Renderer::new(&gpu.device, config.format, options),
            games: Renderer::new(&gpu, config.format),
            window: window.clone(),
            is_configured: false,
            gpu,
            instance,
            surface,
            config,
        })
    }

    /// Says whether the event calls for a new frame.
    pub fn take_event(&mut self, event: &WindowEvent) -> bool {
        self.input.on_window_event(&self.window, event).repaint
    }

    /// Lays out and presents one frame. Gives its commands, and how soon the panels want another.
    pub fn show(&mut self, app: &App) -> (Vec<Command>, Option<Duration>) {
        let context = self.input.egui_ctx().clone();
        let (mut commands, mut stage) = (Vec::new(), egui::Rect::ZERO);
        let mut output = context.run_ui(self.input.take_egui_input(&self.window), |ui| {
            let output = ui::show(ui, app);
            commands.extend(output.commands);
            stage = output.stage;
        });
        self.input.handle_platform_output(&self.window, output.platform_output);

        let root = output.viewport_output.remove(&egui::ViewportId::ROOT);
        let mut repaint = root.as_ref().map(|root| root.repaint_delay);
        if root.is_some_and(|root| root.commands.contains(&egui::ViewportCommand::RequestPaste)) {
            let text = self.input.clipboard_text().unwrap_or_default();
            self.input.egui_input_mut().events.push(egui::Event::Paste(text));
            repaint = Some(Duration::ZERO);
        }

        for (id, deltas) in output.textures_delta.set.drain() {
            deltas.iter().for_each(|delta| self.panels.update_texture(&self.gpu.device, &self.gpu.queue, id, delta));
        }
        match self.acquire() {
            // egui panics on a device that was lost while the frame was waited for.
            Ok(_) if self.gpu.poll().is_err() => {}
            Ok(frame) => {
                let primitives = context.tessellate(output.shapes, output.pixels_per_point);
                self.draw(&frame.texture, app, stage, &primitives, output.pixels_per_point);
                self.window.pre_present_notify();
                self.gpu.queue.present(frame);
            }
            Err(retry) => repaint = Some(retry),
        }
        output.textures_delta.free.drain().for_each(|id| self.panels.free_texture(&id));
        (commands, repaint.filter(|&delay| delay != Duration::MAX))
    }

    /// The texture for this frame, or how long to wait before trying again.
    fn acquire(&mut self) -> Result<wgpu::SurfaceTexture, Duration> {
        let longest_side = self.gpu.device.limits().max_texture_dimension_2d;
        let size = <[u32; 2]>::from(self.window.inner_size()).map(|side| side.clamp(1, longest_side));
        if !self.is_configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let frame = self.surface.get_current_texture();
        self.is_configured = matches!(frame, CurrentSurfaceTexture::Success(_));
        match frame {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => Ok(frame),
            CurrentSurfaceTexture::Outdated => Err(Duration::ZERO),
            CurrentSurfaceTexture::Lost => {
                if let Ok(surface) = self.instance.create_surface(self.window.clone()) {
                    self.surface = surface;
                }
                Err(Duration::from_millis(100))
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => {
                Err(Duration::from_millis(100))
            }
        }
    }

    fn draw(
        &mut self,
        target: &wgpu::Texture,
        app: &App,
        stage: egui::Rect,
        primitives: &[egui::ClippedPrimitive],
        pixels_per_point: f32,
    ) {
        let (view, size) = (target.create_view(&Default::default()), UVec2::new(target.width(), target.height()));
        let mut encoder = self.gpu.encoder("frame");
        let [corner, end] =
            [stage.min, stage.max].map(|at| (Vec2::new(at.x, at.y) * pixels_per_point).round().as_uvec2().min(size));
        if corner.cmplt(end).all() {
            self.games.draw(&mut encoder, &view, Stage { corner, size: end - corner }, &app.scene());
        }

        let screen = egui_wgpu::ScreenDescriptor { size_in_pixels: size.into(), pixels_per_point };
        let uploads = self.panels.update_buffers(&self.gpu.device, &self.gpu.queue, &mut encoder, primitives, &screen);
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("panels"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        self.panels.render(&mut pass.forget_lifetime(), primitives, &screen);
        self.gpu.queue.submit(uploads.into_iter().chain([encoder.finish()]));
    }
}
