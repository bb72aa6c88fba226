//! A timeline in a file. Reading replays it, so no file can yield an illegal game.
//! Moves that came from a search are written out, so that reading need not repeat it.

use serde::{Deserialize, Serialize};

use super::{Segment, SegmentSource, Timeline};
use crate::hanoi::{Peg, Puzzle, Solution, Variant};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedTimeline {
    variant: Variant,
    start: String,
    goal: String,
    segments: Vec<SavedSegment>,
    cursor: u128,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SavedSegment {
    Hand(Peg, Peg),
    /// So many moves of a solution that can be worked out again at once.
    Solver(u128),
    /// So many moves of a solution that came from a search.
    Searched(u128, Vec<(Peg, Peg)>),
}

impl From<Timeline> for SavedTimeline {
    fn from(Timeline { puzzle, segments, cursor, .. }: Timeline) -> Self {
        let write = |Segment { span, source }| match source {
            SegmentSource::Hand { step, .. } => SavedSegment::Hand(step.from, step.to),
            SegmentSource::Solver(solution) => match (span.end - span.start, solution.as_list()) {
                (moves, None) => SavedSegment::Solver(moves),
                (moves, Some(list)) => {
                    SavedSegment::Searched(moves, list.iter().map(|step| (step.from, step.to)).collect())
                }
            },
        };
        let (start, goal) = (puzzle.start().letters(), puzzle.goal().letters());
        Self { variant: puzzle.variant(), start, goal, segments: segments.into_iter().map(write).collect(), cursor }
    }
}

impl TryFrom<SavedTimeline> for Timeline {
    type Error = Box<dyn std::error::Error>;

    fn try_from(SavedTimeline { variant, start, goal, segments, cursor }: SavedTimeline) -> Result<Self, Self::Error> {
        let mut timeline = Self::new(Puzzle::new(variant, variant.position(&start)?, Some(variant.position(&goal)?))?);
        for segment in segments {
            let (moves, solution) = match segment {
                SavedSegment::Hand(from, to) => {
                    timeline.play(from, to)?;
                    continue;
                }
                SavedSegment::Solver(moves) => (moves, timeline.solution()),
                SavedSegment::Searched(moves, route) => {
                    let mut position = timeline.position.clone();
                    let play = |(from, to)| variant.check(&position, from, to).inspect(|&step| position.apply(step));
                    let list = route.into_iter().map(play).collect::<Result<_, _>>()?;
                    (moves, Solution::listed(&timeline.position, list))
                }
            };
            if moves > solution.length() {
                return Err("the solver's moves go past the goal".into());
            }
            timeline.branch(moves, SegmentSource::Solver(solution));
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
