//! A JSON record with a grid of plain numbers, and rules beside it.
//!
//! Such records have no definition, and most of their keys are notes. So a rule is known by its
//! name, or by standing in a list of rules. A record without any is left to the plain layouts.

use serde_json::Value;

use super::draft::{Draft, Shared};
use super::fault::{Fault, Source};
use super::json::{self, Object};
use crate::board::CellSet;
use crate::rules::{Chess, Diagonal, DisjointGroups, Negative};
use crate::{Preset, Rules};

/// Rules, as [`stem`] spells them.
const RULES: &str = "diagonal diagonal+ diagonal- x windoku hyper disjoint disjointgroup \
    jigsaw irregular extraregion killer littlekiller littlekillersum cage knight king knightsmove \
    kingsmove nonconsecutive consecutive thermo thermometer arrow sandwich sandwichsum kropki xv \
    renban whisper germanwhisper palindrome between quadruple regionsum entropic skyscraper xsum \
    evenodd oddeven greaterthan inequality inequalitie argyle asterisk girandola samurai";
/// Rules if they list cells, and otherwise ordinary words.
const RULES_WITH_CELLS: &str = "region odd even minimum maximum difference ratio clone negative";
/// Keys under which all is meant as a rule.
const LISTS: &str = "rule ruleset constraint variant";
/// Keys under which a rule may be named among other things.
const NOTES: &str = "type kind mode option setting meta metadata";
const BLANKS: &str = ".-_*?x ";
const FEWEST_CELLS: usize = 16;

/// `None` unless the record has cells, and says more of its rules than that they are the usual ones.
pub(super) fn read(record: &Object) -> Option<Result<Shared, Fault>> {
    let mut stated = Stated::default();
    record.iter().for_each(|(key, value)| stated.member(key, value, false));
    if stated.rules.is_empty() && stated.prose.is_empty() {
        return None;
    }
    let result = puzzle(record, &stated)?;
    let is_usual = match &result {
        Ok(it) => it.caveat.is_none() && it.rules.as_ref().is_some_and(Rules::is_plain),
        Err(_) => stated.rules.is_empty(),
    };
    (!is_usual).then_some(result)
}

/// The grid of a record that states no rules. `None` if it has no cells.
pub(super) fn read_plain(record: &Object) -> Option<Result<Shared, Fault>> {
    Some(puzzle(record, &Stated::default())?.map(|shared| Shared { rules: None, ..shared }))
}

#[derive(Default)]
struct Stated<'a> {
    rules: Vec<(&'a str, &'a Value)>,
    /// What may be a rule, with the name to report it by.
    prose: Vec<(&'a str, &'a str)>,
}

impl<'a> Stated<'a> {
    fn member(&mut self, key: &'a str, value: &'a Value, in_list: bool) {
        let name = stem(key);
        let is_off = matches!(value.as_str(), Some("false" | "no" | "none" | "0"));
        if !json::is_set(value) || is_off || value.is_number() && value.as_u64() != Some(1) {
            return;
        }
        if is_rule(&name) || value.is_array() && is_among(RULES_WITH_CELLS, &name) {
            self.rules.push((key, value));
        } else if is_among(LISTS, &name) || is_among(NOTES, &name) {
            self.within(key, value, in_list || is_among(LISTS, &name));
        } else if in_list {
            self.prose.push((key, key));
        }
    }

    fn within(&mut self, key: &'a str, value: &'a Value, in_list: bool) {
        match value {
            Value::String(name) if is_rule(&stem(name)) => self.rules.push((name, value)),
            Value::String(text) if in_list => self.prose.push((key, text)),
            Value::Array(items) => items.iter().for_each(|item| self.within(key, item, in_list)),
            Value::Object(members) => {
                members.iter().for_each(|(key, value)| self.member(key, value, in_list));
            }
            _ => {}
        }
    }
}

/// `killer` for `isKiller`, `killer_cages` or `Killer Sudoku`.
fn stem(name: &str) -> String {
    let mut name = name.to_ascii_lowercase();
    let sign = name.ends_with('-').then_some('-');
    name.retain(|c| !" _-".contains(c));
    let start = ["is", "has", "sudoku"].iter().find_map(|word| name.strip_prefix(word));
    let rest = start.unwrap_or(&name);
    let rest = rest.strip_suffix('s').unwrap_or(rest);
    let ends = ["sudoku", "constraint", "rule", "line", "cage", "dot"];
    let shorter = ends.iter().find_map(|end| rest.strip_suffix(end)).filter(|it| !it.is_empty());
    shorter.unwrap_or(rest).chars().chain(sign).collect()
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn is_rule(stem: &str) -> bool {
    is_among(RULES, stem) || stem.starts_with("anti")
}

fn puzzle(record: &Object, stated: &Stated<'_>) -> Option<Result<Shared, Fault>> {
    let mut grids = Vec::new();
    gather(record, &mut grids);
    if grids.is_empty() {
        return None;
    }
    grids.retain(|cells| side_of(cells).is_some());
    grids.dedup();
    Some(build(if let [only] = &grids[..] { only } else { &[] }, stated))
}

/// Without a square of `cells` it fails, for an unknown rule if there is one.
fn build(cells: &[usize], stated: &Stated<'_>) -> Result<Shared, Fault> {
    let side = side_of(cells).unwrap_or(9);
    let mut draft = Draft::new(Source::Json, side)?;
    for &(name, value) in &stated.rules {
        add_rule(&mut draft, name, value);
    }
    if cells.is_empty() {
        let invalid = draft.invalid("grid");
        return draft.finish().and(Err(invalid));
    }
    stated.prose.iter().for_each(|(name, text)| draft.prose(name, text));
    for (cell, &number) in CellSet::square(side).iter().zip(cells).filter(|&(_, &n)| n > 0) {
        draft.give(cell, number)?;
    }
    draft.finish()
}

fn add_rule(draft: &mut Draft, name: &str, value: &Value) {
    let (side, is_flag) = (draft.side(), value.is_boolean() || value.as_str() == Some(name));
    let mut preset = Preset::plain(side);
    match &stem(name)[..] {
        "diagonal" | "x" if is_flag => preset.diagonal = true,
        "windoku" | "hyper" if is_flag && side == 9 => preset.windoku = true,
        "diagonal+" if is_flag => draft.add(Diagonal::Rising),
        "diagonal-" if is_flag => draft.add(Diagonal::Falling),
        "disjoint" | "disjointgroup" if is_flag => draft.add(DisjointGroups),
        "antiknight" if is_flag => draft.add(Chess::Knight),
        "antiking" if is_flag => draft.add(Chess::King),
        "nonconsecutive" if is_flag => draft.add(Negative::Consecutive),
        // A coordinate.
        "x" => {}
        _ => draft.unknown(name),
    }
    draft.add_all(preset.setup());
}

/// Adds all that may be the cells of an unfinished grid, at any depth.
fn gather(record: &Object, grids: &mut Vec<Vec<usize>>) {
    for (_, value) in record.iter().filter(|(key, _)| !is_rule(&stem(key))) {
        grids.extend(cells(value).filter(|it| it.len() >= FEWEST_CELLS && it.contains(&0)));
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        items.iter().filter_map(Value::as_object).for_each(|inner| gather(inner, grids));
    }
}

/// The numbers in `value`, with 0 for a blank. Rows that make no square get one too high for any.
fn cells(value: &Value) -> Option<Vec<usize>> {
    match value {
        Value::Null => Some(vec![0]),
        Value::Number(number) => Some(vec![number.as_i64()?.try_into().unwrap_or(0)]),
        Value::String(text) if text.is_empty() => Some(vec![0]),
        Value::String(text) => {
            let cell = |c| if BLANKS.contains(c) { Some(0) } else { char::to_digit(c, 17) };
            text.chars().filter(|&c| !"\n,|".contains(c)).map(|c| Some(cell(c)? as usize)).collect()
        }
        Value::Array(items) => {
            let rows: Vec<_> = items.iter().map(cells).collect::<Option<_>>()?;
            let have = |length: usize| rows.iter().all(|row| row.len() == length);
            let is_even = have(1) || have(rows.len()) || rows.len() == 1;
            Some(rows.concat().into_iter().chain((!is_even).then_some(usize::MAX)).collect())
        }
        _ => None,
    }
}

/// Larger grids have several spellings, which only the plain layouts tell apart.
fn side_of(cells: &[usize]) -> Option<usize> {
    let fits = |&side: &usize| side * side == cells.len() && cells.iter().all(|&it| it <= side);
    [4, 6, 8, 9].into_iter().find(fits)
}
