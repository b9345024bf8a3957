//! What a grid's digits say where its layout can be read in two ways.
//!
//! A puzzle that is read one row or column off hardly ever has exactly one solution. These are the
//! only calls that the reader makes to the search.

use crate::board::{CellSet, Grid};
use crate::rules::Rules;
use crate::search;
pub(super) use crate::search::FEWEST_CLUES;

/// Whether a 9x9 `grid` has exactly one solution.
pub(super) fn is_proper(grid: &Grid) -> bool {
    grid.filled().len() >= FEWEST_CLUES && is_proper_under(Rules::classic(), grid)
}

pub(super) fn is_proper_under(rules: &Rules, grid: &Grid) -> bool {
    search::count(rules, grid, 2).is_ok_and(|count| count == 1)
}

/// Whether a 9x9 `grid` has a solution.
pub(super) fn is_solvable(grid: &Grid) -> bool {
    is_solvable_under(Rules::classic(), grid)
}

pub(super) fn is_solvable_under(rules: &Rules, grid: &Grid) -> bool {
    !search::count(rules, grid, 1).is_ok_and(|count| count == 0)
}

/// The cells of a 9x9 `grid` whose digit stands again in their row, column or box.
pub(super) fn clashes(grid: &Grid) -> CellSet {
    Rules::classic().clashes(grid)
}

/// Whether `position` has every digit of `clues`.
pub(super) fn continues(position: &Grid, clues: &Grid) -> bool {
    position.only(clues.filled()) == *clues
}

/// A slip or two in the puzzle does not make its printed solution a puzzle of its own.
pub(super) fn solves(solution: &Grid, puzzle: &Grid) -> bool {
    const SLIPS: usize = 2;
    let differ = puzzle.digits().filter(|clue| solution.get(clue.cell) != Some(clue.digit));
    solution.side() == puzzle.side()
        && solution.open().is_empty()
        && !puzzle.open().is_empty()
        && differ.count() <= SLIPS
}
