use super::Position;
use crate::board::{Candidate, CellSet, Digit, DigitSet};

/// What a pattern changes. It holds only candidates that are still there, so that the many
/// patterns which change nothing cost no memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub(crate) place: Option<Candidate>,
    /// The cells that lose each digit, the lowest digit first.
    eliminate: Vec<(Digit, CellSet)>,
}

impl Effect {
    pub(crate) const NONE: Self = Self { place: None, eliminate: Vec::new() };

    pub(crate) const fn place(candidate: Candidate) -> Self {
        Self { place: Some(candidate), eliminate: Vec::new() }
    }

    /// Each of `digits` leaves each of `cells`.
    pub(crate) fn remove(
        position: &Position,
        digits: impl Into<DigitSet>,
        cells: impl Into<CellSet>,
    ) -> Self {
        Self::NONE.and_remove(position, digits, cells)
    }

    /// Each of `candidates` goes.
    pub(crate) fn eliminate(
        position: &Position,
        candidates: impl Iterator<Item = Candidate>,
    ) -> Self {
        candidates.fold(Self::NONE, |all, gone| all.and_remove(position, gone.digit, gone.cell))
    }

    #[must_use]
    #[inline]
    pub(crate) fn and_remove(
        mut self,
        position: &Position,
        digits: impl Into<DigitSet>,
        cells: impl Into<CellSet>,
    ) -> Self {
        let cells = cells.into();
        for digit in digits.into() {
            if cells.meets(position.places(digit)) {
                self.add(digit, cells & position.places(digit));
            }
        }
        self
    }

    fn add(&mut self, digit: Digit, cells: CellSet) {
        match self.eliminate.binary_search_by_key(&digit, |&(digit, _)| digit) {
            Ok(at) => self.eliminate[at].1 |= cells,
            Err(at) => self.eliminate.insert(at, (digit, cells)),
        }
    }

    /// The digits that some cell loses.
    pub(crate) fn lost_digits(&self) -> DigitSet {
        self.eliminate.iter().map(|&(digit, _)| digit).collect()
    }

    /// The cells that lose `digit`.
    pub(crate) fn losing(&self, digit: Digit) -> CellSet {
        self.eliminate.iter().find(|lost| lost.0 == digit).map_or(CellSet::EMPTY, |lost| lost.1)
    }

    /// The eliminations, digit by digit.
    pub(crate) fn eliminations(&self) -> impl Iterator<Item = Candidate> + '_ {
        let of_digit = |&(digit, cells): &(Digit, CellSet)| {
            cells.iter().map(move |cell| Candidate { cell, digit })
        };
        self.eliminate.iter().flat_map(of_digit)
    }

    /// The eliminations, with the digits that leave the same cells together, the lowest first.
    pub(crate) fn by_digits(&self) -> Vec<(CellSet, DigitSet)> {
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for &(digit, cells) in &self.eliminate {
            match groups.iter_mut().find(|group| group.0 == cells) {
                Some(group) => group.1.insert(digit),
                None => groups.push((cells, digit.into())),
            }
        }
        groups
    }

    /// The eliminations, with the cells that lose the same digits together, in reading order.
    pub(crate) fn by_cells(&self) -> Vec<(CellSet, DigitSet)> {
        let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
        for cell in CellSet::union_of(self.eliminate.iter().map(|lost| lost.1)) {
            let lost = self.eliminate.iter().filter(|lost| lost.1.contains(cell));
            let digits = lost.map(|lost| lost.0).collect();
            match groups.iter_mut().find(|group| group.1 == digits) {
                Some(group) => group.0.insert(cell),
                None => groups.push((cell.into(), digits)),
            }
        }
        groups
    }

    /// Makes the change.
    pub(crate) fn apply_to(&self, position: &mut Position) {
        self.eliminations().for_each(|candidate| position.eliminate(candidate));
        if let Some(candidate) = self.place {
            position.place(candidate);
        }
    }
}
