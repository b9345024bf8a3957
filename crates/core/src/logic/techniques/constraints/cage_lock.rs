//! A digit whose places in a house all lie in one cage is in that cage, which cuts its combinations.

use super::cage::{Cage, MOST_LISTED};
use super::finding::Finding;
use crate::board::combinations::deal;
use crate::board::{Cell, DigitSet};
use crate::logic::Technique::{CageCombinations, LockedInCage};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::logic::{Position, words};
use crate::rules::House;
use crate::{Value, message};

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    if !sink.wants(LockedInCage.tenths()) {
        return MORE;
    }
    for cage in position.clues(CageCombinations).iter().filter_map(|it| Cage::of(position, it)) {
        let open = cage.clue.open(position);
        for &house in position.rules().houses().iter().filter(|it| (it.cells() & open).len() > 1) {
            in_house(position, cage, house, sink)?;
        }
    }
    MORE
}

fn in_house(position: &Position, cage: Cage<'_>, house: House, sink: &mut Sink<'_>) -> Flow {
    let open = cage.clue.open(position);
    let locked =
        position.digits_in(house.cells() & open) - position.digits_in(house.cells() - open);
    if locked.is_empty() {
        return MORE;
    }
    let all = cage.fitting();
    let left: Vec<_> = all.iter().copied().filter(|&set| locked.is_within(set)).collect();
    let is_outside = |cell: Cell| !house.cells().contains(cell);
    let mut options = cage.open_options();
    options.iter_mut().zip(open).filter(|it| is_outside(it.1)).for_each(|it| *it.0 -= locked);
    let deals: Vec<_> = left.iter().filter_map(|&set| deal(&options, set)).collect();
    let mut effect = Effect::NONE;
    for (at, cell) in open.iter().enumerate().filter(|_| !deals.is_empty()) {
        let kept = DigitSet::union_of(deals.iter().map(|deal| deal[at]));
        effect = effect.and_remove(position, position.candidates()[cell] - kept, cell);
    }
    let mut finding = Finding::about(position, cage.clue, LockedInCage.tenths());
    (finding.effect, finding.houses) = (effect, vec![house]);
    finding.premises = finding.premises.and_places(locked, [house]);
    finding.named(LockedInCage).by_candidates().offer(sink, &|effect| {
        let mut sentences = cage.telling(&all);
        let places = locked.iter().flat_map(|digit| position.places(digit) & house.cells());
        let places = Value::CellsOf(house, places.collect());
        sentences.push(message!(cage_locked, house, digits = locked, places));
        if (1..all.len().min(MOST_LISTED)).contains(&left.len()) {
            sentences.push(message!(cage_that_leaves, sets = words::combinations(&left)));
        }
        let used = DigitSet::union_of(&left);
        let losses = effect.eliminations().filter(|gone| used.contains(gone.digit));
        let (repeats, others): (Vec<_>, Vec<_>) =
            losses.partition(|gone| locked.contains(gone.digit) && is_outside(gone.cell));
        if !repeats.is_empty() {
            sentences.push(message!(cage_no_repeat, house, digits = locked));
        }
        for (cells, digits) in Effect::eliminate(position, others.into_iter()).by_cells() {
            sentences.push(message!(cage_misplaced, cells, digits, count = left.len()));
        }
        sentences
    })
}
