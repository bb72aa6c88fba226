//! An engine that follows a script, and can be taken to any moment of it.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::{Change, Checkpoints, Moment, Script};
use crate::job::next_slice;
use crate::life::engine::race::{Race, RaceResult};
use crate::life::engine::{AGE_CAP, Answer, Backend, Edit, Engine, EngineError, EngineKind, check_room_to_copy, drive};
use crate::life::{Cells, Content, FarRect, Rect, Rule, Soup, Topology};

pub struct Replayer {
    /// What was asked for. If that is `Auto`, the board's own backend is one of its two.
    choice: Backend,
    board: LoadedEngine,
    /// `None` when the board holds nothing of use.
    moment: Option<Moment>,
    /// The start that the board was last built for.
    start_id: Option<u64>,
    /// Why the board has to be built again although it holds its moment.
    outdated: Option<Outdated>,
    /// A board that takes over, at a moment, as soon as the cells have been fetched from the old one.
    moving: Option<(LoadedEngine, Moment, Answer<Cells>)>,
    mark: Option<Mark>,
    race: Race,
    may_race: bool,
    /// A flat engine has handed over to HashLife for want of room, so HashLife does not hand back.
    has_outgrown_a_board: bool,
    wants_ages: bool,
    is_rebuilt: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outdated {
    /// Ages are right only if they are counted from far enough back.
    Ages,
    /// Another engine has been chosen.
    Engine,
}

/// What [`Replayer::revert`] goes back to.
struct Mark {
    choice: Backend,
    moment: Option<Moment>,
    start_id: Option<u64>,
    /// The board at that moment, once another has taken its place.
    board: Option<LoadedEngine>,
}

/// An engine, with what it was made from and what it runs.
struct LoadedEngine {
    backend: Backend,
    engine: Box<dyn Engine>,
    topology: Topology,
    rule: Rule,
}

impl LoadedEngine {
    fn new(backend: &Backend, (topology, rule): (Topology, Rule)) -> Result<Self, EngineError> {
        Ok(Self { engine: backend.create(topology, rule)?, backend: backend.first().clone(), topology, rule })
    }

    fn seeded(choice: &Backend, (topology, rule): (Topology, Rule), seed: &Edit) -> Result<Self, EngineError> {
        choice.seeded(topology, rule, seed).map(|(backend, engine)| Self { backend, engine, topology, rule })
    }

    fn set_rule(&mut self, rule: Rule) -> Result<(), EngineError> {
        self.engine.set_rule(rule).map(|()| self.rule = rule)
    }

    /// Where there are dying cells, colours show states, and ages would be counted for nothing.
    fn keep_ages(&mut self, keep: bool) -> bool {
        self.engine.keep_ages(keep && self.rule.states() == 2)
    }
}

impl Replayer {
    /// At the script's start, before any of its events.
    pub fn new(backend: &Backend, script: &Script) -> Result<Self, EngineError> {
        let board = LoadedEngine::seeded(backend, script.setting_after(0), &script.start().seed)?;
        Ok(Self { moment: Some(script.moment_after(0)), start_id: Some(script.start_id()), ..Self::on(backend, board) })
    }

    /// Nowhere yet, and on a board that costs nothing.
    pub fn idle(backend: &Backend) -> Result<Self, EngineError> {
        Ok(Self::on(backend, LoadedEngine::new(backend, (Topology::Infinite, Rule::LIFE))?))
    }

    fn on(choice: &Backend, board: LoadedEngine) -> Self {
        let (choice, race) = (choice.clone(), Race::default());
        Self {
            choice,
            board,
            moment: None,
            start_id: None,
            outdated: None,
            moving: None,
            mark: None,
            race,
            may_race: true,
            has_outgrown_a_board: false,
            wants_ages: false,
            is_rebuilt: false,
        }
    }

    /// Without races, `Auto` goes by the seed and by need, and never by the clock.
    pub fn allow_races(&mut self, allows: bool) {
        self.may_race = allows;
    }

    pub fn may_race(&self) -> bool {
        self.may_race
    }

    pub fn choice(&self) -> &Backend {
        &self.choice
    }

    /// What runs the board now. It is never `Auto`.
    pub fn backend(&self) -> &Backend {
        self.moving.as_ref().map_or(&self.board.backend, |(board, ..)| &board.backend)
    }

    pub fn engine(&self) -> &dyn Engine {
        &*self.board.engine
    }

    /// For reading and painting. Changes go through the script.
    pub fn engine_mut(&mut self) -> &mut dyn Engine {
        &mut *self.board.engine
    }

    /// Whether losing the graphics device would take a board with it, or the means to build one.
    pub fn uses_device(&self) -> bool {
        let marked = self.mark.as_ref().map(|mark| &mark.choice);
        [&self.choice, &self.board.backend].into_iter().chain(marked).any(|backend| backend.kind() == EngineKind::Gpu)
    }

    pub fn topology(&self) -> Topology {
        self.board.topology
    }

    pub fn rule(&self) -> Rule {
        self.board.rule
    }

    /// `None` while the board is between two moments, or has to be built again.
    pub fn moment(&self) -> Option<Moment> {
        self.moment.filter(|_| self.moving.is_none() && self.outdated.is_none())
    }

    pub fn generation(&self) -> Option<u128> {
        self.moment.map(|moment| moment.generation)
    }

    /// Whether the board has been built anew since the last call. It may hold the same moment, but is uncounted.
    pub fn take_rebuilt(&mut self) -> bool {
        std::mem::take(&mut self.is_rebuilt)
    }

    /// Remembers the engine and the moment. A board that is replaced from now on is kept until [`Self::unmark`].
    pub fn mark(&mut self) {
        let (choice, moment, start_id) = (self.choice.clone(), self.moment, self.start_id);
        self.mark = Some(Mark { choice, moment, start_id, board: None });
    }

    /// Whether [`Self::revert`] would be at the marked moment at once.
    pub fn holds_marked_board(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.board.is_some() || mark.moment == self.moment)
    }

    pub fn unmark(&mut self) {
        self.mark = None;
    }

    /// Goes back to the marked engine. It is at the marked moment too, unless the board has been changed in place.
    pub fn revert(&mut self) {
        let Some(Mark { choice, moment, start_id, board }) = self.mark.take() else { return };
        if let Some(board) = board {
            (self.board, self.moment, self.start_id, self.is_rebuilt) = (board, moment, start_id, true);
        }
        let is_other_engine = choice.choice().is_some_and(|kind| kind != self.board.backend.kind());
        self.outdated = is_other_engine.then_some(Outdated::Engine);
        (self.choice, self.moving, self.race) = (choice, None, Race::default());
    }

    pub fn wants_ages(&self) -> bool {
        self.wants_ages
    }

    pub fn keep_ages(&mut self, keep: bool) {
        self.wants_ages = keep;
        if self.board.keep_ages(keep) {
            self.outdated.get_or_insert(Outdated::Ages);
        }
    }

    /// Moves the board to another engine. Until that has the cells, the old one stays.
    /// A tree that is copied on the way joins the `checkpoints`, because the new engine may be unable to replay it.
    pub fn switch(
        &mut self,
        backend: &Backend,
        script: &Script,
        checkpoints: &mut Checkpoints,
    ) -> Result<(), EngineError> {
        // Ages come back only by replaying.
        let now = self.moment().filter(|_| !self.engine().has_ages());
        match now.and_then(|moment| Some((moment, script.setting_after(script.locate(moment)?)))) {
            None => (self.outdated, self.moving) = (Some(Outdated::Engine), None),
            Some((moment, setting)) if let Some(tree) = self.engine().tree(u64::MAX) => {
                let cells = Content::from(tree);
                self.take_over(LoadedEngine::seeded(backend, setting, &cells.clone().into())?, moment);
                checkpoints.insert(script, moment, cells);
            }
            Some((moment, setting)) => self.start_moving(LoadedEngine::new(backend, setting)?, moment)?,
        }
        self.choice = backend.clone();
        Ok(())
    }

    /// Gives up the board, and will build the next one with `backend`.
    pub fn abandon(&mut self, backend: &Backend) -> Result<(), EngineError> {
        *self = Self { wants_ages: self.wants_ages, may_race: self.may_race, ..Self::idle(backend)? };
        Ok(())
    }

    fn start_moving(&mut self, board: LoadedEngine, moment: Moment) -> Result<(), EngineError> {
        let shared =
            self.board.topology.area().intersection(board.topology.area()).filter(|&shared| shared != Rect::PLANE);
        shared.map_or(Ok(()), |shared| check_room_to_copy(shared.size()))?;
        let cells = self.board.engine.read(board.topology.area());
        self.moving = Some((board, moment, cells));
        Ok(())
    }

    /// Goes to the best place to play on from towards `generation`, which may be where the board is.
    pub fn cue(&mut self, script: &Script, checkpoints: &Checkpoints, generation: u128) -> Result<(), EngineError> {
        // A checkpoint holds no ages. Playing up to their cap brings them back.
        let run_up = if self.wants_ages { AGE_CAP.into() } else { 0 };
        self.cue_from(script, generation, generation.checked_sub(run_up).and_then(|at| checkpoints.latest(script, at)))
    }

    /// Like [`Self::cue`], from this `checkpoint` or else from the start.
    pub fn cue_from(
        &mut self,
        script: &Script,
        generation: u128,
        checkpoint: Option<(Moment, &Content)>,
    ) -> Result<(), EngineError> {
        let is_on_the_way = |moment: &Moment| moment.generation <= generation && script.locate(*moment).is_some();
        self.moving.take_if(|(_, moment, _)| !is_on_the_way(moment) || self.outdated.is_some());
        let here = self.moving.as_ref().map(|(_, moment, _)| *moment).or(self.moment().filter(is_on_the_way));
        let moment = checkpoint.map_or(script.moment_after(0), |(moment, _)| moment);
        if here.is_some_and(|here| (here.generation, here.after) >= (moment.generation, moment.after)) {
            return Ok(());
        }

        let seed = checkpoint.map_or_else(|| script.start().seed.clone(), |(_, cells)| cells.clone().into());
        let setting @ (topology, rule) = script.setting_after(script.locate(moment).expect("found in this script"));
        let holds_tree = self.engine().capabilities().holds_tree;
        let is_worth_reusing = if holds_tree {
            // Its cache of results makes the replay quick, but is of no use to another start.
            let may_run_it = checkpoint.is_some() && self.choice.choice().is_none()
                || self.choice.suited_to(topology, &seed).kind() == self.board.backend.kind();
            may_run_it && self.start_id == Some(script.start_id())
        } else {
            // There may be no room for a second board of this size.
            topology != Topology::Infinite && self.choice.kind() == self.board.backend.kind()
        };
        if is_worth_reusing && topology == self.board.topology && self.outdated != Some(Outdated::Engine) {
            // Whatever can be refused is refused before the old cells are gone.
            let seed = if holds_tree { seed } else { seed.flattened()? };
            self.board.set_rule(rule)?;
            (self.moment, self.moving) = (None, None);
            self.board.engine.edit(&Edit::Fill(Rect::PLANE, Soup::EMPTY))?;
            self.board.engine.edit(&seed)?;
            self.arrive(moment);
        } else {
            self.take_over(LoadedEngine::seeded(&self.choice, setting, &seed)?, moment);
        }
        (self.start_id, self.has_outgrown_a_board) = (Some(script.start_id()), false);
        Ok(())
    }

    fn take_over(&mut self, board: LoadedEngine, moment: Moment) {
        let old = std::mem::replace(&mut self.board, board);
        if let Some(mark) = self.mark.as_mut().filter(|mark| mark.moment.is_some() && mark.moment == self.moment) {
            mark.board.get_or_insert(old);
        }
        self.moving = None;
        self.arrive(moment);
    }

    fn arrive(&mut self, moment: Moment) {
        (self.moment, self.outdated, self.is_rebuilt, self.race) = (Some(moment), None, true, Race::default());
        self.board.keep_ages(self.wants_ages);
    }

    /// Works for about `budget` towards `generation` and all its events, and says whether it is there.
    /// The replayer has been [cued](Self::cue) since the script last changed.
    pub fn play(&mut self, script: &Script, generation: u128, budget: Duration) -> Result<bool, EngineError> {
        self.follow(script, generation, budget).or_else(|error| {
            let place = self.moment.and_then(|moment| Some((moment, script.setting_after(script.locate(moment)?))));
            let Some((moment, setting)) = place else { return Err(error) };
            let left = generation.saturating_sub(moment.generation);
            let Some(fallback) = self.fallback_backend(&error, left) else { return Err(error) };
            self.has_outgrown_a_board = !self.engine().capabilities().holds_tree;
            self.start_moving(LoadedEngine::new(&fallback, setting)?, moment).map(|()| false)
        })
    }

    /// The other engine of `Auto`, if it might run the `generations` at which this one has failed.
    fn fallback_backend(&self, error: &EngineError, generations: u128) -> Option<Backend> {
        /// A flat engine takes generations one by one.
        const MOST_FOR_FLAT: u128 = 1 << 24;

        let (Backend::Auto(flat, hashlife), Topology::Infinite) = (&self.choice, self.board.topology) else {
            return None;
        };
        if !self.engine().capabilities().holds_tree {
            return (error.calls_for_hashlife() && !self.race.is_too_populous())
                .then_some(Backend::HashLife(*hashlife));
        };
        let extent = self.engine().exact_bounds()?.far();
        let is_feasible = generations <= MOST_FOR_FLAT
            && FarRect::from(Rect::PLANE).encloses(extent)
            && check_room_to_copy(extent.size_at_most()).is_ok();
        (matches!(error, EngineError::OverBudget { .. }) && is_feasible && !self.has_outgrown_a_board)
            .then(|| (**flat).clone())
    }

    fn follow(&mut self, script: &Script, generation: u128, budget: Duration) -> Result<bool, EngineError> {
        let began = Instant::now();
        loop {
            if let Some((mut board, moment, mut cells)) = self.moving.take() {
                let Some(cells) = cells.try_take() else {
                    self.moving = Some((board, moment, cells));
                    return Ok(false);
                };
                board.engine.edit(&Edit::Draw(Arc::new(cells?)))?;
                self.take_over(board, moment);
            }
            let now = self.moment.expect("a cued replayer");
            let applied = script.locate(now).expect("a cued replayer");
            let next = script.events().get(applied).filter(|event| event.generation <= generation);
            let stop = next.map_or(generation, |event| event.generation);
            if stop > now.generation {
                let (_, rule) = script.setting_after(applied);
                let completed =
                    self.advance(now, rule, stop - now.generation, budget.saturating_sub(began.elapsed()))?;
                self.moment = Some(Moment { generation: now.generation + completed, ..now });
                if now.generation + completed < stop {
                    return Ok(false);
                }
            }
            let Some(event) = next else { return Ok(true) };
            self.apply(&event.change, script, applied + 1)?;
            if began.elapsed() > budget {
                return Ok(self.moment() == Some(script.moment_at(generation)));
            }
        }
    }

    fn advance(&mut self, now: Moment, rule: Rule, generations: u128, budget: Duration) -> Result<u128, EngineError> {
        let (Backend::Auto(flat, hashlife), Topology::Infinite, true) =
            (&self.choice, self.board.topology, self.may_race)
        else {
            return drive::leap(self.engine_mut(), generations, budget);
        };
        let other = if self.engine().capabilities().leaps { (**flat).clone() } else { Backend::HashLife(*hashlife) };
        match self.race.advance(&mut *self.board.engine, (&other, rule), generations, budget)? {
            RaceResult::Completed(completed) => Ok(completed),
            RaceResult::Overtaken(engine) => {
                self.take_over(LoadedEngine { backend: other, engine, topology: Topology::Infinite, rule }, now);
                Ok(0)
            }
        }
    }

    fn apply(&mut self, change: &Change, script: &Script, applied: usize) -> Result<(), EngineError> {
        let moment = script.moment_after(applied);
        match change {
            Change::Edit(edit) => self.board.engine.edit(edit).inspect_err(|error| {
                // Other refusals come before anything is changed. The device may fail halfway.
                self.moment.take_if(|_| matches!(error, EngineError::Gpu(_)));
            })?,
            Change::Topology(topology) if *topology == self.board.topology => {}
            Change::Rule(rule) => {
                let states = self.board.rule.states();
                self.board.set_rule(*rule)?;
                if rule.states() != states {
                    self.board.keep_ages(self.wants_ages);
                }
            }
            Change::Topology(_) => {
                return self.start_moving(LoadedEngine::new(&self.choice, script.setting_after(applied))?, moment);
            }
        }
        (self.moment, self.race) = (Some(moment), Race::default());
        Ok(())
    }

    /// Cues and plays, as a job.
    pub async fn go_to(
        &mut self,
        script: &Script,
        checkpoints: &Checkpoints,
        generation: u128,
        slice: Duration,
    ) -> Result<(), EngineError> {
        self.cue(script, checkpoints, generation)?;
        while !self.play(script, generation, slice)? {
            next_slice().await;
        }
        Ok(())
    }

    /// The cells at `generation`, as a job that shares its frames with other work.
    #[cfg(feature = "internals")]
    pub async fn cells_at(
        &mut self,
        script: &Script,
        checkpoints: &Checkpoints,
        generation: u128,
    ) -> Result<Cells, EngineError> {
        self.go_to(script, checkpoints, generation, drive::SHORT_SLICE).await?;
        drive::cells(self.engine_mut()).await
    }
}
