//! The scale: the order in which a rating tries the techniques. Nested chains come after its
//! last rung, and only `rating` and `explain` go on to them: the generator never does.

use super::Technique::{self, *};
use super::finder::{ENOUGH, Effect, Finder, Flow, MORE, Pattern, search, search_rated};
use super::technique::BEYOND;
use super::techniques::*;
use super::{Level, Position};

/// One search, and the techniques that it finds, the easiest first. Unique rectangle type 5 is not
/// listed: the scale counts it as type 2, and meets it too seldom to make puzzles for it.
#[derive(Clone, Copy)]
struct Rung(Finder, Pick, &'static [Technique]);

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    First,
    /// By rating, then by [`Pattern::tie_break`].
    Easiest,
    /// The first that has this rating.
    Rated(u8),
}

/// The rungs of the techniques that read a variant's clues: one for each rating that they have.
#[rustfmt::skip]
pub(super) const CLUE_RATINGS: &[u8] = &[
    10, 11, 12, 13, 14,  18, 20, 22, 24,  28, 30, 34,  42, 46, 52, 58,
];

/// Up to this rating, those rungs have the singles too, and come before all others.
const EASY: u8 = 14;

#[rustfmt::skip]
const RUNGS: &[Rung] = &[
    Rung(singles::full_house,           Pick::First,   &[FullHouse]),
    Rung(singles::hidden,               Pick::First,   &[HiddenSingle]),
    Rung(locked::direct_pointing,       Pick::First,   &[DirectPointing]),
    Rung(locked::direct_claiming,       Pick::First,   &[DirectClaiming]),
    Rung(subsets::direct_hidden::<2>,   Pick::First,   &[DirectHiddenPair]),
    Rung(singles::naked,                Pick::First,   &[NakedSingle]),
    Rung(subsets::direct_hidden::<3>,   Pick::First,   &[DirectHiddenTriple]),
    Rung(locked::pointing,              Pick::First,   &[Pointing]),
    Rung(locked::claiming,              Pick::First,   &[Claiming]),
    Rung(subsets::naked::<2>,           Pick::First,   &[NakedPair]),
    Rung(fish::basic::<2>,              Pick::First,   &[XWing]),
    Rung(subsets::hidden::<2>,          Pick::First,   &[HiddenPair]),
    Rung(subsets::naked::<3>,           Pick::First,   &[NakedTriple]),
    Rung(fish::basic::<3>,              Pick::First,   &[Swordfish]),
    Rung(subsets::hidden::<3>,          Pick::First,   &[HiddenTriple]),
    Rung(strong_links::chains::<2>,     Pick::Easiest, &[Skyscraper, TwoStringKite, TurbotFish, GroupedLinks]),
    Rung(wings::xy,                     Pick::First,   &[XyWing]),
    Rung(wings::xyz,                    Pick::First,   &[XyzWing]),
    Rung(unique_loops::loops,           Pick::Easiest, &[
        UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4, UniqueLoop,
    ]),
    Rung(subsets::naked::<4>,           Pick::First,   &[NakedQuad]),
    Rung(fish::basic::<4>,              Pick::First,   &[Jellyfish]),
    Rung(subsets::hidden::<4>,          Pick::First,   &[HiddenQuad]),
    Rung(strong_links::chains::<3>,     Pick::Easiest, &[ThreeStrongLinks]),
    Rung(wings::large::<4>,             Pick::Easiest, &[WxyzWing]),
    Rung(bug::graves,                   Pick::Easiest, &[Bug1, Bug2, Bug4, Bug3]),
    Rung(strong_links::chains::<4>,     Pick::Easiest, &[FourStrongLinks]),
    Rung(wings::large::<5>,             Pick::Easiest, &[VwxyzWing]),
    Rung(aligned::pairs,                Pick::First,   &[AlignedPair]),
    Rung(wings::large::<6>,             Pick::Easiest, &[UvwxyzWing]),
    Rung(forcing::chains::easiest,      Pick::First,   &[XCycle, YCycle, ForcingXChain, MixedCycle, ForcingChain]),
    Rung(wings::large::<7>,             Pick::Easiest, &[TuvwxyzWing]),
    Rung(aligned::triples,              Pick::First,   &[AlignedTriple]),
    Rung(forcing::nets::nishio,         Pick::First,   &[Nishio]),
    Rung(forcing::nets::cell_or_region, Pick::First,   &[CellChains, RegionChains]),
    Rung(forcing::nets::dynamic,        Pick::First,   &[DynamicChain]),
    Rung(forcing::nets::dynamic_plus,   Pick::First,   &[DynamicPlusChain]),
];

impl Rung {
    const fn lowest(&self) -> u8 {
        let Self(_, pick, techniques) = *self;
        if let Pick::Rated(tenths) = pick { tenths } else { techniques[0].tenths() }
    }

    fn finds(&self, technique: Technique) -> bool {
        let Self(_, _, techniques) = self;
        techniques.contains(&technique)
    }

    fn search(&self, position: &Position, receive: impl FnMut(&dyn Pattern, &Effect) -> Flow) {
        match *self {
            Self(finder, Pick::Rated(tenths), _) => search_rated(finder, tenths, position, receive),
            Self(finder, ..) => search(finder, position, receive),
        }
    }
}

/// The first so many rungs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Scale(usize);

impl Scale {
    pub(crate) const WHOLE: Self = Self(RUNGS.len());

    /// The rungs that a puzzle rated at most `tenths` may reach.
    pub(crate) fn up_to(tenths: u8) -> Self {
        Self(RUNGS.iter().rposition(|rung| rung.lowest() <= tenths).map_or(0, |last| last + 1))
    }

    /// The rungs up to that of `technique`. `None` if it serves only explanations.
    pub(crate) fn through(technique: Technique) -> Option<Self> {
        RUNGS.iter().position(|rung| rung.finds(technique)).map(|last| Self(last + 1))
    }

    /// The rungs below that of `technique`.
    pub(crate) fn before(technique: Technique) -> Self {
        Self(RUNGS.iter().take_while(|rung| !rung.finds(technique)).count())
    }

    /// The least rating of a step that these rungs do not find.
    pub(crate) fn beyond(self) -> u8 {
        RUNGS[self.0..].iter().map(Rung::lowest).min().unwrap_or(BEYOND)
    }

    /// Its rungs, and among them those for the clues of `position` that lie below the next one.
    fn rungs(self, position: &Position) -> impl Iterator<Item = Rung> + use<> {
        let count = if position.rules().is_plain() {
            0
        } else {
            let beyond = self.beyond();
            CLUE_RATINGS.partition_point(|&tenths| tenths < beyond)
        };
        let (mut usual, mut rated) = (&RUNGS[..self.0], &CLUE_RATINGS[..count]);
        std::iter::from_fn(move || match rated.first() {
            Some(&tenths) if usual.first().is_none_or(|next| tenths <= next.lowest().max(EASY)) => {
                rated = &rated[1..];
                Some(Rung(constraints::any, Pick::Rated(tenths), &[]))
            }
            _ => usual.split_off_first().copied(),
        })
    }

    /// Takes all the steps up to `tenths` that the first rung with any finds, but only one chain.
    /// Gives the least of their ratings.
    pub(crate) fn sweep(position: &mut Position, tenths: u8) -> Option<u8> {
        let mut steps = Vec::new();
        Self::up_to(tenths).rungs(position).find(|rung| {
            rung.search(position, |pattern, effect| {
                if pattern.tenths() > tenths {
                    return MORE;
                }
                steps.push((pattern.tenths(), effect.clone()));
                if Level::of(pattern.tenths()) == Level::Extreme { ENOUGH } else { MORE }
            });
            !steps.is_empty()
        })?;
        steps.iter().for_each(|(_, effect)| effect.apply_to(position));
        steps.iter().map(|&(tenths, _)| tenths).min()
    }

    /// What `keep` makes of the step that the first rung which applies picks.
    pub(crate) fn next<T>(
        self,
        position: &Position,
        keep: impl Fn(&dyn Pattern, &Effect) -> T,
    ) -> Option<T> {
        self.rungs(position).find_map(|rung @ Rung(_, pick, _)| {
            let (mut best, mut least) = (None, (u8::MAX, 0));
            rung.search(position, |pattern, effect| {
                let order = (pattern.tenths(), pattern.tie_break(effect));
                if order < least {
                    (best, least) = (Some(keep(pattern, effect)), order);
                }
                if pick == Pick::Easiest { MORE } else { ENOUGH }
            });
            best
        })
    }
}
