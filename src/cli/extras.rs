//! `celltower completions` and `celltower extras`: what belongs to an installed program besides its binary.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::Context;
use clap_complete::Shell;

use crate::storage::replace_file;

const DESKTOP_ENTRY: &str = include_str!("../../assets/desktop/celltower.desktop");
const ICON: &[u8] = include_bytes!("../../assets/desktop/icon.svg");

fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::command(), "celltower", &mut script);
    script
}

pub fn print_completions(shell: Shell) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(&completions(shell))?)
}

/// Lays the files out as in `/usr/share`, and prints their paths.
pub fn write(folder: &Path, is_portable: bool) -> anyhow::Result<()> {
    // A desktop session's PATH often lacks cargo's folder.
    let program = env::current_exe().ok().filter(|_| !is_portable);
    let mut files = vec![
        ("applications/celltower.desktop".to_owned(), desktop_entry(program.as_deref()).into_bytes()),
        ("icons/hicolor/scalable/apps/celltower.svg".into(), ICON.into()),
        ("bash-completion/completions/celltower".into(), completions(Shell::Bash)),
        ("fish/vendor_completions.d/celltower.fish".into(), completions(Shell::Fish)),
        ("zsh/site-functions/_celltower".into(), completions(Shell::Zsh)),
    ];
    let mut command = super::command().disable_help_subcommand(true);
    command.build();
    add_manual(&command, &mut files)?;

    let mut paths = String::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().expect("a file in a folder"))
            .and_then(|()| replace_file(&path, |out| out.write_all(&bytes)))
            .with_context(|| format!("{} cannot be written", path.display()))?;
        paths += &format!("{}\n", path.display());
    }
    Ok(io::stdout().write_all(paths.as_bytes())?)
}

/// A page for `command`, and for each one below it.
fn add_manual(command: &clap::Command, files: &mut Vec<(String, Vec<u8>)>) -> io::Result<()> {
    let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
    page.render(&mut text)?;
    files.push((format!("man/man1/{}", page.get_filename()), text));
    command.get_subcommands().try_for_each(|command| add_manual(command, files))
}

/// An entry that starts `program`, or else the `celltower` on the PATH.
fn desktop_entry(program: Option<&Path>) -> String {
    // The specification has two levels of escapes for these, which launchers read in different ways.
    let is_plain = |path: &&str| !path.contains(|c: char| c.is_control() || "\"`$\\%".contains(c));
    match program.and_then(Path::to_str).filter(is_plain) {
        Some(path) => DESKTOP_ENTRY.replace("Exec=celltower", &format!("Exec=\"{path}\"")),
        None => DESKTOP_ENTRY.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_desktop_entry_quotes_its_program_or_leaves_it_to_the_path() {
        let exec = |path: &str| {
            desktop_entry(Some(Path::new(path))).lines().find(|line| line.starts_with("Exec")).map(String::from)
        };
        assert_eq!(exec("/opt/my tools/celltower").unwrap(), "Exec=\"/opt/my tools/celltower\" %f");
        assert_eq!(exec("/opt/$x\nName=y/celltower").unwrap(), "Exec=celltower %f");
    }
}
