//! Where the recursion ends: a square of 32×32 cells, stepped in registers for up to eight generations.
//!
//! Its even rows are one vector and its odd rows another. A plane keeps two rows in each 32 bits, so leaves get there
//! by masks and shifts alone. Wrong cells creep in from the edges, a cell a generation, and never reach the middle.

use std::sync::Arc;

use fearless_simd::{Level, dispatch, prelude::*, u32x8, u32x16};

use crate::life::Rule;
use crate::life::engine::circuit::{Circuit, INPUTS};
use crate::life::engine::cpu::logic::{Bits, Block, Life, Logic, Sum, Table};
use crate::life::tree::leaf::{BLANK, MOST_PLANES, Plane, Planes};
use crate::life::tree::{Forest, Id, Quad};

/// One plane of the square: its even rows, then its odd ones.
type Sheet<S> = [Bits<S>; 2];

/// For each cell of 16 rows, the nine cells of its block.
type Blocks<S> = [Bits<S>; INPUTS];

pub struct Kernel {
    level: Level,
    rule: Rule,
    /// Only for rules that do not merely count.
    circuit: Option<Arc<Circuit>>,
}

impl Kernel {
    pub fn new(level: Level, rule: Rule) -> Self {
        Self { level, rule, circuit: rule.totalistic().is_none().then(|| Circuit::of(rule)) }
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The middle of four leaves after so many generations.
    #[inline(never)]
    pub fn future(&self, forest: &mut Forest, [nw, ne, sw, se]: Quad, generations: u32) -> Id {
        let (leaves, mut middle) = ([forest.leaf(nw), forest.leaf(ne), forest.leaf(sw), forest.leaf(se)], BLANK);
        if self.rule == Rule::LIFE {
            dispatch!(self.level, simd => run_life(simd, leaves, generations, &mut middle));
        } else {
            dispatch!(self.level, simd => self.run(simd, leaves, generations, &mut middle));
        }
        forest.sprout(&middle)
    }

    #[inline(always)]
    fn run<S: Simd>(&self, simd: S, leaves: [&[Plane]; 4], generations: u32, middle: &mut Planes) {
        let none = Bits::splat(simd, 0);
        let sheets = &mut [[none; 2]; MOST_PLANES][..leaves[0].len()];
        for (plane, sheet) in sheets.iter_mut().enumerate() {
            *sheet = load(simd, leaves, plane);
        }
        let mut table = self.rule.totalistic().map(|counts| Table::new(simd, counts));
        let mut wires = vec![[none; 2]; self.circuit.as_ref().map_or(0, |circuit| INPUTS + circuit.gates.len())];
        for _ in 0..generations {
            let would_live = match (&mut table, &self.circuit) {
                (Some(table), _) => by_counts(table, sheets[0]),
                (None, Some(circuit)) => by_circuit(circuit, sheets[0], &mut wires),
                (None, None) => unreachable!("a rule counts or has a circuit"),
            };
            decay(sheets, would_live, self.rule.states());
        }
        for (plane, &sheet) in middle.iter_mut().zip(&*sheets) {
            *plane = store(sheet);
        }
    }
}

#[inline(always)]
fn run_life<S: Simd>(simd: S, leaves: [&[Plane]; 4], generations: u32, middle: &mut Planes) {
    let mut sheet = load(simd, leaves, 0);
    for _ in 0..generations {
        sheet = by_counts(&mut Life, sheet);
    }
    middle[0] = store(sheet);
}

#[inline(always)]
fn load<S: Simd>(simd: S, [nw, ne, sw, se]: [&[Plane]; 4], plane: usize) -> Sheet<S> {
    let (west, east) = (stacked(simd, nw[plane], sw[plane]), stacked(simd, ne[plane], se[plane]));
    [(west & 0xffff | east << 16).bitcast(), (west >> 16 | east & 0xffff_0000).bitcast()]
}

#[inline(always)]
fn stacked<S: Simd>(simd: S, north: Plane, south: Plane) -> u32x16<S> {
    u32x8::load_array(simd, bytemuck::cast(north)).combine(u32x8::load_array(simd, bytemuck::cast(south)))
}

/// The middle.
#[inline(always)]
fn store<S: Simd>([even, odd]: Sheet<S>) -> Plane {
    let (even, odd): (u32x16<S>, u32x16<S>) = (even.bitcast(), odd.bitcast());
    bytemuck::cast((even >> 8 & 0xffff | odd >> 8 << 16).rotate_elements_left::<4>().split().0.to_array())
}

#[inline(always)]
fn blocks<S: Simd>([even, odd]: Sheet<S>) -> [Blocks<S>; 2] {
    let above: Bits<S> = odd.bitcast::<u32x16<S>>().rotate_elements_right::<1>().bitcast();
    let below: Bits<S> = even.bitcast::<u32x16<S>>().rotate_elements_left::<1>().bitcast();
    [block(above, even, odd), block(even, odd, below)]
}

#[inline(always)]
fn block<S: Simd>(a: Bits<S>, b: Bits<S>, c: Bits<S>) -> Blocks<S> {
    [a << 1, a, a >> 1, b << 1, b, b >> 1, c << 1, c, c >> 1]
}

#[inline(always)]
fn by_counts<S: Simd>(logic: &mut impl Logic<S>, sheet: Sheet<S>) -> Sheet<S> {
    let [[a, b, c, d, e, f, g, h, i], [.., j, k, l]] = blocks(sheet);
    let (above, pair, below) = (Sum::of(a, b, c), [Sum::of(d, e, f), Sum::of(g, h, i)], Sum::of(j, k, l));
    [logic.next(sheet[0], Block { pair, third: above }), logic.next(sheet[1], Block { pair, third: below })]
}

#[inline(always)]
fn by_circuit<S: Simd>(circuit: &Circuit, sheet: Sheet<S>, wires: &mut [Sheet<S>]) -> Sheet<S> {
    let [even, odd] = blocks(sheet);
    for input in 0..INPUTS {
        wires[input] = [even[input], odd[input]];
    }
    for (n, gate) in circuit.gates.iter().enumerate() {
        let (a, b, c) = (wires[gate.inputs[0]], wires[gate.inputs[1]], wires[gate.inputs[2]]);
        wires[INPUTS + n] = [gate.op.apply(a[0], b[0], c[0]), gate.op.apply(a[1], b[1], c[1])];
    }
    let [even, odd] = wires[circuit.output];
    if circuit.is_inverted { [!even, !odd] } else { [even, odd] }
}

/// Completes a generation, given the cells that would live if none were dying. The other planes are a counter.
#[inline(always)]
fn decay<S: Simd>(sheets: &mut [Sheet<S>], would_live: Sheet<S>, states: u16) {
    let [live, digits @ ..] = sheets else { return };
    for half in 0..2 {
        let mut dying = Bits::splat(live[half].simd, 0);
        let mut is_last = !dying;
        for (place, digit) in digits.iter().enumerate() {
            dying |= digit[half];
            is_last &= if (states - 2) >> place & 1 == 1 { digit[half] } else { !digit[half] };
        }
        let mut carry = dying | live[half] & !would_live[half];
        for digit in digits.iter_mut() {
            (digit[half], carry) = ((digit[half] ^ carry) & !is_last, digit[half] & carry);
        }
        live[half] = would_live[half] & !dying;
    }
}
