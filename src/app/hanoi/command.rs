//! Everything that can be asked of the Tower of Hanoi.

use super::{Hanoi, Launch, Pointer, PointerEvent, Speed, words};
use crate::app::{Notice, typed_number};
use crate::hanoi::{Day, HanoiGame, Origin, Peg, Puzzle, Variant};
use crate::render::tower::{Orbit, DiscAnimation};

#[derive(Clone, Debug, PartialEq)]
pub enum HanoiCommand {
    Point(Pointer),
    /// Chooses the peg so many to the right.
    Choose(i8),
    Lift,
    Drop,
    /// Lifts from this peg, or drops on it if a disc is up.
    Tap(Peg),
    /// Puts the disc back, or else leaves the result, the setting up or focus mode.
    Cancel,

    Hint,
    MakeBestMove,
    ToggleSolving,
    /// Puts a shortest solution on the timeline without playing it.
    ListSolution,

    Undo,
    Redo,
    Seek(u128),
    /// Seeks to a move number as it was typed.
    GoTo(String),
    TogglePlaying,
    SetSpeed(Speed),
    ChangeSpeed(isize),

    Reset,
    Begin(Puzzle),
    SetDiscs(usize),
    AddDiscs(isize),
    SetVariant(Variant),
    NextVariant,
    Daily(Day),
    Scramble,
    ToggleArranging,
    /// Swaps the game for the one that it replaced.
    Restore,
    /// Takes the result screen's offer.
    Continue,

    ToggleFocus,
    LookFrom(Orbit),
    ResetCamera,
}

impl Hanoi {
    pub fn launch(&mut self, Launch { puzzle, auto_solve, speed, programme }: Launch, notice: &mut Option<Notice>) {
        if let Some(puzzle) = puzzle {
            self.apply(HanoiCommand::Begin(puzzle), notice);
        }
        self.speed = speed.or(programme.map(|_| Speed::default())).unwrap_or(self.speed);
        if let Some(programme) = programme {
            *notice = None;
            self.open_display(programme);
        } else if auto_solve {
            self.obey(HanoiCommand::ToggleSolving);
        }
    }

    pub fn apply(&mut self, command: HanoiCommand, notice: &mut Option<Notice>) {
        self.stop_clock_if_solved();
        let is_deliberate =
            !matches!(command, HanoiCommand::Point(Pointer { event: PointerEvent::Move | PointerEvent::Release, .. }));
        self.obey(command);
        if !self.focused {
            self.close_display();
        }
        if is_deliberate && let Some(display) = &mut self.display {
            display.make_way();
        }
        if is_deliberate || self.notice.is_some() {
            *notice = self.notice.take();
        }
    }

    pub(super) fn obey(&mut self, command: HanoiCommand) {
        let timeline = &self.game.timeline;
        let (cursor, discs, variant) = (timeline.cursor(), timeline.puzzle().discs(), timeline.puzzle().variant());
        match command {
            HanoiCommand::Hint
            | HanoiCommand::MakeBestMove
            | HanoiCommand::ToggleSolving
            | HanoiCommand::ListSolution
                if self.is_searching() && !self.is_solving() =>
            {
                self.search.requests.push(command);
            }

            HanoiCommand::Point(pointer) => self.point(pointer),
            HanoiCommand::Choose(by) => self.choose(by),
            HanoiCommand::Lift => self.lift(),
            HanoiCommand::Drop => self.drop_disc(),
            HanoiCommand::Tap(peg) => self.tap(peg),
            HanoiCommand::Cancel if self.hand.holding.is_some() => self.hand.let_go(),
            HanoiCommand::Cancel if self.shows_result() && !self.focused => self.result_dismissed = true,
            HanoiCommand::Cancel if self.arranging => self.arranging = false,
            HanoiCommand::Cancel => self.focused = false,

            HanoiCommand::Hint => self.hint(),
            HanoiCommand::MakeBestMove => self.ask_solver().into_iter().for_each(|step| self.play(step)),
            HanoiCommand::ToggleSolving if self.is_solving() => self.playback = None,
            HanoiCommand::ToggleSolving => self.solve(),
            HanoiCommand::ListSolution => _ = self.plan_solution(),

            // Undoing before any move undoes the reset, or whatever else began this game.
            HanoiCommand::Undo if timeline.length() == 0 && self.hand.holding.is_none() => self.restore(),
            HanoiCommand::Undo => self.obey(HanoiCommand::Seek(cursor.saturating_sub(1))),
            HanoiCommand::Redo => self.obey(HanoiCommand::Seek(cursor + 1)),
            HanoiCommand::Seek(made) => {
                self.take_over();
                self.seek(made, Some(DiscAnimation::MOVE_SECONDS));
            }
            HanoiCommand::GoTo(typed) => match typed_number(&typed) {
                Some(made) if made <= timeline.length() => self.obey(HanoiCommand::Seek(made)),
                _ => self.notice = Some(words::no_such_move(&typed, timeline.length())),
            },
            HanoiCommand::TogglePlaying if self.is_playing() => self.playback = None,
            HanoiCommand::TogglePlaying => self.play_on(),
            HanoiCommand::SetSpeed(speed) => (self.speed, self.has_changed) = (speed, true),
            HanoiCommand::ChangeSpeed(by) => self.obey(HanoiCommand::SetSpeed(self.speed.stepped(by))),

            HanoiCommand::Reset => {
                self.begin(HanoiGame { origin: self.game.origin, ..HanoiGame::new(timeline.puzzle().clone()) })
            }
            HanoiCommand::Begin(puzzle) => self.begin(HanoiGame::new(puzzle)),
            HanoiCommand::SetDiscs(discs) => self.begin_tower(variant, discs),
            HanoiCommand::AddDiscs(more) => self.begin_tower(variant, discs.saturating_add_signed(more)),
            HanoiCommand::SetVariant(wanted) if wanted == variant && timeline.puzzle().is_standard() => {}
            HanoiCommand::SetVariant(wanted) => self.begin_tower(wanted, discs.min(wanted.limit())),
            HanoiCommand::NextVariant => {
                self.obey(HanoiCommand::SetVariant(Variant::ALL[(variant as usize + 1) % Variant::ALL.len()]));
            }
            HanoiCommand::Daily(day) if self.game.origin == Origin::Daily(day) && !timeline.is_solved() => {}
            HanoiCommand::Daily(day) => self.begin(HanoiGame { origin: Origin::Daily(day), ..HanoiGame::new(day.puzzle()) }),
            HanoiCommand::Scramble => self.scramble(),
            HanoiCommand::ToggleArranging if self.arranging => self.arranging = false,
            HanoiCommand::ToggleArranging => {
                self.take_over();
                (self.arranging, self.result_dismissed) = (true, true);
            }
            HanoiCommand::Restore => self.restore(),
            HanoiCommand::Continue if timeline.is_solved() => self.begin_tower(variant, discs + 1),
            HanoiCommand::Continue => {}

            HanoiCommand::ToggleFocus => self.focused ^= true,
            HanoiCommand::LookFrom(orbit) => self.orbit = orbit,
            HanoiCommand::ResetCamera => self.orbit = Orbit::default(),
        }
    }
}
