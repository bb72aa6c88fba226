//! Life in the window: a board with a past, and the parts that run it, watch it, show it, edit it and keep it.

pub mod action;
mod autosave;
mod board;
mod browser;
mod command;
mod cursor;
mod editor;
mod enclosing;
mod engines;
mod explain;
mod file_problems;
mod files;
mod fixed_step;
mod frame;
mod graph;
mod identifier;
mod keeper;
mod looking;
mod observer;
mod problems;
mod queue;
mod runner;
mod settings;
mod sketch;
mod staging;
mod twin;
mod viewer;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

pub use self::autosave::{LARGEST_KEPT_SIDE, MOST_KEPT_CELLS, MOST_KEPT_TREE_BYTES, is_kept};
pub use self::browser::{Browser, Listed, Purpose};
pub use self::command::{BoardCommand, EditCommand, FileCommand, LifeCommand, RunCommand, ViewCommand};
use self::editor::Editor;
pub use self::editor::{ClipboardRequest, Tool};
use self::engines::Engines;
pub use self::explain::{Explainer, Explanation, Fate};
use self::files::Files;
pub use self::files::Source;
use self::fixed_step::FixedStep;
use self::frame::STEPPING_BUDGET;
pub use self::graph::Graph;
pub use self::identifier::{Inquiry, Progress, Verdict};
use self::keeper::Keeper;
use self::observer::Observer;
use self::queue::Awaited;
use self::runner::Runner;
pub use self::runner::{Mode, Speed};
pub use self::settings::Settings;
pub use self::sketch::Sketch;
pub(crate) use self::staging::Staging;
pub use self::twin::{Difference, Twin};
use self::viewer::{Framing, Viewer};
use super::{Notice, Text};
use crate::gpu::Gpu;
use crate::job;
use crate::life::engine::{Edit, EngineError, EngineKind};
use crate::life::history::History;
use crate::life::settle::Rest;
use crate::life::{FarRect, Rect, Start};
use crate::render::board::BoardScene;
use crate::render::theme::Palette;

pub type LaunchError = EngineError;

/// What the command line asks of Life.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub start: Option<Start>,
    pub source: Option<Source>,
    pub engine: Option<EngineKind>,
    /// The folder for the best kernel shapes.
    pub cache: Option<PathBuf>,
}

/// A page of the side panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Patterns,
    Board,
    Rule,
    Insight,
}

pub struct Workspace {
    pub history: History,
    pub settings: Settings,
    pub runner: Runner,
    pub observer: Observer,
    pub viewer: Viewer,
    pub editor: Editor,
    pub explainer: Explainer,
    pub inquiry: Option<Inquiry>,
    pub files: Files,
    pub engines: Engines,
    /// The settings' choice, unless the command line has made another.
    pub engine_choice: Option<EngineKind>,
    pub tab: Tab,
    pub shows_guide: bool,
    twin: Option<Box<Twin>>,
    keeper: Keeper,
    queue: VecDeque<LifeCommand>,
    awaited: Option<Awaited>,
    /// How long the engine has been catching up with the history.
    behind_for: Duration,
    /// How long it has been working on the next generations to show.
    stepping_for: Duration,
    calm_left: Duration,
    fixed_step: Option<FixedStep>,
    outbox: Option<Notice>,
}

impl Workspace {
    /// `saved_data` is the folder for settings and the autosave.
    pub fn new(launch: Launch, gpu: Option<&Gpu>, saved_data: Option<PathBuf>) -> Result<Self, LaunchError> {
        let (keeper, settings, saved) = Keeper::open(saved_data);
        let mut engines = Engines::new(gpu, launch.cache);
        // An engine that is named runs or refuses. One that is merely remembered may be gone.
        let engine_choice = launch.engine.or(settings.engine.filter(|&kind| engines.backend(Some(kind)).is_ok()));
        let mut bench = Self {
            history: History::new(&engines.backend(engine_choice)?, first_soup(&settings))?,
            settings,
            runner: Runner::default(),
            observer: Observer::default(),
            viewer: Viewer::new(),
            editor: Editor::default(),
            explainer: Explainer::default(),
            inquiry: None,
            files: Files::default(),
            engines,
            engine_choice,
            tab: Tab::default(),
            shows_guide: false,
            twin: None,
            keeper,
            queue: VecDeque::new(),
            awaited: None,
            behind_for: Duration::ZERO,
            stepping_for: Duration::ZERO,
            calm_left: Duration::ZERO,
            fixed_step: None,
            outbox: None,
        };
        let runs = match (&launch.start, &saved) {
            (Some(start), _) => start.seed != Edit::Draw(Default::default()),
            (None, saved) => saved.as_ref().is_none_or(|saved| saved.was_running),
        };
        bench.keeper.restored = saved.map(|saved| saved.restore(&mut bench.history));
        bench.keeper.ignore(&bench.history, runs);
        bench.runner.set(if runs { Mode::Running } else { Mode::Paused });
        bench.history.keep_ages(bench.settings.colours_by_age);
        bench.viewer.frame_soon(Framing::Pattern);
        // Undo leads from here back to the board of the last run.
        if let Some(start) = launch.start {
            bench.history.restart(start);
            bench.history.catch_up(STEPPING_BUDGET)?;
        }
        launch.source.into_iter().for_each(|source| bench.set_source(source));
        Ok(bench)
    }

    /// The number of a generation that is counted from the start.
    pub fn number(&self, generation: u128) -> BigUint {
        &self.history.script().start().generation + generation
    }

    /// Whether catching up takes long enough to show how it goes, rather than only its result.
    pub fn is_held_up(&self) -> bool {
        self.history.is_catching_up() && self.behind_for > Duration::from_millis(400)
    }

    /// The exponent of HashLife's step and the share of it that is done, once it takes long enough to say so.
    pub fn long_step(&self) -> Option<(u32, f32)> {
        let is_long = self.is_held_up() || self.runner.is_running() && self.stepping_for > Duration::from_millis(700);
        self.history.replayer().hashlife().filter(|_| is_long)?.progress()
    }

    /// Whether top speed means that the step doubles.
    pub fn is_doubling(&self) -> bool {
        self.settings.speed == Speed::TOP && self.history.replayer().hashlife().is_some()
    }

    /// How the board has ended, if it has.
    pub fn ending(&self) -> Option<Text> {
        let settled = self.observer.settled(&self.history)?;
        let id = match settled.kind {
            // A board that was empty all along has not died.
            Rest::Extinct if settled.since == 0 => return None,
            Rest::Extinct => "life-extinct",
            Rest::Still => "life-still",
            Rest::Cycle => "life-cycle",
        };
        Some(Text::new(id).with_number("since", self.number(settled.since)).with_number("period", settled.period))
    }

    /// Whether settings and the board are kept for the next run.
    pub fn is_saving(&self) -> bool {
        self.keeper.is_on
    }

    pub fn was_too_large_to_save(&self) -> bool {
        self.keeper.is_too_large
    }

    fn tell(&mut self, notice: Notice) {
        self.outbox = Some(notice);
    }

    fn fail(&mut self, error: &EngineError) {
        // The window notices a lost device by itself, and comes back with a new one.
        if !error.is_device_loss() {
            self.runner.set(Mode::Paused);
            self.viewer.let_go();
            self.tell(Notice::problem(error));
        }
    }

    /// Whether there is work left that does not come from running or saving.
    pub fn is_busy(&self) -> bool {
        let is_calming = |bench: &Self| !bench.calm_left.is_zero();
        self.has_work()
            || is_calming(self)
            || self.twin().is_some_and(|twin| is_calming(&twin.bench))
            || self.viewer.camera.is_gliding()
    }

    /// The part of that which ends without time passing.
    fn has_work(&self) -> bool {
        self.history.is_catching_up()
            || self.awaited.is_some()
            || !self.queue.is_empty()
            || self.observer.is_busy(&self.history)
            || self.explainer.is_busy()
            || self.is_identifying()
            || self.files.is_busy()
            || self.twin().is_some_and(|twin| twin.bench.has_work())
            || self.engines.tuning_progress().is_some()
    }

    /// How long Life may sleep if there is no input. `None` is for ever.
    pub fn next_update(&self) -> Option<Duration> {
        let saving = self.keeper.next_update(&self.history, &self.settings, self.runner.is_running());
        [self.is_busy().then_some(Duration::ZERO), self.runner.next_due(self.settings.speed), saving]
            .into_iter()
            .flatten()
            .min()
    }

    /// When Life leaves the window: does a slice of finishing what was asked for, and of saving. Says whether that is done.
    pub fn wind_down(&mut self, tried_for: Duration) -> bool {
        self.drain_queue(tried_for)
            && self.keeper.wind_down(&mut self.history, &self.settings, self.runner.is_running())
    }

    /// Winds down to the end. It blocks, so it is only for when the window closes.
    pub fn close(&mut self) {
        let began = web_time::Instant::now();
        job::wait(async {
            while !self.wind_down(began.elapsed()) {
                job::next_slice().await;
            }
        });
    }

    pub fn scenes(&self, palette: &'static Palette) -> Vec<BoardScene> {
        let population = self.observer.statistics.population.to_f64().unwrap_or(f64::MAX);
        let density = self.world().map_or(0.0, |world| (population / world.size().element_product()).min(1.0) as f32);
        let twin = self.twin().and_then(|twin| twin.scene(palette));
        self.viewer.scenes(palette, density).into_iter().chain(twin).collect()
    }

    /// The board, or the pattern's bounds on the unbounded plane.
    fn world(&self) -> Option<FarRect> {
        self.history
            .replayer()
            .topology()
            .size()
            .map(|size| Rect::centred(size).into())
            .or(self.observer.statistics.extent())
    }
}

/// What a first start shows. A board that was too large to keep is not worth the wait either.
fn first_soup(settings: &Settings) -> Start {
    let is_modest =
        settings.size.area() <= 4096 * 4096 && !(settings.rule.fills_the_void() && settings.edges.is_none());
    let board = if is_modest { settings } else { &Settings::default() };
    let area = Rect::centred(board.size);
    Start::new(board.topology(), settings.rule, Edit::Fill(area, settings.soup()))
}
