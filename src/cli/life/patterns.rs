//! `celltower life patterns`.

use std::io::{self, Write};

use crate::app::{Language, Text, Translator};
use crate::life::library::{ENTRIES, Group};

pub fn run(language: Language) -> anyhow::Result<()> {
    let (texts, mut out) = (Translator::new(language), io::stdout().lock());
    let width = ENTRIES.iter().map(|entry| entry.id.len()).max().unwrap_or_default();
    for (index, group) in Group::ALL.into_iter().enumerate() {
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{}", texts.get(Text::new(format!("group-{}", group.id()))))?;
        for entry in ENTRIES.iter().filter(|entry| entry.group == group) {
            writeln!(out, "  {:width$}  {}", entry.id, texts.get(Text::new(format!("pattern-{}-about", entry.id))))?;
        }
    }
    Ok(())
}
