//! Compiling the kernels that have a rule built in, always on a worker.

use std::collections::VecDeque;

use super::codegen::KernelKey;
use super::kernels::Kernels;
use crate::job::Job;

/// A cache of the most recently compiled kernels, so that going back to a rule costs nothing.
#[derive(Default)]
pub struct TunedKernels {
    compiled: VecDeque<(KernelKey, wgpu::ComputePipeline)>,
    /// At most one kernel of a single stage, and one of several.
    compiling: [Option<Job<(KernelKey, wgpu::ComputePipeline)>>; 2],
}

impl TunedKernels {
    const KEPT: usize = 12;

    pub fn get(&mut self, key: KernelKey) -> Option<wgpu::ComputePipeline> {
        for compiled in self.compiling.iter_mut().filter_map(Job::finish) {
            self.compiled.push_front(compiled);
        }
        self.compiled.truncate(Self::KEPT);
        self.compiled.iter().find(|(known, _)| *known == key).map(|(_, pipeline)| pipeline.clone())
    }

    pub fn is_compiling(&self) -> bool {
        self.compiling.iter().any(Option::is_some)
    }

    /// Gives the kernel, or else starts compiling it unless one of its kind is being compiled already: clicking through
    /// rules must not pile compilers up.
    pub fn request(&mut self, key: KernelKey, kernels: &Kernels) -> Option<wgpu::ComputePipeline> {
        let pipeline = self.get(key);
        let compiling = &mut self.compiling[usize::from(key.config.stages > 1)];
        if pipeline.is_none() && compiling.is_none() {
            let layouts = kernels.layouts.clone();
            *compiling = Some(Job::on_worker(move || (key, layouts.step_pipeline(&key.label(), &key.source()))));
        }
        pipeline
    }
}
