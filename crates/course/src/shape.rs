//! What a technique's pattern looks like, as far as a drill must know to ask for it and to say
//! why some cells are not one.

use ninefold_core::logic::Technique::{self, *};
use ninefold_core::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    /// One cell, which gets its digit.
    Single,
    /// The places of a digit where a box and a line cross.
    Locked,
    /// So many cells of a house with as many candidates.
    Naked(usize),
    /// So many digits of a house with as many places.
    Hidden(usize),
    /// One digit in so many rows and columns.
    Fish(usize),
    /// Places of one digit, in some other arrangement.
    OneDigit,
    /// The four ends of two strong links on one digit.
    TwoLinks,
    /// A network of strong links on one digit.
    Network,
    /// A pivot with so many candidates, and two pincers.
    Wing(usize),
    Rectangle,
    /// A chain that its cells alone can point out.
    Chain(Linking),
    /// A chain through groups or sets.
    Winding,
    /// A supposition that is followed with singles at most.
    Forcing(Following),
    /// A supposition that is followed with further techniques.
    Unbounded,
    /// One cell, whose digit a sum gives.
    Reckoned,
    /// A cage, a line or a dot that removes candidates. It is drawn, so pointing at it shows nothing.
    Clue,
    Other,
}

/// The strong links that a chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Linking {
    /// The two places of a digit in a house.
    Places,
    /// The two candidates of a cell.
    Candidates,
    Both,
}

/// How a supposition is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Following {
    /// Along the links that the position has already.
    Static,
    /// With the hidden singles of its own digit.
    OneDigit,
    /// With all singles.
    Dynamic,
}

impl Shape {
    pub(crate) fn of(technique: Technique) -> Self {
        match technique {
            FullHouse | HiddenSingle | NakedSingle | Bug1 => Self::Single,
            Pointing | Claiming | DirectPointing | DirectClaiming => Self::Locked,
            NakedPair => Self::Naked(2),
            NakedTriple => Self::Naked(3),
            NakedQuad => Self::Naked(4),
            HiddenPair | DirectHiddenPair => Self::Hidden(2),
            HiddenTriple | DirectHiddenTriple => Self::Hidden(3),
            HiddenQuad => Self::Hidden(4),
            XWing => Self::Fish(2),
            Swordfish => Self::Fish(3),
            Jellyfish => Self::Fish(4),
            FinnedXWing | SashimiXWing | FinnedSwordfish | SashimiSwordfish | FinnedJellyfish
            | SashimiJellyfish | FrankenFish | MutantFish | EmptyRectangle | GroupedLinks => {
                Self::OneDigit
            }
            Skyscraper | TwoStringKite | TurbotFish => Self::TwoLinks,
            SimpleColouring | MultiColouring => Self::Network,
            XyWing => Self::Wing(2),
            XyzWing => Self::Wing(3),
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
            | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle | AvoidableRectangle => {
                Self::Rectangle
            }
            XChain | ThreeStrongLinks | FourStrongLinks | XCycle | ForcingXChain => {
                Self::Chain(Linking::Places)
            }
            XyChain | YCycle | RemotePairs => Self::Chain(Linking::Candidates),
            Aic | MixedCycle | ForcingChain => Self::Chain(Linking::Both),
            GroupedAic | AlsAic | AlsChain => Self::Winding,
            Nishio => Self::Forcing(Following::OneDigit),
            CellChains | RegionChains => Self::Forcing(Following::Static),
            DynamicChain => Self::Forcing(Following::Dynamic),
            CageLastCell | RuleOf45 => Self::Reckoned,
            _ if technique.is_for_variants() => Self::Clue,
            _ if technique.tenths() >= DynamicPlusChain.tenths() => Self::Unbounded,
            _ => Self::Other,
        }
    }

    /// Whether an answer is always one cell.
    pub(crate) const fn is_one_cell(self) -> bool {
        matches!(self, Self::Single | Self::Reckoned | Self::Clue)
    }
}

/// Whether the technique ends in a digit, and not in a removal.
pub(crate) fn writes(technique: Technique) -> bool {
    matches!(Shape::of(technique), Shape::Single | Shape::Reckoned)
        || matches!(
            technique,
            DirectPointing | DirectClaiming | DirectHiddenPair | DirectHiddenTriple
        )
}

/// The plainer techniques that are cases of this one, and count as an answer too.
pub(crate) const fn special_cases(technique: Technique) -> &'static [Technique] {
    match technique {
        TurbotFish => &[Skyscraper, TwoStringKite],
        GroupedLinks => &[EmptyRectangle],
        Aic => &[XChain, XyChain],
        GroupedAic => &[XChain, XyChain, Aic],
        AlsXz => &[WxyzWing],
        AlsChain => &[AlsXyWing],
        _ => &[],
    }
}

/// How to answer a drill.
pub(crate) fn prompt(technique: Technique) -> Message {
    let point = match Shape::of(technique) {
        Shape::Single | Shape::Reckoned => return message!(drill_task_single),
        Shape::Winding | Shape::Forcing(_) | Shape::Unbounded | Shape::Clue => {
            return message!(drill_task_remove);
        }
        Shape::Locked => message!(drill_task_locked),
        Shape::Naked(count) | Shape::Hidden(count) => message!(drill_task_cells, count),
        Shape::Rectangle if technique == UniqueRectangle3 => message!(drill_task_rectangle),
        Shape::Fish(2) | Shape::TwoLinks | Shape::Rectangle => {
            message!(drill_task_cells, count = 4u8)
        }
        Shape::Wing(_) => message!(drill_task_cells, count = 3u8),
        Shape::Fish(_) => message!(drill_task_fish),
        Shape::Network => message!(drill_task_ends),
        Shape::OneDigit | Shape::Chain(_) | Shape::Other => message!(drill_task_pattern),
    };
    let or = if writes(technique) {
        message!(drill_task_or_write)
    } else {
        message!(drill_task_or_remove)
    };
    Message::sentences([point, or])
}
