//! Messages on stderr. They quote files and their names, so nothing in them may act on the terminal.

use std::fmt::Display;
use std::io::{self, Write};

/// A message under the program's name.
pub fn say(message: impl Display) {
    say_line(format_args!("celltower: {message}"));
}

/// If stderr is full or closed, there is nowhere left to complain.
pub fn say_line(line: impl Display) {
    _ = writeln!(io::stderr(), "{}", inert(line));
}

/// The text with its control characters spelt out.
pub fn inert(text: impl Display) -> String {
    let spelt = |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.to_string().chars().map(spelt).collect()
}
