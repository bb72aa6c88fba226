//! What a pattern is, or what becomes of it, on the unbounded plane.
//!
//! A population that has begun to repeat only raises a suspicion. The cells decide: they have to fall into periodic
//! parts that can never meet again. Those parts, run backwards, then show since when they have been all there is.

mod motion;
mod name;
mod parts;
mod run;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::motion::{Heading, Motion};
use self::name::Namer;
use self::parts::Part;
use self::run::Run;
use super::engine::{Backend, EngineError};
use super::library::Entry;
use super::{Cells, Point, Rule, Size};

/// Enough for the longest-lived small patterns that are known.
pub const GENERATIONS: u64 = 60_000;
pub const MOST_CELLS: u64 = 100_000;
pub const LARGEST: Size = Size::square(32_768);

/// The generations between two samples of the population. It is one pass of the CPU engine.
const SAMPLE: u64 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Identity {
    /// It comes back as it was given, in its place or moved.
    Periodic(Object),
    /// From this generation on there are no cells.
    Dies(u64),
    Stabilises(Ending),
    Unknown {
        after: u64,
        limit: Limit,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub motion: Motion,
    /// `None` with more than two states, and for very large objects.
    pub apgcode: Option<String>,
    pub entry: Option<&'static Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// The first generation with nothing but periodic objects that never meet.
    pub since: u64,
    /// In that generation, ships included.
    pub population: u64,
    /// Of all that stays in place. `None` if nothing does.
    pub period: Option<u64>,
    /// Each kind of ship that escapes, and how many of it. The commonest come first.
    pub ships: Vec<(Object, usize)>,
}

/// Why the search ended without an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Generations,
    Cells,
    Size,
    /// It has long gained the same number of cells in every period, as guns and puffers do.
    SteadyGrowth,
}

/// Works in short slices, for at most so many `generations`. `progress` hears those that are reached.
pub async fn identify(
    backend: &Backend,
    (cells, rule): (Arc<Cells>, Rule),
    generations: u64,
    mut progress: impl FnMut(u64),
) -> Result<Identity, EngineError> {
    /// Up to this area, looking at every generation is cheap.
    const COMPACT: u64 = 1024 * 1024;

    let Some(first) = cells.bounds() else { return Ok(Identity::Dies(0)) };
    if let Some(limit) = exceeded(cells.population(), first.size()) {
        return Ok(Identity::Unknown { after: 0, limit });
    }
    let mut run = Run::new(backend, cells, rule)?;
    let (mut populations, mut film, mut next_attempt) = (Vec::new(), None::<(Vec<Cells>, u64)>, 0);
    loop {
        let (now, (population, bounds)) = (run.generation, run.census().await?);
        let Some(bounds) = bounds else { return conclude(run, &[], now, &populations).await };
        if run.has_come_back(population, bounds).await? {
            return measure(run).await;
        }
        progress(now);

        if now.is_multiple_of(SAMPLE) {
            populations.push(population);
            if film.is_none()
                && now >= next_attempt
                && let Some(period) = steady_period(&populations, |gain| gain == 0)
            {
                // An object can take many times as long to repeat as its population does.
                film = Some((Vec::new(), period.max(2 * SAMPLE).max(next_attempt / 8)));
            }
        }
        if let Some((frames, length)) = &mut film {
            frames.push(run.cells().await?);
            if frames.len() as u64 > *length || parts::are_too_many(frames) {
                if let Some(parts) = parts::separate(frames, &mut run.pace).await {
                    return conclude(run, &parts, now + 1 - frames.len() as u64, &populations).await;
                }
                (film, next_attempt) = (None, now + now / 8);
            }
        }

        let has_spread = !first.grown(256 + (first.max - first.min).max_element()).size().holds(bounds.size());
        let grows = has_spread && now >= 8192 && now.is_multiple_of(1024) && grows_steadily(&populations);
        let limit = exceeded(population, bounds.size()).or(grows.then_some(Limit::SteadyGrowth));
        if let Some(limit) = limit.or((now >= generations).then_some(Limit::Generations)) {
            return Ok(Identity::Unknown { after: now, limit });
        }
        let step = if film.is_some() || bounds.size().area() <= COMPACT { 1 } else { SAMPLE - now % SAMPLE };
        match run.advance(step.min(generations - now)).await {
            Err(EngineError::Outgrown { .. }) => return Ok(Identity::Unknown { after: now, limit: Limit::Size }),
            result => result?,
        }
    }
}

/// The limit that a pattern is beyond, if any.
pub fn exceeded(population: u64, size: Size) -> Option<Limit> {
    (population > MOST_CELLS).then_some(Limit::Cells).or((!LARGEST.holds(size)).then_some(Limit::Size))
}

/// The fewest generations over which the samples have lately always changed by the same gain, if that one `counts`.
fn steady_period(samples: &[u64], counts: impl Fn(i64) -> bool) -> Option<u64> {
    let is_steady = |&period: &usize| {
        let recent = samples.len().checked_sub((3 * period).max(6)).map(|first| &samples[first..]);
        recent.is_some_and(|recent| constant_gain(recent, period).is_some_and(&counts))
    };
    (1..=samples.len() / 3).find(is_steady).map(|period| period as u64 * SAMPLE)
}

fn grows_steadily(samples: &[u64]) -> bool {
    let recent = &samples[samples.len() / 3..];
    (1..=recent.len() / 3).any(|period| constant_gain(recent, period).is_some_and(|gain| gain > 0))
}

fn constant_gain(samples: &[u64], period: usize) -> Option<i64> {
    let mut gains = samples.iter().zip(&samples[period..]).rev().map(|(&then, &now)| now as i64 - then as i64);
    gains.next().filter(|&last| gains.all(|gain| gain == last))
}

/// Goes once through the period of a pattern that is known to come back.
async fn measure(run: Run) -> Result<Identity, EngineError> {
    let (mut run, mut namer) = (run.restarted()?, Namer::default());
    loop {
        let cells = run.cells().await?;
        if let Some(shift) = run.shift_to(&cells).filter(|_| run.generation > 0) {
            return Ok(Identity::Periodic(namer.finish(Motion { period: run.generation, shift }, run.rule)));
        }
        namer.add(&cells);
        run.advance(1).await?;
    }
}

/// The `parts` are all there is from generation `at` on. Finds the generation since which that has been so.
async fn conclude(run: Run, parts: &[Part], at: u64, populations: &[u64]) -> Result<Identity, EngineError> {
    let population_at = |generation: u64| parts.iter().map(|part| part.population(generation as i64 - at as i64)).sum();
    let samples = (0..).step_by(SAMPLE as usize).zip(populations);
    let last_unlike = samples.filter(|&(generation, &population)| population != population_at(generation)).last();

    let (mut run, mut since) = (run.restarted()?, 0);
    run.advance(last_unlike.map_or(0, |(generation, _)| generation)).await?;
    while run.generation < at {
        let (expected, cells) = (parts::together(parts, run.generation as i64 - at as i64), run.cells().await?);
        run.advance(1).await?;
        if cells != expected {
            since = run.generation;
        }
    }

    match joint_motion(parts.iter()) {
        _ if parts.is_empty() => return Ok(Identity::Dies(since)),
        Some(motion) if since == 0 && motion.period <= GENERATIONS => return measure(run).await,
        Some(motion) if since == 0 => return Ok(Identity::Periodic(Object { motion, apgcode: None, entry: None })),
        _ => {}
    }
    let period = joint_motion(parts.iter().filter(|part| part.motion().shift == Point::ZERO)).map(|ash| ash.period);
    let ships = count_ships(parts, &mut run).await;
    Ok(Identity::Stabilises(Ending { since, population: population_at(since), period, ships }))
}

fn joint_motion<'a>(mut parts: impl Iterator<Item = &'a Part>) -> Option<Motion> {
    let first = parts.next()?.motion();
    parts.try_fold(first, |all, part| all.joined(part.motion()))
}

async fn count_ships(parts: &[Part], run: &mut Run) -> Vec<(Object, usize)> {
    let mut ships: Vec<(Object, usize)> = Vec::new();
    for flotilla in parts.iter().filter(|part| part.motion().shift != Point::ZERO) {
        for ship in flotilla.members(&mut run.pace).await {
            let mut namer = Namer::default();
            for phase in ship.phases() {
                namer.add(phase);
                run.pace.breathe().await;
            }
            let ship = namer.finish(ship.motion().normalised(), run.rule);
            match ships.iter_mut().find(|(known, _)| *known == ship) {
                Some((_, count)) => *count += 1,
                None => ships.push((ship, 1)),
            }
        }
    }
    ships.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ships
}
