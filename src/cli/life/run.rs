//! `celltower life run`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use num_bigint::BigUint;
use serde::Serialize;
use serde_json::value::RawValue;
use web_time::Instant;

use super::board::BoardOptions;
use crate::cli::usage_error;
use crate::job;
use crate::life::engine::{Backend, EngineKind, drive};
use crate::life::history::{Checkpoints, Player, Script};
use crate::life::settle::{Investigation, Rest, Settled};
use crate::life::{Pattern, Rect, Rule, Start, Topology, format};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardOptions,
    /// How far to advance beyond the generation that the file states
    #[arg(long, short, value_name = "N")]
    generations: u64,
    /// Stop at the first repeat of the whole board, if there is one within N generations
    #[arg(long)]
    until_settled: bool,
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
    settled: Option<Settling>,
}

#[derive(Serialize)]
struct Settling {
    kind: Rest,
    period: u64,
    since: Box<RawValue>,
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
    if let Some(path) = &arguments.output {
        format::Destination::of(path)?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(Path::is_dir), "{} cannot be written: its folder does not exist", path.display());
    }
    let (start, _) = arguments.board.start()?;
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
    let Start { topology, rule, generation: first, notes, .. } = start.clone();
    let (script, limit) = (Script::new(start), arguments.generations);
    let player = Player::new(backend, &script)?;
    let mut run = Investigation { player, script, checkpoints: Checkpoints::default(), slice: drive::LONG_SLICE };
    drive::prepare(run.player.engine(), limit).await?;

    let (began, mut progress) = (Instant::now(), Progress::new(limit));
    let settled = if arguments.until_settled {
        run.run_until_settled(limit, |generation| progress.reach(generation)).await?
    } else {
        while !run.player.play(&run.script, limit, run.slice)? {
            progress.reach(run.player.generation().unwrap_or_default());
            job::next_slice().await;
        }
        None
    };
    let (generation, engine) = (&first + run.player.generation().unwrap_or_default(), run.player.engine());
    engine.finished().await?;
    let seconds = began.elapsed().as_secs_f64();
    drop(progress);

    let summary = drive::summary(engine).await?;
    let report = Report {
        generation: exact(&generation),
        population: exact(&summary.population),
        bounds: summary.bounds.map(Bounds::from),
        rule,
        engine: backend.kind(),
        adapter: if let Backend::Gpu(backend) = backend { Some(backend.gpu.info.name.clone()) } else { None },
        seconds,
        settled: settled.map(|Settled { kind, period, since }| Settling {
            kind,
            period,
            since: exact(&(first + since)),
        }),
    };
    if let Some(path) = &arguments.output {
        let cells = Arc::new(drive::cells(engine).await?);
        let topology = Some(topology).filter(|&topology| topology != Topology::Infinite);
        format::save(&Pattern { cells, rule: Some(rule), topology, generation, notes }, path)?;
    }
    Ok(report)
}

/// A JSON number with all its digits.
fn exact(number: &BigUint) -> Box<RawValue> {
    RawValue::from_string(number.to_string()).expect("digits are JSON")
}

impl Report {
    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "generation  {}", self.generation)?;
        writeln!(out, "population  {}", self.population)?;
        if let Some(Bounds { x, y, width, height }) = self.bounds {
            writeln!(out, "bounds      {width}×{height} from ({x}, {y})")?;
        }
        match &self.settled {
            Some(Settling { kind: Rest::Extinct, since, .. }) => {
                writeln!(out, "settled     extinct since generation {since}")?
            }
            Some(Settling { kind: Rest::Still, since, .. }) => {
                writeln!(out, "settled     still since generation {since}")?
            }
            Some(Settling { period, since, .. }) => {
                writeln!(out, "settled     period {period} since generation {since}")?
            }
            None => {}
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

    fn reach(&mut self, generation: u64) {
        if !self.is_shown && self.bar.elapsed() > Self::PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.is_shown = true;
        }
        self.bar.set_position(generation);
    }
}
