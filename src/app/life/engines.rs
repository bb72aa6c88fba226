//! Which engine runs the window's board, tuning the GPU's, and carrying on when the device is lost.

use std::cell::Cell;
use std::path::PathBuf;
use std::rc::Rc;

use super::Workspace;
use crate::app::{Notice, Text};
use crate::gpu::{Gpu, GpuError};
use crate::job::Job;
use crate::life::bench;
use crate::life::engine::cpu::CpuBackend;
use crate::life::engine::gpu::{GpuBackend, KernelConfig, Tunings};
use crate::life::engine::{Answer, Backend, EngineError, EngineKind, HashLifeBackend};

pub struct Engines {
    gpu: Option<Gpu>,
    /// Made when it is first needed, because that compiles a dozen shaders.
    on_gpu: Option<GpuBackend>,
    cache: Option<PathBuf>,
    tuning: Option<Tuning>,
}

struct Tuning {
    /// The share of the shapes that have been measured.
    progress: Rc<Cell<f32>>,
    best: Answer<(KernelConfig, f64)>,
}

impl Engines {
    pub fn new(gpu: Option<&Gpu>, cache: Option<PathBuf>) -> Self {
        Self { gpu: gpu.cloned(), on_gpu: None, cache, tuning: None }
    }

    /// For another board, without compiling anything again.
    pub(super) fn shared(&self) -> Self {
        Self { on_gpu: self.on_gpu.clone(), ..Self::new(self.gpu.as_ref(), self.cache.clone()) }
    }

    fn on_gpu(&mut self) -> Option<GpuBackend> {
        if self.on_gpu.is_none() {
            self.on_gpu =
                GpuBackend::new(self.gpu.as_ref()?).map(|backend| Tunings::apply(self.cache.as_deref(), backend));
        }
        self.on_gpu.clone()
    }

    /// Left to choose, it takes a hardware GPU, and otherwise the CPU, with HashLife beside it.
    pub fn backend(&mut self, kind: Option<EngineKind>) -> Result<Backend, EngineError> {
        let has_hardware = self.gpu.as_ref().is_some_and(|gpu| !gpu.is_software());
        Ok(match kind {
            Some(EngineKind::Gpu) => Backend::Gpu(self.on_gpu().ok_or(GpuError::NoAdapter)?),
            Some(EngineKind::Reference) => Backend::Reference,
            Some(EngineKind::Cpu) => Backend::Cpu(CpuBackend::best()),
            Some(EngineKind::HashLife) => Backend::HashLife(HashLifeBackend::new(CpuBackend::best())),
            None if has_hardware && let Some(backend) = self.on_gpu() => Backend::Gpu(backend).or_hashlife(),
            None => Backend::Cpu(CpuBackend::best()).or_hashlife(),
        })
    }

    /// How far tuning has come, while it goes on.
    pub fn tuning_progress(&self) -> Option<f32> {
        self.tuning.as_ref().map(|tuning| tuning.progress.get())
    }

    pub fn toggle_tuning(&mut self) {
        if self.tuning.take().is_some() {
            return;
        }
        let Some(backend) = self.on_gpu() else { return };
        let progress = Rc::new(Cell::new(0.0));
        let (share, step) = (progress.clone(), 1.0 / KernelConfig::candidates(backend.gpu.is_software()).len() as f32);
        let search = async move {
            bench::best_config(&backend, bench::Effort::QUICK, |_, _| share.set(share.get() + step)).await
        };
        self.tuning = Some(Tuning { progress, best: Job::new(search) });
    }
}

impl Workspace {
    pub(super) fn use_engine(&mut self, kind: Option<EngineKind>) {
        match self.engines.backend(kind).and_then(|backend| self.history.switch_engine(&backend)) {
            Ok(()) => (self.settings.engine, self.engine_choice) = (kind, kind),
            Err(error) => self.tell(Notice::problem(&error)),
        }
    }

    pub(super) fn continue_tuning(&mut self) -> Result<(), EngineError> {
        // The engine stays while a command reads from it.
        let tuning = self.engines.tuning.as_mut().filter(|_| self.awaited.is_none());
        let Some(result) = tuning.and_then(|tuning| tuning.best.try_take()) else { return Ok(()) };
        self.engines.tuning = None;
        let (shape, cells_per_second) = result?;
        if let Some(backend) = &mut self.engines.on_gpu {
            backend.config = shape;
            Tunings::remember(self.engines.cache.as_deref(), backend);
        }
        let report = Text::new("life-tuned").with_number("stages", shape.stages).with_number("rows", shape.tile_rows);
        self.tell(Notice::info(report.with_number("rate", format!("{:.1}", cells_per_second / 1e9))));
        self.history.switch_engine(&self.engines.backend(self.engine_choice)?)
    }

    /// Carries on with a new device after the old one was lost.
    pub fn replace_gpu(&mut self, gpu: &Gpu, notice: &mut Option<Notice>) {
        self.engines = Engines::new(Some(gpu), self.engines.cache.take());
        self.viewer.forget_pictures();
        self.twin.iter_mut().for_each(|twin| twin.bench.replace_gpu(gpu, &mut None));
        // The panels start afresh too, and would take the last request for a new one.
        self.editor.clipboard = None;
        if self.history.replayer().choice().kind() != EngineKind::Gpu {
            return;
        }
        self.observer.forget_engine();
        self.keeper.abandon_snapshot();
        (self.awaited, self.explainer) = (None, self.explainer.restarted());
        let backend = self.engines.backend(self.engine_choice).unwrap_or_else(|_| Backend::Cpu(CpuBackend::best()));
        *notice = Some(match self.history.recover(&backend) {
            Ok(()) => Notice::problem(
                Text::new("life-recovered").with_number("generation", self.number(self.history.generation())),
            ),
            Err(error) => Notice::problem(&error),
        });
    }
}
