//! Edits on the board, and the cursor that follows them.

use std::rc::Rc;

use ninefold_core::{Cell, Digit};
use ninefold_game::protocol::{Found, Reading, Transcript};

use super::history::{History, Version, Written};
use super::{Choice, Draft, Ink, Offer, Painter, Panel, Shown, edit};
use crate::state::Selection;

impl Draft {
    /// An edit rewrites the text from the board, so the board must show all that the text holds.
    pub(super) fn takes_edits(&self) -> bool {
        self.history.now.unread.is_none() && !self.has_fault()
    }

    pub(super) fn undo(&mut self) {
        if self.drop_sketch() {
            return;
        }
        let changed = self.travel(History::undo);
        self.advance_to(changed);
    }

    pub(super) fn redo(&mut self) {
        let changed = self.travel(History::redo);
        self.advance_to(changed.map(|cell| self.next_cell(cell)));
    }

    pub(super) fn write(&mut self, digit: Option<Digit>, ink: Ink) {
        self.fill(digit, ink);
        self.advance_to(Some(self.next_cell(self.selection.cursor)));
    }

    pub(super) fn backspace(&mut self) {
        let cursor = self.selection.cursor;
        if self.board().digits().get(cursor).is_none() {
            self.advance_to(self.rules().cells().iter().filter(|&cell| cell < cursor).last());
        }
        self.fill(None, self.ink);
    }

    fn fill(&mut self, digit: Option<Digit>, ink: Ink) {
        self.set_board(edit::write(&self.board(), self.selection.cells, digit, ink));
    }

    pub(super) fn take(&mut self, offer: &Offer) {
        let old = self.board();
        let rules = offer.rules.clone().unwrap_or_else(|| old.rules.clone());
        self.set_board(Transcript { rules, ..edit::replace_clues(&old, offer.clues) });
        let shown = Shown::Changed(old.clues.differences(&offer.clues) | offer.redrawn);
        self.panel = Panel { shown, done: Some(offer.done()), ..Panel::default() };
    }

    /// Moves a cursor that advances. Left in place, it would shift all the clues that follow.
    fn advance_to(&mut self, cell: Option<Cell>) {
        if let Some(cell) = cell.filter(|_| self.advances && self.selection.cells.len() == 1) {
            self.selection = Selection::of(cell);
        }
    }

    /// Gives whether that changed anything.
    pub(super) fn set_board(&mut self, cells: Transcript) -> bool {
        let old = self.board();
        if (&cells.rules, cells.clues, cells.entries) == (&old.rules, old.clues, old.entries) {
            return false;
        }
        let now = &self.history.now;
        let Reading { count, index, .. } = *now.reading;
        let next = if count <= 1 {
            let choice = match now.choice.frames(&cells.rules) {
                true => now.choice.clone(),
                false => Choice::frame_of(&cells.rules),
            };
            Version::holding(cells, choice)
        } else {
            let states_rules = cells.states_rules || cells.rules != old.rules;
            let cells = Box::new(Transcript { states_rules, ..cells });
            let found = Found::Puzzle { cells, origin: None };
            let reading = Rc::new(Reading { count, index, found });
            Version { reading, edit: Written::NotYet, ..now.clone() }
        };
        let had_caveat = now.may_hide_a_rule();
        self.history.step(Version { had_caveat, ..next });
        true
    }

    /// Goes to another version, and gives the cell that changed, if only one did.
    fn travel(&mut self, go: fn(&mut History)) -> Option<Cell> {
        let before = self.board().digits();
        go(&mut self.history);
        self.painter = self.painter.map(|painter| Painter::with(painter.brush));
        before.differences(&self.board().digits()).single()
    }

    /// In reading order. The last cell is its own next.
    fn next_cell(&self, cell: Cell) -> Cell {
        self.rules().cells().iter().find(|&next| next > cell).unwrap_or(cell)
    }
}
