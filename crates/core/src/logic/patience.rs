//! The limits on the search for forcing chains in one explanation.
//!
//! A classic puzzle never needs any. A large grid, or a killer that is made to resist, can need
//! hundreds of steps that each take a second. Where a limit is reached, a digit is revealed.

use super::techniques::forcing::nested::{self, Effort};
use super::{Position, Step};

/// A search follows each candidate through all the others, so its cost is their number squared.
/// This is enough for 200 searches among 300 candidates in cages.
const WORK: usize = 200 * 300 * 300 * WEIGHT_OF_CLUES;
/// With cages or lines, each claim costs about so many times as much.
const WEIGHT_OF_CLUES: usize = 4;
/// A search for a nested chain counts as this many for a plain one.
const NESTED: usize = 10;
/// That count cannot tell a quick nested search from one that takes seconds, as most do in a hard
/// puzzle of pencil marks alone. So no further one starts once they have taken this much in all.
const NESTING: Effort = Effort(450_000_000);
/// Among so few candidates a search is quick, and few more can follow.
const ALWAYS: usize = 150;

/// What is left of the limits.
pub(super) struct Patience {
    work: usize,
    nesting: Effort,
}

impl Patience {
    pub(super) const fn new() -> Self {
        Self { work: WORK, nesting: NESTING }
    }

    /// Whether forcing chains may be looked for in `position`. If so, that is paid for.
    pub(super) fn for_chains(&mut self, position: &Position) -> bool {
        is_free(position) || self.pay(position, 1)
    }

    /// The nested chain in `position`, if one may still be looked for. A search that starts is not
    /// cut short by these limits, so it finds the step that it would find by itself.
    pub(super) fn nested_step(
        &mut self,
        position: &Position,
        watch: &mut dyn FnMut(u8),
    ) -> Option<Step> {
        let may_search =
            is_free(position) || !self.nesting.is_spent() && self.pay(position, NESTED);
        let (step, spent) = may_search.then(|| nested::step(position, watch))?;
        self.nesting = self.nesting.less(spent);
        step
    }

    fn pay(&mut self, position: &Position, searches: usize) -> bool {
        let count = position.candidates().iter().count();
        let weight = if position.all_clues().is_empty() { 1 } else { WEIGHT_OF_CLUES };
        let left = self.work.checked_sub(count * count * weight * searches);
        left.inspect(|&left| self.work = left).is_some()
    }
}

fn is_free(position: &Position) -> bool {
    position.rules().is_classic() || position.candidates().iter().count() <= ALWAYS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::testing::kept_positions;
    use crate::rules::{GivenMarks, Rules, Setup};
    use crate::search::Puzzle;

    #[test]
    fn it_runs_out_in_a_large_grid_but_never_in_a_classic_one() {
        let searches = |side| {
            let rules = Rules::new(Setup::plain(side)).unwrap();
            let (position, mut patience) =
                (Position::from_clues(&rules, &rules.empty_grid()), Patience::new());
            (0..1000).take_while(|_| patience.for_chains(&position)).count()
        };
        assert_eq!([searches(9), searches(16)], [1000, 4]);
    }

    #[test]
    fn nested_searches_end_once_their_effort_is_spent_but_not_in_a_classic_puzzle() {
        let is_large = |position: &Position| position.candidates().iter().count() > ALWAYS;
        let (_, puzzle, classic, _) =
            kept_positions().find(|row| row.0.is_nested() && is_large(&row.2)).unwrap();
        // The same position, under rules that only repeat one of its clues as a mark.
        let clue = puzzle.clues().digits().next().unwrap();
        let setup = Setup::plain(9).with(GivenMarks { cell: clue.cell, digits: clue.digit.into() });
        let twin = Puzzle::proved(&Rules::new(setup).unwrap(), *puzzle.clues(), *puzzle.solution());
        let marked = Position::reached(&twin, classic.digits(), classic.candidates());
        let finds = |position| {
            let mut patience = Patience { nesting: Effort(1), ..Patience::new() };
            [(); 2].map(|()| patience.nested_step(position, &mut |_| ()).is_some())
        };
        assert_eq!([finds(&classic), finds(&marked)], [[true, true], [true, false]]);
    }
}
