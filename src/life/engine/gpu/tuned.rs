//! Compiling tuned kernels, in the background where there is another kernel to run meanwhile.

use std::collections::VecDeque;

use super::kernels::Kernels;
use super::recipe::Recipe;
use crate::job::Job;

/// The kernels that were asked for last, so that going back to a rule costs nothing.
#[derive(Default)]
pub struct TunedKernels {
    compiled: VecDeque<(Recipe, wgpu::ComputePipeline)>,
    compiling: Option<Job<(Recipe, wgpu::ComputePipeline)>>,
}

impl TunedKernels {
    const KEPT: usize = 12;

    pub fn get(&mut self, recipe: Recipe) -> Option<wgpu::ComputePipeline> {
        if let Some((recipe, pipeline)) = Job::finish(&mut self.compiling) {
            self.keep(recipe, pipeline);
        }
        self.compiled.iter().find(|(known, _)| *known == recipe).map(|(_, pipeline)| pipeline.clone())
    }

    /// Compiles on the spot if need be. For kernels of one stage, which are small.
    pub fn get_now(&mut self, recipe: Recipe, kernels: &Kernels) -> wgpu::ComputePipeline {
        self.get(recipe).unwrap_or_else(|| {
            let pipeline = kernels.layouts.step_pipeline(&recipe.source());
            self.keep(recipe, pipeline.clone());
            pipeline
        })
    }

    /// Starts compiling, unless a compiler is running already: clicking through rules must not pile them up.
    pub fn request(&mut self, recipe: Recipe, kernels: &Kernels) {
        if self.get(recipe).is_none() && self.compiling.is_none() {
            let layouts = kernels.layouts.clone();
            self.compiling = Some(Job::on_worker(move || (recipe, layouts.step_pipeline(&recipe.source()))));
        }
    }

    fn keep(&mut self, recipe: Recipe, pipeline: wgpu::ComputePipeline) {
        self.compiled.push_front((recipe, pipeline));
        self.compiled.truncate(Self::KEPT);
    }
}
