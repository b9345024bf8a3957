//! The fragment of a link to the page. `docs/contributors/saves.md` describes the formats.
//!
//! A classic puzzle has format 1, which every release reads. Other rules have format 2, in which
//! an earlier release finds a higher version and no grid.

mod code;
#[cfg(test)]
mod tests;

use std::iter::successors;

pub use code::{checksum, read_clues, spell_clues};

use crate::rules::SpellingError;
use crate::{Grid, Message, Rules, message};

/// What a sentence or a bracket may leave at the end of a link.
const PUNCTUATION: &str = ".,;:!?)]}'\"*";
const MOST_PUNCTUATION: usize = 4;

/// What a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    /// The puzzle's rules.
    pub rules: Rules,
    /// Its clues.
    pub clues: Grid,
    /// A position's digits, marks and colours, in the game's own code.
    pub changes: Option<&'a str>,
}

/// Why a link opens nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LinkError {
    /// What follows `p=` has this many cells, and not 81.
    Length(usize),
    /// The character at this place after `p=`, counted from 1, is neither a digit nor a dot.
    Character(usize),
    /// It has this version, which a later release wrote.
    Newer(u32),
    /// It is whole, but this release cannot use its rules.
    Rules(SpellingError),
    /// It fails its checksum, or makes no sense.
    Changed,
}

impl LinkError {
    /// The reason, to follow a colon.
    pub fn message(&self) -> Message {
        match *self {
            Self::Length(cells) => message!(link_length, cells),
            Self::Character(place) => message!(link_character, place),
            Self::Newer(version) => message!(link_newer, version),
            Self::Rules(ref error) => error.message(),
            Self::Changed => message!(link_changed),
        }
    }
}

/// The fragment that opens a puzzle, with its `#`.
pub fn to_puzzle(rules: &Rules, clues: &Grid) -> String {
    write(&Link { rules: rules.clone(), clues: *clues, changes: None })
}

/// The fragment of `link`, with its `#`.
pub fn write(Link { rules, clues, changes }: &Link) -> String {
    if rules.is_classic() {
        let grid = with_zeros(clues);
        let position =
            changes.map(|code| format!("&v=1&m={code}.{}", sum(&[&grid, code].concat())));
        return format!("#p={grid}{}", position.unwrap_or_default());
    }
    let pairs = checked_pairs(&rules.spell_briefly(), &spell_clues(clues), *changes);
    format!("#v=2&{pairs}&s={}", sum(&pairs))
}

/// Reads a URL's `fragment`, past any punctuation at its end. `None` if it is not a link of ours.
///
/// # Errors
/// If the link is damaged, or newer than this release.
pub fn read(fragment: &str) -> Result<Option<Link<'_>>, LinkError> {
    let fragment = fragment.trim_start_matches('#');
    let mut readings = without_punctuation(fragment).map(read_exactly);
    // Only a whole link gets as far as its rules.
    let is_whole = |it: &Result<_, _>| matches!(it, Ok(_) | Err(LinkError::Rules(_)));
    readings.find(is_whole).unwrap_or_else(|| read_exactly(fragment))
}

/// The fragments in `text`, such as a pasted message, each with the place of its `#`.
pub fn fragments(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.match_indices('#').filter_map(|(place, _)| {
        Some((place, text[place + 1..].split(|c| !is_in_fragment(c)).next()?))
    })
}

pub(crate) fn is_in_fragment(c: char) -> bool {
    c.is_ascii_alphanumeric() || "-_.&=".contains(c)
}

/// Zeros and not dots, since chat programs take a link's last dots for punctuation.
pub fn with_zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}

/// `fragment`, and then without one more mark at a time, since a grid may itself end in dots.
fn without_punctuation(fragment: &str) -> impl Iterator<Item = &str> {
    successors(Some(fragment), |rest| rest.strip_suffix(|last| PUNCTUATION.contains(last)))
        .take(1 + MOST_PUNCTUATION)
        // A second dot is a cell too many.
        .take_while(|kept| fragment[kept.len()..].matches('.').count() < 2)
}

fn read_exactly(fragment: &str) -> Result<Option<Link<'_>>, LinkError> {
    let value = |name| fragment.split('&').find_map(|pair| pair.strip_prefix(name));
    match (value("v=").map(str::parse), value("p="), value("m=")) {
        (None, None, None) => Ok(None),
        (None, Some(grid), None) => read_classic(grid, None).map(Some),
        (Some(Ok(1)), grid, Some(position)) => {
            read_classic(grid.unwrap_or_default(), Some(position)).map(Some)
        }
        (Some(Ok(2)), _, changes) => {
            let (rules, clues) = value("r=").zip(value("c=")).ok_or(LinkError::Changed)?;
            if value("s=") != Some(&sum(&checked_pairs(rules, clues, changes))) {
                return Err(LinkError::Changed);
            }
            let rules = Rules::from_spelling(rules).map_err(LinkError::Rules)?;
            let clues = read_clues(clues, rules.empty_grid()).ok_or(LinkError::Changed)?;
            Ok(Some(Link { rules, clues, changes }))
        }
        (Some(Ok(newer @ 3..)), ..) => Err(LinkError::Newer(newer)),
        _ => Err(LinkError::Changed),
    }
}

fn read_classic<'a>(grid: &str, position: Option<&'a str>) -> Result<Link<'a>, LinkError> {
    if let Some(place) = grid.find(|c: char| !c.is_ascii_digit() && c != '.') {
        return Err(LinkError::Character(place + 1));
    }
    let clues = grid.parse().ok().filter(|clues: &Grid| clues.side() == 9);
    let clues = clues.ok_or(LinkError::Length(grid.len()))?;
    let checked = |position: &'a str| {
        let (code, stated) = position.split_once('.')?;
        (sum(&(with_zeros(&clues) + code)) == stated).then_some(code)
    };
    let changes = position.map(|it| checked(it).ok_or(LinkError::Changed)).transpose()?;
    Ok(Link { rules: Rules::classic().clone(), clues, changes })
}

/// The part of format 2 that its checksum covers.
fn checked_pairs(rules: &str, clues: &str, changes: Option<&str>) -> String {
    let position = changes.map(|code| format!("&m={code}")).unwrap_or_default();
    format!("r={rules}&c={clues}{position}")
}

fn sum(text: &str) -> String {
    format!("{:08x}", checksum(text.as_bytes()))
}
