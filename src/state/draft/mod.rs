//! A puzzle that is being entered. The text is the truth: the board shows what was read from it,
//! and an edit on the board rewrites it.

mod board;
mod cages;
mod choice;
mod edit;
mod guide;
mod history;
mod ink;
#[cfg(test)]
mod ink_tests;
mod offer;
mod own_digits;
mod painter;
mod panel;
mod pen;
mod rules;
#[cfg(test)]
mod rules_tests;
mod source;
mod switch;
mod tally;
#[cfg(test)]
mod tests;
mod text;
mod typing;

use std::collections::BTreeMap;
use std::rc::Rc;

use ninefold_core::{Digit, Grid, Message, Preset, Rules, Symmetry};
use ninefold_game::protocol::{Found, Pick, Reading, Transcript};

pub use self::choice::Choice;
use self::history::{History, Version};
pub use self::ink::{Ink, InkAction, Sorter};
pub use self::offer::Offer;
pub use self::own_digits::{Marking, Mixing};
pub use self::painter::{PaintAction, Painter};
pub use self::panel::{Findings, Panel, PanelAction, Shown};
pub use self::pen::{Aim, Keys, Pen, PenAction, Tool};
pub use self::source::{MOST_SHOWN, Source};
pub use self::switch::Switch;
pub use self::tally::Tally;
pub use self::text::{Question, Unwritten};
pub use self::typing::Typed;
use super::{Picture, Select, Selection, Tint};
use crate::messages;

/// The choices that outlive a visit to the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// The player's wrong digits are pointed out, and not only counted.
    pub shows_wrong: bool,
    /// The setter's tools are unfolded.
    pub sets_puzzles: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    history: History,
    /// What was entered at other sizes, by side.
    shelf: BTreeMap<usize, Version>,
    pub selection: Selection,
    /// The cursor moves on after each entry, for copying a puzzle cell by cell.
    pub advances: bool,
    /// The cells of a large grid are enlarged.
    pub zoomed: bool,
    /// The symmetry that the clues are meant to have.
    pub guide: Symmetry,
    pub panel: Panel,
    /// While there is one, the board takes regions and not clues.
    pub painter: Option<Painter>,
    /// While there is one, the board takes cages, lines and dots.
    pub pen: Option<Pen>,
    /// The board shows the candidates that occur in some solution.
    pub shows_candidates: bool,
    /// That of what is typed.
    pub ink: Ink,
    pub sorter: Option<Sorter>,
    /// The user has said that none of this text's clues is a digit of their own.
    is_all_printed: bool,
    pub habits: Habits,
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "an action is applied as soon as it is made")]
pub enum DraftAction {
    Type(Typed),
    /// A paste or a file replaces the text.
    Load(Source),
    /// Picks another puzzle of the text.
    Pick(usize),
    /// The worker's answers, each with what it was asked.
    Read((Question, Pick), Rc<Reading>),
    Rewritten(Rc<Unwritten>, Option<(Source, usize)>),
    Select(Select),
    /// Fills or empties the selected cells.
    Write(Option<Digit>),
    /// Fills them in the ink that is not the picked one.
    WriteInOtherInk(Digit),
    Ink(InkAction),
    Habits(Habits),
    /// Empties the selected cells or, while the cursor advances, takes back the last entry.
    Backspace,
    Take(Rc<Offer>),
    Choose(Preset),
    Switch(Switch, bool),
    Paint(PaintAction),
    Pen(PenAction),
    ShowCandidates(bool),
    Advance(bool),
    Zoom(bool),
    Guide(Symmetry),
    Panel(PanelAction),
    Undo,
    Redo,
}

impl Draft {
    pub fn new(habits: Habits) -> Self {
        Self { habits, ..Self::default() }
    }

    /// Goes on with the drawing of the last entry.
    #[must_use]
    pub fn resuming(mut self, source: Source, tool: Tool) -> Self {
        self.apply(DraftAction::Load(source));
        self.apply(DraftAction::Pen(PenAction::Pick(tool)));
        self
    }

    pub fn apply(&mut self, action: DraftAction) {
        let (rules, clues) = (self.rules().clone(), self.clues());
        let taken = matches!(action, DraftAction::Take(_));
        let is_by_pen = matches!(action, DraftAction::Pen(_) | DraftAction::Select(_));
        self.perform(action);
        if !taken && (self.rules(), self.clues()) != (&rules, clues) {
            self.panel = Panel::default();
        }
        if self.rules().side() != rules.side() {
            (self.selection, self.zoomed) = (Selection::default(), false);
        }
        if *self.rules() != rules {
            self.follow_with_pen(&rules, is_by_pen);
        }
        let has_regions = self.choice().preset().jigsaw && !self.history.now.has_own_rules();
        let digits = self.rules().digits();
        self.painter = self.painter.filter(|painter| has_regions && digits.contains(painter.brush));
        self.sorter = self.sorter.filter(|_| self.painter.is_none());
    }

    fn perform(&mut self, action: DraftAction) {
        match action {
            DraftAction::Type(typed) => self.type_in(&typed),
            DraftAction::Load(source) => self.load(source, Pick::Index(0), false),
            DraftAction::Pick(index) => self.pick(index),
            DraftAction::Read(asked, reading) if self.unread().as_ref() == Some(&asked) => {
                (self.history.now.reading, self.history.now.unread) = (reading, None);
            }
            DraftAction::Rewritten(asked, list) if self.unwritten().as_ref() == Some(&asked) => {
                self.rewritten(list);
            }
            DraftAction::Read(..) | DraftAction::Rewritten(..) => {}
            DraftAction::Select(select) if self.pen.is_some() => self.select_with_pen(select),
            DraftAction::Select(select) if self.sorter.is_some() => self.select_or_sort(select),
            DraftAction::Select(select) => self.select_or_paint(select),
            DraftAction::Write(digit) if self.takes_edits() => self.write(digit, self.ink),
            DraftAction::WriteInOtherInk(digit) if self.takes_edits() => {
                self.write(Some(digit), self.ink.other());
            }
            DraftAction::Backspace if self.takes_edits() => self.backspace(),
            DraftAction::Take(offer) if self.takes_edits() => self.take(&offer),
            DraftAction::Write(_)
            | DraftAction::WriteInOtherInk(_)
            | DraftAction::Backspace
            | DraftAction::Take(_) => {}
            DraftAction::Ink(action) => self.use_ink(action),
            DraftAction::Habits(habits) => self.take_up(habits),
            DraftAction::Choose(preset) => self.choose(preset),
            DraftAction::Switch(switch, is_on) => self.switch(switch, is_on),
            DraftAction::Paint(action) => self.paint(action),
            DraftAction::Pen(action) => self.use_pen(action),
            DraftAction::ShowCandidates(shows) => {
                (self.shows_candidates, self.panel.is_stopped) = (shows, false);
            }
            DraftAction::Advance(advances) => self.advances = advances,
            DraftAction::Zoom(zoomed) => self.zoomed = zoomed,
            DraftAction::Guide(guide) => self.guide = guide,
            DraftAction::Panel(action) => self.panel.apply(action),
            DraftAction::Undo => self.undo(),
            DraftAction::Redo => self.redo(),
        }
    }

    /// Tools that are folded away leave no marks on the board.
    fn take_up(&mut self, habits: Habits) {
        self.habits = habits;
        if !habits.sets_puzzles {
            (self.guide, self.shows_candidates) = (Symmetry::None, false);
            if self.panel.shown == Shown::Spare {
                self.panel.shown = Shown::Cause;
            }
        }
    }

    pub fn source(&self) -> &Source {
        &self.history.now.source
    }

    pub fn choice(&self) -> &Choice {
        &self.history.now.choice
    }

    /// The latest reading, which lags behind the text while that is [`unread`](Self::unread).
    pub fn reading(&self) -> &Reading {
        &self.history.now.reading
    }

    /// Those of the board.
    pub fn rules(&self) -> &Rules {
        self.history.now.cells().map_or(self.choice().rules(), |cells| &cells.rules)
    }

    /// What keeps the painted regions from being rules.
    pub fn region_fault(&self) -> Option<Message> {
        self.choice().fault().filter(|_| !self.history.now.has_own_rules())
    }

    /// The puzzle that the text holds at this moment, if it is known to hold one and has rules.
    pub fn cells(&self) -> Option<&Transcript> {
        let now = &self.history.now;
        now.cells().filter(|_| now.unread.is_none() && self.region_fault().is_none())
    }

    pub fn clues(&self) -> Option<Grid> {
        self.cells().map(|cells| cells.clues)
    }

    /// The clues that the worker is to judge now.
    pub fn to_judge(&self) -> Option<Grid> {
        self.clues().filter(|_| !self.is_amid_a_sum())
    }

    /// Whether the text is wrong, and not merely unfinished.
    pub fn has_fault(&self) -> bool {
        matches!(self.reading().found, Found::Fault { beginning: None, .. })
    }

    /// The text and the choice to store as the last entry, if they are worth replacing that.
    pub fn to_keep(&self) -> Option<(Rc<str>, &Choice)> {
        let (source, choice) = (self.source(), self.choice());
        let is_painted = !choice.regions().filled().is_empty() && source.choice() != Some(choice);
        let text = source.to_keep().or_else(|| source.short_text().filter(|_| is_painted))?;
        Some((text, choice))
    }

    pub fn picture(&self, findings: &Findings) -> Picture {
        let board = self.board();
        if let Some(painter) = self.painter {
            return painter::picture(self.choice(), painter.brush, &board.clues);
        }
        let mut picture = self.panel.picture(&board, findings);
        if self.sorter.is_some() {
            picture = picture.with_highlight(
                board.entries.filled(),
                Tint::Link,
                &messages::note_your_digit,
            );
        }
        if let Some(marking) = self.marking(findings).filter(|_| self.habits.shows_wrong) {
            picture = picture.with_highlight(marking.wrong, Tint::Bad, &messages::note_wrong);
        }
        self.with_cage_help(picture, findings)
            .with_note(self.gaps(), &messages::note_needs_a_clue_for_symmetry)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo() || self.pen.as_ref().is_some_and(Pen::has_sketch)
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn board(&self) -> Transcript {
        let rules = self.rules();
        match &self.reading().found {
            Found::Puzzle { cells, .. } => Transcript::clone(cells),
            Found::Fault { beginning: Some(grid), .. } => Transcript::new(rules, **grid),
            Found::Fault { .. } | Found::Nothing => Transcript::new(rules, rules.empty_grid()),
        }
    }
}
