//! What a technique is called and how it works, for the players of any rules.

use super::{Technique, sight};
use crate::rules::{HouseKind, Rules};
use crate::{Message, message};

impl Technique {
    /// The name that players know.
    pub fn title(self) -> Message {
        self.name_entry().into()
    }

    /// The [`title`](Self::title), or a plainer one where `rules` are for children.
    pub fn title_under(self, rules: &Rules) -> Message {
        self.for_children(rules).map_or_else(|| self.title(), |[title, _]| title)
    }

    /// How it works under `rules`, in about two lines.
    pub fn description(self, rules: &Rules) -> Message {
        if let Some([_, description]) = self.for_children(rules) {
            return description;
        }
        let summary = match self {
            _ if rules.is_classic() => return self.summary_entry().into(),
            Self::NakedSingle => message!(about_naked_single_anywhere),
            Self::GroupedLinks => message!(about_grouped_strong_links_anywhere),
            Self::GroupedAic => message!(about_grouped_aic_anywhere),
            _ => self.summary_entry().into(),
        };
        // Whether it speaks of boxes is the same in every language, so the English can tell.
        let notes = if self.summary().contains("box") { in_place_of_boxes(rules) } else { vec![] };
        Message::sentences([summary].into_iter().chain(notes))
    }

    fn for_children(self, rules: &Rules) -> Option<[Message; 2]> {
        let kinds = || sight::house_kinds(rules);
        match self {
            _ if !rules.is_for_children() => None,
            Self::FullHouse => {
                Some([message!(child_name_full), message!(child_about_full, kinds = kinds())])
            }
            Self::HiddenSingle => {
                Some([message!(child_name_hidden), message!(child_about_hidden, kinds = kinds())])
            }
            Self::NakedSingle => Some([message!(child_name_naked), message!(child_about_naked)]),
            _ => None,
        }
    }
}

fn in_place_of_boxes(rules: &Rules) -> Vec<Message> {
    let mut kinds: Vec<_> = rules.houses().iter().map(|house| house.kind()).collect();
    let regions = kinds.contains(&HouseKind::Region).then(|| message!(about_regions));
    kinds.retain(|kind| !kind.is_line() && !kind.is_block());
    let more =
        (!kinds.is_empty()).then(|| message!(about_more_kinds, kinds = sight::kind_names(kinds)));
    regions.into_iter().chain(more).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    fn rules(list: &str) -> Rules {
        Rules::new(list.parse::<Preset>().unwrap().setup()).unwrap()
    }

    #[test]
    fn the_constant_words_are_those_of_a_classic_puzzle() {
        for &technique in Technique::ALL.iter().chain([&Technique::Reveal]) {
            assert_eq!(technique.title().to_string(), technique.name());
            assert_eq!(technique.description(Rules::classic()).to_string(), technique.summary());
        }
    }

    #[test]
    fn a_description_fits_the_rules() {
        let of = |technique: Technique, list| technique.description(&rules(list)).to_string();
        assert!(of(Technique::NakedSingle, "6x6").starts_with("All digits but one"));
        assert!(of(Technique::NakedSingle, "4x4").contains("square"));
        assert!(
            of(Technique::Pointing, "diagonal,windoku").ends_with("diagonal or shaded region.")
        );
        assert_eq!(of(Technique::XWing, "diagonal"), Technique::XWing.summary());
    }
}
