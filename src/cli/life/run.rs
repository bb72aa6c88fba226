//! `celltower life run`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde_json::value::RawValue;
use web_time::Instant;

use super::board::BoardOptions;
use crate::cli::usage_error;
use crate::job;
use crate::life::engine::{Backend, EngineKind, drive};
use crate::life::{Pattern, Rect, Rule, Start, Topology, format};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardOptions,
    /// How far to advance beyond the generation that the file states
    #[arg(long, short, value_name = "N")]
    generations: u64,
    /// Save the result as .rle or .cells, or either with .gz
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    generation: Box<RawValue>,
    population: Box<RawValue>,
    bounds: Option<Bounds>,
    rule: Rule,
    engine: EngineKind,
    adapter: Option<String>,
    seconds: f64,
    settled: Option<()>,
}

#[derive(Serialize)]
struct Bounds {
    x: i64,
    y: i64,
    width: u64,
    height: u64,
}

impl From<Rect> for Bounds {
    fn from(rect: Rect) -> Self {
        Self { x: rect.min.x, y: rect.min.y, width: rect.size().width, height: rect.size().height }
    }
}

pub fn run(arguments: Arguments) -> anyhow::Result<()> {
    if !arguments.board.has_cells() {
        usage_error("there is nothing to run: name a pattern, or ask for a soup with --random");
    }
    // A long run must not end in the discovery that its result cannot be saved.
    arguments.output.as_deref().map(format::Destination::of).transpose()?;
    let start = arguments.board.start()?.expect("a pattern or a soup was named");
    let backend = arguments.board.engine.backend()?;
    let report = job::wait(evolve(start, &backend, &arguments))?;

    let mut out = io::stdout().lock();
    if arguments.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
    } else {
        report.write_text(&mut out)?;
    }
    Ok(())
}

async fn evolve(start: Start, backend: &Backend, arguments: &Arguments) -> anyhow::Result<Report> {
    let engine = &mut *start.build(backend)?;
    let Start { topology, rule, generation, notes, seed } = start;
    drop(seed);
    drive::prepare(engine, arguments.generations).await?;

    let (began, mut progress) = (Instant::now(), Progress::new(arguments.generations));
    drive::advance_with(engine, arguments.generations, drive::LONG_SLICE, |completed| progress.add(completed)).await?;
    engine.finished().await?;
    let seconds = began.elapsed().as_secs_f64();
    drop(progress);

    let (summary, generation) = (drive::summary(engine).await?, generation + arguments.generations);
    let report = Report {
        generation: RawValue::from_string(generation.to_string())?,
        population: RawValue::from_string(summary.population.to_string())?,
        bounds: summary.bounds.map(Bounds::from),
        rule,
        engine: backend.kind(),
        adapter: if let Backend::Gpu(backend) = backend { Some(backend.gpu.info.name.clone()) } else { None },
        seconds,
        settled: None,
    };
    if let Some(path) = &arguments.output {
        let cells = Arc::new(drive::cells(engine).await?);
        let topology = Some(topology).filter(|&topology| topology != Topology::Infinite);
        format::save(&Pattern { cells, rule: Some(rule), topology, generation, notes }, path)?;
    }
    Ok(report)
}

impl Report {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "generation  {}", self.generation)?;
        writeln!(out, "population  {}", self.population)?;
        if let Some(Bounds { x, y, width, height }) = self.bounds {
            writeln!(out, "bounds      {width}×{height} from ({x}, {y})")?;
        }
        writeln!(out, "rule        {}", self.rule)?;
        match &self.adapter {
            Some(adapter) => writeln!(out, "engine      {} on {adapter}", self.engine)?,
            None => writeln!(out, "engine      {}", self.engine)?,
        }
        writeln!(out, "seconds     {:.3}", self.seconds)
    }
}

/// A bar on a terminal, once a run has turned out to be long.
struct Progress {
    bar: ProgressBar,
    is_shown: bool,
}

impl Progress {
    const PATIENCE: Duration = Duration::from_millis(500);

    fn new(generations: u64) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} generations, {eta} left");
        let bar = ProgressBar::with_draw_target(Some(generations), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style.expect("a valid template")).with_finish(ProgressFinish::AndClear),
            is_shown: false,
        }
    }

    fn add(&mut self, generations: u64) {
        if !self.is_shown && self.bar.elapsed() > Self::PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.is_shown = true;
        }
        self.bar.inc(generations);
    }
}
