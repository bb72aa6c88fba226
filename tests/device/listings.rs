//! Every listing is compiled and run with the commands that the window shows, and compared with the solver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use celltower::internals::hanoi::lesson::exercises::{moves, solve};
use celltower::internals::hanoi::lesson::listing::{ExampleProgram, Listing};
use celltower::internals::hanoi::{Puzzle, Variant};
use libtest_mimic::Trial;

use crate::{Missing, trial};

/// All the output of 10 discs, and the beginning of that of 64.
const MOST_LINES: usize = 2000;

pub fn trials() -> Vec<Trial> {
    let trial_of = |listing: Listing| {
        let name = format!("listings::{listing:?}_prints_the_solver_s_moves").to_lowercase();
        trial(name, move || with_its_tools(listing.program()), prints_the_solver_s_moves)
    };
    Listing::ALL.map(trial_of).into()
}

fn with_its_tools(program: ExampleProgram) -> Result<ExampleProgram, Missing> {
    let tools = program.build.into_iter().chain([program.run]).filter_map(|line| line.split(' ').next());
    for tool in tools.filter(|tool| !tool.starts_with("./")) {
        Command::new(tool).arg("--version").output().map_err(|_| Missing(format!("{tool} is not installed")))?;
    }
    Ok(program)
}

fn command(line: &str, folder: &Path) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap();
    let mut command = Command::new(name.strip_prefix("./").map_or(name.into(), |built| folder.join(built)));
    command.args(words).current_dir(folder);
    command
}

fn prints_the_solver_s_moves(program: ExampleProgram) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(program.file), program.source).unwrap();
    if let Some(build) = program.build {
        let built = command(build, folder.path()).output().unwrap();
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    }
    let run = |argument: &str| command(&format!("{} {argument}", program.run), folder.path());

    for (argument, discs) in [("", 3), ("1", 1), ("10", 10), ("64", 64)] {
        let mut child = run(argument).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let printed: Vec<_> = output.by_ref().take(MOST_LINES).map(Result::unwrap).collect();
        let is_cut_short = printed.len() == MOST_LINES;
        if is_cut_short {
            child.kill().unwrap();
        }
        assert!(child.wait().unwrap().success() || is_cut_short);

        let solution = solve(&Puzzle::standard(Variant::Classic, discs).unwrap());
        let lines = moves(&solution).map(|step| format!("disc {} {} -> {}", step.disc.size, step.from, step.to));
        let expected = [format!("moves: {}", solution.length())].into_iter().chain(lines).take(MOST_LINES);
        assert_eq!(printed, expected.collect::<Vec<_>>(), "{discs} discs");
    }

    for argument in ["0", "65", "-1", "many"] {
        let refused = run(argument).output().unwrap();
        assert_eq!((refused.status.code(), refused.stdout.len()), (Some(1), 0), "{argument}");
        assert!(String::from_utf8_lossy(&refused.stderr).contains("Give 1 to 64 discs."));
    }
}
