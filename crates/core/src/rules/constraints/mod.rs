//! The rules beyond rows, columns and blocks: a file for each, and a line in the register below.

use super::demands::Demands;
use super::figure::Pen;
use super::spelling::{Spelling, spell_part};
use super::words::{line_title, place_on};
use super::{Path, RulesError};
use crate::{Cell, Message, message};

/// What every constraint can do. Each also has a [`Spelling`], under which it is stored.
trait Rule {
    /// What players call the variant, as it stands inside a sentence.
    fn name(&self) -> Message;

    /// What it asks of a player who sees its figure. Constraints of one kind share a sentence.
    fn sentence(&self) -> Message;

    /// Checks that it fits the grid, and says what it asks.
    fn demand(&self, demands: &mut Demands) -> Result<(), RulesError>;

    /// If it is a line: the key that names its kind in `clue_line`, and its path. The next three
    /// methods then follow from these.
    fn line(&self) -> Option<(&'static str, &Path)> {
        None
    }

    /// The cells of a clue, in the order in which it is read. A rule for the whole grid has none,
    /// and neither has one that houses and allowed digits tell in full.
    fn cells(&self, _side: usize) -> Vec<Cell> {
        self.line().map_or_else(Vec::new, |(_, path)| path.clone())
    }

    /// Tells this one from the others, as it stands inside a sentence.
    fn title(&self) -> Message {
        match self.line() {
            Some((kind, path)) => line_title(kind, path),
            None => message!(clue_rule, name = self.name()),
        }
    }

    /// What a screen reader says of it in one of its cells.
    fn heard_at(&self, cell: Cell) -> Message {
        match self.line() {
            Some((_, path)) => place_on(self.title(), path, cell),
            None => self.title(),
        }
    }

    /// Whether it makes two cells differ that nothing on the board connects.
    fn separates(&self, _cells: [Cell; 2]) -> bool {
        false
    }

    fn draw(&self, pen: &mut Pen);

    /// Draws a small one of its kind, on a grid of two by two.
    fn sample(&self, pen: &mut Pen);
}

macro_rules! constraints {
    ($($module:ident::$name:ident,)*) => {
        $(pub use $module::$name;)*

        /// One rule of a variant.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub enum Constraint {
            $(#[doc = concat!("See [`", stringify!($name), "`].")] $name($name),)*
        }

        $(impl From<$name> for Constraint {
            fn from(rule: $name) -> Self {
                Self::$name(rule)
            }
        })*

        // With `dyn Rule`, a program that calls one method would carry them all.
        impl Constraint {
            /// What players call the variant, as it stands inside a sentence.
            pub fn name(&self) -> Message {
                match self { $(Self::$name(rule) => rule.name(),)* }
            }

            /// What it asks of a player. Constraints of one kind share a sentence.
            pub fn sentence(&self) -> Message {
                match self { $(Self::$name(rule) => rule.sentence(),)* }
            }

            pub(super) fn demand(&self, demands: &mut Demands) -> Result<(), RulesError> {
                match self { $(Self::$name(rule) => rule.demand(demands),)* }
            }

            /// The cells of a cage, a line, a dot or another clue, in the order in which it is read.
            /// A rule for the whole grid has none, and neither have further houses or given marks.
            pub fn cells(&self, side: usize) -> Vec<Cell> {
                match self { $(Self::$name(rule) => rule.cells(side),)* }
            }

            /// `the cage of 15 at row 1, column 1`, or `the anti-knight rule`.
            pub fn title(&self) -> Message {
                match self { $(Self::$name(rule) => rule.title(),)* }
            }

            /// What a screen reader says of it in one of its [`cells`](Self::cells).
            pub fn heard_at(&self, cell: Cell) -> Message {
                match self { $(Self::$name(rule) => rule.heard_at(cell),)* }
            }

            pub(super) fn separates(&self, cells: [Cell; 2]) -> bool {
                match self { $(Self::$name(rule) => rule.separates(cells),)* }
            }

            pub(super) fn draw(&self, pen: &mut Pen) {
                match self { $(Self::$name(rule) => rule.draw(pen),)* }
            }

            pub(super) fn draw_sample(&self, pen: &mut Pen) {
                match self { $(Self::$name(rule) => rule.sample(pen),)* }
            }

            pub(super) fn spell(&self) -> String {
                match self { $(Self::$name(rule) => spell_part(rule),)* }
            }

            pub(super) fn from_spelling(name: &str, values: &[&str]) -> Option<Self> {
                match name {
                    $($name::NAME => $name::from_values(values).map(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

// Outside the macro, where rustfmt finds them.
mod arrow;
mod between_line;
mod cage;
mod chess;
mod diagonal;
mod disjoint_groups;
mod dot;
mod extra_region;
mod given_marks;
mod little_killer;
mod negative;
mod palindrome;
mod parity;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod thermometer;
mod whisper;
mod xv;

pub use dot::DotKind;
pub use xv::XvKind;

constraints! {
    diagonal::Diagonal,
    extra_region::ExtraRegion,
    disjoint_groups::DisjointGroups,
    given_marks::GivenMarks,
    cage::Cage,
    thermometer::Thermometer,
    arrow::Arrow,
    dot::Dot,
    xv::Xv,
    negative::Negative,
    chess::Chess,
    parity::Parity,
    little_killer::LittleKiller,
    sandwich::Sandwich,
    renban::Renban,
    whisper::Whisper,
    palindrome::Palindrome,
    between_line::BetweenLine,
    region_sum::RegionSum,
    quadruple::Quadruple,
}
