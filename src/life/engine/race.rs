//! How `auto` chooses on the unbounded plane. No rule of thumb tells chaos from order, so the engines race.
//!
//! While the leader cannot keep up, the other engine now and then gets a copy of the cells and a fifth of the time. If
//! it turns out faster it gets all the time, and takes over when it has caught up. Each defeat makes races rarer.

use std::time::Duration;

use num_traits::ToPrimitive;
use web_time::Instant;

use super::{Answer, Backend, BandedEdit, Engine, EngineError, Statistics, drive};
use crate::job::Deadline;
use crate::life::{Rect, Rule, Topology};

/// The leader's work before the first race.
const FIRST_REST: Duration = Duration::from_millis(20);
/// A rival that is not ahead after this much work has lost. It bounds the memory that HashLife spends on chaos.
const LONGEST_TRIAL: Duration = Duration::from_secs(1);
/// The leader stands still while it is copied, so larger patterns stay where they are.
const MOST_CELLS: u64 = 20_000_000;
const WIDEST_BOARD: u64 = 1 << 28;
/// The leader's work for each cell before copying them is worth a try.
const REST_A_CELL: Duration = Duration::from_nanos(20);

pub struct Race {
    phase: Phase,
    /// The leader's work in this phase, and how long it is to rest or race for.
    lead: Tally,
    patience: Duration,
    /// When the last call began that could not do all it was asked, what its budget was, and whether it was the rival's.
    lap: Option<(Instant, Duration, bool)>,
    is_too_populous: bool,
}

/// What the leader is asked for.
#[derive(Clone, Copy)]
pub struct Request {
    pub generations: u128,
    pub budget: Duration,
    /// Whether time counts even if the leader keeps up, as in a recording, which waits for every frame.
    pub is_urgent: bool,
}

enum Phase {
    Resting,
    Measuring(Answer<Statistics>),
    Copying(Box<dyn Engine>, BandedEdit),
    Running(Box<dyn Engine>, Tally),
}

#[derive(Clone, Copy, Default)]
struct Tally {
    generations: u128,
    time: Duration,
}

impl Tally {
    fn rate(self) -> f64 {
        self.generations as f64 / self.time.as_secs_f64().max(1e-6)
    }
}

pub enum RaceResult {
    Completed(u128),
    /// This engine has the same cells as the leader, and is faster.
    Overtaken(Box<dyn Engine>),
}

impl Default for Race {
    fn default() -> Self {
        Self { phase: Phase::Resting, lead: Tally::default(), patience: FIRST_REST, lap: None, is_too_populous: false }
    }
}

impl Race {
    /// Like [`Engine::advance`] on the leader. The race holds until that is edited or gets another rule.
    pub fn advance(
        &mut self,
        leader: &mut (dyn Engine + 'static),
        (other, rule): (&Backend, Rule),
        Request { generations, budget, is_urgent }: Request,
    ) -> Result<RaceResult, EngineError> {
        // A GPU works on after its call has returned, so time is counted from one call to the next.
        match (self.lap.take(), &mut self.phase) {
            (Some((began, budget, true)), Phase::Running(_, rival)) => rival.time += began.elapsed().min(budget),
            (Some((began, budget, _)), _) => self.lead.time += began.elapsed().min(budget),
            (None, _) => {}
        }
        let began = Instant::now();
        match self.prepare(leader, other, rule, budget) {
            Ok(true) => {}
            Ok(false) => return Ok(RaceResult::Completed(0)),
            // The leader can do without a race. If the fault is its own, it meets it below.
            Err(_) => self.rest(),
        }

        if let Phase::Running(engine, rival) = &mut self.phase {
            let (behind, is_faster) =
                (self.lead.generations - rival.generations, rival.rate() > 1.25 * self.lead.rate());
            let turn = if is_faster { budget } else { (self.lead.time / 4).saturating_sub(rival.time).min(budget) };
            if behind == 0 && is_faster {
                let Phase::Running(engine, _) = std::mem::take(self).phase else { unreachable!("just seen") };
                return Ok(RaceResult::Overtaken(engine));
            } else if !is_faster && rival.time >= (self.patience / 2).min(LONGEST_TRIAL) {
                self.rest();
            } else if behind > 0 && turn >= budget / 8 {
                match run(&mut **engine, rival, behind, turn) {
                    Ok(completed) if completed < behind => self.lap = Some((began, turn, true)),
                    Ok(_) => rival.time += began.elapsed(),
                    Err(_) => self.rest(),
                }
                return Ok(RaceResult::Completed(0));
            }
        }
        let completed = run(leader, &mut self.lead, generations, budget)?;
        self.lap = (completed < generations).then_some((began, budget, false));
        if is_urgent && self.lap.is_none() {
            self.lead.time += began.elapsed();
        }
        Ok(RaceResult::Completed(completed))
    }

    /// Lets the leader work for `budget` on its own, unless a race is due or under way. Says whether it may.
    pub fn allow_leader_alone(&mut self, budget: Duration) -> bool {
        let is_resting = matches!(self.phase, Phase::Resting) && self.lead.time < self.patience;
        if is_resting {
            self.lead.time += budget;
        }
        is_resting
    }

    /// Whether the leader had too many cells to hand over when they were last counted.
    pub fn is_too_populous(&self) -> bool {
        self.is_too_populous
    }

    fn rest(&mut self) {
        *self = Self { patience: (2 * self.patience).min(Duration::from_secs(60)), ..Self::default() };
    }

    /// Sets up a race when one is due. Says whether the leader may move on.
    fn prepare(
        &mut self,
        leader: &mut (dyn Engine + 'static),
        other: &Backend,
        rule: Rule,
        budget: Duration,
    ) -> Result<bool, EngineError> {
        if matches!(self.phase, Phase::Resting) && self.lead.time >= self.patience {
            let Some(count) = leader.count(budget) else { return Ok(false) };
            self.phase = Phase::Measuring(count);
        }
        if let Phase::Measuring(count) = &mut self.phase {
            let Some(statistics) = count.try_take().transpose()? else { return Ok(false) };
            let cells = statistics.population.to_u32().filter(|&cells| u64::from(cells) <= MOST_CELLS);
            self.is_too_populous = cells.is_none();
            let fits =
                |area| !leader.capabilities().holds_tree || statistics.far_bounds.is_none() && area <= WIDEST_BOARD;
            let area = statistics.bounds.map_or(0, |bounds| bounds.size().area());
            match cells.filter(|_| fits(area)).map(|cells| REST_A_CELL * cells) {
                Some(rest) if rest <= self.patience => {
                    self.phase =
                        Phase::Copying(other.create(Topology::Infinite, rule)?, BandedEdit::copying(Rect::PLANE));
                }
                Some(rest) => (self.phase, self.patience) = (Phase::Resting, rest + rest / 8),
                None => (self.phase, self.patience) = (Phase::Resting, 2 * self.patience),
            }
        }
        if let Phase::Copying(rival, copy) = &mut self.phase {
            if !copy.work(&mut **rival, Some(leader), Deadline::after(budget))? {
                return Ok(false);
            }
            let Phase::Copying(rival, _) = std::mem::replace(&mut self.phase, Phase::Resting) else {
                unreachable!("just seen")
            };
            (self.phase, self.lead) = (Phase::Running(rival, Tally::default()), Tally::default());
        }
        Ok(true)
    }
}

/// An engine that leaps would take the whole way in one step, and show no speed until its end.
/// So its steps only double here.
fn run(engine: &mut dyn Engine, tally: &mut Tally, generations: u128, budget: Duration) -> Result<u128, EngineError> {
    let (began, mut left) = (Instant::now(), generations);
    while left > 0 {
        let step = if engine.capabilities().leaps { 1 << left.min(tally.generations.max(16)).ilog2() } else { left };
        let completed = match drive::leap(engine, step, budget.saturating_sub(began.elapsed())) {
            // Completed generations have to be told. The next call meets the same obstacle.
            Err(_) if left < generations => break,
            outcome => outcome?,
        };
        (left, tally.generations) = (left - completed, tally.generations + completed);
        if completed < step || began.elapsed() >= budget {
            break;
        }
    }
    Ok(generations - left)
}
