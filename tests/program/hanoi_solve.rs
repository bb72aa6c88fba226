//! `celltower hanoi solve` and `celltower hanoi daily`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

fn solve(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_celltower"));
    command.args(["hanoi", "solve"]).args(words.split_whitespace()).env_remove("DISPLAY");
    command
}

fn printed(words: &str) -> String {
    let output = solve(words).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{words}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn moves_are_printed_as_text_or_json_or_counted() {
    assert_eq!(printed("--discs 2"), "1: disc 1 A -> B\n2: disc 2 A -> C\n3: disc 1 B -> C\n");
    assert_eq!(printed("--discs 1 --lang de"), "1: Scheibe 1 A -> C\n");
    assert_eq!(printed("--to B --json"), "{\"move\": 1, \"disc\": 1, \"from\": \"A\", \"to\": \"B\"}\n");
    assert_eq!(printed("--from ABB --to baa --variant classic --pegs 3 --count"), "5\n");
    assert_eq!(printed("--discs 64 --count"), "18446744073709551615\n");
    assert_eq!(printed("--from CC"), "");
}

#[test]
fn each_variant_has_its_own_shortest_solution() {
    assert_eq!(printed("--variant cyclic --discs 1"), "1: disc 1 A -> B\n2: disc 1 B -> C\n");
    assert_eq!(printed("--variant linear --from CA --to BC --count"), "3\n");
    assert_eq!(printed("--pegs 4 --from ABCB --count"), "5\n");
    assert_eq!(printed("--variant bicolor --from 2d,1l/2l,1d/ --count"), "10\n");
    assert_eq!(printed("--variant bicolor --from 1l//1d"), "1: disc 1d C -> B\n");
    let json = r#"{"move": 1, "disc": 1, "from": "C", "to": "A", "color": "light"}"#;
    assert_eq!(printed("--variant bicolor --from /1d/1l --json").trim(), json);
}

#[test]
fn a_tall_tower_on_five_pegs_is_said_not_to_be_proved() {
    let output = solve("--pegs 5 --discs 64 --count").output().unwrap();
    assert_eq!(output.stdout, b"1535\n");
    assert!(String::from_utf8_lossy(&output.stderr).contains("not proved"));
    assert_eq!(printed("--pegs 4 --discs 64 --count"), "18433\n");
}

#[test]
fn the_daily_position_is_printed_for_any_real_day() {
    let daily = |date| Command::new(env!("CARGO_BIN_EXE_celltower")).args(["hanoi", "daily", "--date", date]).output();
    assert_eq!(daily("2026-12-25").unwrap().stdout, b"BBACBA\n");
    let refused = daily("2026-02-30").unwrap();
    assert!(refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("YYYY-MM-DD"));
}

#[test]
fn skipping_reaches_any_move_of_64_discs() {
    assert_eq!(printed("--discs 64 --skip 9223372036854775807 --limit 1"), "9223372036854775808: disc 64 A -> C\n");
    let endless = format!("--discs 64 --skip 18446744073709551614 --limit {}", u128::MAX);
    assert_eq!(printed(&endless), "18446744073709551615: disc 1 B -> C\n");
}

#[test]
fn an_impossible_puzzle_is_refused_with_its_cause() {
    for (words, code, cause) in [
        ("--discs 0", 1, "1 to 64 discs, not 0"),
        ("--discs 65", 1, "1 to 64 discs, not 65"),
        ("--from ABD", 1, "--from: 'D' at place 3 is not a peg"),
        ("--from AB --to ABC", 1, "the start has 2 discs, but the goal has 3"),
        ("--discs 4 --to ABC", 1, "--discs is 4, but --to places 3"),
        ("--discs 3 --skip 8", 1, "last move, which is number 7"),
        ("--discs -1", 2, "from 1 to 64"),
        ("--discs 3 --pegs 7", 2, "--pegs"),
        ("--discs 3 --pegs 4 --variant linear", 2, "only with --variant classic"),
        ("--variant cyclic --to AB", 1, "must be a tower"),
        ("--variant bicolor --discs 7", 1, "1 to 6 pairs of discs, not 7"),
        ("--variant bicolor --from 1d/1d/", 1, "--from: size 1 needs exactly one dark and one light disc"),
        ("--pegs 4 --from AAAAAAAAAAAAB", 1, "the search ends at 12 discs"),
        ("--pegs 5 --to AAAAAAAAAAB", 1, "the search ends at 10 discs"),
        ("--count", 2, "--discs N or --from POSITION"),
    ] {
        let output = solve(words).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause), "{words}: {message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0), "{words}");
    }
}

#[test]
fn the_longest_solution_streams_and_ends_quietly_when_its_pipe_closes() {
    let mut program = solve("--discs 64").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(program.stdout.take().unwrap()).lines().nth(1023);
    let output = program.wait_with_output().unwrap();
    assert_eq!(line.unwrap().unwrap(), "1024: disc 11 A -> B");
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
