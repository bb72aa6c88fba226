//! The text of a step kernel: `step.wgsl`, completed for one rule, shape and kind of edge.

use super::Shape;
use super::formula::Formula;
use crate::gpu::shader::wgsl;
use crate::life::Rule;
use crate::life::engine::circuit::{Circuit, Gate, INPUTS, Op};

/// Everything that is compiled into a tuned kernel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub rule: Rule,
    pub shape: Shape,
    pub wraps: bool,
    pub has_seam: bool,
    pub skips: bool,
    /// Rows are compared even after a change was found, where a load costs less than a branch.
    pub compares_all: bool,
}

/// The kernel that takes any B/S rule from the uniform.
pub fn plain_source() -> String {
    unrolled(wgsl!("life/board", "life/slice", "life/step", "life/plain"), 1)
}

impl Recipe {
    pub fn source(self) -> String {
        let Self { rule, shape, wraps, has_seam, skips, compares_all } = self;
        let Shape { stages, rows_per_turn, group_size, .. } = shape;
        let each = |count, line: fn(u32) -> String| (0..count).map(line).collect::<String>();
        let declarations = each(stages, |n| format!("var<private> stage_{n}: Stage;\n"));
        let chain = each(stages, |n| format!("    row = through(&stage_{n}, row, y - {});\n", n + 1));
        let turn = each(rows_per_turn, |n| format!("    take_row(y + {n});\n"));
        let (planes, oldest, lives) = (1 + rule.dying_planes(), rule.states() - 2, lives(rule));
        let frame = unrolled(wgsl!("life/board", "life/slice", "life/step"), planes);
        format!(
            "{frame}
const GROUP_SIZE = {group_size};
const STAGES = {stages};
const ROWS_PER_TURN = {rows_per_turn};
const SKIPS = {skips};
const COMPARES_ALL = {compares_all};
const PLANES = {planes}u;
const OLDEST = {oldest}u;
{declarations}
fn wraps() -> bool {{ return {wraps}; }}
fn has_seam() -> bool {{ return {has_seam}; }}
fn lives(above: Line, level: Line, below: Line) -> vec4u {{
{lives}}}
fn through_all_stages(input: Row, y: i32) -> Row {{
    var row = input;
{chain}    return row;
}}
fn take_turn(y: i32) {{
{turn}}}
"
        )
    }
}

/// The body of `lives`.
fn lives(rule: Rule) -> String {
    /// From a search through all circuits of three gates with three inputs each. No shorter one exists.
    const LIFE: &str = "
    let first = count.ones ^ (count.carry & ~(count.ones & count.fours));
    let ruled_out = count.twos ^ (first & ~(count.twos & count.fours));
    return ~ruled_out & (count.ones | level.centre);\n";

    let count = "    let count = count_of(above, level, below);";
    match rule.totalistic() {
        Some(_) if rule.with_states(2) == Rule::LIFE => format!("{count}{LIFE}"),
        Some(rule) => format!("{count}\n    return {};\n", Formula::of(rule)),
        None => wired(&Circuit::of(rule)),
    }
}

fn wired(circuit: &Circuit) -> String {
    let wire = |index: usize| match index {
        ..INPUTS => format!("{}.{}", ["above", "level", "below"][index / 3], ["west", "centre", "east"][index % 3]),
        _ => format!("wire_{index}"),
    };
    let statement = |(index, &Gate { op, inputs })| {
        let [a, b, c] = inputs.map(wire);
        let value = match op {
            Op::And => format!("{a} & {b}"),
            Op::AndNot => format!("{a} & ~{b}"),
            Op::Or => format!("{a} | {b}"),
            Op::Xor => format!("{a} ^ {b}"),
            Op::Select => format!("choose({a}, {b}, {c})"),
            Op::SelectNot => format!("choose({a}, {b}, ~{c})"),
            Op::Parity => format!("{a} ^ {b} ^ {c}"),
            Op::Majority => format!("majority({a}, {b}, {c})"),
        };
        format!("    let {} = {value};\n", wire(index))
    };
    let statements: String = (INPUTS..).zip(&circuit.gates).map(statement).collect();
    format!("{statements}    return {}{};\n", if circuit.is_inverted { "~" } else { "" }, wire(circuit.output))
}

/// `source` with each loop over the planes written out. wgpu guards loops against running for ever, after which
/// compilers no longer unroll them, and an array that is indexed at run time leaves the registers.
fn unrolled(source: &str, planes: usize) -> String {
    let (mut lines, mut result) = (source.lines(), String::new());
    while let Some(line) = lines.next() {
        let head =
            line.strip_suffix("u; plane < PLANES; plane++) {").and_then(|head| head.split_once("for (var plane = "));
        let Some((indent, first)) = head else {
            result.extend([line, "\n"]);
            continue;
        };
        let body: Vec<_> = lines.by_ref().take_while(|line| line.strip_prefix(indent) != Some("}")).collect();
        for plane in first.parse().expect("a loop that starts at a number")..planes {
            result += &format!("{indent}{{ const plane = {plane}u;\n{}\n{indent}}}\n", body.join("\n"));
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gpu::shader::assert_valid;

    #[test]
    fn generated_kernels_are_valid_wgsl_with_no_loop_over_planes() {
        let shape = Shape { stages: 3, rows_per_turn: 2, tile_rows: 32, group_size: 64 };
        let rules = ["life", "B/S", "B012345678/S012345678", "B0257/S23458", "tlife", "/2/3", "2-i34q/3/256"];
        let recipe = |rule| Recipe { rule, shape, wraps: true, has_seam: true, skips: true, compares_all: false };
        for source in rules.map(|rule| recipe(rule.parse().unwrap()).source()).into_iter().chain([plain_source()]) {
            assert_valid(&source);
            assert!(!source.contains("< PLANES"));
        }
    }
}
