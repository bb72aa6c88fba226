//! The toy's measurements for a number of pegs and discs.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::hanoi::{Disc, Peg, Position, Routes};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TowerLayout {
    pegs: u8,
    largest: u8,
    /// A ring of pegs stands on a round base, with B in front. All others stand in a row.
    pub routes: Routes,
    pub thickness: f32,
    pub peg_height: f32,
}

impl TowerLayout {
    pub const PEG_RADIUS: f32 = 0.085;
    pub const HOLE_RADIUS: f32 = 0.11;
    pub const BASE_HEIGHT: f32 = 0.4;
    /// How high above [`Self::clearance`] the longest flight goes.
    pub const ARC_HEIGHT: f32 = 0.42;
    /// Two of the largest discs, and a gap between them.
    const PEG_SPACING: f32 = 2.3;
    /// From the outer pegs to the edges of the base.
    const BASE_MARGIN: f32 = 1.3;
    /// Wide enough for the tower in front to leave the two behind it in sight.
    const RING_RADIUS: f32 = 1.8;
    /// With room for a letter in front of the foremost peg.
    const ROUND_BASE_RADIUS: f32 = 3.65;

    pub(super) fn new(position: &Position, routes: Routes) -> Self {
        let discs = position.disc_count() as f32;
        // Chunky for a few discs, and thinning so that even 64 make a tower that fits a wide screen.
        let thickness = 1.0 / (2.2 + 0.28 * discs);
        let (pegs, largest) = (position.peg_count(), position.largest());
        Self { pegs, largest, routes, thickness, peg_height: discs * thickness + 0.3 }
    }

    pub fn pegs(&self) -> impl Iterator<Item = Peg> + use<> {
        (0..self.pegs).map(Peg)
    }

    /// The size of the largest disc.
    pub fn largest(&self) -> u8 {
        self.largest
    }

    pub fn radius(&self, disc: Disc) -> f32 {
        let sizes = f32::from(self.largest);
        // A few discs differ by less than the whole range, so that the smallest is still a disc and not a bead.
        let step = (0.8 - 0.96 / sizes) / (sizes - 1.0).max(1.0);
        1.0 - step * f32::from(self.largest - disc.size)
    }

    /// Where `peg` enters the base.
    pub fn foot(&self, peg: Peg) -> Vec3 {
        let spacing = if self.is_ring() { Self::RING_RADIUS * 0.75_f32.sqrt() } else { Self::PEG_SPACING };
        let x = (f32::from(peg.0) - f32::from(self.pegs - 1) / 2.0) * spacing;
        vec3(x, 0.0, self.depth_at(x))
    }

    pub fn is_ring(&self) -> bool {
        self.routes == Routes::Ring
    }

    /// The z at `x` of the drag surface, which is vertical and passes through all pegs. A dragged disc stays on it.
    pub fn depth_at(&self, x: f32) -> f32 {
        if self.is_ring() { (Self::RING_RADIUS - 3_f32.sqrt() * x.abs()).max(-0.5 * Self::RING_RADIUS) } else { 0.0 }
    }

    pub fn tip(&self, peg: Peg) -> Vec3 {
        self.foot(peg).with_y(self.peg_height)
    }

    /// The middle of the underside of a disc that lies on `below` others.
    pub fn seat(&self, peg: Peg, below: usize) -> Vec3 {
        self.foot(peg).with_y(below as f32 * self.thickness)
    }

    /// A disc whose underside is this high clears every peg.
    pub fn clearance(&self) -> f32 {
        self.peg_height + 0.06
    }

    /// Where a lifted disc waits above `peg`.
    pub fn hover_point(&self, peg: Peg) -> Vec3 {
        self.foot(peg).with_y(self.clearance() + 0.08)
    }

    /// Half the base's width and depth.
    pub fn base_extent(&self) -> Vec2 {
        let row = vec2(self.foot(Peg(self.pegs - 1)).x, 0.0) + Self::BASE_MARGIN;
        if self.is_ring() { Vec2::splat(Self::ROUND_BASE_RADIUS) } else { row }
    }

    /// The radius that rounds the base's outline.
    pub fn base_corner(&self) -> f32 {
        if self.is_ring() { Self::ROUND_BASE_RADIUS } else { 0.55 }
    }

    /// The nearest point to `point` that a carried disc may reach without leaving the picture.
    pub fn within_reach(&self, point: Vec3) -> Vec3 {
        let corner = vec2(self.foot(Peg(self.pegs - 1)).x, self.ceiling());
        let point = point.xy().clamp(vec2(-corner.x, 0.0), corner);
        point.extend(self.depth_at(point.x))
    }

    /// The highest that a disc's underside ever gets.
    fn ceiling(&self) -> f32 {
        self.clearance() + Self::ARC_HEIGHT
    }

    /// Points whose convex hull holds the toy and every flight.
    pub fn hull(&self) -> impl Iterator<Item = Vec3> + Clone + use<> {
        let layout = *self;
        let directions = (0..24_u8).map(|step| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 24.0));
        directions.flat_map(move |outward| {
            let corner = layout.base_corner();
            let edge = (layout.base_extent() - corner) * outward.signum() + corner * outward;
            let base = [0.0, -Self::BASE_HEIGHT].map(|y| vec3(edge.x, y, edge.y));
            let rim = vec3(outward.x, layout.ceiling() + layout.thickness, outward.y);
            (0..layout.pegs).map(move |peg| layout.foot(Peg(peg)) + rim).chain(base)
        })
    }
}
