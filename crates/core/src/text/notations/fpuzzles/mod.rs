//! The JSON of f-puzzles, which most variant tools read and write: a key for each kind of rule.

mod clues;
mod drawings;
mod write;

use serde_json::Value;
pub use write::{write_fpuzzles, write_fpuzzles_about};

use super::draft::{Draft, Shared};
use super::fault::{Fault, Source};
use super::json::{self, Object};
use crate::board::{Cell, DigitSet};
use crate::rules::{Blocks, Chess, Constraint, Diagonal, DisjointGroups, GivenMarks, Negative};

/// The rules for the whole grid. Each is in force if its key is `true`.
const FLAGS: [(&str, Constraint); 6] = [
    ("diagonal+", Constraint::Diagonal(Diagonal::Rising)),
    ("diagonal-", Constraint::Diagonal(Diagonal::Falling)),
    ("disjointgroups", Constraint::DisjointGroups(DisjointGroups)),
    ("antiknight", Constraint::Chess(Chess::Knight)),
    ("antiking", Constraint::Chess(Chess::King)),
    ("nonconsecutive", Constraint::Negative(Negative::Consecutive)),
];
/// Where a little killer points: its name, and the step in rows and columns.
const DIRECTIONS: [(&str, [i8; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];

/// Whether text that is no sound JSON was meant as such a puzzle: it has rows of objects.
pub(super) fn resembles(text: &str) -> bool {
    let Some((_, rest)) = text.split_once("\"grid\"") else { return false };
    rest.chars().filter(|c| !c.is_whitespace()).take(4).eq(":[[{".chars())
}

pub(super) fn read(object: &Object) -> Option<Result<Shared, Fault>> {
    Some(puzzle(object, object.get("size")?, json::rows_of_objects(object, "grid")?))
}

fn puzzle(object: &Object, size: &Value, rows: &[Value]) -> Result<Shared, Fault> {
    let side = json::number(size).ok_or(Fault::Field(Source::FPuzzles, "size"))?;
    let mut draft = Draft::new(Source::FPuzzles, side)?;
    let mut regions = Vec::new();
    for (cell, facts) in json::square(&draft, "grid", rows)? {
        regions.push(match facts.get("region") {
            None => Some(usual_region(cell, side)),
            Some(Value::Null) => None,
            Some(region) => Some(json::number(region).ok_or(draft.invalid("region"))?),
        });
        read_cell(&mut draft, cell, facts)?;
    }
    draft.divide_by_label(regions)?;
    json::members(object).try_for_each(|(key, value)| read_key(&mut draft, key, value))?;
    drawings::read(&mut draft, object);
    draft.finish()
}

fn read_cell(draft: &mut Draft, cell: Cell, facts: &Object) -> Result<(), Fault> {
    for (key, value) in json::members(facts) {
        match key {
            "value" => {
                let number = json::number(value).ok_or(draft.invalid("value"))?;
                let is_given = facts.get("given").is_some_and(json::is_set);
                if is_given { draft.give(cell, number)? } else { draft.enter(cell, number)? }
            }
            "givenPencilMarks" => {
                let bits = json::digit_bits(draft, "givenPencilMarks", value)?;
                draft.add(GivenMarks { cell, digits: DigitSet::from_bits(bits as u16) });
            }
            "centerPencilMarks" => {
                draft.mark(cell, json::digit_bits(draft, "centerPencilMarks", value)?);
            }
            "given" | "region" | "cornerPencilMarks" | "candidates" => {}
            "c" | "cArray" | "highlight" | "highlightArray" => {}
            _ => draft.unknown(key),
        }
    }
    Ok(())
}

fn read_key(draft: &mut Draft, key: &str, value: &Value) -> Result<(), Fault> {
    if let Some((name, rule)) = FLAGS.into_iter().find(|(name, _)| *name == key) {
        return (*value == true).then(|| draft.add(rule)).ok_or(draft.invalid(name));
    }
    if let Some(name) = clues::KEYS.into_iter().find(|&name| name == key) {
        let mut items = json::items(draft, name, value)?.iter();
        return items.try_for_each(|item| {
            clues::read(draft, name, item).ok_or_else(|| clues::fault(draft, name, item))
        });
    }
    match (key, value) {
        ("title" | "author" | "ruleset", Value::String(text)) => draft.describe(key, text),
        (_, Value::Array(_)) if drawings::KEYS.contains(&key) => {}
        ("size" | "grid" | "title" | "author" | "solution" | "successMessage", _) => {}
        // Settings of solvers, and what is hidden during play.
        ("disabledlogic" | "truecandidatesoptions" | "highlightConflicts", _) => {}
        ("fogofwar" | "foglight" | "triggereffect", _) => {}
        _ => draft.unknown(key),
    }
    Ok(())
}

/// The row and column of a name such as `R10C16`, from 0. Outside clues stand at -1 and at the side.
fn place(name: &Value) -> Option<[isize; 2]> {
    let (row, col) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |number: &str| Some(isize::from(number.parse::<u8>().ok()?) - 1);
    Some([index(row)?, index(col)?])
}

fn cell(name: &Value) -> Option<Cell> {
    let [row, col] = place(name)?;
    Cell::at(row.try_into().ok()?, col.try_into().ok()?)
}

/// The region of a cell that names none. At a prime side it is the row.
fn usual_region(cell: Cell, side: usize) -> usize {
    let height = match Blocks::usual(side) {
        Blocks::Boxes { height } => height,
        Blocks::Regions(_) => 1,
    };
    cell.row() / height * height + cell.col() / (side / height)
}
