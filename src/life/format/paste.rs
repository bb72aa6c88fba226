//! Undoing what forums, wikis, chats, mail and word processors do to the lines of a pattern.

/// BBCode and HTML that wraps a block of code.
const BLOCK_TAGS: [&str; 8] = ["code", "quote", "pre", "nowiki", "spoiler", "blockquote", "tt", "syntaxhighlight"];

const QUOTATION_MARKS: [char; 10] = ['"', '\'', '`', '“', '”', '„', '‘', '’', '«', '»'];

pub struct Unwrapped<'a> {
    pub text: &'a str,
    pub indent: usize,
    pub closes_block: bool,
}

/// Spaces of every width, none included, and the end-of-file mark of DOS. Not the rarer line breaks, which would
/// join two rows of a picture unnoticed.
pub fn is_blank(c: char) -> bool {
    match c {
        '\u{b}' | '\u{85}' | '\u{2028}' | '\u{2029}' => false,
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => true,
        _ => c.is_whitespace(),
    }
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

pub fn is_comment(text: &str) -> bool {
    /// How a spreadsheet shows a formula that has failed, in English and German.
    const FAILED_CELLS: [&str; 9] =
        ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!", "#NV", "#WERT!", "#BEZUG!"];

    let is_row = |cell| text.strip_prefix(cell).is_some_and(|rest: &str| rest.starts_with([',', ';', '\t']));
    text.starts_with(['#', '!']) && !FAILED_CELLS.into_iter().any(is_row)
}

/// Whether the text has words in it, as no row of cells has, even with a slip of the finger.
pub fn is_prose(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic() && !matches!(c, 'o' | 'O'));
    letters.next().is_some_and(|first| letters.any(|other| other != first))
}

pub fn starts_web_page(text: &str) -> bool {
    let tags = ["<!doctype html", "<html", "<head>", "<body"];
    text.starts_with('<') && tags.iter().any(|tag| text.to_ascii_lowercase().contains(tag))
}

/// What follows `keyword`, which may be in any letter case.
pub fn after_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(keyword.len())?;
    start.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// Takes off indentation, quoting, code fences and tags. The inside and the end of a comment stay as they are.
pub fn unwrap(line: &str) -> Unwrapped<'_> {
    let is_padding = |c| is_blank(c) || QUOTATION_MARKS.contains(&c);
    let (mut text, mut closes_block) = (line, false);
    loop {
        text = text.trim_start_matches(|c| c == '>' || is_blank(c));
        if let Some(rest) = text.strip_prefix("```").or_else(|| text.strip_prefix("~~~")) {
            // A fence may name a language. Only the format's reader can tell whether it opens or closes a block.
            if trim(rest).chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '`' | '~' | '-')) {
                return Unwrapped { text: "", indent: 0, closes_block: true };
            }
            text = rest;
        }
        text = text.trim_start_matches(is_padding);
        if is_comment(text) {
            break;
        }
        match find_tag(text) {
            Some(Tag { before, closes: true, .. }) => {
                (text, closes_block) = (before, true);
                break;
            }
            Some(Tag { before, after, .. }) if !before.contains(['$', '!']) && !starts_web_page(before) => text = after,
            _ => break,
        }
    }
    let indent = line[..text.as_ptr().addr() - line.as_ptr().addr()].chars().count();
    if is_comment(text) {
        return Unwrapped { text: trim(text), indent, closes_block };
    }
    text = trim(text);
    closes_block |= text.ends_with("```");
    if text.ends_with('>') {
        text = ["<br>", "<br/>", "<br />"].iter().find_map(|tag| text.strip_suffix(tag)).unwrap_or(text);
    }
    Unwrapped { text: text.trim_end_matches(is_padding), indent, closes_block }
}

/// The spaces, tabs and straight quotes on either side of `text`, which is a part of `line`.
pub fn margins<'a>(line: &'a str, text: &str) -> [&'a str; 2] {
    let is_margin = |c| matches!(c, ' ' | '\u{a0}' | '\t' | '"' | '\'');
    let (before, rest) = line.split_at(text.as_ptr().addr() - line.as_ptr().addr());
    let after = &rest[text.len()..];
    [
        &before[before.trim_end_matches(is_margin).len()..],
        &after[..after.len() - after.trim_start_matches(is_margin).len()],
    ]
}

struct Tag<'a> {
    before: &'a str,
    after: &'a str,
    closes: bool,
}

fn find_tag(text: &str) -> Option<Tag<'_>> {
    const LONGEST_TAG: usize = 200;

    // Searching for one character is many times faster than the loop below, and nearly every line has neither.
    if !text.contains('[') && !text.contains('<') {
        return None;
    }
    let starts = text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'[' | b'<'));
    starts.map(|(start, _)| text.split_at(start)).find_map(|(before, tag)| {
        let closes = tag[1..].starts_with('/');
        let name = &tag[1 + usize::from(closes)..];
        let mut rests = BLOCK_TAGS.iter().filter_map(|known| after_keyword(name, known));
        let rest = rests.find(|rest| rest.starts_with([']', '>', '=', ' ']))?;
        let end = rest.bytes().take(LONGEST_TAG).position(|byte| matches!(byte, b']' | b'>'))?;
        Some(Tag { before, after: &rest[end + 1..], closes })
    })
}
