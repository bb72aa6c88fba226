//! The file that `-o` names.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context as _, ensure};

/// Long work must not end in the discovery that its result cannot be saved.
pub fn ensure_writable(path: &Path) -> anyhow::Result<()> {
    let cannot = || format!("cannot write {}", path.display());
    let file = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    ensure!(folder.is_dir(), "{}: its folder does not exist", cannot());
    if let Ok(old) = file.metadata() {
        ensure!(!old.is_dir(), "{}: it is a folder", cannot());
        ensure!(!old.permissions().readonly(), "{}: it is read-only", cannot());
        // A pipe or a device is written directly, without a draft beside it.
        if !old.is_file() {
            return Ok(());
        }
    }
    tempfile::tempfile_in(folder).map(drop).map_err(|error| io::Error::from(error.kind())).with_context(cannot)
}
