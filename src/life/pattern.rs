//! Cells together with everything that a file says about them.

use std::sync::Arc;

use num_bigint::BigUint;

use super::format::Cause;
use super::{Bounds, Cells, FarRect, Point, Rect, Rule, Topology, Tree};

/// What people wrote about a pattern. Always plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
}

/// Cells in whichever form they came. Two are equal only in the same form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Flat(Arc<Cells>),
    /// A quadtree, which may stand for more cells than any memory holds.
    Tree(Arc<Tree>),
}

impl Content {
    pub fn population(&self) -> BigUint {
        match self {
            Self::Flat(cells) => cells.population().into(),
            Self::Tree(tree) => tree.population(),
        }
    }

    pub fn extent(&self) -> Option<FarRect> {
        match self {
            Self::Flat(cells) => cells.bounds().map(FarRect::from),
            Self::Tree(tree) => tree.bounds().map(Bounds::far),
        }
    }

    pub fn bytes(&self) -> u64 {
        match self {
            Self::Flat(cells) => cells.bytes(),
            Self::Tree(tree) => tree.bytes(),
        }
    }

    /// The cells with the middle of their bounding box on the origin, from however far out.
    pub fn centred(&self) -> Result<Cells, Cause> {
        let Some(extent) = self.extent() else { return Ok(Cells::default()) };
        let size = Some(extent.size_at_most()).filter(|&size| Rect::PLANE.size().holds(size)).ok_or(Cause::TooFar)?;
        let middle = Rect::centred(size);
        let origin = extent.min - middle.min.into();
        let cells = match self {
            Self::Flat(cells) => cells.translated(-cells.bounds().map_or(Point::ZERO, Rect::centre)),
            Self::Tree(tree) => tree.forest.cells(tree.root, origin, middle)?,
        };
        // A tree can hold cells beyond the limits of its extent. They are missing from `cells`, so the counts differ.
        if self.population() == cells.population().into() { Ok(cells) } else { Err(Cause::TooFar) }
    }

    pub fn flat(&self) -> Result<Arc<Cells>, Cause> {
        match self {
            Self::Flat(cells) => Ok(cells.clone()),
            Self::Tree(tree) => tree.expand().map(Arc::new),
        }
    }
}

impl Default for Content {
    fn default() -> Self {
        Self::Flat(Arc::default())
    }
}

impl From<Arc<Cells>> for Content {
    fn from(cells: Arc<Cells>) -> Self {
        Self::Flat(cells)
    }
}

impl From<Cells> for Content {
    fn from(cells: Cells) -> Self {
        Self::Flat(Arc::new(cells))
    }
}

impl From<Tree> for Content {
    fn from(tree: Tree) -> Self {
        Self::Tree(Arc::new(tree))
    }
}

/// Where a macrocell file must stay a tree, `C` is [`Content`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern<C = Arc<Cells>> {
    /// In their place on the plane.
    pub cells: C,
    /// `None` where the file names no rule.
    pub rule: Option<Rule>,
    /// `None` where the file names no finite board.
    pub topology: Option<Topology>,
    pub generation: BigUint,
    pub notes: Notes,
}

impl<C> Pattern<C> {
    /// A pattern of other cells, with the same rule, board, generation and notes.
    pub fn with_cells<D>(self, cells: D) -> Pattern<D> {
        Pattern { cells, rule: self.rule, topology: self.topology, generation: self.generation, notes: self.notes }
    }
}

impl From<Pattern> for Pattern<Content> {
    fn from(pattern: Pattern) -> Self {
        let cells = pattern.cells.clone().into();
        pattern.with_cells(cells)
    }
}
