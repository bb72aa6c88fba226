//! Reads Golly's macrocell format, a quadtree in which equal squares are stored once.
//!
//! A few lines can describe more cells than any memory holds, so [`parse`] only builds the tree, and
//! [`Tree::expand`] counts before it draws.

use super::canvas::Canvas;
use super::draft::Draft;
use super::lines::Lines;
use super::paste::{is_blank, is_prose, words};
use super::{Cause, limits};
use crate::life::{COORDINATE_LIMIT, Cells, Point, TILE, Tile};

const LEAF_LEVEL: u32 = 3;
const TILE_LEVEL: u32 = TILE.ilog2();
/// The corners of a square of this level still fit an `i128`.
const HIGHEST_LEVEL: u32 = 126;
/// North-west, north-east, south-west, south-east.
const QUADRANTS: [(u32, u32); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// A square of `2^level` cells a side.
#[derive(Clone, Copy)]
struct Node {
    level: u32,
    content: Content,
}

#[derive(Clone, Copy)]
enum Content {
    /// Up to [`LEAF_LEVEL`]: a byte per row, whose lowest bit is the leftmost cell.
    Cells(u64),
    /// Indices of earlier nodes, in the order of [`QUADRANTS`].
    Children([u32; 4]),
}

/// Node 0 is the empty square of every level, and the last node is the root.
pub struct Tree(Vec<Node>);

pub fn parse(lines: &mut Lines, draft: &mut Draft) -> Result<Tree, Cause> {
    let mut tree = Tree(vec![Node { level: 0, content: Content::Cells(0) }]);
    while let Some(line) = draft.next_in_body(lines, resembles_node)? {
        if line.text.starts_with("#FRAMES") {
            return Err(Cause::OtherFormat("Golly timeline"));
        }
        if line.is_comment() {
            draft.take_comment(&line.text)?;
            continue;
        }
        let node =
            if line.text.starts_with(['.', '*', '$']) { leaf(&line.text) } else { tree.branch(&line.text, draft) };
        tree.0.push(node?);
        if (tree.0.len() * (size_of::<Node>() + size_of::<Census>())) as u64 > limits::MEMORY_BYTES {
            return Err(Cause::TooMuchMemory);
        }
    }
    // The root comes last and is higher than all other nodes, so a file that lost its end shows it.
    match tree.0.split_last() {
        Some((root, [_, others @ ..])) if others.iter().any(|node| node.level >= root.level) => Err(Cause::CutOff),
        _ => Ok(tree),
    }
}

fn resembles_node(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit() || matches!(c, '*' | '$')) && !is_prose(text)
        || text.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '.' | '$'))
}

/// Reads `.*$..*$***$`.
fn leaf(text: &str) -> Result<Node, Cause> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for c in text.chars().filter(|&c| !is_blank(c)) {
        match c {
            '$' => (x, y) = (0, y + 1),
            '.' => x += 1,
            '*' if x < 8 && y < 8 => (cells, x) = (cells | 1 << (8 * y + x), x + 1),
            '*' => return Err(Cause::BadNode),
            _ => return Err(Cause::StrayCharacter(c)),
        }
    }
    Ok(Node { level: LEAF_LEVEL, content: Content::Cells(cells) })
}

/// What a node would come to. Both counts saturate.
#[derive(Clone, Copy, Default)]
struct Census {
    population: u64,
    tiles: u64,
}

impl Tree {
    /// Reads `level nw ne sw se`. At level 1 the four are states.
    fn branch(&self, text: &str, draft: &mut Draft) -> Result<Node, Cause> {
        let numbers: Result<Vec<u64>, _> = words(text).map(str::parse).collect();
        let Ok(&[level @ (1..), nw, ne, sw, se]) = numbers.as_deref() else { return Err(Cause::BadNode) };
        let level = u32::try_from(level).ok().filter(|&level| level <= HIGHEST_LEVEL).ok_or(Cause::TooFar)?;

        let (mut children, mut cells) = ([0; 4], 0);
        for ((number, (x, y)), child) in [nw, ne, sw, se].into_iter().zip(QUADRANTS).zip(&mut children) {
            let content = if level == 1 {
                match draft.state(number)? {
                    state @ 0..=1 => Content::Cells(state.into()),
                    _ => return Err(Cause::OtherFormat("Multi-state macrocell")),
                }
            } else {
                self.child(number, level)?.content
            };
            if let (Content::Cells(part), ..=LEAF_LEVEL) = (content, level) {
                cells |= part << ((8 * y + x) << (level - 1));
            }
            *child = number as u32;
        }
        Ok(Node {
            level,
            content: if level <= LEAF_LEVEL { Content::Cells(cells) } else { Content::Children(children) },
        })
    }

    fn child(&self, number: u64, parent_level: u32) -> Result<Node, Cause> {
        let node = usize::try_from(number).ok().and_then(|index| self.0.get(index));
        match node {
            None => Err(Cause::UndefinedNode(number)),
            Some(node) if number != 0 && node.level + 1 != parent_level => Err(Cause::WrongLevel(number)),
            Some(&node) => Ok(node),
        }
    }

    /// The cells, placed as Golly does: the root's south-east child starts at (0, 1).
    pub fn expand(&self) -> Result<Cells, Cause> {
        let (census, root) = (self.census(), self.0.len() - 1);
        Canvas::check(census[root].population, census[root].tiles)?;

        let mut canvas = Canvas::default();
        let half = (1i128 << self.0[root].level) / 2;
        let mut pending = vec![(root, -half, 1 - half)];
        while let Some((index, x, y)) = pending.pop() {
            match self.0[index] {
                _ if census[index].population == 0 => {}
                Node { level, content: Content::Children(children) } if level > TILE_LEVEL => {
                    let offset = |half: u32| i128::from(half) << (level - 1);
                    let placed = children.into_iter().zip(QUADRANTS);
                    pending.extend(placed.map(|(child, (dx, dy))| (child as usize, x + offset(dx), y + offset(dy))));
                }
                _ if x.abs().max(y.abs()) > i128::from(COORDINATE_LIMIT + TILE) => return Err(Cause::TooFar),
                node => {
                    let mut tile = [0; TILE as usize];
                    self.draw(node, 0, 0, &mut tile);
                    canvas.add_tile(Point::new(x as i64, y as i64), &tile)?;
                }
            }
        }
        Ok(canvas.finish())
    }

    fn census(&self) -> Vec<Census> {
        let mut all: Vec<Census> = Vec::with_capacity(self.0.len());
        for node in &self.0 {
            let mut census = match node.content {
                Content::Cells(cells) => Census { population: cells.count_ones().into(), tiles: 0 },
                Content::Children(children) => {
                    let sum = |count: fn(Census) -> u64| {
                        children.iter().map(|&child| count(all[child as usize])).fold(0, u64::saturating_add)
                    };
                    Census { population: sum(|child| child.population), tiles: sum(|child| child.tiles) }
                }
            };
            if node.level <= TILE_LEVEL {
                census.tiles = census.population.min(1);
            }
            all.push(census);
        }
        all
    }

    fn draw(&self, node: Node, x: u32, y: u32, tile: &mut Tile) {
        match node.content {
            Content::Cells(0) => {}
            Content::Cells(cells) => {
                for (row, byte) in tile[y as usize..].iter_mut().zip(cells.to_le_bytes()) {
                    *row |= u64::from(byte) << x;
                }
            }
            Content::Children(children) => {
                let half = 1 << (node.level - 1);
                for (child, (dx, dy)) in children.into_iter().zip(QUADRANTS) {
                    self.draw(self.0[child as usize], x + dx * half, y + dy * half, tile);
                }
            }
        }
    }
}
