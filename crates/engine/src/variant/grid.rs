use std::fmt;

use ninefold_core::text::About;
use ninefold_core::{self as wide, Cell, Digit, search, text};

use super::{Error, ErrorKind, Rules};

/// A square of cells, each empty or holding a digit, with all the rules that it is under. The
/// digits may clash.
///
/// It prints as one character a cell: `1` to `9`, `A` to `G`, or `.` for an empty one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub(super) rules: wide::Rules,
    pub(super) digits: wide::Grid,
    about: About,
    caveat: Option<String>,
}

impl Grid {
    /// The one puzzle in `text`. Formats such as f-puzzles JSON state their rules, and a plain grid
    /// gets the usual boxes of its size. Rules that only a puzzle's prose or drawings state are
    /// not seen: see [`caveat`](Self::caveat).
    ///
    /// # Errors
    /// If there is no puzzle, a damaged one, more than one, or one with a rule that is not supported.
    pub fn read(text: &str) -> Result<Self, Error> {
        text::read_one(text, None).map(Self::of).map_err(unreadable)
    }

    /// The same, but a plain grid gets `rules`.
    ///
    /// # Errors
    /// As for [`read`](Self::read), and for a plain grid under `jigsaw`, since it has no regions.
    pub fn read_under(text: &str, rules: &Rules) -> Result<Self, Error> {
        let for_plain = wide::Rules::new(rules.0.setup()).map_err(unreadable)?;
        let entry = text::read_one(text, Some(&for_plain)).map_err(unreadable)?;
        entry.check_as(rules.0).map_err(unreadable)?;
        Ok(Self::of(entry))
    }

    fn of(entry: text::Entry) -> Self {
        let (about, caveat) = (entry.about().clone(), entry.caveat().map(ToString::to_string));
        Self { about, caveat, ..Self::bare(entry.rules(), entry.grid()) }
    }

    pub(super) fn bare(rules: &wide::Rules, digits: wide::Grid) -> Self {
        Self { rules: rules.clone(), digits, about: About::default(), caveat: None }
    }

    /// The digits, as givens, the rules and the setter's words as f-puzzles JSON, which
    /// [`read`](Self::read) takes.
    pub fn to_fpuzzles(&self) -> String {
        text::write_fpuzzles_about(&self.rules, &self.digits, &self.digits, None, &self.about)
    }

    /// The rules that are in force, in English sentences.
    pub fn statement(&self) -> String {
        self.rules.statement().to_string()
    }

    /// If the text had prose or drawings that may hold a further rule, the sentences that say so.
    /// Counts and solutions cover only the rules of the [`statement`](Self::statement).
    pub fn caveat(&self) -> Option<&str> {
        self.caveat.as_deref()
    }

    /// The number of rows, of columns and of digits.
    pub fn side(&self) -> usize {
        self.digits.side()
    }

    /// The digit in a cell. `None` if that is empty or outside the grid.
    pub fn get(&self, row: usize, col: usize) -> Option<u8> {
        self.digits.get(self.cell(row, col)?).map(Digit::get)
    }

    /// A copy with one cell filled or emptied. `None` if the grid has no such cell or digit.
    #[must_use]
    pub fn with(&self, row: usize, col: usize, digit: Option<u8>) -> Option<Self> {
        let digit = match digit {
            Some(value) => Some(Digit::new(value).filter(|&it| self.rules.digits().contains(it))?),
            None => None,
        };
        Some(Self { digits: self.digits.with(self.cell(row, col)?, digit), ..self.clone() })
    }

    /// The box or jigsaw region of a cell, counted from 0. `None` if it is in none.
    pub fn region(&self, row: usize, col: usize) -> Option<usize> {
        self.rules.block_of(self.cell(row, col)?).map(wide::House::number)
    }

    /// The number of solutions, or `limit` if there are at least that many.
    ///
    /// # Errors
    /// If the search reaches its work limit.
    pub fn count(&self, limit: u64) -> Result<u64, Error> {
        search::count(&self.rules, &self.digits, limit)
            .map_err(|it| ErrorKind::Undecided.because(it))
    }

    /// Every solution, found as it is asked for, in constant memory. If the search for the next one
    /// reaches its work limit, an error ends the list.
    pub fn solutions(&self) -> impl Iterator<Item = Result<Self, Error>> + use<> {
        let rules = self.rules.clone();
        search::solutions(&rules, &self.digits).map(move |found| match found {
            Ok(digits) => Ok(Self::bare(&rules, digits)),
            Err(undecided) => Err(ErrorKind::Undecided.because(undecided)),
        })
    }

    fn cell(&self, row: usize, col: usize) -> Option<Cell> {
        Cell::at(row, col).filter(|&cell| self.rules.cells().contains(cell))
    }
}

fn unreadable(reason: impl fmt::Display) -> Error {
    ErrorKind::Unreadable.because(reason)
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.fmt(f)
    }
}
