//! The cages, lines and dots of a puzzle, as the techniques and the chains see them.
//!
//! A [`Clue`] is some cells with a [`Law`], which tells what digits they can hold together. Each
//! relation of the rules is one, and so is each sum that the rule of 45 gives.

mod forty_five;
mod law;
mod links;
mod names;
mod sandwich;

use std::sync::Arc;

pub(crate) use forty_five::Balance;
pub(crate) use law::Law;
pub(crate) use links::{clashes, clue_against};
pub(crate) use names::introduction;
pub(crate) use sandwich::Layout;

use super::{Position, Technique};
use crate::board::combinations::{between, with_sum};
use crate::board::{Cell, CellSet, DigitSet};
use crate::rules::{Constraint, Relation, RelationKind, Rules};

/// Every clue of some rules.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Clues {
    /// By their techniques.
    all: Vec<Clue>,
    /// The cells that lie in a relation.
    pub(crate) area: CellSet,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    /// The technique that reads it.
    pub(crate) technique: Technique,
    pub(crate) origin: Origin,
    /// In the order in which the law takes them.
    pub(crate) cells: Vec<Cell>,
    pub(crate) area: CellSet,
    pub(crate) law: Law,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// By its place among the rules' constraints.
    Constraint(usize),
    FortyFive(Box<Balance>),
}

impl Clues {
    /// `None` for rules that give the techniques of `constraints` nothing to do.
    pub(crate) fn of(rules: &Rules) -> Option<Arc<Self>> {
        if rules.is_plain() {
            return None;
        }
        let mut all: Vec<_> = rules.relations().iter().map(|it| Clue::of(rules, it)).collect();
        let area = CellSet::union_of(all.iter().map(|clue| clue.area));
        for group in rules.groups() {
            if matches!(rules.constraint(group.source), Constraint::Cage(it) if it.sum.is_none()) {
                let law = Law::Sets { sets: vec![rules.digits()], sum: None };
                let (origin, cells) = (Origin::Constraint(group.source), group.cells);
                all.push(Clue::new(Technique::CageCombinations, origin, cells, law));
            }
        }
        all.extend(forty_five::clues(rules));
        all.sort_by_key(|clue| clue.technique);
        Some(Arc::new(Self { all, area }))
    }

    pub(crate) fn all(&self) -> &[Clue] {
        &self.all
    }

    /// Those that `technique` reads.
    pub(crate) fn read_by(&self, technique: Technique) -> &[Clue] {
        let from = &self.all[self.all.partition_point(|clue| clue.technique < technique)..];
        &from[..from.partition_point(|clue| clue.technique == technique)]
    }
}

impl Clue {
    fn new(
        technique: Technique,
        origin: Origin,
        cells: impl IntoIterator<Item = Cell>,
        law: Law,
    ) -> Self {
        let cells = Vec::from_iter(cells);
        Self { technique, origin, area: cells.iter().copied().collect(), cells, law }
    }

    fn of(rules: &Rules, relation: &Relation) -> Self {
        let technique = technique_for(rules.constraint(relation.source));
        let (all, count) = (|| Vec::from_iter(relation.cells), relation.cells.len());
        let (cells, law) = match relation.kind {
            RelationKind::Pair { cells, partners } => (cells.to_vec(), Law::Pair(partners)),
            RelationKind::Sum { total, .. } if technique == Technique::CageCombinations => {
                let sets = with_sum(rules.digits(), count, total);
                (all(), Law::Sets { sets, sum: Some(total) })
            }
            RelationKind::Sum { ref terms, total } => {
                let (cells, weights) = terms.iter().copied().unzip();
                (cells, Law::Sum { weights, total })
            }
            RelationKind::Rising(ref path) => (path.clone(), Law::Rising),
            RelationKind::Run => {
                let ends = count as i32..=rules.side() as i32;
                let sets = ends.map(|end| between(end + 1 - count as i32, end)).collect();
                (all(), Law::Sets { sets, sum: None })
            }
            RelationKind::Between { ends, inner } => {
                (ends.into_iter().chain(inner).collect(), Law::Between)
            }
            RelationKind::Sandwich { ref line, total } => (line.clone(), Law::Sandwich(total)),
            RelationKind::Holds(ref digits) => (all(), Law::Holds(digits.clone())),
        };
        Self::new(technique, Origin::Constraint(relation.source), cells, law)
    }

    /// The constraint that it comes from, if the puzzle states it.
    pub(crate) fn constraint<'a>(&self, rules: &'a Rules) -> Option<&'a Constraint> {
        match self.origin {
            Origin::Constraint(source) => Some(rules.constraint(source)),
            Origin::FortyFive(_) => None,
        }
    }

    /// Its empty cells.
    pub(crate) fn open(&self, position: &Position) -> CellSet {
        self.area & position.open()
    }

    /// What each cell may hold: its digit, or its candidates.
    pub(crate) fn options(&self, position: &Position) -> Vec<DigitSet> {
        self.cells.iter().map(|&cell| position.options(cell)).collect()
    }

    /// What each cell may hold for a player who has no pencil marks: its digit, or any.
    pub(crate) fn bare_options(&self, position: &Position) -> Vec<DigitSet> {
        let any = position.rules().digits();
        let of = |&cell: &Cell| position.digits().get(cell).map_or(any, DigitSet::from);
        self.cells.iter().map(of).collect()
    }

    /// The digits in its filled cells.
    pub(crate) fn placed(&self, position: &Position) -> DigitSet {
        self.cells.iter().filter_map(|&cell| position.digits().get(cell)).collect()
    }

    /// Whether its cells can be filled from `options`.
    pub(crate) fn can_be_filled(&self, rules: &Rules, options: &[DigitSet]) -> bool {
        self.law.can_be_met(rules, &self.cells, options)
    }

    /// Those of `options` that its law leaves: none at all, if it cannot be met.
    pub(crate) fn narrowed(&self, rules: &Rules, mut options: Vec<DigitSet>) -> Vec<DigitSet> {
        self.law.narrow(rules, &self.cells, &mut options);
        options
    }
}

const fn technique_for(constraint: &Constraint) -> Technique {
    match constraint {
        Constraint::Thermometer(_) => Technique::ThermometerBounds,
        Constraint::Arrow(_) => Technique::ArrowSum,
        Constraint::Dot(_) => Technique::DotPair,
        Constraint::Xv(_) => Technique::XvPair,
        Constraint::Negative(_) => Technique::NegativeRule,
        Constraint::LittleKiller(_) => Technique::LittleKiller,
        Constraint::Sandwich(_) => Technique::Sandwich,
        Constraint::Renban(_) => Technique::Renban,
        Constraint::Whisper(_) => Technique::Whisper,
        Constraint::Palindrome(_) => Technique::Palindrome,
        Constraint::BetweenLine(_) => Technique::BetweenLine,
        Constraint::RegionSum(_) => Technique::RegionSum,
        Constraint::Quadruple(_) => Technique::Quadruple,
        Constraint::Cage(_) => Technique::CageCombinations,
        // These state no relation.
        Constraint::Diagonal(_)
        | Constraint::ExtraRegion(_)
        | Constraint::DisjointGroups(_)
        | Constraint::GivenMarks(_)
        | Constraint::Chess(_)
        | Constraint::Parity(_) => Technique::Reveal,
    }
}
