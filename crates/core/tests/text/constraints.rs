//! Cages, lines, dots and outside clues in the JSON of other programs.

use ninefold_core::Rules;
use ninefold_core::text::{self, About, Entry, ReadError};
use serde_json::{Value, json};

/// One of every kind, as saves spell them.
const EVERY_KIND: &str = "6.boxes-2.anti-king.anti-knight.arrow-AAAB-ABBCCC.arrow-DD-DDDEDF.\
    arrow-DD-DDEE.between-AABBCC.cage-AAAB-11.cage-BBBC-.dot-AAAB-D1.dot-AABA-R3.dot-EEEF-D2.\
    dot-FAFB-R2.little-AEDL-20.little-FAUR-21.marks-AB-AD.no-consecutive.no-ratio.no-xv.\
    palindrome-AABBBC.parity-AA-1.parity-AB-0.quad-AAABBABB-AAF.regionsum-ACAD.renban-BAAA.\
    sandwich-AAD-0.sandwich-BFL-9.thermo-CCBBAA.whisper-AAAB-2.whisper-EAFA-3.xv-CCCD-V.xv-DADB-X";

fn read(value: &Value) -> Result<Entry, ReadError> {
    text::read_one(&value.to_string(), None)
}

/// An empty 6x6 grid of f-puzzles with these keys.
fn fpuzzles(mut keys: Value) -> Result<Entry, ReadError> {
    keys["size"] = 6.into();
    keys["grid"] = json!(vec![vec![json!({}); 6]; 6]);
    read(&keys)
}

/// The constraints as saves spell them, with `?` if there is a caveat, or else the error.
fn said(result: Result<Entry, ReadError>) -> String {
    result.map_or_else(
        |error| error.to_string(),
        |entry| {
            let word = entry.rules().spell();
            let constraints = word.splitn(3, '.').nth(2).unwrap_or_default();
            format!("{constraints}{}", if entry.caveat().is_some() { "?" } else { "" })
        },
    )
}

/// An expected error starts with `!`.
fn assert_said(cases: &[(Value, &str)], read: impl Fn(Value) -> Result<Entry, ReadError>) {
    let agrees = |said: &str, expected: &str| {
        expected.strip_prefix('!').map_or(said == expected, |cause| said.contains(cause))
    };
    let outcomes = cases.iter().map(|(case, expected)| (case, said(read(case.clone())), expected));
    let wrong = outcomes.filter(|(_, said, expected)| !agrees(said, expected));
    let wrong = wrong.map(|(case, said, expected)| format!("{case}\n{said}\n{expected}\n"));
    assert_eq!(wrong.collect::<String>(), "");
}

#[test]
fn every_kind_reads_back_from_json_and_from_a_link() {
    let rules = Rules::from_spelling(EVERY_KIND).unwrap();
    let clues = text::read_one(&format!("{:.<36}", "1.3"), Some(&rules)).unwrap().grid();
    for about in [About::default(), About::new("\"Fraπ\" }", "A \\ B", "")] {
        let json = text::write_fpuzzles_about(&rules, &clues, &clues, None, &about);
        for text in [json, text::sudokupad_link(&rules, &clues, &about)] {
            let entry = text::read_one(&text, None).unwrap();
            assert_eq!((entry.rules(), entry.clues(), entry.about()), (&rules, clues, &about));
            assert_eq!(entry.caveat(), None);
        }
    }
    let written: Value = text::write_fpuzzles(&rules, &clues, &clues, None).parse().unwrap();
    let tags = written["line"].as_array().unwrap().iter().map(|line| &line["fromConstraint"]);
    let mut tags: Vec<_> = tags.map(|tag| tag.as_str().unwrap()).collect();
    tags.sort_unstable();
    assert_eq!(tags, ["Dutch Whispers", "German Whispers", "Region Sum Line", "Renban"]);
    assert_eq!(written["arrow"].as_array().unwrap().len(), 2);
    assert_eq!(written["grid"][0][0], json!({ "value": 1, "given": true }));
}

#[test]
fn a_cell_without_a_digit_to_hold_is_written_as_one() {
    let rules = Rules::from_spelling("4.boxes-2.marks-AA-").unwrap();
    let empty = rules.empty_grid();
    let entry = text::read_one(&text::write_fpuzzles(&rules, &empty, &empty, None), None).unwrap();
    assert_eq!(entry.rules().allowed(), rules.allowed());
}

#[test]
fn each_key_of_fpuzzles_has_its_defaults_and_its_faults() {
    let (pair, path) = (json!(["R1C2", "R1C1"]), json!([["R1C1", "R2C2"]]));
    let clue = |key: &str, value: Value| json!({ key: [{ "cells": pair, "value": value }] });
    let outside = |key: &str, cell: &str, value: &str| json!({ key: [{ "cell": cell, "direction": "DL", "value": value }] });
    let arrow =
        |cells: Value, lines: Value| json!({ "arrow": [{ "cells": cells, "lines": lines }] });
    let cages = json!({ "killercage": vec![json!({ "cells": pair }); 800] });
    assert_said(
        &[
            (clue("killercage", json!("7")), "cage-AAAB-7"),
            (clue("killercage", json!(7)), "cage-AAAB-7"),
            (clue("killercage", json!("")), "cage-AAAB-"),
            (clue("killercage", json!("<10")), "cage-AAAB-?"),
            (clue("killercage", json!("FOW")), ""),
            (clue("difference", Value::Null), "dot-AAAB-D1"),
            (clue("difference", json!("3")), "dot-AAAB-D3"),
            (clue("ratio", json!("")), "dot-AAAB-R2"),
            (clue("ratio", json!("?")), r#"!invalid "ratio""#),
            (clue("xv", json!("v")), "xv-AAAB-V"),
            (clue("xv", Value::Null), ""),
            (clue("xv", json!("XV")), r#"!invalid "xv""#),
            (clue("renban", Value::Null), r#"!invalid "renban""#),
            (json!({ "ratio": [{ "cells": ["R1C1", "R2C2"] }] }), "!share no edge"),
            (json!({ "whispers": [{ "lines": path }] }), "whisper-AABB-3"),
            (json!({ "thermometer": [{ "lines": [["R1C1", "R7C1"]] }] }), "!outside the grid"),
            (json!({ "thermometer": true }), r#"!invalid "thermometer""#),
            (json!({ "odd": ["R1C1"] }), r#"!invalid "odd""#),
            (arrow(json!(["R1C1"]), json!([])), ""),
            (arrow(json!(["R3C3"]), path.clone()), r#"!invalid "arrow""#),
            (arrow(pair.clone(), path.clone()), "arrow-ABAA-AABB?"),
            (outside("sandwichsum", "R7C2", "0"), "sandwich-FBU-0"),
            (outside("sandwichsum", "R2C0", ""), ""),
            (outside("sandwichsum", "R0C0", "5"), "!does not point into the grid"),
            (outside("littlekillersum", "R0C7", "21"), "little-AFDL-21"),
            (outside("littlekillersum", "R2C3", "5"), "!stands inside the grid"),
            (json!({ "negative": ["difference", "foglight"] }), "no-consecutive"),
            (json!({ "negative": ["renban"] }), r#"!"negative renban" is not supported"#),
            (json!({ "antiknight": "yes" }), r#"!invalid "antiknight""#),
            (json!({ "killercage": [], "antiknight": false, "xsum": null }), ""),
            (json!({ "clone": [{}], "new\u{1b}": 1 }), r#"!"clone" and "new\u{1b}" are not"#),
            (cages, "!has 800 cages, lines, marks and other constraints, and the most is 768"),
        ],
        fpuzzles,
    );
}

#[test]
fn prose_and_drawings_raise_a_doubt_unless_they_are_copies() {
    let (renban, backwards) = (json!([{ "lines": [["R1C1", "R2C2"]] }]), json!([["R2C2", "R1C1"]]));
    let (other, cells) = (json!([["R3C3", "R4C4"]]), json!(["R1C1", "R1C2"]));
    let cage = |value: &str| json!([{ "cells": cells, "value": value }]);
    assert_said(
        &[
            (json!({ "renban": renban, "line": [{ "lines": backwards }] }), "renban-AABB"),
            (json!({ "renban": renban, "line": [{ "fromConstraint": "Renban" }] }), "renban-AABB"),
            (json!({ "renban": renban, "line": [{ "lines": other }] }), "renban-AABB?"),
            (json!({ "line": [{ "lines": other, "fromConstraint": "Renban" }] }), "?"),
            (json!({ "line": [{ "fromConstraint": "Zipper Line" }] }), r#"!"Zipper Line" is not"#),
            (json!({ "killercage": cage("7"), "cage": cage("7") }), "cage-AAAB-7"),
            (json!({ "killercage": cage("7"), "cage": cage("12") }), "cage-AAAB-7?"),
            (json!({ "circle": [{ "cells": ["R1C1"] }] }), "?"),
            (json!({ "cage": [{ "value": "FOW" }, { "value": "msgcorrect: Yes" }] }), ""),
            (json!({ "cage": [{ "value": "rules: Be odd." }] }), "?"),
            (json!({ "cage": cage("sum: 3") }), "?"),
            (
                json!({ "cage": [{ "cells": ["R1C1"], "value": "msg: Hi", "outlineC": "#0000" }] }),
                "",
            ),
            (json!({ "killercage": [{ "cells": ["R1C1", "R1C2"], "sum": 3 }] }), "cage-AAAB-?"),
            (json!({ "ruleset": "Normal 6x6 Sudoku rules apply.", "title": "Odd" }), ""),
            (json!({ "ruleset": "6x6 sudoku x" }), "?"),
        ],
        fpuzzles,
    );
    let entry = fpuzzles(json!({ "renban": renban, "ruleset": "Be\u{1b} odd.", "author": "A" }));
    let entry = entry.unwrap();
    assert_eq!(*entry.about(), About::new("", "A", "Be odd."));
    let caveat = entry.caveat().unwrap().to_string();
    assert!(caveat.contains("only the rules listed (6x6, renban)") && caveat.contains("ruleset"));
}

#[test]
fn sudokumaker_numbers_its_cells_edges_corners_and_margin() {
    let maker = |constraints: Value| {
        let puzzle = json!({ "cells": vec![json!({}); 36], "constraints": constraints });
        read(&json!({ "formatVersion": "1.5.0", "puzzle": puzzle }))
    };
    let edges = |value: u8| json!([{ "edge": 13, "value": value }, { "edge": 6, "value": value }]);
    let outer = |id: u8, way: i8| json!([{ "outerCell": id, "diagonal": way, "value": 9 }]);
    let bulbs = json!([{ "bulbCells": [1, 0], "arrows": [[1, 2, 8]] }]);
    assert_said(
        &[
            (json!([{ "type": 13 }, { "type": 101, "cells": [7] }]), "anti-knight.parity-BB-1"),
            (json!([{ "type": 301, "cages": [{ "cells": [0, 6], "value": 0 }] }]), "cage-AABA-"),
            (json!([{ "type": 300, "thermometers": [[7, 0]] }]), "thermo-BBAA"),
            (json!([{ "type": 300, "slow": true }]), "!slowthermometer"),
            (json!([{ "type": 401, "lines": [[0, 1]], "minDifference": 2 }]), "whisper-AAAB-2"),
            (json!([{ "type": 408, "bulbsWithArrows": bulbs }]), "arrow-AAAB-ABACBC"),
            (json!([{ "type": 202, "clues": edges(5) }]), "xv-AABA-V.xv-BABB-V"),
            (json!([{ "type": 202, "clues": [], "negative": [5] }]), "!negative xv"),
            (
                json!([{ "type": 201, "clues": edges(3), "negative": [3] }]),
                "dot-AABA-R3.dot-BABB-R3.no-ratio",
            ),
            (json!([{ "type": 201, "clues": edges(3), "negative": [2] }]), "!negative ratio"),
            (
                json!([{ "type": 303, "clues": [{ "corner": 9, "digits": [2] }] }]),
                "quad-ABACBBBC-B",
            ),
            (json!([{ "type": 303, "clues": [{ "corner": 14, "digits": [2] }] }]), "!invalid"),
            (json!([{ "type": 500, "clues": outer(3, 1) }]), "little-ABDL-9"),
            (json!([{ "type": 500, "clues": outer(63, -1) }]), "little-FFUL-9"),
            (json!([{ "type": 501, "clues": outer(16, 0) }]), "sandwich-BAR-9"),
            (json!([{ "type": 407 }, { "type": 77 }]), r#"!"lockout" and "type 77""#),
            (json!([{ "type": 2000 }, { "type": 407, "disabled": true }]), "?"),
        ],
        maker,
    );
    // Deflated by zlib.
    let link = "https://sudokumaker.app/?puzzle=DlY5BCsMgFETvMmsJhtAsPEfpJriQ8kMF_Qb9XSTi\
        3fPpDQoDAzO8YTr2UnOQF9UWC8NhntbJwuD4XlciuA4OWR3PyKfmb0qpwW19mH_klSzcpIbI8uMh56G7\
        i7UG8qGaSybRG9ptD2O9H36MGw";
    let entry = text::read_one(link, None).unwrap();
    assert_eq!((entry.about().title(), said(Ok(entry.clone()))), ("Tiny", "thermo-BBAA".into()));
    assert!(said(text::read_one(&link[..link.len() - 9], None)).contains("cut short"));
}

#[test]
fn sudoku_coach_has_a_segment_for_each_clue() {
    let coach =
        |constraints: Value| read(&json!({ "gridSize": 6, "givenConstraints": constraints }));
    let one = |kind: &str, cells: Value, parameters: Value| json!([{ "type": kind, "segments": [{ "cells": cells, "parameters": parameters }] }]);
    let branches = json!([{ "cells": [0, 1] }, { "cells": [1, 7] }]);
    let all_black = json!({ "type": "ratio", "settings": { "negativeConstraint": true } });
    let white = one("difference", json!([0, 1]), json!({}));
    assert_said(
        &[
            (one("cage", json!([0, 1]), json!({ "sum": "7" })), "cage-AAAB-7"),
            (one("thermometer", json!([7, 0]), json!({})), "thermo-BBAA"),
            (one("pillArrow", json!([1, 0, 6, 12]), json!({})), "arrow-AAAB-AABACA"),
            (one("twoCellSum", json!([0, 1]), json!({ "sum": 10 })), "xv-AAAB-X"),
            (one("quadruple", json!([0]), json!({ "digits": "112" })), "quad-AAABBABB-AAB"),
            (
                one("sandwich", json!([]), json!({ "side": "right", "index": 1, "value": 0 })),
                "sandwich-BFL-0",
            ),
            (
                one("littleKiller", json!([[2, -1]]), json!({ "positive": true, "value": 9 })),
                "little-ABDL-9",
            ),
            (json!([{ "type": "renban", "segments": branches }]), "!branched renban"),
            (json!([all_black]), "no-ratio"),
            (json!([all_black, white[0]]), "dot-AAAB-D1.no-ratio?"),
            (json!([{ "type": "antiKing" }, { "type": "cosmeticLine" }]), "anti-king?"),
            (json!([{ "type": "lockoutLine" }]), "!lockoutLine"),
        ],
        coach,
    );
}

#[test]
fn of_sudokupads_picture_the_cages_and_the_flags_are_read() {
    let pad = |mut keys: Value| {
        keys["cellSize"] = 50.into();
        keys["cells"] = json!(vec![vec![json!({}); 6]; 6]);
        read(&keys)
    };
    let cells = json!([[0, 0], [0, 1]]);
    assert_said(
        &[
            (json!({ "cages": [{ "cells": cells, "value": "7", "unique": true }] }), "cage-AAAB-7"),
            (json!({ "cages": [{ "cells": cells, "value": 7 }] }), "cage-AAAB-7?"),
            (json!({ "cages": [{ "cells": cells, "value": 7, "unique": false }] }), "?"),
            (json!({ "metadata": { "antiknight": true, "title": "A" } }), "anti-knight"),
            (json!({ "cages": [{ "value": "antiking: true" }] }), "anti-king"),
            (json!({ "lines": [{ "wayPoints": [[0.5, 0.5], [1.5, 0.5]] }] }), "?"),
        ],
        pad,
    );
    let words = json!({ "metadata": { "title": "A", "author": "B", "rules": ["C.", "D."] } });
    assert_eq!(*pad(words).unwrap().about(), About::new("A", "B", "C.\nD."));
}
