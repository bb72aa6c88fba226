//! The one mesh: a ring with rounded edges, as turned on a lathe.
//!
//! A vertex says which corner of the cross-section it belongs to, and the shader supplies the measurements, so the
//! rounding stays circular at every size. Without a hole the ring is a peg; with its quarters pulled apart, the base.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

/// `Vertex` in `pieces.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    /// Away from the axis.
    outward: Vec2,
    /// The signs of x and z in this quarter of the ring.
    quarter: Vec2,
    /// The corner of the cross-section: 0 or 1 for inner or outer, and for bottom or top.
    corner: Vec2,
    /// Within the cross-section.
    normal: Vec2,
}

impl Vertex {
    pub const LAYOUT: wgpu::VertexBufferLayout<'_> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x2, 3 => Float32x2],
    };
}

/// Leaves the outline of a disc that is 500 pixels wide within a third of a pixel of a circle.
const STEPS_PER_QUARTER: u8 = 16;
/// The cross-section's corners, anticlockwise from the outer top, with the steps that round each.
const CORNERS: [(Vec2, u8); 4] = [(vec2(1.0, 1.0), 5), (vec2(0.0, 1.0), 2), (vec2(0.0, 0.0), 1), (vec2(1.0, 0.0), 3)];

/// The vertices, and the indices of a triangle list.
pub fn ring() -> (Vec<Vertex>, Vec<u16>) {
    let section: Vec<_> = (0..)
        .zip(CORNERS)
        .flat_map(|(quarter, (corner, steps))| quarter_circle(quarter, steps).map(move |normal| (corner, normal)))
        .collect();
    let mut vertices = Vec::new();
    for (index, (corner, _)) in (0..).zip(CORNERS) {
        let quarter = 2.0 * corner - 1.0;
        for outward in quarter_circle(index, STEPS_PER_QUARTER) {
            vertices.extend(section.iter().map(|&(corner, normal)| Vertex { outward, quarter, corner, normal }));
        }
    }

    let (rows, columns) = (section.len(), vertices.len() / section.len());
    let index = |column: usize, row: usize| (column % columns * rows + row % rows) as u16;
    let quad =
        |(column, row)| [(0, 0), (0, 1), (1, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| index(column + x, row + y));
    let indices = (0..columns).flat_map(|column| (0..rows).map(move |row| (column, row))).flat_map(quad).collect();
    (vertices, indices)
}

/// Unit vectors across one quarter of a circle, with both ends.
fn quarter_circle(quarter: u8, steps: u8) -> impl Iterator<Item = Vec2> {
    (0..=steps).map(move |step| Vec2::from_angle(FRAC_PI_2 * (f32::from(quarter) + f32::from(step) / f32::from(steps))))
}
