//! What the player can do at the board, and which part of the state each action goes to.

use ninefold_core::{CellSet, Digit, House, HouseKind, Message, message};
use ninefold_game::{Game, Layer, Move};

use super::teach::Reading;
use super::{Advice, Select, State, words};

/// Something that the player does at the board.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    Select(Select),
    /// Adds every cell like the cursor's to the selection.
    SelectAlike,
    /// A digit on the keyboard, with the layer of the modifier keys.
    Key(Digit, Option<Layer>),
    /// A digit on the pad.
    Pad(Digit),
    /// A long press on the pad.
    Note(Digit),
    Erase(Option<Layer>),
    Mode(Layer),
    NextMode,
    ToggleNotes,
    ToggleMultiple,
    /// Enter: a tap on the cursor's cell.
    Activate,
    Escape,
    Move(Move),
    /// The player has had so much help that no move counts.
    CountHints(usize),
    Undo,
    Redo,
    TogglePause,
    ToggleZoom,
    Read(HouseKind),

    Hint,
    /// Reveals the cell that the card of a hint offers.
    HintOffered,
    /// Shades every empty cell by the worth of its reveal.
    Map,
    Explain,
    /// Shows one line of Explain's reason, or all of it.
    Follow(Reading),
    /// Checks the selected entries, or the board if none is selected.
    Check,
    CheckBoard,
    ShowMistakes,
    Rewind,
    /// Puts the advice away.
    Dismiss,
}

impl State {
    pub(super) fn play(&mut self, action: PlayAction) {
        // An action from the menu closes it. The focus moves in passing, whatever is open.
        if !matches!(action, PlayAction::Select(Select::Focus(_))) {
            self.dialog = None;
        }
        match action {
            PlayAction::TogglePause => self.toggle_pause(),
            PlayAction::Escape | PlayAction::Activate if self.paused => self.toggle_pause(),
            _ if self.paused => {}
            PlayAction::Select(select) => {
                self.select(select);
                // The cage's sums need the place of the card that a game opens with.
                if self.advice == Advice::Rules && self.selected_cage().is_some() {
                    self.dismiss();
                }
            }
            PlayAction::SelectAlike => self.select_alike(),
            PlayAction::Key(digit, layer) => self.press_key(digit, layer),
            PlayAction::Pad(digit) => self.press_pad(digit),
            PlayAction::Note(digit) => self.hold_pad(digit),
            PlayAction::Erase(layer) => {
                self.make(Move::Erase(self.selection.cells, layer.unwrap_or(self.layer())));
            }
            PlayAction::Mode(layer) => self.choose_mode(layer),
            PlayAction::ToggleMultiple => self.toggle_multiple(),
            PlayAction::NextMode => self.next_mode(),
            PlayAction::ToggleNotes => self.toggle_notes(),
            PlayAction::Activate if matches!(self.advice, Advice::Map(_)) => self.pick_from_map(),
            PlayAction::Activate => self.select(Select::Press(self.selection.cursor)),
            PlayAction::Escape if self.advice != Advice::None => self.dismiss(),
            PlayAction::Escape if self.multiple && self.selection.cells.is_empty() => {
                self.toggle_multiple()
            }
            PlayAction::Escape => self.select(Select::Clear),
            PlayAction::Move(step) => self.make(step),
            PlayAction::CountHints(hints) => {
                self.game_mut().into_iter().for_each(|it| it.count_hints(hints))
            }
            PlayAction::Undo => {
                self.travel(Game::undo, message!(spoken_undone), message!(spoken_nothing_to_undo))
            }
            PlayAction::Redo => {
                self.travel(Game::redo, message!(spoken_redone), message!(spoken_nothing_to_redo))
            }
            PlayAction::ToggleZoom => self.zoomed = !self.zoomed,
            PlayAction::Read(kind) => self.read(kind),
            PlayAction::Hint => self.hint(),
            PlayAction::HintOffered => self.hint_offered(),
            PlayAction::Map => self.map(),
            PlayAction::Explain => self.explain(),
            PlayAction::Follow(reading) => self.follow(reading),
            PlayAction::Check => self.check(self.selection.cells),
            PlayAction::CheckBoard => self.check(CellSet::EMPTY),
            PlayAction::ShowMistakes => self.show_mistakes(),
            PlayAction::Rewind => self.rewind(),
            PlayAction::Dismiss => self.dismiss(),
        }
    }

    fn toggle_pause(&mut self) {
        if self.unfinished_game().is_some() {
            self.paused = !self.paused;
            self.dismiss();
            self.announce(if self.paused {
                message!(spoken_paused)
            } else {
                message!(spoken_resumed)
            });
        }
    }

    /// Asking for the box reads every house of the cursor that is no line, and its cage and other clues.
    fn read(&mut self, kind: HouseKind) {
        let Some(game) = &self.game else { return };
        let is_wanted = |it: &&House| it.kind() == kind || !(it.kind().is_line() || kind.is_line());
        let houses = game.rules().houses_of(self.selection.cursor).iter().filter(is_wanted);
        let houses = houses.map(|&house| words::house_reading(game, house));
        let clues = game.rules().clues_at(self.selection.cursor).filter(|_| !kind.is_line());
        let clues = clues.map(|clue| words::clue_reading(game, clue));
        self.announce(Message::sentences(houses.chain(clues)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Action;
    use crate::state::testing::{cell, easy};

    #[test]
    fn a_paused_game_takes_no_moves_and_no_time() {
        let mut state = easy();
        state.play(PlayAction::TogglePause);
        state.enter(cell(1, 3), 4);
        assert!(!state.clock_runs() && state.entries().is_empty());
        state.play(PlayAction::Escape);
        assert!(state.clock_runs());
    }

    #[test]
    fn a_pause_ends_when_another_tab_finishes_the_game() {
        let (mut state, mut other) = (easy(), easy());
        state.play(PlayAction::TogglePause);
        for (step, is_paused) in [(Move::FillCandidates, true), (Move::Solve, false)] {
            other.play(PlayAction::Move(step));
            state.apply(Action::Replace(other.game().clone().into()));
            assert_eq!(state.paused, is_paused);
        }
    }

    #[test]
    fn a_finished_board_takes_only_undo_and_restart() {
        let mut state = easy();
        state.play(PlayAction::Move(Move::Solve));
        state.enter(cell(1, 3), 9);
        assert!(state.game().is_finished() && !state.clock_runs());
        let finished = state.game().id();
        state.apply(Action::Restart(7));
        assert!(state.entries().is_empty() && state.game().id() != finished);
        assert_eq!((state.game().hints(), state.game().moves()), (0, 0));
    }

    #[test]
    fn the_walkthrough_of_an_unfinished_game_counts_as_a_hint() {
        let mut state = easy();
        state.apply(Action::Show(crate::state::Screen::Walkthrough));
        assert_eq!(state.game().hints(), 1);
    }

    #[test]
    fn time_for_another_game_is_dropped() {
        let mut state = easy();
        state.apply(Action::Tick(state.game().again(1).id(), 500));
        state.apply(Action::Tick(state.game().id(), 1000));
        assert_eq!(state.game().elapsed_ms(), 1000);
    }

    #[test]
    fn a_box_is_read_out_with_what_it_lacks() {
        let mut state = easy();
        state.play(PlayAction::Read(HouseKind::Box));
        assert_eq!(
            &*state.announcement.text,
            "Box 1: 5, 3, empty, 6, empty, empty, empty, 9, 8. Missing 1 2 4 7."
        );
    }
}
