//! A smallest set of reveals after which singles finish.
//!
//! Plans of 0, 1, 2, ... reveals are searched in turn, so the first one found is a smallest. One
//! fact prunes the search: filling more cells never takes a single away. So when no plan of the
//! current size holds a cell, none holds a cell which that one opens, and they are all struck out
//! for the rest of the branch. Trying the largest cascades first strikes out the most, and also
//! finds a plan soonest.
//!
//! That is quick for every classic puzzle. Under other rules a plan can need a dozen reveals, so
//! the search has a limit. Beyond it, the plan is made of the best single reveal, again and again.

use super::{Hint, Singles};
use crate::board::{Cell, CellSet, Grid};
use crate::search::Puzzle;

/// How many reveals the search may try under other rules than the classic ones.
const TRIES: usize = 200_000;
/// A reveal costs more where cages or lines must be read again.
const TRIES_WITH_RELATIONS: usize = 20_000;

/// Reveals after which singles finish a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    /// Each is weighed on the board with those before it filled in.
    pub hints: Vec<Hint>,
    /// Whether it is proved that fewer do not suffice. For a classic puzzle it always is.
    pub is_smallest: bool,
}

/// A smallest set of reveals after which singles finish `board`: none if they finish it already.
pub fn plan(puzzle: &Puzzle, board: &Grid) -> Plan {
    let mut board = Singles::new(puzzle, board);
    let stuck = board.exhausted();
    let tries = match puzzle.rules() {
        rules if rules.is_classic() => usize::MAX,
        rules if rules.relations().is_empty() => TRIES,
        _ => TRIES_WITH_RELATIONS,
    };
    let mut search = Search { tries };
    let smallest = (0..=stuck.open().len())
        .map_while(|reveals| search.finish(&stuck, reveals, CellSet::EMPTY).ok())
        .flatten()
        .next();
    let is_smallest = smallest.is_some();
    let mut cells = smallest.unwrap_or_else(|| greedy(&stuck));
    cells.reverse();
    let weigh_in_turn = |cell: Cell| {
        let hint = Hint::weigh(cell, &board, &board.exhausted());
        board.fill(cell.into());
        hint
    };
    Plan { hints: cells.into_iter().map(weigh_in_turn).collect(), is_smallest }
}

struct Search {
    tries: usize,
}

struct OutOfTries;

impl Search {
    /// At most `reveals` cells that finish `stuck`, last first. No such plan holds a `useless` cell.
    fn finish(
        &mut self,
        stuck: &Singles<'_>,
        reveals: usize,
        mut useless: CellSet,
    ) -> Result<Option<Vec<Cell>>, OutOfTries> {
        if stuck.open().is_empty() {
            return Ok(Some(Vec::new()));
        }
        if reveals == 0 {
            return Ok(None);
        }
        self.tries = self.tries.checked_sub((stuck.open() - useless).len()).ok_or(OutOfTries)?;
        for (cell, after) in best_first(stuck, useless) {
            if useless.contains(cell) {
                continue;
            }
            if let Some(mut cells) = self.finish(&after, reveals - 1, useless)? {
                cells.push(cell);
                return Ok(Some(cells));
            }
            useless |= stuck.open() - after.open();
        }
        Ok(None)
    }
}

/// Cells that finish `stuck`, last first, each of which opens the most in its turn.
fn greedy(stuck: &Singles<'_>) -> Vec<Cell> {
    let Some(&(cell, after)) = best_first(stuck, CellSet::EMPTY).first() else { return Vec::new() };
    let mut cells = greedy(&after);
    cells.push(cell);
    cells
}

/// Each reveal that is not `useless`, with the board that it leaves, the emptiest last.
fn best_first<'a>(stuck: &Singles<'a>, useless: CellSet) -> Vec<(Cell, Singles<'a>)> {
    let mut tries: Vec<_> =
        (stuck.open() - useless).iter().map(|cell| (cell, stuck.after_reveal(cell))).collect();
    tries.sort_by_cached_key(|(_, after)| after.open().len());
    tries
}
