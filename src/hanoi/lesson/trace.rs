//! A debugger for the recursive function. Any moment of a run is reached in O(n), however many moves lie before it.

use super::Call;

/// How far a call has come, in the order of execution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum CodeLine {
    /// Is n zero?
    Test,
    /// n is zero, so the call returns.
    Return,
    /// The first recursive call is about to be made, or is running.
    Clear,
    /// The first recursive call has returned.
    Cleared,
    /// The call's own disc has just moved.
    Move,
    /// The second recursive call is about to be made, or is running.
    Rebuild,
    /// The second recursive call has returned.
    Rebuilt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StackFrame {
    pub call: Call,
    pub line: CodeLine,
}

impl StackFrame {
    fn first(call: Call) -> Self {
        Self { call, line: CodeLine::Test }
    }

    fn last(call: Call) -> Self {
        Self { call, line: if call.discs == 0 { CodeLine::Return } else { CodeLine::Rebuilt } }
    }
}

/// The call stack at one moment of a run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trace {
    /// From the outermost call inwards, and never empty.
    stack: Vec<StackFrame>,
}

impl Trace {
    pub fn start(root: Call) -> Self {
        Self { stack: vec![StackFrame::first(root)] }
    }

    /// The moment at which move number `made` has just been made, or the start for none.
    pub fn after_moves(root: Call, made: u128) -> Self {
        match made.min(root.moves()) {
            0 => Self::start(root),
            made => Self::descend(root, made, CodeLine::Move, |call| call.own_move() == made),
        }
    }

    /// The moment at which `wanted`, a call of this run, begins.
    pub fn entering(root: Call, wanted: Call) -> Self {
        Self::descend(root, wanted.before, CodeLine::Test, |call| call.discs == wanted.discs)
    }

    /// Follows the calls that span the time after `made` moves, down to `line` of the one that is wanted.
    fn descend(mut call: Call, made: u128, line: CodeLine, is_wanted: impl Fn(Call) -> bool) -> Self {
        let mut stack = Vec::new();
        while let Some([clear, rebuild]) = call.children().filter(|_| !is_wanted(call)) {
            let (line, inner) =
                if made < call.own_move() { (CodeLine::Clear, clear) } else { (CodeLine::Rebuild, rebuild) };
            stack.push(StackFrame { call, line });
            call = inner;
        }
        stack.push(StackFrame { call, line });
        Self { stack }
    }

    pub fn stack(&self) -> &[StackFrame] {
        &self.stack
    }

    pub fn root(&self) -> Call {
        self.stack[0].call
    }

    /// The call that is running.
    pub fn top(&self) -> StackFrame {
        self.stack[self.stack.len() - 1]
    }

    /// How many moves have been made.
    pub fn made(&self) -> u128 {
        let StackFrame { call, line } = self.top();
        match line {
            CodeLine::Test | CodeLine::Return | CodeLine::Clear => call.before,
            CodeLine::Cleared => call.own_move() - 1,
            CodeLine::Move | CodeLine::Rebuild => call.own_move(),
            CodeLine::Rebuilt => call.before + call.moves(),
        }
    }

    pub fn is_at_start(&self) -> bool {
        self.stack == [StackFrame::first(self.root())]
    }

    pub fn is_at_end(&self) -> bool {
        self.stack == [StackFrame::last(self.root())]
    }

    /// Runs one line, and follows it if it is a call.
    pub fn step_into(&mut self) {
        let StackFrame { call, line } = self.top();
        match (line, call.children()) {
            (CodeLine::Clear, Some([inner, _])) | (CodeLine::Rebuild, Some([_, inner])) => {
                self.stack.push(StackFrame::first(inner))
            }
            _ => self.step_over(),
        }
    }

    /// Runs one line, with all the calls that it makes.
    pub fn step_over(&mut self) {
        let StackFrame { call, line } = self.top();
        self.go_to(match line {
            CodeLine::Test if call.discs == 0 => CodeLine::Return,
            CodeLine::Test => CodeLine::Clear,
            CodeLine::Clear => CodeLine::Cleared,
            CodeLine::Cleared => CodeLine::Move,
            CodeLine::Move => CodeLine::Rebuild,
            CodeLine::Rebuild => CodeLine::Rebuilt,
            CodeLine::Return | CodeLine::Rebuilt => return self.step_out(),
        });
    }

    /// Runs the current call to its end, and returns to the caller if there is one.
    pub fn step_out(&mut self) {
        if self.stack.len() == 1 {
            self.stack[0] = StackFrame::last(self.root());
        } else {
            self.stack.pop();
            self.step_over();
        }
    }

    /// Undoes one [`Self::step_into`].
    pub fn step_back(&mut self) {
        let StackFrame { call, line } = self.top();
        let (line, resumed) = match line {
            CodeLine::Test => return self.stack.truncate((self.stack.len() - 1).max(1)),
            CodeLine::Return | CodeLine::Clear => (CodeLine::Test, None),
            CodeLine::Cleared => (CodeLine::Clear, call.children().map(|[clear, _]| clear)),
            CodeLine::Move => (CodeLine::Cleared, None),
            CodeLine::Rebuild => (CodeLine::Move, None),
            CodeLine::Rebuilt => (CodeLine::Rebuild, call.children().map(|[_, rebuild]| rebuild)),
        };
        self.go_to(line);
        self.stack.extend(resumed.map(StackFrame::last));
    }

    fn go_to(&mut self, line: CodeLine) {
        self.stack.last_mut().expect("a running call").line = line;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hanoi::Peg;

    /// Every moment of a run, in order.
    fn run(root: Call) -> Vec<Trace> {
        let next = |trace: &Trace| (!trace.is_at_end()).then(|| after(trace, Trace::step_into));
        std::iter::successors(Some(Trace::start(root)), next).collect()
    }

    fn after(trace: &Trace, step: fn(&mut Trace)) -> Trace {
        let mut trace = trace.clone();
        step(&mut trace);
        trace
    }

    #[test]
    fn the_stack_after_a_seek_is_the_one_reached_by_stepping() {
        for root in (1..=7).map(|discs| Call::new(discs, Peg::B, Peg::A)) {
            let (puzzle, mut made, mut calls) = (root.puzzle(), 0, 0);
            let solution = puzzle.solution();
            for trace in run(root) {
                let StackFrame { call, line } = trace.top();
                if line == CodeLine::Move {
                    let step = solution.move_after(made).unwrap();
                    assert_eq!((call.discs, call.from, call.to), (step.disc.size, step.from, step.to));
                    made += 1;
                    assert_eq!(Trace::after_moves(root, made), trace);
                } else if line == CodeLine::Test {
                    calls += 1;
                    assert_eq!(Trace::entering(root, call), trace);
                }
                assert_eq!(trace.made(), made);
            }
            assert_eq!((made, calls), (solution.length(), 2 * solution.length() + 1));
        }
    }

    #[test]
    fn back_over_and_out_agree_with_single_steps() {
        let run = run(Call::new(4, Peg::A, Peg::C));
        for (now, trace) in run.iter().enumerate() {
            let next_within = |depth| run[now + 1..].iter().find(|t| t.stack.len() <= depth).or(run.last()).unwrap();
            assert_eq!(&after(trace, Trace::step_over), next_within(trace.stack.len()));
            assert_eq!(&after(trace, Trace::step_out), next_within(trace.stack.len() - 1));
            assert_eq!(after(trace, Trace::step_back), run[now.saturating_sub(1)]);
        }
    }

    #[test]
    fn stepping_and_seeking_meet_in_the_middle_of_64_discs() {
        let root = Call::new(64, Peg::A, Peg::C);
        let mut trace = Trace::after_moves(root, (1 << 63) - 1);
        assert_eq!(trace.stack.len(), 64);
        while trace.made() < 1 << 63 {
            trace.step_into();
        }
        assert_eq!(trace, Trace::after_moves(root, 1 << 63));
        assert_eq!(trace.stack, [StackFrame { call: root, line: CodeLine::Move }]);
    }
}
