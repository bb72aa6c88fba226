//! A pattern reduced to few enough squares to draw as a thumbnail or a preview.

use rustc_hash::FxHashSet;

use crate::life::{Cells, Content, Point, Rect};

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub bounds: Option<Rect>,
    /// The squares are `2^level` cells a side, and count from the origin.
    pub level: u32,
    pub squares: Vec<Point>,
    /// From this one on, the squares are single dying cells.
    pub first_dying: usize,
}

impl Sketch {
    /// A tree that is too large to expand is drawn to scale, with a cell for each of its squares.
    pub fn of_content(content: &Content, most_squares: usize) -> Self {
        const MOST_EXPANDED_BYTES: u64 = 4 << 20;

        let cells = match content {
            Content::Flat(cells) => return Self::new(cells, most_squares),
            Content::Tree(tree) => (tree.expanded_bytes() <= MOST_EXPANDED_BYTES)
                .then(|| tree.expand().ok())
                .flatten()
                .unwrap_or_else(|| tree.miniature(most_squares)),
        };
        Self::new(&cells, most_squares)
    }

    pub fn new(cells: &Cells, most_squares: usize) -> Self {
        /// Beyond this, going through every cell would take too long.
        const MOST_CELLS: u64 = 2_000_000;

        let (mut level, mut squares): (_, Vec<_>) = if cells.population() <= MOST_CELLS {
            (0, cells.points().collect())
        } else {
            (6, cells.occupied().tiles().map(|(corner, _)| corner >> 6).collect())
        };
        while squares.len() > most_squares {
            squares = squares.into_iter().map(|square| square >> 1).collect::<FxHashSet<_>>().into_iter().collect();
            level += 1;
        }
        let first_dying = if level == 0 { cells.live().population() as usize } else { squares.len() };
        Self { bounds: cells.bounds(), level, squares, first_dying }
    }
}
