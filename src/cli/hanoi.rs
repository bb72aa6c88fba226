//! `celltower hanoi` and `celltower hanoi solve`.

use std::io::{self, BufWriter, Write};

use anyhow::{Context as _, ensure};

use super::window::WindowOptions;
use crate::app::{Game, Launch, Translator, hanoi};
use crate::hanoi::{MAX_DISCS, Move, Peg, Position, Puzzle, Variant};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Start solving at once
    #[arg(long)]
    auto: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a shortest solution, a move a line
    Solve(Solve),
}

#[derive(clap::Args)]
struct Solve {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Print only the number of moves
    #[arg(long, conflicts_with_all = ["skip", "limit"])]
    count: bool,
    /// Start after move K, without walking there
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    skip: Option<u128>,
    /// Print at most M moves
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    limit: Option<u128>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Puzzle")]
struct PuzzleOptions {
    /// 1 to 64 [default: the length of --from]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = disc_count)]
    discs: Option<usize>,
    /// The start: a peg letter per disc, largest disc first, such as ABB [default: all on A]
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
    /// The goal [default: all on the last peg]
    #[arg(long, value_name = "POSITION")]
    to: Option<String>,
    /// The rules
    #[arg(long, value_parser = ["classic"])]
    variant: Option<String>,
    /// The number of pegs
    #[arg(long, value_parser = ["3"])]
    pegs: Option<String>,
}

fn disc_count(text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| format!("expected a whole number from 1 to {MAX_DISCS}"))
}

impl PuzzleOptions {
    /// `None` if nothing says how many discs there are.
    fn puzzle(&self) -> anyhow::Result<Option<Puzzle>> {
        let variant = Variant::Classic;
        let read = |option: &'static str, letters: &Option<String>| -> anyhow::Result<_> {
            let Some(letters) = letters else { return Ok(None) };
            let position = variant.position(letters).context(option)?;
            if let Some(discs) = self.discs {
                ensure!(
                    discs == position.disc_count(),
                    "--discs is {discs}, but {option} places {}",
                    position.disc_count()
                );
            }
            Ok(Some(position))
        };
        let (start, goal) = (read("--from", &self.from)?, read("--to", &self.to)?);
        let start = match (start, self.discs.or(goal.as_ref().map(Position::disc_count))) {
            (Some(start), _) => start,
            (None, Some(discs)) => Position::tower(variant.pegs(), discs, Peg::A)?,
            (None, None) => return Ok(None),
        };
        Ok(Some(Puzzle::new(variant, start, goal)?))
    }
}

pub fn run(Arguments { puzzle, auto, command }: Arguments, window: WindowOptions) -> anyhow::Result<()> {
    match command {
        None => {
            let hanoi = hanoi::Launch { puzzle: puzzle.puzzle()?, auto_solve: auto };
            window.open(Launch { game: Some(Game::Hanoi), hanoi, ..Launch::default() })
        }
        Some(_) if auto => super::usage_error("--auto is for the window, and takes no command"),
        Some(_) if puzzle != PuzzleOptions::default() => super::usage_error("the puzzle goes after the command"),
        Some(Command::Solve(arguments)) => solve(&arguments, &Translator::new(window.lang.unwrap_or_default())),
    }
}

fn solve(arguments: &Solve, texts: &Translator) -> anyhow::Result<()> {
    let Some(puzzle) = arguments.puzzle.puzzle()? else {
        super::usage_error("say what to solve, with --discs N or --from POSITION")
    };
    let solution = puzzle.solve_from(puzzle.start());
    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.count {
        writeln!(out, "{}", solution.length())?;
        return Ok(out.flush()?);
    }

    let (first, length) = (arguments.skip.unwrap_or(0), solution.length());
    ensure!(first <= length, "--skip {first} goes past the solution's last move, which is number {length}");
    let end = first.saturating_add(arguments.limit.unwrap_or(length));
    let disc_word = texts.get("hanoi-disc-word");
    for (number, Move { disc, from, to }) in (first..end).map_while(|made| Some((made + 1, solution.move_after(made)?)))
    {
        if arguments.json {
            writeln!(out, r#"{{"move": {number}, "disc": {}, "from": "{from}", "to": "{to}"}}"#, disc.size)?;
        } else {
            writeln!(out, "{number}: {disc_word} {} {from} -> {to}", disc.size)?;
        }
    }
    Ok(out.flush()?)
}
