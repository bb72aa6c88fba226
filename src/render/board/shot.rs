//! Views of the plane that hold on any screen, the way from one to another, and following a pattern with them.

use std::time::Duration;

use glam::DVec2;

use super::camera::Place;
use crate::life::{FarPoint, FarRect, Rect};

/// The cells that have to be in view. It knows nothing of pixels, and stays exact far from the origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub(super) centre: Place,
    /// Width and height, in cells.
    pub(super) extent: DVec2,
}

impl Shot {
    /// Shows `room` times the width and height of `area`.
    pub fn around(area: impl Into<FarRect>, room: f64) -> Self {
        let area = area.into();
        Self { centre: Place::middle_of(area), extent: room * area.size() }
    }

    /// The whole cells that come nearest, on the part of the plane that a [`Rect`] can name.
    pub fn area(self) -> Rect {
        let size = self.extent.round().max(DVec2::ONE).as_i64vec2();
        let corner = self.centre.moved(0.5 - size.as_dvec2() / 2.0).cell;
        FarRect { min: corner, max: corner + size.into() }.seen_from(FarPoint::ZERO)
    }

    pub(super) fn cells_per_pixel(self, pixels: DVec2) -> f64 {
        (self.extent / pixels).max_element()
    }

    /// The view after this `share` of the way to `goal`, on a screen of so many `pixels`.
    ///
    /// The scale changes by equal factors. The centre moves in step with the view's size, so one point stays put.
    pub fn towards(self, goal: Self, share: f64, pixels: DVec2) -> Self {
        if share >= 1.0 || self == goal {
            return goal;
        }
        let [from, to] = [self, goal].map(|shot| shot.cells_per_pixel(pixels));
        let now = from * (to / from).powf(share);
        let travelled = if (to / from - 1.0).abs() < 1e-6 { share } else { (now - from) / (to - from) };
        // Counting from the nearer end keeps a long way exact at both.
        let way = self.centre.offset_to(goal.centre);
        let centre = if travelled < 0.5 {
            self.centre.moved(way * travelled)
        } else {
            goal.centre.moved(way * (travelled - 1.0))
        };
        Self { centre, extent: now * pixels }
    }

    /// The room between `area` and the nearer edge of the screen, in x and y. It is negative where `area` sticks out.
    fn clearance(self, area: FarRect, pixels: DVec2) -> DVec2 {
        let off_centre = self.centre.offset_to(Place::middle_of(area)).abs();
        (self.cells_per_pixel(pixels) * pixels - area.size()) / 2.0 - off_centre
    }
}

/// Follows a pattern in the window, in talks and in recordings.
///
/// It trails the pattern, whose bounds jump about from one generation to the next. But it never lets a pattern that
/// was in view get out of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Follower {
    /// Whether it only ever backs away, which leaves the zoom to the user.
    keeps_distance: bool,
    last_bounds: Option<FarRect>,
    is_trailing: bool,
}

impl Follower {
    /// The seconds in which it covers all but 1/e of what is left.
    const LAG: f64 = 0.8;

    /// One that backs away when the pattern grows, and never comes closer.
    pub fn keeping_distance() -> Self {
        Self { keeps_distance: true, is_trailing: true, ..Self::default() }
    }

    /// Whether it would move on even if the pattern stood still.
    pub fn is_trailing(&self) -> bool {
        self.is_trailing
    }

    /// There are no cells left to follow.
    pub fn lose_pattern(&mut self) {
        (self.last_bounds, self.is_trailing) = (None, false);
    }

    /// The view that comes `elapsed` after the `last`, for a pattern with these `bounds`. Without a last one it cuts.
    pub fn follow(&mut self, last: Option<Shot>, bounds: FarRect, elapsed: Duration, pixels: DVec2) -> Shot {
        let mut goal = Shot::around(bounds.grown(6), 1.25);
        let last = last.unwrap_or(goal);
        if self.keeps_distance {
            goal.extent = goal.extent.max(last.extent);
        }
        let was_in_view = |bounds: &FarRect| last.clearance(*bounds, pixels).min_element() >= 0.0;
        let held_at = self
            .last_bounds
            .replace(bounds)
            .filter(was_in_view)
            .map(|held| Place::middle_of(held).offset_to(last.centre));
        let screens_away = last.centre.offset_to(goal.centre).length() / last.extent.max(goal.extent).length();

        let mut now = last.towards(goal, 1.0 - (-elapsed.as_secs_f64() / Self::LAG).exp(), pixels);
        if screens_away > 2.0 {
            // Trailing would never catch up with what is screens away from one frame to the next.
            now.centre = goal.centre;
        }
        if let Some(last_offset) = held_at {
            now = Self::keep_in_view(now, bounds, last_offset, pixels);
        }
        let [scale, wanted] = [now, goal].map(|shot| shot.cells_per_pixel(pixels));
        self.is_trailing = now.centre.offset_to(goal.centre).length() > scale || (scale / wanted).ln().abs() > 1e-3;
        now
    }

    /// Widens and shifts `shot` as little as it takes for `bounds` to be at most halfway from the centre to the edge.
    /// A pattern that was further off centre than that, by `last_offset`, is not pulled in with a jolt.
    fn keep_in_view(shot: Shot, bounds: FarRect, last_offset: DVec2, pixels: DVec2) -> Shot {
        let shot = Shot { extent: shot.extent.max(1.02 * bounds.size()), ..shot };
        let middle = Place::middle_of(bounds);
        let room = (shot.cells_per_pixel(pixels) * pixels - bounds.size()) / 2.0;
        let offset = middle.offset_to(shot.centre);
        let leash = last_offset.abs().clamp(room / 2.0, room);
        Shot { centre: middle.moved(offset.clamp(-leash, leash)), ..shot }
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;
    use crate::life::{Point, Size};
    use crate::render::board::Camera;

    const FRAME: Duration = Duration::from_millis(16);

    fn camera() -> Camera {
        let mut camera = Camera::new(Vec2::new(1280.0, 540.0));
        camera.roam(true);
        camera
    }

    #[test]
    fn a_zoom_out_never_loses_sight_of_where_it_began() {
        let (cell, mut camera) = (Point::new(3000, -900), camera());
        let near = Shot::around(Rect::spanning(cell - 1, cell + 1), 1.0);
        let far = Shot::around(Rect::centred(Size::new(8192, 4608)), 1.0);
        for step in 0..=100 {
            camera.show(near.towards(far, f64::from(step) / 100.0, camera.size().as_dvec2()));
            assert!(camera.visible().contains(cell), "at {step}%");
        }
        assert_eq!(camera.shot().area().size().height, 4608);
    }

    #[test]
    fn a_ship_stays_in_view_at_any_speed_and_the_follower_comes_to_rest() {
        for cells_a_frame in [1, 40, 1 << 90] {
            let (mut follower, mut camera, mut last) = (Follower::default(), camera(), None);
            for frame in 0..1000 {
                let ship = FarRect::from(Rect::centred(Size::square(3)));
                let ship = ship.translated(FarPoint::splat(cells_a_frame * frame.min(200)));
                camera.show(*last.insert(follower.follow(last, ship, FRAME, camera.size().as_dvec2())));
                let seen = camera.viewport().area;
                assert!(seen.encloses(ship.grown(3)) && seen.size().y < 25.0, "frame {frame} at {cells_a_frame}");
            }
            assert!(!follower.is_trailing());
        }
    }

    #[test]
    fn a_follower_that_keeps_its_distance_backs_away_but_never_closes_in() {
        let (mut follower, mut camera) = (Follower::keeping_distance(), camera());
        let mut scale_for = |side| {
            for _ in 0..1000 {
                let bounds = Rect::centred(Size::square(side)).into();
                camera.show(follower.follow(Some(camera.shot()), bounds, FRAME, camera.size().as_dvec2()));
            }
            camera.pixels_per_cell()
        };
        let [small, large, small_again] = [3, 2000, 3].map(&mut scale_for);
        assert!((small - 8.0).abs() < 1e-6 && large < 540.0 / 2000.0 && (small_again - large).abs() < 1e-6);
    }
}
