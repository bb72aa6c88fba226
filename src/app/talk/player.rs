//! Playing a talk: staging a scene, running it to its stop, and going on. It knows only the time that it is handed.

use std::time::Duration;

use glam::Vec2;

use super::camera::{self, ARRIVAL, Director, Shot};
use super::revision;
use super::scene::{Act, Extent, Extra, Filling, HanoiAct, LifeAct, PATIENCE, Scene, Stop, Talk, Unit};
use crate::app::classroom::{ClassroomCommand, DebuggerStep};
use crate::app::hanoi::HanoiCommand;
use crate::app::life::{Mode, Staging};
use crate::app::{App, Language};
use crate::hanoi::lesson::{Call, Trace};
use crate::job::Job;
use crate::life::Size;

/// The audience sees a scene's beginning for this long before it runs.
const LEAD_IN: Duration = Duration::from_secs(1);
/// Out of one board, and again into the next.
const FADE: Duration = Duration::from_millis(600);
/// In real time. However a talk is written or sped up, its picture is cut no more often than this.
const SHORTEST_SCENE: Duration = Duration::from_millis(1500);
/// How long a board that has settled stays, before the talk does something about it.
const AFTERGLOW: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Autoplay {
    /// Only scenes that say so go on by themselves.
    #[default]
    Off,
    /// All do, up to the last.
    Once,
    /// All do, for ever, and soups are seeded anew.
    Loop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The board waits for a measurement, or the puzzle for a search.
    Waiting,
    /// The engine is on its way to the scene's generation.
    CatchingUp,
    Standing,
    Running,
    Resting,
}

/// How a scene is entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entrance {
    /// Under a veil that lifts.
    Fade,
    /// The camera glides over from where it is.
    Glide,
    /// The same, and a board that is running runs on.
    TakeOver,
}

/// One showing of a scene.
struct Take {
    entrance: Entrance,
    phase: Phase,
    /// Since the board was in place.
    clock: Duration,
    /// Since it came to its stop, or settled.
    rested: Duration,
    director: Director,
    first_turn: Option<Vec2>,
    /// Until the lecturer takes the camera.
    holds_camera: bool,
    is_touched: bool,
    /// Since anybody last touched the board or the camera.
    left_alone: Duration,
    lines_run: u128,
    /// How long until the talk goes on, or the soup is seeded anew.
    left: Option<Duration>,
}

impl Take {
    fn new(entrance: Entrance, app: &App) -> Self {
        let glides = entrance != Entrance::Fade;
        Self {
            entrance,
            phase: Phase::Waiting,
            clock: Duration::ZERO,
            rested: Duration::ZERO,
            director: Director::new(glides.then(|| Shot::of(&app.life.viewer.camera))),
            first_turn: glides.then(|| app.hanoi.turn()),
            holds_camera: true,
            is_touched: false,
            left_alone: Duration::ZERO,
            lines_run: 0,
            left: None,
        }
    }
}

pub struct TalkPlayer {
    talk: Talk,
    index: usize,
    autoplay: Autoplay,
    /// How many times as fast as written the time passes.
    speed: f64,
    take: Take,
    /// What is added to the seed of every soup.
    fresh_seeds: u64,
    /// How long the scene has been shown, over all of its soups.
    shown_for: Duration,
    largest_board: Option<Size>,
    measuring: Option<Job<Size>>,
    has_ended: bool,
}

impl TalkPlayer {
    /// A loop is left to a passer-by until they have not touched it for so long.
    pub(crate) const COURTESY: Duration = Duration::from_secs(30);

    /// The games in `app` are the talk's own from here on.
    pub(super) fn new(talk: Talk, autoplay: Autoplay, speed: f64, app: &mut App) -> Self {
        let mut player = Self {
            autoplay: if talk.loops && autoplay == Autoplay::Off { Autoplay::Loop } else { autoplay },
            take: Take::new(Entrance::Fade, app),
            talk,
            index: 0,
            speed,
            fresh_seeds: 0,
            shown_for: Duration::ZERO,
            largest_board: None,
            measuring: None,
            has_ended: false,
        };
        player.enter(0, Entrance::Fade, app);
        player
    }

    pub fn talk(&self) -> &Talk {
        &self.talk
    }

    /// Of the current scene, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn scene(&self) -> &Scene {
        &self.talk.scenes[self.index]
    }

    pub fn autoplay(&self) -> Autoplay {
        self.autoplay
    }

    pub(super) fn speed(&self) -> f64 {
        self.speed
    }

    /// Whether the last scene of a talk that plays [once](Autoplay::Once) is over.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether the scene's board is not there yet. Its clock stands meanwhile.
    pub fn is_preparing(&self) -> bool {
        matches!(self.take.phase, Phase::Waiting | Phase::CatchingUp)
    }

    /// Whether the scene has come to its stop, or runs without one, and the camera has arrived.
    pub fn has_played(&self) -> bool {
        let runs_on = self.take.phase == Phase::Running && !self.scene().has_stop();
        (self.take.phase == Phase::Resting || runs_on) && !self.is_gliding()
    }

    /// Whether the lecturer has changed the board or the camera.
    pub fn has_strayed(&self) -> bool {
        self.take.is_touched || !self.take.holds_camera
    }

    pub(crate) fn is_gliding(&self) -> bool {
        self.take.holds_camera && self.take.clock < ARRIVAL + self.scene().glide
    }

    /// How much of the picture is hidden, from 0 to 1, between one board and the next.
    pub fn veil(&self) -> f32 {
        let lifted = |time: Duration| time.div_duration_f32(self.fade()).min(1.0);
        let coming = if self.take.entrance == Entrance::Fade { lifted(self.take.clock) } else { 1.0 };
        let going = self.take.left.filter(|_| self.is_cut_ahead()).map_or(1.0, lifted);
        1.0 - coming.min(going)
    }

    /// In the talk's own time. It is never quicker than written.
    fn fade(&self) -> Duration {
        FADE.mul_f64(self.speed.max(1.0))
    }

    /// Whether what comes by itself is another board.
    fn is_cut_ahead(&self) -> bool {
        let next = self.talk.scenes.get(self.index + 1);
        self.is_soup_spent() || self.has_strayed() || next.is_none_or(|next| !next.shares_its_board_with(self.scene()))
    }

    fn is_soup_spent(&self) -> bool {
        self.take.phase == Phase::Running && !self.take.rested.is_zero() && !self.has_strayed()
    }

    pub(super) fn note_touch(&mut self) {
        (self.take.is_touched, self.take.left_alone) = (true, Duration::ZERO);
    }

    pub(super) fn release_camera(&mut self) {
        (self.take.holds_camera, self.take.left_alone) = (false, Duration::ZERO);
    }

    /// A talk that is saved anew stays with its scene, which keeps playing if no more than its words have changed.
    pub(super) fn revise(&mut self, talk: Talk, app: &mut App) {
        let index = revision::follow(&self.talk.scenes, self.index, &talk.scenes);
        let has_changed = !talk.scenes[index].plays_like(self.scene());
        if talk.loops != self.talk.loops {
            self.autoplay = if talk.loops { Autoplay::Loop } else { Autoplay::Off };
        }
        (self.talk, self.index) = (talk, index);
        if has_changed {
            self.go_to(index, app);
        }
    }

    pub(super) fn go_to(&mut self, index: usize, app: &mut App) {
        let Some(scene) = self.talk.scenes.get(index) else { return };
        let is_next = index == self.index + 1 && !self.take.is_touched && !self.is_preparing();
        let entrance = match &scene.act {
            _ if scene.game() != app.game => Entrance::Fade,
            Act::Life(act) if act.takes_over && is_next => Entrance::TakeOver,
            _ => Entrance::Glide,
        };
        self.enter(index, entrance, app);
    }

    /// Past either end there is nothing, unless the talk loops.
    pub(super) fn turn(&mut self, by: isize, app: &mut App) {
        let (wanted, count) = (self.index as isize + by, self.talk.scenes.len() as isize);
        if self.autoplay == Autoplay::Loop || (0..count).contains(&wanted) {
            self.go_to(wanted.rem_euclid(count) as usize, app);
        }
    }

    fn enter(&mut self, index: usize, entrance: Entrance, app: &mut App) {
        (self.index, self.take) = (index, Take::new(entrance, app));
        (self.shown_for, self.has_ended) = (Duration::ZERO, false);
        (app.game, app.notice) = (self.scene().game(), None);
        self.stage(app);
    }

    /// Sets the games up for the scene, unless that has to wait.
    fn stage(&mut self, app: &mut App) {
        let scene = &self.talk.scenes[self.index];
        match &scene.act {
            Act::Life(act) => {
                let size = match act.board.size {
                    Some(Extent::Exactly(size)) => size,
                    Some(Extent::Largest) => {
                        self.largest_board = self.largest_board.or(Job::finish(&mut self.measuring));
                        let Some(size) = self.largest_board else {
                            self.measuring.get_or_insert_with(|| app.life.largest_smooth_board());
                            // The last board must not stand under this scene's words meanwhile.
                            self.take = Take::new(Entrance::Fade, app);
                            return;
                        };
                        size
                    }
                    None => app.life.settings.size,
                };
                app.life.stage(Staging {
                    start: act.board.start(size, self.fresh_seeds),
                    size,
                    generation: (self.take.entrance != Entrance::TakeOver).then_some(act.generation),
                    speed: act.speed.unwrap_or_default(),
                    stop: if let Some(Stop::At(stop)) = act.stop { Some(stop) } else { None },
                    beside: act.beside,
                    explains: scene.shows(Extra::Neighbours),
                    colours_by_age: scene.shows(Extra::Ages),
                });
            }
            Act::Hanoi(act) => {
                let trace = trace_at_begin(act);
                let made = trace.as_ref().map_or(act.begin, Trace::made);
                let stop = act.stop.filter(|_| act.unit == Unit::Moves);
                let (puzzle, speed) = (act.puzzle.clone(), act.speed.unwrap_or_default());
                app.hanoi.apply(HanoiCommand::SetScene { puzzle, made, speed, stop }, &mut None);
                if app.hanoi.is_searching() {
                    return;
                }
                let views = ClassroomCommand::SetScene { lesson: scene.lesson(), listing: act.listing, trace };
                app.classroom.apply(views, &mut app.hanoi, &mut None);
                app.shows_side_panel |= scene.lesson().is_some();
            }
        }
        self.take.phase = Phase::CatchingUp;
    }

    /// Comes before the games' own update. While the lecturer shows the other game, the scene waits.
    pub(super) fn update(&mut self, elapsed: Duration, app: &mut App) {
        self.take.left_alone += elapsed;
        if app.game != self.scene().game() {
            return self.go_on_when_due(app);
        }
        match self.take.phase {
            Phase::Waiting => self.stage(app),
            Phase::CatchingUp if matches!(self.scene().act, Act::Life(_)) && !app.life.is_staged() => {}
            Phase::CatchingUp => self.take.phase = Phase::Standing,
            _ => {
                self.take.clock += elapsed;
                self.shown_for += elapsed;
            }
        }
        let (scene, take) = (&self.talk.scenes[self.index], &mut self.take);
        match &scene.act {
            _ if take.phase == Phase::Waiting => return,
            Act::Life(act) => {
                let is_uncounted = take.phase == Phase::CatchingUp;
                if take.holds_camera && !(is_uncounted && act.follows()) {
                    take.director.direct(&mut app.life, act, [take.clock, scene.glide, elapsed]);
                }
                take.run_life(act, self.autoplay, elapsed, app);
            }
            Act::Hanoi(act) => {
                if take.holds_camera {
                    let turn = camera::turn(take.first_turn, act, take.clock, scene.glide);
                    app.hanoi.apply(HanoiCommand::TurnTo(turn), &mut None);
                }
                take.run_hanoi(act, self.autoplay, elapsed, app);
            }
        }
        self.go_on_when_due(app);
    }

    fn go_on_when_due(&mut self, app: &mut App) {
        let until_turn = self.until_turn(app.texts.language());
        let until_seeding = self.is_soup_spent().then(|| self.unhurried(AFTERGLOW.saturating_sub(self.take.rested)));
        self.take.left = until_turn.into_iter().chain(until_seeding).min();
        if self.take.left != Some(Duration::ZERO) {
            return;
        }
        let (next, shown_for) = (self.index + 1, self.shown_for);
        if until_turn != Some(Duration::ZERO) {
            self.fresh_seeds += 1;
            self.enter(self.index, Entrance::Fade, app);
            self.shown_for = shown_for;
        } else if next < self.talk.scenes.len() && !self.is_cut_ahead() {
            self.go_to(next, app);
        } else if next < self.talk.scenes.len() {
            self.enter(next, Entrance::Fade, app);
        } else if self.autoplay == Autoplay::Loop {
            self.fresh_seeds += 1;
            self.enter(0, Entrance::Fade, app);
        } else {
            self.has_ended = true;
        }
    }

    /// How long until the next scene comes by itself, if that is known yet.
    fn until_turn(&self, language: Language) -> Option<Duration> {
        let (scene, take) = (self.scene(), &self.take);
        let is_last = self.index + 1 == self.talk.scenes.len();
        if self.autoplay != Autoplay::Off && self.has_strayed() {
            return Some(Self::COURTESY.saturating_sub(take.left_alone));
        }
        let waits_for_lecturer =
            self.autoplay == Autoplay::Off && (scene.stay.is_none() || is_last || self.has_strayed());
        let is_endless = self.autoplay == Autoplay::Loop && self.talk.scenes.len() == 1 && scene.stay.is_none();
        // A puzzle that has the loop to itself is solved to its end, however far off that is.
        let has_stop = scene.has_stop() || is_endless && matches!(&scene.act, Act::Hanoi(act) if act.speed.is_some());
        if self.is_preparing() || waits_for_lecturer || is_endless && !has_stop {
            return None;
        }
        let for_reading = scene.reading_time(language).saturating_sub(self.shown_for);
        let left = match scene.stay {
            _ if has_stop && take.phase != Phase::Resting => return None,
            Some(stay) if has_stop => stay.saturating_sub(take.rested),
            Some(stay) => stay.saturating_sub(self.shown_for),
            None if has_stop => for_reading.max(AFTERGLOW.saturating_sub(take.rested)),
            None => for_reading,
        };
        Some(self.unhurried(left.max((ARRIVAL + scene.glide).saturating_sub(self.shown_for))))
    }

    fn unhurried(&self, left: Duration) -> Duration {
        left.max(SHORTEST_SCENE.mul_f64(self.speed).saturating_sub(self.take.clock))
    }

    /// In the talk's own time.
    pub(super) fn next_update(&self, app: &App) -> Option<Duration> {
        let take = &self.take;
        let is_trailing = take.holds_camera && take.director.is_trailing();
        let is_opening = self.is_preparing() || take.clock < ARRIVAL;
        let until_fade = take.left.map(|left| left.saturating_sub(self.fade()));
        if self.has_ended {
            None
        } else if app.game != self.scene().game() {
            until_fade
        } else if is_opening || self.is_gliding() || is_trailing || self.veil() > 0.0 {
            Some(Duration::ZERO)
        } else if let (Phase::Running, Act::Hanoi(act)) = (take.phase, &self.scene().act) {
            let next_line = LEAD_IN + Duration::from_secs_f64(take.lines_run as f64 / act.per_second());
            Some(next_line.saturating_sub(take.clock))
        } else if take.phase == Phase::Running && !app.life.runner.is_running() {
            Some(Duration::ZERO)
        } else {
            until_fade
        }
    }
}

impl Take {
    fn run_life(&mut self, act: &LifeAct, autoplay: Autoplay, elapsed: Duration, app: &mut App) {
        let (life, has_waited_enough) = (&mut app.life, autoplay != Autoplay::Off && self.clock > PATIENCE);
        let is_seeded_anew =
            autoplay == Autoplay::Loop && act.stop.is_none() && matches!(act.board.filling, Filling::Soup { .. });
        match self.phase {
            Phase::Standing if act.speed.is_none() || self.is_touched => self.phase = Phase::Resting,
            Phase::Standing if self.entrance == Entrance::TakeOver || self.clock >= LEAD_IN => {
                life.run_to_stop();
                self.phase = Phase::Running;
            }
            Phase::Running if !life.runner.is_running() => self.phase = Phase::Resting,
            Phase::Running if act.stop == Some(Stop::Settled) && (has_waited_enough || life.is_quiet()) => {
                life.runner.set(Mode::Paused);
            }
            Phase::Running if is_seeded_anew && (!self.rested.is_zero() || life.is_quiet()) => self.rested += elapsed,
            Phase::Resting => self.rested += elapsed,
            _ => {}
        }
    }

    fn run_hanoi(&mut self, act: &HanoiAct, autoplay: Autoplay, elapsed: Duration, app: &mut App) {
        let has_waited_enough =
            autoplay != Autoplay::Off && act.is_awaited && act.stop.is_none() && self.clock > PATIENCE;
        match (self.phase, act.unit) {
            (Phase::Standing, _) if act.speed.is_none() || self.is_touched => self.phase = Phase::Resting,
            (Phase::Standing, unit) if self.clock >= LEAD_IN => {
                if unit == Unit::Moves {
                    app.hanoi.apply(HanoiCommand::PlayToStop, &mut None);
                }
                self.phase = Phase::Running;
            }
            (Phase::Running, _) if has_waited_enough => self.phase = Phase::Resting,
            (Phase::Running, Unit::Moves) if !app.hanoi.is_playing() => self.phase = Phase::Resting,
            (Phase::Running, Unit::Lines) => {
                let is_over = app.classroom.trace(&app.hanoi).ok().is_none_or(|trace| trace.is_at_end());
                if is_over || self.is_touched || Some(act.begin + self.lines_run) == act.stop {
                    self.phase = Phase::Resting;
                } else if (self.clock - LEAD_IN).as_secs_f64() * act.per_second() >= self.lines_run as f64 - 1e-6 {
                    app.classroom.apply(ClassroomCommand::Step(DebuggerStep::Into), &mut app.hanoi, &mut None);
                    self.lines_run += 1;
                }
            }
            (Phase::Resting, _) => self.rested += elapsed,
            _ => {}
        }
    }
}

/// Where the code stands, in a scene that counts its lines.
fn trace_at_begin(act: &HanoiAct) -> Option<Trace> {
    let mut trace = Trace::start(Call::solving(&act.puzzle).filter(|_| act.unit == Unit::Lines)?);
    (0..act.begin).for_each(|_| trace.step_into());
    Some(trace)
}
