//! What the worker finds out about the game's puzzle: its solution or its flaw, and its rating.

use std::rc::Rc;

use ninefold_core::{Grid, Message, NotUnique, Puzzle, Rules, Solutions, Undecided, message};
use ninefold_game::protocol::Solve;
use ninefold_game::{Difficulty, Game};

use super::State;

impl State {
    /// Whether the worker has yet to say if the puzzle has exactly one solution.
    pub fn awaits_verdict(&self) -> bool {
        self.flaw.is_none() && self.game.as_ref().is_some_and(|game| game.solution().is_none())
    }

    /// The [`flaw`](Self::flaw) in words.
    pub(super) fn verdict(&self) -> Option<Message> {
        self.flaw.map(|it| if self.has_cancelled { message!(enter_stopped) } else { it.message() })
    }

    pub(super) fn solved(&mut self, job: &Solve, solutions: Result<&Solutions, &Undecided>) {
        let Some(game) = self.game_of(&job.rules, &job.grid) else { return };
        match solutions {
            Ok(&Solutions::Unique(solution)) => game.set_solution(solution),
            Ok(Solutions::None) => self.flaw = Some(NotUnique::NoSolution),
            Ok(Solutions::Several(..)) => self.flaw = Some(NotUnique::SeveralSolutions),
            Err(Undecided) => self.flaw = Some(NotUnique::Undecided),
        }
        self.resume_help();
    }

    pub(super) fn cancel_solving(&mut self) {
        if self.awaits_verdict() {
            (self.flaw, self.has_cancelled) = (Some(NotUnique::Undecided), true);
            self.resume_help();
        }
    }

    pub(super) fn rated(&mut self, puzzle: &Puzzle, difficulty: Difficulty) {
        if let Some(game) = self.game_of(puzzle.rules(), puzzle.clues()) {
            game.set_difficulty(difficulty);
        }
    }

    /// The game, unless another has been opened since the worker was asked about this puzzle.
    fn game_of(&mut self, rules: &Rules, clues: &Grid) -> Option<&mut Game> {
        self.game.as_mut().filter(|game| game.is_of(rules, clues)).map(Rc::make_mut)
    }
}
