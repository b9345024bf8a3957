//! The parts of a pattern, by the names that its sentences use.

use super::Role;
use crate::board::{Candidate, CellSet};
use crate::message::Entry;
use crate::messages;

macro_rules! part_names {
    ($($variant:ident, $slug:literal, $words:ident;)*) => {
        /// What a [`Part`] is called. The words are in `locales/en/engine/parts.ftl`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        pub enum PartName {
            $(#[doc = concat!("`", $slug, "`")] $variant,)*
        }

        impl PartName {
            /// The name for programs, such as `far-end`.
            pub const fn slug(self) -> &'static str {
                match self { $(Self::$variant => $slug,)* }
            }

            /// The name for people.
            pub const fn entry(self) -> &'static Entry {
                match self { $(Self::$variant => &messages::$words,)* }
            }
        }
    };
}

part_names! {
    Base, "base", part_base;
    Roof, "roof", part_roof;
    Knot, "knot", part_knot;
    Tips, "tips", part_tips;
    Joint, "joint", part_joint;
    Ends, "ends", part_ends;
    Cross, "cross", part_cross;
    NearEnd, "near-end", part_near_end;
    FarEnd, "far-end", part_far_end;
    Body, "body", part_body;
    Fin, "fin", part_fin;
    Pivot, "pivot", part_pivot;
    Pincers, "pincers", part_pincers;
    Tip, "tip", part_tip;
    Twins, "twins", part_twins;
    Bridge, "bridge", part_bridge;
    FirstColour, "first-colour", part_first_colour;
    SecondColour, "second-colour", part_second_colour;
    ThirdColour, "third-colour", part_third_colour;
    FourthColour, "fourth-colour", part_fourth_colour;
    Rectangle, "rectangle", part_rectangle;
    Loop, "loop", part_loop;
    Floor, "floor", part_floor;
    Extra, "extra", part_extra;
    Helper, "helper", part_helper;
    Anchor, "anchor", part_anchor;
    FarCorner, "far-corner", part_far_corner;
    AlmostLockedSet, "almost-locked-set", part_almost_locked_set;
    FirstSet, "first-set", part_first_set;
    SecondSet, "second-set", part_second_set;
    MiddleSet, "middle-set", part_middle_set;
    LastSet, "last-set", part_last_set;
    Core, "core", part_core;
    Stem, "stem", part_stem;
    Petals, "petals", part_petals;
    AlignedCells, "aligned-cells", part_aligned_cells;
    Witness, "witness", part_witness;
    FirstWay, "first-way", part_first_way;
    SecondWay, "second-way", part_second_way;
    Cases, "cases", part_cases;
    Contradiction, "contradiction", part_contradiction;
    Innie, "innie", part_innie;
    Innies, "innies", part_innies;
    Outie, "outie", part_outie;
    Outies, "outies", part_outies;
}

/// Some candidates of a pattern that its sentences call by one name, such as the pivot of a wing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Part {
    pub(super) name: PartName,
    pub(super) role: Role,
    pub(super) cells: CellSet,
    pub(super) candidates: Vec<Candidate>,
}

impl Part {
    /// What it is called.
    pub const fn name(&self) -> PartName {
        self.name
    }

    /// The role whose colour and shape it is drawn in.
    pub const fn role(&self) -> Role {
        self.role
    }

    /// Its cells, filled ones included.
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its candidates.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }
}
