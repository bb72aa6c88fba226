//! Explain mode: what each cell in view has around it, and what will become of it.

use crate::app::Text;
use crate::job::Job;
use crate::life::engine::{Answer, EngineError};
use crate::life::history::Moment;
use crate::life::sim::{ReadyBoard, Simulation};
use crate::life::{Block, Cells, Edges, FarPoint, Point, Rect, Rule, Shape, Topology};

/// One cell's situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fate {
    pub state: u8,
    pub neighbours: Shape,
    /// Whether the rule asks how these neighbours lie, and not only how many they are.
    pub shape_matters: bool,
    pub will_live: bool,
}

/// The cells of an area, and the ring of cells that they count as neighbours.
pub struct Explanation {
    pub area: Rect,
    cells: Cells,
    pub rule: Rule,
}

impl Explanation {
    pub fn fate(&self, cell: Point) -> Fate {
        let around = (0..).zip(Rect::spanning(cell - 1, cell + 1).points());
        let block = around.map(|(bit, other)| Block::from(self.cells.live().contains(other)) << bit).sum();
        let (state, neighbours) = (self.cells.state(cell), Shape::of(block));
        let shape_matters = if state == 1 { self.rule.survival } else { self.rule.birth }.splits(neighbours.count());
        Fate { state, neighbours, shape_matters, will_live: self.rule.next_state(state, block) == 1 }
    }

    /// Why the cell will be as it will, in a sentence.
    pub fn sentence(&self, cell: Point) -> Text {
        let Fate { state, neighbours: shape, shape_matters, will_live } = self.fate(cell);
        if state > 1 {
            return Text::new("explain-dying").with_number("count", self.rule.states() - u16::from(state));
        }
        let (is_alive, neighbours) = (state == 1, shape.count());
        let shapes = if is_alive { self.rule.survival } else { self.rule.birth };
        let (mask, counts) = (shapes.counts(), Vec::from_iter((0..=8).filter_map(|count| shapes.spelling(count))));
        let needed = match counts.split_last() {
            None => return Text::new(if is_alive { "explain-none-survive" } else { "explain-none-born" }),
            Some((only, [])) => Text::new("explain-one-count").with("count", only),
            Some((last, others)) => Text::new("explain-counts").with("others", others.join(", ")).with("last", last),
        };
        let id = match (is_alive, will_live) {
            (true, true) => "explain-survives",
            (true, false) if mask.trailing_zeros() > neighbours.into() => "explain-lonely",
            (true, false) if mask >> neighbours == 0 => "explain-crowded",
            (true, false) => "explain-dies",
            (false, true) => "explain-born",
            (false, false) => "explain-stays-dead",
        };
        let mut neighbours = Text::new("explain-neighbours").with_number("count", neighbours);
        if shape_matters {
            neighbours = Text::new("explain-arranged").with_text("neighbours", neighbours).with("shape", shape);
        }
        Text::new(id).with_text("neighbours", neighbours).with_text("needed", needed)
    }
}

#[derive(Default)]
pub struct Explainer {
    pub is_on: bool,
    pub explanation: Option<Explanation>,
    asked: Option<(Moment, FarPoint, Rect)>,
    fetching: Option<Answer<Explanation>>,
}

impl Explainer {
    /// Smaller cells have no room for a number. In points.
    pub const SMALLEST_CELL: f64 = 18.0;

    /// Without anything that was fetched or asked for.
    pub fn restarted(&self) -> Self {
        Self { is_on: self.is_on, ..Self::default() }
    }

    pub fn is_busy(&self) -> bool {
        self.fetching.is_some()
    }

    /// `visible` counts from `origin`, and is `None` while the cells are too small.
    pub(super) fn update(
        &mut self,
        simulation: &mut Simulation,
        origin: FarPoint,
        visible: Option<Rect>,
    ) -> Result<(), EngineError> {
        let (board, moment) = (simulation.history().topology().area(), simulation.history().moment());
        let Some(area) = visible.filter(|_| self.is_on).and_then(|visible| visible.intersection(board)) else {
            *self = self.restarted();
            return Ok(());
        };
        let wanted = Some((moment, origin, area));
        if let (Ok(board), None, true) = (simulation.ready(), &self.fetching, self.asked != wanted) {
            (self.asked, self.fetching) = (wanted, Some(fetch(board, origin, area)));
        }
        if let Some(explanation) = Job::finish(&mut self.fetching) {
            self.explanation = Some(explanation?);
        }
        Ok(())
    }
}

fn fetch(mut ready: ReadyBoard<'_>, origin: FarPoint, area: Rect) -> Answer<Explanation> {
    let ((topology, rule), ringed) = (ready.history().setting(), area.grown(1));
    // On a torus the ring may lie on any of the eight copies of the board around it.
    let (board, reach) = (topology.area(), i64::from(matches!(topology, Topology::Finite(_, Edges::Torus))));
    let offsets =
        Rect::spanning(Point::splat(-reach), Point::splat(reach)).points().map(|copy| copy * (board.max - board.min));
    let parts: Vec<_> = offsets
        .filter_map(|offset| Some((offset, ready.cells(origin, ringed.translated(-offset).intersection(board)?))))
        .collect();
    Job::new(async move {
        let mut cells = Cells::default();
        for (offset, part) in parts {
            cells.absorb(part.await?.translated(offset));
        }
        Ok(Explanation { area, cells, rule })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{Language, Translator};
    use crate::job::wait;
    use crate::life::engine::{Backend, Edit};
    use crate::life::history::History;
    use crate::life::{Size, Soup, Start};

    #[test]
    fn what_is_explained_is_what_happens_also_across_an_edge() {
        for (edges, rule, size) in [
            (Edges::Torus, "life", 9),
            (Edges::Dead, "B036/S25", 9),
            (Edges::Torus, "B4/S", 2),
            (Edges::Torus, "2-i34q/2a3/4", 12),
        ] {
            let topology = Topology::Finite(Size::square(size), edges);
            let start = Start::new(topology, rule.parse().unwrap(), Edit::Fill(topology.area(), Soup::new(0.5, 3)));
            let until_all_states = u128::from(start.rule.states()) - 2;
            let mut simulation = Simulation::new(&Backend::Reference, History::new(start)).unwrap();
            let mut explained = |generation| {
                simulation.change(|history| history.seek(generation));
                simulation.catch_up(std::time::Duration::MAX).map_err(|refusal| refusal.error).unwrap();
                wait(fetch(simulation.ready().unwrap(), FarPoint::ZERO, topology.area())).unwrap()
            };
            let (now, next) = (explained(until_all_states), explained(until_all_states + 1));
            for cell in topology.area().points() {
                assert_eq!(now.fate(cell).will_live, next.cells.live().contains(cell), "{rule} at {cell}");
            }
        }
    }

    #[test]
    fn the_sentence_follows_the_rule() {
        let cells: Cells =
            [(-1, 1), (0, 1), (1, 1), (2, 2)].map(|(x, state)| (Point::X * x, state)).into_iter().collect();
        let texts = Translator::new(Language::English);
        let says = |rule: &str, x, y| {
            let explanation = Explanation { area: Rect::PLANE, cells: cells.clone(), rule: rule.parse().unwrap() };
            texts.get(explanation.sentence(Point::new(x, y)))
        };
        assert_eq!(
            says("life", 1, 0),
            "This cell dies of loneliness: it has 1 live neighbour, and survival takes 2 or 3."
        );
        assert_eq!(says("highlife", 0, 1), "A cell is born here: it has 3 live neighbours, and birth takes 3 or 6.");
        assert_eq!(says("seeds", 0, 0), "This cell dies: under this rule no cell ever survives.");
        assert_eq!(
            says("tlife", 0, 0),
            "This cell dies: it has 2 live neighbours in the arrangement 2i, and survival takes 2-i, 3 or 4q."
        );
        assert_eq!(
            says("star-wars", 2, 0),
            "This cell is dying, so it is no neighbour and cannot be born. In 2 generations it is dead."
        );
    }
}
