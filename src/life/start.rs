//! Where a run begins: a board, a rule and the first cells.

use num_bigint::BigUint;

use super::engine::{Backend, Edit, Engine, EngineError};
use super::{Content, Notes, Pattern, Rule, Size, Topology};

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
#[error(
    "the pattern is {}{pattern} cells and does not fit on a {board} board",
    if pattern.width.max(pattern.height) == u64::MAX { "at least " } else { "" }
)]
pub struct DoesNotFit {
    pub pattern: Size,
    pub board: Size,
}

impl Start {
    pub fn new(topology: Topology, rule: Rule, seed: Edit) -> Self {
        Self { topology, rule, seed, generation: BigUint::ZERO, notes: Notes::default() }
    }

    /// A pattern is never clipped. One that would fit, but lies over the edge, is moved to the middle.
    pub fn from_pattern(
        pattern: impl Into<Pattern<Content>>,
        topology: Topology,
        rule: Rule,
    ) -> Result<Self, DoesNotFit> {
        let Pattern { mut cells, generation, notes, .. } = pattern.into();
        let board = topology.area();
        if let Some(extent) = cells.extent().filter(|&extent| !topology.encloses(extent)) {
            let refusal = DoesNotFit { pattern: extent.size_at_most(), board: board.size() };
            if !refusal.board.holds(refusal.pattern) {
                return Err(refusal);
            }
            cells = cells.centred().or(Err(refusal))?.into();
        }
        Ok(Self { topology, rule, seed: cells.into(), generation, notes })
    }

    pub fn build(&self, backend: &Backend) -> Result<Box<dyn Engine>, EngineError> {
        Ok(backend.seeded(self.topology, self.rule, &self.seed)?.1)
    }
}
