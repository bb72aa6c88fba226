//! The dialog's side of talks: finding and opening them, and adding scenes to a file. Files are left to workers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Loaded, Mistake, Ready, Source, TalkCommand, source};
use crate::app::{Notice, Text};
use crate::job::Job;

/// How long the full-screen view says that a scene has been added.
const CONFIRMATION: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct TalkDialog {
    is_shown: bool,
    /// They are read when the dialog is first shown.
    ready: Vec<Loaded>,
    /// The file that was last opened or added to.
    file: Option<PathBuf>,
    neighbours: Vec<PathBuf>,
    /// Why the last request failed. The dialog stays, so that it can be mended.
    pub(super) problem: Option<Text>,
    /// That a scene has been added, and for how much longer that is news.
    confirmation: Option<(Text, Duration)>,
    listing: Option<Job<Vec<PathBuf>>>,
    request: Option<Job<Result<Done, Text>>>,
}

enum Done {
    Opened(Box<Loaded>),
    /// The scene with this number.
    Added(PathBuf, usize),
}

impl TalkDialog {
    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn ready(&self) -> &[Loaded] {
        &self.ready
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The talks in the folder of the last file, or else in the working folder.
    pub fn neighbours(&self) -> &[PathBuf] {
        &self.neighbours
    }

    pub fn problem(&self) -> Option<&Text> {
        self.problem.as_ref()
    }

    pub fn confirmation(&self) -> Option<&Text> {
        self.confirmation.as_ref().map(|(text, _)| text)
    }

    pub fn is_busy(&self) -> bool {
        self.listing.is_some() || self.request.is_some()
    }

    pub(super) fn next_update(&self) -> Option<Duration> {
        self.is_busy().then_some(Duration::from_millis(20)).or(self.confirmation.as_ref().map(|(_, left)| *left))
    }

    pub(super) fn toggle(&mut self) {
        (self.is_shown, self.problem) = (!self.is_shown, None);
        if self.ready.is_empty() {
            self.ready = Ready::ALL.iter().map(Ready::load).collect();
        }
        let file = self.file.clone().unwrap_or_default();
        self.listing = self.is_shown.then(|| Job::on_worker(move || source::neighbours(&file)));
    }

    pub(super) fn put_away(&mut self, opened: &Source) {
        self.is_shown = false;
        if let Source::File(path) = opened {
            self.file = Some(path.clone());
        }
    }

    /// Appends the `scene`, once its text is there, to the talk in `file`.
    pub(in crate::app) fn add_scene(&mut self, file: PathBuf, scene: Job<Result<String, Text>>) {
        let mut file = file.into_os_string();
        if !Source::is_talk(file.as_ref()) {
            file.push(".toml");
        }
        let file = PathBuf::from(file);
        self.request = Some(Job::new(async move {
            let scene = scene.await?;
            let append = move || match source::append(&file, &scene) {
                Ok(number) => Ok(Done::Added(file, number)),
                Err(mistakes) => Err(complaint(&Source::File(file), &mistakes)),
            };
            Job::on_worker(append).await
        }));
    }

    /// Gives a talk that has been read and is to be opened. `open` is the source of the one that is open now.
    pub(super) fn update(
        &mut self,
        elapsed: Duration,
        open: Option<&Source>,
        notice: &mut Option<Notice>,
    ) -> Option<Loaded> {
        self.confirmation = self.confirmation.take().and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
        if let Some(neighbours) = Job::finish(&mut self.listing) {
            self.neighbours = neighbours;
        }
        match Job::finish(&mut self.request)? {
            Err(problem) if self.is_shown => self.problem = Some(problem),
            Err(problem) => *notice = Some(Notice::problem(problem)),
            Ok(Done::Opened(loaded)) => return Some(*loaded),
            Ok(Done::Added(file, number)) => {
                let added = Notice::info(Text::new("talk-added").with("file", file.display()).with("number", number));
                self.confirmation = Some((added.text.clone(), CONFIRMATION));
                let source = Source::File(file);
                self.put_away(&source);
                *notice = Some(if open == Some(&source) {
                    added
                } else {
                    added.offering("talk-open", TalkCommand::Open(source))
                });
            }
        }
        None
    }

    pub(super) fn open(&mut self, path: PathBuf) {
        let source = Source::File(path);
        self.request = Some(Job::on_worker(move || match source.clone().load() {
            Ok(loaded) => Ok(Done::Opened(Box::new(loaded))),
            Err(mistakes) => Err(complaint(&source, &mistakes)),
        }));
    }
}

/// The first mistake, and how many follow.
pub(super) fn complaint(source: &Source, mistakes: &[Mistake]) -> Text {
    let first = mistakes[0].in_file(&source.name());
    match mistakes.len() - 1 {
        0 => first,
        more => Text::new("talk-more-mistakes").with_text("first", first).with_number("count", more),
    }
}
