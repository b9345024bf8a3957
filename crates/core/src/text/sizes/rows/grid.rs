//! From the rows of one grid to its cells and boxes.

use super::Row;
use crate::board::MAX_SIDE;
use crate::text::doubt::is_proper_under;
use crate::text::entry::Entry;
use crate::text::error::{Fault, ReadError};
use crate::text::layout::Shape;
use crate::text::sign::any_of;
use crate::text::sizes::cut::Cut;
use crate::text::sizes::{Sizing, spelling};
use crate::text::span::offset;

/// `None` if the rows may be something else, of which the classic reader says more.
pub(super) fn read(
    rows: &[Row<'_>],
    side: usize,
    sizing: Sizing,
) -> Option<Result<Entry, ReadError>> {
    let (first, last_line) = (rows[0].span, rows[rows.len() - 1].span.line);
    if side > MAX_SIDE {
        return (rows.len() == side).then(|| Err(Fault::Size(side).on_line(first.line)));
    }
    if rows.len() != side {
        let fault = Fault::Rows { found: rows.len(), expected: side, last_line };
        return Some(Err(fault.on_line(first.line)));
    }
    let is_trimmed = sizing.asked == Some(side) && is_trimmed(rows, side);
    let cut_rows = |cut: Cut| -> Vec<Vec<&str>> {
        rows.iter().map(|row| cut.cells(row.span.text, side)).collect()
    };
    let ways = Cut::ALL.map(|cut| (cut, cut_rows(cut)));
    let fitting = |cells: &[Vec<&str>]| cells.iter().filter(|row| row.len() == side).count();
    let (cut, cells) = match ways.into_iter().rev().max_by_key(|(_, cells)| fitting(cells))? {
        (_, cells) if is_trimmed && fitting(&cells) < side => (Cut::Places, padded(rows, side)),
        way => way,
    };
    let result = read_cells(rows, &cells, side, sizing);
    // Spaces for blanks and a lost row and column are how a classic grid comes to look smaller.
    let is_bare = cut == Cut::Places && !first.text.contains('|');
    let is_doubtful = side == 8 || side < 9 && is_bare;
    let has_empty_header = first.text.contains('|')
        && first.text.chars().all(any_of("| "))
        && (1..side).all(|row| (rows[row].gap > 0) == (row == 1));
    match &result {
        Ok(entry) if has_empty_header && !is_proper_under(entry.rules(), &entry.grid()) => {
            let fault = Fault::Rows { found: side - 1, expected: side, last_line };
            Some(Err(fault.on_line(rows[1].span.line)))
        }
        Ok(entry) if is_doubtful && !sizing.is_certain(entry, side) => {
            Some(Err(Fault::Size(side).on_line(first.line)))
        }
        Err(_) if is_bare && sizing.expected_other().is_none() => None,
        _ => Some(result),
    }
}

/// Whether spaces are the blanks, and an editor has taken them off the line ends.
fn is_trimmed(rows: &[Row<'_>], side: usize) -> bool {
    let is_cell = |c| c == ' ' || c != '0' && spelling::is_symbol(c, side);
    let texts = || rows.iter().map(|row| row.span.text);
    texts().all(|text| text.len() <= side && text.chars().all(is_cell))
        && texts().any(|text| text.contains(' '))
}

fn padded<'a>(rows: &[Row<'a>], side: usize) -> Vec<Vec<&'a str>> {
    let cell = |text: &'a str, at: usize| text.get(at..=at).unwrap_or(&text[text.len()..]);
    rows.iter().map(|row| (0..side).map(|at| cell(row.span.text, at)).collect()).collect()
}

fn read_cells(
    rows: &[Row<'_>],
    cells: &[Vec<&str>],
    side: usize,
    sizing: Sizing,
) -> Result<Entry, ReadError> {
    let first = rows[0].span;
    let borders = inner_borders(first.text, &cells[0]);
    for (Row { span, .. }, cells) in rows.iter().zip(cells) {
        if cells.len() != side {
            let at =
                cells.get(side).map_or(span.text.trim_end().len(), |cell| offset(span.text, cell));
            return Err(span.error(at, Fault::Cells { found: cells.len(), expected: side }));
        }
        if inner_borders(span.text, cells) != borders {
            return Err(span.error(0, Fault::Uneven));
        }
    }
    let shape = match first.text {
        text if text.contains(any_of(",;\t")) => Shape::Table,
        text if text.contains(any_of("|!")) => Shape::Boxed,
        _ => Shape::Rows,
    };
    let entry =
        spelling::read(&cells.concat(), side, first.line, shape).map_err(|(index, fault)| {
            let row = rows[index / side].span;
            row.error(offset(row.text, cells[index / side][index % side]), fault)
        })?;
    let is_box_width = |&&width: &&usize| {
        width > 1
            && side.is_multiple_of(width)
            && borders.iter().copied().eq((width..side).step_by(width))
    };
    Ok(match borders.first().filter(is_box_width) {
        Some(width) => entry.with_boxes(side / width),
        None => sizing.with_likely_boxes(entry),
    })
}

/// The number of each cell of `row` that has a border between it and the one before.
fn inner_borders(row: &str, cells: &[&str]) -> Vec<usize> {
    let between = |next: usize| &row[offset(row, cells[next - 1])..offset(row, cells[next])];
    (1..cells.len()).filter(|&next| between(next).contains(any_of("|!"))).collect()
}
