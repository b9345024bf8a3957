//! Help, wrong usage, completions and the manual page.

use crate::support::*;

/// All but `scan`, whose examples need photos.
const COMMANDS: [&str; 15] = [
    "solve",
    "count",
    "solutions",
    "hint",
    "generate",
    "rate",
    "explain",
    "check",
    "convert",
    "canonical",
    "dedupe",
    "shuffle",
    "print",
    "completions",
    "man",
];

#[test]
fn wrong_usage_is_named() {
    for (args, cause) in [
        ("count --limit 0", "from 1 up"),
        ("count --limit 99999999999999999999", "too large"),
        ("--threads 0", "from 1 up"),
        ("--format xml", "text, line, json"),
        ("generate --level tough", "easy, medium, hard"),
        ("generate --technique x-wong", "similar value exists: 'x-wing'"),
        ("generate --level easy --technique x-wing", "cannot be used with"),
        ("print -o out.pdf --per-page 3", "1, 2, 4, 6"),
        ("print", "--output"),
        ("scan --rules jigsaw", "classic 9x9 puzzles only"),
        ("puzzles.txt count", "the file comes after the command"),
        ("cont puzzles.txt", "'count'"),
        ("genrate -n 5", "'generate'"),
        ("a.txt b.txt", "unexpected argument 'b.txt'"),
        ("a.txt hints", "at most one file"),
        ("count --limit -1", "from 1 up"),
        ("generate --seed -1", "from 0 up"),
        ("count --limt 5", "'--limit'"),
        ("genrate", "sudoku --help"),
        (UNIQUE, "echo"),
    ] {
        sudoku(args, "").refused(cause);
    }
}

#[test]
#[cfg(unix)]
fn every_example_in_the_help_runs() {
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::{env, fs};

    let folder = tempfile::TempDir::new().unwrap();
    fs::write(folder.path().join("puzzle.txt"), nine_lines(UNIQUE, ".")).unwrap();
    fs::write(folder.path().join("typo.txt"), UNIQUE.replacen('6', ".", 1)).unwrap();
    fs::write(folder.path().join("puzzles.txt"), list(&[UNIQUE; 3])).unwrap();
    let built = Path::new(env!("CARGO_BIN_EXE_sudoku")).parent().unwrap();
    let path = format!("{}:{}", built.display(), env::var("PATH").unwrap());

    for name in COMMANDS.into_iter().chain([""]) {
        let help = sudoku(&format!("{name} --help"), "").quiet();
        let examples = help.split_once("Examples:\n").unwrap().1.lines();
        for example in examples.take_while(|line| !line.is_empty()) {
            let mut shell = Command::new("bash");
            shell.args(["-o", "pipefail", "-c", example]).current_dir(&folder).env("PATH", &path);
            let ran =
                run(shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "");
            assert_eq!(
                ran.status,
                i32::from(example.contains("check typo")),
                "{example}: {}",
                ran.err
            );
        }
    }
}

#[test]
fn completions_know_the_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = sudoku(&format!("completions {shell}"), "").quiet();
        assert!(COMMANDS.iter().all(|name| script.contains(name)) && script.contains("per-page"));
    }
    assert!(sudoku("completions bash", "").quiet().contains("x-wing"));
}

#[test]
fn the_manual_page_has_every_command_and_option() {
    let page = sudoku("man", "").quiet().replace(r"\-", "-");
    assert!(page.contains(".TH SUDOKU 1") && page.contains("EXIT STATUS"));
    for name in COMMANDS {
        assert!(page.contains(&format!(".SS \"sudoku {name}")), "{name}");
        let help = sudoku(&format!("{name} -h"), "").quiet();
        let words = help.split(|c: char| c != '-' && !c.is_ascii_alphabetic());
        for option in words.filter(|word| word.starts_with("--")) {
            assert!(page.contains(option), "{option}");
        }
    }
}
