//! Carrying out what a presentation asks of the desktop: full screen, on the chosen monitor, and no screen saver.

use std::sync::{Once, mpsc};

use glam::IVec2;
use winit::dpi::PhysicalPosition;
use winit::window::{Fullscreen, Window};

use super::screens::{self, Outing, Screen, WindowSystem};
use crate::app::App;
use crate::app::talk::{PlatformRequests, TalkCommand};

#[derive(Default)]
pub struct FullScreenControl {
    applied: PlatformRequests,
    /// Where the window was before full screen. It goes back there, if that place is still on a monitor.
    windowed_position: Option<IVec2>,
    last_outing: Option<Outing>,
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
        let (system, mut monitors) = (WindowSystem::of(window), window.available_monitors().collect::<Vec<_>>());
        monitors.sort_by_key(|monitor| Screen::of(monitor).place(system));
        let all: Vec<_> = monitors.iter().map(Screen::of).collect();
        let half = IVec2::from_array(window.inner_size().into()) / 2;
        let middle = window.inner_position().ok().map(|corner| IVec2::from_array(corner.into()) + half);
        let current =
            screens::of_window(system, &all, middle, window.current_monitor().as_ref().map(Screen::of).as_ref());
        // Some window managers move a window only while it is not in full screen.
        window.set_fullscreen(None);
        if !requests.full_screen {
            if let Some(at) = screens::way_back(system, &all, self.windowed_position.take()) {
                window.set_outer_position(PhysicalPosition::new(at.x, at.y));
            }
            return;
        }
        let position = window.outer_position().ok().map(|corner| IVec2::from_array(corner.into()));
        self.windowed_position = self.windowed_position.or(position);

        let chosen = match &requests.monitor.first {
            _ if requests.monitor.changes != before.monitor.changes => {
                current.map_or(0, |current| current + 1).checked_rem(all.len())
            }
            Some(wanted) if requests.monitor.changes == 0 => screens::find(wanted, &all).or_else(|| {
                let numbered = (1..).zip(&all).map(|(number, screen)| format!("{number} ({})", screen.name));
                app.apply(TalkCommand::NoSuchScreen(numbered.collect()).into());
                None
            }),
            _ => self.last_outing.as_ref().and_then(|outing| outing.repeat(&all, current)),
        };
        let chosen = chosen.or(current);
        let from = match self.last_outing.take() {
            Some(outing) if before.full_screen => outing.from,
            _ => current.map(|index| all[index].clone()),
        };
        self.last_outing = chosen.map(|index| Outing { from, to: all[index].clone() });
        let monitor = chosen.map(|index| monitors.swap_remove(index));
        window.set_fullscreen(Some(Fullscreen::Borderless(monitor)));
    }
}

/// Keeps the screen awake until the sender is dropped. It needs a thread, because the desktop's services may block.
fn stay_awake() -> mpsc::Sender<()> {
    static WARNING: Once = Once::new();

    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut request = keepawake::Builder::default();
        // On Windows a lit display alone does not keep the computer from going to sleep.
        request.display(true).idle(cfg!(windows));
        match request.reason("Presenting").app_name("celltower").app_reverse_domain("celltower").create() {
            Ok(_awake) => _ = receiver.recv(),
            Err(error) => WARNING.call_once(|| {
                log::warn!("the screen may go to sleep, because the desktop refused to keep it awake: {error}")
            }),
        }
    });
    sender
}
