//! A list of steps: all that apply at the player's position, or those from there to the end.

use std::rc::Rc;

use ninefold_core::logic::{AllSteps, Step, Technique, eureka};
use ninefold_core::{Message, message};
use ninefold_game::protocol::{ListSteps, NextStep};

use crate::state::teach::Reading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Here,
    Solution,
}

#[derive(Debug, PartialEq)]
pub struct Item {
    /// The position at which it applies.
    pub from: Rc<NextStep>,
    pub step: Step,
    pub eureka: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub scope: Scope,
    start: Rc<NextStep>,
    /// The position that the worker is asked about. A solution arrives a step at a time.
    asked: Option<Rc<NextStep>>,
    pub items: Vec<Rc<Item>>,
    /// The techniques that have more steps than are listed.
    pub cut: Vec<Technique>,
    /// The technique whose steps are unfolded.
    pub open: Option<Technique>,
    chosen: Option<usize>,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ListAction {
    /// The board is now at this position.
    Follow(Rc<NextStep>),
    /// The worker's answers, each with what it was asked about.
    Found(Rc<NextStep>, AllSteps),
    Extend(Rc<NextStep>, Option<Rc<Step>>),
    Unfold(Technique),
    Choose(Option<usize>),
    By(isize),
    Read(Reading),
    /// To the next line of the chosen step's reason, or to the one before.
    Turn {
        forward: bool,
    },
}

impl Listing {
    pub(super) fn new(scope: Scope, position: impl Into<Rc<NextStep>>) -> Self {
        let start = position.into();
        let (asked, reading) = (Some(start.clone()), Reading::Whole);
        Self {
            scope,
            start,
            asked,
            items: Vec::new(),
            cut: Vec::new(),
            open: None,
            chosen: None,
            reading,
        }
    }

    pub fn start(&self) -> &NextStep {
        &self.start
    }

    /// Whether the worker still has something to send.
    pub const fn is_waiting(&self) -> bool {
        self.asked.is_some()
    }

    pub fn wanted_list(&self) -> Option<ListSteps> {
        let position = self.asked.as_deref().filter(|_| self.scope == Scope::Here)?.clone();
        Some(ListSteps { position })
    }

    pub fn wanted_step(&self) -> Option<NextStep> {
        self.asked.as_deref().filter(|_| self.scope == Scope::Solution).cloned()
    }

    pub fn chosen(&self) -> Option<(usize, &Item)> {
        self.chosen.and_then(|at| Some((at, &**self.items.get(at)?)))
    }

    /// The steps to make for the chosen one, which is then no longer chosen.
    pub(super) fn take_chosen(&mut self) -> Vec<Rc<Item>> {
        let Some(last) = self.chosen.take() else { return Vec::new() };
        self.items[if self.scope == Scope::Here { last } else { 0 }..=last].to_vec()
    }

    /// Gives what a screen reader is told.
    pub(super) fn apply(&mut self, action: ListAction) -> Option<Message> {
        match action {
            ListAction::Follow(position) if position != self.start => {
                *self = Self { open: self.open, ..Self::new(self.scope, position) };
            }
            ListAction::Found(from, all) if self.is_asked(&from, Scope::Here) => {
                self.add(&from, all.steps);
                (self.asked, self.cut) = (None, all.cut);
                return Some(self.summary());
            }
            ListAction::Extend(from, step) if self.is_asked(&from, Scope::Solution) => {
                let after = step.as_ref().map(|step| from.after(step));
                self.asked = after.filter(|it| !it.board.open().is_empty()).map(Rc::new);
                self.add(&from, step.map(Rc::unwrap_or_clone));
                return self.asked.is_none().then(|| self.summary());
            }
            ListAction::Follow(_) | ListAction::Found(..) | ListAction::Extend(..) => {}
            ListAction::Unfold(it) => self.open = (self.open != Some(it)).then_some(it),
            ListAction::Choose(at) => return self.choose(at),
            ListAction::By(by) => {
                return self.choose(Some(self.chosen.map_or(0, |at| at.saturating_add_signed(by))));
            }
            ListAction::Read(reading) => {
                self.reading = reading;
                return Some(reading.spoken(&self.chosen()?.1.step));
            }
            ListAction::Turn { forward } => {
                let turn = if forward { Reading::next } else { Reading::previous };
                return self.apply(ListAction::Read(turn(self.reading, &self.chosen()?.1.step)));
            }
        }
        None
    }

    /// What there is, once all has arrived. Only a board that has gone wrong has no step.
    pub fn summary(&self) -> Message {
        match (self.items.len(), self.scope) {
            (0, _) => message!(bench_no_steps),
            (count, Scope::Here) => message!(bench_steps_here, count),
            (count, Scope::Solution) => message!(bench_steps_to_the_end, count),
        }
    }

    fn is_asked(&self, position: &Rc<NextStep>, scope: Scope) -> bool {
        self.scope == scope && self.asked.as_ref() == Some(position)
    }

    fn add(&mut self, from: &Rc<NextStep>, steps: impl IntoIterator<Item = Step>) {
        let position = from.position();
        let item =
            |step| Rc::new(Item { from: from.clone(), eureka: eureka(&step, &position), step });
        self.items.extend(steps.into_iter().map(item));
    }

    fn choose(&mut self, at: Option<usize>) -> Option<Message> {
        self.chosen = at.zip(self.items.len().checked_sub(1)).map(|(at, last)| at.min(last));
        self.reading = Reading::Whole;
        self.open = Some(self.chosen()?.1.step.technique());
        let (at, Item { step, from, .. }) = self.chosen()?;
        let (technique, reason) =
            (step.technique().title_under(from.puzzle.rules()), self.reading.spoken(step));
        Some(message!(teach_step_spoken, number = at + 1, technique, reason))
    }
}
