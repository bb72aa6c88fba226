//! Life in the window: a board with a past, and the parts that run it, watch it, show it, edit it and keep it.

pub mod action;
mod autosave;
mod board;
mod browser;
mod command;
mod editor;
mod engines;
mod explain;
mod file_problems;
mod files;
mod fixed_step;
mod graph;
mod identifier;
mod keeper;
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
use self::viewer::{Framing, Subject, Viewer};
use super::{Notice, Text};
use crate::gpu::Gpu;
use crate::job;
use crate::life::engine::{Edit, EngineError, EngineKind, drive};
use crate::life::history::{History, LAST_GENERATION};
use crate::life::settle::Rest;
use crate::life::{FarRect, Rect, Start, Topology};
use crate::render::board::BoardScene;
use crate::render::theme::Palette;

/// The work on generations in one frame. With drawing and counting, that leaves a 60 Hz screen its rate.
const STEPPING_BUDGET: Duration = Duration::from_millis(9);

/// The least time between a bright and a dark board: one flash a second.
const CALM: Duration = Duration::from_millis(500);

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

pub struct Workbench {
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

impl Workbench {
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
        self.history.player().hashlife().filter(|_| is_long)?.progress()
    }

    /// Whether top speed means that the step doubles.
    pub fn is_doubling(&self) -> bool {
        self.settings.speed == Speed::TOP && self.history.player().hashlife().is_some()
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

    fn look(&mut self, command: ViewCommand) {
        let (viewer, topology) = (&mut self.viewer, self.history.topology());
        let (size, scale) = (viewer.camera.size(), viewer.camera.pixels_per_cell());
        if matches!(command, ViewCommand::Pan(_) | ViewCommand::Nudge(_) | ViewCommand::LookAt(_)) {
            viewer.let_go();
        }
        match command {
            ViewCommand::Resize { size, pixels_per_point } => viewer.resize(size, pixels_per_point),
            ViewCommand::Pan(pixels) => viewer.camera.pan(pixels),
            ViewCommand::Nudge(direction) => viewer.camera.glide_by(direction * size.min_element() / 6.0),
            ViewCommand::Pinch { factor, pivot } => viewer.camera.zoom(factor, pivot),
            ViewCommand::Zoom { factor, pivot } => viewer.camera.glide_zoom(factor, pivot.unwrap_or(size / 2.0)),
            ViewCommand::LookAt(cell) => viewer.camera.jump_to(FarRect::spanning(cell, cell), scale),
            ViewCommand::Fit => viewer.fit(topology, self.observer.summary.extent()),
            ViewCommand::ToggleFollow => viewer.follows ^= true,
            ViewCommand::ToggleExplain => {
                self.explainer.is_on ^= true;
                if self.explainer.is_on && viewer.points_per_cell() < Explainer::SMALLEST_CELL {
                    viewer.camera.glide_zoom(1.7 * Explainer::SMALLEST_CELL / viewer.points_per_cell(), size / 2.0);
                }
            }
            ViewCommand::ToggleGuide => self.shows_guide ^= true,
            ViewCommand::ShowTab(tab) => self.tab = tab,
        }
    }

    /// Lets `elapsed` pass, and does one frame's share of the work that is due.
    pub fn update(&mut self, elapsed: Duration, notice: &mut Option<Notice>) {
        let elapsed = self.pass_on(elapsed);
        self.update_files();
        self.work_through_queue();
        self.continue_identifying();
        let had_ended = self.observer.settled(&self.history).is_some();
        if let Err(error) = self.work(elapsed) {
            self.fail(&error);
        }
        self.lead_twin(elapsed);
        let is_line_free = self.outbox.is_none() && !notice.as_ref().is_some_and(|shown| shown.is_problem);
        let census = self.observer.reach(&self.history).map(|reach| (&self.observer.summary, reach));
        self.keeper.update(&mut self.history, census, &self.settings, self.runner.is_running(), elapsed);
        if is_line_free {
            let ending = || self.ending().filter(|_| !had_ended).map(Notice::info);
            self.outbox = ending().or_else(|| self.keeper.next_problem().map(Notice::from));
        }
        *notice = self.outbox.take().or(notice.take());
    }

    fn work(&mut self, elapsed: Duration) -> Result<(), EngineError> {
        self.calm_left = self.calm_left.saturating_sub(elapsed);
        self.continue_tuning()?;
        let was_behind = self.history.is_catching_up();
        self.behind_for = if was_behind { self.behind_for + elapsed } else { Duration::ZERO };
        if !(self.is_held_up() && self.observer.is_surveying()) {
            self.history.catch_up(STEPPING_BUDGET)?;
        }

        let is_free =
            self.awaited.is_none() && self.engines.tuning_progress().is_none() && !self.viewer.is_about_to_frame();
        let is_surveying = self.observer.is_surveying();
        if self.history.is_in_place() {
            self.settings.follow(self.history.topology(), self.history.rule());
            if is_free {
                // The graph needs its first point.
                let is_start_uncounted =
                    self.history.generation() == 0 && self.observer.surveyed() != Some(self.history.moment());
                self.advance(elapsed, is_surveying || is_start_uncounted)?;
            }
        }
        let can_show = self.history.is_in_place() || self.is_held_up();
        // Where a recording stops on its way to the next frame depends on the machine, so it is not counted there.
        let is_on_its_way = self.runner.is_behind() && self.history.generation() > 0 && !is_surveying;
        if can_show && !is_on_its_way {
            self.observer.survey(&mut self.history, if is_surveying { STEPPING_BUDGET } else { drive::SHORT_SLICE });
        }
        self.observer.update(&mut self.history, elapsed)?;

        let are_current = self.observer.is_up_to_date(&self.history);
        let player = self.history.player();
        self.viewer.camera.roam(player.hashlife().is_some() && player.topology() == Topology::Infinite);
        self.viewer.steer(
            elapsed,
            self.history.topology(),
            self.observer.summary.extent(),
            are_current || self.is_held_up(),
        );
        if self.awaited.is_none() && self.queue.is_empty() {
            self.editor.count_from(self.viewer.camera.origin());
        }
        if can_show && !self.viewer.is_about_to_frame() {
            self.paint(elapsed);
        }
        let is_legible = self.viewer.points_per_cell() >= Explainer::SMALLEST_CELL;
        self.explainer.update(
            &mut self.history,
            self.viewer.camera.origin(),
            is_legible.then(|| self.viewer.camera.visible()),
        )
    }

    /// While `waits`, time passes but the engine is left alone.
    fn advance(&mut self, elapsed: Duration, waits: bool) -> Result<(), EngineError> {
        let (generation, player) = (self.history.generation(), self.history.player());
        let stride = player.hashlife().is_none().then(|| player.stride());
        let phases = u128::from(self.history.rule().states());
        let mut wanted = self.runner.wanted(elapsed.as_secs_f64(), self.settings.speed, generation, stride);
        if self.runner.is_running() && self.would_strobe(generation) {
            // Whole strides from the hidden phase would never come to the one that is shown.
            wanted = wanted.min(1);
        } else if self.runner.mode() == Mode::Running && wanted > phases && self.would_strobe(generation + wanted) {
            wanted -= wanted % phases;
        }
        let completed = self.history.advance(if waits { 0 } else { wanted }, STEPPING_BUDGET)?;
        self.runner.note_progress(completed, self.history.generation());
        self.stepping_for = if wanted > 0 && completed == 0 { self.stepping_for + elapsed } else { Duration::ZERO };
        if self.runner.is_running() && self.history.generation() == LAST_GENERATION {
            self.runner.set(Mode::Paused);
            self.tell(Notice::info("life-last-generation"));
        }
        Ok(())
    }

    /// Under some rules the whole board flashes. Running shows only one of their phases, and stepping by hand
    /// changes the phase no more often than `CALM` allows.
    fn would_strobe(&self, generation: u128) -> bool {
        let phases = u128::from(self.history.rule().states());
        let is_other_phase = |shown: Subject| shown.moment.generation % phases != generation % phases;
        self.history.rule().strobes() && self.viewer.shown().is_some_and(is_other_phase)
    }

    fn paint(&mut self, elapsed: Duration) {
        let player = self.history.player();
        let Some(moment) = player.moment() else { return };
        let is_moving_on = self.runner.is_running() || self.history.is_catching_up();
        if self.would_strobe(moment.generation) {
            if is_moving_on || !self.calm_left.is_zero() {
                return;
            }
            self.calm_left = CALM;
        }
        let (topology, has_ages) = (player.topology(), player.has_ages());
        let subject = Subject {
            moment,
            topology,
            has_ages,
            states: player.rule().states(),
            is_surveyed: self.observer.surveyed() == Some(moment),
        };
        let world = self.world().filter(|_| self.explainer.explanation.is_none() && !self.viewer.hides_minimap);
        self.viewer.paint(self.history.engine(), subject);
        self.viewer.paint_minimap(self.history.engine(), subject, world, is_moving_on.then_some(elapsed));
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
        let population = self.observer.summary.population.to_f64().unwrap_or(f64::MAX);
        let density = self.world().map_or(0.0, |world| (population / world.size().element_product()).min(1.0) as f32);
        let twin = self.twin().and_then(|twin| twin.scene(palette));
        self.viewer.scenes(palette, density).into_iter().chain(twin).collect()
    }

    /// The board, or the pattern's bounds on the unbounded plane.
    fn world(&self) -> Option<FarRect> {
        self.history
            .player()
            .topology()
            .size()
            .map(|size| Rect::centred(size).into())
            .or(self.observer.summary.extent())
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
