//! The strings of killer programs, and the public links.

use std::path::Path;
use std::{env, fs};

use ninefold_core::rules::{Blocks, Cage, Setup};
use ninefold_core::text::{self, Entry};
use ninefold_core::{Cell, Rules};
use serde_json::Value;

/// The cages of each row have four cells, three and two. Their sums:
const SUMS: [usize; 3] = [22, 15, 8];

/// For each cell its cage, that cage's first cell, and the sum if it is that cell.
fn cells() -> impl Iterator<Item = (usize, usize, usize)> + Clone {
    (0..81).map(|place| {
        let (row, part) = (place / 9, [0, 0, 0, 0, 1, 1, 1, 2, 2][place % 9]);
        let first = row * 9 + [0, 4, 7][part];
        (row * 3 + part, first, if place == first { SUMS[part] } else { 0 })
    })
}

fn killer() -> Setup {
    (0..27).fold(Setup::plain(9), |setup, cage| {
        let places = cells().zip(0..).filter(|((it, ..), _)| *it == cage);
        let cells = places.map(|(_, place)| Cell::at_place(place, 9).unwrap()).collect();
        setup.with(Cage { cells, sum: Some(SUMS[cage % 3] as u16) })
    })
}

fn spell(cell: impl Fn(usize, usize, usize) -> String) -> String {
    cells().map(|(cage, first, sum)| cell(cage, first, sum)).collect()
}

fn in_base(number: usize, base: usize, width: u32) -> String {
    let digit = |place| char::from_digit((number / base.pow(place) % base) as u32, 36).unwrap();
    (0..width).rev().map(digit).collect()
}

fn strings() -> Vec<String> {
    let colour = |cage: usize| cage / 3 % 2 * 2 + cage % 3 % 2;
    let sumocue = |name: fn(usize, usize) -> usize| {
        let entry = |cage, first, sum| match sum {
            0 => format!("+{}", name(cage, first)),
            _ => format!("={sum}"),
        };
        format!("SumoCueV1{}", spell(entry))
    };
    let plain = spell(|cage, _, _| (colour(cage) + 1).to_string())
        + ","
        + &spell(|_, _, sum| in_base(sum, 10, 2));
    let packed =
        spell(|cage, _, sum| in_base(8 * sum + colour(cage), 32, 2)) + "," + &"vu".repeat(81);
    let site = "https://www.sudokuwiki.org/killersudoku.aspx?bd=";
    vec![
        format!("3x3::k:{}", spell(|cage, _, _| format!("{}:", SUMS[cage % 3] * 256 + cage))),
        sumocue(|cage, _| cage),
        sumocue(|_, first| first),
        "M<<<F<<>8".repeat(9),
        ">>>M>F<>8".repeat(9),
        format!("{site}{plain}"),
        format!("{site}{packed}"),
        format!(
            "L9B{}",
            spell(|cage, _, sum| in_base(529 + 1024 * sum + 65536 * colour(cage), 36, 4))
        ),
        plain,
        packed,
    ]
}

fn all(text: &str) -> Vec<Result<Rules, String>> {
    let results = text::read(text.as_bytes(), usize::MAX, None).unwrap_or_else(|it| vec![Err(it)]);
    results
        .into_iter()
        .map(|it| it.map(|it| it.rules().clone()).map_err(|it| it.to_string()))
        .collect()
}

#[test]
fn every_string_is_the_same_killer_however_it_is_quoted() {
    let expected = Ok(Rules::new(killer()).unwrap());
    for string in strings() {
        for frame in ["@", "Try @.\n", "> @\r\n", "`@`", "Name\t@\t1", "[code]@[/code]", "\"@\","] {
            let text = frame.replace('@', &string);
            assert_eq!(all(&text), std::slice::from_ref(&expected), "{text}");
        }
    }
    assert_eq!(all(&strings().join("\n")), vec![expected; strings().len()]);
}

#[test]
fn a_forum_may_break_a_string_anywhere() {
    let expected = Ok(Rules::new(killer()).unwrap());
    for string in &strings()[..2] {
        for width in (12..130).step_by(3).chain([72, 76, 80]) {
            let parts = string.as_bytes().chunks(width).map(|part| str::from_utf8(part).unwrap());
            let broken = parts.collect::<Vec<_>>().join("\n");
            let text = format!("Assassin 1\n{broken}\n{broken}\nEnjoy!\n");
            assert_eq!(all(&text), [expected.clone(), expected.clone()], "{text}");
        }
    }
    assert_eq!(all(&strings()[0].replace("0:", "0: ")), [expected]);
}

#[test]
fn a_string_that_is_cut_is_never_another_killer() {
    let solo = "2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a".to_owned();
    for string in strings().into_iter().chain([solo]) {
        let whole = all(&string);
        for end in 0..string.len() {
            let mut killers = all(&string[..end]).into_iter().flatten().filter(|it| !it.is_plain());
            assert!(killers.all(|rules| Ok(rules) == whole[0]), "{}", &string[..end]);
        }
    }
}

#[test]
fn a_damaged_killer_is_refused_with_the_cause() {
    let rest = "M<<<F<<8<".to_owned() + &"^^^^^^^^^".repeat(7);
    for (text, cause) in [
        (format!("<<<MF<<8<{rest}"), "the pointer in row 1, column 1 leads to no sum"),
        (format!("><<MF<<8<{rest}"), "leads to no sum"),
        (format!("M<<<F<<8{rest}"), "has 80 cells, expected 81"),
        (format!("M<<<z<<8<{rest}"), r#"invalid "sum""#),
        (strings()[0].clone() + "768:", "has 82 cells"),
        ("2x2k:p,aaa__baa__a__a__,3_3_8a4_6c9_6c4a".into(), r#"invalid "cage""#),
        ("2x2:p,aaa__baa__a__a__,3a8a4_6c9_6c4a".into(), "cut short or changed"),
    ] {
        assert!(matches!(&all(&text)[..], [Err(it)] if it.contains(cause)), "{:?}", all(&text));
    }
}

#[test]
fn a_killer_may_have_regions_and_diagonals() {
    let [jsudoku, .., plain, _] = &strings()[..] else { unreachable!() };
    let name = |text: &str| all(text).remove(0).unwrap().name().to_string();
    assert_eq!(name(&jsudoku.replace("::k", ":d:k")), "Diagonal, killer");

    let boxes = Blocks::usual(9).cells(9);
    let region = |place| match place {
        2 => 1,
        21 => 0,
        _ => boxes.iter().position(|it| it.contains(Cell::at_place(place, 9).unwrap())).unwrap(),
    };
    let map: String = (0..81).map(|place| (region(place) + 1).to_string()).collect();
    let link = format!("sudokuwiki.org/killerjigsaw.aspx?shape=33&bd={plain}&jigmap={map}");
    let number =
        |((cage, _, sum), place)| 529 + 1024 * sum + 65536 * (cage % 2) + 524288 * region(place);
    let headed: String = cells().zip(0..).map(|cell| in_base(number(cell), 36, 5)).collect();
    assert_eq!(name(&link), "Jigsaw, killer");
    assert_eq!(all(&format!("M9B{headed}")), all(&link));
}

#[test]
fn each_public_link_is_its_puzzle_and_each_puzzle_reads_back() {
    let Some(folder) = env::var_os("NINEFOLD_DATA") else {
        return eprintln!("skipped: it needs NINEFOLD_DATA");
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let puzzle = |text: &str| {
        text::read_one(text, None).ok().map(|entry: Entry| (entry.rules().clone(), entry.clues()))
    };
    let records = fs::read_to_string(folder.join("variants.jsonl")).unwrap();
    let named = |line: &str| (line.parse::<Value>().unwrap()["name"].take(), puzzle(line));
    let records: Vec<_> = records.lines().map(named).collect();
    for row in fs::read_to_string(folder.join("variant-links.tsv")).unwrap().lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let (_, listed) = records.iter().find(|(name, _)| name == fields[0]).unwrap();
        assert_eq!(puzzle(fields[2]), *listed, "{}", fields[0]);
    }
    for (name, listed) in &records {
        let Some((rules, clues)) = listed else { continue };
        let payload = text::fpuzzles_payload(rules, clues, text::About::NONE);
        let entry = text::read_one(&payload, None).unwrap();
        assert_eq!((entry.rules(), &entry.clues(), entry.caveat()), (rules, clues, None), "{name}");
    }
}
