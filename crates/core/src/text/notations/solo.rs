//! The game IDs of Simon Tatham's Solo, such as `2x3:a5d4_6a5g4_2g5a3_6d2a`.

use super::draft::{Draft, Shared};
use super::fault::{Fault, Source};
use super::{Found, Spot, killers, take};
use crate::board::{Cell, MAX_SIDE};
use crate::rules::{Blocks, Diagonal};

const DAMAGED: Fault = Fault::Damaged(Source::Solo);

#[derive(Default)]
struct Parameters {
    side: usize,
    /// 1 in a jigsaw.
    box_height: usize,
    diagonal: bool,
    killer: bool,
}

pub(super) fn read(spot: Spot<'_>) -> Option<Found> {
    let head = take(spot.text, |c| c.is_ascii_digit() || c.is_ascii_lowercase());
    let rest = &spot.text[head.len()..];
    let is_linked = || spot.address.ends_with('#') && spot.is_at("solo");
    let parameters = Parameters::parse(head).filter(|_| rest.starts_with([':', '#']))?;
    let body =
        take(&rest[1..], |c| c.is_ascii_digit() || c.is_ascii_lowercase() || "_,".contains(c));
    let length = head.len() + 1 + body.len();
    if rest.starts_with('#') {
        let is_seed = is_linked() || head.contains(['x', 'j']) && body.len() > 8;
        return is_seed.then_some((length, Err(Fault::Seed)));
    }
    // `9x9:` or `12:` may be a label before cells, but those have one letter for a blank at most.
    let mut letters = body.chars().filter(char::is_ascii_lowercase);
    let first_letter = letters.next();
    let is_varied = letters.any(|letter| Some(letter) != first_letter);
    let has_shape = head.contains(['x', 'j']);
    let is_meant = is_linked() || has_shape && is_varied && body.contains(['_', ',']);
    let result = puzzle(&parameters, body);
    let is_cut = has_shape && is_varied && matches!(result, Err(Fault::Cells { .. }));
    let is_sound = result.is_ok() && (has_shape || is_varied);
    (is_meant || is_sound || is_cut && body.contains(char::is_numeric)).then_some((length, result))
}

/// Whether `text` is nothing but a seed. A short one, such as `3x3#12`, may as well be a title, so
/// [`read`] leaves it alone.
pub(super) fn is_seed(text: &str) -> bool {
    text.split_once('#').is_some_and(|(head, seed)| {
        let is_number = !seed.is_empty() && seed.bytes().all(|byte| byte.is_ascii_digit());
        is_number
            && head.contains(['x', 'j'])
            && Parameters::parse(head).is_some_and(|it| it.side <= MAX_SIDE)
    })
}

impl Parameters {
    fn parse(text: &str) -> Option<Self> {
        let (first, mut rest) = number(text)?;
        let mut parameters = Self { side: first * first, box_height: first, ..Self::default() };
        let second = rest.strip_prefix('x').and_then(number);
        if let Some((width, after)) = second {
            (parameters.side, rest) = (first * width, after);
        }
        let mut letters = rest.chars();
        while let Some(letter) = letters.next() {
            match letter {
                'j' if second.is_some() => parameters.box_height = 1,
                'j' => (parameters.side, parameters.box_height) = (first, 1),
                'x' => parameters.diagonal = true,
                'k' => parameters.killer = true,
                // The symmetry and the difficulty that it was generated with.
                'd' => drop(letters.next()),
                'a' | 'r' | 'm' | '2' | '4' | '8' => {}
                _ => return None,
            }
        }
        Some(parameters)
    }
}

/// The number of one or two digits that `text` starts with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let digits = take(text, |c| c.is_ascii_digit());
    Some((digits.parse().ok().filter(|_| digits.len() <= 2)?, &text[digits.len()..]))
}

fn puzzle(parameters: &Parameters, body: &str) -> Result<Shared, Fault> {
    let Parameters { side, box_height, diagonal, killer } = *parameters;
    let mut draft = Draft::new(Source::Solo, side)?;
    if diagonal {
        draft.add(Diagonal::Falling);
        draft.add(Diagonal::Rising);
    }
    let mut parts = body.split(',');
    for (cell, number) in draft.by_cell(givens(parts.next().unwrap_or_default())?)? {
        draft.give(cell, number)?;
    }
    if box_height == 1 || box_height == side {
        draft.divide_by_label(areas(parts.next(), side)?.into_iter().map(Some))?;
    } else {
        draft.divide(Blocks::Boxes { height: box_height });
    }
    if killer {
        let cages = areas(parts.next(), side)?;
        killers::add_cages(&mut draft, &cages, &givens(parts.next().ok_or(DAMAGED)?)?)?;
    } else if parts.next().is_some_and(|part| part.contains('_')) {
        // The walls of a killer that has lost its `k`.
        return Err(DAMAGED);
    }
    draft.finish()
}

/// A number fills a cell, a letter skips 1 to 26, and `_` stands between two numbers.
fn givens(mut code: &str) -> Result<Vec<usize>, Fault> {
    let mut cells = Vec::new();
    while let Some(&first) = code.as_bytes().first().filter(|_| cells.len() <= 4 * Cell::SLOTS) {
        if first.is_ascii_digit() {
            let (given, rest) = number(code).ok_or(DAMAGED)?;
            cells.push(given);
            code = rest;
        } else {
            cells.resize(cells.len() + run_length(first), 0);
            code = &code[1..];
        }
    }
    Ok(cells)
}

fn run_length(letter: u8) -> usize {
    if letter.is_ascii_lowercase() { usize::from(letter - b'a') + 1 } else { 0 }
}

/// Whether each inner border is open. A character is a run of open ones and then a wall, but `z` is
/// only a run. One imaginary wall ends the list.
fn open_borders(code: &str, z: usize, side: usize) -> Option<Vec<bool>> {
    let borders = 2 * side * (side - 1);
    let runs = code.bytes().flat_map(|letter| {
        let (run, wall) =
            if letter == b'z' { (z, None) } else { (run_length(letter), Some(false)) };
        std::iter::repeat_n(true, run).chain(wall)
    });
    let open: Vec<bool> = runs.take(borders + 2).collect();
    (open.len() == borders + 1).then_some(open)
}

/// A label for each cell. The borders come row by row, and then those below column by column.
fn areas(walls: Option<&str>, side: usize) -> Result<Vec<usize>, Fault> {
    // Solo writes `z` for 25 open borders, and reads it as 26.
    let open = [25, 26].into_iter().find_map(|z| open_borders(walls?, z, side)).ok_or(DAMAGED)?;
    let along = || (0..side).flat_map(|line| (0..side - 1).map(move |step| (line, step)));
    let across = along().map(|(row, col)| (row * side + col, 1));
    let down = along().map(|(col, row)| (row * side + col, side));
    let joined = across.chain(down).zip(open).filter(|&(_, is_open)| is_open);
    Ok(killers::join(side * side, joined.map(|((place, step), _)| (place, place + step))))
}
