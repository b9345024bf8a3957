//! A reading beside its picture, with the cells that the user has yet to look at.

use std::rc::Rc;

use ninefold_core::{Candidates, Cell, CellSet, Digit, Rules};
use ninefold_game::protocol::{Scanned, ScannedCell, Transcript};

use crate::messages;
use crate::state::{Picture, Select, Selection, Tint};

const SIDE: usize = 9;
/// With more doubtful cells than a quarter of the grid, another picture is the quicker way.
const MOST_TO_CHECK: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub scanned: Rc<Scanned>,
    /// With the user's corrections. A cell that was looked at is no longer doubtful.
    cells: Vec<ScannedCell>,
    pub selection: Selection,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Select(Select),
    /// The selected cell was read rightly.
    Confirm,
    Write(Option<Digit>),
    ChangeInk,
}

impl Review {
    /// The corrections of an `earlier` review stay if the reading is the same again.
    pub(super) fn new(scanned: Rc<Scanned>, earlier: Option<Self>) -> Self {
        let same = earlier.filter(|earlier| earlier.scanned.cells == scanned.cells);
        let cells = same.map_or_else(|| scanned.cells.clone(), |same| same.cells);
        let mut review = Self { cells, scanned, selection: Selection::default() };
        let first = review.doubtful().first().filter(|_| !review.is_poor());
        review.selection = first.map_or(review.selection, Selection::of);
        review
    }

    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.digit.is_none() && cell.marks.is_empty())
    }

    pub fn is_poor(&self) -> bool {
        self.doubtful().len() > MOST_TO_CHECK
    }

    pub(super) fn apply(&mut self, action: ReviewAction) {
        if let ReviewAction::Select(select) = action {
            // One cell at a time is compared with the picture.
            let moved = self.selection.apply(select, SIDE);
            self.selection =
                if moved.cells.is_empty() { moved } else { Selection::of(moved.cursor) };
            return;
        }
        let Some(at) = self.selection.cells.single() else { return };
        let cell = &mut self.cells[at.place(SIDE)];
        match action {
            // The digit may be wrong too, so the cell stays in question.
            ReviewAction::ChangeInk => {
                cell.is_clue ^= cell.digit.is_some();
                return;
            }
            ReviewAction::Write(digit) if digit != cell.digit => cell.digit = digit,
            // Blanking an empty cell takes away the marks that were read there.
            ReviewAction::Write(None) => cell.marks = Default::default(),
            _ => {}
        }
        if std::mem::take(&mut cell.doubtful) {
            let left = self.doubtful();
            let next = left.iter().find(|&next| next > at).or(left.first());
            self.selection = next.map_or(self.selection.cleared(), Selection::of);
        }
    }

    fn each(&self) -> impl Iterator<Item = (Cell, &ScannedCell)> {
        CellSet::square(SIDE).iter().zip(&self.cells)
    }

    pub fn doubtful(&self) -> CellSet {
        self.each().filter(|(_, it)| it.doubtful).map(|(cell, _)| cell).collect()
    }

    pub fn selected(&self) -> Option<(Cell, &ScannedCell)> {
        self.each().find(|&(cell, _)| self.selection.cells.contains(cell))
    }

    pub fn transcript(&self, rules: &Rules) -> Transcript {
        let (mut cells, mut marks) = (Transcript::new(rules, rules.empty_grid()), Candidates::NONE);
        for (cell, read) in self.each() {
            match read.digit {
                None => marks[cell] = read.marks,
                digit if read.is_clue => cells.clues.set(cell, digit),
                digit => cells.entries.set(cell, digit),
            }
        }
        Transcript { marks: (marks != Candidates::NONE).then_some(marks), ..cells }
    }

    pub fn picture(&self, rules: &Rules) -> Picture {
        let picture = Picture::of_transcript(&self.transcript(rules));
        picture.with_highlight(self.doubtful(), Tint::Focus, &messages::note_doubtful)
    }
}

/// A digit in a cell that was read as empty is taken for a clue, unless the picture has a player's.
pub(super) fn with_inks_for_empty_cells(mut scanned: Scanned) -> Scanned {
    let is_fresh = scanned.cells.iter().all(|cell| cell.digit.is_none() || cell.is_clue);
    for cell in scanned.cells.iter_mut().filter(|cell| cell.digit.is_none()) {
        cell.is_clue |= is_fresh;
    }
    scanned
}
