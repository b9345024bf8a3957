//! Help for the player: hints, the hint map, checks, and the way back from a mistake.

mod children;
mod counting;
mod show;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use ninefold_core::hint::{Hint, Ranking};
use ninefold_core::{Cell, CellSet, message};
use ninefold_game::protocol::Hints;
use ninefold_game::{Game, Move};

pub(super) use counting::Counted;
pub use show::{Card, Tone};

use super::teach::Lesson;
use super::{Selection, State, Toggle, words};

/// What the card beside the board is about.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Advice {
    #[default]
    None,
    /// The puzzle has no solution, or several.
    Verdict,
    /// What the rules ask of the player.
    Rules,
    /// This was asked for before the worker had solved the puzzle.
    Waiting(Errand),
    /// A hint has been filled in. `could_gain` if some hint would have opened or narrowed a cell.
    /// `selected` is the empty cell at which the player was.
    Revealed { hint: Hint, singles_finish: bool, could_gain: bool, selected: Option<Cell> },
    /// The worth of every reveal, once the worker has sent it.
    Map(Option<Rc<Ranking>>),
    /// Some digits are wrong. Which ones is a spoiler.
    Mistakes { shown: bool },
    /// Some marks rule out the true digit.
    WrongMarks { shown: bool },
    /// This many selected digits were checked, and `wrong` of them are wrong.
    CheckedCells { checked: usize, wrong: usize },
    /// The board was checked and has no mistake.
    AllRight,
    /// This many moves were taken back.
    Rewound(usize),
    /// A step has removed candidates from these cells, where no marks show it.
    RuledOut(CellSet),
    /// Explain has been pressed this often at this position, and waits for the worker.
    Explain { presses: u32 },
    /// A step is being explained.
    Lesson(Lesson),
}

/// A request that needs the solution, and nothing else from the worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Check(CellSet),
    Solve,
}

impl State {
    /// Whether the player has asked for help that the worker has yet to give.
    pub fn awaits_help(&self) -> bool {
        self.hints_owed > 0
            || matches!(
                self.advice,
                Advice::Waiting(_) | Advice::Map(None) | Advice::Explain { .. }
            )
    }

    /// The job whose answer a hint or the map is waiting for.
    pub fn wanted_ranking(&self) -> Option<Hints> {
        let wanted = self.hints_owed > 0 || self.advice == Advice::Map(None);
        let game = self.game.as_ref().filter(|_| wanted)?;
        Some(Hints { puzzle: game.puzzle()?, board: game.grid() })
    }

    pub(super) fn hint(&mut self) {
        if self.picked_hint().is_some() {
            self.pick_from_map();
        } else if self.can_help() {
            self.hints_owed = self.hints_owed.saturating_add(1);
        }
    }

    /// The empty cell that the card of a hint offers as well: the selected one, or else the one that
    /// was selected before the hint.
    pub fn offered_cell(&self) -> Option<Cell> {
        let Advice::Revealed { selected, .. } = self.advice else { return None };
        self.empty_selected_cell().or(selected.filter(|&cell| self.is_empty(cell)))
    }

    pub(super) fn hint_offered(&mut self) {
        // A second press must not reveal a second cell.
        if let Some(cell) = self.offered_cell().filter(|_| self.hints_owed == 0)
            && self.can_help()
        {
            (self.hint_for, self.hints_owed) = (Some(cell), 1);
        }
    }

    fn empty_selected_cell(&self) -> Option<Cell> {
        self.selection.cells.single().filter(|&cell| self.is_empty(cell))
    }

    fn is_empty(&self, cell: Cell) -> bool {
        self.game.as_ref().is_some_and(|game| game.square(cell).digit.is_none())
    }

    pub(super) fn map(&mut self) {
        if matches!(self.advice, Advice::Map(_)) {
            self.dismiss();
        } else if self.can_help() {
            self.selection = self.selection.cleared();
            self.advice = Advice::Map(None);
        }
    }

    pub(super) fn explain(&mut self) {
        let presses = if let Advice::Explain { presses } = self.advice { presses } else { 0 };
        let assists = self.settings.assists();
        if !self.can_help() {
            return;
        }
        if self.game.as_ref().is_some_and(|game| !game.wrong_marks(assists).is_empty()) {
            self.count_warning();
            return self.advise(Advice::WrongMarks { shown: false });
        }
        self.selection = self.selection.cleared();
        if !self.go_on_teaching() {
            self.advice = Advice::Explain { presses: presses.saturating_add(1) };
        }
    }

    /// Checks the entries among `cells`, or the whole board if there are none.
    pub(super) fn check(&mut self, cells: CellSet) {
        if self.flaw.is_some() {
            return self.advise(Advice::Verdict);
        }
        if self.awaits_verdict() {
            return self.advise(Advice::Waiting(Errand::Check(cells)));
        }
        let Some(game) = self.game_mut().filter(|game| !game.is_finished()) else { return };
        let entries = cells & (game.grid().filled() - game.clues().filled());
        let scope = if entries.is_empty() { game.rules().cells() } else { entries };
        let Some(wrong) = game.check(scope).map(CellSet::len) else { return };
        self.note_check();
        self.advise(match (entries.len(), wrong) {
            (0, 0) => Advice::AllRight,
            (0, _) => Advice::Mistakes { shown: false },
            (checked, _) => Advice::CheckedCells { checked, wrong },
        });
    }

    pub(super) fn show_mistakes(&mut self) {
        self.count_warning();
        match self.advice {
            Advice::WrongMarks { .. } => self.advise(Advice::WrongMarks { shown: true }),
            _ => self.advise(Advice::Mistakes { shown: true }),
        }
    }

    pub(super) fn rewind(&mut self) {
        self.count_warning();
        if let Some(moves) = self.game_mut().map(Game::rewind) {
            self.advise(Advice::Rewound(moves));
        }
    }

    pub(super) fn dismiss(&mut self) {
        (self.advice, self.hints_owed, self.hint_for) = (Advice::None, 0, None);
    }

    pub(super) fn ranked(&mut self, job: &Hints, ranking: Rc<Ranking>) {
        if self.wanted_ranking().as_ref() != Some(job) || !self.can_help() {
            return;
        }
        if self.hints_owed == 0 {
            self.count_reading();
            return self.advise(Advice::Map(Some(ranking)));
        }
        self.hints_owed -= 1;
        let named = self.hint_for.take();
        if let Some(&hint) = ranking.hints.iter().find(|it| named.is_none_or(|at| at == it.cell()))
        {
            self.reveal(hint, &ranking);
        }
    }

    /// The hint for the one cell that is selected on the map.
    pub fn picked_hint(&self) -> Option<Hint> {
        let Advice::Map(Some(ranking)) = &self.advice else { return None };
        let cell = self.selection.cells.single()?;
        ranking.hints.iter().find(|hint| hint.cell() == cell).copied()
    }

    pub(super) fn pick_from_map(&mut self) {
        if let (Some(hint), Advice::Map(Some(ranking))) = (self.picked_hint(), self.advice.clone())
        {
            self.reveal(hint, &ranking);
        }
    }

    /// Help may be asked for before the verdict is in. This is where it is judged after all.
    pub(super) fn resume_help(&mut self) {
        match self.advice {
            Advice::Waiting(Errand::Check(cells)) => self.check(cells),
            Advice::Waiting(Errand::Solve) => self.make(Move::Solve),
            _ if self.flaw.is_some() || self.awaits_help() => _ = self.can_help(),
            _ => {}
        }
    }

    /// After a move: keeps the advice that still holds, and remarks on a full board.
    pub(super) fn review(&mut self) {
        let Some(game) = self.game.clone() else { return };
        let (empty, mistakes) = (game.grid().open(), game.mistakes());
        let still_holds = match self.advice {
            Advice::Revealed { hint, .. } => !(show::gained(&hint) & empty).is_empty(),
            Advice::Mistakes { shown } => shown && !mistakes.is_empty(),
            Advice::WrongMarks { shown } => {
                shown && !game.wrong_marks(self.settings.assists()).is_empty()
            }
            Advice::Waiting(_) => true,
            _ => self.lesson_holds(),
        };
        if game.is_finished() {
            self.dismiss();
            (self.selection, self.brush) = (self.selection.cleared(), None);
            self.announce(words::finish(&game));
        } else if !still_holds && empty.is_empty() && !mistakes.is_empty() {
            self.advise(Advice::Mistakes { shown: false });
        } else if !still_holds {
            self.advice = Advice::None;
        }
    }

    pub(super) fn advise(&mut self, advice: Advice) {
        self.advice = match advice {
            Advice::Mistakes { .. } if self.settings.is_on(Toggle::ShowMistakes) => {
                Advice::Mistakes { shown: true }
            }
            _ => advice,
        };
        if let Some(Card { title, text, .. }) = self.card() {
            self.announce(message!(spoken_card, title, text));
        }
    }

    /// Whether help makes sense on this board. If not, the player is told what is in the way.
    fn can_help(&mut self) -> bool {
        let Some(game) = self.unfinished_game() else {
            return false;
        };
        let obstacle = match self.flaw {
            Some(_) => Advice::Verdict,
            None if game.mistakes().is_empty() => return true,
            None => Advice::Mistakes { shown: self.advice == Advice::Mistakes { shown: true } },
        };
        (self.hints_owed, self.hint_for) = (0, None);
        self.count_warning();
        self.advise(obstacle);
        false
    }

    fn reveal(&mut self, hint: Hint, ranking: &Ranking) {
        let selected = self.offered_cell().or(self.empty_selected_cell());
        (self.selection, self.brush) = (Selection::of(hint.cell()), None);
        self.make(Move::Reveal(hint.cell()));
        if self.unfinished_game().is_some() {
            let could_gain = ranking.hints.iter().any(|other| !show::gained(other).is_empty());
            let singles_finish = ranking.singles_finish;
            self.advise(Advice::Revealed { hint, singles_finish, could_gain, selected });
        }
    }
}
