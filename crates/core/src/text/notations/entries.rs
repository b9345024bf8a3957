//! What the notations find, as the reader's entries and errors.

use super::draft::Shared;
use super::fault::{Fault, Source};
use crate::text::entry::Entry;
use crate::text::error::{self, ReadError};
use crate::text::layout::Shape;
use crate::text::span::Span;

/// The puzzles of the links and codes on a line. Empty if it has none.
pub(in crate::text) fn of_line(span: Span<'_>) -> Vec<Result<Entry, ReadError>> {
    let found = super::read(span.text).into_iter();
    found.map(|(offset, result)| entry(span, offset, result)).collect()
}

/// The killers on a line that are spelt with pointers. The line is as it came, since a `>` at its
/// start may be one of them.
pub(in crate::text) fn of_pointers(span: Span<'_>) -> Vec<Result<Entry, ReadError>> {
    let found = super::killers::find_pointers(span.text).into_iter();
    found.map(|(offset, result)| entry(span, offset, result)).collect()
}

/// The puzzle of the JSON object in `span`, which is as it came: folding would spoil its strings.
/// `None` if it is in no notation, and states no rules.
pub(in crate::text) fn of_object(span: Span<'_>) -> Option<Result<Entry, ReadError>> {
    let start = span.text.find('{')?;
    let end =
        span.text.rfind('}').filter(|&end| end > start).map_or(span.text.len(), |end| end + 1);
    Some(entry(span, start, super::read_object(&span.text[start..end])?))
}

/// The plain grid of the JSON object that `span` is. `None` if it has no cells.
pub(in crate::text) fn of_record(span: Span<'_>) -> Option<Result<Entry, ReadError>> {
    Some(entry(span, 0, super::record::read_plain(&super::parse_record(span.text)?)?))
}

/// Why a line holds no puzzle, if it is a seed of Solo.
pub(in crate::text) fn of_seed(span: Span<'_>) -> Option<ReadError> {
    super::solo::is_seed(span.text.trim()).then(|| refusal(span, 0, Fault::Seed))
}

fn refusal(span: Span<'_>, offset: usize, fault: Fault) -> ReadError {
    span.error(offset, error::Fault::Notation(Box::new(fault)))
}

fn entry(span: Span<'_>, offset: usize, result: Result<Shared, Fault>) -> Result<Entry, ReadError> {
    let Shared { source, rules, clues, position, marks, about, caveat } =
        result.map_err(|fault| refusal(span, offset, fault))?;
    let shape = if source == Source::Link { Shape::Link } else { Shape::Shared(source) };
    let mut entry = Entry::new(clues, span.line, shape).with_position(position);
    if let Some(rules) = rules {
        entry = entry.stating(rules);
    }
    if let Some(marks) = marks {
        entry = entry.with_marks(marks);
    }
    if let Some(caveat) = caveat {
        entry = entry.with_caveat(caveat);
    }
    Ok(entry.with_about(about))
}
