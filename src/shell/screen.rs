//! The surface of a window or a canvas, and everything that draws on it. All of it is rebuilt when the device is lost.

use std::time::Duration;

use wgpu::CurrentSurfaceTexture;

use crate::app::{App, Command};
use crate::gpu::{Gpu, GpuError};
use crate::ui::{self, Compositor, Overlay};

pub struct Screen {
    pub gpu: Gpu,
    pub context: egui::Context,
    target: Box<dyn Fn() -> wgpu::SurfaceTarget<'static>>,
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    compositor: Compositor,
}

/// What one frame comes to.
pub struct Shown {
    pub commands: Vec<Command>,
    /// How soon the panels want another.
    pub repaint: Option<Duration>,
    pub platform: egui::PlatformOutput,
    pub wants_paste: bool,
}

impl Screen {
    pub async fn open(
        instance: wgpu::Instance,
        target: impl Fn() -> wgpu::SurfaceTarget<'static> + 'static,
    ) -> Result<Self, GpuError> {
        let surface = instance.create_surface(target()).map_err(|_| GpuError::NoAdapter)?;
        let gpu = Gpu::for_surface(&instance, Some(&surface)).await?;

        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or(GpuError::NoAdapter)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = egui_wgpu::preferred_framebuffer_format(&formats).map_err(|_| GpuError::NoAdapter)?;
        config.present_mode = wgpu::PresentMode::AutoVsync;

        let context = egui::Context::default();
        ui::install(&context);
        Ok(Self {
            compositor: Compositor::new(&gpu, config.format),
            target: Box::new(target),
            is_configured: false,
            context,
            gpu,
            instance,
            surface,
            config,
        })
    }

    /// Lays out and presents one frame, of `size` pixels.
    pub fn show(&mut self, app: &App, input: egui::RawInput, size: [u32; 2], before_present: impl FnOnce()) -> Shown {
        let (mut commands, mut stage) = (Vec::new(), egui::Rect::ZERO);
        let input = egui::RawInput { max_texture_side: Some(self.longest_side() as usize), ..input };
        let mut output = self.context.run_ui(input, |ui| {
            let output = ui::show(ui, app);
            commands.extend(output.commands);
            stage = output.stage;
        });

        let root = output.viewport_output.remove(&egui::ViewportId::ROOT);
        let mut repaint = root.as_ref().map(|root| root.repaint_delay);
        let wants_paste = root.is_some_and(|root| root.commands.contains(&egui::ViewportCommand::RequestPaste));

        self.compositor.upload(&mut output.textures_delta);
        match self.acquire(size) {
            // egui panics on a device that was lost while the frame was waited for.
            Ok(_) if self.gpu.poll().is_err() => {}
            Ok(frame) => {
                let primitives = self.context.tessellate(output.shapes, output.pixels_per_point);
                let overlay = Overlay { primitives, pixels_per_point: output.pixels_per_point, stage };
                commands.extend(self.compositor.show(&frame.texture, app, &overlay));
                before_present();
                self.gpu.queue.present(frame);
            }
            Err(retry) => repaint = Some(retry),
        }
        self.compositor.free(&mut output.textures_delta);
        let repaint = repaint.filter(|&delay| delay != Duration::MAX);
        Shown { commands, repaint, platform: output.platform_output, wants_paste }
    }

    /// In pixels.
    pub fn longest_side(&self) -> u32 {
        self.gpu.device.limits().max_texture_dimension_2d
    }

    /// The texture for this frame, or how long to wait before trying again.
    fn acquire(&mut self, size: [u32; 2]) -> Result<wgpu::SurfaceTexture, Duration> {
        let size = size.map(|side| side.clamp(1, self.longest_side()));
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
                if let Ok(surface) = self.instance.create_surface((self.target)()) {
                    self.surface = surface;
                }
                Err(Duration::from_millis(100))
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => {
                Err(Duration::from_millis(100))
            }
        }
    }
}
