//! Writes a pattern's name, author and comments so that no reader takes them for cells or directives.

use std::io::{self, Write};

use super::LINE_LENGTH;
use crate::life::Notes;

/// Each prefix ends in a space, and every line of the text gets one.
pub fn write(notes: &Notes, [name, author, comment]: [&str; 3], out: &mut dyn Write) -> io::Result<()> {
    let labelled = [(name, &notes.name), (author, &notes.author)];
    let labelled = labelled.into_iter().filter_map(|(prefix, text)| Some((prefix, text.as_ref()?)));
    for (prefix, text) in labelled.chain(notes.comments.iter().map(|text| (comment, text))) {
        for paragraph in text.split('\n') {
            let paragraph = paragraph.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ");
            for line in wrap(paragraph.trim_end(), LINE_LENGTH - prefix.len()) {
                writeln!(out, "{}", format!("{prefix}{line}").trim_end())?;
            }
        }
    }
    Ok(())
}

/// Breaks at spaces where there are any.
fn wrap(text: &str, width: usize) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some((limit, c)) = text.char_indices().nth(width) else { return Some(text) };
        let space = text[..limit + c.len_utf8()].rfind(' ').filter(|&space| space > 0);
        let (line, next) = space.map_or(text.split_at(limit), |space| (&text[..space], &text[space + 1..]));
        rest = Some(next);
        Some(line)
    })
}
