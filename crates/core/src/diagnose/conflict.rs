//! No solution: a few clues that cannot stand together.

use super::cause::Cause;
use super::repair::{Repair, Repairs};
use super::{PART, clash};
use crate::board::{Cell, CellSet, Digit, Grid};
use crate::message;
use crate::message::Message;
use crate::search::{Searcher, clashing_clues};

/// Why a grid has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Conflict {
    cells: CellSet,
    cause: Option<Cause>,
    constraints: Vec<usize>,
    /// Names those.
    clash: Option<Message>,
    repairs: Repairs,
}

impl Conflict {
    pub(super) fn new(searcher: &mut Searcher, grid: &Grid) -> Self {
        let rules = searcher.rules().clone();
        searcher.allow(PART);
        let clash = rules.has_clues().then(|| clashing_clues(&rules, grid).ok()?).flatten();
        let cells = match Cause::find(&rules, grid) {
            _ if let Some(clash) = &clash => clash.givens,
            _ if !rules.is_plain() && searcher.count(&rules.empty_grid(), 1) == Ok(0) => {
                CellSet::EMPTY
            }
            Some((_, involved)) => shrink(searcher, grid, involved, involved.iter()),
            None => smallest(searcher, grid),
        };
        // An edit that leaves these clues alone leaves the contradiction too.
        let repairs = Repairs::find(searcher, grid, |edit| edit.cells().meets(cells));
        Self {
            cells,
            cause: Cause::find(&rules, &grid.only(cells)).map(|(cause, _)| cause),
            clash: clash.as_ref().and_then(|clash| clash::words(&rules, clash)),
            constraints: clash.map(|clash| clash.constraints).unwrap_or_default(),
            repairs,
        }
    }

    /// Clues that have no solution by themselves. Without any one of them they have one, or the
    /// search cannot tell. There are none if no grid obeys the rules.
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// The places in the [`Setup`](crate::rules::Setup) of the cages, lines, dots and rules that
    /// take part. There are none in a puzzle without such clues.
    pub fn constraints(&self) -> &[usize] {
        &self.constraints
    }

    /// See [`Diagnosis::repairs`](super::Diagnosis::repairs).
    pub fn repairs(&self) -> &[Repair] {
        &self.repairs.found
    }

    /// See [`Diagnosis::has_all_repairs`](super::Diagnosis::has_all_repairs).
    pub const fn has_all_repairs(&self) -> bool {
        self.repairs.are_all
    }

    /// The cause, in a sentence.
    pub fn message(&self) -> Message {
        match (&self.cause, &self.clash, self.cells.len()) {
            (Some(cause), _, clues @ 1..) => cause.message(clues),
            (_, Some(clash), _) => clash.clone(),
            (_, None, 0) => message!(diagnose_rules_alone),
            (None, None, clues) => message!(diagnose_hidden_conflict, clues),
        }
    }
}

/// Drops each clue of `order` in turn, if the rest still have no solution. Fewer clues only have
/// more solutions, so a clue that was needed once stays needed, and one pass is enough.
fn shrink(
    searcher: &mut Searcher,
    grid: &Grid,
    clues: CellSet,
    order: impl Iterator<Item = Cell>,
) -> CellSet {
    order.fold(clues, |kept, cell| {
        let fewer = kept - cell.into();
        if searcher.count(&grid.only(fewer), 1) == Ok(0) { fewer } else { kept }
    })
}

/// The order decides which minimal set is left. Small ones lie in one part of the grid or among a
/// few digits, so each order gives up one part, or one digit, after another.
fn smallest(searcher: &mut Searcher, grid: &Grid) -> CellSet {
    let keys: [&dyn Fn(&Cell) -> usize; 3] =
        [&|cell| cell.slot(), &|cell| grid.side() - cell.col(), &|&cell| {
            grid.get(cell).map_or(0, Digit::index)
        }];
    let clues = grid.filled();
    let sets = keys.map(|key| {
        let mut order: Vec<Cell> = clues.iter().collect();
        order.sort_by_key(key);
        shrink(searcher, grid, clues, order.into_iter())
    });
    sets.into_iter().min_by_key(|set| set.len()).unwrap_or(clues)
}
