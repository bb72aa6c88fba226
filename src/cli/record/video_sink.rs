//! Where the frames go. They are encoded into a scratch file, which is saved only when the film is complete.

use std::fs::File;
use std::io::{self, BufWriter, Seek};
use std::path::Path;

use anyhow::{Context as _, bail};
use image::RgbImage;

use super::Film;
use super::gif::Gif;
use super::mp4::Mp4;
use crate::app::write_png;
use crate::cli::output::ensure_writable;
use crate::storage::replace_file;

const NO_SCRATCH: &str = "cannot write to the folder for temporary files";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum VideoFormat {
    Png,
    Gif,
    Mp4,
}

impl VideoFormat {
    /// The format that the extension names. Also checks that the file can be written.
    pub fn of(path: &Path) -> anyhow::Result<Self> {
        let format = match path.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            Some("png") => Self::Png,
            Some("gif") => Self::Gif,
            Some("mp4") => Self::Mp4,
            _ => bail!("a recording's name must end in .png, .gif or .mp4, which {} does not", path.display()),
        };
        ensure_writable(path)?;
        if format == Self::Mp4 {
            Mp4::codec()?;
        }
        Ok(format)
    }
}

pub enum VideoSink {
    Png(RgbImage),
    Gif(Box<Gif<BufWriter<File>>>),
    Mp4(Mp4),
}

impl VideoSink {
    pub fn open(&Film { format, size, fps, .. }: &Film) -> anyhow::Result<Self> {
        Ok(match format {
            VideoFormat::Png => Self::Png(RgbImage::default()),
            VideoFormat::Gif => {
                let scratch = BufWriter::new(tempfile::tempfile().context(NO_SCRATCH)?);
                Self::Gif(Box::new(Gif::new(scratch, size, fps).context(NO_SCRATCH)?))
            }
            VideoFormat::Mp4 => Self::Mp4(Mp4::start(
                tempfile::NamedTempFile::with_prefix("celltower-").context(NO_SCRATCH)?,
                size,
                fps,
            )?),
        })
    }

    pub fn add(&mut self, picture: RgbImage) -> anyhow::Result<()> {
        match self {
            Self::Png(last) => *last = picture,
            Self::Gif(gif) => gif.add(picture).context(NO_SCRATCH)?,
            Self::Mp4(mp4) => mp4.add(&picture)?,
        }
        Ok(())
    }

    pub fn save(self, path: &Path) -> anyhow::Result<()> {
        let copy = |mut scratch: &File| {
            scratch.rewind()?;
            replace_file(path, |out| io::copy(&mut scratch, out).map(drop))
        };
        let saved = match self {
            Self::Png(picture) => replace_file(path, |out| write_png(&picture, out)),
            Self::Gif(gif) => copy(&gif.finish().context(NO_SCRATCH)?.into_inner().context(NO_SCRATCH)?),
            Self::Mp4(mut mp4) => copy(mp4.finish()?),
        };
        saved.with_context(|| format!("cannot write {}", path.display()))
    }
}
