//! Where a run begins: a board, a rule and the first cells.

use std::sync::Arc;

use num_bigint::BigUint;

use super::engine::{Backend, Edit, Engine, EngineError};
use super::{Notes, Pattern, Rect, Rule, Size, Topology};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub topology: Topology,
    pub rule: Rule,
    /// What puts the first cells on the empty board.
    pub seed: Edit,
    pub generation: BigUint,
    pub notes: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the pattern is {pattern} cells and does not fit on a {board} board")]
pub struct DoesNotFit {
    pub pattern: Size,
    pub board: Size,
}

impl Start {
    pub fn new(topology: Topology, rule: Rule, seed: Edit) -> Self {
        Self { topology, rule, seed, generation: BigUint::ZERO, notes: Notes::default() }
    }

    /// A pattern is never clipped. One that would fit, but lies over the edge, is moved to the middle.
    pub fn from_pattern(pattern: Pattern, topology: Topology, rule: Rule) -> Result<Self, DoesNotFit> {
        let (board, mut cells) = (topology.area(), pattern.cells);
        if let Some(bounds) = cells.bounds().filter(|&bounds| !board.encloses(bounds)) {
            if !board.size().holds(bounds.size()) {
                return Err(DoesNotFit { pattern: bounds.size(), board: board.size() });
            }
            cells = Arc::new(cells.translated(Rect::centred(bounds.size()).min - bounds.min));
        }
        Ok(Self { topology, rule, seed: Edit::Draw(cells), generation: pattern.generation, notes: pattern.notes })
    }

    pub fn build(&self, backend: &Backend) -> Result<Box<dyn Engine>, EngineError> {
        let mut engine = backend.create(self.topology, self.rule)?;
        engine.edit(&self.seed)?;
        Ok(engine)
    }
}
