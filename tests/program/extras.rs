//! Manual pages, completions and the desktop entry.

use std::fs;
use std::process::Command;

fn celltower(arguments: &[&str]) -> std::process::Output {
    Command::new(env!("CARGO_BIN_EXE_celltower")).args(arguments).output().unwrap()
}

#[test]
fn every_command_has_a_manual_page() {
    let folder = tempfile::tempdir().unwrap();
    assert!(celltower(&["extras", folder.path().to_str().unwrap()]).status.success());

    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("man/man1/celltower.1").contains("celltower\\-life(1)"));
    assert!(read("man/man1/celltower-life-run.1").contains("\\-\\-until\\-settled"));
    assert!(read("applications/celltower.desktop").contains(env!("CARGO_BIN_EXE_celltower")));
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = celltower(&["extras", file.path().to_str().unwrap()]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("celltower.desktop cannot be written"));
}

#[test]
fn bash_completes_a_nested_option() {
    let script = String::from_utf8(celltower(&["completions", "bash"]).stdout).unwrap();
    let ask =
        r#"COMP_WORDS=(celltower life run --gen); COMP_CWORD=3; _celltower celltower --gen run; echo "$COMPREPLY""#;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{script}\n{ask}")).unwrap();
    assert_eq!(Command::new("bash").arg(file.path()).output().unwrap().stdout, b"--generations\n");
}
