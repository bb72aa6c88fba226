//! The camera's way through a scene: in from wherever it was, and on to where the scene has it glide.

use std::time::Duration;

use glam::{DVec2, Vec2};

use super::scene::{Aim, HanoiAct, LifeAct};
use crate::app::glide::{eased, zoom};
use crate::app::life::Workspace;
use crate::life::{FarPoint, Rect};
use crate::render::board::Camera;

/// The time from one scene's view to the next one's.
pub(super) const ARRIVAL: Duration = Duration::from_millis(1200);

/// How far the arrival and the glide after it have come, each from 0 to 1 and without a jolt at either end.
fn shares(clock: Duration, glide: Duration) -> [f64; 2] {
    let ease = |time: Duration, whole: Duration| eased(if time < whole { time.div_duration_f64(whole) } else { 1.0 });
    [ease(clock, ARRIVAL), ease(clock.saturating_sub(ARRIVAL), glide)]
}

/// In radians from the usual view.
pub(super) fn turn(from: Option<Vec2>, act: &HanoiAct, clock: Duration, glide: Duration) -> Vec2 {
    let [arrived, glided] = shares(clock, glide).map(|share| share as f32);
    let written = act.camera.lerp(act.glide_to.unwrap_or(act.camera), glided);
    from.filter(|_| arrived < 1.0).map_or(written, |from| from.lerp(written, arrived))
}

/// Cells that have to be in view. It knows nothing of pixels, so it holds on any screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Shot {
    centre: DVec2,
    extent: DVec2,
}

impl Shot {
    fn around(area: Rect, room: f64) -> Self {
        let [min, max] = [area.min, area.max].map(|corner| corner.as_dvec2());
        Self { centre: min.midpoint(max), extent: room * (max - min) }
    }

    pub fn of(camera: &Camera) -> Self {
        let (size, scale) = (camera.size().as_dvec2(), camera.pixels_per_cell());
        Self { centre: (size / 2.0 - camera.pixel_from_far_cell(FarPoint::ZERO)) / scale, extent: size / scale }
    }

    /// The whole cells that come nearest.
    pub fn area(self) -> Rect {
        let size = self.extent.round().max(DVec2::ONE).as_i64vec2();
        let corner = (self.centre - size.as_dvec2() / 2.0).round().as_i64vec2();
        Rect { min: corner, max: corner + size }
    }

    fn cells_per_pixel(self, pixels: DVec2) -> f64 {
        (self.extent / pixels).max_element()
    }

    fn towards(self, goal: Self, share: f64, pixels: DVec2) -> Self {
        if share >= 1.0 {
            return goal;
        }
        let (now, travelled) = zoom([self, goal].map(|shot| shot.cells_per_pixel(pixels)), share);
        Self { centre: self.centre.lerp(goal.centre, travelled), extent: now * pixels }
    }

    fn aim(self, camera: &mut Camera) {
        let (cell, scale) = (self.centre.floor(), self.cells_per_pixel(camera.size().as_dvec2()).recip());
        camera.jump_to(Rect::spanning(cell.as_i64vec2(), cell.as_i64vec2()), scale);
        camera.pan(((cell + 0.5 - self.centre) * scale).as_vec2());
    }
}

/// Holds Life's camera for one scene.
pub(super) struct Director {
    /// `None` after a cut.
    from: Option<Shot>,
    /// It trails the live cells, whose bounds jump about from one generation to the next.
    follower: Option<Shot>,
    is_trailing: bool,
}

impl Director {
    pub fn new(from: Option<Shot>) -> Self {
        Self { from, follower: None, is_trailing: false }
    }

    pub fn is_trailing(&self) -> bool {
        self.is_trailing
    }

    pub fn direct(&mut self, bench: &mut Workspace, act: &LifeAct, [clock, glide, elapsed]: [Duration; 3]) {
        let pixels = bench.viewer.camera.size().as_dvec2();
        if act.follows() {
            self.follow(bench.observer.statistics.bounds, elapsed, pixels);
        }
        let board = bench.history.topology().size().map(Rect::centred).or(bench.observer.statistics.bounds);
        let shot = |aim| match aim {
            Aim::Area(area) => Some(Shot::around(area, 1.0)),
            Aim::Board => board.map(|board| Shot::around(board, 1.07)),
            Aim::Follow => self.follower,
        };
        let [arrived, glided] = shares(clock, glide);
        let Some(first) = shot(act.camera) else { return };
        let written = act.glide_to.and_then(shot).map_or(first, |last| first.towards(last, glided, pixels));
        self.from.map_or(written, |from| from.towards(written, arrived, pixels)).aim(&mut bench.viewer.camera);
    }

    fn follow(&mut self, bounds: Option<Rect>, elapsed: Duration, pixels: DVec2) {
        /// The seconds in which the camera covers all but 1/e of what is left.
        const LAG: f64 = 0.8;

        let Some(goal) = bounds.map(|bounds| Shot::around(bounds.grown(6), 1.25)) else { return };
        let share = 1.0 - (-elapsed.as_secs_f64() / LAG).exp();
        let now = self.follower.map_or(goal, |shot| shot.towards(goal, share, pixels));
        let [scale, wanted] = [now, goal].map(|shot| shot.cells_per_pixel(pixels));
        self.is_trailing = now.centre.distance(goal.centre) > scale || (scale / wanted).ln().abs() > 1e-3;
        self.follower = Some(now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::{Point, Size};

    #[test]
    fn a_zoom_out_never_loses_sight_of_where_it_began() {
        let (cell, mut camera) = (Point::new(3000, -900), Camera::new(Vec2::new(1280.0, 540.0)));
        let near = Shot::around(Rect::spanning(cell - 1, cell + 1), 1.0);
        let far = Shot::around(Rect::centred(Size::new(8192, 4608)), 1.0);
        for step in 0..=100 {
            near.towards(far, f64::from(step) / 100.0, camera.size().as_dvec2()).aim(&mut camera);
            assert!(camera.visible().contains(cell), "at {step}%");
        }
        assert_eq!(Shot::of(&camera).area().size().height, 4608);
    }
}
