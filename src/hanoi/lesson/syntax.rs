//! Just enough of a lexer to colour the listings, which have no comments and no escaped quotes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Plain,
    Keyword,
    Function,
    Literal,
}

/// The keywords and built-in types that occur, of all the languages together.
const KEYWORDS: &str = "boolean char class const def else fn function if import include int let long or out public \
    return static str string u32 u64 ulong unsigned use using var void None NULL nullptr";

/// Cuts a line into pieces that, joined, are the line again.
pub fn tokens(mut code: &str) -> impl Iterator<Item = (&str, Token)> {
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
    std::iter::from_fn(move || {
        let first = code.chars().next()?;
        let is_quote = matches!(first, '"' | '\'' | '`');
        let length = match first {
            _ if is_quote => code[1..].find(first).map_or(code.len(), |inside| inside + 2),
            _ if is_in_word(first) => code.find(|symbol| !is_in_word(symbol)).unwrap_or(code.len()),
            _ => first.len_utf8(),
        };
        let piece;
        (piece, code) = code.split_at(length);
        let token = match piece {
            _ if is_quote || first.is_ascii_digit() => Token::Literal,
            _ if KEYWORDS.split(' ').any(|keyword| keyword == piece) => Token::Keyword,
            _ if is_in_word(first) && code.trim_start_matches('!').starts_with('(') => Token::Function,
            _ => Token::Plain,
        };
        Some((piece, token))
    })
}

#[cfg(test)]
mod tests {
    use super::Token::*;
    use super::*;

    #[test]
    fn a_keyword_inside_a_string_or_a_name_is_none() {
        let code = r#"if iffy(64, "if 'x'")"#;
        let coloured: Vec<_> = tokens(code).filter(|&(_, token)| token != Plain).collect();
        assert_eq!(coloured, [("if", Keyword), ("iffy", Function), ("64", Literal), (r#""if 'x'""#, Literal)]);
        assert_eq!(tokens(code).map(|(piece, _)| piece).collect::<String>(), code);
    }
}
