//! `celltower present -o`.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::ensure;

use crate::app::Launch;
use crate::app::talk::TalkPlayer;
use crate::cli::record::{self, Film, FilmOptions, HeadlessApp, Show};
use crate::cli::window::WindowOptions;

#[derive(clap::Args)]
#[command(next_help_heading = "Recording")]
pub struct TalkRecordingOptions {
    /// Open no window, and record the talk as .gif or .mp4 (needs ffmpeg), or one scene as .png
    #[arg(short, long, value_name = "FILE", conflicts_with_all = ["loops", "check"])]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    film: FilmOptions,
    /// Which scenes, such as 3 or 3-5 [default: all; the first for a PNG]
    #[arg(long, value_name = "N[-M]", value_parser = range, requires = "output", alias = "scene")]
    scenes: Option<RangeInclusive<usize>>,
    /// Stop after so long [default: at the end; for a PNG, when the scene has played]
    #[arg(long, value_name = "S", value_parser = record::seconds, requires = "output", allow_negative_numbers = true)]
    seconds: Option<f64>,
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = first.trim().parse().ok().zip(last.trim().parse().ok()).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty() && !range.contains(&0))
        .ok_or("expected scenes like 3 or 3-5, counted from 1")
}

/// `launch` has a talk that plays once.
pub fn run(
    output: PathBuf,
    options: &TalkRecordingOptions,
    mut launch: Launch,
    window: &WindowOptions,
) -> anyhow::Result<()> {
    let film = Film::plan(output, &options.film)?;
    let loaded = launch.talk.talk.as_mut().expect("a talk");
    let count = loaded.talk.scenes.len();
    let (first, last) =
        options.scenes.clone().map_or((1, if film.is_still() { 1 } else { count }), |range| range.into_inner());
    ensure!(last <= count, "--scenes goes past the talk's last scene, which is number {count}");
    ensure!(first == last || !film.is_still(), "a PNG holds one scene");
    loaded.keep_only(first - 1..last);
    if film.is_still() {
        // Otherwise the scene might fade out before its picture is taken.
        loaded.talk.scenes[0].stay = Some(record::LONGEST);
    }

    let frames = options.seconds.map(|seconds| (seconds * f64::from(film.fps)).round().max(1.0));
    let mut headless = film.open_app(launch, window, Show::Window)?;
    film.record(&mut headless, |headless, frame| {
        headless.update(film.step_to(frame))?;
        while player(headless).is_preparing() {
            headless.update(Duration::ZERO)?;
        }
        let player = player(headless);
        let has_played = film.is_still() && frames.is_none() && player.has_played() && player.veil() == 0.0;
        let by_scenes = player.index() as f64 / player.talk().scenes.len() as f64;
        let by_time = frames.map_or(0.0, |frames| (frame + 1) as f64 / frames);
        Ok(if has_played || player.has_ended() { 1.0 } else { by_scenes.max(by_time) })
    })
}

fn player(headless: &HeadlessApp) -> &TalkPlayer {
    headless.app.presentation.player().expect("the talk stays open")
}
