//! Carrying out what a presentation asks of the desktop: full screen, on the chosen monitor, and no screen saver.

use std::sync::{Once, mpsc};

use winit::dpi::PhysicalPosition;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use crate::app::App;
use crate::app::talk::{PlatformRequests, TalkCommand};

#[derive(Default)]
pub struct FullScreenControl {
    applied: PlatformRequests,
    /// Where the window was before full screen. It goes back there, if that place is still on a monitor.
    windowed_position: Option<PhysicalPosition<i32>>,
    /// Dropping it lets the screen sleep again.
    awake: Option<mpsc::Sender<()>>,
}

impl FullScreenControl {
    /// Acts only when a request has changed. If a monitor is unplugged, the window manager moves the window.
    pub fn apply(&mut self, window: &Window, app: &mut App) {
        let requests = app.presentation.requests();
        let before = std::mem::replace(&mut self.applied, requests.clone());
        if requests.stays_awake != before.stays_awake {
            self.awake = requests.stays_awake.then(stay_awake);
        }
        if (requests.full_screen, &requests.monitor) == (before.full_screen, &before.monitor) {
            return;
        }

        // The monitors are listed each time, because a projector may have come or gone since.
        let mut monitors: Vec<_> = window.available_monitors().collect();
        monitors.sort_by_key(|monitor| (monitor.position().x, monitor.position().y));
        // Some window managers move a window only while it is not in full screen.
        let current = monitor_of(window, &monitors);
        window.set_fullscreen(None);
        if !requests.full_screen {
            let is_on_a_monitor = |at: &_| monitors.iter().any(|monitor| contains(monitor, *at));
            let windowed_position = self.windowed_position.take().filter(is_on_a_monitor);
            if let Some(at) = windowed_position.or(monitors.first().map(MonitorHandle::position)) {
                window.set_outer_position(at);
            }
            return;
        }
        self.windowed_position = self.windowed_position.or(window.outer_position().ok());

        let names: Vec<_> = monitors.iter().map(|monitor| monitor.name().unwrap_or_default()).collect();
        let chosen = match &requests.monitor.first {
            _ if requests.monitor.changes != before.monitor.changes => {
                current.map_or(0, |current| current + 1).checked_rem(monitors.len())
            }
            Some(wanted) if requests.monitor.changes == 0 => find(wanted, &names).or_else(|| {
                let numbered = (1..).zip(&names).map(|(number, name)| format!("{number} ({name})"));
                app.apply(TalkCommand::NoSuchScreen(numbered.collect()).into());
                None
            }),
            _ => None,
        };
        let monitor = chosen.or(current).map(|index| monitors.swap_remove(index));
        window.set_fullscreen(Some(Fullscreen::Borderless(monitor)));
    }
}

fn contains(monitor: &MonitorHandle, at: PhysicalPosition<i32>) -> bool {
    let (corner, size) = (monitor.position(), monitor.size().cast::<i32>());
    (0..size.width).contains(&(at.x - corner.x)) && (0..size.height).contains(&(at.y - corner.y))
}

/// The index of the window's monitor.
/// On X11 winit's own answer is stale after a move in full screen, and on Wayland a window has no position.
fn monitor_of(window: &Window, monitors: &[MonitorHandle]) -> Option<usize> {
    let size = window.inner_size().cast::<i32>();
    let middle = window.inner_position().map(|at| PhysicalPosition::new(at.x + size.width / 2, at.y + size.height / 2));
    let by_place = middle.ok().and_then(|middle| monitors.iter().position(|monitor| contains(monitor, middle)));
    by_place.or_else(|| monitors.iter().position(|monitor| Some(monitor) == window.current_monitor().as_ref()))
}

/// Finds a monitor by its number from 1, or by a part of its name.
fn find(wanted: &str, names: &[String]) -> Option<usize> {
    match wanted.parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&index| index < names.len()),
        Err(_) => names.iter().position(|name| name.to_lowercase().contains(&wanted.to_lowercase())),
    }
}

/// Keeps the screen awake until the sender is dropped. It needs a thread, because the desktop's services may block.
fn stay_awake() -> mpsc::Sender<()> {
    static WARNING: Once = Once::new();

    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        match request.display(true).reason("Presenting").app_name("celltower").app_reverse_domain("celltower").create()
        {
            Ok(_awake) => _ = receiver.recv(),
            Err(error) => WARNING.call_once(|| {
                log::warn!("the screen may go to sleep, because the desktop refused to keep it awake: {error}")
            }),
        }
    });
    sender
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_monitor_is_found_by_number_or_name() {
        let names = ["eDP-1".to_owned(), "HDMI-2".to_owned()];
        let found = ["1", "2", "hdmi", "0", "3", "VGA"].map(|wanted| find(wanted, &names));
        assert_eq!(found, [Some(0), Some(1), Some(1), None, None, None]);
    }
}
