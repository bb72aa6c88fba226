//! A circuit under construction, which knows what each of its wires computes.

use std::ops::Not;

use super::truth::TruthTable;
use super::{Circuit, Gate, INPUTS, Op};

/// A wire or its complement. Complements cost nothing: the gates that read them become other gates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Signal {
    wire: usize,
    is_inverted: bool,
}

impl Signal {
    pub fn wire(wire: usize) -> Self {
        Self { wire, is_inverted: false }
    }

    fn inverted_if(self, condition: bool) -> Self {
        Self { is_inverted: self.is_inverted != condition, ..self }
    }
}

impl Not for Signal {
    type Output = Self;

    fn not(self) -> Self {
        self.inverted_if(true)
    }
}

#[derive(Clone)]
pub struct Builder {
    gates: Vec<Gate>,
    /// For each wire, where it is true and where it is false.
    truths: Vec<[TruthTable; 2]>,
}

impl Builder {
    pub fn new() -> Self {
        let inputs = (0..INPUTS).map(|bit| TruthTable::from_fn(|block| block >> bit & 1 == 1));
        Self { gates: Vec::new(), truths: inputs.map(|truth| [truth, !truth]).collect() }
    }

    pub fn truth(&self, signal: Signal) -> &TruthTable {
        &self.truths[signal.wire][usize::from(signal.is_inverted)]
    }

    /// Every wire so far and its complement, the oldest first.
    pub fn signals(&self) -> impl Iterator<Item = Signal> {
        (0..self.truths.len()).map(Signal::wire).flat_map(|signal| [signal, !signal])
    }

    /// Adds a gate over the inputs' wires, ignoring inversion, or reuses a signal that has the same truth table.
    fn gate(&mut self, op: Op, inputs: [Signal; 3]) -> Signal {
        let inputs = inputs.map(|signal| signal.wire);
        let [a, b, c] = inputs.map(|wire| self.truths[wire][0]);
        let truth = op.apply(a, b, c);
        let known = self.signals().find(|&signal| *self.truth(signal) == truth);
        known.unwrap_or_else(|| {
            self.gates.push(Gate { op, inputs });
            self.truths.push([truth, !truth]);
            Signal::wire(self.truths.len() - 1)
        })
    }

    pub fn and(&mut self, a: Signal, b: Signal) -> Signal {
        match (a.is_inverted, b.is_inverted) {
            (false, false) => self.gate(Op::And, [a, b, b]),
            (false, true) => self.gate(Op::AndNot, [a, b, b]),
            (true, false) => self.gate(Op::AndNot, [b, a, a]),
            (true, true) => !self.gate(Op::Or, [a, b, b]),
        }
    }

    pub fn or(&mut self, a: Signal, b: Signal) -> Signal {
        !self.and(!a, !b)
    }

    pub fn xor(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Op::Xor, [a, b, b]).inverted_if(a.is_inverted != b.is_inverted)
    }

    pub fn select(&mut self, condition: Signal, then: Signal, otherwise: Signal) -> Signal {
        let (then, otherwise) = if condition.is_inverted { (otherwise, then) } else { (then, otherwise) };
        if then == otherwise {
            return then;
        }
        let op = if then.is_inverted == otherwise.is_inverted { Op::Select } else { Op::SelectNot };
        self.gate(op, [condition, then, otherwise]).inverted_if(then.is_inverted)
    }

    /// The number of `bits` that are set, in binary from the lowest digit. None of them is inverted.
    pub fn count(&mut self, mut bits: Vec<Signal>) -> Vec<Signal> {
        let mut digits = Vec::new();
        while !bits.is_empty() {
            let mut carries = Vec::new();
            while let [a, b, ref rest @ ..] = bits[..] {
                let (sum, carry, used) = match *rest {
                    [c, ..] => (self.gate(Op::Parity, [a, b, c]), self.gate(Op::Majority, [a, b, c]), 3),
                    [] => (self.xor(a, b), self.and(a, b), 2),
                };
                bits.drain(..used);
                bits.push(sum);
                carries.push(carry);
            }
            digits.append(&mut bits);
            bits = carries;
        }
        digits
    }

    /// The gates that `output` depends on.
    pub fn finish(&self, output: Signal) -> Circuit {
        let mut is_needed: Vec<_> = (0..self.truths.len()).map(|wire| wire == output.wire).collect();
        for (index, gate) in self.gates.iter().enumerate().rev() {
            if is_needed[INPUTS + index] {
                gate.inputs.iter().for_each(|&wire| is_needed[wire] = true);
            }
        }
        let (mut gates, mut numbers) = (Vec::new(), Vec::from_iter(0..INPUTS));
        for (gate, &is_needed) in self.gates.iter().zip(&is_needed[INPUTS..]) {
            numbers.push(INPUTS + gates.len());
            gates.extend(is_needed.then(|| Gate { op: gate.op, inputs: gate.inputs.map(|wire| numbers[wire]) }));
        }
        Circuit { gates, output: numbers[output.wire], is_inverted: output.is_inverted }
    }
}
