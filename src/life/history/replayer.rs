//! An engine that follows a script, and can be taken to any moment of it.

use std::sync::Arc;
use std::time::Duration;

use web_time::Instant;

use super::{Change, Checkpoints, Moment, Script};
use crate::job::next_slice;
use crate::life::engine::race::{Outcome, Race};
use crate::life::engine::{
    AGE_CAP, Answer, Backend, Edit, Engine, EngineError, EngineKind, HashLife, check_room_to_copy, drive,
};
use crate::life::{Cells, FarRect, Rect, Rule, Soup, Topology};

pub struct Replayer {
    /// What was asked for. If that is `Auto`, the board's own backend is one of its two.
    choice: Backend,
    board: Board,
    /// `None` when the board holds nothing of use.
    moment: Option<Moment>,
    /// A board that takes over, at a moment, as soon as the cells have been fetched from the old one.
    moving: Option<(Board, Moment, Answer<Cells>)>,
    race: Race,
    may_race: bool,
    /// A board has handed over to HashLife for want of room, so HashLife does not hand back.
    has_outgrown_a_board: bool,
    wants_ages: bool,
    is_rebuilt: bool,
}

struct Board {
    backend: Backend,
    engine: Box<dyn Engine>,
    topology: Topology,
    rule: Rule,
}

impl Board {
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
        let board = Board::seeded(backend, script.setting_after(0), &script.start().seed)?;
        Ok(Self { moment: Some(script.moment_after(0)), ..Self::on(backend, board) })
    }

    /// Nowhere yet, and on a board that costs nothing.
    pub fn idle(backend: &Backend) -> Result<Self, EngineError> {
        Ok(Self::on(backend, Board::new(backend, (Topology::Infinite, Rule::LIFE))?))
    }

    fn on(choice: &Backend, board: Board) -> Self {
        let (choice, race) = (choice.clone(), Race::default());
        Self {
            choice,
            board,
            moment: None,
            moving: None,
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

    pub fn choice(&self) -> &Backend {
        &self.choice
    }

    /// What runs the board now. It is never `Auto`.
    pub fn backend(&self) -> &Backend {
        self.moving.as_ref().map_or(&self.board.backend, |(board, ..)| &board.backend)
    }

    /// For asking and painting. Changes go through the script.
    pub fn engine(&mut self) -> &mut dyn Engine {
        &mut *self.board.engine
    }

    pub fn hashlife(&self) -> Option<&HashLife> {
        self.board.engine.hashlife()
    }

    pub fn stride(&self) -> u64 {
        self.board.engine.stride()
    }

    pub fn topology(&self) -> Topology {
        self.board.topology
    }

    pub fn rule(&self) -> Rule {
        self.board.rule
    }

    pub fn has_ages(&self) -> bool {
        self.board.engine.has_ages()
    }

    /// `None` while the board is between two moments.
    pub fn moment(&self) -> Option<Moment> {
        self.moment.filter(|_| self.moving.is_none())
    }

    pub fn generation(&self) -> Option<u128> {
        self.moment.map(|moment| moment.generation)
    }

    /// Whether the board has been built anew since the last call. It may hold the same moment, but has had no count.
    pub fn take_rebuilt(&mut self) -> bool {
        std::mem::take(&mut self.is_rebuilt)
    }

    /// Ages are right only if they are counted from far enough back, so asking for them gives up the current moment.
    pub fn keep_ages(&mut self, keep: bool) {
        self.wants_ages = keep;
        if self.board.keep_ages(keep) {
            (self.moment, self.moving) = (None, None);
        }
    }

    /// Moves the board to another engine. Until that has the cells, the old one stays.
    pub fn switch(&mut self, backend: &Backend, script: &Script) -> Result<(), EngineError> {
        let place = self.moment.and_then(|moment| Some((moment, script.locate(moment)?)));
        let Some((moment, applied)) = place else { return self.abandon(backend) };
        let setting = script.setting_after(applied);
        if self.has_ages() {
            // They come back only by replaying, on an engine that can take this board.
            Board::new(backend, setting)?;
            return self.abandon(backend);
        }
        match self.hashlife().map(|hashlife| Edit::Plant(hashlife.tree().into())) {
            // A tree is there at once, so an engine that cannot hold it refuses here.
            Some(seed) => self.take_over(Board::seeded(backend, setting, &seed)?, moment),
            None => self.start_moving(Board::new(backend, setting)?, moment)?,
        }
        self.choice = backend.clone();
        Ok(())
    }

    /// Gives up the board, and will build the next one with `backend`.
    pub fn abandon(&mut self, backend: &Backend) -> Result<(), EngineError> {
        *self = Self { wants_ages: self.wants_ages, may_race: self.may_race, ..Self::idle(backend)? };
        Ok(())
    }

    fn start_moving(&mut self, board: Board, moment: Moment) -> Result<(), EngineError> {
        let shared =
            self.board.topology.area().intersection(board.topology.area()).filter(|&shared| shared != Rect::PLANE);
        shared.map_or(Ok(()), |shared| check_room_to_copy(shared.size()))?;
        let cells = self.board.engine.read(board.topology.area());
        self.moving = Some((board, moment, cells));
        Ok(())
    }

    /// Goes to the best place to play on from towards `generation`, which may be where the board is.
    pub fn cue(&mut self, script: &Script, checkpoints: &Checkpoints, generation: u128) -> Result<(), EngineError> {
        let is_on_the_way = |moment: Moment| moment.generation <= generation && script.locate(moment).is_some();
        self.moving.take_if(|(_, moment, _)| !is_on_the_way(*moment));
        let here = self.moving.as_ref().map(|(_, moment, _)| *moment).or(self.moment.filter(|&now| is_on_the_way(now)));

        // A copy holds no ages. Playing up to their cap brings them back.
        let run_up = if self.wants_ages { AGE_CAP.into() } else { 0 };
        let copy = generation.checked_sub(run_up).and_then(|latest| checkpoints.latest(script, latest));
        let (moment, seed) = match copy {
            Some((moment, cells)) => (moment, cells.clone().into()),
            None => (script.moment_after(0), script.start().seed.clone()),
        };
        if here.is_some_and(|here| (here.generation, here.after) >= (moment.generation, moment.after)) {
            return Ok(());
        }

        self.has_outgrown_a_board = false;
        let setting @ (topology, rule) = script.setting_after(script.locate(moment).expect("found in this script"));
        let is_as_good = match self.hashlife() {
            // It remembers the futures that the replay needs.
            Some(_) if copy.is_some() && matches!(self.choice, Backend::Auto(..)) => true,
            Some(_) => self.choice.suited_to(topology, &seed).kind() == EngineKind::HashLife,
            // There may be no room for a second board of this size.
            None => topology != Topology::Infinite && self.choice.kind() == self.board.backend.kind(),
        };
        if topology == self.board.topology && is_as_good {
            (self.moment, self.moving) = (None, None);
            self.board.set_rule(rule)?;
            self.board.engine.edit(&Edit::Fill(Rect::PLANE, Soup::EMPTY))?;
            self.board.engine.edit(&seed)?;
            self.arrive(moment);
        } else {
            self.take_over(Board::seeded(&self.choice, setting, &seed)?, moment);
        }
        Ok(())
    }

    fn take_over(&mut self, board: Board, moment: Moment) {
        (self.board, self.moving) = (board, None);
        self.arrive(moment);
    }

    fn arrive(&mut self, moment: Moment) {
        (self.moment, self.is_rebuilt, self.race) = (Some(moment), true, Race::default());
        self.board.keep_ages(self.wants_ages);
    }

    /// Works for about `budget` towards `generation` and all its events, and says whether it is there.
    /// The replayer has been [cued](Self::cue) since the script last changed.
    pub fn play(&mut self, script: &Script, generation: u128, budget: Duration) -> Result<bool, EngineError> {
        self.follow(script, generation, budget).or_else(|error| {
            let place = self.moment.and_then(|moment| Some((moment, script.setting_after(script.locate(moment)?))));
            let Some((moment, setting)) = place else { return Err(error) };
            let Some(heir) = self.heir(&error, generation.saturating_sub(moment.generation)) else { return Err(error) };
            self.has_outgrown_a_board = self.hashlife().is_none();
            self.start_moving(Board::new(&heir, setting)?, moment).map(|()| false)
        })
    }

    /// The other engine of `Auto`, if it might run the `generations` at which this one has failed.
    fn heir(&self, error: &EngineError, generations: u128) -> Option<Backend> {
        /// A board takes generations one by one.
        const MOST_FOR_A_BOARD: u128 = 1 << 24;

        let (Backend::Auto(flat, hashlife), Topology::Infinite) = (&self.choice, self.board.topology) else {
            return None;
        };
        let Some(tree) = self.hashlife() else {
            return (error.calls_for_hashlife() && !self.race.is_too_populous())
                .then_some(Backend::HashLife(*hashlife));
        };
        let extent = tree.bounds()?.far();
        let is_feasible = generations <= MOST_FOR_A_BOARD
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
            return drive::leap(self.engine(), generations, budget);
        };
        let other = if self.hashlife().is_some() { (**flat).clone() } else { Backend::HashLife(*hashlife) };
        match self.race.advance(&mut *self.board.engine, (&other, rule), generations, budget)? {
            Outcome::Completed(completed) => Ok(completed),
            Outcome::Overtaken(engine) => {
                self.take_over(Board { backend: other, engine, topology: Topology::Infinite, rule }, now);
                Ok(0)
            }
        }
    }

    fn apply(&mut self, change: &Change, script: &Script, applied: usize) -> Result<(), EngineError> {
        let moment = script.moment_after(applied);
        match change {
            Change::Edit(edit) => self.board.engine.edit(edit)?,
            Change::Rule(rule) => {
                let states = self.board.rule.states();
                self.board.set_rule(*rule)?;
                if rule.states() != states {
                    self.board.keep_ages(self.wants_ages);
                }
            }
            Change::Topology(_) => {
                return self.start_moving(Board::new(&self.choice, script.setting_after(applied))?, moment);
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
        drive::cells(self.engine()).await
    }
}
