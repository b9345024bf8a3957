//! The candidates of a classic position, and the links between them.

use ninefold_core::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House, Rules};

#[derive(Clone, Copy)]
pub(super) struct Marks<'a>(pub(super) &'a Candidates);

impl Marks<'_> {
    pub(super) fn of(self, cell: Cell) -> DigitSet {
        self.0[cell]
    }

    /// The digits that any of `cells` may hold.
    pub(super) fn within(self, cells: CellSet) -> DigitSet {
        DigitSet::union_of(cells.iter().map(|cell| self.of(cell)))
    }

    /// The digits that each empty one of `cells` may hold.
    pub(super) fn common(self, cells: CellSet) -> DigitSet {
        let each = cells.iter().map(|cell| self.of(cell)).filter(|digits| !digits.is_empty());
        each.reduce(|common, digits| common & digits).unwrap_or_default()
    }

    pub(super) fn places(self, digit: Digit) -> CellSet {
        self.places_among(Rules::classic().cells(), digit)
    }

    pub(super) fn places_in(self, house: House, digit: Digit) -> CellSet {
        self.places_among(house.cells(), digit)
    }

    fn places_among(self, cells: CellSet, digit: Digit) -> CellSet {
        cells.iter().filter(|&cell| self.of(cell).contains(digit)).collect()
    }

    /// The cells that are the only other place for the digit in one of its houses.
    pub(super) fn partners(self, Candidate { cell, digit }: Candidate) -> CellSet {
        let houses = Rules::classic().houses_of(cell).iter();
        houses.filter_map(|&house| (self.places_in(house, digit) - cell.into()).single()).collect()
    }

    /// The candidates that are false if this one is true.
    pub(super) fn excluded_by(self, Candidate { cell, digit }: Candidate) -> Vec<Candidate> {
        let mates = (self.of(cell) - digit.into()).iter().map(|digit| Candidate { cell, digit });
        let peers = self.places_among(Rules::classic().peers(cell), digit);
        mates.chain(peers.iter().map(|cell| Candidate { cell, digit })).collect()
    }
}
