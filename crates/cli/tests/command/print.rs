//! Options and files. What the pages look like is tested in `ninefold-sheet`.

use std::fs;

use ninefold_sheet::{Entry, Paper, PerPage, Sheet};
use tempfile::TempDir;

use crate::support::*;

fn expected(sheet: &Sheet, puzzles: &[&str]) -> Vec<u8> {
    let entries: Vec<Entry> =
        puzzles.iter().map(|line| Entry::new(line.parse().unwrap())).collect();
    sheet.render(&entries)
}

fn print(folder: &TempDir, options: &str, input: &str) -> Ran {
    run(command(&format!("print {options}")).current_dir(folder), input)
}

#[cfg(unix)]
fn shell(folder: &TempDir, script: &str, input: &str) -> Ran {
    use std::process::{Command, Stdio};

    let mut shell = Command::new("sh");
    shell.args(["-c", &script.replace("sudoku", "\"$0\""), env!("CARGO_BIN_EXE_sudoku")]);
    shell.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    run(&mut shell, input)
}

fn files(folder: &TempDir) -> Vec<Vec<u8>> {
    fs::read_dir(folder).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect()
}

#[test]
fn every_option_reaches_the_sheet() {
    let folder = TempDir::new().unwrap();
    let puzzles = [UNIQUE, HARD].repeat(10);
    let options = "-o out.pdf --per-page 6 --paper Letter --answers --title Café --threads 3 \
                   --base-url https://example.org/";
    assert_eq!(print(&folder, options, &list(&puzzles)).quiet(), "");
    let sheet = Sheet::default().per_page(PerPage::Six).paper(Paper::Letter).answers(true);
    let sheet = sheet.title("Café").unwrap().base_url("https://example.org/").unwrap();
    assert!(files(&folder) == [expected(&sheet, &puzzles)]);

    print(&folder, "-o out.pdf", UNIQUE).quiet();
    assert!(files(&folder) == [expected(&Sheet::default(), &[UNIQUE])]);
    assert_eq!(print(&folder, "-o -", UNIQUE).quiet(), String::from_utf8_lossy(&files(&folder)[0]));
}

#[test]
fn flaws_are_reported_and_the_rest_is_printed() {
    let folder = TempDir::new().unwrap();
    let ran = print(&folder, "-o out.pdf", &list(&[UNIQUE, &UNIQUE[1..], CLASH]));
    ran.refused("line 2");
    ran.refused("puzzle 2: 0 solutions");
    assert!(files(&folder) == [expected(&Sheet::default(), &[UNIQUE, CLASH])]);
}

#[test]
fn a_refusal_leaves_the_folder_as_it_was() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("old"), UNIQUE).unwrap();
    for (options, input, cause) in [
        ("-o old --title 스도쿠", UNIQUE, "the font cannot show"),
        ("-o old --base-url example.org", UNIQUE, "web address"),
        ("-o old", "", "empty"),
        ("-o old", &list(&[SOLUTION]).repeat(20_001), "at most 20000"),
        ("old -o ./old", "", "holds the puzzles"),
        ("-o missing/out.pdf", UNIQUE, "cannot write missing/out.pdf"),
        ("-o .", UNIQUE, "is a folder"),
    ] {
        print(&folder, options, input).refused(cause);
        assert_eq!(files(&folder), [UNIQUE.as_bytes()]);
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_half_way_leaves_no_half_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("out.pdf"), "old").unwrap();
    shell(&folder, "ulimit -f 1; sudoku print -o out.pdf", UNIQUE).refused("cannot write out.pdf");
    assert_eq!(files(&folder), [b"old"]);
}

#[test]
#[cfg(unix)]
fn a_signal_between_two_pictures_ends_the_run() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("list"), list(&[UNIQUE; 50])).unwrap();
    let script = "sudoku print list -o x.png --crop --threads 1 & \
                  while [ ! -e x.png ] && kill -0 $!; do sleep 0.01; done; kill $!; wait $!";
    assert_eq!(shell(&folder, script, "").status, 128 + 15);
    assert!(files(&folder).len() < 1 + 50);
}

#[test]
#[cfg(unix)]
fn the_puzzles_are_never_overwritten() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("q.txt"), UNIQUE).unwrap();
    for script in [
        "sudoku print -o q.txt < q.txt",
        "sudoku print /dev/stdin -o q.txt < q.txt",
        "cat q.txt | sudoku print -o q.txt",
        "sudoku solve q.txt | sudoku print -o q.txt",
        "sudoku print q.txt -o - >> q.txt",
        "sudoku print -o /dev/stdout < q.txt >> q.txt",
        "ln q.txt other; sudoku print q.txt -o other",
    ] {
        shell(&folder, script, "").refused("puzzles: give -o another name");
        assert!(files(&folder).iter().all(|file| file == UNIQUE.as_bytes()), "{script}");
    }
}

#[test]
#[cfg(unix)]
fn a_file_that_the_shell_opened_is_added_to() {
    let pdf = expected(&Sheet::default(), &[UNIQUE]);
    for redirection in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log"] {
        let folder = TempDir::new().unwrap();
        let script = format!("echo old > log; sudoku print -o {redirection}");
        shell(&folder, &script, UNIQUE).quiet();
        assert!(files(&folder) == [[b"old\n", &pdf[..]].concat()], "{script}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_written_through_even_if_it_dangles() {
    for before in ["echo old > sheets/real.pdf", "true"] {
        let folder = TempDir::new().unwrap();
        let links = "ln -s real.pdf sheets/inner; ln -s sheets/inner outer";
        let script = format!("mkdir sheets; {before}; {links}; sudoku print -o outer");
        shell(&folder, &script, UNIQUE).quiet();
        assert!(fs::read(folder.path().join("sheets/real.pdf")).unwrap().starts_with(b"%PDF"));
        assert!(["outer", "sheets/inner"].iter().all(|link| folder.path().join(link).is_symlink()));
    }
    let folder = TempDir::new().unwrap();
    shell(&folder, "ln -s a b; ln -s b a; sudoku print -o a", UNIQUE).refused("form a loop");
}

#[test]
#[cfg(unix)]
fn answers_added_to_their_list_are_not_read_again() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("list"), list(&[UNIQUE; 2])).unwrap();
    shell(&folder, "ulimit -f 100; sudoku solve --format line list >> list", "").quiet();
    assert_eq!(files(&folder), [list(&[UNIQUE, UNIQUE, SOLUTION, SOLUTION]).as_bytes()]);
}
