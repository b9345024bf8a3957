//! Explain up to the next digit: only the steps that this digit needs, told together.

use ninefold_core::logic::Step;
use ninefold_core::{Candidate, Candidates};
use ninefold_game::Move;
use ninefold_game::protocol::NextStep;

use super::{Drawing, Reading};
use crate::messages;
use crate::state::{Picture, Tint};

pub struct Story<'a> {
    from: &'a NextStep,
    /// All but the last only remove candidates.
    pub steps: &'a [Step],
    /// What the last one writes.
    pub digit: Candidate,
}

/// The step whose reason is on show, and how much of that. `None` is the story as a whole.
pub type Bookmark = Option<(usize, Reading)>;

impl<'a> Story<'a> {
    /// `None` unless the `steps` end in a digit.
    pub fn new(from: &'a NextStep, steps: &'a [Step]) -> Option<Self> {
        Some(Self { from, steps, digit: steps.last()?.place()? })
    }

    /// The next step or the one before. The whole story lies beyond both ends.
    pub fn turn(&self, bookmark: Bookmark, forward: bool) -> Bookmark {
        let index = match (bookmark, forward) {
            (None, true) => 0,
            (Some((index, _)), true) => index + 1,
            (_, false) => bookmark.map_or(self.steps.len(), |(index, _)| index).checked_sub(1)?,
        };
        (index < self.steps.len()).then_some((index, Reading::Whole))
    }

    /// One step as it stands after those before it, or else what comes of them all.
    pub fn drawing(&self, bookmark: Bookmark, board: Picture) -> Drawing {
        let open = bookmark.filter(|&(index, _)| index < self.steps.len());
        let Some((index, reading)) = open else { return self.outcome(board) };
        let position = self.steps[..index].iter().fold(self.from.clone(), |at, it| at.after(it));
        Drawing::of(&self.steps[index], reading, board, &position.candidates)
    }

    fn outcome(&self, board: Picture) -> Drawing {
        let (target, mut shown) = (self.digit.cell, Candidates::NONE);
        let removals = || self.removals().filter(|gone| gone.cell != target);
        removals().for_each(|gone| shown[gone.cell] = self.from.candidates[gone.cell]);
        let mut picture = board
            .with_candidates(&shown)
            .with_note(
                removals().map(|gone| gone.cell).collect(),
                &messages::note_loses_a_candidate,
            )
            .with_highlight(target.into(), Tint::Good, &messages::note_gets_its_digit);
        for Candidate { cell, digit } in removals() {
            picture[cell].candidate_tints[digit.index()] = Some(Tint::Bad);
        }
        Drawing { ghost: Some(self.digit), ..Drawing::plain(picture) }
    }

    fn removals(&self) -> impl Iterator<Item = Candidate> {
        self.steps.iter().flat_map(Step::eliminate).copied()
    }

    /// All its steps as one move.
    pub fn to_move(&self) -> Move {
        Move::Deduce { place: vec![self.digit], eliminate: self.removals().collect() }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::logic::next_digit;

    use super::*;
    use crate::state::testing::{STUCK, playing};
    use crate::state::{PlayAction, State};

    /// A game whose next digit needs several removals, and the steps to it.
    fn stuck() -> (State, Vec<Step>) {
        let mut state = playing(STUCK);
        loop {
            let from = state.position().unwrap();
            let steps = next_digit(&from.puzzle, &from.position(), &mut |_| ());
            if steps.len() > 2 {
                return (state, steps);
            }
            state.play(PlayAction::Move(Story::new(&from, &steps).unwrap().to_move()));
        }
    }

    #[test]
    fn a_story_is_one_move_that_writes_a_true_digit_and_remembers_its_removals() {
        let (mut state, steps) = stuck();
        let (from, hints) = (state.position().unwrap(), state.game().hints());
        let story = Story::new(&from, &steps).unwrap();
        state.play(PlayAction::Move(story.to_move()));
        let now = state.position().unwrap();
        assert_eq!(now.board.differences(&from.board), story.digit.cell.into());
        assert!(story.removals().all(|gone| !now.candidates[gone.cell].contains(gone.digit)));
        assert_eq!((state.game().mistakes().len(), state.game().hints()), (0, hints + 1));
        state.play(PlayAction::Undo);
        assert_eq!(state.position().unwrap(), from);
    }

    #[test]
    fn turning_passes_every_step_and_comes_back_to_the_whole() {
        let (state, steps) = stuck();
        let from = state.position().unwrap();
        let story = Story::new(&from, &steps).unwrap();
        let visited = |forward| -> Vec<usize> {
            let next = |&at: &(usize, Reading)| story.turn(Some(at), forward);
            std::iter::successors(story.turn(None, forward), next).map(|at| at.0).collect()
        };
        assert!(visited(true).into_iter().eq(0..steps.len()));
        assert!(visited(false).into_iter().eq((0..steps.len()).rev()));
    }
}
