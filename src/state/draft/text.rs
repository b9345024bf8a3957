//! Changes of the text, and what the worker is asked about it.

use std::rc::Rc;

use ninefold_core::Rules;
use ninefold_game::protocol::{Pick, Text, Transcript};

use super::history::{Version, Written};
use super::{Draft, Ink, Source, Typed};

/// A text and how to read it. Unlike the [`Text`] that is sent, it is cheap to copy and compare.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub source: Source,
    rules: Rules,
    may_resize: bool,
}

impl Question {
    pub fn text(&self) -> Text {
        let bytes = self.source.bytes().to_vec();
        Text { bytes, rules: self.rules.clone(), may_resize: self.may_resize }
    }
}

/// An edit on the board that a list does not hold yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Unwritten {
    pub list: Question,
    pub index: usize,
    pub cells: Transcript,
}

impl Draft {
    pub fn question(&self) -> Question {
        let Version { source, choice, may_resize, .. } = &self.history.now;
        Question { source: source.clone(), rules: choice.rules().clone(), may_resize: *may_resize }
    }

    /// The place of the picked puzzle in its list.
    pub fn index(&self) -> usize {
        match self.history.now.unread {
            Some(Pick::Index(index)) => index,
            Some(Pick::Lines(..)) | None => self.reading().index,
        }
    }

    /// What the worker is to read, if anything. A list first has to hold its edit.
    pub fn unread(&self) -> Option<(Question, Pick)> {
        let now = &self.history.now;
        now.unread.filter(|_| now.edit != Written::NotYet).map(|pick| (self.question(), pick))
    }

    /// What the worker is to write into the list, if anything.
    pub fn unwritten(&self) -> Option<Unwritten> {
        (self.history.now.edit == Written::NotYet).then(|| Unwritten {
            list: self.question(),
            index: self.reading().index,
            cells: self.board(),
        })
    }

    /// Whether the board has an edit that the text cannot hold.
    pub fn is_ahead_of_text(&self) -> bool {
        self.history.now.edit == Written::Never
    }

    /// A second puzzle takes the place of a lone first. In a list, the pick follows the caret.
    pub(super) fn type_in(&mut self, typed: &Typed) {
        let old = self.source().shown().unwrap_or_default();
        let pasted = typed.puzzle(self.rules().cells().len());
        let is_lone = self.history.now.unread.is_none()
            && self.reading().count == 1
            && self.history.now.cells().is_some();
        // Someone who has just typed a line break after the puzzle is making a list.
        let starts_list =
            self.history.is_typing() && old.ends_with('\n') && typed.written.start == old.len();
        match pasted {
            Some(puzzle) if is_lone && !starts_list && typed.only_adds_to(&old) => {
                self.load(Source::typed(puzzle), Pick::Index(0), false);
            }
            _ => {
                let (first, last) = typed.lines();
                self.load(Source::typed(&typed.text), Pick::Lines(first, last), !typed.is_paste());
            }
        }
    }

    pub(super) fn load(&mut self, source: Source, pick: Pick, is_typing: bool) {
        let now = &self.history.now;
        let unread = (!source.is_empty() || source.file_name().is_some()).then_some(pick);
        let choice = source.choice().cloned().unwrap_or_else(|| now.choice_for_next());
        let is_like = unread.is_some() && source.choice().is_none_or(|it| *it == now.choice);
        let reading = if is_like { now.reading.clone() } else { Rc::default() };
        // Sixteen cells of a row that is being typed are no 4x4.
        let may_resize = !is_typing || now.has_own_rules();
        let next = Version { source, reading, unread, choice, may_resize, ..Version::default() };
        self.sorter = None;
        if is_typing {
            self.history.type_in(next);
        } else {
            self.history.step(next);
            (self.ink, self.is_all_printed) = (Ink::Clue, false);
            self.pen = self.pen.take().filter(|_| unread.is_none());
        }
        self.selection = self.selection.cleared();
    }

    pub(super) fn pick(&mut self, index: usize) {
        if index >= self.reading().count {
            return;
        }
        // The edit is about to leave the board, so it needs a step of its own to come back to.
        if self.is_ahead_of_text() {
            self.history.step(Version { edit: Written::Yes, ..self.history.now.clone() });
        }
        self.history.now.had_caveat = false;
        self.history.now.unread = Some(Pick::Index(index));
    }

    pub(super) fn rewritten(&mut self, list: Option<(Source, usize)>) {
        let now = &mut self.history.now;
        now.edit = if list.is_some() { Written::Yes } else { Written::Never };
        if let Some((source, index)) = list {
            let reading = Rc::make_mut(&mut now.reading);
            (now.source, reading.index, reading.count) =
                (source, index, reading.count.max(index + 1));
        }
    }
}
