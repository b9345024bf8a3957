//! What the course asks of the techniques.

use ninefold_core::logic::{Position, Role, Step, Technique, next_step};
use ninefold_core::{Candidate, Candidates, CellSet, Puzzle};
use ninefold_game::protocol::{Findings, Instance, NextStep, Quarry};

use crate::shape::{self, Shape};

/// The instances that are kept whatever they remove. Chains come in thousands, so beyond these one
/// is kept only if it removes something new.
const PLENTY: usize = 400;
/// The same for whole steps, whose reasons are long.
const REASONS: usize = 40;

/// Whether `technique` is the next useful step: it applies, and none of an earlier tier does. For a
/// technique in no tier, the earlier ones are those of any tier with a lower rating, apart from
/// the chain with sets, which includes the patterns of sets.
pub fn is_due(technique: Technique, position: &Position) -> bool {
    let is_easier = |other: &&Technique| match (other.tier(), technique.tier()) {
        (Some(other), Some(own)) => other < own,
        (Some(_), None) => other.tenths() < technique.tenths() && **other != Technique::AlsAic,
        (None, _) => false,
    };
    let applies = |it: &Technique| it.first_step(position).is_some();
    !Technique::ALL.iter().filter(is_easier).any(applies) && applies(&technique)
}

/// Every instance at `at` that a drill accepts or can name.
pub(crate) fn survey(at: &NextStep, quarry: &Quarry) -> Findings {
    let position = at.position();
    let steps_of = |techniques: &[Technique]| -> Vec<Step> {
        techniques.iter().flat_map(|technique| technique.steps(&position)).collect()
    };
    let mut accepted = steps_of(&quarry.accepted);
    accepted.sort_by_cached_key(|step| {
        let is_other = step.technique() != quarry.technique;
        // A sum is the longer for its filled cells too, which have no marks.
        let summands = step.technique().is_for_variants().then(|| step.evidence().cells().len());
        let size = (summands, step.evidence().marks().len());
        (is_other, step.place().is_some(), step.rating().tenths(), size)
    });
    let (mut findings, mut spare, mut removed) = (Findings::default(), vec![], Candidates::NONE);
    for step in accepted {
        let is_news = step.eliminate().iter().any(|gone| !removed[gone.cell].contains(gone.digit));
        step.eliminate().iter().for_each(|gone| removed[gone.cell].insert(gone.digit));
        if is_news || findings.steps.len() < REASONS {
            findings.instances.push(instance(&step));
            findings.steps.push(step);
        } else if spare.len() < PLENTY {
            spare.push(instance(&step));
        }
    }
    findings.instances.extend(spare);
    findings.instances.extend(steps_of(&quarry.rivals).iter().map(instance));
    findings
}

fn instance(step: &Step) -> Instance {
    let (technique, evidence) = (step.technique(), step.evidence());
    let result = step.place().into_iter().chain(step.eliminate().iter().copied());
    let result: CellSet = result.map(|Candidate { cell, .. }| cell).collect();
    let cells = match Shape::of(technique) {
        Shape::Single | Shape::Reckoned => result,
        _ if shape::writes(technique) => {
            let pattern = evidence.marks().iter().filter(|mark| mark.1 == Role::Pattern);
            pattern.map(|mark| mark.0.cell).collect()
        }
        _ => evidence.cells(),
    };
    // People count all the crossings of a fish, with the digit or without.
    let crossings = match Shape::of(technique) {
        Shape::Fish(_) | Shape::OneDigit => {
            CellSet::of_houses(evidence.houses()) & CellSet::of_houses(evidence.covers())
        }
        _ => CellSet::EMPTY,
    };
    Instance {
        technique,
        cells,
        tolerated: result | crossings,
        digits: evidence.digits(),
        place: step.place(),
        eliminate: step.eliminate().to_vec(),
    }
}

/// The position at which Explain, followed from the clues, first shows `technique`.
pub fn reach(puzzle: &Puzzle, technique: Technique) -> Option<NextStep> {
    let mut position = Position::new(puzzle);
    loop {
        let step = next_step(puzzle, &position)?;
        if step.technique() == technique {
            return Some(NextStep::at(puzzle, &position));
        }
        step.apply_to(&mut position);
    }
}
