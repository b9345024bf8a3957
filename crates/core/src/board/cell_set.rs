use std::cmp::Ordering;

use super::operators::set_traits;
use super::{Cell, DigitSet, MAX_SIDE};

/// A set of cells, one bit a [slot](Cell::slot): a word holds four rows of sixteen bits.
///
/// `|`, `&`, `^` and `-` are union, intersection, symmetric difference and difference. Sets are
/// ordered by the last cell in which they differ.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CellSet([u64; 4]);

set_traits!(CellSet of Cell in Cells);

impl CellSet {
    /// The set without a cell.
    pub const EMPTY: Self = Self([0; 4]);

    /// The cells of a grid of `side`.
    pub const fn square(side: usize) -> Self {
        Self::rectangle(Cell::from_slot(0), side, side)
    }

    /// The cells from `corner` down and to the right, as far as the largest grid has them.
    pub const fn rectangle(corner: Cell, height: usize, width: usize) -> Self {
        let columns = (DigitSet::up_to(width).bits() << corner.col()) as u64;
        let (mut words, mut row) = ([0; 4], corner.row());
        while row < corner.row() + height && row < MAX_SIDE {
            words[row / 4] |= columns << (row % 4 * 16);
            row += 1;
        }
        Self(words)
    }

    /// The set's cells in `row`, one bit a column.
    #[inline]
    pub const fn in_row(self, row: usize) -> u16 {
        (self.0[row / 4 % 4] >> (row % 4 * 16)) as u16
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        let [a, b, c, d] = self.0;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as usize
    }

    /// Whether there is no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a | b | c | d == 0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.slot() / 64] >> (cell.slot() % 64) & 1 == 1
    }

    /// Adds `cell`.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] |= 1 << (cell.slot() % 64);
    }

    /// Takes `cell` out.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        self.0[cell.slot() / 64] &= !(1 << (cell.slot() % 64));
    }

    /// The first cell in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let [a, b, c, d] = self.0;
        let in_two_words = a & b | c & d | (a | b) & (c | d);
        if (a | b | c | d).is_power_of_two() && in_two_words == 0 { self.first() } else { None }
    }

    /// The cells of a grid of `side` that share an edge with the set, and are not in it.
    #[inline]
    pub fn beside(self, side: usize) -> Self {
        const NOT_FIRST_COLUMN: u64 = 0xfffe_fffe_fffe_fffe;
        let spread = |above: u64, word: u64, below: u64| {
            let across = word << 1 & NOT_FIRST_COLUMN | (word & NOT_FIRST_COLUMN) >> 1;
            across | above >> 48 | word << 16 | word >> 16 | below << 48
        };
        let [a, b, c, d] = self.0;
        let reached = Self([spread(0, a, b), spread(a, b, c), spread(b, c, d), spread(c, d, 0)]);
        (reached - self) & Self::square(side)
    }

    /// The part of the set that edges join to its first cell.
    pub fn first_piece(self) -> Self {
        let (mut piece, mut added) = (Self::EMPTY, self.first().map_or(Self::EMPTY, Self::from));
        while !added.is_empty() {
            piece |= added;
            added = piece.beside(MAX_SIDE) & self;
        }
        piece
    }

    /// Whether it is in one piece.
    pub fn is_connected(self) -> bool {
        self.first_piece() == self
    }

    /// The cells in reading order.
    #[inline]
    pub const fn iter(self) -> Cells {
        Cells { words: self.0, base: 0 }
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

impl Ord for CellSet {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.iter().rev().cmp(other.0.iter().rev())
    }
}

impl PartialOrd for CellSet {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// The iterator over a [`CellSet`].
#[derive(Clone, Debug)]
pub struct Cells {
    /// What is left. The words move down as they are used up, which keeps them in registers.
    words: [u64; 4],
    /// The slot of the first word's lowest bit.
    base: u8,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        while self.words[0] == 0 {
            let [_, b, c, d] = self.words;
            if b | c | d == 0 {
                return None;
            }
            (self.words, self.base) = ([b, c, d, 0], self.base + 64);
        }
        let bit = self.words[0].trailing_zeros() as u8;
        self.words[0] &= self.words[0] - 1;
        Some(Cell::from_slot(self.base + bit))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = CellSet(self.words).len();
        (len, Some(len))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_square_is_iterated_in_reading_order() {
        for side in [4, 9, 16] {
            let places = CellSet::square(side).iter().map(|cell| cell.place(side));
            assert!(places.eq(0..side * side));
        }
    }

    #[test]
    fn the_cells_beside_one_are_a_step_away_in_the_grid() {
        for side in [4, 9, 16] {
            for cell in CellSet::square(side) {
                let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
                let near = steps.filter_map(|(down, right)| cell.shifted(down, right, side));
                assert_eq!(CellSet::from(cell).beside(side), near.collect(), "{cell}");
            }
        }
    }

    #[test]
    fn a_corner_joins_no_pieces() {
        let hook = CellSet::square(6) - CellSet::square(5);
        let with_tip = hook | Cell::from_slot(0x66).into();
        assert!(hook.is_connected() && !with_tip.is_connected());
        assert_eq!(with_tip.first_piece(), hook);
    }

    #[test]
    fn single_needs_exactly_one_cell() {
        for a in CellSet::square(16) {
            for b in CellSet::square(16) {
                assert_eq!(CellSet::from_iter([a, b]).single(), (a == b).then_some(a));
            }
        }
        assert_eq!(CellSet::EMPTY.single(), None);
    }
}
