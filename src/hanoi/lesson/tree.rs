//! The tree of calls, folded so that it stays small around the running call.

use std::cmp::Ordering;

use super::{Call, Line, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Ahead,
    OnStack,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    pub call: Call,
    pub progress: Progress,
    /// From 0 at the left edge to 1 at the right.
    pub x: f32,
    pub parent_x: Option<f32>,
    /// Whether it stands for all the calls below it too.
    pub is_folded: bool,
}

/// Opens `levels` levels around the running call. Above them, only the calls on the stack are open.
pub fn unfold(trace: &Trace, levels: u8) -> Vec<Node> {
    let crown = trace.top().call.discs.max(levels).min(trace.root().discs);
    let root = Node { call: trace.root(), progress: Progress::OnStack, x: 0.5, parent_x: None, is_folded: false };
    let (mut nodes, mut waiting) = (Vec::new(), vec![root]);
    while let Some(node) = waiting.pop() {
        nodes.push(node);
        let Some(children) = node.call.children().filter(|_| !node.is_folded) else { continue };
        for (call, line, side) in [(children[0], Line::Clear, -1.0), (children[1], Line::Rebuild, 1.0)] {
            let progress = progress_of_child(trace, node, line);
            let (offset, is_folded) = match crown.checked_sub(node.call.discs) {
                Some(depth) => (0.25 / f32::from(1_u16 << depth), depth + 1 == levels && call.discs > 0),
                None if progress == Progress::OnStack => (0.0, false),
                None => (0.36, true),
            };
            waiting.push(Node { call, progress, x: node.x + side * offset, parent_x: Some(node.x), is_folded });
        }
    }
    nodes
}

/// How far the call is that `parent` makes on `line`.
fn progress_of_child(trace: &Trace, parent: Node, line: Line) -> Progress {
    if parent.progress != Progress::OnStack {
        return parent.progress;
    }
    let frame = trace.stack()[usize::from(trace.root().discs - parent.call.discs)];
    match frame.line.cmp(&line) {
        Ordering::Greater => Progress::Done,
        Ordering::Equal if frame != trace.top() => Progress::OnStack,
        _ => Progress::Ahead,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::hanoi::Peg;

    fn calls(nodes: &[Node], wanted: impl Fn(Progress) -> bool) -> HashSet<Call> {
        nodes.iter().filter(|node| wanted(node.progress)).map(|node| node.call).collect()
    }

    #[test]
    fn the_tree_grows_by_exactly_the_calls_that_were_made() {
        let (mut trace, mut made) = (Trace::start(Call::new(4, Peg::A, Peg::C)), HashSet::new());
        while !trace.is_at_end() {
            made.insert(trace.top().call);
            assert_eq!(calls(&unfold(&trace, 4), |progress| progress != Progress::Ahead), made);
            trace.step_into();
        }
        assert_eq!(made.len(), 31);
    }

    #[test]
    fn a_huge_tree_folds_and_still_shows_the_whole_stack() {
        for made in [0, 1, 96, 1 << 63, u64::MAX.into()] {
            let trace = Trace::after_moves(Call::new(64, Peg::A, Peg::C), made);
            let nodes = unfold(&trace, 4);
            let stack = trace.stack().iter().map(|frame| frame.call).collect();
            assert_eq!(calls(&nodes, |progress| progress == Progress::OnStack), stack);
            assert!(nodes.len() <= 2 * 60 + 31);
        }
    }
}
