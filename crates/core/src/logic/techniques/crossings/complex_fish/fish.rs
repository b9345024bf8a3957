//! One franken or mutant fish.

use super::{Breed, Houses, members};
use crate::board::{CellSet, Digit};
use crate::logic::finder::{Effect, Pattern, Premises};
use crate::logic::{Evidence, PartName, Position, Role, Technique, words};
use crate::rules::{House, HouseKind};
use crate::{Message, Value, message};

pub(super) struct Fish {
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
    body: CellSet,
    /// The places in a base and in no cover.
    outer_fins: CellSet,
    /// The places in two bases.
    inner_fins: CellSet,
}

/// The cells in any of `houses`, and those in two or more.
fn once_and_twice(houses: &[House]) -> (CellSet, CellSet) {
    houses.iter().fold((CellSet::EMPTY, CellSet::EMPTY), |(once, twice), house| {
        (once | house.cells(), twice | (once & house.cells()))
    })
}

impl Fish {
    /// `None` unless there are as many covers as bases, and each holds a part of the body.
    pub(super) fn new(
        position: &Position,
        digit: Digit,
        bases: Houses,
        covers: Houses,
    ) -> Option<Self> {
        let [bases, covers] = [bases, covers].map(|it| Vec::from_iter(members(position, it)));
        let (places, (based, doubled)) = (position.places(digit), once_and_twice(&bases));
        let inner_fins = places & doubled;
        let outer_fins = (places & based) - CellSet::of_houses(&covers) - inner_fins;
        let body = (places & based) - inner_fins - outer_fins;
        let is_whole =
            bases.len() == covers.len() && covers.iter().all(|it| it.cells().meets(body));
        is_whole.then_some(Self { digit, bases, covers, body, outer_fins, inner_fins })
    }

    pub(super) fn breed(&self) -> Breed {
        let lack = |houses: &[House], kind| houses.iter().all(|house| house.kind() != kind);
        let runs = |along, across| lack(&self.bases, across) && lack(&self.covers, along);
        if !runs(HouseKind::Row, HouseKind::Column) && !runs(HouseKind::Column, HouseKind::Row) {
            Breed::Mutant
        } else if self.bases.iter().chain(&self.covers).all(|house| house.kind().is_line()) {
            Breed::Basic
        } else {
            Breed::Franken
        }
    }

    fn fins(&self) -> CellSet {
        self.outer_fins | self.inner_fins
    }
}

impl Pattern for Fish {
    fn technique(&self) -> Technique {
        if self.breed() == Breed::Mutant { Technique::MutantFish } else { Technique::FrankenFish }
    }

    fn tenths(&self) -> u8 {
        self.technique().tenths()
            + 2 * (self.bases.len() as u8 - 2)
            + u8::from(!self.fins().is_empty())
    }

    /// A place of the body that lies in two covers goes too: it would use up both.
    fn effect(&self, position: &Position) -> Effect {
        let (covered, twice) = once_and_twice(&self.covers);
        let spare = (covered - CellSet::of_houses(&self.bases)) | twice;
        Effect::remove(position, self.digit, spare & position.rules().common_peers(self.fins()))
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::places(self.digit, self.bases.iter().copied())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let marks = |cells| position.candidates_in(cells, self.digit.into());
        Evidence::default()
            .with_houses(self.bases.iter().copied())
            .with_covers(self.covers.iter().copied())
            .with_part(PartName::Body, Role::Pattern, marks(self.body))
            .with_part(PartName::Fin, Role::Fin, marks(self.fins()))
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let (digit, count, fins) = (self.digit, self.bases.len(), self.fins());
        let [bases, covers] =
            [&self.bases, &self.covers].map(|it| Value::houses(it.iter().copied()));
        let (digits, has_fin) = (words::several(digit), !fins.is_empty());
        let mut lines = vec![message!(complex_houses, count, bases, covers)];
        lines.push(message!(complex_body, digit, body = self.body));
        if !self.outer_fins.is_empty() {
            lines.push(message!(complex_outer_fin, digit, cells = self.outer_fins));
        }
        if !self.inner_fins.is_empty() {
            lines.push(message!(complex_inner_fin, digit, cells = self.inner_fins));
        }
        let eaten = effect.losing(digit).meets(self.body).then(|| message!(complex_eaten, digit));
        let count = message!(complex_count, has_fin, count, digit, digits);
        lines.push(Message::sentences([count].into_iter().chain(eaten)));
        if has_fin {
            lines.push(message!(complex_either_way, digit, kinds = words::kinds(position)));
        }
        lines.push(words::conclusion(effect));
        lines
    }
}
