//! The paths of a disc that is off its stack.
//!
//! There are two kinds of free space: the column above each stack, and everything above the pegs. Every path stays within
//! them, so no disc can pass through a peg or another disc.

use std::f32::consts::PI;

use glam::{Vec3, Vec3Swizzles};

use super::TowerLayout;

/// Up one column, along an arch above the pegs, and down another, leaving out the parts that are not needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    /// Points on the path, each with its distance from the start.
    waypoints: Vec<(f32, Vec3)>,
}

impl Flight {
    /// Both ends must lie in free space.
    pub fn new(layout: &TowerLayout, from: Vec3, to: Vec3) -> Self {
        const ARCH_STEPS: u8 = 32;

        let span = from.xz().distance(to.xz());
        let [rise, fall] = [from, to].map(|end| end.with_y(end.y.max(layout.clearance())));
        let headroom = layout.clearance() + TowerLayout::ARC_HEIGHT - rise.y.max(fall.y);
        let height = (0.16 * span).min(headroom).max(0.0);
        let arch = (0..=ARCH_STEPS).filter(|_| span > 0.0).map(|step| {
            let (sin, cos) = (PI * f32::from(step) / f32::from(ARCH_STEPS)).sin_cos();
            rise.lerp(fall, 0.5 - 0.5 * cos) + Vec3::Y * height * sin
        });

        let mut waypoints = vec![(0.0, from)];
        for point in arch.chain([to]) {
            let (distance, previous) = waypoints[waypoints.len() - 1];
            waypoints.push((distance + previous.distance(point), point));
        }
        Self { waypoints }
    }

    pub fn length(&self) -> f32 {
        self.waypoints[self.waypoints.len() - 1].0
    }

    /// Where the disc is when `progress` of the flight's time has passed. It starts and ends at rest.
    pub fn at(&self, progress: f32) -> Vec3 {
        let distance = self.length() * (0.5 - 0.5 * (PI * progress.clamp(0.0, 1.0)).cos());
        let next = self.waypoints.partition_point(|&(reached, _)| reached <= distance);
        let (start, from) = self.waypoints[next - 1];
        self.waypoints.get(next).map_or(from, |&(end, to)| from.move_towards(to, (distance - start).min(end - start)))
    }
}

/// Where a disc at `from` gets to in `seconds` of chasing a `target` that may move at any moment.
pub fn pursue(layout: &TowerLayout, from: Vec3, target: Vec3, seconds: f32) -> Vec3 {
    /// Of the way that is left, all but 1/e is covered in this time.
    const LAG: f32 = 0.04;
    /// In world units a second. Without it the disc would near its target for ever and never arrive.
    const CREEP: f32 = 1.5;

    let corners = [from, target].map(|end| end.with_y(end.y.max(layout.clearance())));
    let route = if from.xz() == target.xz() { [target; 3] } else { [corners[0], corners[1], target] };
    let length = from.distance(route[0]) + route[0].distance(route[1]) + route[1].distance(route[2]);
    let mut stride = length * (1.0 - (-seconds / LAG).exp()) + CREEP * seconds;
    let mut point = from;
    for corner in route {
        if stride < point.distance(corner) {
            return point.move_towards(corner, stride);
        }
        stride -= point.distance(corner);
        point = corner;
    }
    point
}
