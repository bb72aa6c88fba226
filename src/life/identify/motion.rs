//! How an object repeats, and how fast that makes it.

use glam::DVec2;
use serde::Serialize;

use crate::life::Point;

/// An object repeats after `period` generations, moved by `shift`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    pub period: u64,
    pub shift: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Heading {
    Orthogonal,
    Diagonal,
    Oblique,
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

impl Motion {
    /// As it is written among hobbyists: `c/4`, `2c/5` or `(2,1)c/6`. `None` for what stays in place.
    pub fn speed(self) -> Option<(String, Heading)> {
        let [ahead, aside] = self.normalised().shift.to_array().map(i64::unsigned_abs);
        let divisor = gcd(gcd(ahead, aside), self.period);
        let [ahead, aside, period] = [ahead, aside, self.period].map(|number| number / divisor);
        let (cells, heading) = match (ahead, aside) {
            (0, _) => return None,
            (_, 0) => (ahead.to_string(), Heading::Orthogonal),
            _ if ahead == aside => (ahead.to_string(), Heading::Diagonal),
            _ => (format!("({ahead},{aside})"), Heading::Oblique),
        };
        let cells = if cells == "1" { "" } else { &cells };
        Some((if period == 1 { format!("{cells}c") } else { format!("{cells}c/{period}") }, heading))
    }

    /// The motion turned and mirrored to a standard direction, so that all eight orientations compare equal.
    pub(super) fn normalised(self) -> Self {
        let shift = self.shift.abs();
        Self { shift: Point::new(shift.max_element(), shift.min_element()), ..self }
    }

    pub(super) fn velocity(self) -> DVec2 {
        self.shift.as_dvec2() / self.period as f64
    }

    /// The motion of both as one object, if they keep together.
    pub(super) fn joined(self, other: Self) -> Option<Self> {
        let period = (self.period / gcd(self.period, other.period)).checked_mul(other.period)?;
        let [shift, other_shift] =
            [self, other].map(|motion| motion.shift.saturating_mul(Point::splat((period / motion.period) as i64)));
        (shift == other_shift).then_some(Self { period, shift })
    }
}
