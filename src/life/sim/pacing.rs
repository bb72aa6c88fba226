//! How many generations are due, and how many really pass.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::life::history::LAST_GENERATION;

/// A step on the speed control. It is saved as generations per second, with `null` for as fast as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<f64>", into = "Option<f64>")]
pub struct Speed(usize);

impl Speed {
    const RATES: [f64; 18] =
        [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1e3, 4e3, 16e3, 64e3, 250e3, 1e6];
    pub const TOP: Self = Self(Self::RATES.len());

    pub fn at(step: usize) -> Self {
        Self(step.min(Self::TOP.0))
    }

    pub fn step(self) -> usize {
        self.0
    }

    pub fn rate(self) -> Option<f64> {
        Self::RATES.get(self.0).copied()
    }
}

impl Default for Speed {
    fn default() -> Self {
        Some(15.0).into()
    }
}

impl From<Option<f64>> for Speed {
    fn from(rate: Option<f64>) -> Self {
        rate.map_or(Self::TOP, |rate| Self(Self::RATES.partition_point(|&slower| slower < rate)))
    }
}

impl From<Speed> for Option<f64> {
    fn from(speed: Speed) -> Self {
        speed.rate()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Paused,
    Running,
    /// Flat out to this generation.
    Heading(u128),
}

#[derive(Default)]
pub struct Pacing {
    pub speed: Speed,
    /// Running pauses when it comes to this generation.
    pub stop: Option<u128>,
    /// Time passes, but no generation is asked for.
    pub is_held: bool,
    /// For recordings: time counts only through [`Self::owe`], and no generation that is due is dropped or rounded.
    pub is_exact: bool,
    mode: Mode,
    /// The generations that are due, with the fraction of the next one.
    due: f64,
    /// The generations and seconds since the rate was last worked out.
    counted: (u128, f64),
    rate: Option<f64>,
    leap: Leap,
}

/// An engine that leaps has no top speed: a step of twice the length may take no longer. Flat out, its step doubles.
#[derive(Default)]
struct Leap {
    is_on: bool,
    exponent: u32,
    /// The seconds since the last step ended, and since the exponent last changed.
    since_step: f64,
    since_change: f64,
}

impl Leap {
    /// Slow enough to watch a pattern grow, in seconds.
    const DOUBLING: f64 = 0.25;
    const SLUGGISH: f64 = 1.0;

    fn follow(&mut self, completed: u128) {
        let (seconds, was) = (std::mem::take(&mut self.since_step), self.exponent);
        if !self.is_on {
            // Doubling will go on from the length of this step.
            self.exponent = completed.ilog2();
        } else if seconds > Self::SLUGGISH {
            self.exponent = was.saturating_sub(1);
        } else if seconds < Self::DOUBLING && self.since_change >= Self::DOUBLING {
            self.exponent = (was + 1).min(LAST_GENERATION.ilog2());
        }
        if self.exponent != was {
            self.since_change = 0.0;
        }
    }
}

impl Pacing {
    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_running(&self) -> bool {
        self.mode != Mode::Paused
    }

    pub fn set(&mut self, mode: Mode) {
        // The first generation comes at once, even at the slowest speed.
        let Self { speed, stop, is_held, is_exact, .. } = *self;
        *self = Self { speed, stop, is_held, is_exact, mode, due: 1.0, ..Self::default() };
    }

    /// Generations per second, as measured. A recording has those that it was asked for.
    pub fn rate(&self) -> Option<f64> {
        if self.is_exact { (self.mode == Mode::Running).then(|| self.exact_rate()) } else { self.rate }
    }

    fn exact_rate(&self) -> f64 {
        /// What stands in for as fast as it goes, which differs between machines.
        const FLAT_OUT: f64 = 500.0;

        self.speed.rate().unwrap_or(FLAT_OUT)
    }

    /// At top speed, an engine that leaps takes steps of two to this power.
    pub fn leap_exponent(&self) -> u32 {
        self.leap.exponent
    }

    /// Lets time pass, and gives the generations to ask for now. An engine that leaps has no `stride`.
    pub(super) fn wanted(&mut self, seconds: f64, generation: u128, stride: Option<u64>) -> u128 {
        /// An engine that falls behind owes no more than this much time.
        const BACKLOG: f64 = 0.25;
        /// Steps are whole strides once that still leaves this many pictures a second.
        const SMOOTH: f64 = 30.0;

        self.counted.1 += seconds;
        self.leap.since_step += seconds;
        self.leap.since_change += seconds;
        self.leap.is_on = stride.is_none() && self.speed == Speed::TOP;
        let wanted = match (self.mode, self.speed.rate()) {
            (Mode::Paused, _) => 0,
            (Mode::Heading(goal), _) => goal.saturating_sub(generation),
            (Mode::Running, _) if self.is_exact => self.due as u128,
            (Mode::Running, None) if self.leap.is_on => 1 << self.leap.exponent,
            (Mode::Running, None) => u64::MAX.into(),
            (Mode::Running, Some(rate)) => {
                self.due = (self.due + rate * seconds).min(rate * BACKLOG + 2.0);
                let due = self.due as u128;
                let stride = stride.map_or(1 << ((rate / SMOOTH) as u128).max(1).ilog2(), u128::from);
                if rate >= SMOOTH * stride as f64 { due - due % stride } else { due }
            }
        };
        match self.stop {
            _ if self.is_held => 0,
            Some(stop) if self.mode == Mode::Running && stop > generation => wanted.min(stop - generation),
            _ => wanted,
        }
    }

    /// Makes the generations of so many seconds due, in exact pacing.
    pub fn owe(&mut self, seconds: f64) {
        if self.mode == Mode::Running {
            self.due += self.exact_rate() * seconds;
        }
    }

    /// Whether exact pacing has generations left that are due.
    pub fn is_behind(&self) -> bool {
        self.is_exact && self.is_running() && (self.due >= 1.0 || self.mode != Mode::Running)
    }

    pub(super) fn note_progress(&mut self, completed: u128, generation: u128) {
        self.due = (self.due - completed as f64).max(0.0);
        self.counted.0 += completed;
        if completed > 0 {
            self.leap.follow(completed);
        }
        if completed > 0 && self.counted.1 >= 1.0 {
            self.rate = Some(self.counted.0 as f64 / self.counted.1);
            self.counted = (0, 0.0);
        }
        let is_at_stop = self.mode == Mode::Running && completed > 0 && self.stop == Some(generation);
        if is_at_stop || matches!(self.mode, Mode::Heading(goal) if generation >= goal) {
            self.set(Mode::Paused);
        }
    }

    /// How long until a generation is due.
    pub fn next_due(&self) -> Option<Duration> {
        match (self.mode, self.speed.rate()) {
            (Mode::Paused, _) => None,
            (Mode::Running, Some(rate)) => Some(Duration::from_secs_f64((1.0 - self.due).max(0.0) / rate)),
            _ => Some(Duration::ZERO),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_step_doubles_until_it_holds_the_picture_up() {
        // A step of 2^n takes 2^(n - 20) frames of a 64th of a second, but at least one.
        let (mut pacing, mut generation, mut frames) = (Pacing { speed: Speed::TOP, ..Pacing::default() }, 0, 0u128);
        pacing.set(Mode::Running);
        for _ in 0..2000 {
            let wanted = pacing.wanted(1.0 / 64.0, generation, None);
            frames += 1;
            let completed = if frames >= wanted >> 20 { wanted } else { 0 };
            frames = if completed > 0 { 0 } else { frames };
            generation += completed;
            pacing.note_progress(completed, generation);
        }
        assert_eq!(pacing.leap_exponent(), 24);
    }

    #[test]
    fn every_speed_keeps_its_rate_whatever_the_frame_rate() {
        for speed in (0..Speed::TOP.step()).map(Speed::at) {
            for frames in [200, 1200, 2880] {
                let (mut pacing, mut generation) = (Pacing { speed, ..Pacing::default() }, 0);
                pacing.set(Mode::Running);
                for _ in 0..frames {
                    let wanted = pacing.wanted(20.0 / f64::from(frames), generation, Some(16));
                    generation += wanted;
                    pacing.note_progress(wanted, generation);
                }
                let expected = 20.0 * speed.rate().unwrap();
                assert!((generation as f64 - expected).abs() <= 1.0 + expected / 500.0, "{generation} at {speed:?}");
                assert_eq!(Speed::from(speed.rate()), speed);
            }
        }
    }
}
