//! Writes Golly's macrocell format: each different square once, after its children.

use std::io::{self, Write};

use num_traits::Zero;
use rustc_hash::FxHashMap;

use super::notes;
use crate::life::Pattern;
use crate::life::format::macrocell::PICTURE_LEVEL;
use crate::life::format::rule_field;
use crate::life::state_from_bits;
use crate::life::tree::leaf::LeafPlane;
use crate::life::tree::{Forest, Id, LEAF_LEVEL, Tree};

/// Takes the cells from `tree`, and everything else from `pattern`.
pub fn write(pattern: &Pattern, tree: &Tree, out: &mut dyn Write) -> io::Result<()> {
    let mut out = io::BufWriter::new(out);
    writeln!(out, "[M2] (celltower {})\n#R {}", env!("CARGO_PKG_VERSION"), rule_field::of_pattern(pattern))?;
    if !pattern.generation.is_zero() {
        writeln!(out, "#G {}", pattern.generation)?;
    }
    notes::write(&pattern.notes, ["#N ", "#O ", "#C "], &mut out)?;

    let has_states = pattern.rule.unwrap_or_default().states() > 2;
    let (squares, lines) = Default::default();
    let mut writer = Writer { out: &mut out, forest: &tree.forest, has_states, squares, lines };
    writer.branch(tree.root.quadrants, tree.root.level + 1)?;
    out.flush()
}

/// A node as one line of the file gives it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum NodeLine {
    Picture([u8; 8]),
    /// A level and four children, which at level 1 are states.
    Branch(u32, [u32; 4]),
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    forest: &'a Forest,
    has_states: bool,
    /// The numbers of what has been written. Nothing is written for an empty square, whose number is 0.
    squares: FxHashMap<Id, u32>,
    lines: FxHashMap<NodeLine, u32>,
}

impl Writer<'_> {
    fn square(&mut self, id: Id, level: u32) -> io::Result<u32> {
        let number = match self.squares.get(&id) {
            Some(&number) => return Ok(number),
            None if id == Id::EMPTY => 0,
            None if level == LEAF_LEVEL => self.part(self.forest.leaf(id), (0, 0), level)?,
            None => self.branch(self.forest.children(id), level)?,
        };
        self.squares.insert(id, number);
        Ok(number)
    }

    fn branch(&mut self, children: [Id; 4], level: u32) -> io::Result<u32> {
        let [nw, ne, sw, se] = children.map(|child| self.square(child, level - 1));
        self.line(NodeLine::Branch(level, [nw?, ne?, sw?, se?]))
    }

    /// The square of a leaf that starts at `(x, y)`.
    fn part(&mut self, leaf: &[LeafPlane], (x, y): (usize, usize), level: u32) -> io::Result<u32> {
        if level == 0 {
            return Ok(state_from_bits(leaf.iter().map(|plane| plane[y] >> x & 1 == 1)).into());
        }
        if level == PICTURE_LEVEL && !self.has_states {
            return self.line(NodeLine::Picture(std::array::from_fn(|row| (leaf[0][y + row] >> x) as u8)));
        }
        let half = 1 << (level - 1);
        let corners = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)];
        let [nw, ne, sw, se] = corners.map(|corner| self.part(leaf, corner, level - 1));
        self.line(NodeLine::Branch(level, [nw?, ne?, sw?, se?]))
    }

    fn line(&mut self, line: NodeLine) -> io::Result<u32> {
        match line {
            NodeLine::Picture([0, 0, 0, 0, 0, 0, 0, 0]) | NodeLine::Branch(_, [0, 0, 0, 0]) => return Ok(0),
            _ if let Some(&number) = self.lines.get(&line) => return Ok(number),
            NodeLine::Branch(level, [nw, ne, sw, se]) => writeln!(self.out, "{level} {nw} {ne} {sw} {se}")?,
            NodeLine::Picture(rows) => {
                let height = rows.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
                let symbols = |&row: &u8| {
                    let cells = (0..8 - row.leading_zeros()).map(move |x| if row >> x & 1 == 1 { '*' } else { '.' });
                    cells.chain(['$'])
                };
                writeln!(self.out, "{}", rows[..height].iter().flat_map(symbols).collect::<String>())?;
            }
        }
        let number = self.lines.len() as u32 + 1;
        self.lines.insert(line, number);
        Ok(number)
    }
}
