//! The part of `--check` that depends on the computer: whether each board can be had, and its generation reached.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use crate::app::Text;
use crate::app::talk::{Act, Mistake, Talk};
use crate::cli::life::EngineOption;
use crate::job;
use crate::life::engine::Backend;
use crate::life::engine::cpu::CpuBackend;
use crate::life::history::{Replayer, Script};
use crate::life::{Start, cycle};

pub fn mistakes(talk: &Talk, engine: EngineOption) -> anyhow::Result<Vec<Mistake>> {
    // Checking needs no graphics adapter, unless it is asked to use one.
    let backend =
        if engine == EngineOption::Auto { Backend::Cpu(CpuBackend::best()).or_hashlife() } else { engine.backend()? };
    let mistakes = (1..).zip(&talk.scenes).filter_map(|(number, scene): (usize, _)| {
        let Act::Life(act) = &scene.act else { return None };
        let (start, generation) = act.beginning()?;
        let cause = rehearse(start, generation, &backend).err()?;
        Some(Mistake {
            line: None,
            cause: Text::new("talk-cannot-run").with("number", number).with_text("cause", cause),
        })
    });
    Ok(mistakes.collect())
}

fn rehearse(start: Start, generation: u128, backend: &Backend) -> Result<(), Text> {
    const TRIAL: Duration = Duration::from_secs(3);
    const MOST_MINUTES: u32 = 10;

    if generation == 0 {
        return backend.create(start.topology, start.rule).map(drop).map_err(|error| Text::from(&error));
    }
    let script = Script::new(start);
    let mut replayer = Replayer::new(backend, &script).map_err(|error| Text::from(&error))?;
    let began = Instant::now();
    let go_on = |_: &Replayer| if began.elapsed() < TRIAL { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    job::wait(cycle::run_to(&mut replayer, &script, generation, go_on)).map_err(|error| Text::from(&error))?;

    let under_way = replayer.engine().step_progress().map_or(0.0, |step| step.generations());
    let share = (replayer.generation().unwrap_or_default() as f64 + under_way) / generation as f64;
    if began.elapsed().as_secs_f64() / share > 60.0 * f64::from(MOST_MINUTES) {
        return Err(Text::new("talk-too-far").with_number("generation", generation).with("minutes", MOST_MINUTES));
    }
    Ok(())
}
