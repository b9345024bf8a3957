//! Formats that have a definition: the links, codes and JSON that other programs share.
//!
//! Each notation fills a [`Draft`], which checks the rules and refuses those that it was told are
//! unknown. So no notation can drop a rule in silence.

mod clues;
mod coach;
mod deflated;
mod draft;
pub(super) mod entries;
mod fault;
mod fpuzzles;
mod json;
pub(super) mod killers;
pub(super) mod link;
mod lz_string;
mod maker;
pub(super) mod open_sudoku;
mod packed;
mod record;
mod short_code;
mod solo;
mod sudokupad;
mod sudokuwiki;
#[cfg(test)]
mod tests;

use draft::Shared;
pub(super) use fault::{Fault, Source};
pub use fpuzzles::{write_fpuzzles, write_fpuzzles_about};
pub use packed::{fpuzzles_payload, sudokupad_link};
use serde_json::Value;

/// The most JSON that one puzzle may take. A 16x16 grid with every mark needs a tenth of it.
const LARGEST: usize = 512 << 10;
/// How many times its length a code may unpack to. The emptiest puzzles grow about 15 times.
const MOST_GROWTH: usize = 100;
/// How much of a word is searched for a site's name.
const LONGEST_ADDRESS: usize = 200;

/// A place on a line where a code may start.
#[derive(Clone, Copy)]
struct Spot<'a> {
    /// The word up to here, such as `https://sudokupad.app/`.
    address: &'a str,
    /// The line from here on.
    text: &'a str,
}

impl<'a> Spot<'a> {
    /// Most words that come here are cells, which no notation need be asked about.
    fn may_start_a_code(self, word: &str) -> bool {
        let next = self.text.as_bytes().get(word.len());
        let is_value = self.address.ends_with('=');
        let is_solo_size = matches!(next, Some(b':' | b'#'));
        let is_first_field = next == Some(&b'|') && self.address.is_empty();
        let is_before_sums = next == Some(&b',') && word.len() == 81;
        let has_letter = || word.bytes().any(|byte| byte.is_ascii_alphabetic());
        !word.is_empty()
            && (is_value || is_solo_size || is_first_field || is_before_sums || has_letter())
    }

    /// The start of the address.
    fn site(self) -> &'a str {
        &self.address[..self.address.floor_char_boundary(LONGEST_ADDRESS)]
    }

    /// Whether the address holds `name`, which is in lower case.
    fn is_at(self, name: &str) -> bool {
        let mut parts = self.site().as_bytes().windows(name.len());
        parts.any(|part| part.eq_ignore_ascii_case(name.as_bytes()))
    }
}

/// How many bytes a code takes, and what it holds.
type Found = (usize, Result<Shared, Fault>);

/// Each gives `None` unless the text is surely its own, since all else may be another layout.
const CODES: [fn(Spot<'_>) -> Option<Found>; 11] = [
    packed::read,
    deflated::read,
    coach::read_code,
    short_code::read_scf,
    short_code::read_exchange,
    sudokuwiki::read,
    solo::read,
    killers::read_jsudoku,
    killers::read_sumocue,
    open_sudoku::read,
    link::read_own,
];

/// The puzzles of the codes on `line`, each with its offset in bytes.
fn read(line: &str) -> Vec<(usize, Result<Shared, Fault>)> {
    let mut found: Vec<(usize, Result<Shared, Fault>)> = Vec::new();
    let (mut at, mut address) = (0, 0);
    while let Some(first) = line[at..].chars().next() {
        let spot = Spot { address: &line[address..at], text: &line[at..] };
        let word = take(spot.text, |c| c.is_ascii_alphanumeric() || c == '.');
        if spot.may_start_a_code(word)
            && let Some((length, result)) = CODES.iter().find_map(|read| read(spot))
        {
            // A link is often there twice, as an address and as its label.
            let is_repeat = found.last().is_some_and(|(_, last)| *last == result);
            if !(is_repeat && link::is_link(spot.site())) {
                found.push((at, result));
            }
            at += length.max(first.len_utf8());
            continue;
        }
        at += word.len().max(first.len_utf8());
        if first.is_whitespace() || "\"'<>()[]".contains(first) {
            address = at;
        }
    }
    found
}

/// The puzzle of one JSON object. `None` if it is in no notation, and states no rules.
fn read_object(text: &str) -> Option<Result<Shared, Fault>> {
    read_defined(text).or_else(|| record::read(&parse_record(text)?))
}

/// `None` for a list of f-puzzles objects, each of which states its own rules.
fn parse_record(text: &str) -> Option<json::Object> {
    let is_record = text.len() <= LARGEST && !fpuzzles::resembles(text);
    is_record.then(|| serde_json::from_str(text).ok())?
}

fn read_defined(text: &str) -> Option<Result<Shared, Fault>> {
    const SIGNS: [&str; 5] =
        ["\"size\"", "\"cellSize\"", "\"gridSize\"", "\"formatVersion\"", "\"regions\""];
    if !SIGNS.iter().any(|sign| text.contains(sign)) {
        return None;
    }
    let parsed = (text.len() <= LARGEST).then(|| serde_json::from_str::<Value>(text));
    let Some(Ok(value)) = parsed else {
        let fault = parsed.map_or(Fault::TooLarge, |_| Fault::Damaged(Source::FPuzzles));
        return fpuzzles::resembles(text).then_some(Err(fault));
    };
    // A record may hold it beside a name, or beside its bare grid as the command's answers do.
    read_value(&value).or_else(|| value.as_object()?.values().find_map(read_value))
}

fn read_value(value: &Value) -> Option<Result<Shared, Fault>> {
    let object = value.as_object()?;
    [fpuzzles::read, maker::read, coach::read, sudokupad::read].iter().find_map(|read| read(object))
}

/// The start of `text` whose characters all `belong`.
fn take(text: &str, belong: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belong(c)).unwrap_or(text.len())]
}
