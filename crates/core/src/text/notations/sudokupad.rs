//! SudokuPad's own format (`scl`, `ctc`). It describes a picture, of which the digits, the regions,
//! the cages and a few flags can be read. A thermometer is only a grey line there.

use serde_json::Value;

use super::draft::{Draft, Shared};
use super::fault::{Fault, Source};
use super::json::{self, Object};
use super::take;
use crate::board::{Cell, CellSet, Digit};
use crate::rules::{Blocks, Cage, Diagonal, ExtraRegion, Preset};

const SHORT_KEYS: [(&str, &str); 12] = [
    ("ce", "cells"),
    ("v", "value"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("t", "title"),
    ("cs", "cellSize"),
    ("vd", "videos"),
    ("d", "duration"),
];

/// Turns the shortened form into JSON. It has short keys and colours without quotes, strings in
/// single quotes, `t` and `f`, and nothing at all for an empty object in an array.
pub(super) fn lengthen(mut rest: &str) -> String {
    let mut long = String::new();
    while let Some(first) = rest.chars().next() {
        let word = take(rest, |c| !"{}[]:,'".contains(c));
        rest = &rest[word.len().max(1)..];
        match word {
            "" if first == '\'' => rest = copy_string(rest, &mut long),
            "" => {
                if matches!(first, ',' | ']') && long.ends_with(['[', ',']) {
                    long += "{}";
                }
                long.push(first);
            }
            _ if rest.starts_with(':') => {
                let known = SHORT_KEYS.iter().find(|(short, _)| *short == word);
                long += &Value::from(known.map_or(word, |(_, key)| key)).to_string();
            }
            "t" => long += "true",
            "f" => long += "false",
            _ => long += &word.parse().unwrap_or_else(|_| Value::from(word)).to_string(),
        }
    }
    long
}

/// Copies the rest of a string in single quotes, and gives what follows it.
fn copy_string<'a>(text: &'a str, long: &mut String) -> &'a str {
    long.push('"');
    let mut characters = text.chars();
    while let Some(character) = characters.next().filter(|&c| c != '\'') {
        match (character == '\\').then(|| characters.next()).flatten() {
            Some('\'') => long.push('\''),
            Some(escaped) => long.extend(['\\', escaped]),
            None => long.push(character),
        }
    }
    long.push('"');
    characters.as_str()
}

pub(super) fn read(object: &Object) -> Option<Result<Shared, Fault>> {
    let is_own = ["regions", "cellSize", "metadata"].iter().any(|key| object.contains_key(*key));
    Some(puzzle(object, json::rows_of_objects(object, "cells").filter(|_| is_own)?))
}

fn puzzle(object: &Object, rows: &[Value]) -> Result<Shared, Fault> {
    let mut draft = Draft::new(Source::SudokuPad, rows.len())?;
    for (cell, facts) in json::square(&draft, "cells", rows)? {
        read_cell(&mut draft, cell, facts)?;
    }
    let list = |key| json::items(&draft, key, object.get(key).unwrap_or(&Value::Null));
    let (regions, cages) = (list("regions")?, list("cages")?);
    let regions = regions.iter().map(|region| cells(&draft, "regions", region));
    let mut regions: Vec<CellSet> = regions.collect::<Result<_, _>>()?;
    regions.retain(|region| !region.is_empty());
    let mut groups = Vec::new();
    for cage in cages {
        groups.extend(read_cage(&mut draft, cage)?);
    }
    let has_every_line = add_groups(&mut draft, &groups, &regions);
    draft.divide(Blocks::Regions(regions));

    for (key, value) in json::members(object) {
        match (key, value) {
            ("cells" | "regions" | "cages" | "id" | "cellSize" | "settings" | "foglight", _) => {}
            ("solution" | "videos" | "duration", _) => {}
            ("global", Value::Array(flags)) => {
                for flag in flags.iter().map(|flag| flag.as_str().unwrap_or(key)) {
                    let is_chess = matches!(flag, "antiknight" | "antiking");
                    if is_chess { draft.note(flag, "true") } else { draft.unread(flag) }
                }
            }
            ("metadata" | "metaData", Value::Object(facts)) => {
                let is_met = |key: &str| key == "norowcol" && has_every_line;
                let facts = json::members(facts).filter(|(key, _)| !is_met(key));
                facts.for_each(|(key, value)| read_fact(&mut draft, key, value));
            }
            ("windoku", _) if draft.side() == 9 => {
                draft.add_all(Preset { windoku: true, ..Preset::CLASSIC }.setup())
            }
            ("diagonal+", _) => draft.add(Diagonal::Rising),
            ("diagonal-", _) => draft.add(Diagonal::Falling),
            ("title" | "author" | "rules", _) | (_, Value::Bool(true)) => {
                read_fact(&mut draft, key, value)
            }
            _ => draft.unread(key),
        }
    }
    draft.finish()
}

fn read_cell(draft: &mut Draft, cell: Cell, facts: &Object) -> Result<(), Fault> {
    for (key, value) in json::members(facts) {
        match key {
            "value" => {
                let letter = || Digit::from_symbol(value.as_str()?.parse().ok()?);
                let number = json::number(value).or_else(|| Some(letter()?.get().into()));
                draft.give(cell, number.filter(|&n| n > 0).ok_or(draft.invalid("value"))?)?;
            }
            "centremarks" => draft.mark(cell, json::digit_bits(draft, "centremarks", value)?),
            _ => draft.unread(key),
        }
    }
    Ok(())
}

/// Gives back the cells of a cage that says no more than that its digits differ.
fn read_cage(draft: &mut Draft, cage: &Value) -> Result<Option<CellSet>, Fault> {
    let (cells, label) = (cells(draft, "cages", &cage["cells"])?, &cage["value"]);
    let fact = label.as_str().and_then(|label| label.split_once(':'));
    let sum = json::number(&cage["sum"]).or(json::number(label));
    let sum = sum.and_then(|sum| u16::try_from(sum).ok());
    match fact {
        Some((key, text)) if cells.is_empty() => draft.note(key, text),
        _ if cells.is_empty() || label == "FOW" || label == "FOGLIGHT" => {}
        _ if cage["unique"] != false && sum.is_some() && !is_whole_house(draft, cells, cage) => {
            draft.add(Cage { cells, sum });
            // It looks like a killer cage, but a setter may draw one that means something else.
            if cage["unique"] != true {
                draft.unread("cages");
            }
        }
        _ if cage["unique"] == true && !json::is_set(label) => return Ok(Some(cells)),
        _ => draft.unread("cages"),
    }
    Ok(None)
}

/// Whether the cage has a cell for each digit and, unseen, the sum that they make anyway.
fn is_whole_house(draft: &Draft, cells: CellSet, cage: &Value) -> bool {
    let side = draft.side();
    cells.len() == side && cage["sum"] == side * (side + 1) / 2 && !json::is_set(&cage["value"])
}

/// Adds the groups that are no row, column or region, and says whether every line is among them.
fn add_groups(draft: &mut Draft, groups: &[CellSet], regions: &[CellSet]) -> bool {
    let side = draft.side();
    let lines = [1, side].map(|height| Blocks::Boxes { height }.cells(side)).concat();
    for group in groups.iter().filter(|group| !lines.contains(group) && !regions.contains(group)) {
        let follows = |on: fn(Cell, usize) -> bool| {
            group.len() == side && group.iter().all(|cell| on(cell, side))
        };
        if follows(|cell, _| cell.row() == cell.col()) {
            draft.add(Diagonal::Falling);
        } else if follows(|cell, side| cell.row() + cell.col() + 1 == side) {
            draft.add(Diagonal::Rising);
        } else {
            draft.add(ExtraRegion(*group));
        }
    }
    lines.iter().all(|line| groups.contains(line))
}

/// Metadata: a flag is a rule, and a text is the rules, a title or the like.
fn read_fact(draft: &mut Draft, key: &str, value: &Value) {
    match (key, value) {
        ("rules", Value::Array(parts)) => parts.iter().for_each(|part| read_fact(draft, key, part)),
        (_, Value::String(text)) => draft.describe(key, text),
        (_, Value::Bool(true)) => draft.note(key, "true"),
        _ => {}
    }
}

fn cells(draft: &Draft, key: &'static str, list: &Value) -> Result<CellSet, Fault> {
    // The shortened form cannot tell an empty array from one with an empty object.
    if list.as_array().is_some_and(|items| !items.iter().any(json::is_set)) {
        return Ok(CellSet::EMPTY);
    }
    let cell = |pair: &Value| Cell::at(json::number(&pair[0])?, json::number(&pair[1])?);
    json::list(list, cell).ok_or(draft.invalid(key))
}
