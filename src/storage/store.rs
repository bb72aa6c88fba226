//! Settings and records between runs: one versioned JSON file for each topic.
//!
//! The store never destroys what it does not understand, and never stops the program. It carries on with defaults
//! and keeps a list of problems for the window to show.

use std::collections::{HashSet, VecDeque};
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::platform;

/// Something that is saved in a file of its own.
pub trait Topic: Serialize + DeserializeOwned {
    /// The file's name, without extension.
    const NAME: &str;
    /// Goes up whenever an older program would misread the file, or lose part of it by saving.
    /// The type must still read all earlier versions, which `#[serde(default)]` usually sees to.
    const VERSION: u32;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreProblem {
    /// The file made no sense, and now has another name.
    Damaged { file: PathBuf, kept_as: PathBuf, cause: String },
    /// A later version of the program wrote the file, so it is neither read nor written.
    Newer { file: PathBuf },
    /// The file cannot be read or written, and stays as it is.
    Inaccessible { file: PathBuf, cause: io::ErrorKind },
}

/// The default store has no folder: it loads nothing and saves nothing.
#[derive(Debug, Default)]
pub struct Store {
    folder: Option<PathBuf>,
    problems: VecDeque<StoreProblem>,
    /// Files with a lasting problem, which is worth telling only once.
    reported: HashSet<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

impl Store {
    /// The platform's usual place, if it has one.
    pub fn user_folder() -> Option<PathBuf> {
        platform::user_folder()
    }

    /// The folder is made by the first save.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..Self::default() }
    }

    /// What was saved, if anything was and it can be read.
    pub fn load<T: Topic>(&mut self) -> Option<T> {
        let file = self.file::<T>()?;
        self.read(&file).unwrap_or_else(|problem| {
            self.report(file, problem);
            None
        })
    }

    /// Writes `value` unless the file already holds it.
    pub fn save<T: Topic>(&mut self, value: &T) {
        let Some(file) = self.file::<T>() else { return };
        if let Err(problem) = self.write(&file, value) {
            self.report(file, problem);
        }
    }

    /// The oldest problem that has not been handed out.
    pub fn next_problem(&mut self) -> Option<StoreProblem> {
        self.problems.pop_front()
    }

    fn file<T: Topic>(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(T::NAME).with_extension("json"))
    }

    /// `Ok` also means that the file may be written.
    fn read<T: Topic>(&mut self, file: &Path) -> Result<Option<T>, StoreProblem> {
        #[derive(Deserialize)]
        struct VersionHeader {
            version: u64,
        }

        let bytes = match platform::read_saved(file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            result => result.map_err(inaccessible(file))?,
        };
        if serde_json::from_slice(&bytes).is_ok_and(|VersionHeader { version }| version > T::VERSION.into()) {
            return Err(StoreProblem::Newer { file: file.into() });
        }
        match serde_json::from_slice::<Envelope<T>>(&bytes) {
            Ok(envelope) => Ok(Some(envelope.data)),
            Err(error) => {
                let kept_as = set_aside(file).map_err(inaccessible(file))?;
                self.problems.push_back(StoreProblem::Damaged { file: file.into(), kept_as, cause: error.to_string() });
                Ok(None)
            }
        }
    }

    fn write<T: Topic>(&mut self, file: &Path, value: &T) -> Result<(), StoreProblem> {
        let encode =
            |data: &T| serde_json::to_vec_pretty(&Envelope { version: T::VERSION, data }).map_err(io::Error::from);
        let bytes = encode(value).map_err(inaccessible(file))?;
        // Read again, because another program may have written the file since it was loaded.
        if self.read(file)?.is_some_and(|old| encode(&old).is_ok_and(|old| old == bytes)) {
            return Ok(());
        }
        platform::write_saved(file, &bytes).map_err(inaccessible(file))
    }

    fn report(&mut self, file: PathBuf, problem: StoreProblem) {
        if self.reported.insert(file) {
            self.problems.push_back(problem);
        }
    }
}

fn inaccessible(file: &Path) -> impl Fn(io::Error) -> StoreProblem {
    move |error| StoreProblem::Inaccessible { file: file.into(), cause: error.kind() }
}

/// Renames a damaged `file` to a name that is not taken.
fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| file.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| !platform::is_taken(name)).expect("an endless supply of names");
    platform::rename(file, &free)?;
    Ok(free)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Counter(u128);

    impl Topic for Counter {
        const NAME: &str = "tally";
        const VERSION: u32 = 2;
    }

    fn problems(store: &mut Store) -> Vec<StoreProblem> {
        std::iter::from_fn(|| store.next_problem()).collect()
    }

    fn store_with(contents: &[u8]) -> (tempfile::TempDir, PathBuf, Store) {
        let folder = tempfile::tempdir().unwrap();
        let (file, store) = (folder.path().join("tally.json"), Store::at(folder.path()));
        fs::write(&file, contents).unwrap();
        (folder, file, store)
    }

    #[test]
    fn what_is_saved_comes_back_in_the_next_run() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("not/yet/there");
        let mut store = Store::at(&folder);
        assert_eq!(store.load::<Counter>(), None);
        store.save(&Counter(u128::MAX));
        assert_eq!(problems(&mut store), []);
        assert_eq!(Store::at(&folder).load(), Some(Counter(u128::MAX)));
    }

    #[test]
    fn an_older_file_is_read() {
        let (_folder, _, mut store) = store_with(br#"{"version": 1, "data": 7}"#);
        assert_eq!(store.load(), Some(Counter(7)));
    }

    #[test]
    fn each_damaged_file_is_set_aside_and_reported() {
        let (_folder, file, mut store) = store_with(b"");
        let casualties: [&[u8]; 4] = [b"", b"\xff\xfe", br#"{"version": 2, "da"#, br#"{"version": 2, "data": "x"}"#];
        for (number, contents) in casualties.iter().enumerate() {
            fs::write(&file, contents).unwrap();
            if number % 2 == 0 {
                assert_eq!(store.load::<Counter>(), None);
            }
            store.save(&Counter(1));
            assert_eq!(store.load(), Some(Counter(1)));
        }
        let kept = problems(&mut store).into_iter().map(|problem| match problem {
            StoreProblem::Damaged { kept_as, .. } => fs::read(kept_as).unwrap(),
            other => panic!("{other:?}"),
        });
        assert_eq!(kept.collect::<Vec<_>>(), casualties);
    }

    #[test]
    fn a_newer_file_is_left_alone_and_reported_once() {
        let contents = br#"{"version": 3, "something": "else"}"#;
        let (_folder, file, mut store) = store_with(contents);
        store.save(&Counter(1));
        assert_eq!(store.load::<Counter>(), None);
        assert_eq!(fs::read(&file).unwrap(), contents);
        assert_eq!(problems(&mut store), [StoreProblem::Newer { file }]);
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_reported() {
        let (_folder, file, _) = store_with(b"in the way");
        let mut store = Store::at(&file);
        store.save(&Counter(1));
        assert!(matches!(problems(&mut store)[..], [StoreProblem::Inaccessible { .. }]));
        assert_eq!(fs::read(&file).unwrap(), b"in the way");
    }
}
