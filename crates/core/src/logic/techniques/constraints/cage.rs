//! Cages: the last empty cell, and the combinations of digits that make a sum.

use super::finding::Finding;
use super::pairs::each_way;
use crate::board::combinations::{can_deal, sum_of};
use crate::board::{Digit, DigitSet, MAX_SIDE};
use crate::logic::Technique::{CageCombinations, CageLastCell};
use crate::logic::clues::{Clue, Law};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::logic::{Position, words};
use crate::{Message, message};

/// More combinations than these are not listed.
pub(super) const MOST_LISTED: usize = 8;
/// The ratings where no candidates are needed to see the combinations.
const ONE_COMBINATION: u8 = 11;
const SEVERAL_COMBINATIONS: u8 = 12;

pub(crate) fn last_cell(position: &Position, sink: &mut Sink<'_>) -> Flow {
    if !sink.wants(CageLastCell.tenths()) {
        return MORE;
    }
    for clue in position.clues(CageCombinations) {
        if let Some(cell) = clue.open(position).single()
            && let Law::Sets { sum: Some(sum), .. } = clue.law
        {
            let placed = sum_of(clue.placed(position));
            let Some(digit) = u8::try_from(sum - placed).ok().and_then(Digit::new) else {
                continue;
            };
            let kept = vec![digit.into(); clue.cells.len()];
            let finding = Finding::keeping(position, clue, CageLastCell.tenths(), &kept);
            finding.named(CageLastCell).offer(sink, &|_| {
                let (name, others) = (clue.name(position.rules()), clue.cells.len() - 1);
                let [sum, placed] = [sum, placed].map(i32::unsigned_abs);
                vec![message!(cage_last_cell, name, others, cell, sum, placed, digit)]
            })?;
        }
    }
    MORE
}

pub(crate) fn combinations(position: &Position, sink: &mut Sink<'_>) -> Flow {
    for clue in position.clues(CageCombinations) {
        // The more empty cells, the higher the ratings of the forms that need candidates.
        let [by_digits, by_cells] = match clue.open(position).len() {
            0 | 1 => continue,
            2 => [14, 14],
            3 => [14, 20],
            _ => [20, 28],
        };
        let Some(cage) = Cage::of(position, clue) else {
            without_sum(position, clue, sink)?;
            continue;
        };
        if sink.wants(ONE_COMBINATION) || sink.wants(SEVERAL_COMBINATIONS) {
            let has_one = cage.sets().count() == 1;
            cage.plainly(if has_one { ONE_COMBINATION } else { SEVERAL_COMBINATIONS }, sink)?;
        }
        cage.by_missing_digits(by_digits, sink)?;
        cage.by_cells(by_cells, sink)?;
    }
    MORE
}

/// The digits of a cage differ, sum or no sum.
fn without_sum(position: &Position, clue: &Clue, sink: &mut Sink<'_>) -> Flow {
    const TENTHS: u8 = 30;
    if !sink.wants(TENTHS) {
        return MORE;
    }
    let kept = clue.narrowed(position.rules(), clue.options(position));
    Finding::keeping(position, clue, TENTHS, &kept).by_candidates().offer(sink, &|effect| {
        let losses = effect.by_cells().into_iter();
        let losses = losses.map(|(cells, digits)| message!(cage_too_few, cells, digits));
        [message!(cage_differs, name = clue.name(position.rules()))]
            .into_iter()
            .chain(losses)
            .collect()
    })
}

/// Cells with different digits and a sum: a cage, or innies or outies that see each other.
#[derive(Clone, Copy)]
pub(super) struct Cage<'a> {
    position: &'a Position,
    pub(super) clue: &'a Clue,
    sets: &'a [DigitSet],
    sum: i32,
}

impl<'a> Cage<'a> {
    pub(super) fn of(position: &'a Position, clue: &'a Clue) -> Option<Self> {
        match clue.law {
            Law::Sets { ref sets, sum: Some(sum) } => Some(Self { position, clue, sets, sum }),
            _ => None,
        }
    }

    /// The combinations of its empty cells, whatever their candidates.
    fn sets(self) -> impl Iterator<Item = DigitSet> {
        let placed = self.clue.placed(self.position);
        self.sets.iter().filter(move |&&set| placed.is_within(set)).map(move |&set| set - placed)
    }

    /// Those that fit the candidates.
    pub(super) fn fitting(self) -> Vec<DigitSet> {
        let options = self.open_options();
        self.sets().filter(|&set| can_deal(&options, set)).collect()
    }

    /// The candidates of its empty cells, in reading order.
    pub(super) fn open_options(self) -> Vec<DigitSet> {
        self.clue.open(self.position).iter().map(|cell| self.position.options(cell)).collect()
    }

    fn keeping(self, tenths: u8, sets: impl Iterator<Item = DigitSet>) -> Finding<'a> {
        let kept = [DigitSet::union_of(sets); MAX_SIDE];
        Finding::keeping(self.position, self.clue, tenths, &kept)
    }

    /// What its empty cells can be: one of `sets`, which may rest on their candidates.
    pub(super) fn telling(self, sets: &[DigitSet]) -> Vec<Message> {
        let (position, clue) = (self.position, self.clue);
        let (placed, is_cut) = (clue.placed(position), sets.len() < self.sets().count());
        let (name, is_cage) = (clue.name(position.rules()), clue.balance().is_none());
        let (count, rest) = (clue.open(position).len(), (self.sum - sum_of(placed)).unsigned_abs());
        let is_whole = is_cage && placed.is_empty();
        let opening = (!placed.is_empty())
            .then(|| message!(cage_already_has, is_cage, name = name.clone(), placed, count, rest));
        let listing = if sets.len() > MOST_LISTED {
            message!(cage_can_use, is_whole, is_cut, name, used = DigitSet::union_of(sets))
        } else {
            message!(cage_can_be, is_whole, is_cut, name, sets = words::combinations(sets))
        };
        opening.into_iter().chain([listing]).collect()
    }

    /// Digits that are in no combination go.
    pub(super) fn plainly(self, tenths: u8, sink: &mut Sink<'_>) -> Flow {
        if !sink.wants(tenths) {
            return MORE;
        }
        self.keeping(tenths, self.sets())
            .offer(sink, &|_| self.telling(&Vec::from_iter(self.sets())))
    }

    /// A combination goes if none of the cells can hold one of its digits.
    pub(super) fn by_missing_digits(self, tenths: u8, sink: &mut Sink<'_>) -> Flow {
        if !sink.wants(tenths) {
            return MORE;
        }
        let present = self.position.digits_in(self.clue.area);
        let left = || self.sets().filter(move |set| set.is_within(present));
        let missing = DigitSet::union_of(self.sets()) - present;
        if missing.is_empty() {
            return MORE;
        }
        self.keeping(tenths, left()).by_candidates().offer(sink, &|_| {
            let (all, left) = (Vec::from_iter(self.sets()), Vec::from_iter(left()));
            if all.len() > MOST_LISTED {
                return self.telling(&left);
            }
            let mut sentences = self.telling(&all);
            sentences.push(message!(cage_missing, missing, sets = words::combinations(&left)));
            sentences
        })
    }

    /// A candidate goes if the other cells cannot take the rest of any combination.
    pub(super) fn by_cells(self, tenths: u8, sink: &mut Sink<'_>) -> Flow {
        if !sink.wants(tenths) {
            return MORE;
        }
        let (position, clue) = (self.position, self.clue);
        let kept = clue.narrowed(position.rules(), clue.options(position));
        let finding = Finding::keeping(position, clue, tenths, &kept).by_candidates();
        finding.offer(sink, &|effect| match Vec::from_iter(clue.open(position))[..] {
            [a, b] => {
                let mut sentences = self.telling(&Vec::from_iter(self.sets()));
                sentences.extend(each_way(position, [a, b], effect));
                sentences
            }
            _ => self.telling_cells(effect),
        })
    }

    fn telling_cells(self, effect: &Effect) -> Vec<Message> {
        let sets = self.fitting();
        let used = DigitSet::union_of(&sets);
        let mut sentences = self.telling(&sets);
        let placed_badly = effect.eliminations().filter(|gone| used.contains(gone.digit));
        for (cells, digits) in Effect::eliminate(self.position, placed_badly).by_cells() {
            sentences.push(message!(cage_misplaced, cells, digits, count = sets.len()));
        }
        sentences
    }
}
