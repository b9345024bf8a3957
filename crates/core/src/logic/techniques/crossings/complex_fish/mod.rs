//! Franken and mutant fish: fish whose bases and covers are any houses, with or without fins.
//!
//! N bases need a digit N times. If all its places in them lie in N covers, those have it nowhere
//! else. Fins are the places that no cover holds, and those in two bases, which could serve both.
//! A franken fish is rows and boxes against columns and boxes, and a mutant fish is any other mix.
//!
//! There are far too many sets of houses to try, so the search starts from a candidate that might
//! go. Take away the places that it sees: if N bases then fit into N - 1 covers, it is false. One
//! of its own houses is the last cover, and what else it saw of the bases is the fins.

mod fish;
mod hunt;
mod placement;

use self::fish::Fish;
use self::hunt::{Hunt, Shoal};
use crate::board::Candidate;
use crate::logic::Position;
use crate::logic::finder::{Flow, MORE, Sink};
use crate::rules::{House, HouseKind};

/// Fish up to a jellyfish are always sought. Larger ones only where no smaller fish removes the candidate.
const USUAL: usize = 4;
const LARGEST: usize = 7;
/// The choices that the search may try for one candidate, and for all of them together.
const WORK_FOR_ONE: usize = 150_000;
const WORK_FOR_ALL: usize = 2_000_000;

pub(crate) fn franken(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let kinds = [[HouseKind::Column, HouseKind::Row], [HouseKind::Row, HouseKind::Column]];
    let allowed = kinds.map(|barred| barred.map(|kind| houses_but(position, Some(kind))));
    find(position, Breed::Franken, &allowed, sink)
}

pub(crate) fn mutant(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(position, Breed::Mutant, &[[houses_but(position, None); 2]], sink)
}

#[derive(Clone, Copy, PartialEq)]
enum Breed {
    Basic,
    Franken,
    Mutant,
}

/// One bit for each house, at its index.
type Houses = u128;

fn houses_but(position: &Position, barred: Option<HouseKind>) -> Houses {
    let houses = position.rules().houses().iter().filter(|house| Some(house.kind()) != barred);
    houses.map(|house| 1 << house.index()).sum()
}

fn members(position: &Position, mut houses: Houses) -> impl Iterator<Item = House> + Clone {
    std::iter::from_fn(move || {
        let house = position.rules().houses().get(houses.trailing_zeros() as usize)?;
        houses &= houses - 1;
        Some(*house)
    })
}

/// The search for the fish that remove one candidate.
struct Quarry {
    target: Candidate,
    work: usize,
    has_a_fish: bool,
}

/// Offers the smallest fish of `breed` for each candidate. `allowed` lists the houses that may be
/// bases and covers together. All small fish come first, so that a few huge ones do not use up the work.
fn find(position: &Position, breed: Breed, allowed: &[[Houses; 2]], sink: &mut Sink<'_>) -> Flow {
    let doomed = position.rules().digits().iter().flat_map(|digit| {
        placement::unusable(position, digit).iter().map(move |cell| Candidate { cell, digit })
    });
    let mut open: Vec<_> =
        doomed.map(|target| Quarry { target, work: 0, has_a_fish: false }).collect();
    let mut work = 0;
    for size in 2..=LARGEST {
        let mut still_open = Vec::new();
        for mut quarry in open {
            let (target, mut caught) = (quarry.target, false);
            for &[bases, covers] in allowed {
                let limit =
                    WORK_FOR_ONE.saturating_sub(quarry.work).min(WORK_FOR_ALL.saturating_sub(work));
                let (shoals, spent) = Hunt::run(position, target, [bases, covers], size, limit);
                (quarry.work, work) = (quarry.work + spent, work + spent);
                quarry.has_a_fish |= !shoals.is_empty();
                for Shoal { bases, covers: others } in
                    shoals.into_iter().filter(|it| it.size() == size)
                {
                    let own =
                        position.rules().houses_of(target.cell).iter().map(|it| 1 << it.index());
                    for last in own.filter(|last| last & covers != 0) {
                        let fish = Fish::new(position, target.digit, bases, others | last);
                        if let Some(fish) = fish.filter(|fish| fish.breed() == breed) {
                            caught = true;
                            sink.offer(&fish)?;
                        }
                    }
                }
            }
            if !caught && (size < USUAL || !quarry.has_a_fish) {
                still_open.push(quarry);
            }
        }
        open = still_open;
    }
    MORE
}
