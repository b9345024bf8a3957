//! JSON that lz-string has packed into a link of f-puzzles, SudokuPad or SudokuMaker.

use super::fault::{Fault, Source};
use super::lz_string::{self, Failure};
use super::{Found, Spot, read_value, sudokupad, take, write_fpuzzles_about};
use crate::board::Grid;
use crate::rules::Rules;
use crate::text::About;

/// What stands directly before a payload at SudokuPad. The longer of two alike comes first.
const PREFIXES: [(&str, Source); 4] = [
    ("fpuzzles", Source::FPuzzles),
    ("fpuz", Source::FPuzzles),
    ("scl", Source::SudokuPad),
    ("ctc", Source::SudokuPad),
];
/// How `{` is packed, and `{"`.
const BRACE: &str = "N4";
const OBJECT: &str = "N4Ig";
/// A short link's name may start like a payload, but is shorter than this.
const SHORTEST: usize = 24;
/// How many slashes are tried as the place where a server made one of two.
const MOST_REPAIRS: usize = 32;

pub(super) fn read(spot: Spot<'_>) -> Option<Found> {
    let prefixed = PREFIXES
        .iter()
        .find_map(|&(prefix, source)| Some((spot.text.strip_prefix(prefix)?, Some(source))));
    let (payload, named) = prefixed.unwrap_or((spot.text, None));
    if !payload.starts_with(BRACE) || sextets(payload).nth(SHORTEST).is_none() {
        return None;
    }
    let is_bare = spot.address.is_empty() && payload.starts_with(OBJECT);
    let source = named.or_else(|| source_of(spot)).or(is_bare.then_some(Source::FPuzzles))?;
    let result = match unpack(payload) {
        Ok(value) => read_value(&value).unwrap_or(Err(Fault::Field(source, "grid"))),
        Err(Failure::TooLarge) => Err(Fault::TooLarge),
        Err(Failure::Damaged) => Err(Fault::Damaged(source)),
    };
    let word = take(spot.text, |c| c.is_ascii_alphanumeric() || "+/-%".contains(c));
    Some((word.len(), result))
}

/// Other sites pack other things in the same way, and are none of our business.
fn source_of(spot: Spot<'_>) -> Option<Source> {
    if spot.address.ends_with("load=") {
        return Some(Source::FPuzzles);
    }
    (spot.address.ends_with("puzzle=") && spot.is_at("sudokumaker")).then_some(Source::SudokuMaker)
}

fn unpack(payload: &str) -> Result<serde_json::Value, Failure> {
    let with_slash_doubled = |nth: Option<usize>| {
        let mut slashes = 0..;
        let text = lz_string::unpack(sextets(payload).flat_map(|sextet| {
            let twice = sextet == SLASH && slashes.next() == nth;
            std::iter::repeat_n(sextet, 1 + usize::from(twice))
        }))?;
        let parsed = serde_json::from_str(&text);
        parsed
            .or_else(|_| serde_json::from_str(&sudokupad::lengthen(&text)))
            .or(Err(Failure::Damaged))
    };
    match with_slash_doubled(None) {
        Err(Failure::Damaged) => {
            let slashes = take(payload, |c| c != ' ').matches('/').take(MOST_REPAIRS).count();
            (0..slashes).find_map(|nth| with_slash_doubled(Some(nth)).ok()).ok_or(Failure::Damaged)
        }
        unpacked => unpacked,
    }
}

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const SLASH: u8 = 63;

/// The address that opens the puzzle in SudokuPad.
pub fn sudokupad_link(rules: &Rules, clues: &Grid, about: &About) -> String {
    // A server may make one slash of two.
    let payload = fpuzzles_payload(rules, clues, about).replace('/', "%2F");
    format!("https://sudokupad.app/fpuzzles{payload}")
}

/// What follows `?load=` in a link of f-puzzles, or `fpuz` in one of SudokuPad.
///
/// SudokuPad names no rule, and does not even draw some, so they are also stated in words.
pub fn fpuzzles_payload(rules: &Rules, clues: &Grid, about: &About) -> String {
    let words = match about.rules_text() {
        "" if !rules.is_plain() => rules.statement().to_string(),
        own => own.to_owned(),
    };
    let about = About::new(about.title(), about.author(), &words);
    base_64(&write_fpuzzles_about(rules, clues, clues, None, &about))
}

pub(super) fn base_64(text: &str) -> String {
    let symbol = |sextet: u8| char::from(ALPHABET[usize::from(sextet)]);
    let payload: String = lz_string::pack(text).into_iter().map(symbol).collect();
    format!("{payload:=<0$}", payload.len().next_multiple_of(4))
}

/// The values of the base64 characters that `text` starts with, whatever a URL has done to them.
fn sextets(text: &str) -> impl Iterator<Item = u8> {
    let mut bytes = text.bytes();
    std::iter::from_fn(move || {
        let mut byte = bytes.next()?;
        if byte == b'%' {
            let mut hex = || char::from(bytes.next()?).to_digit(16);
            byte = (hex()? * 16 + hex()?) as u8;
        }
        match byte {
            b'A'..=b'Z' => Some(byte - b'A'),
            b'a'..=b'z' => Some(byte - b'a' + 26),
            b'0'..=b'9' => Some(byte - b'0' + 52),
            b'+' | b' ' => Some(62),
            b'/' | b'-' => Some(SLASH),
            _ => None,
        }
    })
}
