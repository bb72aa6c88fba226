//! Cells together with everything that a file says about them.

use std::sync::Arc;

use num_bigint::BigUint;

use super::{Cells, Rule, Topology};

/// What people wrote about a pattern. Always plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    /// In their place on the plane.
    pub cells: Arc<Cells>,
    /// `None` where the file names no rule.
    pub rule: Option<Rule>,
    /// `None` where the file names no finite board.
    pub topology: Option<Topology>,
    pub generation: BigUint,
    pub notes: Notes,
}
