//! The dialog's side of talks: finding and opening them, and adding scenes to a file. Files are left to workers.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Autoplay, Loaded, Mistake, Ready, Source, TalkCommand, capture, source};
use crate::app::{App, Notice, Text};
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
    errand: Option<Job<Result<Done, Text>>>,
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
        self.listing.is_some() || self.errand.is_some()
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

    pub(super) fn open(&mut self, path: PathBuf) {
        let source = Source::File(path);
        self.errand = Some(Job::on_worker(move || match source.clone().load() {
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

impl App {
    pub(super) fn add_scene(&mut self, file: PathBuf, title: &str, caption: &str) {
        let mut file = file.into_os_string();
        if !Source::is_talk(file.as_ref()) {
            file.push(".toml");
        }
        let (file, scene) = (PathBuf::from(file), capture::scene(self, title, caption));
        self.presentation.dialog.errand = Some(Job::new(async move {
            let scene = scene.await?;
            let append = move || match source::append(&file, &scene) {
                Ok(number) => Ok(Done::Added(file, number)),
                Err(mistakes) => Err(complaint(&Source::File(file), &mistakes)),
            };
            Job::on_worker(append).await
        }));
    }

    pub(super) fn update_dialog(&mut self, elapsed: Duration) {
        let dialog = &mut self.presentation.dialog;
        dialog.confirmation =
            dialog.confirmation.take().and_then(|(text, left)| Some((text, left.checked_sub(elapsed)?)));
        if let Some(neighbours) = Job::finish(&mut dialog.listing) {
            dialog.neighbours = neighbours;
        }
        match Job::finish(&mut dialog.errand) {
            None => {}
            Some(Err(problem)) if dialog.is_shown => dialog.problem = Some(problem),
            Some(Err(problem)) => self.notice = Some(Notice::problem(problem)),
            Some(Ok(Done::Opened(loaded))) => self.open_talk(*loaded, Autoplay::Off, 1.0),
            Some(Ok(Done::Added(file, number))) => {
                let notice = Notice::info(Text::new("talk-added").with("file", file.display()).with("number", number));
                dialog.confirmation = Some((notice.text.clone(), CONFIRMATION));
                let source = Source::File(file);
                dialog.put_away(&source);
                let is_open = self.presentation.source() == Some(&source);
                self.notice =
                    Some(if is_open { notice } else { notice.offering("talk-open", TalkCommand::Open(source)) });
            }
        }
    }
}
