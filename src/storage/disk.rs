//! Files on a disk. They are written so that a failure or a crash leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::interruption::{self, Interruptible};

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// Has `write` fill a temporary file, which then takes the place of `path` in one step. On Linux that file has no name
/// until it is complete, so not even a crash leaves it behind.
///
/// A link is followed, and the old file's permissions carry over. A pipe or a device is written directly.
pub fn replace_file(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = BufWriter::new(Interruptible(file));
        write(&mut buffered)?;
        buffered.flush()
    };
    let path = destination(path);
    match fs::metadata(&path) {
        Ok(old) if !old.is_file() => fill(&File::create(&path)?),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => interruption::deferring(|| {
            let mut options = AtomicWriteFile::options();
            // Where the owner cannot be set, as on many shared folders, trying to would fail the write.
            #[cfg(unix)]
            atomic_write_file::unix::OpenOptionsExt::preserve_owner(&mut options, false);
            let temporary = options.read(false).open(&path)?;
            fill(temporary.as_file())?;
            temporary.commit()
        }),
    }
}

/// Where `path` leads, even through a link to a file that is not there yet.
pub fn destination(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;

    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    match dunce::canonicalize(path) {
        Ok(file) => file,
        // A link such as /dev/stdout may lead to a pipe, which has no name.
        Err(_) if path.exists() => path.to_owned(),
        Err(_) => std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default(),
    }
}

pub fn user_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "celltower").map(|folders| folders.config_dir().into())
}

/// The folder for data that can be computed again.
pub fn cache_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", "celltower").map(|folders| folders.cache_dir().into())
}

pub fn read_saved(file: &Path) -> io::Result<Vec<u8>> {
    fs::read(file)
}

pub fn write_saved(file: &Path, text: &[u8]) -> io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(file, |out| out.write_all(text))
}

pub fn is_taken(file: &Path) -> bool {
    file.symlink_metadata().is_ok()
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.rle");
        replace_file(&path, |out| out.write_all(b"old")).unwrap();

        let result = replace_file(&path, |out| {
            out.write_all(&[b'x'; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });

        assert_eq!(result.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        std::os::unix::fs::symlink("file", &link).unwrap();

        for text in [b"first", b"later"] {
            replace_file(&link, |out| out.write_all(text)).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read(&file).unwrap(), text);
        }
    }
}
