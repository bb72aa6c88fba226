//! Opening a device for a window on the first back end that works, and seeing it through its first seconds.

use std::time::Duration;

use web_time::Instant;
use wgpu::Backend;
use winit::event_loop::ActiveEventLoop;

use super::start_markers::StartMarkers;
use super::window::AppWindow;
use crate::gpu::backends::{self, Attempt};
use crate::gpu::{self, GpuError};
use crate::shell::surface::SharedDevice;

/// A back end that has drawn for this long has also compiled the first shaders, where drivers tend to crash.
const PROBATION: Duration = Duration::from_secs(5);

pub struct DeviceOpener {
    pub markers: StartMarkers,
    /// A back end that would have come before the one in use, had it not failed now or at an earlier start.
    pub passed_over: Option<Backend>,
    drawing_since: Option<Instant>,
}

impl DeviceOpener {
    pub fn new(markers: StartMarkers) -> Self {
        Self { markers, passed_over: None, drawing_since: None }
    }

    /// Opens a device that can draw to `window`, and attaches a surface to that.
    pub fn open(&mut self, event_loop: &ActiveEventLoop, window: &mut AppWindow) -> Result<SharedDevice, GpuError> {
        // A device that is replaced during its probation has not passed it.
        self.markers.mark_failed();
        self.drawing_since = None;
        let (allowed, mut failed, mut cause) = (backends::allowed(), self.markers.failed(), GpuError::NoAdapter);
        for Attempt { backend, accepts_software } in backends::attempts(&allowed, &failed) {
            self.markers.begin(backend);
            let display = Box::new(event_loop.owned_display_handle());
            let instance = gpu::instance(backend, wgpu::InstanceDescriptor::new_with_display_handle(display));
            let opened = pollster::block_on(SharedDevice::open(instance, window.surface_target(), accepts_software));
            // A driver that cannot compile the first shaders has reported an error by now.
            match opened.and_then(|opened| opened.0.gpu().poll().map(|()| opened)) {
                Ok((device, surface)) => {
                    window.attach(surface);
                    self.passed_over =
                        allowed.into_iter().take_while(|&it| it != backend).find(|it| failed.contains(it));
                    if let Some([failed, in_use]) = self.passed_over.map(|it| [it, backend].map(backends::name)) {
                        log::warn!("a start with {failed} has failed, so {in_use} is used");
                    }
                    return Ok(device);
                }
                Err(GpuError::NoAdapter) => {}
                Err(error) => {
                    log::warn!("{}: {error}", backends::name(backend));
                    failed.push(backend);
                    cause = error;
                }
            }
            self.markers.mark_passed();
        }
        Err(cause)
    }

    /// Call this while the device draws. It ends the probation when that is due, and until then returns when it will be.
    pub fn poll_probation(&mut self) -> Option<Instant> {
        let end = *self.drawing_since.get_or_insert_with(Instant::now) + PROBATION;
        if end <= Instant::now() {
            self.markers.mark_passed();
        }
        self.markers.is_pending().then_some(end)
    }
}
