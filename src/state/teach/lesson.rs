//! Explain: one step from the player's position, given away a press at a time.

use std::rc::Rc;

use ninefold_core::logic::Step;
use ninefold_core::{Candidate, Candidates, CellSet, Message, message};
use ninefold_game::Move;
use ninefold_game::protocol::NextStep;

use super::{Drawing, Reading};
use crate::messages;
use crate::state::{Advice, Selection, State, Tint};

/// How much of a step has been given away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Where,
    Technique,
    Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub step: Rc<Step>,
    /// The position in which the step was found.
    pub from: Rc<NextStep>,
    pub stage: Stage,
    /// How much of the reason is on show.
    pub reading: Reading,
}

impl Lesson {
    pub fn title(&self) -> Message {
        match self.stage {
            Stage::Where => message!(teach_where),
            Stage::Technique | Stage::Reason => {
                self.step.technique().title_under(self.from.puzzle.rules())
            }
        }
    }

    /// What this stage adds.
    pub fn text(&self) -> Message {
        match self.stage {
            Stage::Where => self.step.look(),
            Stage::Technique => self.step.technique().description(self.from.puzzle.rules()),
            Stage::Reason => self.reading.spoken(&self.step),
        }
    }
}

impl State {
    /// The job whose answer Explain is waiting for.
    pub fn wanted_step(&self) -> Option<NextStep> {
        self.position().filter(|_| matches!(self.advice, Advice::Explain { .. }))
    }

    /// The board, less the candidates that earlier steps or the player's own marks rule out.
    pub fn position(&self) -> Option<NextStep> {
        let game = self.game.as_ref()?;
        Some(NextStep {
            puzzle: game.puzzle()?,
            board: game.grid(),
            candidates: self.live_candidates(),
        })
    }

    /// The candidates of that [`position`](Self::position).
    pub fn live_candidates(&self) -> Candidates {
        let Some(game) = &self.game else { return Candidates::NONE };
        let (centres, corners) = (game.centre_marks(self.settings.assists()), game.corner_marks());
        let mut candidates = game.candidates();
        for cell in game.rules().cells().iter().filter(|&cell| !centres[cell].is_empty()) {
            candidates[cell] &= centres[cell] | corners[cell];
        }
        candidates
    }

    /// Starts the lesson, and catches up with the presses that were made while the worker thought.
    pub(in crate::state) fn explained(&mut self, job: Rc<NextStep>, step: Option<Rc<Step>>) {
        let Advice::Explain { presses } = self.advice else { return };
        if self.position().as_ref() != Some(&*job) {
            return;
        }
        let Some(step) = step else { return self.advise(Advice::WrongMarks { shown: false }) };
        self.count_reading();
        self.teach(Lesson { step, from: job, stage: Stage::Where, reading: Reading::Whole });
        for _ in 1..presses {
            self.go_on_teaching();
        }
    }

    /// Goes to the next stage, or applies the step. False if there is no lesson.
    pub(in crate::state) fn go_on_teaching(&mut self) -> bool {
        let Advice::Lesson(lesson) = self.advice.clone() else { return false };
        match lesson.stage {
            Stage::Where => self.teach(Lesson { stage: Stage::Technique, ..lesson }),
            Stage::Technique => self.teach(Lesson { stage: Stage::Reason, ..lesson }),
            Stage::Reason => self.apply_step(&lesson.step),
        }
        true
    }

    /// Whether a lesson is on, its reason still fits the board, and some of its step is left to do.
    pub(in crate::state) fn lesson_holds(&self) -> bool {
        let Advice::Lesson(Lesson { step, from, .. }) = &self.advice else { return false };
        let Some(now) = self.position().filter(|now| now.board == from.board) else { return false };
        let is_in = |job: &NextStep, it: Candidate| job.candidates[it.cell].contains(it.digit);
        let none_came_back = now.candidates.iter().all(|candidate| is_in(from, candidate));
        let is_left = step.place().is_some() || step.eliminate().iter().any(|&it| is_in(&now, it));
        none_came_back && is_left
    }

    pub(in crate::state) fn follow(&mut self, reading: Reading) {
        if let Advice::Lesson(lesson) = &mut self.advice {
            lesson.reading = reading;
            let text = lesson.text();
            self.announce(text);
        }
    }

    fn teach(&mut self, lesson: Lesson) {
        self.announce(message!(spoken_card, title = lesson.title(), text = lesson.text()));
        self.advice = Advice::Lesson(lesson);
    }

    fn apply_step(&mut self, step: &Step) {
        let before = self.picture();
        if let Some(placed) = step.place() {
            (self.selection, self.brush) = (Selection::of(placed.cell), None);
        }
        let place = step.place().into_iter().collect();
        self.make(Move::Deduce { place, eliminate: step.eliminate().to_vec() });
        self.dismiss();
        if self.picture() == before {
            self.advise(Advice::RuledOut(step.eliminate().iter().map(|gone| gone.cell).collect()));
        }
    }

    /// The board as the lesson shows it.
    pub fn lesson_drawing(&self, Lesson { step, stage, reading, .. }: &Lesson) -> Drawing {
        match self.position().filter(|_| *stage == Stage::Reason) {
            Some(position) => Drawing::of(step, *reading, self.picture(), &position.candidates),
            None => Drawing::plain(
                self.picture()
                    .with_tint(step.area(), Tint::Focus)
                    .with_note(step.area() & self.empty_cells(), &messages::note_look_here),
            ),
        }
    }

    fn empty_cells(&self) -> CellSet {
        self.game.as_ref().map_or(CellSet::EMPTY, |game| game.grid().open())
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::DigitSet;

    use super::*;
    use crate::state::PlayAction;
    use crate::state::testing::{STUCK, cell, digit, easy, opened, playing};

    fn press(state: &mut State, times: usize) {
        for _ in 0..times {
            state.play(PlayAction::Explain);
            state.run_worker();
        }
    }

    fn lesson(state: &State) -> Lesson {
        match &state.advice {
            Advice::Lesson(lesson) => lesson.clone(),
            other => panic!("no lesson but {other:?}"),
        }
    }

    /// A game whose next step only eliminates, and that step.
    fn at_an_elimination() -> (State, Rc<Step>) {
        let mut state = playing(STUCK);
        loop {
            press(&mut state, 1);
            let step = lesson(&state).step;
            if step.place().is_none() {
                return (state, step);
            }
            press(&mut state, 3);
        }
    }

    #[test]
    fn three_presses_tell_and_the_fourth_applies() {
        let mut state = easy();
        for stage in [Stage::Where, Stage::Technique, Stage::Reason] {
            press(&mut state, 1);
            assert_eq!(lesson(&state).stage, stage);
            assert!(state.announcement.text.ends_with(&lesson(&state).text().to_string()));
            assert!(state.entries().is_empty());
        }
        let placed = lesson(&state).step.place().unwrap();
        press(&mut state, 1);
        assert_eq!(state.game().grid().get(placed.cell), Some(placed.digit));
        assert_eq!((&state.advice, state.game().hints()), (&Advice::None, 1));
    }

    #[test]
    fn presses_before_the_answer_are_not_lost() {
        let mut state = opened(STUCK);
        (0..3).for_each(|_| state.play(PlayAction::Explain));
        state.run_worker();
        assert_eq!(lesson(&state).stage, Stage::Reason);
    }

    #[test]
    fn an_answer_for_an_earlier_position_is_dropped() {
        let mut state = easy();
        state.play(PlayAction::Explain);
        let stale = state.step_answer().unwrap();
        state.enter(cell(1, 3), 4);
        state.play(PlayAction::Explain);
        state.apply(stale);
        assert_eq!(state.advice, Advice::Explain { presses: 1 });
    }

    #[test]
    fn an_elimination_is_remembered_until_it_is_undone() {
        let (mut state, step) = at_an_elimination();
        press(&mut state, 4);
        assert_ne!(lesson(&state).step, step);
        state.play(PlayAction::Undo);
        press(&mut state, 1);
        assert_eq!(lesson(&state).step, step);
    }

    #[test]
    fn what_the_player_has_crossed_out_is_not_explained_again() {
        let (mut state, step) = at_an_elimination();
        state.make(Move::FillCandidates);
        for gone in step.eliminate() {
            state.make(Move::Centre(gone.cell.into(), gone.digit));
        }
        press(&mut state, 1);
        assert!(lesson(&state).step.eliminate().iter().all(|c| !step.eliminate().contains(c)));
    }

    #[test]
    fn a_lesson_stays_until_the_last_of_its_candidates_is_removed_by_hand() {
        let mut state = playing(STUCK);
        state.make(Move::FillCandidates);
        press(&mut state, 3);
        while lesson(&state).step.eliminate().len() < 2 || lesson(&state).step.place().is_some() {
            press(&mut state, 4);
        }
        for gone in lesson(&state).step.eliminate() {
            let drawing = state.lesson_drawing(&lesson(&state));
            assert!(drawing.picture[gone.cell].contents.candidates.contains(gone.digit));
            state.make(Move::Centre(gone.cell.into(), gone.digit));
        }
        assert_eq!(state.advice, Advice::None);
    }

    #[test]
    fn corner_marks_alone_rule_nothing_out() {
        let mut state = easy();
        state.make(Move::Corner(cell(1, 3).into(), digit(1)));
        let expected: DigitSet = [1, 2, 4].map(digit).into_iter().collect();
        assert_eq!(state.position().unwrap().candidates[cell(1, 3)], expected);
    }
}
