//! The digits and peg letters, each drawn as a single stroke and baked into a distance field.

use glam::{Vec2, vec2};

/// Texels along each side of a glyph's square cell.
pub const CELL: u32 = 48;
/// A cell's side, in glyph heights. `lettering.wgsl` has the same number.
const CELL_SPAN: f32 = 1.5;

/// One segment of a stroke. A glyph stands on y = 0, is 10 high, and is centred on x = 0.
enum StrokeSegment {
    To(f32, f32),
    /// Along an ellipse: its centre, its radii, and the first and last angle in degrees.
    Arc([f32; 2], [f32; 2], [f32; 2]),
}
use StrokeSegment::{Arc, To};

/// 0 to 9, then A to E.
#[rustfmt::skip]
const GLYPHS: [&[StrokeSegment]; 15] = [
    &[Arc([0.0, 6.7], [3.0, 3.3], [0.0, 180.0]), Arc([0.0, 3.3], [3.0, 3.3], [180.0, 360.0]), To(3.0, 6.7)],
    &[To(-2.0, 8.0), To(0.8, 10.0), To(0.8, 0.0)],
    &[Arc([0.0, 7.1], [2.9, 2.9], [165.0, -40.0]), To(-3.0, 0.0), To(3.0, 0.0)],
    &[Arc([0.0, 7.65], [2.7, 2.35], [155.0, -90.0]), To(-0.7, 5.3), Arc([0.0, 2.65], [3.0, 2.65], [90.0, -155.0])],
    &[To(1.7, 0.0), To(1.7, 10.0), To(-3.3, 2.8), To(3.4, 2.8)],
    &[To(2.6, 10.0), To(-2.0, 10.0), Arc([0.0, 3.2], [3.1, 3.2], [140.0, -150.0])],
    &[To(1.2, 10.0), Arc([0.0, 3.1], [3.1, 3.1], [150.0, 510.0])],
    &[To(-3.0, 10.0), To(3.0, 10.0), To(-1.0, 0.0)],
    &[Arc([0.0, 7.65], [2.6, 2.35], [-90.0, 270.0]), Arc([0.0, 2.65], [3.0, 2.65], [90.0, 450.0])],
    &[To(-1.2, 0.0), Arc([0.0, 6.9], [3.1, 3.1], [-30.0, 330.0])],
    &[To(-4.0, 0.0), To(0.0, 10.0), To(4.0, 0.0), To(2.8, 3.0), To(-2.8, 3.0)],
    &[To(-3.0, 0.0), To(-3.0, 10.0), Arc([0.4, 7.65], [2.35, 2.35], [90.0, -90.0]), To(-3.0, 5.3),
        Arc([0.7, 2.65], [2.65, 2.65], [90.0, -90.0]), To(-3.0, 0.0)],
    &[Arc([0.6, 5.0], [4.7, 5.0], [48.0, 312.0])],
    &[To(-3.3, 0.0), To(-3.3, 10.0), Arc([-0.8, 5.0], [4.6, 5.0], [90.0, -90.0]), To(-3.3, 0.0)],
    &[To(3.0, 10.0), To(-2.8, 10.0), To(-2.8, 5.2), To(2.3, 5.2), To(-2.8, 5.2), To(-2.8, 0.0), To(3.0, 0.0)],
];

/// The glyphs' cells, one below the other. A texel is the distance to the stroke, with 255 for a glyph's height.
pub fn distance_field() -> Vec<u8> {
    let cell = |glyph: &[StrokeSegment]| {
        let stroke = stroke(glyph);
        (0..CELL * CELL).map(move |texel| {
            let in_cell = (vec2((texel % CELL) as f32, (texel / CELL) as f32) + 0.5) / CELL as f32;
            let point = (in_cell - 0.5) * vec2(CELL_SPAN, -CELL_SPAN);
            let distances = stroke.windows(2).map(|ends| distance_to_segment(point, ends[0], ends[1]));
            (distances.fold(1.0, f32::min) * 255.0).round() as u8
        })
    };
    GLYPHS.into_iter().flat_map(cell).collect()
}

/// The stroke as a polyline, in glyph heights from the glyph's centre.
fn stroke(glyph: &[StrokeSegment]) -> Vec<Vec2> {
    const ARC_STEPS: u8 = 20;
    let mut points = Vec::new();
    for segment in glyph {
        match *segment {
            To(x, y) => points.push(vec2(x, y)),
            Arc(centre, radii, [first, last]) => points.extend((0..=ARC_STEPS).map(|step| {
                let angle = first + (last - first) * f32::from(step) / f32::from(ARC_STEPS);
                Vec2::from(centre) + Vec2::from(radii) * Vec2::from_angle(angle.to_radians())
            })),
        }
    }
    points.into_iter().map(|point| (point - vec2(0.0, 5.0)) / 10.0).collect()
}

fn distance_to_segment(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let along = (point - start).dot(end - start) / start.distance_squared(end).max(f32::MIN_POSITIVE);
    point.distance(start.lerp(end, along.clamp(0.0, 1.0)))
}
