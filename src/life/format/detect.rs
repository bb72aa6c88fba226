//! Tells the format from the content, and the pattern from the prose that comes before it.

use super::draft::names_a_rule;
use super::grid::header::{self, First};
use super::lines::{Line, Lines};
use super::paste::{after_keyword, is_blank, is_prose, starts_web_page, trim, words};
use super::{Cause, apgcode, limits, pairs, plaintext, rle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Rle,
    Plaintext,
    Life105,
    Life106,
    Macrocell,
    MCell,
    Apgcode,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub syntax: Syntax,
    /// How many lines come before the first that the format's reader takes.
    pub preamble: usize,
    /// Otherwise the text may rather be a grid.
    pub is_certain: bool,
}

pub fn find_start(lines: &mut Lines) -> Result<Option<Start>, Cause> {
    let head = lines.look_ahead(limits::PREAMBLE_BYTES)?;
    let start = best_start(head);
    let preamble = start.map_or(head, |(_, index)| &head[..index]);
    if let Some(cause) = preamble.iter().find_map(|line| foreign(&line.text)) {
        return Err(cause);
    }
    // A script's opening comments can look like cells, but what follows a whole pattern is only prose.
    let rest = head[preamble.len()..].iter().take_while(|line| line.is_comment() || !line.text.ends_with('!'));
    if let Some(language) =
        preamble.iter().chain(rest).filter(|line| !line.is_comment()).find_map(|line| script(&line.text))
    {
        return Err(Cause::Script(language));
    }
    match start {
        // Any noise has a line that looks like cells.
        Some((Syntax::Plaintext | Syntax::Rle, index)) if is_binary(&head[index].text) => Err(Cause::Binary),
        Some((syntax, preamble)) => {
            Ok(Some(Start { syntax, preamble, is_certain: is_certain(syntax, head, preamble) }))
        }
        None if head.is_empty() => Err(Cause::Empty),
        None => Ok(None),
    }
}

/// Whether the lines from `start` on have something that only this format has.
fn is_certain(syntax: Syntax, head: &[Line], start: usize) -> bool {
    let (before, body) = head.split_at(start);
    let rows = || body.iter().filter(|line| !line.is_comment() && !line.text.is_empty());
    let is_only_runs =
        |Line { text, .. }: &Line| rle::resembles_runs(text) && !grid_of_digits(text) && !plaintext::is_row(text);
    match syntax {
        Syntax::Rle
            if rle::is_header(&body[0].text)
                && (rows().skip(1).all(is_only_runs) || body.iter().any(|line| line.text == "!")) =>
        {
            true
        }
        Syntax::Rle => rows().any(|line| {
            let has_counts = rle::resembles_runs(&line.text) && line.text.contains(|c: char| c.is_ascii_digit());
            let is_marked =
                line.text.ends_with('!') || rle::resembles_runs(&line.text) && line.text.contains(['$', '!']);
            is_marked || has_counts && line.text.contains(['b', 'o'])
        }),
        // This is how an empty pattern is saved.
        Syntax::Plaintext
            if before.iter().any(|line| line.text.starts_with('!')) && rows().all(|line| line.text == ".") =>
        {
            true
        }
        Syntax::Plaintext => {
            let rows = || rows().filter(|line| plaintext::resembles_row(&line.text));
            let has = |symbols: &[char]| rows().any(|line| line.text.contains(symbols));
            let is_solid = || {
                rows().all(|line| line.indent == body[0].indent && !line.text.contains(is_blank))
                    && ['o', 'O', '*'].iter().filter(|&&symbol| has(&[symbol])).count() < 2
            };
            rows().all(|line| plaintext::is_row(&line.text))
                && has(&['O', 'o', '*'])
                && (has(&['.', '…']) || is_solid())
                && body.iter().chain(before).filter(|line| grid_of_digits(&line.text)).count() < rows().count().max(2)
        }
        Syntax::Life106 if before.last().is_some_and(|line| signature(&line.text).is_some()) => true,
        Syntax::Life106 => {
            // With only two values or with an empty field, they may be cells. A line above may name the columns.
            let mut values =
                rows().filter_map(|line| pairs::parse(&line.text)?.ok()).flat_map(|point| point.to_array());
            let mut nonzero = values.by_ref().filter(|&value| value != 0);
            let has_places = nonzero.next().is_some_and(|first| nonzero.any(|value| value != first));
            let is_pair =
                |line: &Line| pairs::parse(&line.text).is_some() && !line.with_margins().starts_with([',', ';']);
            has_places
                && before.last().is_none_or(|line| {
                    (line.is_comment() || line.text.is_empty()) && header::first_of(&line.text) != Some(First::Row)
                })
                && rows().filter(|line| pairs::resembles_pair(&line.text) || !is_prose(&line.text)).all(is_pair)
        }
        Syntax::Life105 | Syntax::Macrocell | Syntax::MCell | Syntax::Apgcode => true,
    }
}

/// A row of asterisks may only be the rule under the title of such a grid.
fn grid_of_digits(text: &str) -> bool {
    text.len() > 1 && text.chars().all(|c| "01,; \t".contains(c))
}

/// Whether a line that is no part of the pattern looks as if it should be.
pub fn looks_like_cells(text: &str) -> bool {
    let is_runs = text.contains('$') && rle::resembles_runs(text);
    let is_row = plaintext::is_row(text) && text.contains(['O', 'o', '*']) && text.contains(['.', 'O']);
    let has_row_within = words(text)
        .any(|word| word.len() > 2 && plaintext::is_row(word) && word.contains('.') && word.contains(['O', '*']));
    is_runs
        || is_row
        || has_row_within
        || grid_of_digits(text)
        || pairs::parse(text).is_some()
        || apgcode::is_apgcode(text)
}

/// Whether an argument is a pattern itself, such as `bo$2bo$3o!` or a Catagolue address, rather than the name of one.
pub fn is_written_out(text: &str) -> bool {
    let is_address = text.contains("/object/") && apgcode::within(text).is_some();
    is_address
        || apgcode::is_apgcode(text)
        || text.starts_with(['[', '(', '{']) && text.ends_with([']', ')', '}'])
        || text.ends_with('!')
        || text.contains('$') && rle::resembles_runs(text)
}

/// A title can look like cells, and a sentence can hold a header or an apgcode, so firmer evidence goes first.
fn best_start(head: &[Line]) -> Option<(Syntax, usize)> {
    let find = |test: fn(&str) -> Option<Syntax>| {
        let mut candidates = head.iter().enumerate().filter(|(_, line)| !line.is_comment());
        candidates.find_map(|(index, line)| Some((test(&line.text)?, index)))
    };
    let announced = head.iter().enumerate().find_map(|(index, line)| match signature(&line.text)? {
        Syntax::Rle => Some((Syntax::Rle, index)),
        syntax => Some((syntax, index + 1)),
    });
    let bare = find(resemblance);
    let whole_rle_before = |end: usize| {
        let (syntax, start) = bare?;
        let text = || head.iter().take(end).skip(start).map(|line| &line.text);
        let is_whole = text().any(|text| text.contains('$')) && text().any(|text| text.ends_with('!'));
        (syntax == Syntax::Rle && is_whole).then_some((syntax, start))
    };
    announced
        .or_else(|| find(|text| rle::header_within(text).map(|_| Syntax::Rle)))
        .map(|start| whole_rle_before(start.1).unwrap_or(start))
        .or(bare)
        .or_else(|| find(|text| apgcode::within(text).map(|_| Syntax::Apgcode)))
}

/// The format that a line announces.
pub fn signature(text: &str) -> Option<Syntax> {
    let version = text.strip_prefix('#').and_then(|rest| after_keyword(trim(rest), "life")).map(trim);
    match version {
        Some(version) if version.starts_with("1.05") => Some(Syntax::Life105),
        Some(version) if version.starts_with("1.06") => Some(Syntax::Life106),
        _ if after_keyword(text, "[M2]").is_some() => Some(Syntax::Macrocell),
        _ if after_keyword(text, "#MCell").is_some() => Some(Syntax::MCell),
        _ => rle::is_header(text).then_some(Syntax::Rle),
    }
}

/// The format whose cells a line looks like. A damaged line still counts, so that it is reported and not skipped.
fn resemblance(text: &str) -> Option<Syntax> {
    if names_a_rule(text).is_some() {
        None
    } else if plaintext::is_row(text) {
        Some(Syntax::Plaintext)
    } else if pairs::parse(text).is_some() {
        Some(Syntax::Life106)
    } else if apgcode::within(text).is_some() {
        (words(text).count() == 1).then_some(Syntax::Apgcode)
    } else if rle::resembles_runs(text) {
        Some(Syntax::Rle)
    } else {
        plaintext::resembles_row(text).then_some(Syntax::Plaintext)
    }
}

/// The error for a line of preamble that shows the file to be of a format that we do not read.
fn foreign(text: &str) -> Option<Cause> {
    let starts_with = |keyword: &str| after_keyword(text, keyword).is_some();
    if starts_web_page(text) {
        Some(Cause::WebPage)
    } else if starts_with("{\\rtf") {
        Some(Cause::OtherFormat("RTF"))
    } else if starts_with("%PDF-") {
        Some(Cause::OtherFormat("PDF"))
    } else {
        is_binary(text).then_some(Cause::Binary)
    }
}

/// The language of a line with which a script gets hold of Golly or its libraries.
fn script(text: &str) -> Option<&'static str> {
    let mut names = text.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty());
    if ["import ", "from "].iter().any(|keyword| text.starts_with(keyword)) {
        let is_import = text.contains("import ") && names.any(|name| matches!(name, "golly" | "glife" | "lifelib"));
        is_import.then_some("Python")
    } else {
        let (_, value) = text.split_once('=')?;
        (trim(value).starts_with("golly(") || trim(value).starts_with("require") && value.contains("gplus"))
            .then_some("Lua")
    }
}

fn is_binary(text: &str) -> bool {
    // Anything may follow the mark that ends an RLE pattern, and anything may stand in a comment.
    text.chars().take_while(|c| !matches!(c, '!' | '#')).any(|c| c == '\0')
}
