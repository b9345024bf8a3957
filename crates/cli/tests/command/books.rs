//! `print` with sections, fonts and pictures. What the pages look like is tested in `ninefold-sheet`.

use std::fs;
use std::process::Command;

use ninefold_sheet::Paper;
use ninefold_sheet::unstable::{AnyEntry, Book, Design, FontFile};
use tempfile::TempDir;

use crate::support::*;

const TWO_FONTS: &[u8] = include_bytes!("../../../sheet/tests/fonts/two.ttc");

/// Runs `print` with the words of `options`, and then a `--section` for each of `sections`.
fn print(folder: &TempDir, options: &str, sections: &[&str], input: &str) -> Ran {
    let mut command = command(&format!("print {options}"));
    command.args(sections.iter().flat_map(|section| ["--section", section]));
    run(command.current_dir(folder), input)
}

fn file(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

fn names(folder: &TempDir) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().map(name).collect();
    names.sort();
    names
}

/// Of each page of `out.pdf`, the line at its head and the first caption's.
fn heads(folder: &TempDir) -> Vec<String> {
    let mut read = Command::new("pdftotext");
    let text = read.args(["-layout", "out.pdf", "-"]).current_dir(folder).output().unwrap().stdout;
    let head = |page: &str| {
        let lines = page.lines().filter(|line| line.contains(char::is_alphabetic));
        lines.take(2).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    };
    String::from_utf8(text).unwrap().split_terminator('\x0C').map(head).collect()
}

#[test]
fn one_command_makes_a_book_whatever_the_threads() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("guests"), HARD).unwrap();
    let sections = ["Tea: 2 easy hard", "1 medium 6x6,diagonal", "Guests: @guests", "1 pointing"];
    print(&folder, "-o out.pdf --seed 3 --first-number 11 --threads 1", &sections, "").quiet();
    let heads = heads(&folder);
    assert_eq!([&heads[0], &heads[2]], ["Tea Sudoku 11 Easy 12 Hard", "Guests Sudoku 14 Extreme"]);
    assert!(heads[1].starts_with("6x6, diagonal: medium Sudoku Put 1 to 6 once"), "{heads:?}");
    assert!(heads[3].starts_with("Pointing") && heads.len() == 4, "{heads:?}");
    print(&folder, "-o again.pdf --seed 3 --first-number 11 --threads 3", &sections, "").quiet();
    assert!(file(&folder, "out.pdf") == file(&folder, "again.pdf"));
}

#[test]
fn a_page_takes_fewer_puzzles_than_asked_only_if_their_rules_could_not_be_read() {
    let pages = |section| {
        let folder = TempDir::new().unwrap();
        let options = "-o out.pdf --seed 1 --paper 5x8 --per-page 6 --large-print";
        print(&folder, options, &[section], "").quiet();
        heads(&folder).len()
    };
    assert_eq!([pages("3 easy"), pages("3 easy killer,thermo,arrow,kropki")], [1, 3]);
}

#[test]
fn every_option_of_a_book_reaches_its_design() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("two.ttc"), TWO_FONTS).unwrap();
    let options = "-o out.pdf --paper 7x10 --inner-margin 1in --large-print --title-page --first-page 4 \
                   --no-page-numbers --footer სუ --title 数独 --font two.ttc#2 --font two.ttc#1";
    print(&folder, options, &[], UNIQUE).quiet();
    let design = Design {
        paper: Paper::Book7x10,
        inner_margin: Some(72.0),
        large_print: true,
        title_page: true,
        first_page: 4,
        page_numbers: false,
        footer: Some("სუ".into()),
        title: Some("数独".into()),
        fonts: [1, 0].map(|index| FontFile::new("", TWO_FONTS.into(), index).unwrap()).into(),
        ..Design::default()
    };
    let read = ninefold_core::text::read_one(UNIQUE, None).unwrap();
    let sections = [vec![AnyEntry::new(read.rules(), read.clues())].into()];
    assert!(file(&folder, "out.pdf") == Book::new(&design, &sections).unwrap().pdf().unwrap());
}

#[test]
fn a_list_can_be_sorted_by_level_and_rid_of_equivalents() {
    let folder = TempDir::new().unwrap();
    let turned: String = HARD.chars().rev().collect();
    let input = list(&[HARD, &SOLUTION.replacen('5', ".", 1), &turned, HARD]);
    let told = print(&folder, "-o out.pdf --by-level", &[], &input).err;
    assert_eq!(told, "sudoku: puzzle 3 is equivalent to puzzle 1 (--distinct leaves it out)\n");
    assert_eq!(heads(&folder), ["Easy Sudoku 1 Easy", "Extreme Sudoku 2 Extreme 3 Extreme"]);
    print(&folder, "-o out.pdf --distinct", &[], &input);
    print(&folder, "-o two.pdf", &[], &input[..2 * 82]).quiet();
    assert!(file(&folder, "out.pdf") == file(&folder, "two.pdf"));
}

#[test]
fn the_extension_chooses_the_format_and_each_page_is_a_picture() {
    let folder = TempDir::new().unwrap();
    print(&folder, "-o one.PNG --dpi 100", &[], UNIQUE).quiet();
    assert_eq!(sudoku("scan --format line", file(&folder, "one.PNG")).quiet(), list(&[UNIQUE]));
    // The second run replaces the pictures of the first.
    for _ in 0..2 {
        let ran = print(&folder, "-o x.svg --answers", &[], &list(&[UNIQUE; 5]));
        assert_eq!(ran.err, "sudoku: the 3 pages are x.svg, then x-2.svg to x-3.svg\n");
    }
    assert_eq!(names(&folder), ["one.PNG", "x-2.svg", "x-3.svg", "x.svg"]);
    let svg = |options| print(&folder, &format!("-o - --type svg {options}"), &[], UNIQUE).quiet();
    assert!(svg("").contains("width=\"360pt\" height=\"360pt\""), "{}", &svg("")[..200]);
    assert!(svg("--paper a4").contains("width=\"595pt\" height=\"842pt\""));
    print(&folder, "-o draft.tmp", &[], UNIQUE).quiet();
    assert!(file(&folder, "draft.tmp").starts_with(b"%PDF"));
    let ran = print(&folder, "-o x.jpg", &[], UNIQUE);
    assert!(ran.status == 0 && ran.err.contains("x.jpg will be a PDF"), "{ran:?}");
    assert!(file(&folder, "x.jpg") == file(&folder, "draft.tmp"));
}

#[test]
fn what_cannot_be_made_is_refused_and_writes_nothing() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("x-2.svg"), UNIQUE).unwrap();
    for (options, sections, cause) in [
        ("-o x.svg --answers", &[][..], "x-2.svg holds puzzles"),
        ("-o - --type png --answers", &[], "there are 2 pages"),
        ("-o x.pdf --title 스도쿠", &[], "(--font FILE)"),
        ("-o x.pdf --font x-2.svg", &[], "x-2.svg is no TrueType or OpenType font"),
        ("-o x.pdf --font missing.ttf", &[], "cannot read missing.ttf"),
        ("-o x.pdf", &["스: 1 easy"], "a section's heading has"),
        ("-o x.pdf", &["1 extreme 4x4"], "easy"),
        ("-o x.pdf --seed 1", &["40 4x4"], "ask for fewer"),
        ("-o x.pdf", &["15000 easy", "15000 hard"], "at most 20000"),
        ("-o x.pdf", &["1 easy", "@missing"], "cannot read missing"),
    ] {
        print(&folder, options, sections, UNIQUE).refused(cause);
        assert_eq!(names(&folder), ["x-2.svg"]);
    }
}
