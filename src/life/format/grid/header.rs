//! The line that names the two columns of a list of coordinates.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Column,
    Row,
}

/// Which coordinate comes first, if the text is just two such names, as `x,y` and `# (row, col)` are.
pub fn first_of(text: &str) -> Option<First> {
    let mut names = text.split([',', ';', '\t', ' ']).filter(|name| name.contains(char::is_alphabetic)).map(axis);
    match [names.next(), names.next(), names.next()] {
        [Some(Some(first)), Some(Some(second)), None] if first != second => Some(first),
        _ => None,
    }
}

/// By the name's first word, so that `row_index` counts too.
pub fn axis(name: &str) -> Option<First> {
    let word = name.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?;
    match word.to_lowercase().as_str() {
        "x" | "c" | "j" | "col" | "cols" | "column" | "columns" | "spalte" => Some(First::Column),
        "y" | "r" | "i" | "row" | "rows" | "zeile" | "reihe" => Some(First::Row),
        _ => None,
    }
}
