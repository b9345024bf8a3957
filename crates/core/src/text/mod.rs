//! Reading puzzles however they arrive, and writing them.
//!
//! There is one reader and no format to choose. What it cannot read for certain it refuses, with
//! the line and the cause. Links are decoded, never requested.

// The stages, each of which knows only those after it:
//
//   stream     bytes -> lines; each is a whole puzzle, or waits for its neighbours
//   one_line   one line -> its puzzles
//   block      waiting lines -> groups of rows, without the prose around them
//   notations  a link or a code that has a definition -> its puzzle
//   sizes      a line or rows that are not 9x9 -> their grid
//   cells      nine rows -> cells
mod about;
mod block;
mod cells;
mod doubt;
mod entry;
mod error;
mod finding;
mod layout;
mod notations;
mod one_line;
mod sign;
mod sizes;
mod span;
mod stream;
mod write;

pub use about::{About, is_control};
pub use entry::Entry;
use error::Fault;
pub use error::ReadError;
pub use layout::Layout;
pub use notations::{fpuzzles_payload, sudokupad_link, write_fpuzzles, write_fpuzzles_about};
pub use stream::Reader;
pub use write::{Format, write, write_position};

use crate::rules::Rules;

/// Every puzzle in `input`, in order, with an error in the place of each one that is damaged. The
/// list is never empty. For `rules`, see [`Reader::under`].
///
/// # Errors
/// If `input` is longer than `limit` bytes, is not text, or holds nothing like a puzzle.
pub fn read(
    input: &[u8],
    limit: usize,
    rules: Option<&Rules>,
) -> Result<Vec<Result<Entry, ReadError>>, ReadError> {
    let mut entries = Vec::new();
    read_with(input, limit, rules, &mut |result| entries.push(result))?;
    Ok(entries)
}

/// Like [`read`], for a caller that keeps less than the whole list.
///
/// # Errors
/// As for [`read`].
pub fn read_with(
    input: &[u8],
    limit: usize,
    rules: Option<&Rules>,
    take: &mut impl FnMut(Result<Entry, ReadError>),
) -> Result<(), ReadError> {
    if input.len() > limit {
        return Err(Fault::TooLarge { limit }.into());
    }
    let mut reader = Reader::new(usize::MAX).under(rules.cloned());
    reader.feed_with(input, take)?;
    reader.finish_with(take)
}

/// The one puzzle in `text`.
///
/// # Errors
/// If there is none, a damaged one, or more than one.
pub fn read_one(text: &str, rules: Option<&Rules>) -> Result<Entry, ReadError> {
    let entries = read(text.as_bytes(), usize::MAX, rules)?;
    let mut entries = entries.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter();
    match (entries.next(), entries.next()) {
        (_, Some(second)) => Err(Fault::SecondPuzzle.on_line(second.line())),
        (first, None) => first.ok_or(Fault::NoPuzzle.into()),
    }
}
