//! The command line at its limits: of memory, of time, and of what a terminal can take.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};

use serde_json::json;

use crate::life_run::Folder;

impl Folder {
    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    /// A shell in the folder, to which the program is `$0`.
    #[cfg(unix)]
    fn shell(&self, line: &str) -> Child {
        let mut shell = Command::new("sh");
        shell.args(["-c", line, env!("CARGO_BIN_EXE_celltower")]).current_dir(&self.0).env("HOME", self.0.path());
        shell.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_cap_on_memory_a_board_is_saved_or_refused() {
    let folder = Folder::new();
    let outcomes = [100, 130, 160, 200, 260, 2000].map(|mebibytes| {
        let run = "life run --random 50% --size 12000 -g 0 --engine cpu -o x.mc";
        let line = format!("ulimit -v {}; RAYON_NUM_THREADS=1 exec $0 {run}", mebibytes << 10);
        let output = folder.shell(&line).wait_with_output().unwrap();
        assert!(
            output.status.success() || output.status.code() == Some(1) && stderr(&output).contains("memory"),
            "{output:?}"
        );
        output.status.success()
    });
    assert_eq!((outcomes[0], outcomes[5]), (false, true));
}

#[test]
#[cfg(target_os = "linux")]
fn under_a_cap_on_memory_a_large_picture_is_refused() {
    let (folder, mut file) = (Folder::new(), Vec::new());
    let mut header = png::Encoder::new(&mut file, 16_000, 16_000);
    header.set_color(png::ColorType::Rgba);
    header.write_header().unwrap().write_chunk(png::chunk::IDAT, &[0; 8]).unwrap();
    folder.write("large.png", file);
    folder.write("large.zip", [&b"PK\x03\x04"[..], &vec![0; 40 << 20]].concat());
    for name in ["large.png", "large.zip"] {
        let output = folder
            .shell(&format!("ulimit -v 614400; exec $0 life run {name} -g 0 --engine cpu"))
            .wait_with_output()
            .unwrap();
        assert!(output.status.code() == Some(1) && stderr(&output).contains("limit of"), "{output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_save_that_is_interrupted_or_killed_leaves_the_old_file_and_no_other() {
    use std::os::unix::process::ExitStatusExt;

    for signal in [2, 9, 15] {
        let folder = Folder::new();
        folder.write("x.rle.gz", "old");
        let mut child = folder.shell("exec $0 life run --random 50% --size 16000 -g 0 --engine cpu -o x.rle.gz");
        let is_writing = |process: u32| {
            let mut files = fs::read_dir(format!("/proc/{process}/fd")).unwrap().flatten().map(|file| file.path());
            files.any(|file| {
                fs::metadata(file).is_ok_and(|file| {
                    file.is_file()
                        && file.len() > 100_000
                        && file.modified().unwrap() >= folder.0.path().metadata().unwrap().modified().unwrap()
                })
            })
        };
        while !is_writing(child.id()) {
            assert_eq!(child.try_wait().unwrap(), None);
        }
        folder.shell(&format!("kill -{signal} {}", child.id())).wait().unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal));
        assert_eq!(
            (fs::read_dir(&folder.0).unwrap().count(), fs::read(folder.0.path().join("x.rle.gz")).unwrap()),
            (1, b"old".into())
        );
    }
}

#[test]
fn a_glider_leaves_the_plane_alike_on_all_engines() {
    let glider = "#CXRLE Pos=1152921504606846973,-1152921504606846976\nx = 3, y = 3\nbo$2bo$3o!";
    let [reference, cpu] =
        ["reference", "cpu"].map(|engine| Folder::new().report(&format!("- -g 40 --engine {engine}"), glider));
    assert_eq!((&reference["population"], &reference["bounds"]), (&json!(5), &cpu["bounds"]));
}

#[test]
fn a_cycle_makes_any_generation_quick() {
    let folder = Folder::new();
    // On this torus the glider is back after 64 generations.
    let near = folder.report("glider --size 16 -g 13", "");
    for far in ["2^100+13", "2^200+13", "2^100+13 --engine reference", "2^100+13 --engine hashlife"] {
        assert_eq!(folder.report(&format!("glider --size 16 -g {far}"), "")["bounds"], near["bounds"], "{far}");
    }
}

#[test]
#[cfg(unix)]
fn a_run_without_end_says_so_early_even_into_a_pipe() {
    let folder = Folder::new();
    let mut child = folder.shell("exec $0 life run --random 50% --size 512 --rule B34/S34 -g 1e15 --engine cpu");
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(first.unwrap().unwrap().contains("may take very long"));
}

#[test]
fn checking_a_talk_finds_a_board_or_a_generation_out_of_reach() {
    let folder = Folder::new();
    let check = |keys: &str| {
        folder.write("t.toml", format!("[[scene]]\n{keys}"));
        folder.call("present t.toml --check", "")
    };
    assert!(stderr(&check("random = 0.5\nsize = 1000000\nrule = 'B2/S/C256'")).contains("Scene 1 cannot be shown"));
    assert!(
        stderr(&check("random = 0.5\nsize = 512\nrule = 'B34/S34'\ngeneration = 9000000000000000000"))
            .contains("more than 10 minutes")
    );
    assert!(check("pattern = 'glider'\ngeneration = 9000000000000000000").status.success());
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::new();
    folder.write("t.toml", "[[scene]]\n\"\\u001b]0;key\\u0007\" = 1\nedges = \"\\u001b[2J\"");
    for words in ["present t.toml --check", "life run \u{1b}[2J\u{7}.rle -g 1", "life run glider \u{7}\u{8}.rle -g 1"] {
        let message = folder.refusal(words, "");
        assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_stderr_does_not_change_the_exit_code() {
    let folder = Folder::new();
    assert_eq!(folder.shell("$0 life run nosuch -g 1 2>/dev/full").wait().unwrap().code(), Some(1));
}

#[test]
fn a_pattern_may_be_written_out_and_its_remarks_go_to_stderr() {
    let folder = Folder::new();
    for pattern in ["bo$2bo$3o!", "https://catagolue.hatsya.com/object/xq4_153/b3s23"] {
        assert_eq!(folder.report(&format!("{pattern} -g 4"), "")["population"], 5);
    }
    let output = folder.call("life run - -g 0 --engine cpu", "3o!\n2o$2o!");
    assert!(
        output.status.success() && stderr(&output).contains("note on stdin: Line 2: This looks like cells"),
        "{output:?}"
    );
}

#[test]
fn help_lists_only_the_options_that_do_something_but_all_are_taken() {
    let folder = Folder::new();
    let help = |words: &str| String::from_utf8(folder.call(&format!("{words} --help"), "").stdout).unwrap();
    assert!(!help("life run").contains("--monitor") && !help("life run").contains("--lang"));
    assert!(help("life identify").contains("--lang") && help("life").contains("--monitor"));
    assert_eq!(folder.report("glider -g 0 --fresh --theme dark", "")["population"], 5);
}
