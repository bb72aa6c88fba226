//! Unrolling the loops of a shader that are marked `@unroll`.
//!
//! wgpu guards every loop against running for ever, after which compilers no longer unroll it, and an array that is
//! indexed at run time leaves the registers. WGSL has no such attribute, so the marker never reaches a compiler.

use std::ops::Range;

/// The names of the constants that marked loops count up to, with their values.
type LoopBounds<'a> = &'a [(&'a str, u32)];

/// Each quotes the line of the shader.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnrollError {
    #[error("expected `@unroll for (var i = 0u; i < BOUND; i++) {{ … }}`: {0}")]
    Malformed(String),
    #[error("the value of this loop's bound is not known: {0}")]
    UnknownBound(String),
    #[error("`break` and `continue` cannot be unrolled: {0}")]
    Jump(String),
    #[error("a loop over one of the known bounds needs `@unroll`: {0}")]
    MissingMarker(String),
}

/// `source` with each marked loop replaced by one block for each value of its counter.
pub fn unrolled(source: &str, bounds: LoopBounds<'_>) -> Result<String, UnrollError> {
    let (starts, tokens): (Vec<_>, Vec<_>) = tokens(source).unzip();
    let shader = Unroller { source, bounds, starts, tokens };
    Ok(source[..shader.start_of(0)].to_owned() + &shader.expand(0..shader.tokens.len())?)
}

/// The words and single punctuation marks of `source` outside its line comments, each with its offset.
fn tokens(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut rest = source.trim_start();
    std::iter::from_fn(move || {
        while rest.starts_with("//") {
            rest = rest.split_once('\n').map_or("", |(_, following)| following.trim_start());
        }
        let (start, first) = (source.len() - rest.len(), rest.chars().next()?);
        let word_length = rest.len() - rest.trim_start_matches(is_in_word).len();
        let (token, following) = rest.split_at(word_length.max(first.len_utf8()));
        rest = following.trim_start();
        Some((start, token))
    })
}

struct Unroller<'a> {
    source: &'a str,
    bounds: LoopBounds<'a>,
    tokens: Vec<&'a str>,
    /// The offset of each token in `source`.
    starts: Vec<usize>,
}

impl Unroller<'_> {
    /// The text of a range of tokens, with its marked loops unrolled.
    fn expand(&self, Range { start: mut at, end }: Range<usize>) -> Result<String, UnrollError> {
        let mut text = String::new();
        while at < end {
            match &self.tokens[at..end] {
                ["@", "unroll", ..] => {
                    let (counter, values, body) = self.marked_loop(at)?;
                    at = body.end + 1;
                    let body = self.expand(body)?;
                    text.extend(values.map(|value| format!("{{ const {counter} = {value}u;\n{body}}}\n")));
                    continue;
                }
                ["for", header @ ..] => {
                    let condition = header.split(|&token| token == ";").nth(1).unwrap_or_default();
                    if self.bounds.iter().any(|(name, _)| condition.contains(name)) {
                        return Err(UnrollError::MissingMarker(self.line_of(at)));
                    }
                }
                _ => {}
            }
            text += &self.source[self.start_of(at)..self.start_of(at + 1)];
            at += 1;
        }
        Ok(text)
    }

    /// The counter, its values and the body's tokens of the loop whose marker starts at token `at`.
    fn marked_loop(&self, at: usize) -> Result<(&str, Range<u32>, Range<usize>), UnrollError> {
        let malformed = || UnrollError::Malformed(self.line_of(at));
        let ["for", "(", "var", counter, "=", first, ";", rest @ ..] = &self.tokens[at + 2..] else {
            return Err(malformed());
        };
        let [tested, "<", bound, ";", stepped, "+", "+", ")", "{", rest @ ..] = rest else { return Err(malformed()) };
        let first = first.strip_suffix('u').and_then(|digits| digits.parse().ok());
        let first = first.filter(|_| tested == counter && stepped == counter).ok_or_else(malformed)?;
        let known = self.bounds.iter().find(|(name, _)| name == bound);
        let &(_, end) = known.ok_or_else(|| UnrollError::UnknownBound(self.line_of(at)))?;

        let mut depth = 1;
        let closes_body = |&token: &&str| {
            depth += i32::from(token == "{") - i32::from(token == "}");
            depth == 0
        };
        let (start, length) =
            (self.tokens.len() - rest.len(), rest.iter().position(closes_body).ok_or_else(malformed)?);
        match rest[..length].iter().position(|&token| token == "break" || token == "continue") {
            Some(jump) => Err(UnrollError::Jump(self.line_of(start + jump))),
            None => Ok((counter, first..end, start..start + length)),
        }
    }

    fn start_of(&self, token: usize) -> usize {
        self.starts.get(token).copied().unwrap_or(self.source.len())
    }

    fn line_of(&self, token: usize) -> String {
        let start = self.source[..self.start_of(token)].rfind('\n').map_or(0, |newline| newline + 1);
        self.source[start..].lines().next().unwrap_or_default().trim().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: LoopBounds<'_> = &[("A", 3), ("B", 2)];

    fn code(source: &str) -> String {
        tokens(&unrolled(source, BOUNDS).unwrap()).map(|(_, token)| token).collect()
    }

    #[test]
    fn marked_loops_are_unrolled_however_they_are_spaced() {
        let inner = "{constb=0u;f(a,b);}{constb=1u;f(a,b);}";
        for source in [
            "@unroll for (var a = 1u; a < A; a++) {\n  @unroll for (var b = 0u; b < B; b++) {\n    f(a, b);\n  }\n}\nend",
            "@unroll\r\nfor(var a=1u;a<A;a++){@unroll for(var b=0u;b<B;b++){f(a,b);}}end",
            "// @unroll\n@unroll for (var a = 1u; a < A; a++) { // }\n@unroll for (var b = 0u; b < B; b++) { f(a, b); } } end",
        ] {
            assert_eq!(code(source), format!("{{consta=1u;{inner}}}{{consta=2u;{inner}}}end"), "{source}");
        }
    }

    #[test]
    fn other_text_stays_as_it_is() {
        let source = "  // A 3×3 block.\nfor (var y = top - A; y < bottom; y += A * B) {\n    break;\n}\n";
        assert_eq!(unrolled(source, BOUNDS).unwrap(), source);
    }

    #[test]
    fn a_loop_that_cannot_be_unrolled_is_an_error_that_quotes_its_line() {
        type MakeError = fn(String) -> UnrollError;

        let cases: [(&str, MakeError); 10] = [
            ("for (var a = 0u; a < A; a++) { }", UnrollError::MissingMarker),
            ("for (var a = 0u; a <= A - 1u; a += 1u) { }", UnrollError::MissingMarker),
            ("@unroll for (var a = 0u; a < C; a++) { }", UnrollError::UnknownBound),
            ("@unroll for (var a = 0u; a <= A; a++) { }", UnrollError::Malformed),
            ("@unroll for (var a = 0; a < A; a++) { }", UnrollError::Malformed),
            ("@unroll for (var a = 0u; b < A; a++) { }", UnrollError::Malformed),
            ("@unroll for (var a = 0u; a < A; b++) { }", UnrollError::Malformed),
            ("@unroll for (var a = 0u; a < A; a++) { { }", UnrollError::Malformed),
            ("@unroll", UnrollError::Malformed),
            ("@unroll for (var a = 0u; a < A; a++) { if f(a) { continue; } }", UnrollError::Jump),
        ];
        for (line, error) in cases {
            assert_eq!(unrolled(&format!("let x = 1;\n    {line}\n"), BOUNDS), Err(error(line.to_owned())));
        }
    }
}
