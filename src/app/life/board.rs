//! Commands that change the board as a whole, or its place in time.

use std::sync::Arc;

use num_traits::{CheckedSub, ToPrimitive};

use super::viewer::Framing;
use super::{BoardCommand, Mode, RunCommand, Speed, Workspace, problems};
use crate::app::{Notice, Text};
use crate::job::Job;
use crate::life::engine::{Edit, EngineError};
use crate::life::history::{Change, LAST_GENERATION};
use crate::life::library::Group;
use crate::life::{Content, DoesNotFit, FarRect, Pattern, Rect, Rule, Start, Symmetry, Topology};

/// Symmetric soups are made on the host, up to this side.
const LARGEST_SYMMETRIC_SIDE: u64 = 8192;

impl Workspace {
    pub(super) fn run(&mut self, command: RunCommand) {
        let (generation, speed) = (self.history.generation(), self.settings.speed);
        match command {
            RunCommand::Toggle if self.is_held_up() => {
                self.history.stop_catching_up();
                self.runner.set(Mode::Paused);
            }
            RunCommand::Toggle => self.runner.set(if self.runner.is_running() { Mode::Paused } else { Mode::Running }),
            RunCommand::Pause => self.runner.set(Mode::Paused),
            RunCommand::Step(1) if generation < LAST_GENERATION => self.seek(generation + 1),
            RunCommand::Step(generations) => self.head_for(generation.saturating_add(generations)),
            RunCommand::StepBack => self.seek(generation.saturating_sub(1)),
            RunCommand::Seek(goal) => self.seek(goal.min(self.history.furthest())),
            RunCommand::GoTo(number) => {
                let first = &self.history.script().start().generation;
                match number.checked_sub(first).map(|goal| goal.to_u128().unwrap_or(u128::MAX)) {
                    None => self.tell(Notice::problem(Text::new("life-before-start").with_number("first", first))),
                    Some(goal) if goal <= self.history.furthest() => self.seek(goal),
                    Some(goal) => self.head_for(goal),
                }
            }
            RunCommand::BackToStart => self.back_to_start(),
            RunCommand::SetSpeed(speed) => self.settings.speed = speed,
            RunCommand::Faster => self.settings.speed = Speed::at(speed.step() + 1),
            RunCommand::Slower => self.settings.speed = Speed::at(speed.step().saturating_sub(1)),
        }
    }

    /// The first generation of an earlier run that this one carries on.
    fn earlier_opening(&self) -> Option<&Pattern<Content>> {
        self.keeper.restored.as_ref()?.opening(&self.history)
    }

    pub fn is_past_the_start(&self) -> bool {
        self.history.generation() > 0 || self.earlier_opening().is_some()
    }

    fn back_to_start(&mut self) {
        self.runner.set(Mode::Paused);
        if let Some(opening) = self.earlier_opening() {
            self.load(opening.clone(), self.history.topology(), self.history.rule());
        } else if self.history.back_to_start() {
            self.tell(Notice::info("life-edits-dropped").offering("life-undo", BoardCommand::Undo));
        }
    }

    fn head_for(&mut self, goal: u128) {
        match goal {
            ..=LAST_GENERATION => self.runner.set(Mode::Heading(goal)),
            _ => self.tell(Notice::problem("life-last-generation")),
        }
    }

    fn seek(&mut self, generation: u128) {
        self.runner.set(Mode::Paused);
        self.history.seek(generation);
    }

    pub(super) fn change_board(&mut self, command: BoardCommand) {
        let (topology, rule) = (self.history.topology(), self.history.rule());
        match command {
            BoardCommand::Undo | BoardCommand::Redo => {
                let start = self.history.script().moment_after(0);
                if if command == BoardCommand::Undo { self.history.undo() } else { self.history.redo() } {
                    self.runner.set(Mode::Paused);
                    self.editor.reset();
                }
                if start != self.history.script().moment_after(0) || topology != self.history.topology() {
                    self.viewer.frame_soon(Framing::Pattern);
                }
            }
            BoardCommand::Clear => {
                self.runner.set(Mode::Paused);
                self.restart(Start::new(topology, rule, Edit::Draw(Arc::default())), None);
            }
            BoardCommand::FillAtRandom(seed) => {
                self.settings.seed = seed.unwrap_or(self.settings.seed.wrapping_add(1));
                let area = Rect::centred(topology.size().unwrap_or(self.settings.size));
                let framing = (topology == Topology::Infinite).then_some(Framing::Pattern);
                self.with_soup(area, move |bench, soup| bench.restart(Start::new(topology, rule, soup), framing));
            }
            BoardCommand::SetDensity(density) => self.settings.density = density.clamp(0.0, 1.0),
            BoardCommand::SetSymmetry(symmetry) => self.settings.symmetry = symmetry,
            BoardCommand::SetRule(new) if new == rule => {}
            BoardCommand::SetRule(rule) => self.history.act([Change::Rule(rule)]),
            BoardCommand::SetTopology(new) if new == topology => {}
            BoardCommand::SetTopology(topology) => {
                self.with_summary(move |bench, statistics| bench.resize(topology, statistics.extent()))
            }
            BoardCommand::SetEdges(edges) => match topology.size() {
                Some(size) => self.change_board(BoardCommand::SetTopology(Topology::Finite(size, edges))),
                None => self.with_summary(move |bench, statistics| bench.enclose(edges, statistics.extent())),
            },
            BoardCommand::Load(entry) => {
                let pattern = entry.pattern();
                let rule = pattern.rule.unwrap_or_default();
                let spreads = matches!(entry.group, Group::Gun | Group::Methuselah | Group::More);
                if self.load(pattern, topology, rule) && spreads && topology != Topology::Infinite {
                    self.tell(
                        Notice::info("life-needs-room")
                            .offering("life-use-infinite", BoardCommand::SetTopology(Topology::Infinite)),
                    );
                }
            }
            BoardCommand::SetSize(size) => match topology {
                Topology::Finite(_, edges) => {
                    self.change_board(BoardCommand::SetTopology(Topology::Finite(size, edges)))
                }
                Topology::Infinite => self.settings.size = size,
            },
            BoardCommand::Restart(start) => self.restart(*start, Some(Framing::Pattern)),
            BoardCommand::ColourByAge(colours) => {
                self.settings.colours_by_age = colours;
                self.history.keep_ages(colours);
            }
            BoardCommand::Compare(difference) => self.compare(difference),
            BoardCommand::UseEngine(kind) => self.use_engine(kind),
            BoardCommand::ToggleTuning => self.engines.toggle_tuning(),
        }
    }

    fn restart(&mut self, start: Start, framing: Option<Framing>) {
        if let Mode::Heading(_) = self.runner.mode() {
            self.runner.set(Mode::Paused);
        }
        self.history.restart(start);
        self.editor.reset();
        framing.inspect(|&framing| self.viewer.frame_soon(framing));
    }

    /// Says whether the pattern fits, and is on the board now.
    pub(super) fn load(&mut self, pattern: impl Into<Pattern<Content>>, topology: Topology, rule: Rule) -> bool {
        let pattern = pattern.into();
        let start = |topology| Start::from_pattern(pattern.clone(), topology, rule);
        match start(topology) {
            Ok(start) => self.restart(start, Some(Framing::Pattern)),
            Err(DoesNotFit { pattern: size, .. }) => {
                let restart = |offered| {
                    let start = start(offered).or_else(|_| start(Topology::Infinite));
                    BoardCommand::Restart(Box::new(start.expect("the plane holds every pattern")))
                };
                let refusal = problems::does_not_fit(size, topology, restart);
                self.tell(refusal.unwrap_or_else(|| Notice::problem(&EngineError::NeedsHashLife)));
                return false;
            }
        }
        true
    }

    pub(super) fn resize(&mut self, topology: Topology, bounds: Option<FarRect>) {
        if topology.size().is_some_and(|size| Some(size) != self.history.topology().size()) {
            self.viewer.frame_soon(Framing::Board);
        }
        if bounds.is_some_and(|bounds| !FarRect::from(topology.area()).encloses(bounds)) {
            self.tell(Notice::info("life-cropped").offering("life-undo", BoardCommand::Undo));
        }
        self.history.act([Change::Topology(topology)]);
        self.editor.selection = None;
    }

    /// Hands over the edit that puts a soup, as the settings have it, into the empty `area`.
    pub(super) fn with_soup(&mut self, area: Rect, then: impl FnOnce(&mut Self, Edit) + 'static) {
        let (soup, symmetry) = (self.settings.soup(), self.settings.symmetry);
        if symmetry == Symmetry::None {
            then(self, Edit::Fill(area, soup));
        } else if area.size().area() <= LARGEST_SYMMETRIC_SIDE.pow(2) {
            self.wait_for(Job::on_worker(move || Edit::Draw(Arc::new(soup.symmetric_cells(area, symmetry)))), then);
        } else {
            self.tell(Notice::problem(
                Text::new("life-symmetry-too-large").with_number("side", LARGEST_SYMMETRIC_SIDE),
            ));
        }
    }
}
