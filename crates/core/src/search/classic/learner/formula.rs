//! The classic rules as one formula. Its variables are the candidates. They form groups (a cell's
//! digits, or a digit's places in a house), and in each group exactly one is true.
//!
//! ```text
//!   variable                = 16 * cell + digit
//!   group of a cell         = cell                          bit n: digit n
//!   group of a house, digit = 81 + 9 * house + digit        bit n: the house's nth cell
//! ```
//!
//! Cells are numbered in reading order. The houses are the rows, the columns and then the boxes.

use crate::board::{Candidate, Cell, Digit};

pub(super) const SIDE: usize = 9;
pub(super) const CELLS: usize = SIDE * SIDE;
pub(super) const HOUSES: usize = 3 * SIDE;
pub(super) const GROUPS: usize = CELLS + HOUSES * SIDE;
/// The length of a table by variable. It has gaps, so that a shift takes a variable apart.
pub(super) const VARIABLES: usize = 16 * CELLS;
/// The mask of a whole group.
pub(super) const ALL_MEMBERS: u16 = (1 << SIDE) - 1;

pub(super) type Group = usize;

/// A candidate, as an index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Variable(pub(super) u16);

/// By cell: its three houses, each with the cell's place there.
static SEATS: [[(usize, usize); 3]; CELLS] = {
    let (mut seats, mut cell) = ([[(0, 0); 3]; CELLS], 0);
    while cell < CELLS {
        let (row, col) = (cell / SIDE, cell % SIDE);
        let in_box = (2 * SIDE + row / 3 * 3 + col / 3, row % 3 * 3 + col % 3);
        seats[cell] = [(row, col), (SIDE + col, row), in_box];
        cell += 1;
    }
    seats
};

/// By group and bit.
static MEMBERS: [[Variable; SIDE]; GROUPS] = {
    let (mut members, mut at) = ([[Variable(0); SIDE]; GROUPS], 0);
    while at < CELLS * SIDE * 4 {
        let variable = Variable((16 * (at / 4 / SIDE) + at / 4 % SIDE) as u16);
        let (group, bit) = variable.groups()[at % 4];
        members[group][bit.trailing_zeros() as usize] = variable;
        at += 1;
    }
    members
};

impl Variable {
    #[inline]
    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) fn candidate(self) -> Candidate {
        let cell = Cell::at_place(self.index() / 16, SIDE).expect("a variable is in the grid");
        Candidate { cell, digit: Digit::from_index(self.index() % 16) }
    }

    /// The groups of its cell, row, column and box, each with its bit there.
    #[inline]
    pub(super) const fn groups(self) -> [(Group, u16); 4] {
        let (cell, digit) = (self.index() / 16, self.index() % 16);
        let [row, column, block] = SEATS[cell];
        [
            (cell, 1 << digit),
            (house_group(row.0, digit), 1 << row.1),
            (house_group(column.0, digit), 1 << column.1),
            (house_group(block.0, digit), 1 << block.1),
        ]
    }
}

/// The group of a digit in a house, both by index.
#[inline]
pub(super) const fn house_group(house: usize, digit: usize) -> Group {
    CELLS + house * SIDE + digit
}

/// The member of `group` at the lowest bit of `mask`.
#[inline]
pub(super) fn member(group: Group, mask: u16) -> Variable {
    MEMBERS[group][mask.trailing_zeros() as usize]
}

/// The members of `group` at the bits of `mask`.
#[inline]
pub(super) fn members(group: Group, mask: u16) -> impl Iterator<Item = Variable> {
    bits(mask).map(move |bit| member(group, bit))
}

/// The set bits of `mask`, lowest first, each as a mask.
#[inline]
pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = mask & mask.wrapping_neg();
        mask ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
