//! MP4, by piping raw frames to the ffmpeg that is installed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};

use anyhow::{Context as _, anyhow, bail};
use glam::UVec2;
use image::RgbImage;
use tempfile::{NamedTempFile, TempPath};

/// ffmpeg's output options: colours that every player shows correctly, and the index at the start for streaming.
/// The colours are tagged in the filter, because new versions take the tags from the frames and not from options.
const OUTPUT: &str = "-vf scale=out_color_matrix=bt709:out_range=tv,\
    setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 \
    -pix_fmt yuv420p -movflags +faststart -f mp4 -y";

pub struct Mp4 {
    // Fields drop in order, so ffmpeg is stopped before its file is removed.
    ffmpeg: Ffmpeg,
    scratch: File,
    _name: Option<TempPath>,
}

struct Ffmpeg {
    child: Child,
    /// Reads its stderr. An unread pipe could stall ffmpeg, and a file could not tell of a full disk.
    listener: Option<JoinHandle<Vec<u8>>>,
}

impl Mp4 {
    /// The options for H.264 or, with an ffmpeg that was built without x264, for MPEG-4, which all of them have.
    pub fn codec() -> anyhow::Result<&'static str> {
        match Command::new("ffmpeg").args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output() {
            Ok(list) if String::from_utf8_lossy(&list.stdout).contains(" libx264 ") => Ok("-c:v libx264 -crf 18"),
            Ok(_) => Ok("-c:v mpeg4 -q:v 2"),
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(
                "an MP4 needs ffmpeg, which is not on the PATH. Install it with `sudo apt install ffmpeg`, \
                 `brew install ffmpeg` or `winget install ffmpeg`, or write a .gif, which needs nothing"
            ),
            Err(error) => Err(error).context("ffmpeg cannot be started"),
        }
    }

    pub fn start(scratch: NamedTempFile, size: UVec2, fps: u32) -> anyhow::Result<Self> {
        let input = format!("-v error -f rawvideo -pix_fmt rgb24 -s {}x{} -framerate {fps} -i -", size.x, size.y);
        let mut command = Command::new("ffmpeg");
        command.args([&input, Self::codec()?, OUTPUT].into_iter().flat_map(str::split_whitespace));
        // ffmpeg opens its file twice. Linux lets it do that without a name, so not even Ctrl + C leaves one behind.
        let (scratch, name) = scratch.into_parts();
        let name = Some(name).filter(|_| !cfg!(target_os = "linux"));
        command.arg(name.as_deref().unwrap_or(Path::new("/dev/stdout")));
        command.stdin(Stdio::piped()).stdout(scratch.try_clone()?).stderr(Stdio::piped());
        let mut ffmpeg = Ffmpeg { child: command.spawn().context("ffmpeg cannot be started")?, listener: None };
        let mut stderr = ffmpeg.child.stderr.take().expect("asked for above");
        ffmpeg.listener = Some(thread::Builder::new().spawn(move || {
            let mut words = Vec::new();
            _ = stderr.read_to_end(&mut words);
            words
        })?);
        Ok(Self { ffmpeg, scratch, _name: name })
    }

    pub fn add(&mut self, picture: &RgbImage) -> anyhow::Result<()> {
        let input = self.ffmpeg.child.stdin.as_mut().expect("open until the end");
        // The broken-pipe error is replaced, because the program exits silently on that one.
        input.write_all(picture).or_else(|_| self.ffmpeg.wait().and(Err(anyhow!("ffmpeg ended before the film did"))))
    }

    pub fn finish(&mut self) -> anyhow::Result<&File> {
        self.ffmpeg.wait()?;
        Ok(&self.scratch)
    }
}

impl Ffmpeg {
    /// Closes ffmpeg's input and waits for its exit. An error quotes its stderr.
    fn wait(&mut self) -> anyhow::Result<()> {
        let status = self.child.wait()?;
        if status.success() {
            return Ok(());
        }
        let words = self.listener.take().and_then(|listener| listener.join().ok()).unwrap_or_default();
        let words = String::from_utf8_lossy(&words).lines().collect::<Vec<_>>().join("; ");
        bail!(
            "ffmpeg failed ({status}) while writing to the temporary folder {}: {words}",
            std::env::temp_dir().display()
        )
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
