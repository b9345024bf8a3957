//! The versions of a draft, for Undo and Redo.

use std::rc::Rc;

use ninefold_core::Message;
use ninefold_game::protocol::{Found, Pick, Reading, Transcript};

use super::{Choice, Source};

/// The most bytes of text that are kept for Undo. Each edit of a long list makes a copy of it.
const MOST_BYTES: usize = 64 << 20;

/// A text, and what is known of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Version {
    pub(super) source: Source,
    pub(super) reading: Rc<Reading>,
    /// What the worker is to read. Until then the reading before stays, so that nothing flickers.
    pub(super) unread: Option<Pick>,
    pub(super) edit: Written,
    /// The rules of a text that brings none.
    pub(super) choice: Choice,
    /// The text came whole, so it may be of another size than the chosen one.
    pub(super) may_resize: bool,
    /// Its clues are only those that fit, of a puzzle of another size.
    pub(super) is_carried: bool,
    /// It is an edit of a text that may have held a rule which could not be read.
    pub(super) had_caveat: bool,
}

impl Version {
    /// A lone puzzle that was made on the board. Its text is a plain grid if `choice` says the rest.
    pub(super) fn holding(mut cells: Transcript, choice: Choice) -> Self {
        cells.states_rules = !choice.gives(&cells.rules) || !cells.about.is_empty();
        let source =
            Source::by_page(if cells.states_rules { cells.fpuzzles() } else { cells.text() });
        let found = Found::Puzzle { cells: Box::new(cells), origin: None };
        let reading = Rc::new(Reading { count: 1, index: 0, found });
        Self { source, reading, choice, ..Self::default() }
    }

    /// The puzzle of the latest reading.
    pub(super) fn cells(&self) -> Option<&Transcript> {
        match &self.reading.found {
            Found::Puzzle { cells, .. } => Some(cells),
            Found::Nothing | Found::Fault { .. } => None,
        }
    }

    /// Whether the text has overruled the choice, by stating other rules or by its size.
    pub(super) fn has_own_rules(&self) -> bool {
        self.cells().is_some_and(|cells| !self.choice.frames(&cells.rules))
    }

    /// The choice that the board shows.
    pub(super) fn frame(&self) -> Choice {
        let own = self.cells().filter(|_| self.has_own_rules());
        own.map_or_else(|| self.choice.clone(), |cells| Choice::frame_of(&cells.rules))
    }

    /// What the reader has said of prose and drawings in this very text.
    pub(super) fn caveat(&self) -> Option<&Message> {
        match &self.reading.found {
            Found::Puzzle { origin: Some(origin), .. } => origin.caveat.as_ref(),
            _ => None,
        }
    }

    pub(super) fn may_hide_a_rule(&self) -> bool {
        self.had_caveat || self.caveat().is_some()
    }
}

/// Whether the text holds the last edit on the board. The worker writes it into a list, or into a
/// text that has to state its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Written {
    #[default]
    Yes,
    NotYet,
    /// The list's layout has no place for it.
    Never,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct History {
    pub(super) now: Version,
    past: Vec<Version>,
    future: Vec<Version>,
    /// The latest version was typed into the text box, and the next key belongs to the same step.
    is_typing: bool,
}

impl History {
    pub(super) fn step(&mut self, next: Version) {
        self.past.push(std::mem::replace(&mut self.now, next));
        self.future.clear();
        self.is_typing = false;
        let mut bytes = 0;
        let too_old = self.past.iter().rposition(|version| {
            bytes += version.source.bytes().len();
            bytes > MOST_BYTES
        });
        self.past.drain(..too_old.unwrap_or(0));
    }

    /// A run of typing in the text box is one step.
    pub(super) fn type_in(&mut self, next: Version) {
        if self.is_typing {
            self.now = next;
        } else {
            self.step(next);
        }
        self.is_typing = true;
    }

    pub(super) fn is_typing(&self) -> bool {
        self.is_typing
    }

    /// Makes the last two steps one.
    pub(super) fn squash(&mut self) {
        self.past.pop();
    }

    pub(super) fn undo(&mut self) {
        let left = self.past.pop().map(|version| std::mem::replace(&mut self.now, version));
        self.future.extend(left);
        self.is_typing = false;
    }

    pub(super) fn redo(&mut self) {
        let left = self.future.pop().map(|version| std::mem::replace(&mut self.now, version));
        self.past.extend(left);
        self.is_typing = false;
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
