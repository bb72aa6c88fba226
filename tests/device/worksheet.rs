//! `hanoi worksheet`, read back by Poppler's `pdftotext`.

use std::path::Path;
use std::process::{Command, Output};

use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::{Missing, trials};

pub fn trials() -> Vec<Trial> {
    trials![folder_and_reader;
        only_the_key_has_the_answers,
        every_sheet_fits_both_papers_in_both_languages,
        a_seed_names_one_sheet,
        a_refusal_names_its_cause_and_writes_nothing,
    ]
}

fn folder_and_reader() -> Result<TempDir, Missing> {
    Command::new("pdftotext").arg("-v").output().map_err(|_| Missing("pdftotext is not installed".into()))?;
    Ok(tempfile::tempdir().unwrap())
}

fn run(folder: &Path, options: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_celltower"));
    command.args(["hanoi", "worksheet"]).args(options.split_whitespace()).current_dir(folder).output().unwrap()
}

/// The words of each page, with single spaces between them.
fn pages(folder: &Path, options: &str) -> Vec<String> {
    let written = run(folder, &format!("-o sheet.pdf {options}"));
    assert!(written.status.success(), "{}", String::from_utf8_lossy(&written.stderr));
    let read = Command::new("pdftotext").args(["-raw", "sheet.pdf", "-"]).current_dir(folder).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&read.stderr), "");
    let text = String::from_utf8(read.stdout).unwrap();
    text.split_terminator('\u{c}').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

fn only_the_key_has_the_answers(folder: TempDir) {
    let pages = pages(folder.path(), "");
    for (page, answer) in [(0, "1,023"), (0, "2·T(n − 1) + 1"), (0, "4. Disc 3:"), (1, "585 billion years")] {
        assert!(pages[page + 2].contains(answer) && !pages[page].contains(answer), "{answer} in {pages:#?}");
    }
}

/// In the profile that tests use, the program stops at an overfull page or line and at a missing glyph.
fn every_sheet_fits_both_papers_in_both_languages(folder: TempDir) {
    for (language, key) in [("en", "answers"), ("de", "Lösungen")] {
        for (paper, size) in [("a4", "[0 0 595.28 841.89]"), ("Letter", "[0 0 612 792]")] {
            let pages = pages(folder.path(), &format!("--lang {language} --paper {paper} --seed {}", u64::MAX));
            assert_eq!(pages.iter().map(|page| page.contains(key)).collect::<Vec<_>>(), [false, false, true, true]);
            assert!(String::from_utf8_lossy(&std::fs::read(folder.path().join("sheet.pdf")).unwrap()).contains(size));
        }
    }
}

fn a_seed_names_one_sheet(folder: TempDir) {
    let [first, again, other] = ["--seed 7", "--seed 7", "--seed 8"].map(|seed| pages(folder.path(), seed));
    assert_eq!(first, again);
    assert_ne!(first[3].replace("Sheet 7", "Sheet 8"), other[3]);
}

fn a_refusal_names_its_cause_and_writes_nothing(folder: TempDir) {
    for (options, status, cause) in [
        ("-o sheet.png", 1, "must end in .pdf"),
        ("-o nowhere/sheet.pdf", 1, "cannot write nowhere/sheet.pdf"),
        ("-o sheet.pdf --paper a5", 2, "a4, letter"),
        ("-o sheet.pdf --seed -1", 2, "--seed"),
    ] {
        let refused = run(folder.path(), options);
        assert_eq!(refused.status.code(), Some(status), "{options}");
        assert!(String::from_utf8_lossy(&refused.stderr).contains(cause), "{options}");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
