//! The textbook search as a film: it can be run, stepped and wound back.
//!
//! This is the one search that runs in the page, since showing it is its purpose. A frame takes a
//! bounded number of steps, so the page stays responsive however long the search is.

use std::rc::Rc;

use ninefold_core::search::textbook::{Search, Step};
use ninefold_core::{Candidate, Grid, Message, Rules, message};

use crate::state::{Picture, Tint};

/// The search only runs forwards, so winding back replays it from a copy made this often.
const COPY_EVERY: u64 = 1 << 15;

#[derive(Clone)]
struct Frame {
    search: Search,
    steps: u64,
    last: Option<Step>,
}

#[derive(Clone)]
pub struct Backtrack {
    rules: Rules,
    clues: Grid,
    frame: Frame,
    /// The frames at the multiples of [`COPY_EVERY`] reached so far.
    copies: Rc<Vec<Frame>>,
    exhausted: bool,
}

#[derive(Clone, Copy)]
pub enum BacktrackAction {
    Forward(u64),
    Back,
    Restart,
}

impl Backtrack {
    pub fn new(rules: Rules, clues: Grid) -> Self {
        let frame = Frame { search: Search::new(&rules, &clues), steps: 0, last: None };
        Self { rules, clues, copies: Rc::new(vec![frame.clone()]), frame, exhausted: false }
    }

    pub fn apply(&mut self, action: BacktrackAction) {
        match action {
            BacktrackAction::Forward(steps) => self.advance(steps),
            BacktrackAction::Back => self.wind_back_to(self.steps().saturating_sub(1)),
            BacktrackAction::Restart => self.wind_back_to(0),
        }
    }

    /// The digits written and taken back so far.
    pub const fn steps(&self) -> u64 {
        self.frame.steps
    }

    /// The digits taken back so far. Every other one that was written is still on the board.
    pub fn undone(&self) -> u64 {
        (self.steps() - (self.frame.search.grid().filled() - self.clues.filled()).len() as u64) / 2
    }

    /// Whether the search has found a solution, or that there is none.
    pub fn is_over(&self) -> bool {
        self.exhausted || self.is_solved()
    }

    fn is_solved(&self) -> bool {
        let grid = self.frame.search.grid();
        grid.open().is_empty() && self.rules.clashes(grid).is_empty()
    }

    pub fn picture(&self) -> Picture {
        let picture = Picture::of(&self.rules, &self.clues).with_digits(self.frame.search.grid());
        match self.frame.last.filter(|_| !self.is_over()) {
            Some(Step::Place(placed)) => picture.with_tint(placed.cell.into(), Tint::Good),
            Some(Step::Undo(cell)) => picture.with_tint(cell.into(), Tint::Bad),
            _ => picture,
        }
    }

    /// What the last step did.
    pub fn text(&self) -> Message {
        match self.frame.last {
            _ if self.is_solved() => message!(teach_search_solved),
            _ if self.exhausted => message!(teach_search_exhausted),
            Some(Step::Place(Candidate { cell, digit })) => {
                message!(teach_search_write, digit, cell)
            }
            Some(Step::Undo(cell)) => message!(teach_search_take_back, cell),
            _ => message!(teach_search_plan),
        }
    }

    fn advance(&mut self, steps: u64) {
        if self.is_over() {
            return;
        }
        for _ in 0..steps {
            match self.frame.search.next() {
                Some(Step::Solved) => return,
                Some(step) => (self.frame.steps, self.frame.last) = (self.steps() + 1, Some(step)),
                None => {
                    self.exhausted = true;
                    return;
                }
            }
            if self.steps() == self.copies.len() as u64 * COPY_EVERY {
                Rc::make_mut(&mut self.copies).push(self.frame.clone());
            }
        }
    }

    fn wind_back_to(&mut self, steps: u64) {
        self.frame = self.copies[(steps / COPY_EVERY) as usize].clone();
        self.exhausted = false;
        self.advance(steps % COPY_EVERY);
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::search::textbook;

    use super::BacktrackAction::{Back, Forward, Restart};
    use super::*;
    use crate::state::testing::EASY;

    const SLOW: &str =
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    fn after(clues: &str, actions: &[BacktrackAction]) -> Backtrack {
        let mut film = Backtrack::new(Rules::default(), clues.parse().unwrap());
        actions.iter().for_each(|&action| film.apply(action));
        film
    }

    #[test]
    fn it_stops_at_the_solution_with_the_engines_count() {
        let film = after(EASY, &[Forward(u64::MAX), Forward(1)]);
        let tally = textbook::count(Rules::classic(), &EASY.parse().unwrap(), 1, u64::MAX).unwrap();
        assert!(film.is_solved());
        assert_eq!((film.steps(), film.undone()), (tally.steps, (tally.steps - 51) / 2));
    }

    #[test]
    fn a_step_back_undoes_a_step_forward_also_across_a_copy() {
        for steps in [0, 7, COPY_EVERY - 1, COPY_EVERY, 2 * COPY_EVERY + 5] {
            let [there, again] =
                [after(SLOW, &[Forward(steps)]), after(SLOW, &[Forward(steps + 1), Back])];
            assert_eq!((again.steps(), again.picture()), (steps, there.picture()));
        }
    }

    #[test]
    fn a_puzzle_without_a_solution_says_so_and_can_start_again() {
        let broken = EASY.replacen("53.", "531", 1);
        assert!(
            after(&broken, &[Forward(u64::MAX)])
                .text()
                .to_string()
                .ends_with("there is no solution.")
        );
        assert!(!after(&broken, &[Forward(u64::MAX), Restart]).is_over());
    }
}
