//! Everything that can be asked of the views beside the board.

use std::time::Duration;

use super::{Classroom, ClassroomSettings, Lesson, Practice};
use crate::app::Notice;
use crate::app::hanoi::{Hanoi, HanoiCommand};
use crate::hanoi::lesson::exercises::{moves, solve};
use crate::hanoi::lesson::graph::StateGraph;
use crate::hanoi::lesson::listing::Listing;
use crate::hanoi::lesson::{Call, Trace};
use crate::hanoi::{Peg, Position, Puzzle, Variant};

#[derive(Clone, Debug, PartialEq)]
pub enum ClassroomCommand {
    /// Opens a view, or with none the game's own side panel.
    Show(Option<Lesson>),
    Choose(Listing),
    Step(DebuggerStep),
    /// Runs the code line by line, or pauses it.
    ToggleRunning,
    /// Goes to the moment at which this call begins.
    Enter(Call),
    /// Goes to the position after so many moves of the recursive solution.
    SeekSolution(u128),
    /// Goes to a position of the state graph, given in letters.
    Visit(String),
    /// Begins the classic puzzle with so many discs, with its solution on the timeline.
    OpenSolution(usize),
    /// Lifts from this peg of the guide's practice board, or drops on it.
    Practise(Peg),
    ResetPractice,
    /// For a talk: resets the views and opens `lesson`, with the code at `trace`. It leaves the game and notice alone.
    SetScene {
        lesson: Option<Lesson>,
        listing: Listing,
        trace: Option<Trace>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebuggerStep {
    Back,
    Into,
    Over,
    Out,
}

impl Classroom {
    pub fn apply(&mut self, command: ClassroomCommand, hanoi: &mut Hanoi, notice: &mut Option<Notice>) {
        let was_running = self.is_running();
        if !matches!(command, ClassroomCommand::Choose(_)) {
            self.until_next_line = None;
        }
        if !matches!(command, ClassroomCommand::SetScene { .. }) {
            *notice = None;
        }
        let mut game = GameDriver { hanoi, notice };
        match command {
            ClassroomCommand::Show(lesson) => self.settings.lesson = lesson,
            ClassroomCommand::Choose(listing) => self.settings.listing = listing,
            ClassroomCommand::Step(step) => self.step(&mut game, |trace| match step {
                DebuggerStep::Back => trace.step_back(),
                DebuggerStep::Into => trace.step_into(),
                DebuggerStep::Over => trace.step_over(),
                DebuggerStep::Out => trace.step_out(),
            }),
            ClassroomCommand::ToggleRunning if was_running => {}
            ClassroomCommand::ToggleRunning => {
                self.step(&mut game, |trace| match trace.is_at_end() {
                    true => *trace = Trace::start(trace.root()),
                    false => trace.step_into(),
                });
                self.await_next_line(game.hanoi);
            }
            ClassroomCommand::Enter(call) => self.step(&mut game, |trace| *trace = Trace::entering(trace.root(), call)),
            ClassroomCommand::SeekSolution(made) if self.trace(game.hanoi).is_ok() => game.seek_solution(made),
            ClassroomCommand::SeekSolution(_) => {}
            ClassroomCommand::Visit(letters) => game.visit(&letters),
            ClassroomCommand::OpenSolution(discs) => {
                if let Ok(puzzle) = Puzzle::standard(Variant::Classic, discs) {
                    self.stepped = None;
                    game.send(HanoiCommand::Begin(puzzle));
                    game.send(HanoiCommand::ListSolution);
                }
            }
            ClassroomCommand::Practise(peg) => self.practice.tap(peg),
            ClassroomCommand::ResetPractice => self.practice = Practice::default(),
            ClassroomCommand::SetScene { lesson, listing, trace } => {
                *self = Self { settings: ClassroomSettings { lesson, listing }, stepped: trace, ..Self::default() };
                return;
            }
        }
        self.follow(hanoi);
    }

    fn step(&mut self, game: &mut GameDriver<'_>, change: impl FnOnce(&mut Trace)) {
        self.settings.lesson = Some(Lesson::Recursion);
        self.stepped = self.trace(game.hanoi).ok();
        if let Some(trace) = &mut self.stepped {
            change(trace);
            game.seek_solution(trace.made());
        }
    }

    pub(super) fn run_line(&mut self, hanoi: &mut Hanoi) {
        self.step(&mut GameDriver { hanoi, notice: &mut None }, Trace::step_into);
        self.await_next_line(hanoi);
    }

    /// At 1× a line takes a second, as a move does in a replay. No line is skipped, so a frame runs one at most.
    fn await_next_line(&mut self, hanoi: &Hanoi) {
        let goes_on = self.stepped.as_ref().is_some_and(|trace| !trace.is_at_end());
        self.until_next_line = goes_on.then(|| Duration::from_secs_f64(hanoi.speed().moves_per_second().recip()));
    }
}

/// Sends a series of commands to Hanoi, and keeps the first notice that any of them gives.
struct GameDriver<'a> {
    hanoi: &'a mut Hanoi,
    notice: &'a mut Option<Notice>,
}

impl GameDriver<'_> {
    fn send(&mut self, command: HanoiCommand) {
        let mut notice = None;
        self.hanoi.apply(command, &mut notice);
        *self.notice = self.notice.take().or(notice);
    }

    fn seek_solution(&mut self, made: u128) {
        if made > self.hanoi.game().timeline.cursor() {
            self.send(HanoiCommand::ListSolution);
        }
        self.send(HanoiCommand::Seek(made));
    }

    /// Goes back along the timeline if that is a shortest way to the position, and plays one if not.
    fn visit(&mut self, letters: &str) {
        let timeline = &self.hanoi.game().timeline;
        let Some(way) = way_to(timeline.position(), letters).filter(|_| timeline.puzzle().is_classic()) else { return };
        let (way, cursor) = (solve(&way), timeline.cursor());
        let undone = (0..cursor).rev().map_while(|made| timeline.entry_after(made)).map(|entry| entry.step.reversed());
        if undone.take(way.length() as usize).eq(moves(&way)) {
            return self.send(HanoiCommand::Seek(cursor - way.length()));
        }
        // Seeking to where the cursor is ends a replay and empties the hand.
        self.send(HanoiCommand::Seek(cursor));
        self.hanoi.count_as_helped();
        for peg in moves(&way).flat_map(|step| [step.from, step.to]) {
            self.send(HanoiCommand::Tap(peg));
        }
    }
}

/// The puzzle of getting to a position of the graph that is drawn around `start`.
fn way_to(start: &Position, letters: &str) -> Option<Puzzle> {
    let goal = Variant::Classic.position(letters).ok().filter(|goal| goal.disc_count() == start.disc_count())?;
    StateGraph::around(start).spot(&goal)?;
    Puzzle::new(Variant::Classic, start.clone(), Some(goal)).ok()
}
