//! A few clues that cannot stand together, in a puzzle without a solution.
//!
//! Clues are dropped as long as the rest still have no solution: many at a time at first, and at
//! last one by one. Fewer clues only have more solutions, so one that was needed stays needed.

use super::general::{Allowance, Searcher};
use super::{Effort, Undecided};
use crate::board::{Cell, CellSet, Grid};
use crate::rules::{Rules, Setup};

/// The steps for dropping clues, and the least that one trial gets of them.
const SHRINKING: u64 = 50_000_000;
const A_TRIAL: u64 = 250_000;
/// Making rules and a search for them takes as long as this many steps, and so many for each clue.
const SETTING_UP: u64 = 2000;
const SETTING_UP_A_CLUE: u64 = 100;

/// Clues that have no solution by themselves, with the rows, the columns and the blocks. Each is
/// needed for that, unless the search reached its limit before it could tell.
pub(crate) struct Clash {
    /// The given digits among them.
    pub(crate) givens: CellSet,
    /// The constraints among them, by their index in [`Setup::constraints`].
    pub(crate) constraints: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Clue {
    Given(Cell),
    Constraint(usize),
}

/// The clues that clash in `grid`, or `None` if it has a solution.
///
/// # Errors
/// If the search cannot tell whether there is a solution.
pub(crate) fn clashing_clues(rules: &Rules, grid: &Grid) -> Result<Option<Clash>, Undecided> {
    let whole = &mut Allowance::of(Effort::USUAL.each + SHRINKING);
    let mut searcher = Searcher::new(rules);
    if searcher.search_within(&searcher.board(grid), 1, whole)?.count > 0 {
        return Ok(None);
    }
    // A proof without some of the clues can be longer than that with all.
    let a_trial = A_TRIAL + 4 * searcher.steps();
    let reserve = whole.left().saturating_sub(SHRINKING);

    // A clash that a player sees at a glance is the one to show.
    let at_a_glance = rules.clashes(grid);
    let givens = if at_a_glance.is_empty() { grid.filled() } else { at_a_glance };
    let constraints = (0..rules.setup().constraints.len()).map(Clue::Constraint);
    let mut clues: Vec<Clue> = constraints.chain(givens.iter().map(Clue::Given)).collect();
    let mut batch = clues.len();
    while batch > 0 {
        let mut at = 0;
        while at < clues.len() && whole.left() > reserve {
            let mut rest = clues.clone();
            rest.drain(at..clues.len().min(at + batch));
            let effort = a_trial.min(whole.left() - reserve);
            let (has_solution, steps) = trial(rules, grid, &Clash::of(&rest), effort);
            whole.spend(steps + SETTING_UP + SETTING_UP_A_CLUE * rest.len() as u64);
            if has_solution == Ok(false) { clues = rest } else { at += batch }
        }
        batch /= 2;
    }
    Ok(Some(Clash::of(&clues)))
}

impl Clash {
    fn of(clues: &[Clue]) -> Self {
        let mut clash = Self { givens: CellSet::EMPTY, constraints: Vec::new() };
        for &clue in clues {
            match clue {
                Clue::Given(cell) => clash.givens.insert(cell),
                Clue::Constraint(index) => clash.constraints.push(index),
            }
        }
        clash
    }
}

/// Whether `clues` alone have a solution, and the steps that it took.
fn trial(rules: &Rules, grid: &Grid, clues: &Clash, effort: u64) -> (Result<bool, Undecided>, u64) {
    let Setup { side, blocks, .. } = rules.setup();
    let constraints = clues.constraints.iter().map(|&at| rules.constraint(at).clone()).collect();
    let Ok(fewer) = Rules::new(Setup { side: *side, blocks: blocks.clone(), constraints }) else {
        return (Err(Undecided), 0);
    };
    // The relations are those of the whole puzzle. Where a dot is dropped, those of `fewer` would
    // put a negative rule in its place, and that is a clue that the puzzle never had.
    let all = rules.relations().iter();
    let kept: Vec<_> =
        all.filter(|it| clues.constraints.binary_search(&it.source).is_ok()).collect();
    let mut searcher = Searcher::with_relations(&fewer, &kept);
    let found = searcher.search(&searcher.board(&grid.only(clues.givens)), 1, effort);
    (found.map(|found| found.count > 0), searcher.steps())
}
