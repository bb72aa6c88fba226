//! Tells the format from the content, and the pattern from the prose that comes before it.

use super::lines::{Line, Lines};
use super::paste::{after_keyword, starts_web_page, trim, words};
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

/// The format, and the number of lines of preamble before the first line that the format's reader takes.
pub fn find_start(lines: &mut Lines) -> Result<(Syntax, usize), Cause> {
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
        Some(start) => Ok(start),
        None if head.is_empty() => Err(Cause::Empty),
        None if head.iter().map(Line::bytes).sum::<usize>() >= limits::PREAMBLE_BYTES => Err(Cause::LongPreamble),
        None => Err(Cause::NoPattern),
    }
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
    if plaintext::is_row(text) {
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
