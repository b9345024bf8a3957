//! A puzzle as a notation states it, piece by piece, and the checks that all notations share.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::mem;

use super::fault::{Fault, Source, quoted};
use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, Grid, MAX_SIDE, MIN_SIDE};
use crate::rules::{Blocks, Chess, Constraint, DotKind, Rules, RulesError, Setup};
use crate::text::About;
use crate::{Message, message};

/// How many rules a message names, and in how many characters each.
const MOST_NAMES: usize = 40;
pub(super) const LONGEST_NAME: usize = 40;
/// It leaves room in the rules for a caller to add a position's marks.
const MOST_CONSTRAINTS: usize = 3 * Cell::SLOTS;

/// All that prose may say without adding a rule: "Normal 6x6 Sudoku rules apply."
const PLAIN_WORDS: [&str; 12] = [
    "the", "normal", "standard", "classic", "usual", "regular", "sudoku", "rules", "apply", "have",
    "fun", "enjoy",
];

/// A puzzle that another program shared, and how far its player had got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Shared {
    pub(super) source: Source,
    /// `None` if the notation has no way to state any.
    pub(super) rules: Option<Rules>,
    pub(super) clues: Grid,
    pub(super) position: Grid,
    pub(super) marks: Option<Candidates>,
    pub(super) about: About,
    /// Says which drawings and texts were left unread.
    pub(super) caveat: Option<Message>,
}

pub(super) struct Draft {
    source: Source,
    setup: Setup,
    clues: Grid,
    position: Grid,
    marks: Candidates,
    title: String,
    author: String,
    /// The setter's rules, each part with its key.
    rules_text: Vec<(String, String)>,
    unknown: Vec<String>,
    unread: Vec<String>,
    /// The first reason to refuse it that was noted on the way.
    fault: Option<Fault>,
}

impl Draft {
    /// An empty grid with the usual boxes.
    pub(super) fn new(source: Source, side: usize) -> Result<Self, Fault> {
        if !(MIN_SIDE..=MAX_SIDE).contains(&side) {
            return Err(RulesError::Side(side).into());
        }
        Ok(Self {
            source,
            setup: Setup::plain(side),
            clues: Grid::empty(side),
            position: Grid::empty(side),
            marks: Candidates::NONE,
            title: String::new(),
            author: String::new(),
            rules_text: Vec::new(),
            unknown: Vec::new(),
            unread: Vec::new(),
            fault: None,
        })
    }

    pub(super) const fn side(&self) -> usize {
        self.setup.side
    }

    pub(super) const fn invalid(&self, field: &'static str) -> Fault {
        Fault::Field(self.source, field)
    }

    /// Pairs `items` with the cells in reading order, if there is one for each.
    pub(super) fn by_cell<T>(
        &self,
        items: impl IntoIterator<Item = T>,
    ) -> Result<Vec<(Cell, T)>, Fault> {
        let (mut items, expected) = (items.into_iter(), self.side().pow(2));
        let pairs: Vec<_> = self.clues.cells().iter().zip(&mut items).collect();
        match pairs.len() + items.count() {
            found if found == expected => Ok(pairs),
            found => Err(Fault::Cells { found, expected }),
        }
    }

    /// Puts a clue in `cell`. 0 is none.
    pub(super) fn give(&mut self, cell: Cell, number: usize) -> Result<(), Fault> {
        if let digit @ Some(_) = self.digit(number)? {
            self.clues.set(cell, digit);
            self.position.set(cell, digit);
        }
        Ok(())
    }

    /// Puts the player's digit in `cell`, unless that has a clue. 0 is none.
    pub(super) fn enter(&mut self, cell: Cell, number: usize) -> Result<(), Fault> {
        self.position.set(cell, self.clues.get(cell).or(self.digit(number)?));
        Ok(())
    }

    /// Notes the player's candidates: bit 0 for the digit 1. Corner marks are not these, since they
    /// say where a digit may go and not what a cell may hold.
    pub(super) fn mark(&mut self, cell: Cell, bits: usize) {
        self.marks[cell] = DigitSet::from_bits(bits as u16) & DigitSet::up_to(self.side());
    }

    pub(super) fn digit(&self, number: usize) -> Result<Option<Digit>, Fault> {
        if number > self.side() { Err(self.invalid("value")) } else { Ok(Digit::new(number as u8)) }
    }

    pub(super) fn divide(&mut self, blocks: Blocks) {
        self.setup.blocks = blocks;
    }

    /// The cells of each label. `None` is no label.
    pub(super) fn areas(
        &self,
        labels: impl IntoIterator<Item = Option<usize>>,
    ) -> Result<Vec<CellSet>, Fault> {
        let mut areas: Vec<(usize, CellSet)> = Vec::new();
        for (cell, label) in self.by_cell(labels)? {
            let Some(label) = label else { continue };
            match areas.iter_mut().find(|(known, _)| *known == label) {
                Some((_, area)) => area.insert(cell),
                None => areas.push((label, cell.into())),
            }
        }
        Ok(areas.into_iter().map(|(_, area)| area).collect())
    }

    /// Makes a region of the cells of each label.
    pub(super) fn divide_by_label(
        &mut self,
        labels: impl IntoIterator<Item = Option<usize>>,
    ) -> Result<(), Fault> {
        let regions = self.areas(labels).map_err(|_| self.invalid("regions"))?;
        self.divide(Blocks::Regions(regions));
        Ok(())
    }

    /// The kind of each dot so far.
    pub(super) fn dots(&self) -> impl Iterator<Item = DotKind> {
        self.setup.constraints.iter().filter_map(|constraint| match constraint {
            Constraint::Dot(dot) => Some(dot.kind),
            _ => None,
        })
    }

    /// What the negative rule for black dots would exclude, in order.
    pub(super) fn ratios(&self) -> Vec<u8> {
        let ratio = |kind| if let DotKind::Ratio(ratio) = kind { Some(ratio) } else { None };
        let used = BTreeSet::from_iter(self.dots().filter_map(ratio));
        if used.is_empty() { vec![2] } else { Vec::from_iter(used) }
    }

    pub(super) fn add(&mut self, constraint: impl Into<Constraint>) {
        self.setup.constraints.push(constraint.into());
    }

    /// Adds the constraints of `setup`, but not its blocks.
    pub(super) fn add_all(&mut self, setup: Setup) {
        self.setup.constraints.extend(setup.constraints);
    }

    /// Notes why it cannot be read.
    pub(super) fn refuse(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }

    /// Notes a rule that the engine does not have.
    pub(super) fn unknown(&mut self, rule: &str) {
        remember(&mut self.unknown, rule);
    }

    /// Notes something that may be decoration, or may stand for a rule.
    pub(super) fn unread(&mut self, name: &str) {
        remember(&mut self.unread, name);
    }

    /// Notes words under the key `name` that may state a rule.
    pub(super) fn prose(&mut self, name: &str, text: &str) {
        let is_plain =
            |word: &str| PLAIN_WORDS.iter().any(|plain| word.eq_ignore_ascii_case(plain));
        let is_size = |word: &str| word.split(['x', 'X']).all(|side| side.parse::<u8>().is_ok());
        let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        if !words.all(|word| is_plain(word) || is_size(word)) {
            self.unread(name);
        }
    }

    /// Keeps a title, an author or the rules in words. Other texts are messages and the like.
    pub(super) fn describe(&mut self, key: &str, text: &str) {
        match key {
            "title" | "name" => self.title = text.into(),
            "author" => self.author = text.into(),
            "rules" | "ruleset" | "comment" => self.rules_text.push((key.into(), text.into())),
            _ => {}
        }
    }

    /// SudokuPad's metadata, in which all that is `true` is a rule.
    pub(super) fn note(&mut self, key: &str, text: &str) {
        match (key, text.trim()) {
            ("antiknight", "true") => self.add(Chess::Knight),
            ("antiking", "true") => self.add(Chess::King),
            // Dots would lift it, and there they are only drawings.
            ("nonconsecutive", "true") => self.unread(key),
            (_, "true") if key != "title" => self.unknown(key),
            (_, text) => self.describe(key, text),
        }
    }

    pub(super) fn finish(mut self) -> Result<Shared, Fault> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        if !self.unknown.is_empty() {
            return Err(match self.source {
                Source::Json => Fault::LooseRules(self.unknown),
                _ => Fault::UnknownRules(self.unknown),
            });
        }
        let found = self.setup.constraints.len();
        if found > MOST_CONSTRAINTS {
            return Err(Fault::TooMany { found, most: MOST_CONSTRAINTS });
        }
        let rules = Rules::new(self.setup.clone())?;
        // A link of ours says in words what its keys say, for programs that show no more than those.
        let mut texts = mem::take(&mut self.rules_text);
        let statement = LazyCell::new(|| rules.statement().to_string());
        texts.retain(|(_, text)| !text.is_empty() && *text != *statement);
        texts.iter().for_each(|(key, text)| self.prose(key, text));
        let texts: Vec<_> = texts.into_iter().map(|(_, text)| text).collect();
        let about = About::new(&self.title, &self.author, &texts.join("\n"));

        self.position.filled().iter().for_each(|cell| self.marks[cell] = DigitSet::EMPTY);
        let Self { source, clues, position, marks, unread, .. } = self;
        let caveat = (!unread.is_empty())
            .then(|| message!(notation_unread, rules = rules.name(), names = quoted(&unread)));
        let rules = (source != Source::Link).then_some(rules);
        let marks = (marks != Candidates::NONE).then_some(marks);
        Ok(Shared { source, rules, clues, position, marks, about, caveat })
    }
}

fn remember(names: &mut Vec<String>, name: &str) {
    let name: String = name.chars().take(LONGEST_NAME).collect();
    if names.len() < MOST_NAMES && !names.contains(&name) {
        names.push(name);
    }
}
