//! The sums that the rule of 45 gives.
//!
//! Whole houses have a known total. Take away the cages that lie inside them, and the *innies* are
//! left. Or take a cage that sticks out away too: then its cells outside, the *outies*, are owed.
//!
//! ```text
//!   a a a b b b c c d      45 - a - b - c = the d in the row
//!                   d      a + b + c + d - 45 = the d below it
//! ```

use std::collections::BTreeSet;

use super::{Clue, Law, Origin};
use crate::board::combinations::{sum_of, with_sum};
use crate::board::{Cell, CellSet};
use crate::logic::Technique;
use crate::rules::{Constraint, House, Rules};

/// More blocks than these nobody adds up.
const MOST_BLOCKS: usize = 4;

/// `innies` less `outies` is `whole` less `counted`.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Balance {
    pub(crate) houses: Vec<House>,
    /// What the houses add up to.
    pub(crate) whole: i32,
    /// The sums of the cages that are taken away, in reading order.
    pub(crate) counted: Vec<u16>,
    pub(crate) innies: CellSet,
    pub(crate) outies: CellSet,
}

/// A clue for each balance of few cells. Of those with the same cells, that of the fewest houses.
pub(super) fn clues(rules: &Rules) -> Vec<Clue> {
    let mut cages = Vec::new();
    for constraint in &rules.setup().constraints {
        if let Constraint::Cage(cage) = constraint {
            cages.extend(cage.sum.map(|sum| (cage.cells, sum)));
        }
    }
    if cages.is_empty() {
        return Vec::new();
    }
    cages.sort_by_key(|(cells, _)| cells.first());
    let (mut known, mut clues) = (BTreeSet::new(), Vec::new());
    for houses in unions(rules) {
        let area = CellSet::of_houses(&houses);
        let whole = houses.len() as i32 * sum_of(rules.digits());
        // Cages may overlap. Those inside come first, and no cell counts twice.
        let mut touching: Vec<_> = cages.iter().filter(|cage| cage.0.meets(area)).collect();
        touching.sort_by_key(|cage| !cage.0.is_within(area));
        // Whether a cage with so many cells inside and outside is taken away.
        let choices: [fn(usize, usize) -> bool; 3] =
            [|_, outside| outside == 0, |_, _| true, |inside, outside| outside < inside];
        for is_counted in choices {
            let (mut covered, mut counted) = (CellSet::EMPTY, Vec::with_capacity(touching.len()));
            for &&(cells, sum) in &touching {
                if !cells.meets(covered) && is_counted((cells & area).len(), (cells - area).len()) {
                    covered |= cells;
                    counted.push(sum);
                }
            }
            let (innies, outies) = (area - covered, covered - area);
            let is_news = (1..rules.side()).contains(&(innies | outies).len())
                && !cages.iter().any(|cage| cage.0 == innies | outies);
            if is_news && known.insert([innies.min(outies), innies.max(outies)]) {
                let houses = houses.clone();
                clues.push(Balance { houses, whole, counted, innies, outies }.into_clue(rules));
            }
        }
    }
    clues
}

impl Balance {
    /// What the cages that are taken away add up to.
    pub(crate) fn caged(&self) -> i32 {
        self.counted.iter().copied().map(i32::from).sum()
    }

    pub(crate) fn is_mixed(&self) -> bool {
        !self.innies.is_empty() && !self.outies.is_empty()
    }

    fn into_clue(self, rules: &Rules) -> Clue {
        let (cells, lead) = (self.innies | self.outies, self.whole - self.caged());
        let total = if self.innies.is_empty() { -lead } else { lead };
        let sees_the_rest = |cell: Cell| (cells - cell.into()).is_within(rules.peers(cell));
        let law = if !self.is_mixed() && cells.iter().all(sees_the_rest) {
            Law::Sets { sets: with_sum(rules.digits(), cells.len(), total), sum: Some(total) }
        } else {
            let is_owed = |cell| self.is_mixed() && self.outies.contains(cell);
            let weights = cells.iter().map(|cell| if is_owed(cell) { -1 } else { 1 }).collect();
            Law::Sum { weights, total }
        };
        Clue::new(Technique::InniesAndOuties, Origin::FortyFive(Box::new(self)), cells, law)
    }
}

/// The houses that players add up, the fewest first: any one, neighbouring rows or columns, and
/// a few blocks that touch.
fn unions(rules: &Rules) -> Vec<Vec<House>> {
    let (side, blocks) = (rules.side(), rules.blocks());
    let mut unions: Vec<Vec<House>> = rules.houses().iter().map(|&house| vec![house]).collect();
    let rims: Vec<CellSet> = blocks.iter().map(|block| block.cells().beside(side)).collect();
    // Sets of blocks, a bit for each.
    let mut clusters: BTreeSet<u32> = (0..blocks.len()).map(|at| 1 << at).collect();
    let members = |cluster: u32| -> Vec<House> {
        (0..blocks.len()).filter(|at| cluster >> at & 1 == 1).map(|at| blocks[at]).collect()
    };
    for count in 2..=side {
        for lines in [rules.rows(), rules.columns()] {
            unions.extend(lines.windows(count).map(<[House]>::to_vec));
        }
        if count <= MOST_BLOCKS {
            let mut grown = BTreeSet::new();
            for &cluster in &clusters {
                let area = CellSet::of_houses(members(cluster));
                let touches = |&at: &usize| cluster >> at & 1 == 0 && rims[at].meets(area);
                grown.extend((0..blocks.len()).filter(touches).map(|at| cluster | 1 << at));
            }
            clusters = grown;
            unions.extend(clusters.iter().copied().map(members));
        }
    }
    unions
}
