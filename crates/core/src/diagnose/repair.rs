//! The single edits that give a grid exactly one solution.

use super::edit::Edit;
use super::{PART, pattern, ranking};
use crate::board::{Candidates, CellSet, Grid};
use crate::message::Message;
use crate::search::{FEWEST_CLUES, Puzzle, Searcher, Solutions};

/// One edit that gives exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Repair {
    pub(super) edit: Edit,
    puzzle: Grid,
    restores_symmetry: bool,
}

impl Repair {
    /// The grid after the edit.
    pub const fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// The one or two cells that the edit touches.
    pub fn cells(&self) -> CellSet {
        self.edit.cells()
    }

    /// Whether the edit makes the pattern of clues symmetric, which is strong evidence for it.
    pub const fn restores_symmetry(&self) -> bool {
        self.restores_symmetry
    }

    /// The edit as an instruction, without a full stop.
    pub fn message(&self) -> Message {
        self.edit.message()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Repairs {
    /// The likeliest first.
    pub(super) found: Vec<Repair>,
    pub(super) are_all: bool,
}

impl Repairs {
    /// The repairs of `grid` among the edits that `may_help`.
    pub(super) fn find(
        searcher: &mut Searcher,
        grid: &Grid,
        may_help: impl Fn(Edit) -> bool,
    ) -> Self {
        let (rules, side) = (searcher.rules().clone(), grid.side());
        if rules.is_classic() && grid.filled().len() + 1 < FEWEST_CLUES {
            return Self { found: Vec::new(), are_all: true };
        }
        let mut edits = Edit::all(&rules, grid);
        edits.retain(|&edit| may_help(edit));
        searcher.allow(PART);
        let (mut puzzles, are_all) = unique_among(searcher, grid, edits);
        searcher.allow(PART.shared_by(2));
        ranking::likeliest_first(searcher, &mut puzzles);

        let is_symmetric = |grid: &Grid| !pattern::motions(grid.filled(), side).is_empty();
        let repair = |(edit, puzzle): (Edit, Puzzle)| {
            let restores_symmetry = is_symmetric(puzzle.clues()) && !is_symmetric(grid);
            Repair { edit, puzzle: *puzzle.clues(), restores_symmetry }
        };
        Self { found: puzzles.into_iter().map(repair).collect(), are_all }
    }
}

/// The edits that give a puzzle, and whether the search decided all.
fn unique_among(
    searcher: &mut Searcher,
    grid: &Grid,
    mut edits: Vec<Edit>,
) -> (Vec<(Edit, Puzzle)>, bool) {
    if searcher.is_limited() {
        let clues = grid.filled();
        edits.sort_by_cached_key(|&edit| ranking::at_a_glance(edit, clues, grid.side()));
    }
    let (mut puzzles, mut are_all) = (Vec::new(), true);
    // The clues that are known to leave two solutions if they are added. In a sparse grid, one
    // search rules out hundreds.
    let mut too_weak = Candidates::NONE;
    let mut edits = edits.into_iter();
    loop {
        let is_open = |edit: &Edit| !matches!(edit, Edit::Add(clue) if too_weak[clue.cell].contains(clue.digit));
        let batch: Vec<Edit> =
            edits.by_ref().filter(is_open).take(searcher.list_length()).collect();
        if batch.is_empty() {
            return (puzzles, are_all);
        }
        let trials: Vec<Grid> = batch.iter().map(|edit| edit.apply(grid)).collect();
        for ((edit, answer), trial) in
            batch.into_iter().zip(searcher.solve_each(&trials)).zip(trials)
        {
            match (edit, answer) {
                (_, Ok(Solutions::Unique(solution))) => {
                    puzzles.push((edit, Puzzle::proved(searcher.rules(), trial, solution)));
                }
                (Edit::Add(_), Ok(Solutions::Several(first, second))) => {
                    let common = first.only(grid.cells() - first.differences(&second));
                    common.digits().for_each(|clue| too_weak[clue.cell].insert(clue.digit));
                }
                (_, answer) => are_all &= answer.is_ok(),
            }
        }
    }
}
