//! Sums in which digits may repeat: arrows, little killers, region sums, and scattered innies.
//!
//! Such a sum has two sides, which differ by its total. The least and the greatest that the other
//! cells can add up to bound each cell. What the bounds leave is then tried digit by digit.

use super::finding::{Finding, dead_ends};
use super::pairs::each_way;
use crate::board::combinations::{between, span};
use crate::board::{Cell, CellSet, DigitSet};
use crate::logic::Technique::{self, ArrowSum, LittleKiller, RegionSum};
use crate::logic::clues::{Clue, Law};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::logic::{Position, words};
use crate::{Message, message};

/// The rating where one cell is left.
const LAST_CELL: u8 = 11;
/// Where the placed digits alone give the bounds.
const PLAIN_BOUNDS: u8 = 13;

pub(crate) fn arrows(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(ArrowSum, position, sink)
}

pub(crate) fn little_killers(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(LittleKiller, position, sink)
}

pub(crate) fn region_sums(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(RegionSum, position, sink)
}

fn find(technique: Technique, position: &Position, sink: &mut Sink<'_>) -> Flow {
    for clue in position.clues(technique) {
        let sum = Sum::of(position, clue);
        // The more empty cells, the higher the ratings of the forms that need candidates.
        let [by_bounds, by_cells] = match clue.open(position).len() {
            0 => continue,
            1 if sink.wants(LAST_CELL) => {
                let finding = Finding::keeping(position, clue, LAST_CELL, &sum.last_digit());
                finding.offer(sink, &|effect| sum.telling_last_digit(effect))?;
                continue;
            }
            1 => continue,
            2 => [14, 14],
            3 => [18, 24],
            _ => [22, 34],
        };
        sum.by_bounds(PLAIN_BOUNDS, false, sink)?;
        sum.by_bounds(by_bounds, true, sink)?;
        sum.by_cells(by_cells, sink)?;
    }
    MORE
}

#[derive(Clone, Copy)]
pub(super) struct Sum<'a> {
    position: &'a Position,
    clue: &'a Clue,
    /// Empty if all are 1.
    weights: &'a [i32],
    total: i32,
}

/// How the rest of a sum limits one cell, from above or from below.
#[derive(PartialEq)]
struct Limit {
    is_upper: bool,
    /// Whether the cell is on the side that is added.
    is_added: bool,
    /// The extreme of the opposite side, and that of the rest of the cell's own.
    opposite: Option<i32>,
    rest: Option<i32>,
    value: i32,
}

impl<'a> Sum<'a> {
    pub(super) fn of(position: &'a Position, clue: &'a Clue) -> Self {
        let (weights, total) = match clue.law {
            Law::Sum { ref weights, total } => (&weights[..], total),
            Law::Sets { sum: Some(total), .. } => (&[][..], total),
            _ => (&[][..], 0),
        };
        Self { position, clue, weights, total }
    }

    fn weight(self, at: usize) -> i32 {
        self.weights.get(at).copied().unwrap_or(1)
    }

    /// The places of the cells that are added, or of those that are taken away.
    fn side(self, is_added: bool) -> impl Iterator<Item = usize> {
        (0..self.clue.cells.len()).filter(move |&at| (self.weight(at) > 0) == is_added)
    }

    fn cells(self, is_added: bool) -> CellSet {
        self.side(is_added).map(|at| self.clue.cells[at]).collect()
    }

    /// The least and the greatest that the cells at `places` come to. Those that see each other differ.
    fn range(self, places: impl Iterator<Item = usize>, options: &[DigitSet]) -> Option<[i32; 2]> {
        struct Clique(CellSet, DigitSet, [i32; 2]);
        let (mut cliques, mut range) = (Vec::<Clique>::new(), None);
        for at in places {
            let (cell, weight) = (self.clue.cells[at], self.weight(at).abs());
            let [least, greatest] = span(options[at]).map(|value| value * weight);
            let [low, high] = range.get_or_insert([0, 0]);
            let peers = self.position.peers(cell);
            match cliques.iter_mut().find(|clique| clique.0.is_within(peers)) {
                _ if weight > 1 => (*low, *high) = (*low + least, *high + greatest),
                Some(Clique(cells, digits, [low, high])) => {
                    cells.insert(cell);
                    (*digits, *low, *high) =
                        (*digits | options[at], *low + least, *high + greatest);
                }
                None => cliques.push(Clique(cell.into(), options[at], [least, greatest])),
            }
        }
        let add = |[low, high]: [i32; 2], Clique(cells, digits, [least, greatest]): &Clique| {
            let values = || digits.iter().map(|digit| i32::from(digit.get()));
            let lowest: i32 = values().take(cells.len()).sum();
            let highest: i32 = values().skip(digits.len().saturating_sub(cells.len())).sum();
            [low + lowest.max(*least), high + highest.min(*greatest)]
        };
        Some(cliques.iter().fold(range?, add))
    }

    /// The lower and the upper limit of the cell `at`.
    fn limits(self, at: usize, options: &[DigitSet]) -> [Limit; 2] {
        let (is_added, weight) = (self.weight(at) > 0, self.weight(at).abs());
        let opposite = self.range(self.side(!is_added), options);
        let rest = self.range(self.side(is_added).filter(|&other| other != at), options);
        [false, true].map(|is_upper| {
            let opposite = opposite.map(|range| range[usize::from(is_upper)]);
            let rest = rest.map(|range| range[usize::from(!is_upper)]);
            let total = if is_added { self.total } else { -self.total };
            let room = total + opposite.unwrap_or(0) - rest.unwrap_or(0);
            let value = (if is_upper { room } else { room + weight - 1 }).div_euclid(weight);
            Limit { is_upper, is_added, opposite, rest: rest.filter(|_| weight == 1), value }
        })
    }

    fn within_limits(self, options: &[DigitSet]) -> Vec<DigitSet> {
        let kept = |at: usize| {
            if !self.position.open().contains(self.clue.cells[at]) {
                return options[at];
            }
            let [lower, upper] = self.limits(at, options);
            between(lower.value, upper.value)
        };
        (0..options.len()).map(kept).collect()
    }

    /// What its cells hold, if only one is empty.
    pub(super) fn last_digit(self) -> Vec<DigitSet> {
        self.within_limits(&self.clue.bare_options(self.position))
    }

    pub(super) fn telling_last_digit(self, effect: &Effect) -> Vec<Message> {
        let mut sentences = Vec::from_iter(self.rule());
        let Some(placed) = effect.place.filter(|_| self.clue.cells.len() > 1) else {
            return sentences;
        };
        let digit = |cell: Cell| self.position.digits().get(cell).unwrap_or(placed.digit);
        let value = |at: usize| self.weight(at).abs() * i32::from(digit(self.clue.cells[at]).get());
        let worked = |is_added, extra: i32| {
            let terms = self.side(is_added).map(value).chain((extra > 0).then_some(extra));
            words::added(terms.map(|term| term.unsigned_abs().into()))
        };
        let (left, right) = (worked(true, -self.total), worked(false, self.total));
        let (cell, digit) = (placed.cell, placed.digit);
        sentences.push(message!(sum_last_cell, cell, digit, left, right));
        sentences
    }

    /// What the clue says. The rule of 45 has said it already.
    fn rule(self) -> Option<Message> {
        let name = self.clue.name(self.position.rules());
        let (added, taken) = (self.cells(true), self.cells(false));
        match self.clue.technique {
            ArrowSum => Some(message!(sum_arrow, name, is_pill = taken.len() > 1)),
            LittleKiller => {
                Some(message!(sum_little_killer, name, sum = self.total.unsigned_abs()))
            }
            RegionSum => Some(message!(sum_regions, name, added, taken)),
            _ => None,
        }
    }

    /// What one side is called.
    fn noun(self, is_added: bool) -> Message {
        let cells = self.cells(is_added);
        match self.clue.technique {
            ArrowSum if is_added => message!(sum_side_arrow),
            ArrowSum => message!(sum_side_circle, is_pill = cells.len() > 1),
            _ => message!(sum_side_cells, cells),
        }
    }

    /// Each cell keeps what lies within its limits, which may rest on the candidates.
    pub(super) fn by_bounds(self, tenths: u8, by_candidates: bool, sink: &mut Sink<'_>) -> Flow {
        if !sink.wants(tenths) {
            return MORE;
        }
        let (position, clue) = (self.position, self.clue);
        let options =
            if by_candidates { clue.options(position) } else { clue.bare_options(position) };
        let finding = Finding::keeping(position, clue, tenths, &self.within_limits(&options));
        let finding = if by_candidates { finding.by_candidates() } else { finding };
        finding.offer(sink, &|_| {
            let mut limited: Vec<(Limit, CellSet)> = Vec::new();
            for (at, &cell) in clue.cells.iter().enumerate() {
                let [least, greatest] = span(position.candidates()[cell]);
                let bites =
                    |it: &Limit| if it.is_upper { it.value < greatest } else { it.value > least };
                for limit in
                    self.limits(at, &options).into_iter().filter(|it| least > 0 && bites(it))
                {
                    match limited.iter_mut().find(|known| known.0 == limit) {
                        Some((_, cells)) => cells.insert(cell),
                        None => limited.push((limit, cell.into())),
                    }
                }
            }
            let limits = limited.iter().map(|(limit, cells)| self.telling(limit, *cells));
            self.rule().into_iter().chain(limits).collect()
        })
    }

    fn telling(self, limit: &Limit, cells: CellSet) -> Message {
        let Limit { is_upper, is_added, opposite, rest, value } = *limit;
        let (side, value) = (self.noun(!is_added), value.unsigned_abs());
        match [opposite, rest].map(|it| it.map(i32::unsigned_abs)) {
            [Some(opposite), Some(rest)] => {
                let is_arrow = self.clue.technique == ArrowSum;
                message!(sum_limit_both, is_arrow, is_upper, side, opposite, rest, cells, value)
            }
            [Some(opposite), None] => {
                message!(sum_limit_opposite, is_upper, side, opposite, cells, value)
            }
            [None, rest] => {
                message!(sum_limit_rest, is_upper, rest = rest.unwrap_or(0), cells, value)
            }
        }
    }

    /// What its empty cells add up to, if some are filled and the empty ones are simply added.
    fn left_for_two(self) -> Option<u32> {
        let (mut rest, mut weights) = (self.total, Vec::new());
        for (at, &cell) in self.clue.cells.iter().enumerate() {
            match self.position.digits().get(cell) {
                Some(digit) => rest -= self.weight(at) * i32::from(digit.get()),
                None => weights.push(self.weight(at)),
            }
        }
        (self.clue.cells.len() > 2 && matches!(weights[..], [1, 1] | [-1, -1]))
            .then_some(rest.unsigned_abs())
    }

    /// A candidate goes if no candidates of the other cells make the sum with it.
    pub(super) fn by_cells(self, tenths: u8, sink: &mut Sink<'_>) -> Flow {
        if !sink.wants(tenths) {
            return MORE;
        }
        let (position, clue) = (self.position, self.clue);
        let kept = clue.narrowed(position.rules(), clue.options(position));
        Finding::keeping(position, clue, tenths, &kept).by_candidates().offer(sink, &|effect| {
            let mut sentences = Vec::from_iter(self.rule());
            match Vec::from_iter(clue.open(position))[..] {
                [a, b] => {
                    sentences.extend(self.left_for_two().map(|rest| message!(sum_two_left, rest)));
                    sentences.extend(each_way(position, [a, b], effect));
                }
                _ => sentences.extend(dead_ends(effect)),
            }
            sentences
        })
    }
}
