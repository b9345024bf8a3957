//! The rows and columns of which fish are made.

use crate::board::{CellSet, DigitSet};
use crate::message::Value;
use crate::rules::{House, Rules};

/// Some rows, or some columns.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    /// Every line of this direction.
    all: &'a [House],
    pub(crate) bits: u16,
}

impl<'a> Lines<'a> {
    /// All the rows, and all the columns.
    pub(crate) fn rows_and_columns(rules: &'a Rules) -> [Self; 2] {
        [rules.rows(), rules.columns()].map(|all| Self { all, bits: rules.digits().bits() })
    }

    /// The lines of this direction that `bits` names.
    pub(crate) const fn only(self, bits: u16) -> Self {
        Self { bits, ..self }
    }

    pub(crate) const fn len(self) -> usize {
        DigitSet::from_bits(self.bits).len()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = House> {
        DigitSet::from_bits(self.bits).iter().map(move |line| self.all[line.index()])
    }

    pub(crate) fn cells(self) -> CellSet {
        CellSet::of_houses(self.iter())
    }

    pub(crate) fn meeting(self, cells: CellSet) -> Self {
        let met = self.iter().filter(|line| line.cells().meets(cells));
        self.only(met.map(|line| 1 << line.number()).sum())
    }

    /// The subsets of `size` lines, those with the last lines first.
    pub(crate) fn choose(self, size: usize) -> Vec<Self> {
        let mut chosen = Vec::new();
        self.only(0).extend(self.bits, size, &mut chosen);
        chosen
    }

    fn extend(self, mut pool: u16, more: usize, chosen: &mut Vec<Self>) {
        if more == 0 {
            return chosen.push(self);
        }
        while let Some(last) = pool.checked_ilog2() {
            pool ^= 1 << last;
            self.only(self.bits | 1 << last).extend(pool, more - 1, chosen);
        }
    }
}

impl From<Lines<'_>> for Value {
    fn from(lines: Lines<'_>) -> Self {
        Self::houses(lines.iter())
    }
}
