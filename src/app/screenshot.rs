//! Screenshots: asked for here, taken by whoever draws the next frame, and saved under a name that is still free.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::{Notice, Text};
use crate::gpu::GpuError;
use crate::job::Job;
use crate::storage::replace_file;

#[derive(Default)]
pub struct Screenshots {
    folder: PathBuf,
    is_wanted: bool,
    saving: Option<Job<Notice>>,
}

impl Screenshots {
    pub(super) fn in_folder(folder: PathBuf) -> Self {
        Self { folder, ..Self::default() }
    }

    /// Whether the next frame should be captured. Screenshots are saved one at a time, so that their names differ.
    pub fn is_wanted(&self) -> bool {
        self.is_wanted && self.saving.is_none()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_wanted || self.saving.is_some()
    }

    pub(super) fn ask(&mut self) {
        self.is_wanted = true;
    }

    pub(super) fn save(&mut self, picture: Result<Arc<RgbImage>, GpuError>) {
        let folder = self.folder.clone();
        self.is_wanted = false;
        self.saving = Some(match picture {
            Ok(picture) => Job::on_worker(move || write(&picture, &folder)),
            Err(error) => Job::ready(Notice::problem(Text::new("screenshot-not-taken").with("cause", error))),
        });
    }

    /// A notice of success or failure, when saving has just ended.
    pub(super) fn news(&mut self) -> Option<Notice> {
        Job::finish(&mut self.saving)
    }
}

fn write(picture: &RgbImage, folder: &Path) -> Notice {
    let mut paths = (1..).map(|number: u64| folder.join(format!("celltower-{number}.png")));
    let path = paths.find(|path| path.symlink_metadata().is_err()).expect("an endless supply of names");
    let about = |id| Text::new(id).with("file", path.display());
    match replace_file(&path, |out| write_png(picture, out)) {
        Ok(()) => Notice::info(about("screenshot-saved")),
        Err(error) => {
            Notice::problem(about("screenshot-failed").with_text("cause", super::settings::cause(error.kind())))
        }
    }
}

pub fn write_png(picture: &RgbImage, out: &mut dyn io::Write) -> io::Result<()> {
    let encoder = PngEncoder::new_with_quality(out, CompressionType::Default, FilterType::Adaptive);
    picture.write_with_encoder(encoder).map_err(|error| match error {
        image::ImageError::IoError(error) => error,
        error => io::Error::other(error),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_screenshot_replaces_no_other_and_a_failure_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        let pictures = [1, 2].map(|width| RgbImage::from_pixel(width, 1, image::Rgb([9, 99, 199])));
        assert!(pictures.iter().all(|picture| !write(picture, folder.path()).is_problem));

        let saved = ["celltower-1.png", "celltower-2.png"].map(|name| image::open(folder.path().join(name)).unwrap());
        assert_eq!(saved.map(|picture| picture.into_rgb8()), pictures);
        assert!(write(&pictures[0], &folder.path().join("missing")).is_problem);
    }
}
