//! Moving along the timeline: seeking, replay and auto-solve, and their pace.

use serde::{Deserialize, Serialize};

use super::{Hanoi, HanoiCommand, at_rest};

/// The share of a move's time that its disc is in the air. The pause sets the moves apart.
const AIRTIME: f64 = 0.9;

/// A step on a fixed ladder of speeds. 1× is a move a second, as in the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Speed(usize);

impl Speed {
    const LADDER: [f64; 12] = [0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LADDER.len()).map(Self)
    }

    pub fn moves_per_second(self) -> f64 {
        Self::LADDER[self.0]
    }

    pub fn stepped(self, by: isize) -> Self {
        Self(self.0.saturating_add_signed(by).min(Self::LADDER.len() - 1))
    }
}

impl Default for Speed {
    fn default() -> Self {
        1.0.into()
    }
}

/// The fastest speed that does not exceed this many moves a second, or else the slowest.
impl From<f64> for Speed {
    fn from(moves_per_second: f64) -> Self {
        Self(Self::LADDER.iter().rposition(|&step| step <= moves_per_second).unwrap_or(0))
    }
}

impl From<Speed> for f64 {
    fn from(speed: Speed) -> Self {
        speed.moves_per_second()
    }
}

/// Turns time into whole moves, carrying the remainder from frame to frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Playback {
    owed: f64,
}

impl Playback {
    /// The first move is due at once.
    const START: Self = Self { owed: 1.0 };
}

impl Hanoi {
    pub(super) fn play_for(&mut self, seconds: f64) {
        /// A flight of fewer frames than this would only flicker.
        const FRAMES_PER_FLIGHT: f64 = 2.0;

        let Some(playback) = &mut self.playback else { return };
        let period = self.speed.moves_per_second().recip();
        let owed = playback.owed + seconds * self.speed.moves_per_second();
        playback.owed = owed.fract();

        let flight = (period >= FRAMES_PER_FLIGHT * seconds).then_some((AIRTIME * period) as f32);
        let (made, length) = (self.game.timeline.cursor(), self.game.timeline.length());
        let stop = self.stop.filter(|&stop| stop > made).map_or(length, |stop| stop.min(length));
        self.seek(stop.min(made + owed as u128), flight);
        self.playback.take_if(|_| self.game.timeline.cursor() == stop);
    }

    /// Shows the moment at which `made` moves are complete and this `share` of the next one's time has passed.
    pub fn pose(&mut self, made: u128, share: f32) {
        self.seek(made, None);
        self.animation = at_rest(&self.game.timeline);
        if share > 0.0 {
            self.seek(made.saturating_add(1), Some(AIRTIME as f32));
            self.animation.advance(share, None);
        }
    }

    /// Goes to the position after `made` moves. A single move either way takes `flight` seconds, if given.
    pub(super) fn seek(&mut self, made: u128, flight: Option<f32>) {
        let timeline = &mut self.game.timeline;
        let (from, to) = (timeline.cursor(), made.min(timeline.length()));
        if from == to {
            return;
        }
        let single = timeline.entry_after(from.min(to)).filter(|_| from.abs_diff(to) == 1);
        timeline.seek(to);
        match single.zip(flight) {
            Some((entry, seconds)) => {
                self.animation.enqueue(if to > from { entry.step } else { entry.step.reversed() }, seconds)
            }
            None => self.animation = at_rest(timeline),
        }
        self.cursor_moved();
    }

    /// Replays the moves ahead, or the whole game if there are none. A game without moves solves itself.
    pub(super) fn play_on(&mut self) {
        self.take_over();
        let timeline = &self.game.timeline;
        if timeline.length() == 0 {
            return self.obey(HanoiCommand::ToggleSolving);
        }
        if timeline.cursor() == timeline.length() {
            self.seek(0, None);
        }
        self.playback = Some(Playback::START);
        self.hand.over = None;
    }

    pub(super) fn solve(&mut self) {
        if self.plan_solution() {
            self.playback = Some(Playback::START);
            self.clock_runs = true;
        }
    }

    /// Tells whether there is anything left to solve.
    pub(super) fn plan_solution(&mut self) -> bool {
        if self.ask_solver().is_none() {
            return false;
        }
        let timeline = &self.game.timeline;
        if timeline.cursor() < timeline.length() && !timeline.is_planned() {
            let dropped = timeline.length() - timeline.cursor();
            self.notice = (dropped > 1).then(|| super::words::moves_dropped(dropped));
            self.keep_for_restoring();
        }
        self.game.timeline.plan_solution();
        self.new_record = false;
        self.hand.over = None;
        true
    }
}
