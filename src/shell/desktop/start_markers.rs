//! Remembering a back end that has crashed or hung at a start, so that the next start tries another.
//!
//! A start makes an empty file for the back end that it tries, and removes it once that has drawn for a while. It holds a
//! lock on the file meanwhile. So a file without a lock was left by a start that did not survive.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::SystemTime;

use wgpu::Backend;

/// They are only a cache: without a folder, or where it cannot be written, nothing is remembered.
pub struct StartMarkers {
    folder: Option<PathBuf>,
    /// The marker of the back end that is being tried.
    held: Option<(PathBuf, File)>,
}

impl StartMarkers {
    pub fn in_folder(folder: Option<PathBuf>) -> Self {
        Self { folder, held: None }
    }

    /// A new version of the program tries every back end afresh.
    fn path(&self, backend: Backend) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("starting-{}-with-{backend}", env!("CARGO_PKG_VERSION"))))
    }

    /// The back ends that have failed, the one that did so longest ago first.
    pub fn failed(&self) -> Vec<Backend> {
        let failed_at = |backend| {
            let file = File::open(self.path(backend)?).ok()?;
            let is_in_use = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
            Some((file.metadata().ok()?.modified().ok()?, backend)).filter(|_| !is_in_use)
        };
        let mut failed: Vec<_> = Backend::ALL.into_iter().filter_map(failed_at).collect();
        failed.sort_by_key(|&(time, _)| time);
        failed.into_iter().map(|(_, backend)| backend).collect()
    }

    /// From now on `backend` counts as failed if the program ends before it has [passed](Self::mark_passed).
    pub fn begin(&mut self, backend: Backend) {
        self.held = self.path(backend).and_then(|path| {
            fs::create_dir_all(path.parent()?).ok()?;
            let file = File::create(&path).ok()?;
            _ = (file.set_modified(SystemTime::now()), file.try_lock_shared());
            Some((path, file))
        });
    }

    pub fn is_pending(&self) -> bool {
        self.held.is_some()
    }

    /// The back end that is being tried has done no harm.
    pub fn mark_passed(&mut self) {
        self.held.take().map(|(path, _)| fs::remove_file(path));
    }

    /// The back end that is being tried has failed.
    pub fn mark_failed(&mut self) {
        self.held = None;
    }

    pub fn forget_failures(&self) {
        self.failed().into_iter().filter_map(|backend| self.path(backend)).for_each(|path| _ = fs::remove_file(path));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_start_that_has_ended_without_clearing_its_marker_has_failed() {
        let folder = tempfile::tempdir().unwrap();
        let start = || StartMarkers::in_folder(Some(folder.path().join("cache")));
        let mut first = start();
        first.begin(Backend::Dx12);
        assert_eq!(start().failed(), [], "it is still starting");
        drop(first);
        assert_eq!(start().failed(), [Backend::Dx12]);

        let mut second = start();
        second.begin(Backend::Vulkan);
        second.mark_passed();
        assert_eq!(start().failed(), [Backend::Dx12]);
        second.forget_failures();
        assert_eq!(start().failed(), []);
    }

    #[test]
    fn the_latest_failure_comes_last() {
        let folder = tempfile::tempdir().unwrap();
        let mut markers = StartMarkers::in_folder(Some(folder.path().into()));
        for backend in [Backend::Vulkan, Backend::Gl, Backend::Vulkan] {
            markers.begin(backend);
            markers.mark_failed();
        }
        assert_eq!(markers.failed(), [Backend::Gl, Backend::Vulkan]);
    }
}
