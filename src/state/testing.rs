//! Shorthands for the reducers' tests. Rows and columns count from 1.

use std::rc::Rc;

use ninefold_core::hint::Ranking;
use ninefold_core::logic::{Step, next_step};
use ninefold_core::search::solve;
use ninefold_core::{Cell, CellSet, Digit, Puzzle, Rules};
use ninefold_game::Game;
use ninefold_game::protocol::{NextStep, Solve};
use ninefold_game::results::Results;
use ninefold_game::shelf::{Shelf, Store, StoreError};

use super::{Action, PlayAction, Select, State};

pub(crate) const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// Singles get stuck on this one.
pub(crate) const STUCK: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

pub(crate) fn cell(row: usize, col: usize) -> Cell {
    Cell::at(row - 1, col - 1).unwrap()
}

pub(crate) fn cells(places: &[(usize, usize)]) -> CellSet {
    places.iter().map(|&(row, col)| cell(row, col)).collect()
}

pub(crate) fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub(crate) fn puzzle(clues: &str) -> Puzzle {
    Puzzle::new(Rules::classic(), clues.parse().unwrap()).unwrap()
}

/// What the worker would answer.
pub(crate) fn step_for(job: &NextStep) -> Option<Step> {
    next_step(&job.puzzle, &job.position())
}

/// A game that the worker has said nothing about yet.
pub(crate) fn opened(clues: &str) -> State {
    let mut state = State::default();
    state.apply(Action::Open(Rc::new(Game::new(Rules::classic(), clues.parse().unwrap(), 0))));
    state
}

pub(crate) fn playing(clues: &str) -> State {
    let mut state = opened(clues);
    state.run_worker();
    state
}

pub(crate) fn easy() -> State {
    playing(EASY)
}

impl State {
    pub(crate) fn game(&self) -> &Game {
        self.game.as_ref().unwrap()
    }

    /// The cells that have been filled since the start.
    pub(crate) fn entries(&self) -> CellSet {
        self.game().grid().filled() - self.game().clues().filled()
    }

    pub(crate) fn enter(&mut self, cell: Cell, value: u8) {
        self.play(PlayAction::Select(Select::Press(cell)));
        self.play(PlayAction::Key(digit(value), None));
    }

    pub(crate) fn ranking_answer(&self) -> Option<Action> {
        let job = self.wanted_ranking()?;
        let ranking = Ranking::of(&job.puzzle, &job.board);
        Some(Action::Ranked(Rc::new(job), Rc::new(ranking)))
    }

    pub(crate) fn step_answer(&self) -> Option<Action> {
        let job = self.wanted_step()?;
        let step = step_for(&job).map(Rc::new);
        Some(Action::Explained(Rc::new(job), step))
    }

    /// Answers all that the state is waiting for.
    pub(crate) fn run_worker(&mut self) {
        let job = Solve { rules: self.game().rules().clone(), grid: *self.game().clues() };
        if self.game().solution().is_none() && self.flaw.is_none() {
            let solutions = solve(&job.rules, &job.grid);
            self.apply(Action::Solved(Rc::new(job), solutions.map(Rc::new)));
        }
        while let Some(answer) = self.ranking_answer().or_else(|| self.step_answer()) {
            self.apply(answer);
        }
    }
}

/// The results of different puzzles, from the values of their records.
pub(crate) fn results(values: &[&str]) -> Results {
    let mut shelf = Shelf::new(NoStore);
    for (puzzle, value) in values.iter().enumerate() {
        shelf.put_record("results", &format!("0-{puzzle:08x}.{puzzle}"), value);
    }
    shelf.results()
}

/// It leaves everything in the shelf's memory.
struct NoStore;

impl Store for NoStore {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&mut self, _: &str, _: &str) -> Result<(), StoreError> {
        Err(StoreError::Blocked)
    }

    fn remove(&mut self, _: &str) {}
}
