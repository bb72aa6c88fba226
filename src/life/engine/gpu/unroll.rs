//! Writing out a shader's short loops.
//!
//! wgpu guards loops against running for ever, after which compilers no longer unroll them, and an array that is
//! indexed at run time leaves the registers.

use std::ops::Range;

/// The names of constants, with their values.
type Bounds<'a> = &'a [(&'a str, u32)];

/// `source` with each loop that counts up to one of the `bounds` written out.
pub fn unrolled(source: &str, bounds: Bounds<'_>) -> String {
    let (mut rest, mut result) = (source, String::new());
    while let Some((line, following)) = rest.split_once('\n') {
        rest = following;
        let Some(Head { indent, counter, values }) = Head::of(line, bounds) else {
            result.extend([line, "\n"]);
            continue;
        };
        let (body, following) = rest.split_once(&format!("\n{indent}}}\n")).expect("a loop that ends");
        let body = unrolled(&format!("{body}\n"), bounds);
        result.extend(values.map(|value| format!("{indent}{{ const {counter} = {value}u;\n{body}{indent}}}\n")));
        rest = following;
    }
    result + rest
}

/// A line such as `for (var plane = 1u; plane < PLANES; plane++) {`.
struct Head<'a> {
    indent: &'a str,
    counter: &'a str,
    values: Range<u32>,
}

impl<'a> Head<'a> {
    fn of(line: &'a str, bounds: Bounds<'_>) -> Option<Self> {
        let (indent, rest) = line.split_once("for (var ")?;
        let (counter, rest) = rest.split_once(" = ")?;
        let (first, rest) = rest.split_once("u; ")?;
        let (_, end) = bounds.iter().find(|(name, _)| rest == format!("{counter} < {name}; {counter}++) {{"))?;
        Some(Self { indent, counter, values: first.parse().ok()?..*end })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn loops_with_known_bounds_are_written_out_and_others_stay() {
        let source = "for (var a = 1u; a < A; a++) {\n for (var b = 0u; b < B; b++) {\n  f(a, b);\n }\n}\nend";
        let inner = " for (var b = 0u; b < B; b++) {\n  f(a, b);\n }\n";
        assert_eq!(
            unrolled(source, &[("A", 3)]),
            format!("{{ const a = 1u;\n{inner}}}\n{{ const a = 2u;\n{inner}}}\nend")
        );
        assert_eq!(unrolled(source, &[("A", 3), ("B", 4)]).matches("f(a, b)").count(), 8);
    }
}
