//! A request for a new puzzle.

use std::rc::Rc;

use ninefold_core::generate::{Goal, levels};
use ninefold_core::logic::{Level, Technique};
use ninefold_core::{Preset, Symmetry};
use ninefold_game::protocol::Progress;
use ninefold_game::{Daily, Game};

use super::{DialogKind, Settings, State, Toggle};

/// The puzzle that a player has asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub preset: Preset,
    pub goal: Goal,
    pub symmetry: Symmetry,
    /// The day that gives the seed. Without one the seed is random.
    pub daily: Option<Daily>,
    /// The puzzle gets a beginner's clues as well.
    pub for_beginner: bool,
}

impl Order {
    pub fn level(level: Level, symmetry: Symmetry) -> Self {
        let goal = Goal::Level(level);
        Self { preset: Preset::CLASSIC, goal, symmetry, daily: None, for_beginner: false }
    }

    pub fn beginner(symmetry: Symmetry) -> Self {
        Self { for_beginner: true, ..Self::level(Level::Easy, symmetry) }
    }

    /// It is one of the course's stored puzzles, which have no symmetry.
    pub fn practice(technique: Technique) -> Self {
        let symmetry = Symmetry::None;
        Self { goal: Goal::Technique(technique), ..Self::level(Level::Easy, symmetry) }
    }

    /// The same puzzle for everyone, so no setting has a say in it.
    pub fn daily(daily: Daily) -> Self {
        let order = Self::level(daily.level(), Daily::SYMMETRY);
        Self { preset: daily.preset(), daily: Some(daily), ..order }
    }
}

/// The level nearest to `wanted` at which puzzles of `preset` can be made, if there is any.
pub(super) fn nearest_level(preset: Preset, wanted: Level) -> Option<Level> {
    levels(preset).iter().copied().min_by_key(|level| level.stars().abs_diff(wanted.stars()))
}

impl Settings {
    /// A puzzle like the last one.
    pub fn usual_order(&self) -> Order {
        match self.is_on(Toggle::Beginner) && self.level == Level::Easy {
            true => Order::beginner(self.symmetry),
            false => Order::level(self.level, self.symmetry),
        }
    }
}

/// An order in the worker's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Making {
    pub order: Order,
    pub progress: Option<Progress>,
    /// The search has ended without a puzzle.
    pub gave_up: bool,
    /// It was placed in the dialog that is open, which is waiting for it.
    pub in_dialog: bool,
}

impl State {
    pub(super) fn order(&mut self, order: Order) {
        if let (Preset::CLASSIC, Goal::Level(level), None) = (order.preset, order.goal, order.daily)
        {
            self.settings = self.settings.with(Toggle::Beginner, order.for_beginner);
            self.settings.level = level;
        }
        let in_dialog = self.dialog.is_some();
        self.making = Some(Making { order, progress: None, gave_up: false, in_dialog });
    }

    /// Only a dialog can say that the search has failed, and offer another.
    pub(super) fn give_up(&mut self) {
        if let Some(making) = &mut self.making {
            making.gave_up = true;
            making.in_dialog |= self.dialog.is_none();
            self.dialog.get_or_insert(DialogKind::NewGame);
        }
    }

    /// A puzzle that comes late goes onto the board behind whatever the player has turned to.
    pub(super) fn deliver(&mut self, game: Rc<Game>) {
        let Some(making) = self.making else { return };
        let (screen, scan, dialog) = (self.screen.clone(), self.scan, self.dialog);
        self.open(game);
        if !making.in_dialog {
            (self.screen, self.scan, self.dialog) = (screen, scan, dialog);
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_core::Rules;

    use super::*;
    use crate::state::testing::{EASY, STUCK, playing};
    use crate::state::{Action, Screen};

    fn after(mut state: State, actions: impl IntoIterator<Item = Action>) -> State {
        actions.into_iter().for_each(|action| state.apply(action));
        state.apply(Action::OrderMade(Rc::new(Game::new(
            Rules::classic(),
            EASY.parse().unwrap(),
            0,
        ))));
        state
    }

    fn order() -> Action {
        Action::Order(Settings::default().usual_order())
    }

    const NEW_GAME: Action = Action::Dialog(Some(DialogKind::NewGame));

    #[test]
    fn a_late_first_puzzle_leaves_the_player_where_they_are() {
        for away in [Action::Show(Screen::Enter("".into())), NEW_GAME] {
            let state = after(State::default(), [order(), away]);
            assert_eq!((state.game.is_some(), state.layers()), (true, 1));
        }
    }

    #[test]
    fn the_usual_order_is_the_last_one() {
        let mut state = State::default();
        let symmetry = state.settings.symmetry;
        for order in [Order::beginner(symmetry), Order::level(Level::Easy, symmetry)] {
            state.apply(Action::Order(order));
            assert_eq!(state.settings.usual_order(), order);
        }
    }

    #[test]
    fn a_search_that_fails_at_the_board_says_so_in_new_game() {
        let mut state = playing(STUCK);
        [order(), Action::OrderGaveUp].into_iter().for_each(|action| state.apply(action));
        assert_eq!(state.dialog, Some(DialogKind::NewGame));
        assert_eq!(after(state, [order()]).layers(), 0);
    }

    #[test]
    fn a_puzzle_closes_the_dialog_that_waits_for_it() {
        assert_eq!(after(playing(STUCK), [NEW_GAME, order()]).layers(), 0);
    }

    #[test]
    fn leaving_the_dialog_in_any_way_calls_off_its_order() {
        for leave in [Action::Back, Action::Show(Screen::Enter("".into()))] {
            let state = after(playing(STUCK), [NEW_GAME, order(), leave]);
            assert_eq!(state.game().clues().to_string(), STUCK);
        }
    }
}
