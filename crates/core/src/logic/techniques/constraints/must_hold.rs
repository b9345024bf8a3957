//! Digits that a clue cannot do without. They leave every cell that sees all their places in it.

use std::collections::BTreeSet;

use super::cage::Cage;
use super::finding::Finding;
use crate::board::{CellSet, Digit, DigitSet};
use crate::logic::Technique::{self, *};
use crate::logic::clues::{Clue, Law};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::logic::{Position, words};
use crate::{Message, Value, message};

/// The rating where a cage has one combination left, or a quadruple names the digit.
const EVIDENT: u8 = 14;
/// Where a cage has several.
const COMMON: u8 = 22;
/// For any other clue that is drawn.
const HIDDEN: u8 = 30;
/// Where the digit has more places in the clue, but one of some must have it.
const IN_PART: u8 = 42;
/// For innies and outies.
const RECKONED: u8 = 46;
/// In more empty cells than these, a sum hardly ever needs a digit.
const MOST_OPEN: usize = 5;

pub(crate) fn cages(position: &Position, sink: &mut Sink<'_>) -> Flow {
    if sink.wants(EVIDENT) || sink.wants(COMMON) {
        for clue in position.clues(CageCombinations) {
            let is_evident = position.digits_in(clue.area).len() == clue.open(position).len();
            offer(position, clue, CageMustHold, if is_evident { EVIDENT } else { COMMON }, sink)?;
        }
    }
    MORE
}

pub(crate) fn others(position: &Position, sink: &mut Sink<'_>) -> Flow {
    if sink.wants(IN_PART) {
        let is_drawn =
            |it: &&Clue| ![InniesAndOuties, NegativeRule, Sandwich].contains(&it.technique);
        position
            .all_clues()
            .iter()
            .filter(is_drawn)
            .try_for_each(|it| in_part(position, it, sink))?;
    }
    if ![EVIDENT, COMMON, HIDDEN, RECKONED].into_iter().any(|tenths| sink.wants(tenths)) {
        return MORE;
    }
    for clue in position.all_clues() {
        let tenths = match clue.technique {
            CageCombinations | NegativeRule | Sandwich => continue,
            Quadruple => EVIDENT,
            Renban | DotPair | XvPair => COMMON,
            _ if clue.open(position).len() > MOST_OPEN => continue,
            InniesAndOuties => RECKONED,
            _ => HIDDEN,
        };
        offer(position, clue, MustHold, tenths, sink)?;
    }
    MORE
}

fn offer(
    position: &Position,
    clue: &Clue,
    technique: Technique,
    tenths: u8,
    sink: &mut Sink<'_>,
) -> Flow {
    let open = clue.open(position);
    if !sink.wants(tenths) || open.len() < 2 {
        return MORE;
    }
    let (mut effect, mut held) = (Effect::NONE, DigitSet::EMPTY);
    for digit in position.digits_in(open) {
        let places = position.places(digit);
        let seeing = (position.rules().common_peers(places & open) & places) - open;
        if !seeing.is_empty() && needs(position, clue, digit, open) {
            effect = effect.and_remove(position, digit, seeing);
            held.insert(digit);
        }
    }
    let mut finding = Finding::about(position, clue, tenths).named(technique);
    (finding.effect, finding.digits) = (effect, held);
    finding.by_candidates().offer(sink, &|effect| {
        let mut sentences = why(position, clue, held);
        let mut left = held;
        while let Some(first) = left.first() {
            let places = |digit: Digit| position.places(digit) & open;
            let digits: DigitSet = left.iter().filter(|&it| places(it) == places(first)).collect();
            let losers = digits.iter().flat_map(|digit| effect.losing(digit)).collect();
            sentences.push(whereabouts(position, digits, places(first), losers));
            left -= digits;
        }
        sentences
    })
}

/// Offers each digit that must be in the part of `clue` which some other cell sees.
fn in_part(position: &Position, clue: &Clue, sink: &mut Sink<'_>) -> Flow {
    let open = clue.open(position);
    for digit in position.digits_in(open).iter().filter(|_| (3..=MOST_OPEN).contains(&open.len())) {
        let places = position.places(digit) & open;
        let seen = (position.places(digit) - open).iter().map(|cell| position.peers(cell) & places);
        for part in BTreeSet::from_iter(seen.filter(|&part| part.len() > 1 && part != places)) {
            if needs(position, clue, digit, part) {
                let seeing = position.rules().common_peers(part) - open;
                let mut finding = Finding::about(position, clue, IN_PART).named(MustHold);
                (finding.effect, finding.digits) =
                    (Effect::remove(position, digit, seeing), digit.into());
                finding.by_candidates().offer(sink, &|effect| {
                    let name = clue.name(position.rules());
                    let rest = whereabouts(position, digit.into(), part, effect.losing(digit));
                    vec![message!(hold_in_part, name, digit, others = places - part), rest]
                })?;
            }
        }
    }
    MORE
}

/// Whether `clue` can be filled, but not without `digit` in one of `cells`.
fn needs(position: &Position, clue: &Clue, digit: Digit, cells: CellSet) -> bool {
    let can_be_filled = |options: Vec<_>| clue.can_be_filled(position.rules(), &options);
    let mut options = clue.options(position);
    for (option, &cell) in options.iter_mut().zip(&clue.cells) {
        if cells.contains(cell) {
            option.remove(digit);
        }
    }
    !can_be_filled(options) && can_be_filled(clue.options(position))
}

/// Why `clue` must hold `digits`.
fn why(position: &Position, clue: &Clue, digits: DigitSet) -> Vec<Message> {
    let name = clue.name(position.rules());
    if let Some(cage) = Cage::of(position, clue) {
        let sets = cage.fitting();
        let mut sentences = cage.telling(&sets);
        sentences.extend((sets.len() > 1).then(|| message!(hold_in_every_combination, digits)));
        return sentences;
    }
    match clue.law {
        Law::Holds(ref listed) if digits.iter().all(|digit| listed.contains(&digit)) => {
            vec![message!(hold_quadruple, name, digits)]
        }
        Law::Sets { .. } if clue.technique == Renban => {
            vec![
                super::renban::runs(position, clue, &clue.options(position)),
                message!(hold_in_every_run, digits),
            ]
        }
        _ if clue.balance().is_some() => vec![message!(hold_reckoned, digits)],
        _ => vec![message!(hold_needed, name, digits)],
    }
}

/// That `digits` are in `places`, and so not in `losers`.
fn whereabouts(position: &Position, digits: DigitSet, places: CellSet, losers: CellSet) -> Message {
    let houses = position.rules().common_houses(places).filter(|it| it.cells().meets(losers));
    let houses: Vec<_> = houses.collect();
    if losers.is_within(CellSet::of_houses(&houses)) {
        return message!(hold_clears_houses, digits, places, houses = Value::houses(houses));
    }
    Message::sentences([message!(hold_clears_peers, digits, places), words::seeing(position)])
}
