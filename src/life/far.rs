//! Places beyond [`Rect::PLANE`], where only HashLife's patterns get to. Drawing and editing stay in `i64`, as offsets
//! from such a place.

use std::ops::{Add, Shl, Shr, Sub};

use glam::DVec2;

use super::{COORDINATE_LIMIT, Point, Rect, Size};

/// No far coordinate lies further from the origin, so sums and differences of a few cannot overflow.
pub const FAR_LIMIT: i128 = 1 << 124;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FarPoint {
    pub x: i128,
    pub y: i128,
}

impl FarPoint {
    pub const ZERO: Self = Self::splat(0);

    pub const fn splat(both: i128) -> Self {
        Self { x: both, y: both }
    }

    fn with(self, other: Self, combine: fn(i128, i128) -> i128) -> Self {
        Self { x: combine(self.x, other.x), y: combine(self.y, other.y) }
    }

    pub fn min(self, other: Self) -> Self {
        self.with(other, i128::min)
    }

    pub fn max(self, other: Self) -> Self {
        self.with(other, i128::max)
    }

    /// The nearest point with no coordinate beyond `±limit`.
    pub fn within(self, limit: i128) -> Self {
        self.max(Self::splat(-limit)).min(Self::splat(limit))
    }

    /// The nearest point that `i64` may hold.
    pub fn near(self) -> Point {
        let Self { x, y } = self.within(COORDINATE_LIMIT.into());
        Point::new(x as i64, y as i64)
    }

    pub fn as_dvec2(self) -> DVec2 {
        DVec2::new(self.x as f64, self.y as f64)
    }
}

impl From<Point> for FarPoint {
    fn from(point: Point) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

impl Add for FarPoint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.with(other, i128::add)
    }
}

impl Sub for FarPoint {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.with(other, i128::sub)
    }
}

impl Shl<u32> for FarPoint {
    type Output = Self;

    fn shl(self, bits: u32) -> Self {
        Self { x: self.x << bits, y: self.y << bits }
    }
}

impl Shr<u32> for FarPoint {
    type Output = Self;

    fn shr(self, bits: u32) -> Self {
        Self { x: self.x >> bits, y: self.y >> bits }
    }
}

/// The cells from `min` up to, but not including, `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FarRect {
    pub min: FarPoint,
    pub max: FarPoint,
}

impl FarRect {
    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: FarPoint, b: FarPoint) -> Self {
        Self { min: a.min(b), max: a.max(b) + FarPoint::splat(1) }
    }

    pub fn size(self) -> DVec2 {
        (self.max - self.min).as_dvec2()
    }

    /// The size, with each side saturating at `u64::MAX`.
    pub fn size_at_most(self) -> Size {
        let FarPoint { x, y } = (self.max - self.min).within(u64::MAX.into());
        Size::new(x as u64, y as u64)
    }

    pub fn centre(self) -> FarPoint {
        self.min + ((self.max - self.min) >> 1)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        (min.x < max.x && min.y < max.y).then_some(Self { min, max })
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn translated(self, offset: FarPoint) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    pub fn grown(self, margin: i128) -> Self {
        Self { min: self.min - FarPoint::splat(margin), max: self.max + FarPoint::splat(margin) }
    }

    /// The rectangle relative to `origin`, clamped to [`Rect::PLANE`].
    pub fn seen_from(self, origin: FarPoint) -> Rect {
        let last = (self.max - FarPoint::splat(1) - origin).near();
        Rect::spanning((self.min - origin).near().min(Rect::PLANE.max - 1), last.min(Rect::PLANE.max - 1))
    }
}

impl From<Rect> for FarRect {
    fn from(rect: Rect) -> Self {
        Self { min: rect.min.into(), max: rect.max.into() }
    }
}
