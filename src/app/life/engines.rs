//! Which engine runs the window's board, and tuning the GPU's kernel.

use std::path::PathBuf;

use super::operation::{Handled, Operation, Outcome, Task};
use super::{BoardCommand, Settings};
use crate::app::{Notice, Text};
use crate::gpu::{Gpu, GpuError};
use crate::job::Progress;
use crate::life::bench;
use crate::life::engine::cpu::CpuBackend;
use crate::life::engine::gpu::{GpuBackend, KernelConfig, Tunings};
use crate::life::engine::{Backend, EngineError, EngineKind, HashLifeBackend};
use crate::life::rankings::Rankings;
use crate::life::sim::{EngineRefusal, Simulation};

#[derive(Clone)]
pub(super) struct Engines {
    gpu: Option<Gpu>,
    /// Made when it is first needed, because that compiles a dozen shaders.
    on_gpu: Option<GpuBackend>,
    cache: Option<PathBuf>,
    /// Whether the engine in use comes from the settings of an earlier run. One that is named in this run runs or
    /// refuses, but a remembered one gives way to the automatic choice for a board that it cannot load.
    is_remembered: bool,
    /// Whether the CPU engine beats the GPU engine on this machine. `None` until measuring that has begun.
    is_cpu_faster: Option<bool>,
    /// The change of engine that the simulation has yet to commit.
    switch: Option<Switch>,
    interrupted: Option<Interrupted>,
}

/// The choice of engine that the simulation had when its device was lost, until there is a new one.
#[derive(Clone, Copy)]
struct Interrupted(Option<EngineKind>);

#[derive(Clone, Copy)]
enum Switch {
    /// The user has chosen this, and the settings will remember it.
    To(Option<EngineKind>),
    /// This remembered engine is giving way.
    From(EngineKind),
}

impl Engines {
    pub fn new(gpu: Option<&Gpu>, cache: Option<PathBuf>, compiled: Option<GpuBackend>) -> Self {
        let (gpu, is_cpu_faster) = (gpu.cloned(), gpu.and_then(|gpu| Rankings::is_cpu_faster(cache.as_deref(), gpu)));
        let mut engines =
            Self { gpu, on_gpu: None, cache, is_remembered: false, is_cpu_faster, switch: None, interrupted: None };
        compiled.into_iter().for_each(|backend| engines.set_gpu_backend(backend));
        engines
    }

    pub fn is_adapter_software(&self) -> bool {
        self.gpu.as_ref().is_some_and(Gpu::is_software)
    }

    fn on_gpu(&mut self) -> Option<GpuBackend> {
        if self.on_gpu.is_none() {
            self.set_gpu_backend(GpuBackend::new(self.gpu.as_ref()?)?);
        }
        self.on_gpu.clone()
    }

    /// The operation that compiles the GPU engine's shaders on a worker and then sends `command`, unless they are there.
    pub fn compile_before(&self, command: &BoardCommand) -> Option<Outcome> {
        let (compiling, command) =
            (GpuBackend::on_worker(self.gpu.as_ref().filter(|_| self.on_gpu.is_none())?)?, command.clone());
        Some(Outcome::start(Task::Compile, async { Ok(Outcome::Compiled(Box::new(compiling.await), command)) }))
    }

    pub fn set_gpu_backend(&mut self, mut backend: GpuBackend) {
        backend.shares_queue = true;
        self.on_gpu = Some(Tunings::apply(self.cache.as_deref(), backend));
    }

    /// Left to choose, it takes the faster of the GPU and the CPU engine, with HashLife beside it.
    pub fn backend(&mut self, kind: Option<EngineKind>) -> Result<Backend, EngineError> {
        Ok(match kind {
            Some(EngineKind::Gpu) => Backend::Gpu(self.on_gpu().ok_or(GpuError::NoAdapter)?),
            Some(EngineKind::Reference) => Backend::Reference,
            Some(EngineKind::Cpu) => Backend::Cpu(CpuBackend::best()),
            Some(EngineKind::HashLife) => Backend::HashLife(HashLifeBackend::new(CpuBackend::best())),
            None if self.is_cpu_faster != Some(true)
                && let Some(backend) = self.on_gpu() =>
            {
                Backend::Gpu(backend).or_hashlife()
            }
            None => Backend::Cpu(CpuBackend::best()).or_hashlife(),
        })
    }

    /// The `named` engine, or else the `remembered` one if this machine still has it.
    pub fn first_backend(
        &mut self,
        named: Option<EngineKind>,
        remembered: Option<EngineKind>,
    ) -> Result<Backend, EngineError> {
        self.is_remembered = named.is_none();
        // The automatic choice may come to need the shaders, and now no frame is waiting.
        if self.is_cpu_faster != Some(true) {
            self.on_gpu();
        }
        if self.is_remembered { self.backend(remembered).or_else(|_| self.backend(None)) } else { self.backend(named) }
    }

    pub fn choose(&mut self, kind: Option<EngineKind>, simulation: &mut Simulation) -> Result<(), EngineError> {
        // An engine that is chosen again need not rebuild the board.
        if simulation.choice().choice() != kind {
            simulation.switch_engine(&self.backend(kind)?)?;
        }
        self.switch = Some(Switch::To(kind));
        Ok(())
    }

    /// Tries a refused board on the automatic choice, if it was only a remembered engine that refused it.
    /// Otherwise the refusal stands, and its error is given back.
    pub fn give_way(&mut self, refusal: EngineRefusal, simulation: &mut Simulation) -> Result<(), EngineError> {
        let may_retry = self.switch.take().is_none() && self.is_remembered && !refusal.error.is_device_loss();
        match simulation.choice().choice() {
            Some(kind) if may_retry && refusal.was_loading => {
                self.switch = Some(Switch::From(kind));
                simulation.retry(refusal, &self.backend(None)?)
            }
            _ => Err(refusal.error),
        }
    }

    /// Once the simulation is ready on another engine, remembers the user's choice or explains the program's.
    pub fn note_commit(&mut self, simulation: &Simulation, settings: &mut Settings) -> Option<Notice> {
        match (self.switch.take_if(|_| simulation.is_ready())?, simulation.choice().choice()) {
            (Switch::To(kind), now) if kind == now => (settings.engine, self.is_remembered) = (kind, false),
            (Switch::From(kind), None) => {
                let engine = Text::new(format!("life-engine-{kind}"));
                return Some(Notice::info(Text::new("life-engine-gave-way").with_text("engine", engine)));
            }
            // The switch was cancelled.
            _ => {}
        }
        None
    }

    /// Starts measuring the GPU engine against the CPU engine, the first time that the choice depends on it.
    pub fn compare_once(&mut self, simulation: &Simulation) -> Option<Operation> {
        // A page has no cache, and would measure at every visit. With one thread its CPU engine rarely wins.
        let is_due = self.cache.is_some()
            && self.is_cpu_faster.is_none()
            && simulation.choice().choice().is_none()
            && simulation.is_ready();
        let (gpu, cache) = (self.on_gpu.as_ref().filter(|_| is_due)?.clone(), self.cache.clone());
        self.is_cpu_faster = Some(false);
        Some(Operation::new(Task::CompareEngines, Progress::default(), async move {
            // A comparison that fails leaves the choice as it is.
            let Ok(is_cpu_faster) = Rankings::measure(cache.as_deref(), &gpu).await else { return Ok(Outcome::Done) };
            Ok(Outcome::Compared(is_cpu_faster))
        }))
    }

    /// Takes in what the comparison has found, and moves the board if it is left to the program.
    pub fn prefer_cpu(&mut self, is_cpu_faster: bool, simulation: &mut Simulation) -> Handled {
        self.is_cpu_faster = Some(is_cpu_faster);
        if is_cpu_faster && simulation.choice().choice().is_none() {
            simulation.switch_engine(&self.backend(None)?)?;
        }
        Ok(Outcome::Done)
    }

    /// Starts measuring each configuration of the GPU's kernel.
    pub fn tune(&mut self) -> Handled {
        let (backend, progress) = (self.on_gpu().ok_or(GpuError::NoAdapter)?, Progress::default());
        progress.begin(bench::config_count(&backend) as u64);
        Ok(Outcome::Start(Operation::new(Task::Tune, progress.clone(), async move {
            let (config, rate) = bench::best_config(&backend, bench::Effort::QUICK, |_, _| progress.add(1)).await?;
            Ok(Outcome::Tuned(config, rate))
        })))
    }

    /// Remembers the fastest configuration, and moves the board onto it.
    pub fn adopt(&mut self, config: KernelConfig, cells_per_second: f64, simulation: &mut Simulation) -> Handled {
        if let Some(backend) = &mut self.on_gpu {
            backend.config = config;
            Tunings::remember(self.cache.as_deref(), backend);
        }
        simulation.switch_engine(&self.backend(simulation.choice().choice())?)?;
        let report = Text::new("life-tuned").with_number("stages", config.stages).with_number("rows", config.tile_rows);
        Ok(Outcome::info(report.with_number("rate", format!("{:.1}", cells_per_second / 1e9))))
    }

    /// Lets go of a lost device. A simulation that used it waits on the CPU engine, and this says whether it did.
    pub fn release_gpu(&mut self, simulation: &mut Simulation) -> Result<bool, EngineError> {
        (self.gpu, self.on_gpu) = (None, None);
        if !simulation.uses_device() {
            return Ok(false);
        }
        self.interrupted = Some(Interrupted(simulation.choice().choice()));
        simulation.recover(&Backend::Cpu(CpuBackend::best())).map(|()| true)
    }

    /// Takes the next device, and gives a simulation that has waited for it its own engine again.
    pub fn adopt_gpu(&mut self, gpu: &Gpu, simulation: &mut Simulation) -> Result<(), EngineError> {
        self.gpu = Some(gpu.clone());
        let backend = self.interrupted.take().and_then(|Interrupted(kind)| self.backend(kind).ok());
        backend.map_or(Ok(()), |backend| simulation.recover(&backend))
    }
}
