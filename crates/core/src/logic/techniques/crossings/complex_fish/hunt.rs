//! The search for N bases that fit into N - 1 covers once a candidate is taken to be true.
//!
//! It starts with a base that the candidate narrows, and covers that base's places one by one. When
//! all are covered, it adds a base that shares a cover with the earlier ones. A house that has been
//! tried at one of these choices is barred from its later branches, so no set is met twice.

use super::{Houses, members};
use crate::board::{Candidate, CellSet};
use crate::logic::Position;

/// Bases, and covers that are one too few for them.
#[derive(Clone, Copy)]
pub(super) struct Shoal {
    pub(super) bases: Houses,
    pub(super) covers: Houses,
}

impl Shoal {
    pub(super) const fn size(self) -> usize {
        self.bases.count_ones() as usize
    }
}

#[derive(Clone, Copy)]
struct Partial {
    shoal: Shoal,
    /// The places in its bases, and those in its covers.
    needed: CellSet,
    covered: CellSet,
    /// The houses that may still become bases, and covers.
    free_bases: Houses,
    free_covers: Houses,
}

pub(super) struct Hunt<'a> {
    position: &'a Position,
    /// For each house, the places that the candidate leaves it.
    left: Vec<CellSet>,
    size: usize,
    work_left: usize,
    found: Vec<Shoal>,
}

impl<'a> Hunt<'a> {
    /// The shoals of at most `size` bases that `limit` choices find, and the choices that were made.
    pub(super) fn run(
        position: &'a Position,
        target: Candidate,
        [bases, covers]: [Houses; 2],
        size: usize,
        limit: usize,
    ) -> (Vec<Shoal>, usize) {
        let (places, houses) = (position.places(target.digit), position.rules().houses());
        let unseen = places - position.peers(target.cell) - target.cell.into();
        let left: Vec<_> = houses.iter().map(|house| house.cells() & unseen).collect();
        let those = |test: &dyn Fn(usize) -> bool| -> Houses {
            (0..houses.len()).filter(|&at| test(at)).map(|at| 1 << at).sum()
        };
        let usable = those(&|at| !left[at].is_empty());
        let narrowed = those(&|at| left[at] != houses[at].cells() & places);
        let start = Partial {
            shoal: Shoal { bases: 0, covers: 0 },
            needed: CellSet::EMPTY,
            covered: CellSet::EMPTY,
            free_bases: bases & usable,
            free_covers: covers & usable,
        };
        let mut hunt = Self { position, left, size, work_left: limit, found: Vec::new() };
        hunt.add_base(start, narrowed);
        (hunt.found, limit - hunt.work_left)
    }

    fn add_base(&mut self, mut partial: Partial, among: Houses) {
        for house in members(self.position, partial.free_bases & among) {
            let (bit, places) = (1 << house.index(), self.left[house.index()]);
            partial.free_bases &= !bit;
            if !places.meets(partial.needed) {
                let mut next = partial;
                next.shoal.bases |= bit;
                next.needed |= places;
                next.free_covers &= !bit;
                self.go_on(next);
            }
        }
    }

    fn go_on(&mut self, mut partial: Partial) {
        let Some(work_left) = self.work_left.checked_sub(1) else { return };
        self.work_left = work_left;
        let (shoal, covers) = (partial.shoal, partial.shoal.covers.count_ones() as usize);
        if let Some(bare) = (partial.needed - partial.covered).first() {
            if covers + 1 >= self.size {
                return;
            }
            for house in self.position.rules().houses_of(bare) {
                let bit = 1 << house.index();
                if partial.free_covers & bit != 0 {
                    partial.free_covers &= !bit;
                    let mut next = partial;
                    next.shoal.covers |= bit;
                    next.covered |= self.left[house.index()];
                    next.free_bases &= !bit;
                    self.go_on(next);
                }
            }
        } else if covers < shoal.size() {
            self.found.extend(self.is_minimal(shoal).then_some(shoal));
        } else {
            // With all covers chosen, a further base must lie wholly within them.
            let is_full = covers + 1 == self.size;
            let fits = |places: CellSet| {
                if is_full {
                    places.is_within(partial.covered)
                } else {
                    places.meets(partial.covered)
                }
            };
            let houses = members(self.position, partial.free_bases).map(|house| house.index());
            let near = houses.filter(|&at| fits(self.left[at])).map(|at| 1 << at).sum();
            self.add_base(partial, near);
        }
    }

    /// Whether no smaller fish is hidden in it: some of its covers that hold more bases than they are.
    fn is_minimal(&self, shoal: Shoal) -> bool {
        let places = |houses| members(self.position, houses).map(|house| self.left[house.index()]);
        let covers: Vec<_> = places(shoal.covers).collect();
        (1..(1_usize << covers.len()) - 1).all(|some| {
            let chosen = (0..covers.len()).filter(|at| some >> at & 1 == 1);
            let covered = CellSet::union_of(chosen.map(|at| covers[at]));
            places(shoal.bases).filter(|base| base.is_within(covered)).count()
                <= some.count_ones() as usize
        })
    }
}
