//! The bridge to screen readers and other assistive programs. It costs nothing until one of them listens.

use egui_winit::accesskit_winit::{Adapter, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

/// Each window has one. It outlives the window's surface and egui context when the device is lost.
pub struct AccessKitBridge {
    adapter: Adapter,
    is_listening: bool,
    requests: Vec<egui::Event>,
}

impl AccessKitBridge {
    /// The window must not have been visible yet.
    pub fn new(event_loop: &ActiveEventLoop, window: &Window, proxy: EventLoopProxy<super::UserEvent>) -> Self {
        let adapter = Adapter::with_event_loop_proxy(event_loop, window, proxy);
        Self { adapter, is_listening: false, requests: Vec::new() }
    }

    pub fn handle_window_event(&mut self, window: &Window, event: &winit::event::WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn handle_event(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::InitialTreeRequested => self.is_listening = true,
            WindowEvent::AccessibilityDeactivated => self.is_listening = false,
            WindowEvent::ActionRequested(request) => self.requests.push(egui::Event::AccessKitActionRequest(request)),
        }
    }

    pub fn before_frame(&mut self, context: &egui::Context, input: &mut egui::RawInput) {
        if self.is_listening {
            context.enable_accesskit()
        } else {
            context.disable_accesskit()
        }
        input.events.append(&mut self.requests);
    }

    pub fn after_frame(&mut self, output: &mut egui::PlatformOutput) {
        if let Some(update) = output.accesskit_update.take() {
            self.adapter.update_if_active(|| update);
        }
    }
}
