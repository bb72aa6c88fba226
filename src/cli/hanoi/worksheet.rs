//! `celltower hanoi worksheet`.

use std::path::PathBuf;

use anyhow::{Context as _, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::app::classroom::worksheet::{Paper, worksheet};
use crate::app::{Language, Translator};
use crate::storage::replace_file;

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = paper())]
    paper: Paper,
    /// Another number gives other exercises
    #[arg(long, value_name = "S", default_value_t = 1, allow_negative_numbers = true)]
    seed: u64,
}

fn paper() -> impl TypedValueParser<Value = Paper> {
    let paper = |name: String| if name.eq_ignore_ascii_case("a4") { Paper::A4 } else { Paper::Letter };
    PossibleValuesParser::new(["a4", "letter"]).map(paper)
}

pub fn run(Arguments { output, paper, seed }: &Arguments, language: Language) -> anyhow::Result<()> {
    let is_pdf = output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf"));
    ensure!(is_pdf, "a worksheet is a PDF, so its name must end in .pdf, which {} does not", output.display());
    let bytes = worksheet(*seed, *paper, &Translator::new(language));
    replace_file(output, |file| file.write_all(&bytes)).with_context(|| format!("cannot write {}", output.display()))
}
