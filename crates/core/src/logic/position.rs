use std::sync::Arc;

use super::Technique;
use super::clues::{Clue, Clues};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, MAX_SIDE};
use crate::rules::Rules;
use crate::search::Puzzle;

/// A puzzle part of the way to its solution: the digits so far and the candidates left.
///
/// It can only start from a [`Puzzle`], so the techniques that rely on a unique solution are safe
/// on it. It does not hold that solution: after a wrong [`place`](Self::place) or
/// [`eliminate`](Self::eliminate), steps follow from a false premise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    clues: Option<Arc<Clues>>,
    givens: CellSet,
    digits: Grid,
    open: CellSet,
    candidates: Candidates,
    /// The same candidates, by digit.
    places: [CellSet; MAX_SIDE],
}

impl Position {
    /// The clues, with every candidate that they leave.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::from_clues(puzzle.rules(), puzzle.clues())
    }

    /// The position with the digits of `board`, in which at most `candidates` are left.
    pub fn reached(puzzle: &Puzzle, board: &Grid, candidates: &Candidates) -> Self {
        let mut position = Self::new(puzzle);
        board.digits().for_each(|placed| position.place(placed));
        let possible = position.candidates;
        let ruled_out = possible.iter().filter(|it| !candidates[it.cell].contains(it.digit));
        ruled_out.for_each(|gone| position.eliminate(gone));
        position
    }

    /// For callers that answer for uniqueness themselves.
    pub(crate) fn from_clues(rules: &Rules, clues: &Grid) -> Self {
        let (givens, candidates) = (clues.filled(), rules.candidates(clues));
        let (open, mut places) = (rules.cells() - givens, [CellSet::EMPTY; MAX_SIDE]);
        for Candidate { cell, digit } in candidates.within(open) {
            places[digit.index()].insert(cell);
        }
        let (digits, clues) = (*clues, Clues::of(rules));
        Self { rules: rules.clone(), clues, givens, digits, open, candidates, places }
    }

    /// The puzzle's rules.
    #[inline]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The cages, lines and dots, and the sums that follow from them.
    pub(crate) fn all_clues(&self) -> &[Clue] {
        self.clues.as_ref().map_or(&[], |clues| clues.all())
    }

    /// Those of them that `technique` reads.
    pub(crate) fn clues(&self, technique: Technique) -> &[Clue] {
        self.clues.as_ref().map_or(&[], |clues| clues.read_by(technique))
    }

    /// Whether `cell` lies in a cage with a sum, on a line or the like.
    #[inline]
    pub(crate) fn is_in_a_clue(&self, cell: Cell) -> bool {
        self.clues.as_ref().is_some_and(|clues| clues.area.contains(cell))
    }

    /// What `cell` may hold: its digit, or its candidates.
    pub(crate) fn options(&self, cell: Cell) -> DigitSet {
        self.digits.get(cell).map_or(self.candidates[cell], DigitSet::from)
    }

    /// The cells that `cell` sees.
    #[inline]
    pub(crate) fn peers(&self, cell: Cell) -> CellSet {
        self.rules.peers(cell)
    }

    /// The cells of the clues.
    pub(crate) const fn givens(&self) -> CellSet {
        self.givens
    }

    /// The clues and the digits placed since.
    pub const fn digits(&self) -> &Grid {
        &self.digits
    }

    /// What each empty cell may still hold. A filled cell has no candidate.
    pub const fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// Whether every cell is filled.
    pub const fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// Fills an empty cell and takes the digit from its peers. A filled cell is left as it is.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if !self.open.contains(cell) {
            return;
        }
        self.open.remove(cell);
        self.digits.set(cell, Some(digit));
        for digit in self.candidates[cell] {
            self.eliminate(Candidate { cell, digit });
        }
        for cell in self.places(digit) & self.peers(cell) {
            self.eliminate(Candidate { cell, digit });
        }
    }

    /// Takes a candidate away.
    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell].remove(digit);
        self.places[digit.index()].remove(cell);
    }

    /// The empty cells.
    pub const fn open(&self) -> CellSet {
        self.open
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub(crate) const fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The cells that have exactly `count` candidates.
    pub(crate) fn cells_with(&self, count: usize) -> CellSet {
        self.open.iter().filter(|&cell| self.candidates[cell].len() == count).collect()
    }

    /// The digits that are candidates in any of `cells`.
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        DigitSet::union_of(cells.iter().map(|cell| self.candidates[cell]))
    }

    /// The candidates among `digits` in `cells`.
    pub(crate) fn candidates_in(
        &self,
        cells: CellSet,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + '_ {
        let of_cell = move |cell: Cell| {
            (self.candidates[cell] & digits).iter().map(move |digit| Candidate { cell, digit })
        };
        cells.iter().flat_map(of_cell)
    }
}
