//! Everything that the page knows. Only [`State::apply`] changes it. No DOM, clock or worker.

mod action;
mod advice;
pub mod aids;
pub mod bench;
pub mod commission;
pub mod dailies;
pub mod draft;
pub mod finish;
pub mod first_visit;
mod key_press;
pub mod keys;
pub mod learn;
mod modes;
mod navigation;
mod new_puzzle;
mod notice;
mod opening;
mod picture;
mod play;
pub mod print;
pub mod scan;
mod selecting;
mod selection;
mod settings;
pub mod teach;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod variants;
mod verdict;
pub mod words;
mod writing;

use std::rc::Rc;

use ninefold_core::{Cell, Digit, NotUnique, Rules};
use ninefold_game::protocol::Progress;
use ninefold_game::{Game, Layer};

pub use action::Action;
pub use advice::{Advice, Card, Errand, Tone};
pub use navigation::{DialogKind, Screen};
pub use new_puzzle::{Making, Order};
pub use notice::{Announcement, Notice};
pub use picture::{Contents, Face, Picture, Tint};
pub use play::PlayAction;
pub use selection::{Motion, Select, Selection};
pub use settings::{Modes, Settings, TextSize, Theme, Toggle};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub settings: Settings,
    pub screen: Screen,
    /// The number of the picture that is being read, over Enter puzzle.
    pub scan: Option<u32>,
    /// That picture's corners are on show over its reading, to which Back returns.
    pub adjusts_scan: bool,
    /// The card of a step lies over the bench's list, to which Back returns.
    pub has_bench_card: bool,
    pub dialog: Option<DialogKind>,
    pub notice: Option<Notice>,
    /// The notice came after a dialog last opened or closed.
    notice_is_late: bool,
    pub announcement: Announcement,
    /// An export that was dropped or pasted, for the open Games dialog to import.
    pub to_import: Option<draft::Source>,
    /// The puzzle that is being generated.
    pub making: Option<Making>,

    pub game: Option<Rc<Game>>,
    /// Why the game has no solution to hold it against, once that is known.
    pub flaw: Option<NotUnique>,
    /// How far a long search for the game's solution has come.
    pub solving: Option<Progress>,
    /// The player has cancelled it, which is why the puzzle is undecided.
    has_cancelled: bool,
    pub selection: Selection,
    /// The layer that the mode buttons have chosen.
    pub mode: Layer,
    /// That layer was chosen as one of the four modes, and not with Notes.
    mode_was_named: bool,
    /// The layer of the modifier keys that are down.
    pub held: Option<Layer>,
    /// The digit picked on the pad. It is highlighted, and in digit-first entry a tap writes it.
    pub brush: Option<Digit>,
    /// A tap or Enter adds to the selection, as Shift+click does, and the cursor moves freely.
    pub multiple: bool,
    pub paused: bool,
    /// A large board is seen a part at a time.
    pub zoomed: bool,
    pub advice: Advice,
    /// Presses of Hint that still wait for the worker.
    hints_owed: u8,
    /// The cell that the next of them is for, if the player has named one.
    hint_for: Option<Cell>,
    counted: advice::Counted,
}

impl State {
    pub fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// The rules of the game, and classic ones while there is none.
    pub fn rules(&self) -> &Rules {
        self.game.as_ref().map_or(Rules::classic(), |game| game.rules())
    }

    /// Whether there is a board to work on: that of a game that is neither paused nor finished.
    pub fn has_open_board(&self) -> bool {
        !self.paused && self.unfinished_game().is_some()
    }

    /// Whether the player is at that board, so that time counts.
    pub fn clock_runs(&self) -> bool {
        self.screen == Screen::Play && self.dialog.is_none() && self.has_open_board()
    }

    fn unfinished_game(&self) -> Option<&Game> {
        self.game.as_deref().filter(|game| !game.is_finished())
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        self.game.as_mut().map(Rc::make_mut)
    }
}
