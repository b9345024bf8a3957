//! A sandwich: how far apart its crusts can be, where they can lie, and what fills it.

use super::cage::MOST_LISTED;
use super::finding::{Finding, dead_ends};
use crate::board::combinations::with_sum;
use crate::board::{CellSet, DigitSet};
use crate::logic::Technique::Sandwich;
use crate::logic::clues::{Clue, Law, Layout};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::logic::{Position, words};
use crate::{Message, Value, message};

/// The rating once both crusts have their cells.
const FILLING: u8 = 18;
/// Where the digits between decide on the crusts.
const CRUSTS: u8 = 24;
/// Where several layouts must be kept in mind.
const LAYOUTS: u8 = 34;
const MOST_LAYOUTS_LISTED: usize = 4;

pub(crate) fn find(position: &Position, sink: &mut Sink<'_>) -> Flow {
    for clue in position.clues(Sandwich).iter().filter(|it| it.open(position).len() > 1) {
        let Law::Sandwich(total) = clue.law else { continue };
        let line = Line { position, clue, total };
        if sink.wants(Sandwich.tenths()) {
            line.by_lengths(sink)?;
        }
        if [FILLING, CRUSTS, LAYOUTS].into_iter().any(|tenths| sink.wants(tenths)) {
            line.by_layouts(sink)?;
        }
    }
    MORE
}

struct Line<'a> {
    position: &'a Position,
    clue: &'a Clue,
    total: u16,
}

impl Line<'_> {
    fn crust(&self) -> DigitSet {
        Layout::crust_digits(self.clue.cells.len())
    }

    /// How many cells a filling with this total can have.
    fn lengths(&self) -> Vec<usize> {
        let pool = self.position.rules().digits() - self.crust();
        (0..=pool.len()).filter(|&it| !with_sum(pool, it, self.total.into()).is_empty()).collect()
    }

    fn rule(&self) -> Message {
        let (name, lengths) = (self.clue.name(self.position.rules()), self.lengths());
        let is_one = lengths == [1];
        message!(sandwich_rule, name, sum = self.total, crusts = self.crust(), lengths, is_one)
    }

    /// A crust goes from a cell if the other has no place at a fitting distance.
    fn by_lengths(&self, sink: &mut Sink<'_>) -> Flow {
        let (position, clue, crust) = (self.position, self.clue, self.crust());
        let (options, lengths) = (clue.options(position), self.lengths());
        let kept = |at: usize| {
            let fits = |other: &usize| lengths.contains(&other.abs_diff(at).wrapping_sub(1));
            let within_reach =
                (0..options.len()).filter(fits).flat_map(|other| options[other] & crust);
            within_reach.fold(options[at] - crust, |kept, other| kept | (crust - other.into()))
        };
        let kept: Vec<_> = (0..options.len()).map(kept).collect();
        let mut finding = Finding::keeping(position, clue, Sandwich.tenths(), &kept);
        finding.digits = crust;
        finding.premises =
            finding.premises.and_places(crust, position.rules().common_houses(clue.area));
        finding.offer(sink, &|effect| {
            let losses = effect.lost_digits().iter().map(|digit| {
                message!(
                    sandwich_too_far,
                    digit,
                    cells = effect.losing(digit),
                    other = crust - digit.into()
                )
            });
            [self.rule()].into_iter().chain(losses).collect()
        })
    }

    fn by_layouts(&self, sink: &mut Sink<'_>) -> Flow {
        let (position, clue, crust) = (self.position, self.clue, self.crust());
        let options = clue.options(position);
        let is_settled = options.iter().filter(|option| option.meets(crust)).count() == 2;
        if !is_settled && !sink.wants(CRUSTS) && !sink.wants(LAYOUTS) {
            return MORE;
        }
        let layouts = Layout::all(&options, self.total);
        let kept = |at: usize| DigitSet::union_of(layouts.iter().map(|it| it.options[at]));
        if !is_settled && sink.wants(CRUSTS) {
            let kept: Vec<_> =
                (0..options.len()).map(|at| kept(at) | (options[at] - crust)).collect();
            let finding = Finding::keeping(position, clue, CRUSTS, &kept).by_candidates();
            finding.offer(sink, &|_| vec![self.rule(), self.crusts(&layouts)])?;
        }
        let tenths = if is_settled { FILLING } else { LAYOUTS };
        if !sink.wants(tenths) {
            return MORE;
        }
        let kept: Vec<_> = (0..options.len()).map(kept).collect();
        let finding = Finding::keeping(position, clue, tenths, &kept).by_candidates();
        finding.offer(sink, &|effect| self.telling(&layouts, effect))
    }

    fn cells(&self, places: impl IntoIterator<Item = usize>) -> Value {
        let cells: CellSet = places.into_iter().map(|at| self.clue.cells[at]).collect();
        let line = self.position.rules().common_houses(self.clue.area).next();
        line.map_or(cells.into(), |line| Value::CellsOf(line, cells))
    }

    fn crusts(&self, layouts: &[Layout]) -> Message {
        if layouts.len() > MOST_LAYOUTS_LISTED {
            let places = self.cells(layouts.iter().flat_map(|layout| layout.crusts));
            return message!(sandwich_crust_places, crusts = self.crust(), places);
        }
        let pair =
            |layout: &Layout| message!(sandwich_crust_pair, places = self.cells(layout.crusts));
        message!(
            sandwich_crusts,
            crusts = self.crust(),
            pairs = Vec::from_iter(layouts.iter().map(pair))
        )
    }

    fn telling(&self, layouts: &[Layout], effect: &Effect) -> Vec<Message> {
        let mut sentences = vec![self.rule(), self.crusts(layouts)];
        let mut fillings = Vec::new();
        for &filling in layouts.iter().flat_map(|layout| &layout.fillings) {
            fillings.extend((!fillings.contains(&filling)).then_some(filling));
        }
        if self.total > 0 && fillings.len() <= MOST_LISTED {
            sentences.push(message!(sandwich_filling, sets = words::combinations(&fillings)));
        }
        if layouts.len() > 1 || fillings.len() > 1 {
            sentences.extend(dead_ends(effect));
        }
        sentences
    }
}
