//! A walk through a whole solution. The steps arrive one by one, so the first is there at once.

use std::rc::Rc;

use ninefold_core::Puzzle;
use ninefold_core::logic::{Step, Technique};
use ninefold_game::protocol::{NextStep, Progress};

use super::{Drawing, Reading};
use crate::state::Picture;

#[derive(Clone, Default, PartialEq)]
pub struct Walk {
    /// Each step, with the position that it starts from.
    steps: Vec<Rc<(NextStep, Step)>>,
    /// The position after all of them. `None` until the puzzle is known to have one solution.
    end: Option<NextStep>,
    /// The step on show. One past the last stands for `end`.
    at: usize,
    /// Where `at` goes on to as more steps arrive.
    goal: Option<Goal>,
    /// The reader has asked for no more steps.
    is_stopped: bool,
    /// How much of that step's reason is on show.
    pub reading: Reading,
}

/// A place in the solution, which the worker may not have reached yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// The next step that is no single.
    BeyondSingles,
    End,
}

pub enum WalkAction {
    Begin(Box<Puzzle>),
    /// The worker's answer to [`Walk::wanted`].
    Extend(Box<(NextStep, Step)>),
    GoTo(usize),
    By(isize),
    Seek(Goal),
    /// Stops the search for more steps, or lets it go on.
    Stop(bool),
    Follow(Reading),
}

impl Walk {
    fn new(puzzle: Puzzle) -> Self {
        let board = *puzzle.clues();
        let end = NextStep { candidates: puzzle.rules().candidates(&board), puzzle, board };
        Self { end: Some(end), ..Self::default() }
    }

    pub fn apply(&mut self, action: WalkAction) {
        match action {
            WalkAction::Begin(puzzle) => *self = Self { goal: self.goal, ..Self::new(*puzzle) },
            WalkAction::Extend(answer) if Some(&answer.0) == self.end.as_ref() => {
                self.end = Some(answer.0.after(&answer.1));
                self.steps.push(answer.into());
                self.pursue();
            }
            WalkAction::Extend(_) => {}
            WalkAction::Stop(is_stopped) => self.is_stopped = is_stopped,
            WalkAction::GoTo(index) => {
                (self.at, self.goal) = (index.min(self.steps.len()), None);
                self.reading = Reading::Whole;
            }
            WalkAction::Follow(reading) => self.reading = reading,
            WalkAction::By(steps) => {
                self.apply(WalkAction::GoTo(self.at.saturating_add_signed(steps)))
            }
            WalkAction::Seek(goal) => {
                self.apply(WalkAction::By(1));
                (self.goal, self.is_stopped) = (Some(goal), false);
                self.pursue();
            }
        }
    }

    fn pursue(&mut self) {
        let Some(goal) = self.goal else { return };
        let passed = |step: &&Step| goal == Goal::End || is_single(step);
        self.at += self.steps().skip(self.at).take_while(passed).count();
        self.goal = self.goal.filter(|_| self.at == self.steps.len());
    }

    /// The job that gives the next step, until the grid is full.
    pub fn wanted(&self) -> Option<NextStep> {
        self.end.clone().filter(|_| !self.is_complete() && !self.is_stopped)
    }

    pub const fn is_stopped(&self) -> bool {
        self.is_stopped
    }

    /// The candidates that the steps so far have settled, of all.
    pub fn progress(&self) -> Option<Progress> {
        let left = |position: &NextStep| position.candidates.within(position.board.open()).count();
        let end = self.end.as_ref()?;
        let total = left(self.steps.first().map_or(end, |first| &first.0)) as u32;
        Some(Progress { done: total - left(end) as u32, total })
    }

    pub fn is_complete(&self) -> bool {
        self.end.as_ref().is_some_and(|end| end.board.open().is_empty())
    }

    pub const fn at(&self) -> usize {
        self.at
    }

    pub fn steps(&self) -> impl ExactSizeIterator<Item = &Step> {
        self.steps.iter().map(|entry| &entry.1)
    }

    pub fn step(&self) -> Option<&Step> {
        self.steps().nth(self.at)
    }

    pub fn drawing(&self) -> Option<Drawing> {
        match self.steps.get(self.at).map(Rc::as_ref) {
            Some((position, step)) => Some(Drawing::of(
                step,
                self.reading,
                Picture::of_position(position),
                &position.candidates,
            )),
            None => self.end.as_ref().map(Picture::of_position).map(Drawing::plain),
        }
    }

    /// How often each technique is used, in the order of first use.
    pub fn tally(&self) -> Vec<(Technique, usize)> {
        let mut tally: Vec<(Technique, usize)> = Vec::new();
        for technique in self.steps().map(Step::technique) {
            match tally.iter_mut().find(|entry| entry.0 == technique) {
                Some(entry) => entry.1 += 1,
                None => tally.push((technique, 1)),
            }
        }
        tally
    }
}

fn is_single(step: &Step) -> bool {
    matches!(
        step.technique(),
        Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle
    )
}

#[cfg(test)]
mod tests {
    use ninefold_core::logic::explain;

    use super::*;
    use crate::state::testing::{STUCK, puzzle, step_for};

    fn answer(walk: &Walk) -> Option<WalkAction> {
        let job = walk.wanted()?;
        let step = step_for(&job).unwrap();
        Some(WalkAction::Extend(Box::new((job, step))))
    }

    fn whole_walk() -> Walk {
        let mut walk = Walk::new(puzzle(STUCK));
        while let Some(action) = answer(&walk) {
            walk.apply(action);
        }
        walk
    }

    #[test]
    fn the_steps_are_those_of_the_engines_explanation() {
        let puzzle = puzzle(STUCK);
        assert!(whole_walk().steps().eq(explain(&puzzle).steps()));
    }

    #[test]
    fn an_answer_that_comes_twice_counts_once() {
        let mut walk = Walk::new(puzzle(STUCK));
        for action in [answer(&walk), answer(&walk)] {
            walk.apply(action.unwrap());
        }
        assert_eq!(walk.steps().len(), 1);
    }

    #[test]
    fn a_stopped_search_keeps_its_steps_and_goes_on_when_asked() {
        let mut walk = Walk::new(puzzle(STUCK));
        walk.apply(answer(&walk).unwrap());
        let (wanted, progress) = (walk.wanted(), walk.progress().unwrap());
        assert!(0 < progress.done && progress.done < progress.total);
        for go_on in [WalkAction::Stop(false), WalkAction::Seek(Goal::End)] {
            walk.apply(WalkAction::Stop(true));
            assert_eq!((walk.wanted(), walk.steps().len()), (None, 1));
            walk.apply(go_on);
            assert_eq!(walk.wanted(), wanted);
        }
        assert_eq!(whole_walk().progress(), Some(Progress { done: progress.total, ..progress }));
    }

    #[test]
    fn moving_stops_at_both_ends_and_skips_singles() {
        let mut walk = whole_walk();
        walk.apply(WalkAction::By(-1));
        assert_eq!(walk.at(), 0);
        walk.apply(WalkAction::Seek(Goal::BeyondSingles));
        assert!(walk.at() > 0 && !is_single(walk.step().unwrap()));
        walk.apply(WalkAction::GoTo(usize::MAX));
        walk.apply(WalkAction::Seek(Goal::BeyondSingles));
        assert_eq!((walk.at(), walk.step()), (walk.steps().len(), None));
    }

    #[test]
    fn a_goal_is_the_same_place_whether_or_not_its_steps_have_arrived() {
        for goal in [Goal::BeyondSingles, Goal::End] {
            let (mut early, mut late) = (Walk::new(puzzle(STUCK)), whole_walk());
            early.apply(answer(&early).unwrap());
            early.apply(WalkAction::Seek(goal));
            while let Some(action) = answer(&early) {
                early.apply(action);
            }
            late.apply(WalkAction::Seek(goal));
            assert_eq!(early.at(), late.at());
        }
    }
}
