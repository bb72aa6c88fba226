//! A timeline in a file. Reading replays it, so no file can yield an illegal game.
//! Moves that came from a search are written out, so that reading need not repeat it.

use serde::{Deserialize, Serialize};

use super::{Segment, Source, Timeline};
use crate::hanoi::{Peg, Puzzle, Solution, Variant};

#[derive(Serialize, Deserialize)]
pub(super) struct Written {
    variant: Variant,
    start: String,
    goal: String,
    segments: Vec<WrittenSegment>,
    cursor: u128,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum WrittenSegment {
    Hand(Peg, Peg),
    /// So many moves of a solution that can be worked out again at once.
    Solver(u128),
    /// So many moves of a solution that came from a search.
    Searched(u128, Vec<(Peg, Peg)>),
}

impl From<Timeline> for Written {
    fn from(Timeline { puzzle, segments, cursor, .. }: Timeline) -> Self {
        let write = |Segment { span, source }| match source {
            Source::Hand { step, .. } => WrittenSegment::Hand(step.from, step.to),
            Source::Solver(solution) => match (span.end - span.start, solution.as_list()) {
                (moves, None) => WrittenSegment::Solver(moves),
                (moves, Some(list)) => {
                    WrittenSegment::Searched(moves, list.iter().map(|step| (step.from, step.to)).collect())
                }
            },
        };
        let (start, goal) = (puzzle.start().letters(), puzzle.goal().letters());
        Self { variant: puzzle.variant(), start, goal, segments: segments.into_iter().map(write).collect(), cursor }
    }
}

impl TryFrom<Written> for Timeline {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Written { variant, start, goal, segments, cursor }: Written) -> Result<Self, Self::Error> {
        let mut timeline = Self::new(Puzzle::new(variant, variant.position(&start)?, Some(variant.position(&goal)?))?);
        for segment in segments {
            let (moves, solution) = match segment {
                WrittenSegment::Hand(from, to) => {
                    timeline.play(from, to)?;
                    continue;
                }
                WrittenSegment::Solver(moves) => (moves, timeline.solution()),
                WrittenSegment::Searched(moves, route) => {
                    let mut position = timeline.position.clone();
                    let play = |(from, to)| variant.check(&position, from, to).inspect(|&step| position.apply(step));
                    let list = route.into_iter().map(play).collect::<Result<_, _>>()?;
                    (moves, Solution::listed(&timeline.position, list))
                }
            };
            if moves > solution.length() {
                return Err("the solver's moves go past the goal".into());
            }
            timeline.branch(moves, Source::Solver(solution));
            timeline.seek(timeline.length());
        }
        timeline.seek(cursor);
        Ok(timeline)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_cannot_hold_an_illegal_game() {
        let read = |segments: &str| {
            let text = format!(r#"{{"variant":"classic","start":"AA","goal":"CC","segments":{segments},"cursor":0}}"#);
            serde_json::from_str::<Timeline>(&text).map_err(|error| error.to_string())
        };
        assert_eq!(read(r#"[{"hand":[0,1]},{"solver":2}]"#).unwrap().length(), 3);
        assert!(read(r#"[{"hand":[0,1]},{"hand":[0,1]}]"#).unwrap_err().contains("smaller disc"));
        assert!(read(r#"[{"searched":[1,[[0,1],[0,1]]]}]"#).unwrap_err().contains("smaller disc"));
        assert!(read(r#"[{"hand":[0,255]}]"#).unwrap_err().contains("no move leads"));
        assert!(read(r#"[{"solver":4}]"#).unwrap_err().contains("past the goal"));
    }

    #[test]
    fn a_searched_solution_is_read_without_searching_again() {
        let mut timeline = Timeline::new(Puzzle::standard(Variant::FourPegs, 8).unwrap());
        timeline.plan_solution();
        timeline.seek(20);
        let read: Timeline = serde_json::from_str(&serde_json::to_string(&timeline).unwrap()).unwrap();
        assert_eq!(read, timeline);
        assert!(!read.puzzle().is_ready());
    }
}
