use crate::board::{Candidate, CellSet, DigitSet};
use crate::rules::House;

/// Where an argument says "only": it holds as long as no candidate comes back to these places.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Premises(Vec<(DigitSet, CellSet)>);

impl Premises {
    /// These cells have only the candidates that they have.
    pub(crate) fn cells(cells: impl Into<CellSet>) -> Self {
        Self::default().and_cells(cells)
    }

    /// In these houses, `digits` have only the places that they have.
    pub(crate) fn places(
        digits: impl Into<DigitSet>,
        houses: impl IntoIterator<Item = House>,
    ) -> Self {
        Self::default().and_places(digits, houses)
    }

    #[must_use]
    pub(crate) fn and_cells(mut self, cells: impl Into<CellSet>) -> Self {
        self.0.push((DigitSet::from_bits(u16::MAX), cells.into()));
        self
    }

    #[must_use]
    pub(crate) fn and_places(
        mut self,
        digits: impl Into<DigitSet>,
        houses: impl IntoIterator<Item = House>,
    ) -> Self {
        self.0.push((digits.into(), CellSet::of_houses(houses)));
        self
    }

    /// Whether they count on `candidate` being gone.
    pub(crate) fn need_gone(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0.iter().any(|(digits, cells)| digits.contains(digit) && cells.contains(cell))
    }
}
