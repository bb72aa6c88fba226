//! Drawing, erasing and filling on the device. See `shaders/life/edit.wgsl`.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use wgpu::BufferUsages;

use super::GpuBoard;
use super::kernels::Kernels;
use super::layout::TEXEL_CELLS;
use crate::gpu::compute_pass;
use crate::life::engine::Edit;
use crate::life::{Cells, Plane, Point, Rect, Soup};

const STRIP_ROWS: u32 = 16;

#[derive(Clone, Copy)]
enum EditKind {
    Copy,
    Draw,
    Erase,
    Fill,
    KillBeyondStates,
}

/// `Soup` in soup.wgsl.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct SoupUniform {
    key: [u32; 2],
    chance: u32,
    padding: u32,
}

/// `Edit` in edit.wgsl.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
struct EditUniform {
    soup: SoupUniform,
    first: UVec2,
    end: UVec2,
    soup_corner: UVec2,
    operation: u32,
    awake_set: u32,
}

/// `Strip` in edit.wgsl.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Strip {
    texel: UVec2,
    plane: u32,
    padding: u32,
    rows: [[u64; 2]; STRIP_ROWS as usize],
}

impl GpuBoard {
    pub(super) fn apply(&mut self, edit: &Edit) {
        let cells = match edit {
            Edit::Draw(cells) => self.draw(&cells.within_states(self.rule.states())),
            Edit::Erase(cells) => self.stamp(&cells.occupied(), 0..self.layout.planes, EditKind::Erase),
            Edit::Fill(area, soup) => self.fill(*area, *soup, EditKind::Fill),
            Edit::Plant(_) | Edit::Far(..) => unreachable!("the edit has been flattened"),
        };
        self.note_edit(cells);
    }

    /// Kills the cells whose state the rule does not have.
    pub(super) fn kill_beyond_states(&mut self) {
        self.note_edit(self.fill(self.layout.area, Soup::EMPTY, EditKind::KillBeyondStates));
    }

    fn note_edit(&mut self, cells: u64) {
        self.note_change();
        let share = cells as f64 / self.layout.area.size().area() as f64;
        self.step_throttle.expect_more(share);
        self.count_throttle.expect_more(share);
    }

    fn draw(&self, cells: &Cells) -> u64 {
        if self.layout.planes > 1 {
            self.stamp(&cells.occupied(), 0..self.layout.planes, EditKind::Erase);
        }
        (0..).zip(cells.planes()).map(|(index, plane)| self.stamp(plane, index..index + 1, EditKind::Draw)).sum()
    }

    /// Draws or erases `cells` in each of `planes`. Gives the number of cells in the tiles that it may have woken.
    fn stamp(&self, cells: &Plane, planes: Range<u32>, operation: EditKind) -> u64 {
        /// About 4 MiB.
        const STRIPS_PER_SUBMISSION: usize = 16_384;

        let local = cells.translated(-self.layout.area.min).cropped(self.layout.area.translated(-self.layout.area.min));
        let tiles: Vec<_> = local.tiles().map(|(corner, tile)| (corner.as_uvec2(), tile)).collect();
        let texel_of = |corner: UVec2| corner / UVec2::new(TEXEL_CELLS, 1);
        let pairs: Vec<_> = tiles.chunk_by(|a, b| texel_of(a.0) == texel_of(b.0)).collect();
        let tops = || (0..64).step_by(STRIP_ROWS as usize);

        for batch in pairs.chunks(STRIPS_PER_SUBMISSION / tops().len() / planes.len()) {
            let strip = |pair: &[(UVec2, &[u64; 64])], plane: u32, top: u32| {
                let mut strip = Strip { texel: texel_of(pair[0].0) + UVec2::Y * top, plane, ..Zeroable::zeroed() };
                for (corner, tile) in pair {
                    let half = (corner.x / 64 % 2) as usize;
                    strip.rows.iter_mut().zip(&tile[top as usize..]).for_each(|(row, &word)| row[half] = word);
                }
                strip
            };
            let mut strips = Vec::new();
            for plane in planes.clone() {
                strips.extend(batch.iter().flat_map(|pair| tops().map(move |top| strip(pair, plane, top))));
            }
            let groups = UVec2::new((strips.len() as u32).div_ceil(Kernels::WIDE_GROUP), 1);
            self.edit_both_textures(&self.backend.kernels.stamp, operation, EditUniform::default(), &strips, groups);
        }
        pairs.len() as u64 * u64::from(TEXEL_CELLS * self.layout.tile_rows.max(64))
    }

    /// Fills `area`, or kills cells in it, as `operation` says. Returns the number of cells that it covered.
    fn fill(&self, area: Rect, soup: Soup, operation: EditKind) -> u64 {
        const TEXELS_PER_SUBMISSION: u32 = 1 << 19;

        let Some((first, end)) = self.layout.local(area) else { return 0 };
        let texels = end.x.div_ceil(TEXEL_CELLS) - first.x / TEXEL_CELLS;
        let band = (TEXELS_PER_SUBMISSION / texels).max(1);
        let soup_corner = (area.min - self.layout.area.min - Point::Y * i64::from(soup.first_row)).as_uvec2();
        let soup = SoupUniform { key: soup.key, chance: soup.chance, padding: 0 };
        for top in (first.y..end.y).step_by(band as usize) {
            let (first, end) = (first.with_y(top), end.with_y(end.y.min(top + band)));
            let edit = EditUniform { soup, first, end, soup_corner, ..Default::default() };
            let strips = end.y.div_ceil(STRIP_ROWS) - top / STRIP_ROWS;
            let groups = UVec2::new(texels.div_ceil(Kernels::NARROW_GROUP), strips);
            self.edit_both_textures(&self.backend.kernels.fill, operation, edit, &[Strip::zeroed()], groups);
        }
        (end - first).as_i64vec2().element_product() as u64
    }

    /// Runs `kernel` from the source texture into the other one, and again to copy the result back.
    fn edit_both_textures(
        &self,
        kernel: &wgpu::ComputePipeline,
        operation: EditKind,
        edit: EditUniform,
        strips: &[Strip],
        groups: UVec2,
    ) {
        let gpu = self.gpu();
        let strips = gpu.buffer_with("strips", strips, BufferUsages::STORAGE);
        let mut encoder = gpu.encoder("edit");
        let mut pass = compute_pass(&mut encoder, "edit", None);
        pass.set_pipeline(kernel);
        for (source, operation) in [(self.source, operation), (1 - self.source, EditKind::Copy)] {
            let edit = EditUniform { operation: operation as u32, awake_set: self.awake_set, ..edit };
            let edit = gpu.buffer_with("edit", &[edit], BufferUsages::UNIFORM);
            let resources = [edit.as_entire_binding(), strips.as_entire_binding()];
            pass.set_bind_group(0, &self.memory.groups[source], &[]);
            pass.set_bind_group(1, &gpu.bind_group("edit", &self.backend.kernels.layouts.edit, resources), &[]);
            pass.dispatch_workgroups(groups.x, groups.y, 1);
        }
        drop(pass);
        gpu.queue.submit([encoder.finish()]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_structs_are_laid_out_as_in_the_shader() {
        use crate::gpu::shader::{assert_layout, wgsl};

        let source = wgsl!("life/board", "life/soup", "life/edit");
        assert_layout!(source, "Edit", EditUniform { soup, first, end, soup_corner, operation, awake_set });
        assert_layout!(source, "Soup", SoupUniform { key, chance });
        assert_layout!(source, "Strip", Strip { texel, plane, rows });
    }
}
