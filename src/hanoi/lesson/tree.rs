//! The tree of calls, folded so that it stays small around the running call.

use std::cmp::Ordering;

use super::{Call, CodeLine, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallState {
    Ahead,
    OnStack,
    Done,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallNode {
    pub call: Call,
    pub state: CallState,
    /// From 0 at the left edge to 1 at the right.
    pub x: f32,
    pub parent_x: Option<f32>,
    /// Whether it stands for all the calls below it too.
    pub is_folded: bool,
}

/// Opens `levels` levels around the running call. Above them, only the calls on the stack are open.
pub fn unfold(trace: &Trace, levels: u8) -> Vec<CallNode> {
    let top_level = trace.top().call.discs.max(levels).min(trace.root().discs);
    let root = CallNode { call: trace.root(), state: CallState::OnStack, x: 0.5, parent_x: None, is_folded: false };
    let (mut nodes, mut waiting) = (Vec::new(), vec![root]);
    while let Some(node) = waiting.pop() {
        nodes.push(node);
        let Some(children) = node.call.children().filter(|_| !node.is_folded) else { continue };
        for (call, line, side) in [(children[0], CodeLine::Clear, -1.0), (children[1], CodeLine::Rebuild, 1.0)] {
            let state = state_of_child(trace, node, line);
            let (offset, is_folded) = match top_level.checked_sub(node.call.discs) {
                Some(depth) => (0.25 / f32::from(1_u16 << depth), depth + 1 == levels && call.discs > 0),
                None if state == CallState::OnStack => (0.0, false),
                None => (0.36, true),
            };
            waiting.push(CallNode { call, state, x: node.x + side * offset, parent_x: Some(node.x), is_folded });
        }
    }
    nodes
}

/// The state of the call that `parent` makes on `line`.
fn state_of_child(trace: &Trace, parent: CallNode, line: CodeLine) -> CallState {
    if parent.state != CallState::OnStack {
        return parent.state;
    }
    let frame = trace.stack()[usize::from(trace.root().discs - parent.call.discs)];
    match frame.line.cmp(&line) {
        Ordering::Greater => CallState::Done,
        Ordering::Equal if frame != trace.top() => CallState::OnStack,
        _ => CallState::Ahead,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::hanoi::Peg;

    fn calls(nodes: &[CallNode], wanted: impl Fn(CallState) -> bool) -> HashSet<Call> {
        nodes.iter().filter(|node| wanted(node.state)).map(|node| node.call).collect()
    }

    #[test]
    fn the_tree_grows_by_exactly_the_calls_that_were_made() {
        let (mut trace, mut made) = (Trace::start(Call::new(4, Peg::A, Peg::C)), HashSet::new());
        while !trace.is_at_end() {
            made.insert(trace.top().call);
            assert_eq!(calls(&unfold(&trace, 4), |state| state != CallState::Ahead), made);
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
            assert_eq!(calls(&nodes, |state| state == CallState::OnStack), stack);
            assert!(nodes.len() <= 2 * 60 + 31);
        }
    }
}
