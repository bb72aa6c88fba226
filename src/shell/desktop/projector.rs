//! Carrying out a presentation's wishes on the desktop: full screen, on the right screen, and awake.

use std::sync::{Once, mpsc};

use winit::dpi::PhysicalPosition;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use crate::app::App;
use crate::app::talk::{TalkCommand, Wishes};

#[derive(Default)]
pub struct Projector {
    granted: Wishes,
    /// Where the window was before it filled a screen. It goes back there, if that is still on one.
    home: Option<PhysicalPosition<i32>>,
    /// Dropping it lets the screen sleep again.
    awake: Option<mpsc::Sender<()>>,
}

impl Projector {
    /// Acts only when a wish changes. Where a screen is unplugged, the window manager finds the window another.
    pub fn grant(&mut self, window: &Window, app: &mut App) {
        let wishes = app.lectern.wishes();
        let before = std::mem::replace(&mut self.granted, wishes.clone());
        if wishes.stays_awake != before.stays_awake {
            self.awake = wishes.stays_awake.then(stay_awake);
        }
        if (wishes.full_screen, &wishes.monitor) == (before.full_screen, &before.monitor) {
            return;
        }

        // They are asked for each time, because a projector may have come or gone since.
        let mut screens: Vec<_> = window.available_monitors().collect();
        screens.sort_by_key(|screen| (screen.position().x, screen.position().y));
        // Some window managers move a window only while it is not in full screen.
        let current = screen_of(window, &screens);
        window.set_fullscreen(None);
        if !wishes.full_screen {
            let home = self.home.take().filter(|&home| screens.iter().any(|screen| holds(screen, home)));
            home.or(screens.first().map(MonitorHandle::position))
                .into_iter()
                .for_each(|at| window.set_outer_position(at));
            return;
        }
        self.home = self.home.or(window.outer_position().ok());

        let names: Vec<_> = screens.iter().map(|screen| screen.name().unwrap_or_default()).collect();
        let chosen = match &wishes.monitor.first {
            _ if wishes.monitor.changes != before.monitor.changes => {
                current.map_or(0, |current| current + 1).checked_rem(screens.len())
            }
            Some(wanted) if wishes.monitor.changes == 0 => find(wanted, &names).or_else(|| {
                let numbered = (1..).zip(&names).map(|(number, name)| format!("{number} ({name})"));
                app.apply(TalkCommand::NoSuchScreen(numbered.collect()).into());
                None
            }),
            _ => None,
        };
        let screen = chosen.or(current).map(|index| screens.swap_remove(index));
        window.set_fullscreen(Some(Fullscreen::Borderless(screen)));
    }
}

fn holds(screen: &MonitorHandle, at: PhysicalPosition<i32>) -> bool {
    let (corner, size) = (screen.position(), screen.size().cast::<i32>());
    (0..size.width).contains(&(at.x - corner.x)) && (0..size.height).contains(&(at.y - corner.y))
}

/// On X11 winit's own answer is stale after a move in full screen, and on Wayland a window has no position.
fn screen_of(window: &Window, screens: &[MonitorHandle]) -> Option<usize> {
    let size = window.inner_size().cast::<i32>();
    let middle = window.inner_position().map(|at| PhysicalPosition::new(at.x + size.width / 2, at.y + size.height / 2));
    let by_place = middle.ok().and_then(|middle| screens.iter().position(|screen| holds(screen, middle)));
    by_place.or_else(|| screens.iter().position(|screen| Some(screen) == window.current_monitor().as_ref()))
}

/// By its number from 1, or by a part of its name.
fn find(wanted: &str, names: &[String]) -> Option<usize> {
    match wanted.parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&index| index < names.len()),
        Err(_) => names.iter().position(|name| name.to_lowercase().contains(&wanted.to_lowercase())),
    }
}

/// On a thread, because it talks to the desktop's services and waits for them.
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
    fn a_screen_is_found_by_number_or_name() {
        let names = ["eDP-1".to_owned(), "HDMI-2".to_owned()];
        let found = ["1", "2", "hdmi", "0", "3", "VGA"].map(|wanted| find(wanted, &names));
        assert_eq!(found, [Some(0), Some(1), Some(1), None, None, None]);
    }
}
