//! Grids of another size, a row to a line.
//!
//! Prose ends a run of rows. The rows of a run vote for its side, and it is cut at its widest gaps
//! until the pieces have that many.

mod grid;
mod smallest;

use std::ops::RangeInclusive;

use super::cut::Cut;
use super::spelling::{self, BLANKS};
use super::{SIDES, Sizing};
use crate::board::MAX_SIDE;
use crate::text::cells::token;
use crate::text::entry::Entry;
use crate::text::error::ReadError;
use crate::text::sign::any_of;
use crate::text::span::Span;

/// A row with more bytes or more cells belongs to no grid that anybody would ask about.
const LONGEST: usize = 1024;
const WIDEST: usize = 63;
/// A row with fewer bytes has been trimmed.
const SHORTEST: usize = 4;

/// A grid, or why it is damaged, and the lines that it takes.
pub(crate) struct Found {
    pub(crate) lines: RangeInclusive<u64>,
    pub(crate) result: Result<Entry, ReadError>,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    span: Span<'a>,
    /// A bit for each number of cells that it can be cut into.
    widths: u64,
    /// How strongly it is set apart from the row before.
    gap: u8,
}

impl Row<'_> {
    const fn fits(&self, side: usize) -> bool {
        side <= WIDEST && self.widths >> side & 1 == 1
    }
}

/// The grids among `lines`, in order. A sound one vouches for the size of the damaged ones.
pub(crate) fn read(lines: &[Span<'_>], sizing: Sizing) -> Vec<Found> {
    let found = read_runs(lines, sizing);
    let sound = found.iter().find_map(|grid| grid.result.as_ref().ok());
    match (sizing.beside, sound) {
        (None, Some(entry)) => read_runs(lines, Sizing { beside: Some(entry.side()), ..sizing }),
        _ => found,
    }
}

fn read_runs(lines: &[Span<'_>], sizing: Sizing) -> Vec<Found> {
    let mut found = Vec::new();
    let (mut run, mut gap) = (Vec::new(), 0_u8);
    for &span in lines {
        let is_empty_row = span.text.len() > 3 && is_as_wide(&run, sizing, span.text.len());
        let is_empty = span.text.trim().is_empty() && !span.text.contains("\t\t\t");
        if is_empty && !is_empty_row {
            gap = gap.saturating_add(3);
        } else if is_rule(span.text) {
            gap = gap.saturating_add(2);
        } else if let Some(widths) = widths(span.text, sizing) {
            run.push(Row { span, widths, gap: std::mem::take(&mut gap) });
        } else {
            divide(&std::mem::take(&mut run), sizing, &mut found);
        }
    }
    divide(&run, sizing, &mut found);
    smallest::add(lines, sizing, &mut found);
    found
}

/// Whether a line of `length` spaces is as long as the rows around it, and so one of them.
fn is_as_wide(run: &[Row<'_>], sizing: Sizing, length: usize) -> bool {
    run.last().map_or(sizing.asked == Some(length) || SIDES.contains(&length), |row| {
        row.span.text.len() == length && row.fits(length)
    })
}

fn is_rule(text: &str) -> bool {
    let is_bracket = text.contains(any_of("[]{}")) && text.trim().len() < 4;
    let is_drawn = text.contains("--") || text.contains(any_of("=+~"));
    !text.contains(token::is_symbol) && (is_drawn || is_bracket)
}

/// The bits of [`Row::widths`]. `None` for prose or a caption, and none set for a damaged row.
fn widths(text: &str, sizing: Sizing) -> Option<u64> {
    let is_title = |word: &str| {
        let has_case = |case: fn(&char) -> bool| word.chars().any(|c| c != 'x' && case(&c));
        let is_mixed = has_case(char::is_ascii_lowercase) && has_case(char::is_ascii_uppercase);
        token::first_word(word).is_some() && is_mixed
    };
    let is_short =
        text.len() < SHORTEST && !text.contains("..") && !text.starts_with(any_of(",;\t"));
    let is_caption = is_short && sizing.asked_other().is_none();
    if is_caption || text.len() > LONGEST || text.split(token::ends_word).any(is_title) {
        return None;
    }
    let counted = [Cut::Words, Cut::Characters].map(|cut| cut.cells(text, 0).len());
    let sides = SIDES.into_iter().chain([9]).chain(sizing.asked);
    let fitting = sides.filter(|&side| {
        [Cut::Fields, Cut::Places].iter().any(|cut| cut.cells(text, side).len() == side)
    });
    let fields = text.split(any_of(",;\t")).count();
    let is_spelt = |&side: &usize| {
        let is_cell = |c| spelling::is_symbol(c, side) || BLANKS.contains(c);
        let mut words = text.split(token::ends_word).filter(|word| !token::is_blank_word(word));
        words.all(|word| word.chars().filter(|&c| token::is_symbol(c)).all(is_cell))
    };
    let all = counted.into_iter().chain([fields]).chain(fitting);
    let widths = all.filter(|side| (4..=WIDEST).contains(side)).filter(is_spelt);
    let widths = widths.fold(0, |bits, side| bits | 1 << side);
    let has_cells = text.contains(any_of(".0")) && text.matches(any_of(".0123456789")).count() > 3;
    (widths != 0 || has_cells || token::first_word(text).is_none()).then_some(widths)
}

/// The side that most `rows` fit. Of two such sides it is one that makes whole grids of them.
fn vote(rows: &[Row<'_>], sizing: Sizing) -> Option<usize> {
    let votes = |side| rows.iter().filter(|row| row.fits(side)).count();
    let is_known = |side| side == 9 || side > MAX_SIDE || SIDES.contains(&side);
    let offered = rows.iter().fold(0, |bits, row| bits | row.widths);
    let sides = (4..=WIDEST).filter(|&side| offered >> side & 1 == 1);
    let best =
        sides.filter(|&side| is_known(side) || sizing.asked == Some(side)).max_by_key(|&side| {
            let is_whole = rows.len().is_multiple_of(side);
            (votes(side), is_whole, sizing.asked == Some(side), side <= MAX_SIDE, side)
        });
    let is_square = |&side: &usize| votes(side) == rows.len() && rows.len().is_multiple_of(side);
    match sizing.asked_other() {
        Some(asked) => best.filter(is_square).or(Some(asked)),
        None => best,
    }
}

fn divide(rows: &[Row<'_>], sizing: Sizing, found: &mut Vec<Found>) {
    let Some(side) = (rows.len() > 1).then(|| vote(rows, sizing)).flatten() else { return };
    let widest = rows[1..].iter().map(|row| row.gap).max().unwrap_or(0);
    let pieces = || rows.chunk_by(|_, next| next.gap < widest);
    if has_heading(rows, side) {
        divide(&rows[1..], sizing, found);
    } else if widest > 0 && rows.len() > side && pieces().any(|piece| piece.len() + 1 >= side) {
        pieces().for_each(|piece| divide(piece, sizing, found));
    } else if is_worth_reading(rows, side, sizing) {
        let is_whole = rows.len().is_multiple_of(side) && rows.chunks(side).all(has_regular_gaps);
        let grids = rows.chunks(if is_whole { side } else { rows.len() });
        found.extend(grids.filter_map(|rows| {
            let lines = rows[0].span.line..=rows[rows.len() - 1].span.line;
            Some(Found { lines, result: grid::read(rows, side, sizing)? })
        }));
    }
}

/// Whether the top row is one too many: the columns' numbers or a table's empty header that stand
/// apart, or a caption such as `#1` above whole rows.
fn has_heading(rows: &[Row<'_>], side: usize) -> bool {
    let [top, first, second, ..] = rows else { return false };
    let cells = Cut::Words.cells(top.span.text, side);
    let is_numbered = (1..).zip(&cells).all(|(number, cell)| cell.parse() == Ok(number));
    let is_caption = top.span.text.len() < SHORTEST && rows[1..].iter().all(|row| row.fits(side));
    rows.len() == side + 1 && (first.gap > second.gap && is_numbered || is_caption)
}

/// Whether `rows` are grids of `side`, perhaps damaged, and neither classic nor a list of 4x4 lines.
fn is_worth_reading(rows: &[Row<'_>], side: usize, sizing: Sizing) -> bool {
    let is_small = |row: &&Row<'_>| !row.span.text.contains(|c| token::is_symbol(c) && c > '4');
    let has_small_digits = rows.iter().any(|row| row.span.text.contains(any_of("1234")));
    if side == 16 && sizing.asked != Some(16) && has_small_digits {
        let others = rows.len() - rows.iter().filter(is_small).count();
        if others * 4 < rows.len() {
            return false;
        }
    }
    let fitting = rows.iter().filter(|row| row.fits(side)).count();
    let is_near = fitting + 1 >= side && fitting * 4 >= rows.len() * 3;
    let is_cut_off = sizing.beside == Some(side) && fitting + 1 >= rows.len();
    let could_be_classic = side == 9 || side < 9 && rows.len() == 9;
    sizing.asked_other().is_some() || (is_near || is_cut_off) && !could_be_classic
}

/// Whether the gaps are nowhere, between all rows, or between bands of one height.
fn has_regular_gaps(rows: &[Row<'_>]) -> bool {
    let height = (1..rows.len()).find(|&row| rows[row].gap > 0).unwrap_or(rows.len());
    rows.len().is_multiple_of(height)
        && (1..rows.len()).all(|row| (rows[row].gap > 0) == (row % height == 0))
}
