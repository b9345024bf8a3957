//! The JSON in a link of SudokuMaker: cells in reading order, and constraints with numbered types.

use serde_json::Value;

use super::clues::{FALLING, RISING};
use super::draft::{Draft, Shared};
use super::fault::{Fault, Source};
use super::json::{self, Object};
use crate::board::Cell;
use crate::rules::{
    Arrow, BetweenLine, Blocks, Cage, Chess, Constraint, Diagonal, DisjointGroups, Dot, DotKind,
    Edge, ExtraRegion, Negative, Palindrome, Parity, Path, RegionSum, Renban, Thermometer, Whisper,
    Xv, XvKind,
};

/// The types by the names that f-puzzles has for them: runs of them, each with its first number.
#[rustfmt::skip]
const NAMES: [(usize, &[&str]); 10] = [
    (10, &["diagonal-", "diagonal+", "antiking", "antiknight", "disjointgroups", "nonconsecutive",
           "globalentropy"]),
    (100, &["even", "odd", "maximum", "minimum"]),
    (200, &["difference", "ratio", "xv"]),
    (300, &["thermometer", "killercage", "clone", "quadruple", "lookandsay", "extraregion"]),
    (400, &["renban", "whispers", "palindrome", "betweenline", "regionsumline", "sequence",
            "entropicline", "lockout", "arrow", "doublearrow"]),
    (500, &["littlekillersum", "sandwichsum", "xsum", "skyscraper", "numberedrooms"]),
    (600, &["rowindexer", "columnindexer"]),
    (1000, &["custom"]),
    (2000, &["cosmetic", "cosmetic", "cosmetic"]),
    (4000, &["fog", "fog"]),
];
const ROWS_AND_COLUMNS: usize = 2003;

pub(super) fn read(object: &Object) -> Option<Result<Shared, Fault>> {
    let stated = object.get("formatVersion").and(object.get("puzzle"))?;
    Some(puzzle(stated, stated["cells"].as_array()?))
}

fn puzzle(stated: &Value, cells: &[Value]) -> Result<Shared, Fault> {
    let side = json::number(&stated["width"]).or(json::number(&stated["size"]));
    let mut draft = Draft::new(Source::SudokuMaker, side.unwrap_or(cells.len().isqrt()))?;
    for (key, usual) in [("minDigit", 1), ("maxDigit", draft.side()), ("height", draft.side())] {
        if json::number(&stated[key]).is_some_and(|number| number != usual) {
            return Err(Fault::UnknownRules(vec![key.into()]));
        }
    }
    for (cell, facts) in draft.by_cell(cells)? {
        let number = json::number(&facts["value"]).unwrap_or(0);
        if facts["given"] == true {
            draft.give(cell, number)?
        } else {
            draft.enter(cell, number)?
        }
        draft.mark(cell, json::number(&facts["candidates"]).unwrap_or(0) >> 1);
    }
    for key in ["name", "author", "comment"] {
        draft.describe(key, stated[key].as_str().unwrap_or_default());
    }
    draft.divide(Blocks::Regions(Vec::new()));

    let constraints = json::items(&draft, "constraints", &stated["constraints"])?.iter();
    let constraints = constraints.filter(|one| one["disabled"] != true && one["enabled"] != false);
    // On a custom board, not even rows and columns go without saying.
    if stated["type"] == "custom" && constraints.clone().all(|one| one["type"] != ROWS_AND_COLUMNS)
    {
        draft.unknown("custom");
    }
    for constraint in constraints.clone() {
        read_constraint(&mut draft, constraint)?;
    }
    // They speak of the edges that all the others leave bare.
    constraints.for_each(|constraint| read_negative(&mut draft, constraint));
    draft.finish()
}

fn name(constraint: &Value) -> Option<&'static str> {
    let number = json::number(&constraint["type"])?;
    NAMES.iter().find_map(|(first, names)| names.get(number.checked_sub(*first)?)).copied()
}

fn read_constraint(draft: &mut Draft, constraint: &Value) -> Result<(), Fault> {
    match (json::number(&constraint["type"]).ok_or(draft.invalid("type"))?, name(constraint)) {
        (_, Some(name)) => read_named(draft, name, constraint).ok_or(draft.invalid(name))?,
        // The givens.
        (0, _) => {}
        (1, _) => {
            let labels = json::items(draft, "regions", &constraint["regions"])?;
            draft.divide_by_label(labels.iter().map(json::number))?;
        }
        (ROWS_AND_COLUMNS, _) if !json::is_set(&constraint["areas"]) => {}
        (other, _) => draft.unknown(&format!("type {other}")),
    }
    Ok(())
}

/// `None` if it has the wrong form.
fn read_named(draft: &mut Draft, name: &'static str, constraint: &Value) -> Option<()> {
    let side = draft.side();
    let cell = |id: &Value| json::cell(id, side);
    let path = |ids: &Value| json::list::<_, Path>(ids, cell);
    let each = |key: &str| constraint.get(key)?.as_array();
    let mut lines = |key, line: &dyn Fn(Path) -> Constraint| {
        each(key)?.iter().try_for_each(|ids| path(ids).map(|path| draft.add(line(path))))
    };
    match name {
        "thermometer" if constraint["slow"] == true => draft.unknown("slowthermometer"),
        "thermometer" => lines("thermometers", &|path| Thermometer(path).into())?,
        "renban" => lines("lines", &|path| Renban(path).into())?,
        "palindrome" => lines("lines", &|path| Palindrome(path).into())?,
        "betweenline" => lines("lines", &|path| BetweenLine(path).into())?,
        "regionsumline" if constraint["singleRegionTotals"] == true => {
            draft.unknown("singleRegionTotals");
        }
        "regionsumline" => lines("lines", &|path| RegionSum(path).into())?,
        "whispers" => {
            let gap = json::small_or(&constraint["minDifference"], Whisper::usual_gap(side))?;
            lines("lines", &|path| Whisper { path, gap }.into())?;
        }
        "diagonal-" => draft.add(Diagonal::Falling),
        "diagonal+" => draft.add(Diagonal::Rising),
        "antiking" => draft.add(Chess::King),
        "antiknight" => draft.add(Chess::Knight),
        "disjointgroups" => draft.add(DisjointGroups),
        "nonconsecutive" => draft.add(Negative::Consecutive),
        "extraregion" => draft.add(ExtraRegion(json::list(&constraint["cells"], cell)?)),
        "even" | "odd" => {
            for id in each("cells")? {
                draft.add(Parity { cell: cell(id)?, is_odd: name == "odd" });
            }
        }
        "killercage" => {
            for cage in each("cages")? {
                let sum = draft.sum(name, &cage["value"]).filter(|&sum| sum > 0);
                draft.add(Cage { cells: json::list(&cage["cells"], cell)?, sum });
            }
        }
        "arrow" => {
            for bulb in each("bulbsWithArrows")? {
                let mut circle = path(&bulb["bulbCells"])?;
                circle.sort();
                for path in json::list::<_, Vec<_>>(&bulb["arrows"], path)? {
                    circle.contains(path.first()?).then_some(())?;
                    draft.add(Arrow { circle: circle.clone(), path });
                }
            }
        }
        "difference" | "ratio" | "xv" | "quadruple" | "littlekillersum" | "sandwichsum" => {
            each("clues")?.iter().try_for_each(|clue| read_clue(draft, name, clue))?;
        }
        "cosmetic" => draft.unread(name),
        "fog" => {}
        _ => draft.unknown(name),
    }
    Some(())
}

fn read_clue(draft: &mut Draft, name: &'static str, clue: &Value) -> Option<()> {
    let (side, value) = (draft.side(), &clue["value"]);
    // Outer cells are numbered in a grid with a margin, and corners in one of points.
    let outer = json::number(&clue["outerCell"]).filter(|&id| id < (side + 2).pow(2));
    let outer = outer.map(|id| [id / (side + 2), id % (side + 2)].map(|index| index as isize - 1));
    let edge = json::number(&clue["edge"]).and_then(|id| edge(id, side));
    match name {
        "difference" => {
            draft.add(Dot { edge: edge?, kind: DotKind::Difference(json::small_or(value, 1)?) });
        }
        "ratio" => draft.add(Dot { edge: edge?, kind: DotKind::Ratio(json::small_or(value, 2)?) }),
        "xv" => {
            let kind = [XvKind::X, XvKind::V].into_iter().find(|kind| *value == kind.sum())?;
            draft.add(Xv { edge: edge?, kind });
        }
        "quadruple" => {
            let id = json::number(&clue["corner"])?.checked_sub(side + 2)?;
            let first = Cell::at(id / (side + 1), id % (side + 1))?;
            draft.quadruple(first, json::list(&clue["digits"], json::digit)?)?;
        }
        "littlekillersum" => {
            let steps = if clue["diagonal"].as_i64()? > 0 { RISING } else { FALLING };
            draft.little_killer(name, outer?, &steps, value);
        }
        _ => draft.sandwich(name, outer?, value),
    }
    Some(())
}

/// Each row numbers the edges to the left of its cells, and then those below them.
fn edge(id: usize, side: usize) -> Option<Edge> {
    let cell = Cell::at(id / (2 * side), id % side)?;
    let is_below = id % (2 * side) >= side;
    let other = if is_below { cell.shifted(1, 0, side) } else { cell.shifted(0, -1, side) };
    Some(Edge::new(cell, other?))
}

/// `negative` lists the values that no bare edge may have. Only the usual lists are supported.
fn read_negative(draft: &mut Draft, constraint: &Value) {
    let Some(name) = name(constraint) else { return };
    let values = json::list::<_, Vec<_>>(&constraint["negative"], |it| json::small_or(it, 0));
    let mut values = values.unwrap_or(vec![0]);
    values.sort_unstable();
    match (name, &values[..]) {
        (_, []) => {}
        ("difference", [1]) => draft.add(Negative::Consecutive),
        ("ratio", _) if values == draft.ratios() => draft.add(Negative::Ratio),
        ("xv", [5, 10]) => draft.add(Negative::Xv),
        _ => draft.unknown(&format!("negative {name}")),
    }
    // Here a dot of either colour always lifts both rules.
    for key in ["overrideNegativeRatios", "overrideNegativeDifferences"] {
        if constraint[key] == false && json::is_set(&constraint["clues"]) {
            draft.unread(key);
        }
    }
}
