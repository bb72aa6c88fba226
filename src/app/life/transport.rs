//! The commands that run, pause and rewind the board.

use num_traits::{CheckedSub, ToPrimitive};

use super::operation::Outcome;
use super::{BoardCommand, RunCommand};
use crate::app::{Notice, Text};
use crate::life::history::{History, LAST_GENERATION};
use crate::life::sim::{Mode, Simulation, Speed, State};

pub(super) fn run(command: RunCommand, simulation: &mut Simulation) -> Outcome {
    let (history, pacing) = (simulation.history(), &simulation.pacing);
    let (generation, furthest, speed) = (history.generation(), history.furthest(), pacing.speed);
    match command {
        RunCommand::Toggle if simulation.is_held_up() => {
            simulation.stop_replaying();
            simulation.pacing.set(Mode::Paused);
        }
        RunCommand::Toggle if pacing.is_running() => simulation.pacing.set(Mode::Paused),
        RunCommand::Toggle => {
            // A board that has failed gets another try.
            if let State::Failed(_) = simulation.state() {
                seek(simulation, generation);
            }
            simulation.pacing.set(Mode::Running);
        }
        RunCommand::RunToStop if pacing.stop.is_some_and(|stop| stop <= generation) => {}
        RunCommand::RunToStop => simulation.pacing.set(Mode::Running),
        RunCommand::Pause => simulation.pacing.set(Mode::Paused),
        RunCommand::Step(1) if generation < LAST_GENERATION => seek(simulation, generation + 1),
        RunCommand::Step(generations) => return head_for(simulation, generation.saturating_add(generations)),
        RunCommand::StepBack => seek(simulation, generation.saturating_sub(1)),
        RunCommand::Seek(goal) => seek(simulation, goal.min(furthest)),
        RunCommand::SkipTo(goal) => seek(simulation, goal.min(LAST_GENERATION)),
        RunCommand::GoTo(number) => {
            let first = history.number(0);
            match number.checked_sub(&first).map(|goal| goal.to_u128().unwrap_or(u128::MAX)) {
                None => return Outcome::problem(Text::new("life-before-start").with_number("first", first)),
                Some(goal) if goal <= furthest => seek(simulation, goal),
                Some(goal) => return head_for(simulation, goal),
            }
        }
        RunCommand::BackToStart => {
            simulation.pacing.set(Mode::Paused);
            if simulation.change(History::back_to_start) {
                return Outcome::Tell(edits_dropped());
            }
        }
        RunCommand::SetSpeed(speed) => simulation.pacing.speed = speed,
        RunCommand::Faster => simulation.pacing.speed = Speed::at(speed.step() + 1),
        RunCommand::Slower => simulation.pacing.speed = Speed::at(speed.step().saturating_sub(1)),
    }
    Outcome::Done
}

pub(super) fn edits_dropped() -> Notice {
    Notice::info("life-edits-dropped").offering("life-undo", BoardCommand::Undo)
}

/// Runs flat out to `goal`, showing the generations on the way.
fn head_for(simulation: &mut Simulation, goal: u128) -> Outcome {
    if goal > LAST_GENERATION {
        return Outcome::problem("life-last-generation");
    }
    simulation.pacing.set(Mode::Heading(goal));
    Outcome::Done
}

fn seek(simulation: &mut Simulation, generation: u128) {
    simulation.pacing.set(Mode::Paused);
    simulation.change(|history| history.seek(generation));
}
