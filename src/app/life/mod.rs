//! Life in the window.

pub mod action;
mod file_problems;

use std::time::Duration;

use glam::{UVec2, Vec2};

use super::{Notice, Text};
use crate::gpu::Gpu;
use crate::job::Job;
use crate::life::engine::gpu::GpuBackend;
use crate::life::engine::{Answer, Backend, Edit, Engine, EngineError, EngineKind, Picture, Summary};
use crate::life::{Edges, Rule, Size, Soup, Start, Topology};
use crate::render::board::{BoardScene, Camera};
use crate::render::theme::Palette;

pub type LaunchError = EngineError;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub start: Option<Start>,
    pub engine: Option<EngineKind>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LifeCommand {
    ToggleRunning,
    Step(u64),
    Fit,
    Resize(Vec2),
    Pan(Vec2),
    Zoom(f64, Vec2),
}

pub struct Workbench {
    start: Start,
    engine: Box<dyn Engine>,
    pub camera: Camera,
    pub generation: u64,
    pub summary: Summary,
    pub is_running: bool,
    due: f64,
    survey: Option<Answer<Summary>>,
    picture: Option<Picture>,
}

impl Workbench {
    pub fn new(launch: Launch, gpu: Option<&Gpu>) -> Result<Self, LaunchError> {
        let topology = Topology::Finite(Size::new(192, 128), Edges::Torus);
        let soup = || Start::new(topology, Rule::LIFE, Edit::Fill(topology.area(), Soup::new(0.3, 1)));
        let start = launch.start.unwrap_or_else(soup);
        let on_gpu = gpu.filter(|_| launch.engine != Some(EngineKind::Reference)).and_then(GpuBackend::new);
        Ok(Self {
            engine: start.build(&on_gpu.map_or(Backend::Reference, Backend::Gpu))?,
            start,
            camera: Camera::new(Vec2::ONE),
            generation: 0,
            summary: Summary::default(),
            is_running: true,
            due: 0.0,
            survey: None,
            picture: None,
        })
    }

    pub fn apply(&mut self, command: LifeCommand, _: &mut Option<Notice>) {
        match command {
            LifeCommand::ToggleRunning => self.is_running ^= true,
            LifeCommand::Step(generations) => self.due += generations as f64,
            LifeCommand::Fit => {
                let area = self.summary.bounds.unwrap_or(self.start.topology.area());
                self.camera.glide_to(area, self.camera.scale_to_fit(area, 0.9));
            }
            LifeCommand::Resize(size) => self.camera.resize(size),
            LifeCommand::Pan(pixels) => self.camera.pan(pixels),
            LifeCommand::Zoom(factor, pivot) => self.camera.zoom(factor, pivot),
        }
    }

    pub fn update(&mut self, elapsed: Duration, notice: &mut Option<Notice>) {
        self.camera.animate(elapsed.as_secs_f64());
        if self.is_running {
            self.due += 15.0 * elapsed.as_secs_f64();
        }
        if let Err(error) = self.work() {
            self.is_running = false;
            *notice = Some(Notice::problem(Text::new("life-engine-failed").with("cause", error)));
        }
        self.picture = self.engine.paint(self.camera.viewport());
    }

    fn work(&mut self) -> Result<(), EngineError> {
        let budget = Duration::from_millis(8);
        let completed = self.engine.advance(self.due as u64, budget)?;
        (self.generation, self.due) = (self.generation + completed, self.due - completed as f64);
        if completed > 0 {
            self.survey = self.engine.survey(budget);
        }
        if let Some(summary) = Job::finish(&mut self.survey) {
            self.summary = summary?;
        }
        Ok(())
    }

    pub fn next_update(&self) -> Option<Duration> {
        let busy = self.is_running || self.due >= 1.0 || self.survey.is_some() || self.camera.is_gliding();
        busy.then_some(Duration::ZERO)
    }

    pub fn replace_gpu(&mut self, gpu: &Gpu, _: &mut Option<Notice>) {
        if let Ok(restarted) = Self::new(Launch { start: Some(self.start.clone()), engine: None }, Some(gpu)) {
            *self = restarted;
        }
    }

    pub fn close(&mut self) {
        self.is_running = false;
    }

    pub fn scenes(&self, palette: &'static Palette) -> Vec<BoardScene> {
        vec![BoardScene {
            corner: UVec2::ZERO,
            camera: self.camera,
            picture: self.picture.clone(),
            topology: self.start.topology,
            shows_ages: false,
            palette,
            pixels_per_point: 1.0,
        }]
    }
}
