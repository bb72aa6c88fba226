//! Conway's Game of Life and its relatives: rules, patterns, files and engines.

pub mod bench;
mod cells;
pub mod engine;
pub mod format;
mod geometry;
pub mod history;
pub mod library;
mod pattern;
mod rule;
pub mod settle;
mod soup;
mod start;

pub use cells::{Cells, Run, TILE, Tile, Transform};
pub use geometry::{COORDINATE_LIMIT, Edges, Point, Rect, Size, Topology};
pub use pattern::{Notes, Pattern};
pub use rule::{NAMED_RULES, NamedRule, Rule, RuleError};
pub use soup::{Soup, Symmetry};
pub use start::{DoesNotFit, Start};
