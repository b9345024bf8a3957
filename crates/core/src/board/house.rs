use std::borrow::Borrow;
use std::fmt;

use super::CellSet;

/// Cells that hold every digit exactly once. [`Rules`](crate::Rules) makes them.
///
/// It prints for people, counted from 1: `row 4`, `box 9`, `the rising diagonal`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct House {
    pub(crate) index: u8,
    pub(crate) kind: HouseKind,
    pub(crate) number: u8,
    pub(crate) cells: CellSet,
}

/// What players call a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum HouseKind {
    /// The cells across.
    Row,
    /// The cells down.
    Column,
    /// One of the rectangles that tile the grid.
    Box,
    /// A jigsaw's piece, which stands in for a box.
    Region,
    /// From the top left corner to the bottom right.
    FallingDiagonal,
    /// From the bottom left corner to the top right.
    RisingDiagonal,
    /// A shaded region over the boxes, such as a windoku's window.
    Extra,
    /// The cells at one place of all the boxes.
    Group,
}

impl HouseKind {
    /// Whether it is a row or a column.
    #[inline]
    pub const fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }

    /// Whether it is a box, or a region in the place of one.
    #[inline]
    pub const fn is_block(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }
}

impl House {
    /// The most houses that any rules have, so that a `u128` has a bit for each.
    pub const MOST: usize = 128;

    /// The place in [`Rules::houses`](crate::Rules::houses).
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// What players call it.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0, in the reading order of their first cells.
    #[inline]
    pub const fn number(self) -> usize {
        self.number as usize
    }

    /// Its cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        self.cells
    }
}

impl CellSet {
    /// The cells of any of `houses`.
    #[inline]
    pub fn of_houses(houses: impl IntoIterator<Item = impl Borrow<House>>) -> Self {
        Self::union_of(houses.into_iter().map(|house| house.borrow().cells))
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
