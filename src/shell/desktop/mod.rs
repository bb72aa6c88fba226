//! The desktop shell: winit's event loop around one app, one clock, one device and any number of windows.
//!
//! The loop works in rounds. First each window that needs a frame draws the app as it is. Then the commands of all of
//! them are applied, and time passes once. So all panels and pictures agree, and the device computes while the next
//! frames are laid out. When no frame is due, the loop sleeps.

mod accesskit;
mod full_screen;
mod no_adapter;
mod placement;
mod user_event;
mod window;
mod window_set;

use std::io::Write;
use std::time::Duration;

use anyhow::Context as _;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use self::full_screen::FullScreenControl;
use self::no_adapter::NoAdapterWindow;
use self::placement::Placement;
use self::user_event::UserEvent;
use self::window::AppWindow;
use self::window_set::WindowSet;
use super::clock::Clock;
use crate::app::{App, Command, Language, Launch};
use crate::gpu::{Gpu, INSTALL_ADVICE};
use crate::storage::Store;

/// What tests can change about the shell. The program runs with the default.
#[derive(Clone, Copy)]
pub struct ShellOptions {
    /// How many windows open beside the main one.
    pub extra_windows: usize,
    /// The source of the app's time. Redraw timers always use the system's.
    pub now: fn() -> Instant,
    /// Called after each round, with the number of frames that were drawn in it.
    pub after_round: fn(&App, &Gpu, usize),
}

impl Default for ShellOptions {
    fn default() -> Self {
        Self { extra_windows: 0, now: Instant::now, after_round: |_, _, _| {} }
    }
}

/// Opens the main window, and returns when it has been closed.
pub fn run(launch: Launch) -> anyhow::Result<()> {
    run_with(launch, ShellOptions::default())
}

pub fn run_with(launch: Launch, options: ShellOptions) -> anyhow::Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        log::info!("{error}");
        anyhow::anyhow!(
            "no window can be opened, because there is no display; `life run` and `hanoi solve` work without one"
        )
    })?;
    #[cfg(unix)]
    user_event::forward_signals(event_loop.create_proxy())?;
    let state = ShellState::Starting(Box::new(launch));
    let mut shell = Shell { state, options, proxy: event_loop.create_proxy(), result: Ok(()) };
    event_loop.run_app(&mut shell)?;
    shell.result
}

struct Shell {
    state: ShellState,
    options: ShellOptions,
    proxy: EventLoopProxy<UserEvent>,
    result: anyhow::Result<()>,
}

enum ShellState {
    Starting(Box<Launch>),
    Running(Box<RunningApp>),
    NoAdapter(Box<NoAdapterWindow>),
    Closed,
}

struct RunningApp {
    app: App,
    windows: WindowSet,
    clock: Clock,
    /// The commands of each frame that has been drawn in this round.
    round: Vec<Vec<Command>>,
    after_round: fn(&App, &Gpu, usize),
    /// The main window's size, which is saved in `store` on exit.
    placement: Placement,
    store: Store,
    full_screen: FullScreenControl,
    last_recovery: Option<Instant>,
}

impl Shell {
    fn open(&mut self, event_loop: &ActiveEventLoop, launch: Launch) -> anyhow::Result<ShellState> {
        let mut store = launch.saved_data.clone().map_or_else(Store::default, Store::at);
        let placement: Placement = store.load().unwrap_or_default();
        let create_window = || AppWindow::create(event_loop, placement.attributes(event_loop), self.proxy.clone());
        let main = create_window()?;
        let bare_window = main.winit().clone();
        let mut windows = match WindowSet::new(event_loop, main) {
            Ok(windows) => windows,
            Err(error) => {
                _ = writeln!(std::io::stderr(), "celltower: {error}. {INSTALL_ADVICE}");
                self.result = Err(anyhow::anyhow!("the games could not be shown"));
                let language = launch.language.unwrap_or_else(Language::of_system);
                let window = NoAdapterWindow::new(bare_window, language, launch.theme.unwrap_or_default(), &error)?;
                return Ok(ShellState::NoAdapter(Box::new(window)));
            }
        };
        for _ in 0..self.options.extra_windows {
            windows.add(create_window()?)?;
        }
        Ok(ShellState::Running(Box::new(RunningApp {
            app: App::new(launch, Some(windows.gpu()))?,
            windows,
            clock: Clock::new(self.options.now),
            round: Vec::new(),
            after_round: self.options.after_round,
            placement,
            store,
            full_screen: FullScreenControl::default(),
            last_recovery: None,
        })))
    }

    fn exit_on_error(&mut self, event_loop: &ActiveEventLoop, result: anyhow::Result<()>) {
        if result.is_err() {
            self.result = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<UserEvent> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let ShellState::Starting(launch) = &mut self.state {
            let launch = std::mem::take(&mut **launch);
            let opened = self.open(event_loop, launch).map(|state| self.state = state);
            self.exit_on_error(event_loop, opened);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        let UserEvent::AccessKit(event) = event else { return event_loop.exit() };
        if let ShellState::Running(running) = &mut self.state
            && let Some(window) = running.windows.get_mut(event.window_id)
        {
            window.handle_accesskit_event(event.window_event);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let is_closing = matches!(event, WindowEvent::CloseRequested | WindowEvent::Destroyed);
        let result = match (&mut self.state, event) {
            (ShellState::Running(running), _) if is_closing && id != running.windows.main().id() => {
                return running.windows.close(id);
            }
            _ if is_closing => return event_loop.exit(),
            (ShellState::Running(running), WindowEvent::RedrawRequested) => running.redraw(event_loop, id),
            (ShellState::Running(running), event) => return running.handle_event(id, &event),
            (ShellState::NoAdapter(window), WindowEvent::RedrawRequested) => window.draw(),
            _ => Ok(()),
        };
        self.exit_on_error(event_loop, result);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let ShellState::Running(running) = &mut self.state
            && !event_loop.exiting()
        {
            running.end_round(event_loop);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Surfaces have to be dropped before the display connection is.
        if let ShellState::Running(mut running) = std::mem::replace(&mut self.state, ShellState::Closed) {
            running.app.close();
            running.store.save(&running.placement);
        }
    }
}

impl RunningApp {
    fn handle_event(&mut self, id: WindowId, event: &WindowEvent) {
        if matches!(event, WindowEvent::Resized(_)) && id == self.windows.main().id() {
            self.placement.follow(self.windows.main());
        }
        if let Some(window) = self.windows.get_mut(id) {
            window.handle_event(event);
        }
    }

    fn redraw(&mut self, event_loop: &ActiveEventLoop, id: WindowId) -> anyhow::Result<()> {
        match self.windows.get_mut(id).and_then(|window| window.draw(&self.app)) {
            Some(commands) => {
                self.round.push(commands);
                if let Err(error) = self.windows.gpu().poll() {
                    self.recover(event_loop, error.into())?;
                }
            }
            None if self.windows.is_any_visible() => {}
            None => self.clock.stop(),
        }
        // A round ends here or in `about_to_wait`, whichever comes first. Neither is enough: Windows delivers only
        // redraws while a window is being moved or resized, and Wayland never delivers the redraw of a hidden window.
        if !self.windows.awaits_redraw() {
            self.end_round(event_loop);
        }
        Ok(())
    }

    /// Updates the app if any window has drawn, and schedules the next frames.
    fn end_round(&mut self, event_loop: &ActiveEventLoop) {
        if !self.round.is_empty() {
            let frames = self.round.len();
            if let Some(delay) = self.clock.tick(&mut self.app, self.round.drain(..).flatten().collect()) {
                self.windows.redraw_within(delay);
            }
            self.full_screen.apply(self.windows.main(), &mut self.app);
            (self.after_round)(&self.app, self.windows.gpu(), frames);
        }
        event_loop.set_control_flow(self.windows.poll_timers().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// Moves the app and all windows to a new device after `error` has ended the old one.
    fn recover(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> anyhow::Result<()> {
        /// A device that fails again this soon will keep doing so.
        const SHORTEST_INTERVAL: Duration = Duration::from_secs(3);

        log::warn!("{error}");
        if self.last_recovery.replace(Instant::now()).is_some_and(|last| last.elapsed() < SHORTEST_INTERVAL) {
            return Err(error);
        }
        self.windows.replace_device(event_loop).context(error)?;
        self.app.replace_gpu(self.windows.gpu());
        Ok(())
    }
}
