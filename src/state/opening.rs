//! Puts a game on the board.

use std::rc::Rc;

use ninefold_core::{Message, message};
use ninefold_game::{Game, Move};

use super::{Advice, PlayAction, State};

impl State {
    pub(super) fn open(&mut self, game: Rc<Game>) {
        self.meet_modes_of(&game);
        let (clues, is_untouched) = (game.clues().filled().len(), game.grid() == *game.clues());
        *self = Self {
            game: Some(game),
            held: self.held,
            notice: self.notice.take(),
            announcement: self.announcement.clone(),
            ..Self::new(self.settings)
        };
        let mut news = vec![message!(spoken_opened, clues)];
        if !self.rules().is_classic() {
            news.push(self.rules().statement());
            self.advice = if is_untouched { Advice::Rules } else { Advice::None };
        }
        self.announce(Message::sentences(news));
    }

    pub(super) fn replace(&mut self, mut game: Rc<Game>) {
        let Some(old) = self.game.take().filter(|old| old.same_puzzle(&game)) else {
            return self.open(game);
        };
        if let Some(&solution) = old.solution() {
            Rc::make_mut(&mut game).set_solution(solution);
        }
        if !old.same_position(&game) && self.flaw.is_none() {
            self.dismiss();
        }
        // A finished game could not be resumed.
        self.paused &= !game.is_finished();
        self.game = Some(game);
    }

    /// A finished game keeps its result, and the puzzle is played again as a new game.
    pub(super) fn restart(&mut self, now_ms: u64) {
        match self.game.as_ref().filter(|game| game.is_finished()) {
            Some(finished) => self.open(Rc::new(finished.again(now_ms))),
            None => self.play(PlayAction::Move(Move::Restart)),
        }
    }
}
