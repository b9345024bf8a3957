use serde_json::json;

use super::*;
use crate::board::Grid;
use crate::rules::{Diagonal, Preset, Rules, Setup};
use crate::text;

const CLASSIC: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const SHORT: &str = "5NlQ19j9mGca3OIN1bWGk2m41TjS79";
const SMALL: &str = "1.....2..3.....4";

// Each is `SMALL` with the rising diagonal, the player's 2 in r1c2 and the marks 3 and 4 in r1c3,
// as lz-string 1.5 and zlib pack it.
const FPUZZLES: &str = "N4IgzglgXgpiBcAWANCALhNAbO8QGEBDAMwEuACQVDIRUBzAJwgBMEBtV0AN0KwFdcAjHQicYAOwRp6/AL7IuPfggBMc\
    0AGNxaGPQAK49RCwBZQvQDWYNgGZkiALpqZ95ByfyQ3PrmXDRE+ClZeWdXYDVPRVxbEFoRcUlpGHdwlzcQjIVvBBRY+I\
    Cg5PsXECYIQloAezEeAGpE2SA===";
const MAKER: &str = "N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoWzn+ALHQDGKNm3QEA2qADmmAG4o8+BFE\
    Yo68uG3UEiAXxqgtOvgCZDoIXBwATTLcQoJ+M-0sejlkHMXLV6prauq6ewN6+SgQBGiAmIQDMYcleRj4KUSpqsfF87gC\
    6wrjoqnCYOAgu0iAIAJ70fJTedQ16dFAocsVSlDS9RDQDvf2DNGZjNAmTE+NTCfnN9XxEBmkty1Mg9uhwAEYcttHZ+gv\
    6QA";
const COACH: &str = "SCv7_32_f2e7b3dh1b1i0644rvimc1cr7astk1p8egm1i13vsg3q6hbdk06njtr23959fn1d0vfn3dp02jr3evgjhgb0\
    gf2jn9oe0lj1e195r0qissmmg21s5eahvrv8bstre553en4r6tsdmqf58smga8ehjuthpmkrdohounqvn0nmf880of5r\
    i29onlqsn7oko4582gjfllm6ele3v955799g";
/// `SMALL` with a hidden cage along the falling diagonal, in SudokuPad's shortened form.
const SCL: &str = "N4SwJgXA5AHlA0BbApgFwIZnRiwBOArgDbIDO0AcgPZ6LpEAEpBYVA1gQ4SaQ+gA78iATwB0UAL7wAxuQCsABhnIIAbV\
    XAAbhACMU+PAC68VQa0QATFOOnzAZn02D8cwBYJh43hXrVShTZKOjY68AEmocE2fvAWgfB2IbFJidEWYTbpwSZ2GTnwU\
    Saq6XEm6Yn5paq5qcbS6GrmUKggqCQQDABCVABGADpQvMChVpIuBAB2IACOBCqo8AAW4GDIExALAGZUE6gAwhAAxEpUB\
    G0gE8gHCgo6Fug9ymox4aqRmcn5qR4SQA===";
/// `SMALL` with a title that packs to two slashes.
const SLASHES: &str = "N4IgzglgXgpiBcAWANCALhNAbO8SH//kVAcwCcIATBAbWtADcBDLAV1wEYSJ6YA7BNKTYBfZMFHixwgLrI6EiSCatcAJ\
    i49+8QSKmz5YpczYIAzBr4ChMBXrmSHi5SaQWtOm9OnCgA==";
/// 60,000 spaces.
const COACH_BOMB: &str = "SCv7_32_f2eerga11k03020460lsnico3dq11f33gd3tmjn5ss0g0000000000000000000000000000000000000000\
    000000000000000000000000000000000000000000000000000sidcqf52fps";

fn only(line: &str) -> Result<Shared, Fault> {
    let mut found = read(line);
    assert_eq!(found.len(), 1, "{line}");
    found.remove(0).1
}

#[track_caller]
fn assert_refused(result: Result<Shared, Fault>, cause: &str) {
    let message = result.unwrap_err().message().to_string();
    assert!(message.contains(cause), "{message}");
}

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

fn preset(list: &str) -> Option<Rules> {
    Rules::new(list.parse::<Preset>().unwrap().setup()).ok()
}

fn small(diagonal: Diagonal) -> Option<Rules> {
    Rules::new(Setup::plain(4).with(diagonal)).ok()
}

/// The f-puzzles object of `clues`, with `more` keys.
fn object(clues: &str, more: Value) -> Result<Shared, Fault> {
    let clues = grid(clues);
    let rules = Rules::new(Setup::plain(clues.side())).unwrap();
    let mut object: Value = write_fpuzzles(&rules, &clues, &clues, None).parse().unwrap();
    object.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    read_object(&object.to_string()).unwrap()
}

#[test]
fn packed_links_hold_rules_and_a_position() {
    for line in [
        FPUZZLES.to_owned(),
        format!("Try https://www.f-puzzles.com/?load={FPUZZLES}."),
        format!("https://f-puzzles.com/?load={} and enjoy it", FPUZZLES.replace('+', " ")),
        format!("[this](https://sudokupad.app/fpuz{FPUZZLES}?setting-x=1)"),
        format!("fpuzzles{}", FPUZZLES.replace('/', "%2F").replace('+', "%2b")),
        format!("https://sudokupad.app/scf?puzzleid=fpuzzles{FPUZZLES}"),
        format!("https://sudokumaker.app/?puzzle={MAKER}"),
        format!("https://sudoku.coach/en/solver/{COACH}"),
    ] {
        let shared = only(&line).unwrap();
        assert_eq!((shared.rules, shared.clues), (small(Diagonal::Rising), grid(SMALL)), "{line}");
        assert_eq!(shared.position, grid("12....2..3.....4"));
        assert_eq!(format!("{:?}", shared.marks.unwrap()), "{3r1c3, 4r1c3}");
    }
}

#[test]
fn sudokupads_shortened_form_has_a_diagonal_as_a_cage() {
    for prefix in ["scl", "https://app.crackingthecryptic.com/sudoku/ctc"] {
        let shared = only(&format!("{prefix}{SCL}")).unwrap();
        assert_eq!((shared.rules, shared.clues), (small(Diagonal::Falling), grid(SMALL)));
        assert_eq!(shared.caveat, None);
    }
}

#[test]
fn the_windows_of_a_9x9_are_not_laid_on_a_larger_grid() {
    let cells = vec![vec![json!({}); 12]; 12];
    let object = json!({ "cellSize": 50, "cells": cells, "windoku": true });
    assert_refused(read_object(&object.to_string()).unwrap(), r#""windoku" is not supported"#);
}

#[test]
fn packing_gives_what_lz_string_gives() {
    assert_eq!(packed::base_64(r#"{"x":3}"#), "N4IgHiBcDMC+Q===");
    let rules = small(Diagonal::Falling).unwrap();
    let payload = fpuzzles_payload(&rules, &grid(SMALL), text::About::NONE);
    assert!(payload.starts_with("N4Igzgl"), "{payload}");
    assert_eq!(only(&payload).unwrap().rules, Some(rules));
}

#[test]
fn a_slash_that_a_server_dropped_is_put_back() {
    assert_eq!(only(&SLASHES.replace("//", "/")).unwrap().clues, grid(SMALL));
}

#[test]
fn a_code_that_is_cut_anywhere_is_never_another_puzzle() {
    let solo = "4j:2f4_3f2,dbda_a_a_a_";
    let (maker, scl) = (format!("https://sudokumaker.app/?puzzle={MAKER}"), format!("scl{SCL}"));
    for code in [FPUZZLES, COACH, &maker, &scl, solo, &format!("scf{SHORT}")] {
        let whole = only(code).unwrap();
        for (_, result) in (0..code.len()).flat_map(|end| read(&code[..end])) {
            assert!(result.is_err() || result == Ok(whole.clone()), "{code}");
        }
    }
    assert_refused(only(&FPUZZLES[..100]), "the f-puzzles puzzle is cut short");
    assert_refused(only(COACH_BOMB), "far more text");
    assert_refused(only("SCv6_32_abcdef"), "this version");
}

#[test]
fn a_grid_that_does_not_fit_is_refused_with_the_cause() {
    let sandwich = |cell| json!({ "sandwichsum": [{ "cell": cell, "value": "5" }] });
    let with_corner = |corner: Value| {
        let mut rows = vec![vec![json!({}); 4]; 4];
        rows[0][0] = corner;
        json!({ "grid": rows })
    };
    for (keys, cause) in [
        (with_corner(json!({ "region": 1 })), "the region at row 1, column 1 has 5 cells"),
        (with_corner(json!({ "value": 5, "given": true })), r#"invalid "value""#),
        (json!({ "size": 25 }), "a side of 25 is not supported"),
        (json!({ "size": 6 }), r#"invalid "grid""#),
        (json!({ "extraregion": [{ "cells": ["R5C1"] }] }), "row 5, column 1 is outside"),
        (json!({ "killercage": [{ "cells": ["R1C1", "R0C0"] }] }), r#"the cell "R0C0""#),
        (json!({ "renban": [{ "lines": [["R1C1", "R17C1"]] }] }), "from R1C1 to R4C4"),
        (json!({ "odd": [{ "cell": "A1" }] }), r#""odd" names the cell "A1""#),
        (sandwich("R3C3"), r#""sandwichsum" at R3C3 stands inside the grid"#),
        (sandwich("R0C0"), "at R0C0 does not point into the grid"),
    ] {
        assert_refused(object(SMALL, keys), cause);
    }
    assert_refused(read_object(r#"{"size":4,"grid":[[{},{"#).unwrap(), "cut short");
}

#[test]
fn what_is_written_reads_back_whole() {
    let mut rows = vec![vec![json!({ "region": null }); 4]; 4];
    rows[0][0]["givenPencilMarks"] = json!([1, 4]);
    let latin = json!({ "grid": rows, "extraregion": [{ "cells": ["R1C1", "R4C2"] }] });
    for shared in [
        only(FPUZZLES),
        only("4jx:2f4_3f2,dbda_a_a_a_"),
        only("3x2:1g2a5b6a3d3a6b1a2g4"),
        object(SMALL, latin),
        object(CLASSIC, json!({ "disjointgroups": true })),
    ] {
        let shared = Shared { source: Source::FPuzzles, ..shared.unwrap() };
        let Shared { rules, clues, position, marks, about, .. } = &shared;
        let text =
            write_fpuzzles_about(rules.as_ref().unwrap(), clues, position, marks.as_ref(), about);
        assert_eq!(read_object(&text), Some(Ok(shared.clone())));
        let answer = format!(r#"{{"puzzle":"{clues}","fpuzzles":{text}}}"#);
        assert_eq!(read_object(&answer), Some(Ok(shared)));
    }
}

#[test]
fn the_flags_of_scf_are_rules() {
    let dotted = CLASSIC.replace('0', ".");
    for code in [SHORT, CLASSIC, &dotted] {
        for (flags, list) in [
            ("", "classic"),
            (").", "classic"),
            ("*x", "diagonal"),
            ("x", "diagonal"),
            ("*wx", "diagonal,windoku"),
            ("*tSix **x** wins*aMax", "classic"),
            ("*tA title*w", "windoku"),
        ] {
            let shared = only(&format!("https://sudokupad.app/scf{code}{flags}")).unwrap();
            assert_eq!((shared.rules, shared.clues), (preset(list), grid(CLASSIC)), "{flags}");
        }
    }
    assert_refused(only(&format!("scf{SHORT}*k")), r#""*k""#);
}

#[test]
fn solo_has_boxes_of_any_shape_and_walls() {
    let jigsaw = only("https://example.org/js/solo.html#4j:2f4_3f2,dbda_a_a_a_").unwrap();
    assert_eq!(jigsaw.clues, grid("2......43......2"));
    let second = jigsaw.rules.unwrap().blocks()[1].cells();
    assert_eq!(format!("{second:?}"), "{r2c1, r2c2, r3c1, r3c2}");
    assert_eq!(only("2x3:a5d4_6a5g4_2g5a3_6d2a").unwrap().rules, preset("6x6"));
    assert_eq!(only("3x3x:zzzc").unwrap().rules, preset("diagonal"));
    assert_refused(only("5x5:a1_2b"), "a side of 25");
    assert_refused(only("2x3:a5d4_6a5g4_2g5a3_6d2"), "has 35 cells, expected 36");
    assert_refused(only("3x3db#529619113385357"), "a random seed");
    for seed in ["3x3#1234", "3x3db#1", "7j#123456789"] {
        let error = text::read_one(seed, None).unwrap_err().to_string();
        assert!(error.contains("a random seed"), "{error}");
    }
    let rows = CLASSIC.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap());
    let titled = ["3x3#12"].into_iter().chain(rows).collect::<Vec<_>>().join("\n");
    assert_eq!(text::read_one(&titled, None).unwrap().grid(), grid(CLASSIC));
}

#[test]
fn sudokuwiki_has_its_rules_in_a_header_or_in_the_pages_name() {
    let at = |page: &str, query: &str| only(&format!("https://www.sudokuwiki.org/{page}?{query}"));
    let states = format!("050c{}{}", "0u", "ep".repeat(78));
    for (header, list) in [("S9B", "classic"), ("X9B", "diagonal"), ("W9B", "windoku")] {
        let shared = at("sudoku.htm", &format!("bd={header}{states}")).unwrap();
        assert_eq!((shared.rules, shared.clues.filled().len()), (preset(list), 1));
        assert!(shared.position.to_string().starts_with("53."));
        assert_eq!(format!("{:?}", shared.marks.unwrap()), "{3r1c3, 4r1c3}");
    }
    let packed = only(&format!("11080o{}", "vu".repeat(78))).unwrap();
    assert!(packed.clues.to_string().starts_with("5.."));
    assert!(packed.position.to_string().starts_with("53."));
    assert_eq!(format!("{:?}", packed.marks.unwrap()), "{3r1c3, 4r1c3}");

    let plain = format!("bd={CLASSIC}");
    assert_eq!(at("SudokuX.aspx", &plain).unwrap().rules, preset("diagonal"));
    assert_refused(at("killersudoku.htm", &plain), "cut short");
    assert_refused(at("jigsaw.aspx", &format!("shape=7&{plain}")), "a shape that SudokuWiki has");
    assert_refused(at("sudoku.htm", &format!("bd=S9B{}", &states[2..])), "has 80 cells");
}

#[test]
fn open_sudoku_tells_clues_from_the_players_digits_in_every_version() {
    for (version, cells) in [
        (1, ["5|-|0|", "3|-|1|", "0|3,4,|1|", "0|-|1|"]),
        (2, ["5|0||0|", "3|0||1|", "0|12||1|", "0|0||1|"]),
        (3, ["5|0|0|", "3|0|1|", "0|12|1|", "0|0|1|"]),
        (5, ["5|0|0|0|0|", "3|0|0|2|1|", "0|12|1|0|1|", "0|0|0|0|1|"]),
    ] {
        let data = cells[..3].concat() + &cells[3].repeat(78);
        let tag = format!(r#"<game state="0" data="version: {version}&#10;{data}" note="" />"#);
        for shared in [only(&tag).unwrap(), only(&format!(r#"{data}" />"#)).unwrap()] {
            assert_eq!([shared.clues, shared.position].map(|grid| grid.filled().len()), [1, 2]);
            assert_eq!(format!("{:?}", shared.marks.unwrap()), "{3r1c3, 4r1c3}");
        }
        assert_refused(only(&tag[..200]), "cut short");
    }
}

#[test]
fn a_link_may_end_a_sentence() {
    let rules = small(Diagonal::Rising).unwrap();
    let own = format!("https://example.org/{}", crate::link::to_puzzle(&rules, &grid(SMALL)));
    let shared = only(&format!("(see {own}).")).unwrap();
    assert_eq!((shared.rules, shared.clues), (Some(rules), grid(SMALL)));
    assert_refused(only(&own[..own.len() - 1]), "the link cannot be opened");

    let dotted = CLASSIC.replace("79", "00").replace('0', ".");
    for end in [".", ")", ".)", ")."] {
        let entry = text::read_one(&format!("https://example.org/#p={dotted}{end}"), None);
        assert_eq!(entry.unwrap().grid(), grid(&dotted));
    }
}

#[test]
fn a_short_link_is_said_to_hold_no_puzzle() {
    for link in
        ["f-puzzles.com/?id=abcd1234", "sudokupad.app/me/title", "https://sudoku.coach/s/Ab"]
    {
        let error = text::read_one(link, None).unwrap_err().to_string();
        assert!(error.contains("has no grid in it"), "{error}");
    }
}

#[test]
fn an_export_of_open_sudoku_may_break_its_lines_in_any_way() {
    let cell = |digit: char| format!("{digit}|-|{}|", u8::from(digit == '0'));
    let data: String = CLASSIC.chars().map(cell).collect();
    let game = |line_break| {
        format!("<game created=\"1262304000000\" data=\"version: 1{line_break}{data}\" />")
    };
    for between in ["\n  ", ""] {
        let games = ["&#10;", "\n", "\n", "\n", r"\n"].map(game).join(between);
        let file = format!("<opensudoku version=\"2\">\n{games}\n</opensudoku>\n");
        let entries = text::read(file.as_bytes(), usize::MAX, None).unwrap();
        let grids: Vec<_> = entries.into_iter().map(|entry| entry.unwrap().grid()).collect();
        assert_eq!(grids, [grid(CLASSIC); 5]);
    }
}

#[test]
fn other_text_is_left_to_the_layouts() {
    for line in [
        format!("9x9:{CLASSIC}"),
        format!("9x9:{}", CLASSIC.replace('0', "x")),
        format!("12:{}", CLASSIC.replace('0', "_")),
        format!("{CLASSIC}{CLASSIC}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={CLASSIC}"),
        format!("https://example.org/play#code/{FPUZZLES}"),
        "https://example.org/?s=sudoku".into(),
        "https://sudokupad.app/ctcN4abcdef".into(),
        "sha512-0123456789abcdef".repeat(9),
    ] {
        assert_eq!(read(&line), [], "{line}");
    }
    assert_eq!(read_object(r#"{"size":9,"grid":[[5,3,0]]}"#), None);
}
