use std::collections::BTreeSet;

use super::finder::{Effect, Pattern, Premises};
use super::{Evidence, Position, Rating, Section, Technique, words};
use crate::board::{Candidate, Cell, CellSet};
use crate::rules::{House, Rules};
use crate::{Language, Message, Value, message};

/// One deduction, with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    technique: Technique,
    tenths: u8,
    place: Option<Candidate>,
    eliminate: Vec<Candidate>,
    premises: Premises,
    evidence: Evidence,
    look_at: Vec<House>,
    /// The clue to look at, in place of the houses.
    subject: Option<Message>,
    lines: Vec<Message>,
    conclusion: Message,
    outline: Vec<Section>,
}

impl Step {
    pub(crate) fn new(position: &Position, pattern: &dyn Pattern, effect: &Effect) -> Self {
        let mut eliminate: Vec<_> = effect.eliminations().collect();
        eliminate.sort_unstable();
        let evidence = pattern.evidence(position);
        let result = effect.place.iter().chain(&eliminate).map(|c| c.cell).collect();
        Self {
            technique: pattern.technique(),
            tenths: pattern.tenths(),
            place: effect.place,
            eliminate,
            premises: pattern.premises(position),
            look_at: houses_to_look_at(position.rules(), &evidence, result),
            subject: pattern.subject(position),
            evidence,
            lines: pattern.lines(position, effect),
            conclusion: pattern.conclusion(effect),
            outline: pattern.outline(position, effect),
        }
    }

    /// The technique.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard this step is.
    pub const fn rating(&self) -> Rating {
        Rating::of_step(self.technique, self.tenths)
    }

    /// The digit to write, if any.
    pub const fn place(&self) -> Option<Candidate> {
        self.place
    }

    /// The candidates to cross out, in reading order, apart from those that the placement sees.
    pub fn eliminate(&self) -> &[Candidate] {
        &self.eliminate
    }

    /// What the step rests on.
    pub const fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// The whole reason. A chain has a line for each stage, to which its links refer.
    pub fn lines(&self) -> &[Message] {
        &self.lines
    }

    /// What to write or remove. The [`lines`](Self::lines) end with it.
    pub const fn conclusion(&self) -> &Message {
        &self.conclusion
    }

    /// The [`lines`](Self::lines) without the conclusion.
    pub fn reason(&self) -> Vec<Message> {
        let mut lines = self.lines.clone();
        let last = lines.pop().filter(|last| *last != self.conclusion);
        lines.extend(last.map(|last| last.without_ending(&self.conclusion)));
        lines
    }

    /// The sections of a long reason, in the order of their lines. One that lies within another
    /// comes after it. A short reason has none, and a line need not be in any.
    pub fn outline(&self) -> &[Section] {
        &self.outline
    }

    /// The [`lines`](Self::lines) in English.
    pub fn text(&self) -> String {
        self.text_in(&Language::ENGLISH)
    }

    /// The [`lines`](Self::lines) in words.
    pub fn text_in(&self, language: &Language) -> String {
        let lines: Vec<_> = self.lines.iter().map(|line| language.say(line)).collect();
        lines.join("\n")
    }

    /// A sentence that says where to look without giving the step away.
    pub fn look(&self) -> Message {
        if let Some(name) = self.subject.clone() {
            return message!(step_look_at_clue, name);
        }
        let houses = Value::houses(self.look_at.iter().copied());
        match self.evidence.digits().single() {
            Some(digit) if self.place.is_none() => {
                message!(step_look_for, digits = words::several(digit), houses)
            }
            _ => message!(step_look, houses),
        }
    }

    /// The cells of the houses or the clue that [`look`](Self::look) names.
    pub fn area(&self) -> CellSet {
        if self.subject.is_some() {
            return self.evidence.cells();
        }
        CellSet::of_houses(&self.look_at)
    }

    /// Whether its reason counts on `candidate` being gone.
    pub(super) fn needs_gone(&self, candidate: Candidate) -> bool {
        self.premises.need_gone(candidate)
    }

    /// Makes its eliminations and its placement.
    pub fn apply_to(&self, position: &mut Position) {
        self.eliminate.iter().for_each(|&candidate| position.eliminate(candidate));
        if let Some(candidate) = self.place {
            position.place(candidate);
        }
    }
}

/// The houses of the pattern, or its blocks, or if it is all over the grid those of its `result`.
fn houses_to_look_at(rules: &Rules, evidence: &Evidence, result: CellSet) -> Vec<House> {
    let blocks = |cells: CellSet| {
        let home = |cell: Cell| rules.block_of(cell).unwrap_or(rules.rows()[cell.row()]);
        Vec::from_iter(cells.iter().map(home).collect::<BTreeSet<_>>())
    };
    [evidence.houses().to_vec(), blocks(evidence.cells())]
        .into_iter()
        .find(|houses| (1..=4).contains(&houses.len()))
        .unwrap_or_else(|| blocks(result))
}
