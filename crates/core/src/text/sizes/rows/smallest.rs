//! Lines of 16 cells: each is a whole 4x4 grid, unless it is a row of a 16x16.

use super::Found;
use crate::text::sizes::{Sizing, line};
use crate::text::span::Span;

/// Adds the lines of 16 cells that are no part of a grid. One that is surely 4x4 vouches for all.
pub(super) fn add(lines: &[Span<'_>], sizing: Sizing, found: &mut Vec<Found>) {
    let is_taken = |line: u64| {
        let next = found.partition_point(|grid| *grid.lines.end() < line);
        found.get(next).is_some_and(|grid| grid.lines.contains(&line))
    };
    let free = lines.iter().filter(|span| span.text.len() > 8 && !is_taken(span.line));
    let is_certain = |span: &Span<'_>| matches!(line::read_smallest(*span, sizing), Some(Ok(_)));
    if sizing.asked_other().is_some_and(|side| side != 4) || !free.clone().any(is_certain) {
        return;
    }
    let sizing = Sizing { beside: Some(4), asked: sizing.asked_other() };
    let read = |span: &Span<'_>| {
        Some(Found { lines: span.line..=span.line, result: line::read_smallest(*span, sizing)? })
    };
    let mut smallest: Vec<Found> = free.filter_map(read).collect();
    let is_read = |line: u64| smallest.binary_search_by_key(&line, |it| *it.lines.start()).is_ok();
    let is_left_out = |span: &&Span<'_>| {
        let line = span.line;
        !is_read(line) && !is_taken(line) && (is_read(line + 1) || is_read(line.saturating_sub(1)))
    };
    let refuse = |span: &Span<'_>| {
        Some(Found { lines: span.line..=span.line, result: Err(line::remains(*span, 4)?) })
    };
    let damaged: Vec<Found> = lines.iter().filter(is_left_out).filter_map(refuse).collect();
    smallest.extend(damaged);
    found.extend(smallest);
    found.sort_by_key(|grid| *grid.lines.start());
}
