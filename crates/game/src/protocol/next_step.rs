//! A position as the page holds it.

use ninefold_core::logic::{Position, Step};
use ninefold_core::{Candidate, DigitSet, Puzzle};

use super::NextStep;

impl NextStep {
    /// The job for the step from `position`.
    pub fn at(puzzle: &Puzzle, position: &Position) -> Self {
        Self {
            puzzle: puzzle.clone(),
            board: *position.digits(),
            candidates: *position.candidates(),
        }
    }

    /// Its position, as the techniques take it.
    pub fn position(&self) -> Position {
        Position::reached(&self.puzzle, &self.board, &self.candidates)
    }

    /// The job for the step that follows `step`.
    #[must_use]
    pub fn after(&self, step: &Step) -> Self {
        let mut next = self.clone();
        step.eliminate().iter().for_each(|gone| next.candidates[gone.cell].remove(gone.digit));
        if let Some(Candidate { cell, digit }) = step.place() {
            next.board.set(cell, Some(digit));
            next.candidates[cell] = DigitSet::EMPTY;
            self.puzzle
                .rules()
                .peers(cell)
                .iter()
                .for_each(|peer| next.candidates[peer].remove(digit));
        }
        next
    }
}
