//! The proportions of the tuned kernel, which decide how fast it is on a given device.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::life::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shape {
    /// Generations per pass, up to the 16 that the halo allows. Each costs about 25 registers.
    pub stages: u32,
    /// Rows that one turn of the loop takes.
    pub rows_per_turn: u32,
    /// Rows of a tile. Every tile also computes `2 · stages` rows that it throws away.
    pub tile_rows: u32,
    /// Invocations in a workgroup.
    pub group_size: u32,
}

impl Shape {
    /// A software adapter pays dearly for each texel and each turn of a loop, and has a cache to spill into.
    const SOFTWARE: Self = Self { stages: 16, rows_per_turn: 4, tile_rows: 512, group_size: 8 };
    /// Hardware has to keep all stages in registers.
    const HARDWARE: Self = Self { stages: 4, rows_per_turn: 2, tile_rows: 128, group_size: 64 };

    pub fn default_for(is_software: bool) -> Self {
        if is_software { Self::SOFTWARE } else { Self::HARDWARE }
    }

    /// The shapes worth measuring on this kind of device, the default first.
    pub fn candidates(is_software: bool) -> Vec<Self> {
        let default = Self::default_for(is_software);
        let (stages, tile_rows): (&[u32], &[u32]) =
            if is_software { (&[4, 8, 16], &[128, 512]) } else { (&[2, 4, 6, 8, 12], &[32, 64, 128, 256]) };
        let all = stages
            .iter()
            .flat_map(|&stages| tile_rows.iter().map(move |&tile_rows| Self { stages, tile_rows, ..default }));
        std::iter::once(default).chain(all.filter(|&shape| shape != default)).collect()
    }

    /// Whether the shaders can take this shape. One that was read from a file may be anything.
    pub fn is_valid(self) -> bool {
        (2..=16).contains(&self.stages)
            && (1..=8).contains(&self.rows_per_turn)
            && self.tile_rows.is_power_of_two()
            && (16..=1024).contains(&self.tile_rows)
            && (8..=256).contains(&self.group_size)
    }

    /// The rows of a tile on this board: small boards need short tiles to keep `lanes` invocations busy.
    pub(super) fn tile_rows_on(self, size: Size, lanes: u64) -> u32 {
        let texels = size.width.div_ceil(128).saturating_mul(size.height);
        let fitting = (texels / lanes).clamp(16, self.tile_rows.into()) as u32;
        fitting.max(4 * self.stages).next_power_of_two().min(self.tile_rows)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} stages × {} rows", self.stages, self.tile_rows)
    }
}
