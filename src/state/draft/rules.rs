//! A change of the rules, which loses nothing: a variant leaves the text alone, and each size keeps
//! a text of its own.

use std::rc::Rc;

use ninefold_core::rules::Constraint;
use ninefold_core::{Grid, Message, Preset, message};
use ninefold_game::protocol::{Found, Pick, Transcript};

use super::history::Version;
use super::{Choice, Draft, PaintAction, Source, Switch, switch};

impl Draft {
    /// What the picker and the switches show.
    pub fn frame(&self) -> Choice {
        self.history.now.frame()
    }

    pub fn preset(&self) -> Preset {
        self.frame().preset()
    }

    /// The cages, lines, dots and other clues that are drawn on the board.
    pub fn drawing(&self) -> Vec<Constraint> {
        switch::drawing(self.rules())
    }

    /// That the verdict covers only the rules listed, if the puzzle may have others.
    pub fn caveat(&self) -> Option<Message> {
        let now = &self.history.now;
        let after_edit =
            now.had_caveat.then(|| message!(enter_caveat, rules = self.rules().name()));
        now.caveat().cloned().or(after_edit).filter(|_| self.cells().is_some())
    }

    /// A list that states its rules would have to be written anew for others.
    pub fn can_change_rules(&self) -> bool {
        let now = &self.history.now;
        !self.board().states_rules || (now.reading.count == 1 && now.unread.is_none())
    }

    /// The other sizes at which something was entered.
    pub fn shelved_sides(&self) -> impl Iterator<Item = usize> {
        self.shelf.iter().filter(|(_, version)| version.has_work()).map(|(&side, _)| side)
    }

    pub(super) fn choose(&mut self, preset: Preset) {
        let (was_jigsaw, choice) = (self.preset().jigsaw, self.frame().with_preset(preset));
        if !self.can_change_rules() {
            return;
        }
        let next = if preset.side == self.rules().side() {
            self.history.now.under(choice)
        } else {
            self.resized(choice)
        };
        self.history.step(next);
        if self.choice().fault().is_some() && (!was_jigsaw || self.painter.is_some()) {
            self.paint(PaintAction::Start);
        }
    }

    pub(super) fn switch(&mut self, switch: Switch, is_on: bool) {
        if self.can_change_rules() {
            self.history.step(self.history.now.under(self.frame().switched(switch, is_on)));
        }
    }

    /// Makes the rules that the text has brought the user's choice, so that they can be edited.
    pub(super) fn adopt_rules(&mut self) {
        if self.history.now.has_own_rules() {
            self.choose(self.preset());
        }
    }

    fn resized(&mut self, choice: Choice) -> Version {
        let (now, board, preset) = (self.history.now.clone(), self.board(), choice.preset());
        let shelved = self.shelf.remove(&preset.side).filter(Version::has_work);
        // A text that could not be read may be of just this size.
        let is_retried = shelved.is_none() && now.cells().is_none();
        if !is_retried || !now.choice.regions().filled().is_empty() {
            self.shelf.insert(self.rules().side(), now.clone());
        }
        if let Some(version) = shelved {
            return version.under(version.frame().with_preset(preset));
        }
        if is_retried {
            let unread = (!now.source.is_empty()).then_some(Pick::Index(0));
            return Version { source: now.source, unread, choice, ..Version::default() };
        }
        let fitted = |grid: &Grid| {
            grid.digits()
                .fold(choice.rules().empty_grid(), |to, it| to.with(it.cell, Some(it.digit)))
        };
        let cells = Transcript::new(choice.rules(), fitted(&board.clues));
        if cells.clues.filled().is_empty() {
            return Version { choice, ..Version::default() };
        }
        let source = Source::borrowed(&cells.text(), None);
        Version { source, is_carried: true, ..Version::holding(cells, choice) }
    }
}

impl Version {
    /// Whether it holds anything that would be lost without it.
    fn has_work(&self) -> bool {
        let has_text = !self.source.is_empty() && !self.is_carried;
        has_text || !self.choice.regions().filled().is_empty()
    }

    /// The choice for a text that replaces this one. A drawing takes its frame with it.
    pub(super) fn choice_for_next(&self) -> Choice {
        let rules = self.cells().filter(|_| !self.has_own_rules()).map(|cells| &cells.rules);
        if self.choice.gives(rules.unwrap_or(self.choice.rules())) {
            return self.choice.clone();
        }
        let side = Some(self.choice.preset().side).filter(|side| Preset::SIDES.contains(side));
        side.map_or_else(Choice::default, |side| {
            Choice::new(Preset::plain(side), Grid::empty(side))
        })
    }

    /// The same cells and drawing under another choice of their size.
    pub(super) fn under(&self, choice: Choice) -> Self {
        let mut next = Self { choice, may_resize: false, ..self.clone() };
        match &mut Rc::make_mut(&mut next.reading).found {
            Found::Puzzle { cells, .. } => {
                cells.rules = next.choice.with_drawing_of(&cells.rules);
                let is_lone = self.reading.count == 1;
                if cells.states_rules || (is_lone && !next.choice.gives(&cells.rules)) {
                    let written = Self::holding(Transcript::clone(cells), next.choice.clone());
                    return Self { had_caveat: self.may_hide_a_rule(), ..written };
                }
            }
            Found::Fault { .. } => _ = next.unread.get_or_insert(Pick::Index(self.reading.index)),
            Found::Nothing => {}
        }
        next
    }
}
