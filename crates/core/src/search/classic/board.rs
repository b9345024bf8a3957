//! The candidates of all 81 cells in 27 words.
//!
//! A word holds the three cells that have the same place in the top, middle and bottom band:
//!
//! ```text
//!  word = 9 * (row in its band) + column        cell = 27 * band + word
//!
//!  bit  31 30 | 29 | 28 ... 20 | 19 | 18 ... 10 | 9 | 8 ... 0
//!        0  0 |  G |  9 ...  1 |  G |  9 ...  1 | G | 9 ... 1    digits still possible
//!             |  bottom band   |  middle band   |  top band
//! ```
//!
//! The guard bits `G` are 0. They catch the carry of a sum, so one addition works on three cells.
//! A filled cell is one with a single candidate; nothing else marks it.

use crate::board::{Candidate, Cell, Digit, Grid};

pub(super) const WORDS: usize = 27;
/// The bits from one band's field to the next.
pub(super) const FIELD: u32 = 10;
/// The nine digit bits of the lowest field.
pub(super) const NINE: u32 = 0x1ff;
/// The digit bits of all three fields.
pub(super) const DIGITS: u32 = NINE | NINE << FIELD | NINE << (2 * FIELD);
pub(super) const GUARDS: u32 = DIGITS << 1 & !DIGITS;

/// For each band, the field of a cell by its number. Any byte is an index, which saves
/// a check for each cell: on easy puzzles, loading the board is a good part of the work.
static FIELDS: [[u32; 256]; 3] = {
    let mut fields = [[0; 256]; 3];
    let mut at = 0;
    while at < 3 * 10 {
        let (band, value) = (at / 10, at % 10);
        let field = if value == 0 { NINE } else { 1 << (value - 1) };
        fields[band][value] = field << (FIELD * band as u32);
        at += 1;
    }
    fields
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board(pub(super) [u32; WORDS]);

impl Board {
    pub(super) const BLANK: Self = Self([DIGITS; WORDS]);

    /// Each clue as its cell's only candidate. The clues are not yet struck from their peers.
    #[inline(always)]
    pub(crate) fn new(numbers: &[u8; 81]) -> Self {
        let mut words = [0; WORDS];
        for (index, word) in words.iter_mut().enumerate() {
            for (band, fields) in FIELDS.iter().enumerate() {
                *word |= fields[usize::from(numbers[WORDS * band + index])];
            }
        }
        Self(words)
    }

    /// The same from a grid. One of another side gives a board without a candidate.
    pub(crate) fn of(grid: &Grid) -> Self {
        grid.to_classic().map_or(Self([0; WORDS]), |numbers| Self::new(&numbers))
    }

    /// The digits of a board on which every cell has one candidate.
    pub(crate) fn solution(&self) -> [u8; 81] {
        let mut cells = [0; 81];
        for (band, cells) in (0..).zip(cells.chunks_exact_mut(WORDS)) {
            for (cell, word) in cells.iter_mut().zip(self.0) {
                *cell = (word >> (FIELD * band) & NINE).trailing_zeros() as u8 + 1;
            }
        }
        cells
    }

    /// The digit bits of each cell, in reading order.
    pub(super) fn candidates(&self) -> [u16; 81] {
        std::array::from_fn(|cell| {
            (self.0[cell % WORDS] >> (FIELD * (cell / WORDS) as u32) & NINE) as u16
        })
    }

    pub(crate) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let (word, shift) = position(cell);
        self.0[word] &= !((NINE ^ bit(digit)) << shift);
    }

    pub(crate) fn exclude(&mut self, Candidate { cell, digit }: Candidate) {
        let (word, shift) = position(cell);
        self.0[word] &= !(bit(digit) << shift);
    }

    /// Gives `cell` all nine candidates again.
    pub(crate) fn clear(&mut self, cell: Cell) {
        let (word, shift) = position(cell);
        self.0[word] |= NINE << shift;
    }
}

const fn bit(digit: Digit) -> u32 {
    1 << digit.index()
}

/// The word of `cell`, and the lowest bit of its field.
const fn position(cell: Cell) -> (usize, u32) {
    (cell.place(9) % WORDS, (cell.place(9) / WORDS) as u32 * FIELD)
}
