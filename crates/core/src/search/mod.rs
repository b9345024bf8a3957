//! Finding and counting solutions.
//!
//! The classic rules go to the vector kernel in [`classic`], and all others to the `general`
//! search.

mod candidates;
mod clash;
pub mod classic;
mod forced;
mod general;
mod listing;
mod puzzle;
mod searcher;
mod spare;
pub mod textbook;
pub mod work;

pub use candidates::{TrueCandidates, true_candidates};
pub(crate) use clash::{Clash, clashing_clues};
pub use forced::forced_cells;
pub use listing::{Listing, solutions};
pub use puzzle::{NotUnique, Puzzle};
use searcher::Departure;
pub(crate) use searcher::{Effort, Searcher, random_solution};

use crate::board::Grid;
use crate::rules::Rules;
use crate::{Message, message};

/// No classic puzzle has fewer clues (McGuire, Tugemann and Civario, 2012).
pub(crate) const FEWEST_CLUES: usize = 17;

/// What a search that stops at the second solution finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[allow(clippy::large_enum_variant, reason = "it is Copy, and takes microseconds to find")]
pub enum Solutions {
    /// There is no solution.
    None,
    /// There is exactly this one.
    Unique(Grid),
    /// There are these two, and perhaps more.
    Several(Grid, Grid),
}

impl Solutions {
    /// From the first two that a search has found.
    const fn of(found: [Option<Grid>; 2]) -> Self {
        match found {
            [None, _] => Self::None,
            [Some(only), None] => Self::Unique(only),
            [Some(first), Some(second)] => Self::Several(first, second),
        }
    }
}

/// The search reached its work limit, some seconds' worth. That happens to the same grids on every
/// platform, and never under the classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("{}", self.message())]
pub struct Undecided;

impl Undecided {
    /// The verdict.
    pub fn message(self) -> Message {
        message!(verdict_undecided)
    }
}

/// Solves `grid`, stopping at the second solution. Clashing clues give [`Solutions::None`], as
/// does a grid of another side. Of several solutions, every platform finds the same two.
pub fn solve(rules: &Rules, grid: &Grid) -> Result<Solutions, Undecided> {
    Searcher::new(rules).solve(grid)
}

/// [`solve`] for a caller that shows progress. `report` hears the percent of the work limit that
/// is spent, whenever that has risen.
pub fn solve_reporting(
    rules: &Rules,
    grid: &Grid,
    report: &mut dyn FnMut(u8),
) -> Result<Solutions, Undecided> {
    if rules.is_classic() {
        return solve(rules, grid);
    }
    let mut searcher = general::Searcher::new(rules);
    let allowance = &mut general::Allowance::reporting(Effort::USUAL.each, report);
    Ok(Solutions::of(searcher.search_within(&searcher.board(grid), 2, allowance)?.first))
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(rules: &Rules, grid: &Grid, limit: u64) -> Result<u64, Undecided> {
    Searcher::new(rules).count(grid, limit)
}

/// [`count`] for each grid. They share one work limit.
pub fn count_each(rules: &Rules, grids: &[Grid], limit: u64) -> Vec<Result<u64, Undecided>> {
    Searcher::new(rules).count_each(grids, limit)
}
