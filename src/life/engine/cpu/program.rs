//! Interpreting the circuit of an isotropic rule. Each gate takes a batch of rows, which pays for decoding it.

use std::cell::Cell;

use fearless_simd::prelude::*;

use super::decay::Decay;
use super::logic::Bits;
use super::weave;
use crate::life::engine::circuit::{Circuit, INPUTS, Op};

/// The rows that are worked on together. The wires in use, and the patch, still fit the first-level cache.
const BATCH: usize = 8;
/// A batch with the rows above and below it.
const COLUMN: usize = BATCH + 2;

/// A circuit after register allocation. Operands are offsets into a scratch area of rows, which starts with three
/// columns: the batch's west neighbours, the batch itself, and its east neighbours. The nine inputs lie within those.
/// All other wires share the rest, and reuse a place once its wire is no longer needed.
pub struct CircuitProgram {
    steps: Vec<(Op, [usize; 3], usize)>,
    result: usize,
    is_inverted: bool,
    scratch_rows: usize,
}

impl CircuitProgram {
    pub fn new(circuit: &Circuit) -> Self {
        let mut last_use = vec![0; INPUTS + circuit.gates.len()];
        for (index, gate) in circuit.gates.iter().enumerate() {
            gate.inputs.iter().for_each(|&wire| last_use[wire] = index);
        }
        let mut places: Vec<_> = (0..INPUTS).map(|bit| bit % 3 * COLUMN + bit / 3).collect();
        let (mut steps, mut free, mut scratch_rows) = (Vec::new(), Vec::new(), 3 * COLUMN);
        for (index, gate) in circuit.gates.iter().enumerate() {
            for wire in gate.inputs {
                if wire >= INPUTS && last_use[wire] == index && !free.contains(&places[wire]) {
                    free.push(places[wire]);
                }
            }
            let target = free.pop().unwrap_or(scratch_rows);
            scratch_rows = scratch_rows.max(target + BATCH);
            steps.push((gate.op, gate.inputs.map(|wire| places[wire]), target));
            places.push(target);
        }
        Self { steps, result: places[circuit.output], is_inverted: circuit.is_inverted, scratch_rows }
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn scratch_rows(&self) -> usize {
        self.scratch_rows
    }

    /// Replaces all rows but the first and the last by their next generation, in which nothing lives outside `columns`.
    #[inline(always)]
    pub fn sweep<S: Simd>(
        &self,
        rows: &mut [Bits<S>],
        columns: Bits<S>,
        mut decay: Decay<'_, S>,
        scratch: &mut [Bits<S>],
    ) {
        let flips = Bits::splat(columns.simd, u64::from(self.is_inverted).wrapping_neg());
        put(scratch, BATCH, rows[0]);
        put(scratch, BATCH + 1, rows[1]);
        for top in (1..rows.len() - 1).step_by(BATCH) {
            let height = BATCH.min(rows.len() - 1 - top);
            for column in [0, COLUMN, 2 * COLUMN] {
                scratch.copy_within(column + BATCH..column + COLUMN, column);
            }
            for y in 0..height {
                put(scratch, y + 2, rows[top + y + 1]);
            }
            self.run(Cell::from_mut(&mut *scratch).as_slice_of_cells());
            for (row, &result) in rows[top..][..height].iter_mut().zip(&scratch[self.result..]) {
                *row = decay.next(*row, (result ^ flips) & columns);
            }
        }
    }

    #[inline(always)]
    fn run<S: Simd>(&self, scratch: &[Cell<Bits<S>>]) {
        for &(op, [a, b, c], target) in &self.steps {
            let operands = [batch(scratch, a), batch(scratch, b), batch(scratch, c), batch(scratch, target)];
            // Each arm gets a loop of its own.
            match op {
                Op::And => apply(Op::And, operands),
                Op::AndNot => apply(Op::AndNot, operands),
                Op::Or => apply(Op::Or, operands),
                Op::Xor => apply(Op::Xor, operands),
                Op::Select => apply(Op::Select, operands),
                Op::SelectNot => apply(Op::SelectNot, operands),
                Op::Parity => apply(Op::Parity, operands),
                Op::Majority => apply(Op::Majority, operands),
            }
        }
    }
}

type Batch<S> = [Cell<Bits<S>>; BATCH];

#[inline(always)]
fn batch<S: Simd>(scratch: &[Cell<Bits<S>>], place: usize) -> &Batch<S> {
    scratch[place..].first_chunk().expect("a place in the scratch area")
}

#[inline(always)]
fn apply<S: Simd>(op: Op, [a, b, c, target]: [&Batch<S>; 4]) {
    for y in 0..BATCH {
        target[y].set(op.apply(a[y].get(), b[y].get(), c[y].get()));
    }
}

/// Enters a row into the three columns.
#[inline(always)]
fn put<S: Simd>(scratch: &mut [Bits<S>], y: usize, row: Bits<S>) {
    let [west, east] = weave::west_and_east(row);
    (scratch[y], scratch[COLUMN + y], scratch[2 * COLUMN + y]) = (west, row, east);
}
