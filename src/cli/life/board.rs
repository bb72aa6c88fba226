//! The options that say which pattern runs on which board, and with which engine.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};

use crate::app::life::{Launch, SourceFile, remarks_notice};
use crate::app::{Language, Translator, talk};
use crate::cli::messages::say;
use crate::gpu::{Gpu, INSTALL_ADVICE};
use crate::life::engine::cpu::CpuBackend;
use crate::life::engine::gpu::{GpuBackend, Tunings};
use crate::life::engine::{Backend, EngineError, EngineKind, HashLifeBackend};
use crate::life::format::Remark;
use crate::life::rankings::Rankings;
use crate::life::{
    BoardSpec, COORDINATE_LIMIT, Content, Edges, Filling, Pattern, Resolved, Rule, Size, Soup, SpecError, Start,
    Symmetry, format, library,
};

#[derive(clap::Args, Default, PartialEq)]
pub struct BoardOptions {
    /// A file, - for stdin, a name from `celltower life patterns`, an apgcode, or cells in RLE
    pattern: Option<PathBuf>,
    /// The board, as WxH or N [default: the file's]
    #[arg(long, value_parser = size, allow_hyphen_values = true)]
    size: Option<Size>,
    /// [default: the file's; else torus with --size; else infinite]
    #[arg(long, ignore_case = true)]
    edges: Option<EdgesOption>,
    /// B/S notation such as B36/S23, or a name such as highlife [default: the file's; else B3/S23]
    #[arg(long)]
    rule: Option<Rule>,
    /// Fill the board at random, with a density such as 0.35 or 35%
    #[arg(long, value_name = "DENSITY", value_parser = density, conflicts_with = "pattern", requires = "size", allow_hyphen_values = true)]
    random: Option<f64>,
    /// Which random fill; the same seed gives the same cells on every engine [default: 0]
    #[arg(long, requires = "random")]
    seed: Option<u64>,
    /// A named engine runs or refuses, and is never swapped for another
    #[arg(long, default_value = "auto", ignore_case = true)]
    pub engine: EngineOption,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum EdgesOption {
    Torus,
    Dead,
    Infinite,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum EngineOption {
    #[default]
    Auto,
    Gpu,
    Cpu,
    #[value(name = "hashlife")]
    HashLife,
    Reference,
}

pub fn size(text: &str) -> Result<Size, &'static str> {
    match Size::parse(text) {
        Some(size) if size.has_sides_in(1..=COORDINATE_LIMIT as u64) => Ok(size),
        Some(size) if size.area() == 0 => Err("the smallest size is 1x1"),
        Some(_) => Err("that size is too large for any memory"),
        None => Err("a size is two whole numbers like 640x480, or one for a square"),
    }
}

fn density(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.trim().strip_suffix('%').map_or((text, 1.0), |percent| (percent, 100.0));
    let density = number.trim().replace(',', ".").parse().map(|number: f64| number / whole);
    density.ok().filter(|density| (0.0..=1.0).contains(density)).ok_or("a density lies between 0 and 1, or 0% and 100%")
}

impl BoardOptions {
    pub fn of_pattern(pattern: PathBuf) -> Self {
        Self { pattern: Some(pattern), ..Self::default() }
    }

    /// Whether there is anything to put on the board.
    pub fn has_cells(&self) -> bool {
        self.pattern.is_some() || self.random.is_some()
    }

    /// Whether any option says something about the pattern or the board.
    fn names_a_start(&self) -> bool {
        *self != Self { engine: self.engine, ..Self::default() }
    }

    /// Reads the pattern and settles the board.
    /// A rule that needs a board has to be given one, because a report would hide which it got.
    pub fn start(&self) -> anyhow::Result<Start> {
        match self.resolve(self.load()?.pattern)? {
            Resolved { start, was_enclosed: true, .. } => Err(needs_board(start.rule)),
            resolved => Ok(resolved.start),
        }
    }

    /// The same for the window, where a rule that needs a board gets one.
    pub fn launch(&self) -> anyhow::Result<Launch> {
        let Loaded { pattern, source, remarks } = self.load()?;
        let start = self.names_a_start().then(|| self.resolve(pattern)).transpose()?.map(|resolved| resolved.start);
        Ok(Launch { start, source, notice: remarks_notice(&remarks), engine: self.engine.kind(), ..Launch::default() })
    }

    fn load(&self) -> anyhow::Result<Loaded> {
        self.pattern.as_deref().map_or(Ok(Loaded::default()), |path| load(path, self.rule))
    }

    fn resolve(&self, pattern: Pattern<Content>) -> anyhow::Result<Resolved> {
        let soup = |density| Filling::Soup(Soup::new(density, self.seed.unwrap_or_default()), Symmetry::None);
        let edges = self.edges.map(|edges| match edges {
            EdgesOption::Torus => Some(Edges::Torus),
            EdgesOption::Dead => Some(Edges::Dead),
            EdgesOption::Infinite => None,
        });
        let spec = BoardSpec {
            filling: self.random.map_or(Filling::Pattern(pattern), soup),
            rule: self.rule,
            size: self.size,
            edges,
        };
        let resolved = spec.resolve().map_err(|error| match error {
            SpecError::NeedsSize => anyhow!("torus and dead edges need a board: add --size, such as --size 256x256"),
            SpecError::EndlessBirth(rule) => needs_board(rule),
            SpecError::DoesNotFit(refusal) => refusal.into(),
        })?;
        if resolved.was_moved {
            say("the pattern lay over the board's edge, and was moved to the middle");
        }
        Ok(resolved)
    }
}

fn needs_board(rule: Rule) -> anyhow::Error {
    anyhow!("{}: add --size, such as --size 256x256", EngineError::EndlessBirth(rule))
}

#[derive(Default)]
pub struct Loaded {
    pub pattern: Pattern<Content>,
    source: Option<SourceFile>,
    remarks: Vec<Remark>,
}

/// A file of that name comes before a library pattern, or one that is written out. Remarks go to stderr.
pub fn load(path: &Path, rule: Option<Rule>) -> anyhow::Result<Loaded> {
    let name = path.to_string_lossy();
    if talk::Source::is_talk(path) {
        bail!("{name} is a talk, not a pattern; `celltower present {name}` shows it, and records it with -o");
    }
    let reading = if name == "-" {
        format::open(std::io::stdin().lock(), "stdin", rule)
    } else if path.exists() && !path.is_dir() {
        format::open_file(path, rule)
    } else if let Some(entry) = library::find(&name) {
        return Ok(Loaded { pattern: entry.pattern().into(), ..Loaded::default() });
    } else if format::is_written_out(&name) {
        format::open(name.as_bytes(), &name, rule)
    } else if path.extension().is_some() || path.components().count() > 1 || path.is_dir() {
        format::open_file(path, rule)
    } else {
        let advice = library::closest(&name)
            .map_or("`celltower life patterns` lists them".to_owned(), |entry| format!("did you mean {}?", entry.id));
        bail!("\"{name}\" is neither a file nor a built-in pattern; {advice}");
    };
    let reading = reading?;
    let source = path.is_file().then(|| SourceFile::of(path.into(), &reading));
    for remark in &reading.remarks {
        let place = if name == "-" { "stdin" } else { &name };
        say(format_args!("note on {place}: {}", Translator::new(Language::English).get(remark)));
    }
    Ok(Loaded { pattern: reading.pattern, source, remarks: reading.remarks })
}

impl EngineOption {
    /// `None` leaves the choice to the program.
    pub fn kind(self) -> Option<EngineKind> {
        match self {
            Self::Auto => None,
            Self::Gpu => Some(EngineKind::Gpu),
            Self::Cpu => Some(EngineKind::Cpu),
            Self::HashLife => Some(EngineKind::HashLife),
            Self::Reference => Some(EngineKind::Reference),
        }
    }

    pub fn backend(self) -> anyhow::Result<Backend> {
        match self {
            Self::Gpu => gpu_backend().map(Backend::Gpu),
            Self::Cpu => Ok(Backend::Cpu(CpuBackend::best())),
            Self::HashLife => Ok(Backend::HashLife(HashLifeBackend::new(CpuBackend::best()))),
            Self::Reference => Ok(Backend::Reference),
            Self::Auto => Ok(fastest_backend()
                .unwrap_or_else(|error| {
                    say(format_args!("running on the CPU, because {error}"));
                    Backend::Cpu(CpuBackend::best())
                })
                .or_hashlife()),
        }
    }
}

/// The GPU engine, unless the CPU engine is known to be faster.
fn fastest_backend() -> anyhow::Result<Backend> {
    let gpu = open_gpu()?;
    let is_cpu_faster = Rankings::is_cpu_faster(Tunings::user_folder().as_deref(), &gpu) == Some(true);
    Ok(if is_cpu_faster { Backend::Cpu(CpuBackend::best()) } else { Backend::Gpu(backend_on(&gpu)?) })
}

pub fn gpu_backend() -> anyhow::Result<GpuBackend> {
    backend_on(&open_gpu()?)
}

fn open_gpu() -> anyhow::Result<Gpu> {
    pollster::block_on(Gpu::headless()).map_err(|error| anyhow!("{error}. {INSTALL_ADVICE}"))
}

fn backend_on(gpu: &Gpu) -> anyhow::Result<GpuBackend> {
    let backend = GpuBackend::new(gpu).map(|backend| Tunings::apply(Tunings::user_folder().as_deref(), backend));
    backend.ok_or_else(|| anyhow!("{} cannot run compute shaders. {INSTALL_ADVICE}", gpu.info.name))
}
