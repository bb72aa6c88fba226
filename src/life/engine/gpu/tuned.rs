//! The tuned kernel: `step.wgsl` completed for one rule, shape and kind of edge, and compiled in the background.

use std::collections::VecDeque;

use super::Shape;
use super::circuit::Circuit;
use super::kernels::Kernels;
use crate::gpu::shader::wgsl;
use crate::job::Job;
use crate::life::Rule;

/// Everything that is compiled into a tuned kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub rule: Rule,
    pub shape: Shape,
    pub wraps: bool,
    pub has_seam: bool,
    pub skips: bool,
}

impl Recipe {
    fn source(self) -> String {
        let Self { rule, wraps, has_seam, skips, shape: Shape { stages, rows_per_turn, group_size, .. } } = self;
        let each = |count, line: fn(u32) -> String| (0..count).map(line).collect::<String>();
        let declarations = each(stages, |n| format!("var<private> stage_{n}: Stage;\n"));
        let chain = each(stages, |n| format!("    row = through(&stage_{n}, row, y - {});\n", n + 1));
        let turn = each(rows_per_turn, |n| format!("    take_row(y + {n});\n"));
        let circuit = Circuit::of(rule);
        let frame = wgsl!("life/board", "life/slice", "life/step");
        format!(
            "{frame}
const GROUP_SIZE = {group_size};
const STAGES = {stages};
const ROWS_PER_TURN = {rows_per_turn};
const SKIPS = {skips};
{declarations}
fn wraps() -> bool {{ return {wraps}; }}
fn has_seam() -> bool {{ return {has_seam}; }}
fn rule(count: Count, alive: vec4u) -> vec4u {{ return {circuit}; }}
fn through_all_stages(input: Row, y: i32) -> Row {{
    var row = input;
{chain}    return row;
}}
fn take_turn(y: i32) {{
{turn}}}
"
        )
    }
}

/// The kernels that were asked for last, so that going back to a rule costs nothing.
#[derive(Default)]
pub struct TunedKernels {
    compiled: VecDeque<(Recipe, wgpu::ComputePipeline)>,
    compiling: Option<Job<(Recipe, wgpu::ComputePipeline)>>,
}

impl TunedKernels {
    const KEPT: usize = 8;

    pub fn get(&mut self, recipe: Recipe) -> Option<wgpu::ComputePipeline> {
        if let Some(finished) = Job::finish(&mut self.compiling) {
            self.compiled.push_front(finished);
            self.compiled.truncate(Self::KEPT);
        }
        self.compiled.iter().find(|(known, _)| *known == recipe).map(|(_, pipeline)| pipeline.clone())
    }

    /// Starts compiling, unless a compiler is running already: clicking through rules must not pile them up.
    pub fn request(&mut self, recipe: Recipe, kernels: &Kernels) {
        if self.get(recipe).is_none() && self.compiling.is_none() {
            let layouts = kernels.layouts.clone();
            self.compiling = Some(Job::on_worker(move || (recipe, layouts.step_pipeline(&recipe.source()))));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn generated_kernels_are_valid_wgsl() {
        let shape = Shape { stages: 3, rows_per_turn: 2, tile_rows: 32, group_size: 64 };
        for rule in [Rule::LIFE, Rule::from_masks(0, 0), Rule::from_masks(0x1ff, 0x1ff), Rule::from_masks(0xa5, 0x13c)]
        {
            crate::gpu::shader::assert_valid(
                &Recipe { rule, shape, wraps: true, has_seam: true, skips: true }.source(),
            );
        }
    }
}
