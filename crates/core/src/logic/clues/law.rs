//! What the cells of a clue can hold together.

use super::Layout;
use crate::board::combinations::{between, can_deal, deal, span};
use crate::board::{Cell, Digit, DigitSet, MAX_SIDE};
use crate::rules::Rules;

/// How many digits one narrowing may try. What it has not refuted by then stays.
const TRIES: usize = 20_000;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Law {
    /// What the second cell may hold, by the index of the digit in the first.
    Pair([DigitSet; MAX_SIDE]),
    /// The digits differ, and come from one of the `sets`. Those of a cage have its `sum`.
    Sets {
        sets: Vec<DigitSet>,
        sum: Option<i32>,
    },
    /// The digits, each times its weight, add up to `total`.
    Sum {
        weights: Vec<i32>,
        total: i32,
    },
    Rising,
    /// The first two cells are the ends.
    Between,
    Sandwich(u16),
    Holds(Vec<Digit>),
}

impl Law {
    /// Keeps those `options` of `cells` that are in some way to fill them all. If there is no
    /// way, it keeps none.
    pub(super) fn narrow(&self, rules: &Rules, cells: &[Cell], options: &mut [DigitSet]) {
        match self {
            Self::Pair(partners) => {
                let is_apart = rules.peers(cells[0]).contains(cells[1]);
                let mut kept = [DigitSet::EMPTY; 2];
                for digit in options[0] {
                    let same = if is_apart { digit.into() } else { DigitSet::EMPTY };
                    let fitting = (partners[digit.index()] & options[1]) - same;
                    if !fitting.is_empty() {
                        kept = [kept[0] | digit.into(), kept[1] | fitting];
                    }
                }
                options.copy_from_slice(&kept);
            }
            Self::Sets { sets, .. } => {
                let mut kept = [DigitSet::EMPTY; MAX_SIDE];
                for set in likely(sets, options) {
                    let is_news =
                        options.iter().zip(kept).any(|(&it, kept)| !(it & set).is_within(kept));
                    if is_news && let Some(dealt) = deal(options, set) {
                        kept = united([kept, dealt].into_iter());
                    }
                }
                options.iter_mut().zip(kept).for_each(|(option, kept)| *option = kept);
            }
            Self::Rising => rise(options),
            Self::Sandwich(total) => {
                let kept = united(Layout::all(options, *total).into_iter().map(|it| it.options));
                options.copy_from_slice(&kept[..options.len()]);
            }
            Self::Sum { .. } | Self::Between | Self::Holds(_) => {
                Trial::new(self, rules, cells, options).narrow(options);
            }
        }
    }

    /// Whether [`narrow`](Self::narrow) would keep anything. It stops at the first way.
    pub(super) fn can_be_met(&self, rules: &Rules, cells: &[Cell], options: &[DigitSet]) -> bool {
        match self {
            Self::Sets { sets, .. } => likely(sets, options).any(|set| can_deal(options, set)),
            Self::Sum { .. } | Self::Between | Self::Holds(_) => {
                Trial::new(self, rules, cells, options).fill(0)
            }
            Self::Pair(_) | Self::Rising | Self::Sandwich(_) => {
                let mut kept = options.to_vec();
                self.narrow(rules, cells, &mut kept);
                !kept[0].is_empty()
            }
        }
    }

    /// The options of the cell `at` with which it may yet be met. With one digit a cell, the answer
    /// is exact. Only the laws that are tried out look at the other cells.
    fn room(&self, options: &[DigitSet], at: usize) -> DigitSet {
        let is_hopeful = match self {
            Self::Sum { weights, total } => {
                return options[at] & summand(options, weights, *total, at);
            }
            Self::Between => {
                let [a, b] = [options[0], options[1]].map(span);
                let rooms = [between(a[0] + 1, b[1] - 1), between(b[0] + 1, a[1] - 1)];
                rooms.iter().any(|&room| options[2..].iter().all(|inner| inner.meets(room)))
            }
            Self::Holds(digits) => digits.iter().all(|&digit| {
                let wanted = digits.iter().filter(|&&other| other == digit).count();
                options.iter().filter(|option| option.contains(digit)).count() >= wanted
            }),
            _ => true,
        };
        if is_hopeful { options[at] } else { DigitSet::EMPTY }
    }
}

/// The `sets` that meet each of `options`, and have enough digits among them all.
fn likely(sets: &[DigitSet], options: &[DigitSet]) -> impl Iterator<Item = DigitSet> {
    let present = DigitSet::union_of(options);
    sets.iter().copied().filter(move |&set| {
        (set & present).len() >= options.len() && options.iter().all(|it| it.meets(set))
    })
}

/// The digits that the least and the greatest of the other cells leave for the cell `at` of a sum.
fn summand(options: &[DigitSet], weights: &[i32], total: i32, at: usize) -> DigitSet {
    let [mut least, mut greatest] = [total; 2];
    for (other, (&option, weight)) in options.iter().zip(weights).enumerate() {
        let [a, b] = if other == at { [0; 2] } else { span(option).map(|value| value * weight) };
        (least, greatest) = (least - a.max(b), greatest - a.min(b));
    }
    match weights[at] {
        1 => between(least, greatest),
        -1 => between(-greatest, -least),
        weight => {
            let fits =
                |digit: &Digit| (least..=greatest).contains(&(weight * i32::from(digit.get())));
            options[at].iter().filter(fits).collect()
        }
    }
}

/// For each cell, what it holds in any of the `ways`.
pub(super) fn united(ways: impl Iterator<Item = [DigitSet; MAX_SIDE]>) -> [DigitSet; MAX_SIDE] {
    ways.fold([DigitSet::EMPTY; MAX_SIDE], |all, way| std::array::from_fn(|at| all[at] | way[at]))
}

/// Each cell lies above the least of the one before it, and below the greatest of the one after.
fn rise(options: &mut [DigitSet]) {
    let [mut below, mut above] = [0, MAX_SIDE as i32 + 1];
    for option in options.iter_mut() {
        *option &= between(below + 1, above);
        below = span(*option)[0];
    }
    for option in options.iter_mut().rev() {
        *option &= between(1, above - 1);
        above = span(*option)[1];
    }
    if options.contains(&DigitSet::EMPTY) {
        options.fill(DigitSet::EMPTY);
    }
}

/// The search for ways to fill the cells of a law that has no short cut.
struct Trial<'a> {
    law: &'a Law,
    rules: &'a Rules,
    cells: &'a [Cell],
    options: Vec<DigitSet>,
    tries: usize,
}

impl<'a> Trial<'a> {
    fn new(law: &'a Law, rules: &'a Rules, cells: &'a [Cell], options: &[DigitSet]) -> Self {
        Self { law, rules, cells, options: options.to_vec(), tries: TRIES }
    }

    /// Looks for one filling for each option. A filling vouches for all its digits, so few are needed.
    fn narrow(mut self, options: &mut [DigitSet]) {
        let mut vouched = vec![DigitSet::EMPTY; options.len()];
        for at in 0..options.len() {
            options[at] = self.law.room(options, at);
            for digit in options[at] - vouched[at] {
                self.options.copy_from_slice(options);
                self.options[at] = digit.into();
                if self.fill(0) {
                    vouched.iter_mut().zip(&self.options).for_each(|(all, &used)| *all |= used);
                } else {
                    options[at].remove(digit);
                }
            }
            if options[at].is_empty() {
                return options.fill(DigitSet::EMPTY);
            }
        }
    }

    /// Cuts the options from `at` on to one digit each. Out of tries, it leaves them and says yes.
    fn fill(&mut self, at: usize) -> bool {
        let Some(&cell) = self.cells.get(at).filter(|_| self.tries > 0) else {
            return !self.law.room(&self.options, 0).is_empty();
        };
        let (own, peers) = (self.options[at], self.rules.peers(cell));
        let fixed = self.cells.iter().zip(&self.options).filter(|(it, _)| peers.contains(**it));
        let taken = fixed.filter_map(|(_, option)| option.single()).collect();
        for digit in self.law.room(&self.options, at) - taken {
            self.tries = self.tries.saturating_sub(1);
            self.options[at] = digit.into();
            if self.fill(at + 1) {
                return true;
            }
        }
        self.options[at] = own;
        false
    }
}
