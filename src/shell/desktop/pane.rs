//! A screen in a window, with winit's events as its input and the system's clipboard.

use std::sync::Arc;
use std::time::Duration;

use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::assistant::Assistant;
use crate::app::{App, Command};
use crate::gpu::{self, Gpu, GpuError};
use crate::shell::screen::{Screen, Shown};

pub struct Pane {
    screen: Screen,
    window: Arc<Window>,
    input: egui_winit::State,
}

impl Pane {
    pub fn open(event_loop: &ActiveEventLoop, window: &Arc<Window>) -> Result<Self, GpuError> {
        let display = Box::new(event_loop.owned_display_handle());
        let instance = gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle(display));
        let target = window.clone();
        let screen = pollster::block_on(Screen::open(instance, move || target.clone().into()))?;
        let scale = Some(window.scale_factor() as f32);
        let input = egui_winit::State::new(screen.context.clone(), egui::ViewportId::ROOT, window, scale, None, None);
        Ok(Self { screen, window: window.clone(), input })
    }

    pub fn gpu(&self) -> &Gpu {
        &self.screen.gpu
    }

    /// Says whether the event calls for a new frame.
    pub fn take_event(&mut self, event: &WindowEvent) -> bool {
        self.input.on_window_event(&self.window, event).repaint
    }

    /// Lays out and presents one frame. Gives its commands, and how soon the panels want another.
    pub fn show(&mut self, app: &App, assistant: &mut Assistant) -> (Vec<Command>, Option<Duration>) {
        let (mut input, size) = (self.input.take_egui_input(&self.window), self.window.inner_size().into());
        assistant.before_frame(&self.screen.context, &mut input);
        let Shown { commands, mut repaint, mut platform, wants_paste } =
            self.screen.show(app, input, size, || self.window.pre_present_notify());
        assistant.after_frame(&mut platform);
        self.input.handle_platform_output(&self.window, platform);
        if wants_paste {
            let text = self.input.clipboard_text().unwrap_or_default();
            self.input.egui_input_mut().events.push(egui::Event::Paste(text));
            repaint = Some(Duration::ZERO);
        }
        (commands, repaint)
    }
}
