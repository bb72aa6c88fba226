//! The toy's measurements for a number of pegs and discs.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::hanoi::{Disc, Peg, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pegs: u8,
    largest: u8,
    pub thickness: f32,
    pub peg_height: f32,
}

impl Layout {
    pub const PEG_RADIUS: f32 = 0.085;
    pub const HOLE_RADIUS: f32 = 0.11;
    pub const BASE_HEIGHT: f32 = 0.4;
    /// How high above [`Self::clearance`] the longest flight goes.
    pub const ARC_HEIGHT: f32 = 0.42;
    /// Two of the largest discs, and a finger between them.
    const PEG_SPACING: f32 = 2.3;
    /// From the outer pegs to the edges of the base.
    const BASE_MARGIN: f32 = 1.3;

    pub fn of(position: &Position) -> Self {
        let discs = position.disc_count() as f32;
        // Chunky for a few discs, and thinning so that even 64 make a tower that fits a wide screen.
        let thickness = 1.0 / (2.2 + 0.28 * discs);
        let largest = position.discs().map(|(disc, _)| disc.size).max().unwrap_or(1);
        Self { pegs: position.peg_count(), largest, thickness, peg_height: discs * thickness + 0.3 }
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
        vec3((f32::from(peg.0) - f32::from(self.pegs - 1) / 2.0) * Self::PEG_SPACING, 0.0, 0.0)
    }

    pub fn tip(&self, peg: Peg) -> Vec3 {
        self.foot(peg).with_y(self.peg_height)
    }

    /// The middle of the underside of a disc that lies on `below` others.
    pub fn seat(&self, peg: Peg, below: usize) -> Vec3 {
        self.foot(peg).with_y(below as f32 * self.thickness)
    }

    /// A disc whose underside is this high can go anywhere.
    pub fn clearance(&self) -> f32 {
        self.peg_height + 0.06
    }

    /// Where a lifted disc waits above `peg`.
    pub fn perch(&self, peg: Peg) -> Vec3 {
        self.foot(peg).with_y(self.clearance() + 0.08)
    }

    /// Half the base's width and depth.
    pub fn base_extent(&self) -> Vec2 {
        vec2(self.foot(Peg(self.pegs - 1)).x, 0.0) + Self::BASE_MARGIN
    }

    /// The nearest point to `point` that a carried disc may reach without leaving the picture.
    pub fn within_reach(&self, point: Vec3) -> Vec3 {
        let corner = self.foot(Peg(self.pegs - 1)).with_y(self.clearance() + Self::ARC_HEIGHT);
        point.clamp((-corner).with_y(0.0), corner)
    }

    /// Points whose convex hull holds the toy and every flight.
    pub fn hull(&self) -> impl Iterator<Item = Vec3> + Clone + use<> {
        let extent = self.base_extent();
        let summit = self.within_reach(Vec3::INFINITY) + Vec3::Y * self.thickness;
        let base = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)]
            .into_iter()
            .flat_map(move |side| [0.0, -Self::BASE_HEIGHT].map(|y| vec3(side.x * extent.x, y, side.y * extent.y)));
        let rims = (0..24_u8).map(move |step| {
            let (sin, cos) = (f32::from(step) * std::f32::consts::TAU / 24.0).sin_cos();
            vec3(summit.x.copysign(cos) + cos, summit.y, sin)
        });
        base.chain(rims)
    }
}
