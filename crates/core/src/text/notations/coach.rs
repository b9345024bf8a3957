//! The codes of sudoku.coach: `SCv7_32_`, then JSON that is deflated and written in base 32.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde_json::Value;

use super::clues::{FALLING, RISING};
use super::draft::{Draft, Shared};
use super::fault::{Fault, Source};
use super::json::{self, Object};
use super::{Found, Spot, deflated, take};
use crate::board::{CellSet, Digit};
use crate::rules::{
    Arrow, BetweenLine, Blocks, Cage, Chess, Diagonal, Dot, DotKind, Edge, ExtraRegion, Negative,
    Palindrome, Parity, Path, RegionSum, Renban, Thermometer, Whisper, Xv, XvKind,
};

/// Segments of these that share a cell are one line there.
const JOINED: [&str; 3] = ["renban", "palindromeLine", "regionSumLine"];
/// Each segment of these is a constraint.
#[rustfmt::skip]
const SEPARATE: [&str; 15] = [
    "region", "cage", "odd", "even", "quadruple", "thermometer", "whisper", "betweenLine", "arrow",
    "pillArrow", "difference", "ratio", "twoCellSum", "sandwich", "littleKiller",
];
const DAMAGED: Fault = Fault::Damaged(Source::Coach);

pub(super) fn read_code(spot: Spot<'_>) -> Option<Found> {
    let versioned = spot.text.strip_prefix("SCv")?;
    if !versioned.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with('_') {
        return None;
    }
    let code = take(spot.text, |c| c.is_ascii_alphanumeric() || c == '_');
    let payload = code.strip_prefix("SCv7_32_").ok_or(Fault::Version(Source::Coach));
    let object = payload.and_then(unpack);
    Some((code.len(), object.and_then(|object| read(&object).unwrap_or(Err(DAMAGED)))))
}

fn unpack(payload: &str) -> Result<Object, Fault> {
    let quintets: Option<Vec<u32>> = payload.chars().map(|c| c.to_digit(32)).collect();
    let bytes = deflated::bytes(quintets.ok_or(DAMAGED)?, 5);
    deflated::inflate(Source::Coach, &bytes, decompress_to_vec_zlib_with_limit)
}

pub(super) fn read(object: &Object) -> Option<Result<Shared, Fault>> {
    let is_own = object.contains_key("givenDigits") || object.contains_key("givenConstraints");
    Some(puzzle(object, json::number(object.get("gridSize").filter(|_| is_own)?)?))
}

fn puzzle(object: &Object, side: usize) -> Result<Shared, Fault> {
    let mut draft = Draft::new(Source::Coach, side)?;
    if object.contains_key("regions") {
        draft.divide(Blocks::Regions(Vec::new()));
    }
    for (key, value) in json::members(object) {
        match (key, value) {
            ("givenDigits" | "userDigits", Value::String(digits)) => {
                let put = if key == "givenDigits" { Draft::give } else { Draft::enter };
                for (cell, digit) in draft.by_cell(digits.chars())? {
                    put(&mut draft, cell, digit.to_digit(36).unwrap_or(0) as usize)?;
                }
            }
            ("userCellCandidates", Value::String(masks)) => {
                for (cell, mask) in draft.by_cell(masks.split('-'))? {
                    draft.mark(cell, mask.parse::<usize>().unwrap_or(0) >> 1);
                }
            }
            ("regions", Value::Array(labels)) => {
                draft.divide_by_label(labels.iter().map(json::number))?;
            }
            ("givenConstraints", Value::Array(constraints)) => {
                constraints.iter().try_for_each(|one| read_constraint(&mut draft, one))?;
                constraints.iter().for_each(|one| read_negative(&mut draft, one));
            }
            ("gridSize" | "colours" | "givenColours", _) => {}
            _ if key.starts_with("user") => {}
            _ => draft.unread(key),
        }
    }
    draft.finish()
}

fn read_constraint(draft: &mut Draft, constraint: &Value) -> Result<(), Fault> {
    let segments = json::items(draft, "segments", &constraint["segments"])?;
    let name = constraint["type"].as_str().ok_or(draft.invalid("type"))?;
    if let Some(name) = JOINED.into_iter().find(|&known| known == name) {
        return read_joined(draft, name, segments).ok_or(draft.invalid(name));
    }
    if let Some(name) = SEPARATE.into_iter().find(|&known| known == name) {
        let read = |segment| read_segment(draft, name, segment, &constraint["settings"]);
        return segments.iter().try_for_each(read).ok_or(draft.invalid(name));
    }
    match name {
        "diagonalPositive" => draft.add(Diagonal::Rising),
        "diagonalNegative" => draft.add(Diagonal::Falling),
        "antiKnight" => draft.add(Chess::Knight),
        "antiKing" => draft.add(Chess::King),
        "nonconsecutive" | "fog" => {}
        _ if name.starts_with("cosmetic") => draft.unread(name),
        _ => draft.unknown(name),
    }
    Ok(())
}

fn path(draft: &Draft, segment: &Value) -> Option<Path> {
    json::list(&segment["cells"], |place| json::cell(place, draft.side()))
}

fn read_joined(draft: &mut Draft, name: &str, segments: &[Value]) -> Option<()> {
    let mut taken = CellSet::EMPTY;
    for segment in segments {
        let path = path(draft, segment)?;
        let cells: CellSet = path.iter().copied().collect();
        if cells.meets(taken) || name != "renban" && cells.len() < path.len() {
            draft.unknown(&format!("branched {name}"));
        }
        taken |= cells;
        match name {
            "renban" => draft.add(Renban(path)),
            "palindromeLine" => draft.add(Palindrome(path)),
            _ => draft.add(RegionSum(path)),
        }
    }
    Some(())
}

/// `None` if it has the wrong form.
fn read_segment(draft: &mut Draft, name: &str, segment: &Value, settings: &Value) -> Option<()> {
    let parameters = &segment["parameters"];
    if let "sandwich" | "littleKiller" = name {
        return read_outside(draft, name, &segment["cells"][0], parameters);
    }
    let path = path(draft, segment)?;
    let cells: CellSet = path.iter().copied().collect();
    let edge = if let [a, b] = path[..] { Some(Edge::new(a, b)) } else { None };
    match name {
        _ if path.is_empty() => {}
        "region" => draft.add(ExtraRegion(cells)),
        "cage" => {
            let sum = draft.sum(name, &parameters["sum"]).filter(|&sum| sum > 0);
            draft.add(Cage { cells, sum });
        }
        "odd" | "even" => {
            path.into_iter().for_each(|cell| draft.add(Parity { cell, is_odd: name == "odd" }));
        }
        "quadruple" => {
            let digits = parameters["digits"].to_string();
            let digits = digits.chars().filter(char::is_ascii_digit).map(Digit::from_symbol);
            draft.quadruple(path[0], digits.collect::<Option<_>>()?)?;
        }
        "thermometer" => draft.add(Thermometer(path)),
        "betweenLine" => draft.add(BetweenLine(path)),
        "whisper" => draft.add(Whisper { path, gap: json::small_or(&settings["difference"], 5)? }),
        "arrow" => draft.add(Arrow { circle: vec![path[0]], path }),
        "pillArrow" => {
            let &[a, b] = path.first_chunk()?;
            draft.add(Arrow { circle: vec![a.min(b), a.max(b)], path: path[1..].to_vec() });
        }
        "difference" => {
            let kind = DotKind::Difference(json::small_or(&parameters[name], 1)?);
            draft.add(Dot { edge: edge?, kind });
        }
        "ratio" => {
            let kind = DotKind::Ratio(json::small_or(&parameters[name], 2)?);
            draft.add(Dot { edge: edge?, kind });
        }
        _ => match json::number(&parameters["sum"]) {
            Some(10) => draft.add(Xv { edge: edge?, kind: XvKind::X }),
            Some(5) => draft.add(Xv { edge: edge?, kind: XvKind::V }),
            _ => draft.unknown(name),
        },
    }
    Some(())
}

/// A little killer stands at a `point` as x and y, and a sandwich at an index on a side.
fn read_outside(draft: &mut Draft, name: &str, point: &Value, parameters: &Value) -> Option<()> {
    let index = |value: &Value| isize::try_from(value.as_i64()?).ok();
    let (value, far) = (&parameters["value"], draft.side() as isize);
    if name == "littleKiller" {
        let steps = if parameters["positive"] == true { RISING } else { FALLING };
        let label = if json::number(value) == Some(0) { &Value::Null } else { value };
        draft.little_killer(name, [index(&point[1])?, index(&point[0])?], &steps, label);
        return Some(());
    }
    let at = match (parameters["side"].as_str()?, index(&parameters["index"])?) {
        ("top", col) => [-1, col],
        ("bottom", col) => [far, col],
        ("left", row) => [row, -1],
        ("right", row) => [row, far],
        _ => return None,
    };
    draft.sandwich(name, at, value);
    Some(())
}

/// There a dot lifts only the negative rule of its own colour, and here both.
fn read_negative(draft: &mut Draft, constraint: &Value) {
    let name = constraint["type"].as_str().unwrap_or_default();
    let rule = match name {
        "nonconsecutive" => Negative::Consecutive,
        _ if !json::is_set(&constraint["settings"]["negativeConstraint"]) => return,
        "difference" => Negative::Consecutive,
        "ratio" if draft.ratios() == [2] => Negative::Ratio,
        _ => return draft.unknown(&format!("negative {name}")),
    };
    if draft.dots().any(|kind| matches!(kind, DotKind::Ratio(_)) != (rule == Negative::Ratio)) {
        draft.unread("negativeConstraint");
    }
    draft.add(rule);
}
