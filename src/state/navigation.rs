//! The screens and dialogs that lie over the board, and the way back through them.

use ninefold_game::Date;

use super::learn::Route;
use super::{State, Toggle, draft};

/// What fills the window.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Screen {
    #[default]
    Play,
    /// Entering a puzzle, starting from this text.
    Enter(draft::Source),
    /// The solution of the game's puzzle, step by step.
    Walkthrough,
    /// The steps from the game's position to its next digit.
    Story,
    /// The course.
    Learn(Route),
}

/// What lies over the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKind {
    Menu,
    NewGame,
    Print,
    Games,
    Statistics,
    /// The daily puzzles of this day, or else of today.
    Calendar(Option<Date>),
    Share,
    /// The rules of the game.
    Rules,
    Settings,
    Keys,
    HowToPlay,
    About,
    /// The rules of the puzzle that is being entered.
    EntryRules,
    /// The form in which a setter orders a puzzle.
    Order,
    /// The solutions of the grid that is being entered.
    Solutions,
}

impl State {
    pub(super) fn show(&mut self, screen: Screen) {
        if matches!(screen, Screen::Walkthrough | Screen::Story) {
            self.count_reading();
        }
        (self.screen, self.scan) = (screen, None);
        self.show_dialog(None);
    }

    /// A draft that is open stays as it is.
    pub(super) fn show_scan(&mut self, picture: Option<u32>) {
        let is_entering = matches!(self.screen, Screen::Enter(_));
        self.show(if is_entering { self.screen.clone() } else { Screen::Enter("".into()) });
        self.scan = picture;
    }

    /// Closing the dialog calls off its order, unless that would leave an empty board.
    pub(super) fn show_dialog(&mut self, dialog: Option<DialogKind>) {
        self.making = self.making.filter(|_| self.game.is_none());
        self.making.iter_mut().for_each(|making| making.in_dialog = false);
        self.notice_is_late = false;
        self.to_import = None;
        if dialog == Some(DialogKind::HowToPlay) {
            self.settings = self.settings.with(Toggle::OfferHelp, false);
        }
        self.dialog = dialog;
    }

    /// Takes away the uppermost of the [`layers`](Self::layers).
    pub(super) fn back(&mut self) {
        match self.screen {
            _ if self.dialog.is_some() => self.show_dialog(None),
            _ if self.scan.is_some() && self.adjusts_scan => self.adjusts_scan = false,
            _ if self.scan.is_some() => self.scan = None,
            Screen::Learn(Route::Lesson(_)) => self.show(Screen::Learn(Route::Contents)),
            Screen::Play => self.has_bench_card = false,
            _ => self.show(Screen::Play),
        }
    }

    /// How many screens and dialogs lie over the board.
    pub fn layers(&self) -> usize {
        [
            self.screen != Screen::Play || self.has_bench_card,
            matches!(self.screen, Screen::Learn(Route::Lesson(_))),
            self.scan.is_some(),
            self.scan.is_some() && self.adjusts_scan,
            self.dialog.is_some(),
        ]
        .map(usize::from)
        .iter()
        .sum()
    }
}
