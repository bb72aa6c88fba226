//! What the window needs for presenting: the full-screen mode, and whom the keys and commands are for.

use std::time::Duration;

use super::open::Open;
use super::{Autoplay, Loaded, Source, TalkCommand, TalkDialog, TalkPlayer, action};
use crate::app::action::Action;
use crate::app::hanoi::{HanoiCommand, PointerEvent};
use crate::app::life::{EditCommand, FileCommand, LifeCommand, RunCommand, ViewCommand};
use crate::app::{App, Command, Game, Notice, Text};
use crate::gpu::Gpu;

/// A pointer that is still for this long hides, and the controls with it.
const POINTER_PATIENCE: Duration = Duration::from_millis(2500);

/// What the command line asks for.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub talk: Option<Loaded>,
    pub presents: bool,
    pub monitor: Option<String>,
    pub autoplay: Autoplay,
    /// How many times as fast as written the talk plays.
    pub speed: Option<f64>,
}

/// What the app would have the platform do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlatformRequests {
    pub full_screen: bool,
    pub monitor: Monitor,
    pub stays_awake: bool,
    pub hides_pointer: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Monitor {
    /// The screen to begin on: its number from 1, or a part of its name.
    pub first: Option<String>,
    /// Goes up whenever the next screen is asked for.
    pub changes: usize,
}

#[derive(Default)]
pub struct Presentation {
    is_presenting: bool,
    is_blank: bool,
    has_spotlight: bool,
    /// Whether Hanoi runs as an unattended display.
    has_display: bool,
    monitor: Monitor,
    /// `None` once the pointer has hidden.
    pointer_left: Option<Duration>,
    /// After a click into the board the arrow keys are the game's, until the scene is turned.
    pub(super) arrows_are_lent: bool,
    /// For how long an unattended screen has been covered with nobody at it. The sleep before a key does not count.
    abandoned_for: Option<Duration>,
    pub(super) open: Option<Box<Open>>,
    pub dialog: TalkDialog,
}

impl Presentation {
    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    pub fn has_spotlight(&self) -> bool {
        self.has_spotlight
    }

    pub fn has_pointer_moved_lately(&self) -> bool {
        self.pointer_left.is_some()
    }

    pub fn player(&self) -> Option<&TalkPlayer> {
        self.open.as_ref().map(|open| &open.player)
    }

    pub fn source(&self) -> Option<&Source> {
        self.open.as_ref().map(|open| &open.source)
    }

    pub fn requests(&self) -> PlatformRequests {
        let is_unwanted = self.pointer_left.is_none() || self.has_spotlight || self.is_blank;
        PlatformRequests {
            full_screen: self.is_presenting,
            monitor: self.monitor.clone(),
            stays_awake: self.is_presenting
                || self.has_display
                || self.player().is_some_and(|player| player.autoplay() == Autoplay::Loop),
            hides_pointer: self.is_presenting && is_unwanted,
        }
    }

    /// Those whose keys work now.
    pub(in crate::app) fn actions(&self) -> impl Iterator<Item = &'static [Action]> {
        let has_talk = self.open.is_some();
        let lists = [
            (action::ALWAYS, true),
            (action::REMOTE, has_talk || self.is_presenting),
            (action::ARROWS, has_talk && !self.arrows_are_lent),
            (action::IN_A_TALK, has_talk),
            (action::IN_FULL_SCREEN, self.is_presenting),
        ];
        lists.into_iter().filter_map(|(list, applies)| applies.then_some(list))
    }

    /// Nothing is done to a game that nobody can see. A drag may still end.
    pub(in crate::app) fn shields_from(&self, command: &Command) -> bool {
        self.is_blank
            && match command {
                Command::Life(
                    LifeCommand::View(ViewCommand::Resize { .. }) | LifeCommand::Edit(EditCommand::Release),
                ) => false,
                Command::Hanoi(HanoiCommand::Point(pointer)) => pointer.event != PointerEvent::Release,
                Command::Life(_) | Command::Hanoi(_) | Command::Classroom(_) | Command::Switch(_) => true,
                other => *other == Command::ToggleKeyList,
            }
    }

    /// Sees every command first, to learn what the lecturer does to a scene. A talk's file goes to the presentation.
    pub(in crate::app) fn intercept(&mut self, command: Command) -> Command {
        let (is_click, takes_camera, touches) = match &command {
            Command::Life(LifeCommand::File(FileCommand::Open(path))) if Source::is_talk(path) => {
                return TalkCommand::Open(Source::File(path.clone())).into();
            }
            Command::DismissNotice => {
                self.open.iter_mut().for_each(|open| open.complaint = None);
                return command;
            }
            Command::Life(LifeCommand::View(view)) => match view {
                ViewCommand::Resize { .. } | ViewCommand::ShowTab(_) | ViewCommand::ToggleGuide => return command,
                _ => (matches!(view, ViewCommand::Pan(_)), true, false),
            },
            Command::Life(LifeCommand::Edit(EditCommand::Release | EditCommand::HideCursor)) => return command,
            Command::Life(LifeCommand::Edit(EditCommand::StepCursor(_) | EditCommand::PressCursor)) => {
                (true, true, true)
            }
            Command::Life(LifeCommand::Edit(edit)) => (matches!(edit, EditCommand::Press(_)), false, true),
            Command::Life(LifeCommand::Board(_) | LifeCommand::File(_)) => (false, true, true),
            Command::Hanoi(HanoiCommand::Point(pointer)) => match pointer.event {
                PointerEvent::Press | PointerEvent::PressToOrbit => (true, true, true),
                _ => return command,
            },
            Command::Hanoi(HanoiCommand::ResetCamera) => (false, true, false),
            Command::Life(_) | Command::Hanoi(_) | Command::Classroom(_) | Command::Switch(_) => (false, false, true),
            _ => return command,
        };
        if let Some(open) = &mut self.open {
            self.arrows_are_lent |= is_click;
            takes_camera.then(|| open.player.release_camera());
            touches.then(|| open.player.note_touch());
        }
        command
    }

    pub(in crate::app) fn replace_gpu(&mut self, gpu: &Gpu) {
        self.open.iter_mut().for_each(|open| open.replace_gpu(gpu));
    }
}

impl App {
    pub(in crate::app) fn launch_talk(&mut self, Launch { talk, presents, monitor, autoplay, speed }: Launch) {
        (self.presentation.is_presenting, self.presentation.monitor.first) = (presents, monitor);
        if let Some(loaded) = talk {
            self.open_talk(loaded, autoplay, speed.unwrap_or(1.0));
        }
    }

    pub(in crate::app) fn present(&mut self, command: TalkCommand) {
        let presentation = &mut self.presentation;
        match command {
            TalkCommand::ToggleFullScreen if !presentation.is_presenting => presentation.is_presenting = true,
            TalkCommand::ToggleFullScreen | TalkCommand::LeaveFullScreen => {
                (presentation.is_presenting, presentation.is_blank, presentation.has_spotlight) = (false, false, false);
            }
            TalkCommand::NextScreen => presentation.monitor.changes += 1,
            TalkCommand::NoSuchScreen(screens) => {
                let wanted = presentation.monitor.first.clone().unwrap_or_default();
                let text = Text::new("talk-no-such-screen").with("wanted", wanted).with("screens", screens.join(", "));
                self.notice = Some(Notice::problem(text));
            }
            TalkCommand::ToggleBlank => presentation.is_blank = presentation.is_presenting && !presentation.is_blank,
            TalkCommand::ToggleSpotlight => presentation.has_spotlight ^= true,
            TalkCommand::PointerMoved => presentation.pointer_left = Some(POINTER_PATIENCE),
            TalkCommand::Attended => presentation.abandoned_for = None,

            // Nobody should miss a scene behind a blank screen.
            TalkCommand::Next | TalkCommand::Previous if presentation.is_blank => presentation.is_blank = false,
            TalkCommand::Next | TalkCommand::Previous if presentation.open.is_none() => {
                let has_moves_ahead = self.hanoi.game().timeline.cursor() < self.hanoi.game().timeline.length();
                self.apply(match (self.game, command == TalkCommand::Next) {
                    (Game::Life, true) => RunCommand::Step(1).into(),
                    (Game::Life, false) => RunCommand::StepBack.into(),
                    (Game::Hanoi, true) if has_moves_ahead => HanoiCommand::Redo.into(),
                    (Game::Hanoi, true) => HanoiCommand::MakeBestMove.into(),
                    (Game::Hanoi, false) => HanoiCommand::Seek(self.hanoi.game().timeline.cursor().max(1) - 1).into(),
                });
            }
            TalkCommand::Next => self.turn_scene(|player, app| player.turn(1, app)),
            TalkCommand::Previous => self.turn_scene(|player, app| player.turn(-1, app)),
            TalkCommand::GoTo(index) => self.turn_scene(|player, app| player.go_to(index, app)),
            TalkCommand::Replay => self.turn_scene(|player, app| player.go_to(player.index(), app)),

            TalkCommand::ToggleDialog => {
                presentation.is_blank = false;
                presentation.dialog.toggle();
            }
            TalkCommand::Open(Source::Ready(ready)) => {
                self.open_talk(ready.load(), Autoplay::Off, 1.0);
                self.presentation.is_presenting = true;
            }
            TalkCommand::Open(Source::File(path)) => presentation.dialog.open(path),
            TalkCommand::Close => self.close_talk(),
            TalkCommand::AddScene { file, title, caption } => self.add_scene(file, &title, &caption),
        }
    }

    fn turn_scene(&mut self, turn: impl FnOnce(&mut TalkPlayer, &mut Self)) {
        self.presentation.arrows_are_lent = false;
        self.with_open_talk(|open, app| turn(&mut open.player, app));
    }

    /// Whether a screen that runs unattended is blank, dimmed or behind a dialog.
    pub fn is_display_covered(&self) -> bool {
        let presentation = &self.presentation;
        let is_unattended =
            presentation.has_display || presentation.player().is_some_and(|player| player.autoplay() == Autoplay::Loop);
        is_unattended
            && (presentation.is_blank
                || presentation.has_spotlight
                || presentation.dialog.is_shown()
                || self.shows_key_list)
    }

    /// Clears away what a passer-by has left. `elapsed` is real time, because a blank screen stops the talk's.
    fn uncover_when_abandoned(&mut self, elapsed: Duration) {
        let is_covered = self.is_display_covered();
        let presentation = &mut self.presentation;
        presentation.abandoned_for =
            is_covered.then(|| presentation.abandoned_for.map_or(Duration::ZERO, |so_far| so_far + elapsed));
        if presentation.abandoned_for >= Some(TalkPlayer::COURTESY) {
            (presentation.is_blank, presentation.has_spotlight, self.shows_key_list) = (false, false, false);
            presentation.dialog.is_shown().then(|| presentation.dialog.toggle());
        }
    }

    /// Lets `elapsed` pass for the presentation, and gives the time that passes for the games.
    pub(in crate::app) fn update_presentation(&mut self, elapsed: Duration) -> Duration {
        let presentation = &mut self.presentation;
        presentation.has_display = self.game == Game::Hanoi && self.hanoi.programme().is_some();
        presentation.pointer_left = presentation.pointer_left.and_then(|left| left.checked_sub(elapsed));
        let speed = if presentation.is_blank { 0.0 } else { presentation.player().map_or(1.0, TalkPlayer::speed) };
        self.uncover_when_abandoned(elapsed);
        self.update_dialog(elapsed);
        self.with_open_talk(|open, app| open.update(elapsed, speed, app));
        self.life.viewer.hides_minimap = self.presentation.is_presenting;
        elapsed.mul_f64(speed)
    }

    /// How long the program may sleep, if the games may for `games`.
    pub(in crate::app) fn next_presentation_update(&self, games: Option<Duration>) -> Option<Duration> {
        let (presentation, open) = (&self.presentation, self.presentation.open.as_ref());
        let shown = games.into_iter().chain(open.and_then(|open| open.player.next_update(self))).min();
        let shown = shown
            .filter(|_| !presentation.is_blank)
            .map(|due| due.div_f64(presentation.player().map_or(1.0, TalkPlayer::speed)));
        let upkeep = open.and_then(|open| open.next_upkeep());
        let uncovering = presentation.abandoned_for.map(|so_far| TalkPlayer::COURTESY.saturating_sub(so_far));
        [shown, upkeep, uncovering, presentation.pointer_left, presentation.dialog.next_update()]
            .into_iter()
            .flatten()
            .min()
    }
}
