//! What reaches the event loop from other threads.

use egui_winit::accesskit_winit;

pub enum UserEvent {
    AccessKit(accesskit_winit::Event),
    /// The system or Ctrl+C asks the program to end. It closes as it does by its button, and so saves first.
    #[cfg_attr(not(unix), allow(dead_code))]
    Terminate,
}

impl From<accesskit_winit::Event> for UserEvent {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::AccessKit(event)
    }
}

/// Turns the first SIGTERM or SIGINT into an event. A second one ends the program at once.
#[cfg(unix)]
pub fn forward_signals(proxy: winit::event_loop::EventLoopProxy<UserEvent>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let forward = move || {
        for (earlier, signal) in signals.forever().enumerate() {
            if earlier > 0 || proxy.send_event(UserEvent::Terminate).is_err() {
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    };
    std::thread::Builder::new().spawn(forward).map(drop)
}
