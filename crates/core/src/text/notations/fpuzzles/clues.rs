//! The keys of f-puzzles that hold a list of cages, lines, marks or outside clues.

use serde_json::Value;

use super::{DIRECTIONS, cell, place};
use crate::rules::{
    Arrow, BetweenLine, Cage, Constraint, Dot, DotKind, Edge, ExtraRegion, Negative, Palindrome,
    Parity, Path, Quadruple, RegionSum, Renban, Thermometer, Whisper, Xv, XvKind,
};
use crate::text::notations::draft::{Draft, LONGEST_NAME};
use crate::text::notations::fault::Fault;
use crate::text::notations::json;

pub(super) const KEYS: [&str; 18] = [
    "killercage",
    "extraregion",
    "odd",
    "even",
    "quadruple",
    "arrow",
    "thermometer",
    "palindrome",
    "betweenline",
    "renban",
    "whispers",
    "regionsumline",
    "difference",
    "ratio",
    "xv",
    "negative",
    "littlekillersum",
    "sandwichsum",
];

/// Reads one item of the list under one of the [`KEYS`]. `None` if it has the wrong form.
pub(super) fn read(draft: &mut Draft, key: &'static str, item: &Value) -> Option<()> {
    if key == "negative" {
        read_negative(draft, item.as_str()?);
        return Some(());
    }
    item.as_object()?;
    let (cells, value) = (&item["cells"], &item["value"]);
    match key {
        "killercage" if is_fog(value) || !json::is_set(cells) && !json::is_set(value) => {}
        "killercage" => {
            // Other programs' key for the sum.
            if json::is_set(&item["sum"]) && !json::is_set(value) {
                draft.unread(key);
            }
            let sum = draft.sum(key, value);
            draft.add(Cage { cells: json::list(cells, cell)?, sum });
        }
        "extraregion" => draft.add(ExtraRegion(json::list(cells, cell)?)),
        "odd" | "even" => draft.add(Parity { cell: cell(&item["cell"])?, is_odd: key == "odd" }),
        "quadruple" => {
            let digits = json::list(&item["values"], json::digit)?;
            draft.add(Quadruple { cells: json::list(cells, cell)?, digits });
        }
        "difference" => {
            let kind = DotKind::Difference(json::small_or(value, 1)?);
            draft.add(Dot { edge: edge(cells)?, kind });
        }
        "ratio" => {
            let kind = DotKind::Ratio(json::small_or(value, 2)?);
            draft.add(Dot { edge: edge(cells)?, kind });
        }
        "xv" => match value.as_str() {
            Some("X" | "x") => draft.add(Xv { edge: edge(cells)?, kind: XvKind::X }),
            Some("V" | "v") => draft.add(Xv { edge: edge(cells)?, kind: XvKind::V }),
            _ if json::is_set(value) => return None,
            _ => {}
        },
        "littlekillersum" => {
            let (_, step) = DIRECTIONS.into_iter().find(|(name, _)| item["direction"] == *name)?;
            draft.little_killer(key, place(&item["cell"])?, &[step], value);
        }
        "sandwichsum" => draft.sandwich(key, place(&item["cell"])?, value),
        _ => read_lines(draft, key, item)?,
    }
    Some(())
}

/// Why [`read`] could not take `item`: mostly for a name that is no cell's.
pub(super) fn fault(draft: &Draft, key: &'static str, item: &Value) -> Fault {
    fn items(list: &Value) -> impl Iterator<Item = &Value> {
        list.as_array().into_iter().flatten()
    }
    // The `cell` of any other clue lies outside the grid.
    let own = matches!(key, "odd" | "even").then_some(&item["cell"]);
    let names = items(&item["cells"]).chain(items(&item["lines"]).flat_map(items)).chain(own);
    match names.filter(|name| cell(name).is_none()).find_map(Value::as_str) {
        Some(name) => Fault::NoCell {
            key,
            name: name.chars().take(LONGEST_NAME).collect(),
            side: draft.side(),
        },
        None => draft.invalid(key),
    }
}

/// SudokuPad takes a cage with such a label for a light in the fog.
pub(super) fn is_fog(label: &Value) -> bool {
    label == "FOW" || label == "FOGLIGHT"
}

fn read_negative(draft: &mut Draft, name: &str) {
    match name {
        "xv" => draft.add(Negative::Xv),
        "ratio" => draft.add(Negative::Ratio),
        // The keys come in alphabetical order, so the white dots are known.
        "difference"
            if draft.dots().all(|it| matches!(it, DotKind::Difference(1) | DotKind::Ratio(_))) =>
        {
            draft.add(Negative::Consecutive);
        }
        "foglight" => {}
        _ => draft.unknown(&format!("negative {name}")),
    }
}

fn read_lines(draft: &mut Draft, key: &'static str, item: &Value) -> Option<()> {
    // An arrow may have only its circle. Any other line without paths has them in an unknown form.
    item.get("lines").or(item.get("cells").filter(|_| key == "arrow"))?;
    let paths: Vec<Path> = json::list(&item["lines"], |path| json::list(path, cell))?;
    let value = &item["value"];
    if key != "whispers" && json::is_set(value) {
        draft.unread(key);
    }
    for path in paths.into_iter().filter(|path| !path.is_empty()) {
        let line: Constraint = match key {
            "thermometer" => Thermometer(path).into(),
            "palindrome" => Palindrome(path).into(),
            "betweenline" => BetweenLine(path).into(),
            "renban" => Renban(path).into(),
            "regionsumline" => RegionSum(path).into(),
            "whispers" => {
                Whisper { path, gap: json::small_or(value, Whisper::usual_gap(draft.side()))? }
                    .into()
            }
            _ => {
                let circle: Path = json::list(&item["cells"], cell)?;
                circle.contains(&path[0]).then_some(())?;
                // Solvers take a pill as it is listed, and players in reading order.
                if !circle.is_sorted() {
                    draft.unread(key);
                }
                Arrow { circle, path }.into()
            }
        };
        draft.add(line);
    }
    Some(())
}

fn edge(cells: &Value) -> Option<Edge> {
    let [a, b] = json::list::<_, Path>(cells, cell)?[..] else { return None };
    Some(Edge::new(a, b))
}
