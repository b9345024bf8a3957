//! The chapters and their lessons, in the order of the course.

use ninefold_core::Message;
use ninefold_core::logic::Technique::{self, *};
use ninefold_core::message::Entry;
use ninefold_game::protocol::{Chapter, Topic};

use crate::messages::*;
use crate::shape::Shape;
use crate::stock;

pub(crate) const RULES: &str = "rules";
pub(crate) const NOTES: &str = "notes";

/// A title, a line about the chapter, and its lessons.
struct Part(&'static Entry, &'static Entry, &'static [Lesson]);

pub(crate) struct Lesson {
    /// Progress is stored under it, so it never changes.
    id: &'static str,
    /// Without one, it is the name of the first technique.
    title: Option<&'static Entry>,
    idea: &'static Entry,
    spot: &'static Entry,
    pub(crate) techniques: &'static [Technique],
}

const fn lesson(
    id: &'static str,
    idea: &'static Entry,
    spot: &'static Entry,
    techniques: &'static [Technique],
) -> Lesson {
    Lesson { id, title: None, idea, spot, techniques }
}

#[rustfmt::skip]
static COURSE: &[Part] = &[
    Part(&lesson_chapter_first, &lesson_chapter_first_about, &[
        lesson(RULES, &lesson_rules_idea, &lesson_rules_spot, &[]).titled(&lesson_rules_title),
        lesson("full-house", &lesson_full_house_idea, &lesson_full_house_spot, &[FullHouse]),
        lesson("hidden-single", &lesson_hidden_single_idea, &lesson_hidden_single_spot,
            &[HiddenSingle]),
        lesson(NOTES, &lesson_notes_idea, &lesson_notes_spot, &[]).titled(&lesson_notes_title),
        lesson("naked-single", &lesson_naked_single_idea, &lesson_naked_single_spot,
            &[NakedSingle]),
    ]),
    Part(&lesson_chapter_locked, &lesson_chapter_locked_about, &[
        lesson("pointing", &lesson_pointing_idea, &lesson_pointing_spot, &[Pointing]),
        lesson("claiming", &lesson_claiming_idea, &lesson_claiming_spot, &[Claiming]),
        lesson("direct-pointing", &lesson_direct_pointing_idea, &lesson_direct_pointing_spot,
            &[DirectPointing, DirectClaiming]),
    ]),
    Part(&lesson_chapter_subsets, &lesson_chapter_subsets_about, &[
        lesson("naked-pair", &lesson_naked_pair_idea, &lesson_naked_pair_spot, &[NakedPair]),
        lesson("hidden-pair", &lesson_hidden_pair_idea, &lesson_hidden_pair_spot, &[HiddenPair]),
        lesson("direct-hidden", &lesson_direct_hidden_idea, &lesson_direct_hidden_spot,
            &[DirectHiddenPair, DirectHiddenTriple]).titled(&lesson_direct_hidden_title),
        lesson("naked-triple", &lesson_naked_triple_idea, &lesson_naked_triple_spot,
            &[NakedTriple]),
        lesson("hidden-triple", &lesson_hidden_triple_idea, &lesson_hidden_triple_spot,
            &[HiddenTriple]),
        lesson("naked-quad", &lesson_naked_quad_idea, &lesson_naked_quad_spot, &[NakedQuad]),
        lesson("hidden-quad", &lesson_hidden_quad_idea, &lesson_hidden_quad_spot, &[HiddenQuad]),
    ]),
    Part(&lesson_chapter_fish, &lesson_chapter_fish_about, &[
        lesson("x-wing", &lesson_x_wing_idea, &lesson_x_wing_spot, &[XWing]),
        lesson("swordfish", &lesson_swordfish_idea, &lesson_swordfish_spot, &[Swordfish]),
        lesson("jellyfish", &lesson_jellyfish_idea, &lesson_jellyfish_spot, &[Jellyfish]),
    ]),
    Part(&lesson_chapter_links, &lesson_chapter_links_about, &[
        lesson("skyscraper", &lesson_skyscraper_idea, &lesson_skyscraper_spot, &[Skyscraper]),
        lesson("kite", &lesson_kite_idea, &lesson_kite_spot, &[TwoStringKite]),
        lesson("turbot", &lesson_turbot_idea, &lesson_turbot_spot, &[TurbotFish]),
        lesson("empty-rectangle", &lesson_empty_rectangle_idea, &lesson_empty_rectangle_spot,
            &[EmptyRectangle]),
        lesson("grouped-links", &lesson_grouped_links_idea, &lesson_grouped_links_spot,
            &[GroupedLinks]),
        lesson("colouring", &lesson_colouring_idea, &lesson_colouring_spot, &[SimpleColouring]),
        lesson("multi-colouring", &lesson_multi_colouring_idea, &lesson_multi_colouring_spot,
            &[MultiColouring]),
    ]),
    Part(&lesson_chapter_wings, &lesson_chapter_wings_about, &[
        lesson("xy-wing", &lesson_xy_wing_idea, &lesson_xy_wing_spot, &[XyWing]),
        lesson("xyz-wing", &lesson_xyz_wing_idea, &lesson_xyz_wing_spot, &[XyzWing]),
        lesson("w-wing", &lesson_w_wing_idea, &lesson_w_wing_spot, &[WWing]),
        lesson("remote-pairs", &lesson_remote_pairs_idea, &lesson_remote_pairs_spot,
            &[RemotePairs]),
        lesson("wxyz-wing", &lesson_wxyz_wing_idea, &lesson_wxyz_wing_spot,
            &[WxyzWing, VwxyzWing, UvwxyzWing, TuvwxyzWing]),
    ]),
    Part(&lesson_chapter_unique, &lesson_chapter_unique_about, &[
        lesson("rectangle-1", &lesson_rectangle_1_idea, &lesson_rectangle_1_spot,
            &[UniqueRectangle1]),
        lesson("rectangle-2", &lesson_rectangle_2_idea, &lesson_rectangle_2_spot,
            &[UniqueRectangle2, UniqueRectangle5]).titled(&lesson_rectangle_2_title),
        lesson("rectangle-4", &lesson_rectangle_4_idea, &lesson_rectangle_4_spot,
            &[UniqueRectangle4]),
        lesson("rectangle-3", &lesson_rectangle_3_idea, &lesson_rectangle_3_spot,
            &[UniqueRectangle3]),
        lesson("hidden-rectangle", &lesson_hidden_rectangle_idea, &lesson_hidden_rectangle_spot,
            &[HiddenRectangle, UniqueRectangle6]).titled(&lesson_hidden_rectangle_title),
        lesson("avoidable", &lesson_avoidable_idea, &lesson_avoidable_spot, &[AvoidableRectangle]),
        lesson("unique-loop", &lesson_unique_loop_idea, &lesson_unique_loop_spot, &[UniqueLoop]),
        lesson("bug-1", &lesson_bug_1_idea, &lesson_bug_1_spot, &[Bug1]),
        lesson("bug-more", &lesson_bug_more_idea, &lesson_bug_more_spot, &[Bug2, Bug3, Bug4])
            .titled(&lesson_bug_more_title),
    ]),
    Part(&lesson_chapter_fins, &lesson_chapter_fins_about, &[
        lesson("finned-x-wing", &lesson_finned_x_wing_idea, &lesson_finned_x_wing_spot,
            &[FinnedXWing, SashimiXWing]).titled(&lesson_finned_x_wing_title),
        lesson("finned-fish", &lesson_finned_fish_idea, &lesson_finned_fish_spot,
            &[FinnedSwordfish, SashimiSwordfish, FinnedJellyfish, SashimiJellyfish])
            .titled(&lesson_finned_fish_title),
        lesson("franken", &lesson_franken_idea, &lesson_franken_spot, &[FrankenFish]),
        lesson("mutant", &lesson_mutant_idea, &lesson_mutant_spot, &[MutantFish]),
    ]),
    Part(&lesson_chapter_chains, &lesson_chapter_chains_about, &[
        lesson("x-chain", &lesson_x_chain_idea, &lesson_x_chain_spot,
            &[XChain, ThreeStrongLinks, FourStrongLinks, XCycle, ForcingXChain]),
        lesson("xy-chain", &lesson_xy_chain_idea, &lesson_xy_chain_spot, &[XyChain, YCycle]),
        lesson("aic", &lesson_aic_idea, &lesson_aic_spot, &[Aic, MixedCycle, ForcingChain]),
        lesson("grouped-aic", &lesson_grouped_aic_idea, &lesson_grouped_aic_spot, &[GroupedAic]),
    ]),
    Part(&lesson_chapter_sets, &lesson_chapter_sets_about, &[
        lesson("als-xz", &lesson_als_xz_idea, &lesson_als_xz_spot, &[AlsXz]),
        lesson("sue-de-coq", &lesson_sue_de_coq_idea, &lesson_sue_de_coq_spot, &[SueDeCoq]),
        lesson("aligned", &lesson_aligned_idea, &lesson_aligned_spot, &[AlignedPair, AlignedTriple])
            .titled(&lesson_aligned_title),
        lesson("als-xy-wing", &lesson_als_xy_wing_idea, &lesson_als_xy_wing_spot, &[AlsXyWing]),
        lesson("als-chain", &lesson_als_chain_idea, &lesson_als_chain_spot, &[AlsChain]),
        lesson("death-blossom", &lesson_death_blossom_idea, &lesson_death_blossom_spot,
            &[DeathBlossom]),
        lesson("als-aic", &lesson_als_aic_idea, &lesson_als_aic_spot, &[AlsAic]),
    ]),
    Part(&lesson_chapter_forcing, &lesson_chapter_forcing_about, &[
        lesson("nishio", &lesson_nishio_idea, &lesson_nishio_spot, &[Nishio]),
        lesson("forcing", &lesson_forcing_idea, &lesson_forcing_spot, &[CellChains, RegionChains])
            .titled(&lesson_forcing_title),
        lesson("dynamic", &lesson_dynamic_idea, &lesson_dynamic_spot, &[DynamicChain]),
        lesson("nested", &lesson_nested_idea, &lesson_nested_spot, &[DynamicPlusChain, Reveal])
            .titled(&lesson_nested_title),
    ]),
    Part(&lesson_chapter_killer, &lesson_chapter_killer_about, &[
        lesson("cage-last-cell", &lesson_cage_last_cell_idea, &lesson_cage_last_cell_spot,
            &[CageLastCell]),
        lesson("cage-combinations", &lesson_cage_combinations_idea, &lesson_cage_combinations_spot,
            &[CageCombinations]),
        lesson("rule-of-45", &lesson_rule_of_45_idea, &lesson_rule_of_45_spot, &[RuleOf45]),
        lesson("cage-must-hold", &lesson_cage_must_hold_idea, &lesson_cage_must_hold_spot,
            &[CageMustHold]),
        lesson("innies", &lesson_innies_idea, &lesson_innies_spot, &[InniesAndOuties]),
        lesson("locked-in-cage", &lesson_locked_in_cage_idea, &lesson_locked_in_cage_spot,
            &[LockedInCage]),
        lesson("cage-clash", &lesson_cage_clash_idea, &lesson_cage_clash_spot, &[CageClash]),
    ]),
    Part(&lesson_chapter_lines, &lesson_chapter_lines_about, &[
        lesson("thermometer", &lesson_thermometer_idea, &lesson_thermometer_spot,
            &[ThermometerBounds]),
        lesson("arrow", &lesson_arrow_idea, &lesson_arrow_spot, &[ArrowSum]),
        lesson("dot-pair", &lesson_dot_pair_idea, &lesson_dot_pair_spot, &[DotPair]),
    ]),
];

/// The whole course.
pub fn chapters() -> Vec<Chapter> {
    let chapter = |&Part(title, about, lessons): &Part| Chapter {
        title: title.into(),
        about: about.into(),
        topics: lessons.iter().map(Lesson::topic).collect(),
    };
    COURSE.iter().map(chapter).collect()
}

/// The lesson called `id`, and all the lessons of its chapter.
pub(crate) fn find(id: &str) -> Option<(&'static Lesson, &'static [Lesson])> {
    COURSE.iter().find_map(|&Part(.., all)| Some((all.iter().find(|lesson| lesson.id == id)?, all)))
}

impl Lesson {
    const fn titled(self, title: &'static Entry) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Nobody can be asked to find a chain within a chain.
    pub(crate) fn has_drills(&self) -> bool {
        self.techniques.first().is_none_or(|&first| Shape::of(first) != Shape::Unbounded)
    }

    fn topic(&self) -> Topic {
        let named = || self.techniques.first().map(|first| first.title());
        // The lesson on nested chains is about everything that lies beyond its example.
        let is_nested = self.techniques.contains(&Reveal);
        let beyond = Technique::ALL.iter().filter(|it| it.tenths() > DynamicPlusChain.tenths());
        let is_offered = |&it: &Technique| self.has_drills() && stock::has_games(it);
        Topic {
            id: self.id.into(),
            title: self.title.map(Message::from).or_else(named).unwrap_or_default(),
            idea: self.idea.into(),
            spot: self.spot.into(),
            techniques: self
                .techniques
                .iter()
                .chain(beyond.filter(|_| is_nested))
                .copied()
                .collect(),
            games: self.techniques.iter().copied().filter(is_offered).collect(),
            has_drills: self.has_drills(),
        }
    }
}
