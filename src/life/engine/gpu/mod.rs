//! Life in compute shaders, over two storage textures that take turns as source and destination.

mod backend;
mod edit;
mod formula;
mod kernels;
mod layout;
mod memory;
mod pace;
mod paint;
mod recipe;
mod shape;
mod step;
mod survey;
mod sweep;
mod transfer;
mod tuned;
mod tunings;
mod unroll;

use std::time::Duration;

pub use self::backend::{GpuBackend, KernelChoice};
use self::layout::Layout;
use self::memory::Memory;
use self::pace::Pace;
pub use self::shape::Shape;
use self::sweep::Slices;
pub use self::tunings::Tunings;
use super::{Answer, Board, Edit, Engine, EngineError, LARGEST_BOARD_WITH_AGES, Picture, Summary, Viewport};
use crate::gpu::{CanvasPool, Gpu};
use crate::job::Job;
use crate::life::{Cells, Edges, Rect, Rule};

/// A tile that is not awake holds the same cells in both textures, and they are also its next state.
pub struct GpuBoard {
    backend: GpuBackend,
    layout: Layout,
    memory: Memory,
    edges: Edges,
    rule: Rule,
    /// The texture that holds the current generation.
    source: usize,
    /// The set of marks that says which tiles the next pass has to step.
    awake_set: u32,
    /// The generations per pass that those marks hold for. `None` after the rule has changed.
    stages: Option<u32>,
    /// How far the pass that is under way has come, in words of marks.
    stepped_words: u32,
    /// How far the current generation has been surveyed.
    surveyed_words: u32,
    slices: Slices,
    step_pace: Pace,
    survey_pace: Pace,
    canvases: CanvasPool,
}

impl GpuBoard {
    pub fn new(backend: &GpuBackend, area: Rect, edges: Edges, rule: Rule) -> Result<Self, EngineError> {
        let (layout, memory) = backend.allocate(area, planes_for(rule))?;
        let mut board = Self {
            backend: backend.clone(),
            layout,
            memory,
            edges,
            rule,
            source: 0,
            awake_set: 0,
            stages: None,
            stepped_words: 0,
            surveyed_words: 0,
            slices: Slices::new(&backend.gpu, &backend.kernels),
            step_pace: Pace::new(&backend.gpu),
            survey_pace: Pace::new(&backend.gpu),
            canvases: CanvasPool::default(),
        };
        board.announce(rule);
        Ok(board)
    }

    /// Tells the kernels of `rule`, which needs no more planes than there are.
    fn announce(&mut self, rule: Rule) {
        (self.rule, self.stages, self.stepped_words) = (rule, None, 0);
        self.survey_pace.restart(self.worst_seconds(1.0));
        let uniform = self.layout.uniform(self.edges, rule);
        self.gpu().queue.write_buffer(&self.memory.uniform, 0, bytemuck::bytes_of(&uniform));
    }

    /// Goes on in `new`, with the cells and ages that it has room for.
    fn move_to(&mut self, mut new: Self) {
        new.keep_ages(self.has_ages());
        new.adopt(self);
        *self = new;
    }

    fn gpu(&self) -> &Gpu {
        &self.backend.gpu
    }

    /// The source has new cells, so whatever was under way starts again.
    fn note_change(&mut self) {
        (self.stepped_words, self.surveyed_words) = (0, 0);
    }
}

impl Engine for GpuBoard {
    fn edit(&mut self, edit: &Edit) -> Result<(), EngineError> {
        self.apply(&edit.flattened()?);
        Ok(self.gpu().poll()?)
    }

    fn set_rule(&mut self, rule: Rule) -> Result<(), EngineError> {
        let needs_other_planes = planes_for(rule) != self.layout.planes;
        let new =
            needs_other_planes.then(|| Self::new(&self.backend, self.layout.area, self.edges, rule)).transpose()?;
        let has_fewer_states = rule.states() < self.rule.states();
        self.announce(rule);
        if has_fewer_states {
            self.cull();
        }
        if let Some(new) = new {
            self.move_to(new);
        }
        Ok(())
    }

    fn prepare(&mut self, generations: u64) -> bool {
        self.warm_up(generations)
    }

    fn advance(&mut self, generations: u64, budget: Duration) -> Result<u64, EngineError> {
        self.step(generations, budget)
    }

    fn stride(&self) -> u64 {
        self.recipe().map_or(1, |recipe| recipe.shape.stages.into())
    }

    fn finished(&mut self) -> Answer<()> {
        let finished = self.gpu().finished();
        Job::new(async { Ok(finished.await?) })
    }

    fn survey(&mut self, budget: Duration) -> Option<Answer<Summary>> {
        match self.survey_slice(budget) {
            Ok(complete) => complete.then(|| self.add_up()),
            Err(error) => Some(Job::ready(Err(error.into()))),
        }
    }

    fn read(&mut self, area: Rect) -> Answer<Cells> {
        self.download(area)
    }

    fn paint(&mut self, viewport: Viewport) -> Option<Picture> {
        self.picture(viewport)
    }

    fn keep_ages(&mut self, keep: bool) -> bool {
        let keep = keep && self.layout.area.size().area() <= LARGEST_BOARD_WITH_AGES;
        self.memory.keep_ages(keep, &self.backend.gpu, &self.backend.kernels, &self.layout);
        self.refresh_ages();
        self.has_ages()
    }

    fn has_ages(&self) -> bool {
        self.memory.ages.is_some()
    }
}

impl Board for GpuBoard {
    fn reframe(&mut self, area: Rect) -> Result<(), EngineError> {
        self.move_to(Self::new(&self.backend, area, self.edges, self.rule)?);
        Ok(())
    }
}

fn planes_for(rule: Rule) -> u32 {
    1 + rule.dying_planes() as u32
}
