//! Links in general. They are decoded, never requested.

use super::draft::Draft;
use super::fault::{Fault, Source};
use super::{Found, Spot, take};
use crate::link::{self, Link};

/// What only an address has. People often leave out the scheme of these sites.
const SIGNS: [&str; 8] = [
    "://",
    "www.",
    "#p=",
    "?s=",
    "sudokupad.app/",
    "f-puzzles.com/",
    "sudoku.coach/",
    "sudokumaker.app/",
];

pub(in crate::text) fn is_link(text: &str) -> bool {
    SIGNS.iter().any(|sign| text.contains(sign))
}

/// Ninefold's own link to a puzzle of other rules. One to a classic puzzle spells out its grid.
pub(super) fn read_own(spot: Spot<'_>) -> Option<Found> {
    if !spot.address.ends_with('#') || !spot.text.starts_with("v=") {
        return None;
    }
    let fragment = take(spot.text, link::is_in_fragment);
    let read = fragment.contains("&r=").then(|| link::read(fragment))?.transpose()?;
    let shared = read.map_err(Fault::Link).and_then(|Link { rules, clues, .. }| {
        let mut draft = Draft::new(Source::Ninefold, rules.side())?;
        draft.divide(rules.setup().blocks.clone());
        draft.add_all(rules.setup().clone());
        clues.digits().try_for_each(|clue| draft.give(clue.cell, clue.digit.get().into()))?;
        draft.finish()
    });
    Some((fragment.len(), shared))
}

/// `text` with each `%2E` and the like replaced by its printable ASCII character.
pub(in crate::text) fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            Some(byte @ b' '..=b'~') => {
                plain.push(char::from(byte));
                plain.push_str(&part[2..]);
            }
            _ => plain.extend(["%", part]),
        }
    }
    plain
}
