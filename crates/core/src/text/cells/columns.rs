//! Rows with spaces for blanks, in which only its place on the line tells a digit's column.

use super::tally::most_common;
use crate::board::Grid;
use crate::text::doubt::{self, is_proper, is_solvable};
use crate::text::entry::Entry;
use crate::text::error::{Fault, ReadError};
use crate::text::layout::Shape;
use crate::text::sign::{CLUES, any_of};
use crate::text::span::Span;

fn is_border(c: char) -> bool {
    "|!:#\"'[]".contains(c)
}

fn is_digit(c: char) -> bool {
    matches!(c, '1'..='9')
}

/// A row without the comma or `+` that joins it to the next in program source.
fn content<'a>(row: &Span<'a>) -> &'a str {
    let quoted = row.text.trim_end_matches(any_of(",;+ "));
    if quoted.ends_with(is_border) { quoted } else { row.text }
}

/// Whether most of `rows` show no blank mark, or all have nine characters with spaces among them.
pub(super) fn applies(rows: &[Span<'_>]) -> bool {
    let unmarked =
        |row: &&Span<'_>| content(row).chars().all(|c| c == ' ' || is_digit(c) || is_border(c));
    rows.iter().filter(unmarked).count() * 2 > rows.len() || has_mixed_blanks(rows)
}

fn has_mixed_blanks(rows: &[Span<'_>]) -> bool {
    rows.iter().all(|row| row.text.len() == 9)
        && rows.iter().filter(|row| row.text.contains(' ')).count() > 1
}

pub(super) fn read(rows: &[Span<'_>]) -> Result<Entry, ReadError> {
    let mixed = has_mixed_blanks(rows);
    let framed = rows.iter().filter(|row| row.text.contains(is_border)).count() * 2 > rows.len();
    let allowed =
        |c: char| c == ' ' || is_digit(c) || framed && is_border(c) || mixed && "0.".contains(c);
    for row in rows {
        if let Some((at, stray)) = content(row).char_indices().find(|&(_, c)| !allowed(c)) {
            return Err(row.error(at, Fault::Character(stray)));
        }
    }
    let wide = rows.iter().filter(|row| row.text.trim_end().len() > 9).count();
    let is_padded = |row: &Span<'_>| row.text.len() > 9 && row.text.starts_with(' ');
    let is_indented = rows.iter().all(is_padded)
        || wide > 0 && rows.iter().all(|row| row.text.len() == rows[0].text.len());
    let grid = if framed || wide > 2 || is_indented { spaced(rows)? } else { packed(rows)? };
    let shape = if framed { Shape::Boxed } else { Shape::Rows };
    Ok(Entry::new(grid, rows[0].line, shape).with_blank(Some(' ')))
}

/// The digits that stand at `places` in each row.
fn pick(rows: &[Span<'_>], places: [usize; 9]) -> Grid {
    let number =
        |at: usize| rows.get(at / 9)?.text.as_bytes().get(places[at % 9])?.checked_sub(b'0');
    Grid::from_classic(&std::array::from_fn(|at| number(at).unwrap_or(0)))
}

/// One character a cell, from the left margin. Line ends may have been trimmed.
fn packed(rows: &[Span<'_>]) -> Result<Grid, ReadError> {
    let grid = pick(rows, std::array::from_fn(|column| column));
    let exact = rows.iter().filter(|row| row.text.len() == 9).count();
    if is_stripped(rows) {
        return unstripped(rows[0], &grid);
    }
    if exact < rows.len()
        && let Some(grid) = indented(rows, &grid)
    {
        return Ok(grid);
    }
    for (index, row) in rows.iter().enumerate() {
        let found = row.text.len();
        // Among rows of exactly nine, an odd one has been trimmed only if it looks the part.
        let odd_one_out = found != 9 && found != 0 && exact + 1 == rows.len();
        let clashes = || doubt::clashes(&grid).iter().any(|cell| cell.row() == index);
        if row.text.trim_end().len() > 9 || odd_one_out && (row.text.ends_with(' ') || clashes()) {
            return Err(row.error(found.min(9), Fault::Cells { found, expected: 9 }));
        }
    }
    Ok(grid)
}

/// Whether the text as a whole may have lost the spaces at its two ends, as in a chat: the first
/// row is short and starts with a digit, while those in the middle have kept their last spaces.
fn is_stripped(rows: &[Span<'_>]) -> bool {
    let [first, middle @ .., last] = rows else { return false };
    first.text.len() < 9
        && first.text.starts_with(is_digit)
        && last.text.len() <= 9
        && middle.iter().all(|row| row.text.len() == 9)
        && middle.iter().any(|row| row.text.ends_with(' '))
}

/// The puzzle of such a text. Its `first` row belongs at the right edge, unless only that row's end
/// was trimmed.
fn unstripped(first: Span<'_>, at_margin: &Grid) -> Result<Grid, ReadError> {
    let found = first.text.len();
    let moved = at_margin.to_classic().map(|mut cells| {
        cells[..9].rotate_left(found);
        Grid::from_classic(&cells)
    });
    match moved.filter(is_proper) {
        Some(grid) if !is_proper(at_margin) => Ok(grid),
        None if !first.text.ends_with(' ') && is_solvable(at_margin) => Ok(*at_margin),
        _ => Err(first.error(found, Fault::Cells { found, expected: 9 })),
    }
}

/// The puzzle of trimmed rows that are indented by a few spaces. With empty cells at their ends they
/// look like any others, so the reading `at_margin` stands unless it has no solution and exactly one
/// other is proper.
fn indented(rows: &[Span<'_>], at_margin: &Grid) -> Option<Grid> {
    const DEEPEST: usize = 4;
    let clues: usize = rows.iter().map(|row| row.text.matches(any_of(CLUES)).count()).sum();
    let has_all = |grid: &Grid| grid.filled().len() == clues;
    let mut proper = (1..=DEEPEST)
        .map(|indent| pick(rows, std::array::from_fn(|column| column + indent)))
        .filter(|grid| has_all(grid) && is_proper(grid));
    let stands = || has_all(at_margin) && is_solvable(at_margin);
    proper.next().filter(|_| proper.next().is_none() && !stands())
}

/// Cells at even steps, with perhaps more room between boxes. Every such lattice that takes in all
/// digits and agrees with the borders is tried. They must give the same grid, or one proper puzzle.
fn spaced(rows: &[Span<'_>]) -> Result<Grid, ReadError> {
    let places = |row: &Span<'_>, wanted: fn(char) -> bool| -> Vec<usize> {
        content(row).match_indices(wanted).map(|(at, _)| at).collect()
    };
    let borders = most_common(rows.iter().map(|row| places(row, is_border))).unwrap_or_default();
    if let Some(row) = rows.iter().find(|row| places(row, is_border) != borders) {
        let at = places(row, is_border).into_iter().find(|at| borders.binary_search(at).is_err());
        return Err(row.error(at.unwrap_or(0), Fault::Misaligned));
    }
    let digits: Vec<Vec<usize>> = rows.iter().map(|row| places(row, is_digit)).collect();
    let Some(&first) = digits.iter().flatten().min() else { return Ok(Grid::empty(9)) };
    let misfits =
        |lattice: &[usize; 9]| digits.iter().flatten().filter(|at| !lattice.contains(at)).count();
    let lattices: Vec<_> = lattices(first)
        .filter(|lattice| agrees(lattice, &borders))
        .map(|lattice| (misfits(&lattice), lattice))
        .collect();
    let (missed, best) =
        lattices.iter().copied().min().ok_or(rows[0].error(0, Fault::Misaligned))?;
    for (row, digits) in rows.iter().zip(&digits).filter(|_| missed > 0) {
        if let Some(&at) = digits.iter().find(|at| !best.contains(at)) {
            return Err(row.error(at, Fault::Misaligned));
        }
    }
    let grids = || lattices.iter().filter(|fit| fit.0 == 0).map(|fit| pick(rows, fit.1));
    let grid = pick(rows, best);
    if grids().all(|other| other == grid) {
        return Ok(grid);
    }
    let mut proper = grids().filter(is_proper);
    let grid = proper.next().filter(|grid| proper.all(|other| other == *grid));
    grid.ok_or(Fault::WhichColumns.on_line(rows[0].line))
}

/// The places of nine cells, of which one is `anchor`.
fn lattices(anchor: usize) -> impl Iterator<Item = [usize; 9]> {
    let steps = (1..=5).flat_map(|step| (0..=4).map(move |extra| (step, extra)));
    steps.flat_map(move |(step, extra)| {
        let from_zero: [usize; 9] =
            std::array::from_fn(|column| column * step + column / 3 * extra);
        from_zero.into_iter().filter_map(move |place| {
            let margin = anchor.checked_sub(place)?;
            Some(from_zero.map(|place| place + margin))
        })
    })
}

/// Whether each border is outside the cells or between boxes, and close to them. Eight or more may
/// stand between any cells.
fn agrees(lattice: &[usize; 9], borders: &[usize]) -> bool {
    let reach = (lattice[1] - lattice[0]).max(2);
    let near = |place: usize, border: usize| (1..=reach).contains(&place.abs_diff(border));
    borders.iter().all(|&border| match lattice.partition_point(|&place| place < border) {
        0 => near(lattice[0], border),
        9 => near(lattice[8], border),
        next => {
            (next % 3 == 0 || borders.len() >= 8)
                && near(lattice[next - 1], border)
                && near(lattice[next], border)
        }
    })
}
