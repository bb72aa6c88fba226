//! Opening and saving patterns, and exporting the graph. Workers read and write the contents of files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use num_bigint::BigUint;

use super::{Browser, FileCommand, Purpose, Workspace};
use crate::app::{Notice, Text, link};
use crate::job::Job;
use crate::life::engine::HashLife;
use crate::life::format::{self, Destination, Format, ReadError, Reading};
use crate::life::history::Moment;
use crate::life::{Cells, Content, Edges, Pattern, Rect, Rule, Topology};
use crate::storage::{HAS_FOLDERS, replace_file};

/// The file that the board came from, or was last saved to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    /// The file holds markings that the board does not.
    pub has_markings: bool,
    pub generation: BigUint,
}

type Opening = Job<Result<Reading<Content>, ReadError>>;

#[derive(Default)]
pub struct Files {
    pub browser: Option<Browser>,
    /// Where there are no folders to browse, the platform is to ask for a file.
    pub wants_picker: bool,
    /// The answer to [`FileCommand::Describe`]. The inner `None` is a board that no link could hold.
    pub description: Option<Option<Pattern>>,
    /// With the start of the script that it belongs to.
    source: Option<(Moment, Source)>,
    opening: Option<(PathBuf, Opening)>,
}

impl Files {
    /// The file that is being read.
    pub fn opening(&self) -> Option<&Path> {
        self.opening.as_ref().map(|(path, _)| path.as_path())
    }

    pub fn is_busy(&self) -> bool {
        self.opening.is_some() || self.browser.as_ref().is_some_and(Browser::is_busy)
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

impl Workspace {
    pub fn source(&self) -> Option<&Source> {
        let start = self.history.script().moment_after(0);
        self.files.source.as_ref().filter(|(of, _)| *of == start).map(|(_, source)| source)
    }

    pub(super) fn set_source(&mut self, mut source: Source) {
        source.path = std::path::absolute(&source.path).unwrap_or(source.path);
        self.settings.add_recent_file(&source.path);
        self.files.source = Some((self.history.script().moment_after(0), source));
    }

    pub(super) fn handle_file(&mut self, command: FileCommand) {
        match command {
            FileCommand::Browse(purpose) => self.browse(purpose),
            FileCommand::Visit(path) => self.files.browser.iter_mut().for_each(|browser| browser.visit(path.clone())),
            FileCommand::Choose(name) => self.choose(&name),
            FileCommand::CloseBrowser => self.files.browser = None,
            FileCommand::Open(path) => {
                self.files.browser = None;
                self.files.opening = Some((path.clone(), Job::on_worker(move || format::open_file(&path, None))));
            }
            FileCommand::Save => match self.source().filter(|source| Destination::of(&source.path).is_ok()) {
                Some(source) => self.write(Purpose::Save, source.path.clone(), false),
                None => self.browse(Purpose::Save),
            },
            FileCommand::Describe => self.describe(),
            FileCommand::Write { purpose, path, is_confirmed } => self.write(purpose, path, is_confirmed),
        }
    }

    pub(super) fn update_files(&mut self) {
        self.files.browser.iter_mut().for_each(Browser::update);
        if self.awaited.is_some() {
            return;
        }
        let Some(reading) = self.files.opening.as_mut().and_then(|(_, job)| job.try_take()) else { return };
        match (self.files.opening.take(), reading) {
            (Some((path, _)), Ok(Reading { pattern, dropped_markings })) => {
                let source = Source { path, has_markings: dropped_markings, generation: pattern.generation.clone() };
                let rule = pattern.rule.unwrap_or_default();
                let topology = pattern.topology.unwrap_or(match self.history.topology() {
                    _ if !rule.fills_the_void() => Topology::Infinite,
                    Topology::Infinite => Topology::Finite(self.settings.size, Edges::Torus),
                    finite => finite,
                });
                if self.load(pattern, topology, rule) {
                    self.set_source(source);
                }
            }
            (_, Err(error)) => self.tell(Notice::problem(&error)),
            (None, _) => {}
        }
    }

    fn browse(&mut self, purpose: Purpose) {
        let source = self.source().map(|source| &source.path);
        let mut known = source.into_iter().chain(&self.settings.recent_files).filter_map(|file| file.parent());
        let folder = known.find(|folder| folder.is_dir()).map(Path::to_owned).or_else(|| std::env::current_dir().ok());
        let stem = source.and_then(|path| path.file_prefix()).map_or("pattern".into(), |stem| stem.to_string_lossy());
        let suggestion = match purpose {
            Purpose::Open => String::new(),
            Purpose::Save => format!("{stem}.{}", self.usual_extension()),
            Purpose::Export => format!("{stem}-population.csv"),
        };
        match purpose {
            _ if HAS_FOLDERS => {
                self.files.browser = Some(Browser::new(purpose, folder.unwrap_or_default(), suggestion))
            }
            Purpose::Open => self.files.wants_picker = true,
            Purpose::Save | Purpose::Export => self.write(purpose, suggestion.into(), true),
        }
    }

    /// What HashLife holds may be too much for any other format.
    fn usual_extension(&self) -> &'static str {
        if self.history.replayer().hashlife().is_some() { "mc" } else { "rle" }
    }

    fn choose(&mut self, name: &Path) {
        let extension = self.usual_extension();
        let Some(browser) = &mut self.files.browser else { return };
        let in_home = name.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let (mut path, purpose) = (in_home.unwrap_or_else(|| browser.folder.join(name)), browser.purpose);
        if path.is_dir() {
            browser.typed_folders += 1;
            return browser.visit(path);
        }
        if purpose != Purpose::Open && path.extension().is_none() {
            path.set_extension(if purpose == Purpose::Save { extension } else { "csv" });
        }
        // A name that can be mended keeps the dialog open.
        let missing = |id, path: &Path| (!path.exists()).then(|| Text::new(id).with("file", path.display()));
        browser.problem = match (purpose, Destination::of(&path)) {
            (Purpose::Open, _) => missing("life-no-such-file", &path),
            (Purpose::Save, Err(error)) => Some((&error).into()),
            _ => path.parent().and_then(|folder| missing("life-no-such-folder", folder)),
        };
        match purpose {
            _ if browser.problem.is_some() => {}
            Purpose::Open => self.handle_file(FileCommand::Open(path)),
            Purpose::Save | Purpose::Export => {
                self.files.browser = None;
                self.write(purpose, path, false);
            }
        }
    }

    fn write(&mut self, purpose: Purpose, path: PathBuf, is_confirmed: bool) {
        if let (Purpose::Save, Err(error)) = (purpose, Destination::of(&path)) {
            return self.tell(Notice::problem(&error));
        }
        if !is_confirmed && path.exists() {
            let concern = self.concern(&path, purpose);
            return self.wait_for(concern, move |bench, concern| match concern {
                Some(concern) => {
                    let question = Notice::problem(concern.with("file", file_name(&path)));
                    bench.tell(
                        question.offering("life-replace", FileCommand::Write { purpose, path, is_confirmed: true }),
                    );
                }
                None => bench.write(purpose, path, true),
            });
        }
        match purpose {
            Purpose::Export => self.export(path),
            Purpose::Save | Purpose::Open => self.save(path),
        }
    }

    /// What would be lost by writing over the file at `path`, if anything.
    fn concern(&self, path: &Path, purpose: Purpose) -> Job<Option<Text>> {
        const LARGEST_INSPECTED_FILE: u64 = 8 << 20;

        match self.source().filter(|source| source.path == path && purpose == Purpose::Save) {
            Some(source) if source.has_markings => Job::ready(Some("life-replace-markings".into())),
            Some(source) if source.generation != self.number(self.history.generation()) => {
                Job::ready(Some(Text::new("life-replace-generation").with_number("generation", &source.generation)))
            }
            Some(_) => Job::ready(None),
            None => {
                let path = path.to_owned();
                Job::on_worker(move || {
                    let is_small =
                        path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_INSPECTED_FILE);
                    let has_markings = is_small && format::open_file(&path, None).is_ok_and(|old| old.dropped_markings);
                    Some(if has_markings { "life-replace-markings" } else { "life-replace-other" }.into())
                })
            }
        }
    }

    fn save(&mut self, path: PathBuf) {
        let (topology, rule, generation) =
            (self.history.topology(), self.history.rule(), self.number(self.history.generation()));
        let notes = self.history.script().start().notes.clone();
        let is_plaintext = Destination::of(&path).is_ok_and(|destination| destination.format == Format::Plaintext);
        let report = if is_plaintext && rule != Rule::LIFE { "life-saved-without-rule" } else { "life-saved" };
        let source = Source { path: path.clone(), has_markings: false, generation: generation.clone() };
        let finish = move |bench: &mut Self, result: Result<(), format::WriteError>| match result {
            Ok(()) => {
                bench.tell(Notice::info(Text::new(report).with("file", source.path.display())));
                bench.set_source(source);
            }
            Err(error) => bench.tell(Notice::problem(&error)),
        };
        let write = move |bench: &mut Self, cells: Content| {
            let pattern =
                Pattern { cells, rule: Some(rule), topology: topology.size().map(|_| topology), generation, notes };
            bench.wait_for(Job::on_worker(move || format::save(&pattern, &path)), finish);
        };
        match self.history.replayer().hashlife().map(HashLife::tree) {
            Some(tree) => write(self, tree.into()),
            None => self.with_summary(move |bench, statistics| match statistics.bounds {
                Some(bounds) => bench.with_cells_in_bands(bounds, move |bench, cells| write(bench, cells.into())),
                None => write(bench, Cells::default().into()),
            }),
        }
    }

    fn describe(&mut self) {
        let (topology, rule, generation) =
            (Some(self.history.topology()), Some(self.history.rule()), self.number(self.history.generation()));
        let notes = self.history.script().start().notes.clone();
        self.with_summary(move |bench, statistics| {
            if statistics.population > link::MOST_CELLS.into() || statistics.far_bounds.is_some() {
                bench.files.description = Some(None);
                return;
            }
            bench.with_cells(statistics.bounds.unwrap_or(Rect::PLANE), move |bench, cells| {
                bench.files.description =
                    Some(Some(Pattern { cells: Arc::new(cells), rule, topology, generation, notes }));
            });
        });
    }

    fn export(&mut self, path: PathBuf) {
        let (graph, first, name) = (self.observer.graph.clone(), self.number(0), path.display().to_string());
        let write = move || replace_file(&path, |out| graph.write_csv(&first, out));
        self.wait_for(Job::on_worker(write), move |bench, result| {
            bench.tell(match result {
                Ok(()) => Notice::info(Text::new("life-saved").with("file", name)),
                Err(error) => {
                    Notice::problem(Text::new("life-export-failed").with("file", name).with_text("cause", error.kind()))
                }
            });
        });
    }
}
