//! What the page tells the player in passing: notices, and words for a screen reader.

use std::rc::Rc;

use ninefold_core::Message;

use super::State;
use crate::language::say;

/// A message beside the board, about something other than the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: Rc<str>,
    /// A warning stays until it is dismissed.
    pub is_warning: bool,
    pub offers_reload: bool,
}

impl Notice {
    pub fn info(text: impl Into<Rc<str>>) -> Self {
        Self { text: text.into(), is_warning: false, offers_reload: false }
    }

    pub fn warning(text: impl Into<Rc<str>>) -> Self {
        Self { is_warning: true, ..Self::info(text) }
    }

    /// With a button that reloads the page.
    #[must_use]
    pub fn with_reload(self) -> Self {
        Self { offers_reload: true, ..self }
    }
}

/// Words for a screen reader. The number tells a repetition from no change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    pub text: Rc<str>,
    pub number: u32,
}

impl State {
    /// A dialog covers the screen's notice, so it shows a warning that comes while it is open.
    pub fn dialog_has_notice(&self) -> bool {
        let warns = self.notice.as_ref().is_some_and(|notice| notice.is_warning);
        warns && self.notice_is_late && self.dialog.is_some()
    }

    pub(super) fn announce(&mut self, message: Message) {
        let number = self.announcement.number.wrapping_add(1);
        self.announcement = Announcement { text: say(&message).into(), number };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::{Action, DialogKind};

    #[test]
    fn a_dialog_shows_only_a_warning_that_came_while_it_was_open() {
        let mut state = State::default();
        for (action, expected) in [
            (Action::Notify(Notice::warning("early")), false),
            (Action::Dialog(Some(DialogKind::Print)), false),
            (Action::Notify(Notice::info("passing")), false),
            (Action::Notify(Notice::warning("late")), true),
            (Action::Retract(Notice::warning("another")), true),
            (Action::Retract(Notice::warning("late")), false),
            (Action::Notify(Notice::warning("late")), true),
            (Action::Back, false),
        ] {
            state.apply(action);
            assert_eq!(state.dialog_has_notice(), expected, "{:?}", state.notice);
        }
        assert!(state.notice.is_some());
    }
}
