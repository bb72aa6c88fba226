//! Compiling tuned kernels, in the background where there is another kernel to run meanwhile.

use std::collections::VecDeque;

use super::codegen::KernelKey;
use super::kernels::Kernels;
use crate::job::Job;

/// A cache of the most recently compiled kernels, so that going back to a rule costs nothing.
#[derive(Default)]
pub struct TunedKernels {
    compiled: VecDeque<(KernelKey, wgpu::ComputePipeline)>,
    compiling: Option<Job<(KernelKey, wgpu::ComputePipeline)>>,
}

impl TunedKernels {
    const KEPT: usize = 12;

    pub fn get(&mut self, key: KernelKey) -> Option<wgpu::ComputePipeline> {
        if let Some((key, pipeline)) = Job::finish(&mut self.compiling) {
            self.keep(key, pipeline);
        }
        self.compiled.iter().find(|(known, _)| *known == key).map(|(_, pipeline)| pipeline.clone())
    }

    /// Compiles on the spot if need be. For kernels of one stage, which are small.
    pub fn get_now(&mut self, key: KernelKey, kernels: &Kernels) -> wgpu::ComputePipeline {
        self.get(key).unwrap_or_else(|| {
            let pipeline = kernels.layouts.step_pipeline(&key.label(), &key.source());
            self.keep(key, pipeline.clone());
            pipeline
        })
    }

    /// Starts compiling, unless a compiler is running already: clicking through rules must not pile them up.
    pub fn request(&mut self, key: KernelKey, kernels: &Kernels) {
        if self.get(key).is_none() && self.compiling.is_none() {
            let layouts = kernels.layouts.clone();
            self.compiling = Some(Job::on_worker(move || (key, layouts.step_pipeline(&key.label(), &key.source()))));
        }
    }

    fn keep(&mut self, key: KernelKey, pipeline: wgpu::ComputePipeline) {
        self.compiled.push_front((key, pipeline));
        self.compiled.truncate(Self::KEPT);
    }
}
