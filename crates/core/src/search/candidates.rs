use super::Effort;
use super::general::{Allowance, Searcher};
use crate::board::{Candidates, Grid};
use crate::rules::Rules;

/// The digits that each cell has in some solution. Without a solution both parts are empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TrueCandidates {
    /// Each occurs in a solution. The clues are among them.
    pub possible: Candidates,
    /// Those that the search had not settled when it reached its work limit.
    pub undecided: Candidates,
}

/// The true candidates of `grid`. `report` hears the percent of the work limit that is spent.
pub fn true_candidates(rules: &Rules, grid: &Grid, report: &mut dyn FnMut(u8)) -> TrueCandidates {
    let mut searcher = Searcher::new(rules);
    let allowance = &mut Allowance::reporting(Effort::USUAL.in_all, report);
    let [possible, undecided] = searcher.true_candidates(&searcher.board(grid), allowance);
    TrueCandidates { possible, undecided }
}
