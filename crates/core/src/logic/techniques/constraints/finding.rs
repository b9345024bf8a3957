//! The one pattern that all these techniques offer: a clue, and what it leaves its cells.

use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::clues::Clue;
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::{Evidence, PartName, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, message};

/// A step without its sentences.
pub(super) struct Finding<'a> {
    position: &'a Position,
    clue: Option<&'a Clue>,
    pub(super) technique: Technique,
    pub(super) tenths: u8,
    pub(super) effect: Effect,
    /// The cells to light.
    pub(super) cells: CellSet,
    /// The digits whose candidates are marked there.
    pub(super) digits: DigitSet,
    /// Cells that the reason sets against the others.
    pub(super) partners: CellSet,
    pub(super) houses: Vec<House>,
    pub(super) premises: Premises,
}

impl<'a> Finding<'a> {
    pub(super) fn new(position: &'a Position, technique: Technique, tenths: u8) -> Self {
        Self {
            position,
            clue: None,
            technique,
            tenths,
            effect: Effect::NONE,
            cells: CellSet::EMPTY,
            digits: position.rules().digits(),
            partners: CellSet::EMPTY,
            houses: Vec::new(),
            premises: Premises::default(),
        }
    }

    /// One about `clue`, that changes nothing yet.
    pub(super) fn about(position: &'a Position, clue: &'a Clue, tenths: u8) -> Self {
        Self { clue: Some(clue), cells: clue.area, ..Self::new(position, clue.technique, tenths) }
    }

    /// The cells of `clue` keep only the digits of `kept`. A last empty cell that keeps one is filled.
    pub(super) fn keeping(
        position: &'a Position,
        clue: &'a Clue,
        tenths: u8,
        kept: &[DigitSet],
    ) -> Self {
        let (mut effect, open) = (Effect::NONE, clue.open(position));
        for (&cell, &kept) in clue.cells.iter().zip(kept).filter(|it| open.contains(*it.0)) {
            let candidates = position.candidates()[cell];
            effect = match kept.single() {
                // The position has gone wrong.
                _ if !kept.meets(candidates) => return Self::about(position, clue, tenths),
                Some(digit) if open.len() == 1 => Effect::place(Candidate { cell, digit }),
                _ => effect.and_remove(position, candidates - kept, cell),
            };
        }
        Self { effect, ..Self::about(position, clue, tenths) }
    }

    /// It counts on the candidates of its cells.
    pub(super) fn by_candidates(mut self) -> Self {
        if self.effect != Effect::NONE {
            self.premises = self.premises.and_cells(self.cells | self.partners);
        }
        self
    }

    pub(super) fn named(self, technique: Technique) -> Self {
        Self { technique, ..self }
    }

    /// Offers it, if it changes anything. `reason` gives its sentences, less the conclusion and the
    /// reckoning of a sum that the rule of 45 gives.
    pub(super) fn offer(
        self,
        sink: &mut Sink<'_>,
        reason: &dyn Fn(&Effect) -> Vec<Message>,
    ) -> Flow {
        if self.effect == Effect::NONE { MORE } else { sink.offer(&Told(self, reason)) }
    }

    fn marks(&self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        self.position.candidates_in(cells, self.digits).filter(|it| match self.effect.place {
            Some(placed) if placed.cell == it.cell => placed == *it,
            _ => !self.effect.losing(it.digit).contains(it.cell),
        })
    }
}

struct Told<'a>(Finding<'a>, &'a dyn Fn(&Effect) -> Vec<Message>);

impl Pattern for Told<'_> {
    fn technique(&self) -> Technique {
        self.0.technique
    }

    fn tenths(&self) -> u8 {
        self.0.tenths
    }

    fn effect(&self, _: &Position) -> Effect {
        self.0.effect.clone()
    }

    fn premises(&self, _: &Position) -> Premises {
        self.0.premises.clone()
    }

    fn evidence(&self, _: &Position) -> Evidence {
        let Self(finding, _) = self;
        let mut evidence = Evidence::default().with_houses(finding.houses.iter().copied());
        if let Some(balance) = finding.clue.and_then(Clue::balance) {
            evidence = evidence.with_houses(balance.houses.iter().copied());
            for (cells, [one, several], role) in [
                (balance.innies, [PartName::Innie, PartName::Innies], Role::Pattern),
                (balance.outies, [PartName::Outie, PartName::Outies], Role::Partner),
            ] {
                let name = if cells.len() == 1 { one } else { several };
                evidence = evidence
                    .with_part(name, role, finding.marks(cells))
                    .with_part_cells(name, role, cells);
            }
        }
        evidence
            .with_marks(Role::Partner, finding.marks(finding.partners))
            .with_marks(Role::Pattern, finding.marks(finding.cells))
            .with_cells(finding.cells | finding.partners)
    }

    fn lines(&self, _: &Position, effect: &Effect) -> Vec<Message> {
        let reckoning = self.0.clue.and_then(Clue::balance).map(|it| it.reckoning());
        let sentences = reckoning.into_iter().chain(self.1(effect));
        vec![Message::sentences(sentences.chain([self.conclusion(effect)]))]
    }

    fn conclusion(&self, effect: &Effect) -> Message {
        words::conclusion_by_cells(effect)
    }

    fn subject(&self, position: &Position) -> Option<Message> {
        let is_drawn =
            |clue: &&Clue| clue.balance().is_none() && clue.technique != Technique::NegativeRule;
        self.0.clue.filter(is_drawn).map(|clue| clue.name(position.rules()))
    }
}

/// That the cells of a clue cannot be filled with the digits that they lose. It is the reason where
/// no shorter one is at hand.
pub(super) fn dead_ends(effect: &Effect) -> impl Iterator<Item = Message> {
    let losses = effect.by_cells().into_iter();
    losses.map(|(cells, digits)| message!(clue_dead_end, cells, digits))
}
