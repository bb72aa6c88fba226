//! A camera that orbits the toy and keeps all of it in the picture, and picking: from a pixel to a peg or a disc.

use glam::camera::rh::proj::directx::perspective;
use glam::{Affine3A, EulerRot, Mat4, Quat, Vec2, Vec3, Vec3Swizzles, vec2};

use super::TowerLayout;
use crate::hanoi::{Disc, Peg, Position};

/// The direction from which the toy is seen, in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { yaw: 0.0, pitch: 0.36 }
    }
}

impl Orbit {
    /// Turns right and up, but never so far that one peg hides another or the numbers are out of sight.
    pub fn turned(self, by: Vec2) -> Self {
        Self { yaw: (self.yaw + by.x).clamp(-1.0, 1.0), pitch: (self.pitch + by.y).clamp(0.08, 1.1) }
    }

    /// Right and up from the usual view. `None` where that is out of bounds.
    pub fn from_angles(angles: Vec2) -> Option<Self> {
        let orbit = Self { yaw: angles.x, pitch: Self::default().pitch + angles.y };
        (orbit.turned(Vec2::ZERO) == orbit).then_some(orbit)
    }

    /// Interpolates: 0 gives this orbit, and 1 gives `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.turned(share * vec2(other.yaw - self.yaw, other.pitch - self.pitch))
    }

    /// The angles from the default view: to the right, and up.
    pub fn turn(self) -> Vec2 {
        vec2(self.yaw - Self::default().yaw, self.pitch - Self::default().pitch)
    }
}

/// Points in the picture run from (0, 0) at the top left to (1, 1) at the bottom right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TowerCamera {
    layout: TowerLayout,
    aspect: f32,
    /// The tangents of half the field of view.
    spread: Vec2,
    world_from_view: Affine3A,
    clip_from_world: Mat4,
}

impl TowerCamera {
    /// The tangent of half the view across the picture's diagonal: a long lens, as for a product photograph.
    const LENS: f32 = 0.27;
    /// How much of the picture's width and height the toy may take.
    const FILL: Vec2 = vec2(0.9, 0.92);

    pub fn framing(layout: TowerLayout, orbit: Orbit, aspect: f32) -> Self {
        let spread = vec2(aspect, 1.0).normalize() * Self::LENS;
        // On a ring the pegs line up after a small turn, and the arrows on the base need a higher view.
        let (yaw, pitch) =
            if layout.is_ring() { (0.3 * orbit.yaw, 0.16 + 0.85 * orbit.pitch) } else { (orbit.yaw, orbit.pitch) };
        let rotation = Quat::from_euler(EulerRot::YXZ, yaw, -pitch, 0.0);

        // Slide each side of the frustum in until it touches the hull. Opposite sides then meet at the eye.
        let slope = spread * Self::FILL;
        let hull = layout.hull().map(|point| rotation.inverse() * point);
        let touch =
            |side: f32| hull.clone().map(|point| side * point.xy() + point.z * slope).fold(Vec2::MIN, Vec2::max);
        let (high, low) = (touch(1.0), touch(-1.0));
        let distance = ((high + low) / (2.0 * slope)).max_element();
        let eye = rotation * ((high - low) / 2.0).extend(distance);

        let world_from_view = Affine3A::from_rotation_translation(rotation, eye);
        let clip_from_view = perspective(2.0 * spread.y.atan(), aspect, distance * 0.25, distance * 4.0);
        Self { layout, aspect, spread, world_from_view, clip_from_world: clip_from_view * world_from_view.inverse() }
    }

    pub fn eye(&self) -> Vec3 {
        self.world_from_view.translation.into()
    }

    pub(super) fn clip_from_world(&self) -> Mat4 {
        self.clip_from_world
    }

    /// Takes (x, y, 1) in clip space to the direction of that point's ray.
    pub(super) fn ray_from_clip(&self) -> Mat4 {
        Mat4::from_mat3a(self.world_from_view.matrix3) * Mat4::from_scale(self.spread.extend(-1.0))
    }

    /// The height of the picture at unit distance.
    pub(super) fn field_height(&self) -> f32 {
        2.0 * self.spread.y
    }

    pub fn project(&self, point_in_world: Vec3) -> Vec2 {
        self.clip_from_world.project_point3(point_in_world).xy() * vec2(0.5, -0.5) + 0.5
    }

    fn ray_in_world(&self, point: Vec2) -> Vec3 {
        self.ray_from_clip().transform_vector3(((point - 0.5) * vec2(2.0, -2.0)).extend(1.0))
    }

    /// Where the ray through `point` meets the drag surface of [`TowerLayout::depth_at`].
    pub fn point_among_pegs(&self, point: Vec2) -> Vec3 {
        let (eye, ray) = (self.eye(), self.ray_in_world(point));
        // A pointer far outside the picture may aim away from the surface.
        let at_depth = |z: f32| (eye + ray * ((eye.z - z) / (-ray.z).max(0.01))).with_z(z);
        let (mut back, mut front) = (self.layout.foot(Peg::A).z, self.layout.foot(Peg::B).z);
        while front - back > 1e-4 {
            let middle = back.midpoint(front);
            *(if self.layout.depth_at(at_depth(middle).x) < middle { &mut front } else { &mut back }) = middle;
        }
        at_depth(front)
    }

    /// The frontmost disc under `point`.
    pub fn disc_at(&self, position: &Position, point: Vec2) -> Option<(Disc, Peg)> {
        frontmost(self.discs_under(position, point))
    }

    /// The peg that a press at `point` selects: that of the disc or peg there, or else the nearest within reach.
    pub fn peg_at(&self, position: &Position, point: Vec2) -> Option<Peg> {
        /// A little more than the largest disc's radius, so that no gap lies between two pegs.
        const REACH: f32 = 1.15;
        /// A peg in front of another's discs is a thin target, so it counts as this thick.
        const GRASP: f32 = 2.5 * TowerLayout::PEG_RADIUS;

        let (eye, ray, layout) = (self.eye(), self.ray_in_world(point), &self.layout);
        let hit_peg = |peg| Some((hit_cylinder(eye - layout.foot(peg), ray, GRASP, layout.clearance())?, peg));
        let discs = self.discs_under(position, point).map(|(distance, (_, peg))| (distance, peg));
        let (nearest, distance) = self.nearest_peg(point);
        frontmost(discs.chain(layout.pegs().filter_map(hit_peg))).or((distance < REACH).then_some(nearest))
    }

    /// The discs that the ray through `point` hits, each with its distance along the ray.
    fn discs_under(&self, position: &Position, point: Vec2) -> impl Iterator<Item = (f32, (Disc, Peg))> {
        let (eye, ray, layout) = (self.eye(), self.ray_in_world(point), self.layout);
        position.pegs().flat_map(move |peg| {
            position.stack(peg).iter().enumerate().filter_map(move |(below, &disc)| {
                let distance = hit_cylinder(eye - layout.seat(peg, below), ray, layout.radius(disc), layout.thickness)?;
                Some((distance, (disc, peg)))
            })
        })
    }

    /// The peg that looks nearest to `point`, and how far away it looks, in world units.
    pub fn nearest_peg(&self, point: Vec2) -> (Peg, f32) {
        let square = vec2(self.aspect, 1.0);
        let distances = self.layout.pegs().map(|peg| {
            let ends = [self.layout.foot(peg), self.layout.hover_point(peg)];
            let [foot, hover_point] = ends.map(|end| (self.project(end) - point) * square);
            let along = (-foot.dot(hover_point - foot) / foot.distance_squared(hover_point)).clamp(0.0, 1.0);
            (peg, foot.lerp(hover_point, along).length() * self.field_height() * self.eye().distance(ends[0]))
        });
        distances.min_by(|one, other| one.1.total_cmp(&other.1)).expect("a toy has pegs")
    }
}

fn frontmost<T>(hits: impl Iterator<Item = (f32, T)>) -> Option<T> {
    hits.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, hit)| hit)
}

/// How far along a ray it enters an upright cylinder that stands on the origin.
fn hit_cylinder(origin: Vec3, ray: Vec3, radius: f32, height: f32) -> Option<f32> {
    let nearest = -origin.xz().dot(ray.xz()) / ray.xz().length_squared();
    let depth_squared = radius * radius - (origin + ray * nearest).xz().length_squared();
    let half_chord = (depth_squared.max(0.0) / ray.xz().length_squared()).sqrt();
    let [bottom, top] = [0.0, height].map(|y| (y - origin.y) / ray.y);
    let (enter, leave) = ((nearest - half_chord).max(bottom.min(top)), (nearest + half_chord).min(bottom.max(top)));
    (enter < leave).then_some(enter)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::Variant;
    use crate::render::tower::DiscAnimation;

    fn orbits() -> impl Iterator<Item = Orbit> {
        let turns = [-9.0, -0.4, 0.0, 0.4, 9.0];
        turns.into_iter().flat_map(move |yaw| turns.map(|pitch| Orbit::default().turned(vec2(yaw, pitch))))
    }

    #[test]
    fn the_toy_fills_the_picture_and_stays_inside_it() {
        for (variant, discs) in
            Variant::ALL.into_iter().flat_map(|variant| [1, 6, variant.limit()].map(|n| (variant, n)))
        {
            let layout = DiscAnimation::for_variant(variant, variant.usual_start(discs).unwrap()).layout();
            for (orbit, aspect) in orbits().flat_map(|orbit| [0.2, 0.6, 1.8, 8.0].map(|aspect| (orbit, aspect))) {
                let camera = TowerCamera::framing(layout, orbit, aspect);
                let reach = layout.hull().map(|point| (camera.project(point) - 0.5).abs().max_element());
                let reach = reach.fold(0.0, f32::max);
                assert!((0.44..0.47).contains(&reach), "{discs} discs, {orbit:?}, aspect {aspect}: {reach}");
            }
        }
    }

    #[test]
    fn pegs_and_discs_are_picked_from_every_angle() {
        let position = Position::from_letters(3, "ABC").unwrap();
        let layouts = [Variant::Classic, Variant::Cyclic]
            .map(|variant| DiscAnimation::for_variant(variant, position.clone()).layout());
        for (layout, orbit) in orbits().flat_map(|orbit| layouts.map(|layout| (layout, orbit))) {
            let camera = TowerCamera::framing(layout, orbit, 1.6);
            for (disc, peg) in position.discs() {
                let on_disc = camera.project(layout.seat(peg, 1));
                assert_eq!(camera.disc_at(&position, on_disc), Some((disc, peg)), "{orbit:?}");
                assert_eq!(camera.peg_at(&position, camera.project(layout.tip(peg))), Some(peg), "{orbit:?}");
                assert!(camera.point_among_pegs(on_disc).distance(layout.seat(peg, 1)) < 1e-3);
            }
            assert_eq!(camera.peg_at(&position, vec2(0.5, -0.4)), None);
        }
    }
}
