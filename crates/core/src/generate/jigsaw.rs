//! A jigsaw's regions, cut to fit a full grid.
//!
//! Many ways to divide a grid have no solution, and it can take long to find that out. So the
//! solution comes first, and its boxes are bent. If some regions pass their cells with one digit
//! round in a ring, each still has every digit once:
//!
//! ```text
//!   1 2 | 3 4        1   2   3 | 4       the left region passes its 3 to the right one,
//!   4 3 | 2 1   ->   4 | 3   2   1       and takes that one's 3
//! ```
//!
//! One grid allows few rings, so between rounds of them some of its digits are placed anew. The
//! rings are chosen by annealing, for short borders that keep off the lines of the boxes, and against rectangles.

use super::fill;
use crate::board::{Cell, CellSet, Digit, Grid, MAX_SIDE};
use crate::rng::Rng;
use crate::rules::{Blocks, Rules, Setup};
use crate::search::random_solution;

/// The rounds for each row of the grid, and the rings tried in a round for each cell.
const ROUNDS_A_ROW: usize = 2;
const RINGS_A_CELL: usize = 3;
/// The steps for placing digits anew.
const REFILL_STEPS: u64 = 50_000;
/// What a ring may add to the cost at most, in the first round. In the last it is nearly nothing.
const HEAT: usize = 16;
/// The cost of a region's edge, and what it adds if that lies on a line of the boxes.
const EDGE: u32 = 1;
const ON_LINE: u32 = 1;
/// What it adds if the region is a rectangle, which would otherwise be cheapest.
const RECTANGLE: u32 = 8;

/// The rules `boxed` with connected regions in place of their boxes, and a full grid for them.
/// `grid` is one for the boxes. `None` if too many would not bend.
pub(super) fn cut(boxed: &Rules, mut grid: Grid, rng: &mut Rng) -> Option<(Rules, Grid)> {
    let side = boxed.side();
    let mut regions: Vec<CellSet> = boxed.blocks().iter().map(|block| block.cells()).collect();
    let lines = Lines::of(&regions);
    let (mut rules, mut emptied) = (boxed.clone(), side / 2);
    let rounds = ROUNDS_A_ROW * side;
    for rounds_left in (1..=rounds).rev() {
        let homes = grid.cells_by_digit();
        for _ in 0..RINGS_A_CELL * side * side {
            let tolerance = rng.below(1 + HEAT * rounds_left / rounds) as u32;
            if let Some(ring) = ring(&regions, homes[rng.below(side)], rng) {
                pass_round(&ring, &mut regions, &lines, tolerance);
            }
        }
        let blocks = Blocks::Regions(regions.clone());
        rules = Rules::new(Setup { blocks, ..boxed.setup().clone() }).ok()?;
        // The more digits are placed anew, the more the grid changes, and the longer that takes.
        (grid, emptied) = match refilled(&rules, &grid, emptied, rng) {
            Some(other) => (other, side.min(emptied + 1)),
            None => (grid, 2.max(emptied - 1)),
        };
    }
    is_varied(boxed, &regions).then(|| (rules, fill::renamed(&grid, rng)))
}

/// Regions by index, each with its cell among `homes`, which touches the next region.
fn ring(regions: &[CellSet], homes: CellSet, rng: &mut Rng) -> Option<Vec<(usize, Cell)>> {
    let side = regions.len();
    let mut path = Vec::new();
    let mut region = rng.below(side);
    loop {
        if let Some(start) = path.iter().position(|&(visited, _)| visited == region) {
            return Some(path.split_off(start));
        }
        let cell = (regions[region] & homes).first()?;
        path.push((region, cell));
        let outside = CellSet::from(cell).beside(side) - regions[region];
        let next = outside.iter().nth(rng.below(outside.len()))?;
        region = regions.iter().position(|other| other.contains(next))?;
    }
}

/// Passes each cell of `ring` to the next region, unless that splits one or costs too much.
fn pass_round(ring: &[(usize, Cell)], regions: &mut [CellSet], lines: &Lines, tolerance: u32) {
    let passes = ring.iter().zip(ring.iter().cycle().skip(1));
    let bent: Vec<_> = passes
        .map(|(&(_, given), &(taker, lost))| (taker, (regions[taker] - lost.into()) | given.into()))
        .collect();
    let before: u32 = ring.iter().map(|&(index, _)| lines.cost(regions[index])).sum();
    let after: u32 = bent.iter().map(|&(_, region)| lines.cost(region)).sum();
    if after <= before + tolerance && bent.iter().all(|&(_, it)| it.is_connected()) {
        bent.into_iter().for_each(|(index, region)| regions[index] = region);
    }
}

/// `grid` with `emptied` of its digits placed anew, unless the search takes long.
fn refilled(rules: &Rules, grid: &Grid, emptied: usize, rng: &mut Rng) -> Option<Grid> {
    let mut digits: Vec<Digit> = rules.digits().iter().collect();
    rng.shuffle(&mut digits);
    let homes = grid.cells_by_digit();
    let kept = digits[emptied..].iter().flat_map(|digit| homes[digit.index()]);
    random_solution(rules, &grid.only(kept.collect()), rng, REFILL_STEPS).ok()?
}

/// Whether few regions are rectangles, and none repeats a house that the rules have anyway.
fn is_varied(boxed: &Rules, regions: &[CellSet]) -> bool {
    let mut other_houses = boxed.houses().iter().filter(|house| !house.kind().is_block());
    regions.iter().filter(|&&region| is_rectangle(region)).count() <= boxed.side() / 4
        && other_houses.all(|house| !regions.contains(&house.cells()))
}

/// Whether the connected `region` has the same columns in all its rows.
fn is_rectangle(region: CellSet) -> bool {
    let top = region.first().map_or(0, |cell| region.in_row(cell.row()));
    (0..MAX_SIDE).all(|row| [0, top].contains(&region.in_row(row)))
}

/// The lines between the boxes, each as the bit of the row or column after it.
struct Lines {
    rows: u32,
    columns: u32,
}

impl Lines {
    fn of(boxes: &[CellSet]) -> Self {
        let corners = || boxes.iter().filter_map(|cells| cells.first());
        let rows = corners().fold(0, |rows, corner| rows | 1 << corner.row());
        let columns = corners().fold(0, |columns, corner| columns | 1 << corner.col());
        Self { rows: rows & !1, columns: columns & !1 }
    }

    /// How little `region` is liked.
    fn cost(&self, region: CellSet) -> u32 {
        let (mut cost, mut above) = (0, 0);
        for row in 0..=MAX_SIDE {
            let cells = if row < MAX_SIDE { u32::from(region.in_row(row)) } else { 0 };
            if cells | above != 0 {
                let (tops, lefts) = (cells ^ above, cells ^ cells << 1);
                cost += tops.count_ones() * (EDGE + ON_LINE * (self.rows >> row & 1));
                cost += lefts.count_ones() * EDGE + (lefts & self.columns).count_ones() * ON_LINE;
            }
            above = cells;
        }
        cost + RECTANGLE * u32::from(is_rectangle(region))
    }
}
