//! Where talks come from: the ready ones inside the program, and files. Only this module touches those, and it blocks.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use super::read::{self, Mistake};
use super::scene::Talk;
use crate::app::Text;
use crate::life::format;
use crate::storage::{self, replace_file};

/// A talk that is built in.
#[derive(Debug, PartialEq, Eq)]
pub struct Ready {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! ready {
    ($($name:literal),+) => {
        &[$(Ready { name: $name, text: include_str!(concat!("../../../assets/talks/", $name, ".toml")) }),+]
    };
}

impl Ready {
    pub const ALL: &[Self] = ready!("life", "experiments", "hanoi", "showcase");

    /// In any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|ready| ready.name.eq_ignore_ascii_case(name))
    }

    pub fn load(&'static self) -> Loaded {
        let talk = read::talk(self.text, &|_, _| None).expect("the tests read every ready talk");
        Loaded { source: Source::Ready(self), talk, stamps: Stamps::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Ready(&'static Ready),
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub source: Source,
    pub talk: Talk,
    pub(super) stamps: Stamps,
}

impl Loaded {
    /// An excerpt that stays as it is, whatever becomes of its files.
    pub(crate) fn keep_only(&mut self, scenes: std::ops::Range<usize>) {
        self.talk.scenes = self.talk.scenes.drain(scenes).collect();
        self.stamps = Stamps::default();
    }
}

/// The files that a talk was read from or looked for, each with its time and length as they were.
#[derive(Clone, Debug, Default)]
pub(super) struct Stamps(Vec<(PathBuf, Stamp)>);

type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}

impl Stamps {
    pub fn are_stale(&self) -> bool {
        self.0.iter().any(|(path, then)| stamp(path) != *then)
    }
}

impl Source {
    /// Whether a file is a talk rather than a pattern. Some editors add `.txt` to whatever name they are given.
    pub fn is_talk(path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".toml") || name.ends_with(".toml.txt")
    }

    /// For messages.
    pub fn name(&self) -> String {
        match self {
            Self::Ready(ready) => ready.name.to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    pub fn load(self) -> Result<Loaded, Vec<Mistake>> {
        match &self {
            Self::Ready(ready) => Ok(ready.load()),
            Self::File(path) => {
                let (talk, stamps) = read_file(path);
                talk.map(|talk| Loaded { source: self, talk, stamps })
            }
        }
    }
}

fn whole_file(cause: impl Into<Text>) -> Vec<Mistake> {
    vec![Mistake { line: None, cause: cause.into() }]
}

fn text_of(path: &Path) -> Result<String, Vec<Mistake>> {
    const LARGEST_MEBIBYTES: u64 = 4;

    if fs::metadata(path).is_ok_and(|file| !file.is_file() && !file.is_dir()) {
        return Err(whole_file("talk-not-a-file"));
    }
    if stamp(path).is_some_and(|(_, length)| length > LARGEST_MEBIBYTES << 20) {
        return Err(whole_file(Text::new("talk-too-large").with_number("limit", LARGEST_MEBIBYTES)));
    }
    let bytes = storage::read_file(path).map_err(|error| whole_file(error.kind()))?;
    String::from_utf8(bytes).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        vec![Mistake { line: Some(before.split(|&byte| byte == b'\n').count()), cause: "talk-not-utf8".into() }]
    })
}

fn read_text(text: &str, path: &Path, stamps: &RefCell<Stamps>) -> Result<Talk, Vec<Mistake>> {
    read::talk(text, &|name, rule| {
        let file = path.parent().unwrap_or(Path::new("")).join(name);
        stamps.borrow_mut().0.push((file.clone(), stamp(&file)));
        file.is_file().then(|| format::read_file_with_rule(&file, rule))
    })
}

/// Each file is stamped before it is read, so that a save in between is not missed.
pub(super) fn read_file(path: &Path) -> (Result<Talk, Vec<Mistake>>, Stamps) {
    let stamps = RefCell::new(Stamps(vec![(path.to_owned(), stamp(path))]));
    (text_of(path).and_then(|text| read_text(&text, path, &stamps)), stamps.take())
}

/// Adds a scene's text to the end of a file, which may be new, and gives its number. What was there stays byte for
/// byte. A file that would not be a valid talk afterwards is left alone.
pub(super) fn append(path: &Path, scene: &str) -> Result<usize, Vec<Mistake>> {
    let mut text = if path.exists() { text_of(path)? } else { String::new() };
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    while !text.is_empty() && !text.ends_with(&newline.repeat(2)) {
        text += newline;
    }
    text += &scene.replace('\n', newline);
    let talk = read_text(&text, path, &RefCell::default())?;
    replace_file(path, |out| out.write_all(text.as_bytes())).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => whole_file("unwritable-no-folder"),
        kind => whole_file(kind),
    })?;
    Ok(talk.scenes.len())
}

/// The talks in the folder of `file`, by name.
pub(super) fn neighbours(file: &Path) -> Vec<PathBuf> {
    const MOST: usize = 12;

    let folder = file.parent().unwrap_or(Path::new(""));
    let entries = fs::read_dir(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
    let mut paths: Vec<_> = entries.into_iter().flatten().flatten().map(|file| folder.join(file.file_name())).collect();
    paths.retain(|path| Source::is_talk(path) && text_of(path).is_ok_and(|text| text.contains("[[scene]]")));
    paths.sort();
    paths.truncate(MOST);
    paths
}
