//! The causes behind the TOML parser's errors, as far as the broken line gives them away.

use crate::app::Text;

/// What word processors make of straight quotes.
const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

pub(super) fn cause(text: &str, error: &toml::de::Error) -> Text {
    let (span, message) = (error.span().unwrap_or_default(), error.message());
    let (before, after) = text.split_at(text.floor_char_boundary(span.start));
    let (above, left) = before.rsplit_once('\n').unwrap_or(("", before));
    let whole_line = [left, after.lines().next().unwrap_or_default()].concat();
    let line = whole_line.trim_start_matches('\u{feff}').trim();
    let key = match line.split_once('=') {
        Some((key, _)) if !left.contains('=') => key.trim(),
        _ => text.get(span).unwrap_or_default(),
    };
    let with_languages = |key: &str| Text::new("talk-text-and-languages").with("key", key);

    if line.starts_with("```") || line.starts_with("~~~") {
        "talk-fence".into()
    } else if let Some(blank) = odd_blank(&whole_line) {
        Text::new("talk-odd-blank").with("character", format!("U+{:04X}", u32::from(blank)))
    } else if message.starts_with("duplicate key") {
        let mut scene = above.lines().rev().map(str::trim).take_while(|line| !line.starts_with("[["));
        if line.starts_with('[') && key == "scene" {
            "talk-scene-brackets".into()
        } else if scene.any(|line| [".en", ".de"].iter().any(|code| line.starts_with(&format!("{key}{code}")))) {
            with_languages(key)
        } else {
            Text::new("talk-duplicate-key").with("key", key)
        }
    } else if message.starts_with("cannot extend")
        && let Some((key, "en" | "de")) = key.rsplit_once('.')
    {
        with_languages(key)
    } else if line.contains('\\') && (message.contains("escape") || message.contains("unicode")) {
        "talk-backslash".into()
    } else {
        let unquoted = message.contains("must be quoted").then_some("talk-unquoted");
        slip(line).or(unquoted).map_or_else(|| Text::new("talk-syntax").with("detail", message), Text::new)
    }
}

/// The first blank outside quotes and comments that TOML does not take for one.
fn odd_blank(line: &str) -> Option<char> {
    let outside: String = line.split(['"', '\'']).step_by(2).collect();
    outside.chars().take_while(|&c| c != '#').find(|&c| !c.is_ascii() && c.is_whitespace() || c == '\u{200b}')
}

/// Of quotes or commas.
fn slip(line: &str) -> Option<&'static str> {
    let quote = line.chars().find(|c| matches!(c, '"' | '\'')).unwrap_or('"');
    // Every second piece lies between quotes.
    let unescaped = line.replace("\\\"", "");
    let pieces: Vec<_> = unescaped.split(quote).collect();
    let is_unclosed = pieces.len() % 2 == 0;
    let mut outside = pieces.iter().step_by(2).map(|piece| piece.split('#').next().unwrap_or_default());
    let goes_on = |after_text: &str| !after_text.trim_start().starts_with([',', ']', '}', '#']);
    let value = line.split(['=', '#']).nth(1).unwrap_or_default().trim();

    if outside.any(|piece| piece.contains(CURLY_QUOTES)) || is_unclosed && line.ends_with(CURLY_QUOTES) {
        Some("talk-curly-quotes")
    } else if is_unclosed && line.ends_with("\\\"") {
        Some("talk-backslash")
    } else if line.contains("\"\"\"") || line.contains("'''") {
        None
    } else if pieces.len() > 3 && goes_on(pieces[2]) {
        Some("talk-quotes-inside")
    } else if is_unclosed {
        Some("talk-unclosed-text")
    } else if value.contains(',') && value.chars().all(|c| c.is_ascii_digit() || ",.- ".contains(c)) {
        Some("talk-comma")
    } else {
        None
    }
}
