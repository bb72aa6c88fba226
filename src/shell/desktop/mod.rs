//! The desktop window: winit's loop, and recovery from a lost device.

mod assistant;
mod no_adapter;
mod pane;
mod placement;
mod projector;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use egui_winit::accesskit_winit;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use self::assistant::Assistant;
use self::no_adapter::Apology;
use self::pane::Pane;
use self::placement::Placement;
use self::projector::Projector;
use super::clock::Clock;
use crate::app::{App, Language, Launch};
use crate::gpu::INSTALL_ADVICE;
use crate::storage::Store;

/// Opens the window, and returns when it has been closed.
pub fn run(launch: Launch) -> anyhow::Result<()> {
    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        log::info!("{error}");
        anyhow::anyhow!(
            "no window can be opened, because there is no display; `life run` and `hanoi solve` work without one"
        )
    })?;
    let mut shell =
        Shell { state: State::Starting(Box::new(launch)), proxy: event_loop.create_proxy(), result: Ok(()) };
    event_loop.run_app(&mut shell)?;
    shell.result
}

enum State {
    Starting(Box<Launch>),
    Running(Box<Running>),
    NoAdapter(Box<Apology>),
    Closed,
}

struct Shell {
    state: State,
    proxy: EventLoopProxy<accesskit_winit::Event>,
    result: anyhow::Result<()>,
}

struct Running {
    app: App,
    window: Arc<Window>,
    /// `None` only while it is being replaced: a window takes one surface at a time.
    screen: Option<Pane>,
    assistant: Assistant,
    placement: Placement,
    store: Store,
    clock: Clock,
    projector: Projector,
    is_hidden: bool,
    last_recovery: Option<Instant>,
}

impl Shell {
    fn open(&mut self, event_loop: &ActiveEventLoop, launch: Launch) -> anyhow::Result<State> {
        let mut store = launch.saved_data.clone().map_or_else(Store::default, Store::at);
        let placement: Placement = store.load().unwrap_or_default();
        let window = event_loop.create_window(placement.attributes(event_loop));
        let window = Arc::new(window.context("the window could not be created")?);
        let assistant = Assistant::new(event_loop, &window, self.proxy.clone());
        window.set_visible(true);
        window.request_redraw();
        match Pane::open(event_loop, &window) {
            Ok(screen) => {
                let app = App::new(launch, Some(screen.gpu()))?;
                let screen = Some(screen);
                let running = Running {
                    app,
                    window,
                    screen,
                    assistant,
                    placement,
                    store,
                    clock: Clock::default(),
                    projector: Projector::default(),
                    is_hidden: false,
                    last_recovery: None,
                };
                Ok(State::Running(Box::new(running)))
            }
            Err(error) => {
                eprintln!("celltower: {error}. {INSTALL_ADVICE}");
                self.result = Err(anyhow::anyhow!("the games could not be shown"));
                let language = launch.language.unwrap_or_else(Language::of_system);
                let apology = Apology::new(window, language, launch.theme.unwrap_or_default(), &error)?;
                Ok(State::NoAdapter(Box::new(apology)))
            }
        }
    }

    fn exit_on_error(&mut self, event_loop: &ActiveEventLoop, result: anyhow::Result<()>) {
        if result.is_err() {
            self.result = result;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<accesskit_winit::Event> for Shell {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if let State::Starting(launch) = &mut self.state {
            let launch = std::mem::take(&mut **launch);
            let opened = self.open(event_loop, launch).map(|state| self.state = state);
            self.exit_on_error(event_loop, opened);
        }
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        if let (StartCause::ResumeTimeReached { .. }, State::Running(running)) = (cause, &self.state) {
            event_loop.set_control_flow(ControlFlow::Wait);
            running.window.request_redraw();
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: accesskit_winit::Event) {
        if let State::Running(running) = &mut self.state {
            running.assistant.hear(event);
            running.window.request_redraw();
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let result = match (&mut self.state, event) {
            (_, WindowEvent::CloseRequested | WindowEvent::Destroyed) => return event_loop.exit(),
            (State::Running(running), WindowEvent::RedrawRequested) => running.frame(event_loop),
            (State::Running(running), event) => return running.take_event(&event),
            (State::NoAdapter(apology), WindowEvent::RedrawRequested) => apology.draw(),
            _ => Ok(()),
        };
        self.exit_on_error(event_loop, result);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Surfaces have to go before the display connection does.
        if let State::Running(mut running) = std::mem::replace(&mut self.state, State::Closed) {
            running.app.close();
            running.store.save(&running.placement);
        }
    }
}

impl Running {
    fn take_event(&mut self, event: &WindowEvent) {
        self.assistant.observe(&self.window, event);
        match event {
            WindowEvent::Occluded(is_hidden) => self.is_hidden = *is_hidden,
            WindowEvent::Resized(_) => self.placement.follow(&self.window),
            _ => {}
        }
        if self.screen.as_mut().is_some_and(|screen| screen.take_event(event)) {
            self.window.request_redraw();
        }
    }

    /// Draws the state as it is, then lets the frame's input and time change it.
    /// So the panels and the picture always agree, and the device computes while the next frame is laid out.
    fn frame(&mut self, event_loop: &ActiveEventLoop) -> anyhow::Result<()> {
        let size = self.window.inner_size();
        let is_unseen = self.is_hidden || self.window.is_minimized() == Some(true) || size.width.min(size.height) == 0;
        let Some(screen) = self.screen.as_mut().filter(|_| !is_unseen) else {
            self.clock.stop();
            return Ok(());
        };
        let (commands, repaint) = screen.show(&self.app, &mut self.assistant);
        if let Err(error) = screen.gpu().poll() {
            return self.recover(event_loop, error.into());
        }

        let sleep = self.clock.tick(&mut self.app, commands, repaint);
        self.projector.grant(&self.window, &mut self.app);
        event_loop.set_control_flow(ControlFlow::Wait);
        match sleep {
            Some(Duration::ZERO) => self.window.request_redraw(),
            Some(sleep) => event_loop.set_control_flow(ControlFlow::wait_duration(sleep)),
            None => {}
        }
        Ok(())
    }

    fn recover(&mut self, event_loop: &ActiveEventLoop, error: anyhow::Error) -> anyhow::Result<()> {
        /// A device that fails again this soon will keep doing so.
        const HOPELESS: Duration = Duration::from_secs(3);

        log::warn!("{error}");
        if self.last_recovery.replace(Instant::now()).is_some_and(|last| last.elapsed() < HOPELESS) {
            return Err(error);
        }
        self.screen = None;
        let screen = Pane::open(event_loop, &self.window).context(error)?;
        self.app.replace_gpu(screen.gpu());
        self.screen = Some(screen);
        self.window.request_redraw();
        Ok(())
    }
}
