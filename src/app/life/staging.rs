//! Life as a talk needs it: a bench of its own, a scene that is set up in one go, and word of when nothing happens any more.

use std::collections::BTreeSet;

use super::{Difference, Launch, Mode, STEPPING_BUDGET, Speed, Tool, Workspace};
use crate::job::Job;
use crate::life::engine::{Edit, EngineError, EngineKind};
use crate::life::{Rule, Size, Start, Topology, smooth};

/// Everything that a scene says about the board. The camera is the talk's.
pub(crate) struct Staging {
    pub start: Start,
    /// Of the board or, on the unbounded plane, of random fills and a finite twin.
    pub size: Size,
    /// `None` stays where it is, if the board is this one already.
    pub generation: Option<u128>,
    pub speed: Speed,
    pub stop: Option<u128>,
    pub beside: Option<Difference>,
    pub explains: bool,
    pub colours_by_age: bool,
}

impl Workspace {
    /// An empty bench with the same engines, which saves nothing.
    pub(crate) fn understudy(&self) -> Result<Self, EngineError> {
        let start = Start::new(Topology::Infinite, Rule::LIFE, Edit::Draw(Default::default()));
        let launch = Launch { start: Some(start), engine: Some(EngineKind::Cpu), ..Launch::default() };
        let mut bench = Self::new(launch, None, None)?;
        (bench.engines, bench.engine_choice) = (self.engines.shared(), self.engine_choice);
        bench.history.switch_engine(&bench.engines.backend(bench.engine_choice)?)?;
        if self.fixed_step.is_some() {
            bench.history.allow_races(false);
        }
        Ok(bench)
    }

    /// Drops whatever has been done to the board, and leaves it standing.
    pub(crate) fn stage(&mut self, scene: Staging) {
        (self.queue, self.awaited) = Default::default();
        self.editor.reset();
        (self.editor.tool, self.editor.has_cursor) = (Tool::Draw, false);
        self.viewer.let_go();
        self.runner.set(Mode::Paused);
        self.runner.stop = scene.stop;
        (self.settings.speed, self.settings.size) = (scene.speed, scene.size);
        self.settings.follow(scene.start.topology, scene.start.rule);
        self.explainer.is_on = scene.explains;
        self.settings.colours_by_age = scene.colours_by_age;
        self.history.keep_ages(scene.colours_by_age);

        let script = self.history.script();
        if *script.start() != scene.start || !script.events().is_empty() {
            self.history.begin_anew(scene.start);
        }
        scene.generation.inspect(|&generation| self.history.seek(generation));
        self.compare(scene.beside);
        // HashLife keeps no ages, so the colours would go in mid-scene if it won a race.
        let may_race = !scene.colours_by_age && self.fixed_step.is_none();
        self.history.allow_races(may_race);
        self.twin.iter_mut().for_each(|twin| twin.bench.history.allow_races(may_race));
    }

    /// Whether the scene's first generation is there and counted, or the engine has refused it.
    pub(crate) fn is_staged(&self) -> bool {
        let is_counted = !self.history.is_in_place() || self.observer.is_up_to_date(&self.history);
        !self.history.is_catching_up() && is_counted && self.twin().is_none_or(|twin| twin.bench.is_staged())
    }

    /// Runs, unless the stop has been reached already.
    pub(crate) fn run_to_stop(&mut self) {
        if self.runner.stop.is_none_or(|stop| stop > self.history.generation()) {
            self.runner.set(Mode::Running);
        }
    }

    /// Whether only ash and gliders are left. Those may take ages to repeat on a torus, and never do on the plane,
    /// but their population goes round among a few values.
    pub(crate) fn is_quiet(&self) -> bool {
        const SAMPLES: usize = 120;
        const MOST_POPULATIONS: usize = 8;

        let recent = self.observer.graph.samples().range(..=self.history.generation()).rev().take(SAMPLES);
        let populations: Vec<_> = recent.map(|(_, population)| population).collect();
        let is_steady = populations.len() == SAMPLES && BTreeSet::from_iter(populations).len() <= MOST_POPULATIONS;
        (is_steady || self.observer.settled(&self.history).is_some())
            && self.twin().is_none_or(|twin| twin.bench.is_quiet())
    }

    pub(crate) fn largest_smooth_board(&self) -> Job<Size> {
        Job::new(smooth::largest_board(self.history.replayer().backend().clone(), STEPPING_BUDGET))
    }
}
