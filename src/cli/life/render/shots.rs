//! Where the camera looks in each frame. A rehearsal finds out where the pattern goes, so the camera never lags.

use std::ops::Range;
use std::str::FromStr;

use glam::DVec2;

use crate::app::glide;
use crate::cli::life::board::size;
use crate::cli::record::progress_bar;
use crate::job;
use crate::life::engine::{EngineError, drive};
use crate::life::history::{History, Replayer};
use crate::life::{COORDINATE_LIMIT, FarPoint, FarRect, Point, Rect, Size};
use crate::render::board::Camera;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The board or, on the unbounded plane, all that the pattern covers in the film.
    All,
    /// The pattern in the first frame.
    Start,
    Follow,
    Area(FarRect),
}

impl FromStr for Aim {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const ADVICE: &str = "expected all, start, follow, or a cell and a size like 0,0,160x90";

        let coordinate =
            |text: &str| text.trim().parse::<i64>().ok().filter(|at| at.abs_diff(0) < COORDINATE_LIMIT as u64);
        match text.to_lowercase().split(',').collect::<Vec<_>>()[..] {
            ["all"] => Ok(Self::All),
            ["start"] => Ok(Self::Start),
            ["follow"] => Ok(Self::Follow),
            [x, y, extent] => {
                let centre = coordinate(x).zip(coordinate(y)).ok_or(ADVICE)?;
                Ok(Self::Area(Rect::centred(size(extent)?).translated(Point::from(centre)).into()))
            }
            _ => Err(ADVICE.into()),
        }
    }
}

pub struct Shots {
    /// At the beginning and at the end.
    aims: [Aim; 2],
    board: Option<FarRect>,
    first_frame: u64,
    /// Where the pattern is in each frame, or was last. Only as many as the aims need.
    bounds: Vec<FarRect>,
    all: FarRect,
    fps: usize,
}

/// A part of the plane, in cells from the anchor.
#[derive(Clone, Copy)]
struct View {
    centre: DVec2,
    size: DVec2,
}

impl Shots {
    pub fn scout(
        aims: [Aim; 2],
        history: &History,
        frames: Range<u64>,
        fps: u32,
        generation_at: impl Fn(u64) -> u128,
    ) -> Result<Self, EngineError> {
        let (script, board) = (history.script(), history.topology().size().map(|size| Rect::centred(size).into()));
        let needed = |aim| match aim {
            Aim::All if board.is_none() => usize::MAX,
            Aim::Follow => usize::MAX,
            Aim::Start => 1,
            Aim::All | Aim::Area(_) => 0,
        };
        let (first_frame, mut bounds, mut replayer) = (frames.start, Vec::new(), None);
        let (bar, nothing) =
            (progress_bar(frames.end - frames.start, "rehearsing"), FarRect::from(Rect::centred(Size::square(16))));
        for frame in frames.take(needed(aims[0]).max(needed(aims[1]))) {
            let replayer = match &mut replayer {
                Some(replayer) => replayer,
                None => replayer.insert(Replayer::new(history.replayer().choice(), script)?),
            };
            job::wait(replayer.go_to(script, &Default::default(), generation_at(frame), drive::LONG_SLICE))?;
            let found = job::wait(drive::statistics(replayer.engine()))?.extent();
            bounds.push(found.or(bounds.last().copied()).unwrap_or(nothing));
            bar.inc(1);
        }
        let all = bounds.iter().copied().reduce(FarRect::union).unwrap_or(nothing);
        Ok(Self { aims, board, first_frame, bounds, all, fps: fps as usize })
    }

    /// Points the camera for this frame, in which this `share` of the glide from one aim to the other has passed.
    pub fn point(&self, camera: &mut Camera, frame: u64, share: f64) {
        let frame = (frame - self.first_frame) as usize;
        // Places count from a cell that is in view or near it, which keeps them exact far from the origin.
        let anchor = match self.aims[usize::from(share >= 0.5)] {
            Aim::All => self.board.unwrap_or(self.all),
            Aim::Start => self.bounds[0],
            Aim::Follow => self.bounds[frame],
            Aim::Area(area) => area,
        }
        .centre();
        let [from, to] = self.aims.map(|aim| self.view(aim, frame, anchor));
        let scales = [from, to].map(|view| (view.size / camera.size().as_dvec2()).max_element());
        let (cells_per_pixel, way) = glide::zoom(scales, share);
        camera.jump_to(FarRect::from(Rect::centred(Size::square(2))).translated(anchor), 1.0);
        camera.zoom(cells_per_pixel.recip(), camera.size() / 2.0);
        camera.pan((-from.centre.lerp(to.centre, way) * camera.pixels_per_cell()).as_vec2());
    }

    fn view(&self, aim: Aim, frame: usize, anchor: FarPoint) -> View {
        let exactly = |area: FarRect| {
            let [min, max] = [area.min, area.max].map(|corner| (corner - anchor).as_dvec2());
            View { centre: min.midpoint(max), size: max - min }
        };
        let with_margin = |area: FarRect, share: f64, cells: f64| {
            let view = exactly(area);
            View { size: view.size * (1.0 + share) + cells, ..view }
        };
        match (aim, self.board) {
            (Aim::Area(area), _) => exactly(area),
            (Aim::All, Some(board)) => with_margin(board, 0.04, 0.0),
            (Aim::All, None) => with_margin(self.all, 0.08, 4.0),
            (Aim::Start, _) => with_margin(self.bounds[0], 0.08, 4.0),
            (Aim::Follow, _) => {
                // The mean of views that each hold this frame's pattern moves smoothly, and holds it too.
                let around = |frame: usize| frame.saturating_sub(self.fps)..self.bounds.len().min(frame + self.fps + 1);
                let reach = |frame| self.bounds[around(frame)].iter().copied().reduce(FarRect::union);
                let views: Vec<_> = around(frame).filter_map(reach).map(|area| with_margin(area, 0.15, 8.0)).collect();
                let mean = |part: fn(&View) -> DVec2| views.iter().map(part).sum::<DVec2>() / views.len() as f64;
                View { centre: mean(|view| view.centre), size: mean(|view| view.size) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::life::engine::Backend;
    use crate::life::{Rule, Start, Topology, library};

    fn shots(pattern: &str, aims: [&str; 2]) -> Shots {
        let start = Start::from_pattern(library::find(pattern).unwrap().pattern(), Topology::Infinite, Rule::LIFE);
        let history = History::new(&Backend::Reference, start.unwrap()).unwrap();
        Shots::scout(aims.map(|aim| aim.parse().unwrap()), &history, 0..60, 10, |frame| 4 * u128::from(frame)).unwrap()
    }

    fn visible(shots: &Shots, frame: u64, share: f64) -> Rect {
        let mut camera = Camera::new(Vec2::new(640.0, 360.0));
        shots.point(&mut camera, frame, share);
        camera.visible()
    }

    #[test]
    fn a_ship_never_leaves_the_picture_and_is_followed_closely() {
        let [all, follow] = ["all", "follow"].map(|aim| shots("glider", [aim; 2]));
        for (frame, bounds) in (0..).zip(all.bounds.iter().map(|bounds| bounds.seen_from(FarPoint::ZERO))) {
            assert!(visible(&all, frame, 0.0).encloses(bounds) && visible(&follow, frame, 0.0).encloses(bounds));
            assert!(visible(&follow, frame, 0.0).size().height < 40);
        }
    }

    #[test]
    fn a_glide_starts_and_ends_on_its_areas() {
        let shots = shots("block", ["100,50,16x9", "0,0,1600x900"]);
        for (share, centre, width) in [(0.0, Point::new(100, 50), 16), (1.0, Point::ZERO, 1600)] {
            let seen = visible(&shots, 0, share);
            assert!(
                seen.centre().chebyshev_distance(centre) <= 1 && seen.size().width.abs_diff(width) <= 1,
                "{seen:?}"
            );
        }
        assert!(visible(&shots, 0, 0.5).size().width.abs_diff(160) <= 1);
    }
}
