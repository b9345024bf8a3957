//! Why a link or a code was refused.

use super::LARGEST;
use crate::board::Cell;
use crate::link::LinkError;
use crate::rules::RulesError;
use crate::{Message, message};

/// The program whose notation it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::text) enum Source {
    FPuzzles,
    SudokuPad,
    SudokuMaker,
    Coach,
    SudokuWiki,
    Solo,
    SumoCue,
    JSudoku,
    Forum,
    OpenSudoku,
    Ninefold,
    /// A record of plain numbers, from any program.
    Json,
    /// An address that spells out a grid, and says nothing of its rules.
    Link,
}

impl Source {
    pub(in crate::text) const fn name(self) -> &'static str {
        match self {
            Self::FPuzzles => "f-puzzles",
            Self::SudokuPad => "SudokuPad",
            Self::SudokuMaker => "SudokuMaker",
            Self::Coach => "sudoku.coach",
            Self::SudokuWiki => "SudokuWiki",
            Self::Solo => "Solo",
            Self::SumoCue => "SumoCue",
            Self::JSudoku => "JSudoku",
            Self::Forum => "enjoysudoku",
            Self::OpenSudoku => "OpenSudoku",
            Self::Ninefold => "Ninefold",
            Self::Json => "JSON",
            Self::Link => "Sudoku Exchange",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::text) enum Fault {
    /// It has rules of these names.
    UnknownRules(Vec<String>),
    /// A record without a definition names these, and their form would be a guess.
    LooseRules(Vec<String>),
    TooMany {
        found: usize,
        most: usize,
    },
    /// It points off the grid, or round in a circle.
    Pointer(Cell),
    Rules(RulesError),
    Link(LinkError),
    Damaged(Source),
    /// This part does not have the form that the notation defines.
    Field(Source, &'static str),
    Cells {
        found: usize,
        expected: usize,
    },
    /// It is in another version of the notation.
    Version(Source),
    TooLarge,
    /// It only names something that its program holds.
    Elsewhere(Source),
    /// It is the seed from which Solo would make a puzzle.
    Seed,
    /// A clue under this `key` names a cell that a grid of this `side` lacks.
    NoCell {
        key: &'static str,
        name: String,
        side: usize,
    },
    /// The outside clue under this `key` stands in the grid, or points past it. Its row and column
    /// count from 0.
    Misplaced {
        key: String,
        at: [isize; 2],
        is_inside: bool,
    },
}

impl From<RulesError> for Fault {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl Fault {
    /// The reason, to follow a colon.
    pub(in crate::text) fn message(&self) -> Message {
        match *self {
            Self::UnknownRules(ref names) => {
                message!(notation_unknown_rules, names = quoted(names))
            }
            Self::LooseRules(ref names) => message!(notation_loose_rules, names = quoted(names)),
            Self::TooMany { found, most } => message!(notation_too_many, found, most),
            Self::Pointer(cell) => message!(notation_pointer, cell),
            Self::Rules(ref error) => error.message(),
            Self::Link(ref error) => message!(notation_link, cause = error.message()),
            Self::Damaged(source) => message!(notation_damaged, source = source.name()),
            Self::Field(source, name) => {
                message!(notation_field, source = source.name(), name = format!("{name:?}"))
            }
            Self::Cells { found, expected } => message!(notation_cells, found, expected),
            Self::Version(source) => message!(notation_version, source = source.name()),
            Self::TooLarge => message!(notation_too_large, kilobytes = LARGEST >> 10),
            Self::Elsewhere(source) => message!(notation_elsewhere, source = source.name()),
            Self::Seed => message!(notation_seed),
            Self::NoCell { key, ref name, side } => {
                message!(
                    notation_no_cell,
                    key = format!("{key:?}"),
                    name = format!("{name:?}"),
                    side
                )
            }
            Self::Misplaced { ref key, at, is_inside } => {
                let [row, col] = at.map(|index| index.saturating_add(1));
                let (key, place) = (format!("{key:?}"), format!("R{row}C{col}"));
                message!(notation_misplaced, key, place, is_inside)
            }
        }
    }
}

/// The names come from the input, so their control characters are escaped.
pub(super) fn quoted(names: &[String]) -> Vec<String> {
    names.iter().map(|name| format!("{name:?}")).collect()
}
