//! The part of the benchmark that measures what a user gets: the window's frame loop, with panels and default settings.

use std::time::Duration;

use anyhow::{Result, bail};
use glam::UVec2;
use web_time::Instant;

use super::report::BenchReport;
use super::report::MeasuredUnit::{CellsPerSecond, FramesPerSecond, Ratio, Seconds};
use crate::app::life::{self, BoardCommand, EditCommand, FileCommand, Purpose, RunCommand, Speed, ViewCommand};
use crate::app::{App, Command, Game, Launch};
use crate::cli::messages::say;
use crate::gpu::Gpu;
use crate::job;
use crate::life::bench::{self, Effort};
use crate::life::engine::gpu::Tunings;
use crate::life::engine::{Backend, EngineKind, drive};
use crate::life::{Edges, Rule, Size, Start};
use crate::shell::OffscreenWindow;

const HUGE: Size = Size::square(65_536);
const FULL_HD: UVec2 = UVec2::new(1920, 1080);

struct Window(OffscreenWindow);

/// Generations and frames in some time.
#[derive(Clone, Copy, Default)]
struct Run {
    generations: f64,
    frames: f64,
    seconds: f64,
}

impl Run {
    fn add(&mut self, other: Self) {
        self.generations += other.generations;
        self.frames += other.frames;
        self.seconds += other.seconds;
    }

    fn rate(self) -> f64 {
        self.generations / self.seconds
    }
}

impl Window {
    /// Paused, with as much of the board in view as fills the picture.
    fn open(gpu: &Gpu, engine: EngineKind, start: Start, screen: UVec2) -> Result<Self> {
        let life = life::Launch {
            start: Some(start),
            engine: Some(engine),
            cache: Tunings::user_folder(),
            ..Default::default()
        };
        let mut app = App::new(Launch { game: Some(Game::Life), life, ..Launch::default() }, Some(gpu))?;
        // In a small window the side panel would cover the board.
        app.shows_side_panel = screen == FULL_HD;
        let mut window = Self(OffscreenWindow::new(gpu, app, screen));
        window.finish([RunCommand::Pause.into(), RunCommand::SetSpeed(Speed::TOP).into()])?;
        let camera = window.0.app.life.viewer().camera;
        let board = window.0.app.life.history().topology().area();
        window.zoom(
            (camera.size().as_dvec2() / (board.max - board.min).as_dvec2()).max_element() / camera.pixels_per_cell(),
        )?;
        Ok(window)
    }

    fn zoom(&mut self, factor: f64) -> Result<()> {
        let pivot = self.0.app.life.viewer().camera.size() / 2.0;
        self.finish([ViewCommand::Pinch { factor, pivot }.into()]).map(drop)
    }

    fn generation(&self) -> u128 {
        self.0.app.life.history().generation()
    }

    fn frame(&mut self, commands: impl IntoIterator<Item = Command>) -> Result<Duration> {
        let time = self.0.frame(commands.into_iter().collect())?;
        match self.0.app.notice.take_if(|notice| notice.is_problem) {
            Some(notice) => bail!(self.0.app.texts.get(notice.text)),
            None => Ok(time),
        }
    }

    /// Gives the longest frame from the `commands` until their result has been drawn.
    fn finish(&mut self, commands: impl IntoIterator<Item = Command>) -> Result<Duration> {
        let mut longest = self.frame(commands)?;
        while self.0.app.life.is_busy() || self.0.app.life.pacing().is_running() {
            longest = longest.max(self.frame([])?);
        }
        Ok(longest.max(self.frame([])?))
    }

    /// Runs until the generation changes after at least this `time`.
    fn run_for(&mut self, time: Duration) -> Result<Run> {
        let (began, first, mut frames) = (Instant::now(), self.generation(), 0.0);
        loop {
            let before = self.generation();
            self.frame([])?;
            frames += 1.0;
            if self.generation() > before && began.elapsed() >= time {
                return Ok(Run {
                    generations: (self.generation() - first) as f64,
                    frames,
                    seconds: began.elapsed().as_secs_f64(),
                });
            }
        }
    }

    /// The same from a pause to a pause. Compiling is left out, and so is the time that the frames take to find their pace.
    fn flat_out(&mut self, time: Duration, has_colours: bool) -> Result<Run> {
        const WARM_UP: Duration = Duration::from_millis(700);

        self.frame([BoardCommand::ColourByAge(has_colours).into(), RunCommand::Toggle.into()])?;
        while self.0.app.life.simulation().is_compiling() {
            self.frame([])?;
        }
        self.run_for(Duration::ZERO)?;
        self.run_for(WARM_UP)?;
        let run = self.run_for(time)?;
        self.finish([BoardCommand::ColourByAge(false).into(), RunCommand::Pause.into()])?;
        Ok(run)
    }
}

/// No tile of its soups ever sleeps.
fn restless_soup(size: Size) -> Start {
    bench::soup(size, Rule::from_masks(0b11000, 0b11000))
}

/// The runs without a window, with default settings and in one colour. They take turns, because machines have moods.
fn compare(window: &mut Window, backend: &Backend, start: &Start, rounds: u32) -> Result<[Run; 3]> {
    let (time, mut runs) = (Duration::from_secs(3) / rounds.min(2), [Run::default(); 3]);
    for _ in 0..rounds {
        let effort = Effort { time, slice: drive::LONG_SLICE };
        let rate = job::wait(bench::generations_per_second(backend, start, u64::MAX / 2, effort))?;
        runs[0].add(Run { generations: rate, frames: 0.0, seconds: 1.0 });
        runs[1].add(window.flat_out(time, true)?);
        runs[2].add(window.flat_out(time, false)?);
    }
    Ok(runs)
}

/// On a software adapter drawing takes the same cores as stepping, so only a small window says much about the loop.
fn screen_for(gpu: &Gpu) -> UVec2 {
    if gpu.is_software() { UVec2::new(480, 320) } else { FULL_HD }
}

/// How much of the engine's speed the window keeps.
pub fn speed(report: &mut BenchReport, gpu: &Gpu, backend: &Backend) -> Result<()> {
    let (screen, size) =
        (screen_for(gpu), if gpu.is_software() { Size::new(2048, 1536) } else { Size::new(16_384, 9216) });
    let method = format_args!("B34/S34 flat out in {}×{} pixels, at up to 60 frames a second", screen.x, screen.y);
    report.begin("window", backend.kind(), method)?;
    let start = restless_soup(size);
    let [headless, default, plain] =
        compare(&mut Window::open(gpu, backend.kind(), start.clone(), screen)?, backend, &start, 4)?;
    report.add(format_args!("{size} without a window"), headless.rate() * size.area() as f64, CellsPerSecond)?;
    report.add(format_args!("{size} in the window"), default.rate() * size.area() as f64, CellsPerSecond)?;
    report.add("default share of the rate without a window", default.rate() / headless.rate(), Ratio)?;
    report.add("one colour's share of that rate", plain.rate() / headless.rate(), Ratio)?;
    report.add("default colours against one colour", default.rate() / plain.rate(), Ratio)?;
    report.add("frames", default.frames / default.seconds, FramesPerSecond)?;

    let mut others = vec![(size, FULL_HD, 1.0), (size, screen, 16.0), (HUGE, screen, 1.0)];
    others.retain(|&other| other != (size, screen, 1.0));
    for (size, screen, zoom) in others {
        let name = format!("{size} in {}×{}{}", screen.x, screen.y, if zoom > 1.0 { ", close by" } else { "" });
        if let Err(error) = other_size(report, &name, (gpu, backend), (size, screen, zoom)) {
            say(format_args!("{name} was not measured, because {error}"));
        }
    }
    Ok(())
}

fn other_size(
    report: &mut BenchReport,
    name: &str,
    (gpu, backend): (&Gpu, &Backend),
    (size, screen, zoom): (Size, UVec2, f64),
) -> Result<()> {
    let start = restless_soup(size);
    let mut window = Window::open(gpu, backend.kind(), start.clone(), screen)?;
    window.zoom(zoom)?;
    let [headless, default, plain] = compare(&mut window, backend, &start, 2)?;
    report.add(name, default.rate() * size.area() as f64, CellsPerSecond)?;
    report.add(format_args!("{name}, against no window"), default.rate() / headless.rate(), Ratio)?;
    report.add(format_args!("{name}, against one colour"), default.rate() / plain.rate(), Ratio)?;
    Ok(report.add(format_args!("{name}, frames"), default.frames / default.seconds, FramesPerSecond)?)
}

/// The longest frame of everything that touches all cells.
pub fn operations(report: &mut BenchReport, gpu: &Gpu, engine: EngineKind) -> Result<()> {
    use BoardCommand::{Clear, FillAtRandom, SetDensity, SetEdges, SetRule, SetSize, Undo, UseEngine};

    /// Cells in nearly every tile, which is the most work for the window, in a file of only 20 MB.
    const SPARSE: f64 = 0.001;

    report.begin("window", engine, format_args!("operations on a {HUGE} soup"))?;
    let (folder, other) =
        (tempfile::tempdir()?, if engine == EngineKind::Gpu { EngineKind::Cpu } else { EngineKind::Gpu });
    let (path, rule) = (folder.path().join("board.rle"), |name: &str| name.parse().map(SetRule));
    let window = &mut Window::open(gpu, engine, bench::soup(HUGE, Rule::LIFE), screen_for(gpu))?;
    let steps: [(&str, Vec<Command>); 16] = [
        ("filling", vec![FillAtRandom(Some(2)).into()]),
        ("running", vec![RunCommand::Step(48).into()]),
        ("rewinding", vec![RunCommand::Seek(32).into()]),
        ("clearing", vec![Clear.into()]),
        ("undoing", vec![Undo.into()]),
        (
            "filling a selection",
            vec![EditCommand::SelectAll.into(), EditCommand::FillSelection.into(), EditCommand::Cancel.into()],
        ),
        ("resizing", vec![SetSize(Size::new(HUGE.width + 1000, HUGE.height)).into()]),
        ("changing edges", vec![SetEdges(Edges::Dead).into()]),
        ("changing the rule", vec![rule("highlife")?.into()]),
        ("changing to three states", vec![rule("brians-brain")?.into()]),
        ("changing back", vec![rule("life")?.into()]),
        ("changing the engine", vec![UseEngine(Some(other)).into()]),
        ("", vec![Clear.into(), UseEngine(Some(engine)).into(), SetSize(HUGE).into()]),
        ("filling thinly", vec![SetDensity(SPARSE).into(), FillAtRandom(Some(3)).into()]),
        ("saving", vec![FileCommand::Write { purpose: Purpose::Save, path: path.clone(), is_confirmed: true }.into()]),
        ("loading", vec![FileCommand::Open(path).into()]),
    ];
    for (name, commands) in steps {
        let (began, longest) = (Instant::now(), window.finish(commands)?);
        if !name.is_empty() {
            report.add(format_args!("{name}, longest frame"), longest.as_secs_f64(), Seconds)?;
            report.add(format_args!("{name}, in all"), began.elapsed().as_secs_f64(), Seconds)?;
        }
    }
    Ok(())
}
