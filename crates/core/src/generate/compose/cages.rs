//! Cutting a solution into cages: connected, of two to five cells, and without a repeated digit.

use crate::board::{Cell, CellSet, DigitSet, Grid};
use crate::logic::{Position, cage_combinations};
use crate::rng::Rng;
use crate::rules::Rules;

const SMALLEST: usize = 2;
const LARGEST: usize = 5;

/// Of this many cells that a cage grows by, all but one are sought in its own box, since cages
/// that stick out little give the rule of 45 its work.
const AT_HOME: usize = 3;

/// How cages are cut.
#[derive(Clone, Copy)]
pub(super) struct Cutter<'a> {
    pub(super) frame: &'a Rules,
    pub(super) solution: &'a Grid,
    /// The size of a cage is drawn from these.
    pub(super) sizes: &'a [usize],
}

impl Cutter<'_> {
    /// Cages that cover `area`. `None` if a cell is left over that no cage beside it can take.
    ///
    /// Each starts at a cell with the fewest free neighbours, which would soon be cut off.
    pub(super) fn cut(self, area: CellSet, rng: &mut Rng) -> Option<Vec<CellSet>> {
        let mut starts: Vec<Cell> = area.iter().collect();
        rng.shuffle(&mut starts);
        let (mut cages, mut free) = (Vec::<CellSet>::new(), area);
        loop {
            starts.retain(|&cell| free.contains(cell));
            let room = |cell: &&Cell| (self.around((**cell).into()) & free).len();
            let Some(&start) = starts.iter().min_by_key(room) else { return Some(cages) };
            let cage = self.grow(start, free, rng);
            free -= cage;
            if cage.len() >= SMALLEST {
                cages.push(cage);
            } else {
                let hosts = cages.iter_mut().filter(|host| self.can_join(**host, cage));
                *hosts.min_by_key(|host| host.len())? |= cage;
            }
        }
    }

    fn grow(self, start: Cell, free: CellSet, rng: &mut Rng) -> CellSet {
        let home = self.frame.block_of(start).map_or(CellSet::EMPTY, |block| block.cells());
        let mut cage = CellSet::from(start);
        for _ in 1..self.sizes[rng.below(self.sizes.len())] {
            let beside = (self.around(cage) & free).iter();
            let mut choice: CellSet = beside.filter(|&it| self.can_join(cage, it.into())).collect();
            if rng.below(AT_HOME) > 0 && choice.meets(home) {
                choice &= home;
            }
            choice.iter().nth(rng.below(choice.len())).into_iter().for_each(|it| cage.insert(it));
        }
        cage
    }

    /// Whether the two make one cage. None is as large as a house, whose sum says nothing.
    pub(super) fn can_join(self, cage: CellSet, other: CellSet) -> bool {
        let both = cage | other;
        both.len() <= LARGEST.min(self.frame.side() - 1)
            && digits(self.solution, both).len() == both.len()
            && self.around(cage).meets(other)
    }

    /// The cells that share an edge with `cells`.
    pub(super) fn around(self, cells: CellSet) -> CellSet {
        cells.beside(self.frame.side())
    }

    /// How many candidates of `position` the combinations of `cage` rule out.
    pub(super) fn yield_of(self, cage: CellSet, position: &Position) -> usize {
        let marks =
            |cell| position.digits().get(cell).map_or(position.candidates()[cell], Into::into);
        let marks: Vec<DigitSet> = cage.iter().map(marks).collect();
        let combinations = cage_combinations(self.frame.side(), sum(self.solution, cage), &marks);
        let possible = combinations.into_iter().fold(DigitSet::EMPTY, |all, it| all | it);
        marks.into_iter().map(|marks| (marks - possible).len()).sum()
    }
}

fn digits(solution: &Grid, cells: CellSet) -> DigitSet {
    cells.iter().filter_map(|cell| solution.get(cell)).collect()
}

/// The sum of `cage` in `solution`.
pub(super) fn sum(solution: &Grid, cage: CellSet) -> u16 {
    digits(solution, cage).iter().map(|digit| u16::from(digit.get())).sum()
}
