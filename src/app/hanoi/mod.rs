//! The Tower of Hanoi in the window: a game, the hand that plays it, and the stage that shows it.

pub mod action;
mod command;
mod display;
mod hand;
mod playback;
mod pointer;
mod saved;
mod search;
mod setup;
mod staging;
#[cfg(test)]
mod tests;
pub mod words;

use std::time::Duration;

use glam::{Vec2, Vec3};

pub use self::command::HanoiCommand;
use self::display::Display;
pub use self::display::Programme;
pub use self::hand::Hand;
use self::playback::Playback;
pub use self::playback::Speed;
use self::pointer::Gesture;
pub use self::pointer::{Pointer, PointerEvent};
use self::search::Search;
pub use self::setup::{now, today};
use super::Notice;
use crate::hanoi::{HanoiGame, Puzzle, Records, Timeline, Variant};
use crate::job;
use crate::render::theme::Palette;
use crate::render::tower::{Backdrop, TowerCamera, Glow, Orbit, TowerScene, DiscAnimation};

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub puzzle: Option<Puzzle>,
    pub auto_solve: bool,
    pub speed: Option<Speed>,
    /// Opens an unattended display.
    pub programme: Option<Programme>,
}

pub struct Hanoi {
    game: HanoiGame,
    /// The last game that was replaced or cut short, which can be had back.
    previous: Option<HanoiGame>,
    records: Records,
    /// Whether the game's last move set a record.
    new_record: bool,
    clock_runs: bool,
    result_dismissed: bool,
    /// Whether any disc may be put anywhere, to set up a position.
    arranging: bool,
    hand: Hand,
    gesture: Option<Gesture>,
    playback: Option<Playback>,
    /// Playing pauses when it comes to this move.
    stop: Option<u128>,
    search: Search,
    speed: Speed,
    animation: DiscAnimation,
    /// Whether the last update left anything in motion.
    in_motion: bool,
    orbit: Orbit,
    /// Whether all but the towers is hidden.
    focused: bool,
    display: Option<Display>,
    /// What the current command has to say.
    notice: Option<Notice>,
    has_changed: bool,
    /// How long the last change still waits for another before it is saved.
    until_saving: Option<Duration>,
}

impl Default for Hanoi {
    /// Five discs look like a tower, and take a newcomer a minute or two.
    fn default() -> Self {
        Self::resume(HanoiGame::new(Puzzle::standard(Variant::Classic, 5).expect("a legal size")))
    }
}

impl Hanoi {
    fn resume(game: HanoiGame) -> Self {
        let mut hanoi = Self {
            animation: at_rest(&game.timeline),
            game,
            previous: None,
            records: Records::default(),
            new_record: false,
            clock_runs: false,
            result_dismissed: false,
            arranging: false,
            hand: Hand::default(),
            gesture: None,
            playback: None,
            stop: None,
            search: Search::default(),
            speed: Speed::default(),
            in_motion: false,
            focused: false,
            display: None,
            notice: None,
            orbit: Orbit::default(),
            has_changed: false,
            until_saving: None,
        };
        if hanoi.game.timeline.puzzle().is_ready() {
            hanoi.pursue_search();
        }
        hanoi
    }

    pub fn game(&self) -> &HanoiGame {
        &self.game
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn animation(&self) -> &DiscAnimation {
        &self.animation
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn is_turned(&self) -> bool {
        self.orbit != Orbit::default()
    }

    pub fn is_focused(&self) -> bool {
        self.focused
    }

    /// Where the user has put the camera, and a display has let it drift.
    fn orbit(&self) -> Orbit {
        self.display.as_ref().map_or(self.orbit, |display| self.orbit.turned(display.drift()))
    }

    /// For a picture of this size.
    pub fn camera(&self, picture: Vec2) -> TowerCamera {
        TowerCamera::framing(self.animation.layout(), self.orbit(), picture.x / picture.y)
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }

    /// Whether what plays is a shortest solution, and not a replay with detours or without an end.
    pub fn is_solving(&self) -> bool {
        self.is_playing() && self.game.helped && self.game.timeline.is_planned()
    }

    pub fn is_arranging(&self) -> bool {
        self.arranging
    }

    pub fn can_restore(&self) -> bool {
        self.previous.is_some()
    }

    pub fn is_new_record(&self) -> bool {
        self.new_record
    }

    /// The result waits for the last disc to land.
    pub fn shows_result(&self) -> bool {
        let timeline = &self.game.timeline;
        let is_settled = self.animation.has_caught_up() && !self.is_searching();
        timeline.is_solved() && timeline.cursor() > 0 && is_settled && !self.result_dismissed
    }

    pub fn scene(&self, palette: &Palette) -> TowerScene<'_> {
        let linear = |colour| Vec3::from_slice(&egui::Rgba::from(colour).to_array());
        let colour = if matches!(self.prospect(), Some(Err(_))) { palette.refusing_peg } else { palette.chosen_peg };
        TowerScene {
            animation: &self.animation,
            orbit: self.orbit(),
            backdrop: Backdrop { near: linear(palette.floor[0]), far: linear(palette.floor[1]) },
            glow: self
                .hand
                .over
                .filter(|_| !self.arranging && !self.shows_result())
                .map(|peg| Glow { peg, colour: linear(colour) }),
            spotlight: None,
            moving: self.in_motion || self.is_orbiting() || self.display.is_some(),
        }
    }

    /// How long the window may sleep, if not for ever.
    pub fn next_update(&self) -> Option<Duration> {
        let next_second = Duration::from_secs(1) - Duration::from_nanos(self.game.time.subsec_nanos().into());
        if self.in_motion || self.is_playing() || self.display.is_some() {
            Some(Duration::ZERO)
        } else if self.is_searching() {
            Some(job::BACKGROUND_NAP)
        } else {
            self.clock_runs.then_some(next_second)
        }
    }

    pub fn update(&mut self, elapsed: Duration) {
        if self.clock_runs {
            self.game.time = self.game.time.saturating_add(elapsed);
        }
        self.pursue_search();
        // What has only just been set in motion must not inherit the time in which the window slept.
        let seconds = if self.in_motion { elapsed.as_secs_f64() } else { 0.0 };
        self.animation.advance(seconds as f32, self.grip());
        if self.realtime_schedule().is_none() {
            self.play_for(seconds);
        }
        self.run_display(elapsed, now());
        self.in_motion = self.animation.advance(0.0, self.grip()) || self.is_playing();
        self.stop_clock_if_solved();
    }

    fn stop_clock_if_solved(&mut self) {
        if self.clock_runs && self.game.timeline.is_solved() && !self.is_searching() {
            self.clock_runs = false;
            self.new_record = self.records.submit(&self.game);
        }
    }

    fn cursor_moved(&mut self) {
        self.result_dismissed = false;
        self.has_changed = true;
    }

    /// Ends whatever else was going on, since the player wants the board.
    fn take_over(&mut self) {
        self.playback = None;
        self.arranging = false;
        self.search.requests.clear();
        self.hand.let_go();
    }
}

/// A stage with the timeline's position, and nothing in flight.
fn at_rest(timeline: &Timeline) -> DiscAnimation {
    DiscAnimation::for_variant(timeline.puzzle().variant(), timeline.position().clone())
}
