//! The rows of an array as programs print or spell it: each innermost pair of brackets is one.

use super::Row;
use super::header::{self, First};
use super::symbol::Symbol;
use crate::life::format::lines::Line;
use crate::life::format::paste::{is_blank, trim};

pub const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

/// An innermost pair of brackets.
struct Leaf {
    line: u64,
    text: String,
    depth: usize,
}

/// The rows, and whether a bracket was still open at the end.
pub fn rows(lines: &[Line]) -> (Vec<Row<'static>>, bool) {
    let (mut rows, mut siblings, mut open) = (Vec::new(), Vec::<Leaf>::new(), None::<Leaf>);
    // What has come since the last leaf: how far the depth has dropped, and any text but punctuation.
    let (mut depth, mut lowest, mut between, mut between_before) = (0, 0, String::new(), String::new());
    let mut number = 0;
    let is_string = |line: &Line| trim(&line.with_margins()).starts_with(['"', '\'']);
    for line in lines.iter().filter(|line| !line.is_comment() || is_string(line)) {
        if std::mem::replace(&mut number, line.number) != line.number {
            open.iter_mut().for_each(|leaf| leaf.text.push('\n'));
        }
        for c in without_notation(&line.with_margins()).chars() {
            match (&mut open, c) {
                (_, '[' | '(' | '{') => {
                    depth += 1;
                    let outer = open.replace(Leaf { line: number, text: String::new(), depth });
                    between.extend(outer.iter().flat_map(|outer| outer.text.chars().filter(|&c| is_telling(c))));
                }
                (_, ']' | ')' | '}') => {
                    depth = depth.saturating_sub(1);
                    let Some(leaf) = open.take() else {
                        lowest = lowest.min(depth);
                        continue;
                    };
                    // The same word may stand before each, as in `Point(1, 0), Point(2, 1)`.
                    let is_sibling = lowest + 1 >= leaf.depth && between_before.ends_with(&between);
                    if !is_sibling || siblings.last().is_some_and(|last| last.depth != leaf.depth) {
                        add_rows(std::mem::take(&mut siblings), &mut rows);
                    }
                    siblings.push(leaf);
                    (lowest, between_before) = (depth, std::mem::take(&mut between));
                }
                (Some(leaf), _) if !(trim(&leaf.text).is_empty() && c == '/') => leaf.text.push(c),
                // The rest of the line is a comment of the program.
                (_, '#' | '/' | '%') => break,
                _ => between.extend(is_telling(c).then_some(c)),
            }
        }
    }
    siblings.extend(open);
    add_rows(siblings, &mut rows);
    (rows, depth > 0)
}

/// Takes out NumPy's `np.int64(…)` around a number, and the `...` with which MATLAB continues a line.
fn without_notation(line: &str) -> String {
    let line = line.strip_suffix(" ...").filter(|line| line.ends_with([';', ','])).unwrap_or(line);
    let mut pieces = line.split("np.int");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |bare, piece| bare + &piece.split_once('(').map_or(piece, |(_, rest)| rest).replacen(')', "", 1))
}

fn is_telling(c: char) -> bool {
    !is_blank(c) && !matches!(c, ',' | ';' | '\n') && !CLOSING.contains(&c)
}

fn add_rows(siblings: Vec<Leaf>, rows: &mut Vec<Row<'static>>) {
    let (first, row) = (rows.len(), |line, text: &str| Row::new(line, text.replace('\n', " ").into()));
    let is_box = |leaf: &Leaf| leaf.depth == 1 && trim(&leaf.text).chars().count() <= 1;
    match &siblings[..] {
        [leaf] => rows.extend(parts(leaf).map(|(line, text)| row(line, text))),
        // Boxes such as `[ ][X][ ]` are cells.
        all if all.iter().all(is_box) => {
            rows.extend(all.chunk_by(|a, b| a.line == b.line).map(|boxes| {
                row(boxes[0].line, &boxes.iter().map(|leaf| format!("{},", leaf.text)).collect::<String>())
            }))
        }
        all => rows.extend(all.iter().map(|leaf| row(leaf.line, &named_pair(&leaf.text).unwrap_or(leaf.text.clone())))),
    }
    rows.get_mut(first).into_iter().for_each(|row| row.starts_anew = true);
}

/// The rows within one pair of brackets: strings as in `[".#", "#."]`, or else what lines or semicolons set apart.
fn parts(leaf: &Leaf) -> impl Iterator<Item = (u64, &str)> {
    let first = trim(leaf.text.split(',').next().unwrap_or_default());
    let is_strings = first.starts_with(['"', '\''])
        && (first.len() > 3 && first.bytes().all(|byte| b"\"'01".contains(&byte)) || Symbol::of_field(first).is_none());
    let has_rows = leaf.text.split(';').any(|part| trim(part).contains(|c| c == ',' || is_blank(c)));
    let separator = if is_strings {
        ','
    } else if has_rows {
        ';'
    } else {
        '\n'
    };
    let lines = (leaf.line..).zip(leaf.text.split('\n'));
    let parts = lines.flat_map(move |(line, text)| text.split(separator).map(move |part| (line, part)));
    parts.filter(|(_, text)| !trim(text).is_empty())
}

/// `"y": 2, "x": 1` and `row=2, col=1` as `1,2`.
fn named_pair(text: &str) -> Option<String> {
    let (first, second) = text.split_once(',')?;
    let ((name, a), (_, b)) = first.split_once([':', '=']).zip(second.split_once([':', '=']))?;
    Some(if header::axis(name) == Some(First::Row) { format!("{b},{a}") } else { format!("{a},{b}") })
}
