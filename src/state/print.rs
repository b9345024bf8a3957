//! The choices in the Print dialog, and the jobs that follow from them.

use std::ops::RangeInclusive;
use std::rc::Rc;

use ninefold_core::generate::{Goal, levels};
use ninefold_core::logic::Level;
use ninefold_core::rules::Variant;
use ninefold_core::text::About;
use ninefold_core::{Grid, Message, Preset, Rules, Symmetry, message};
use ninefold_game::protocol::{Pack, PackSection, PageSetup, Print, SamplePack, UserFont};

use super::new_puzzle::nearest_level;
use crate::language;

/// The most puzzles in one pack.
pub const LARGEST_PACK: u32 = 1000;
/// For the first puzzle and the first page.
pub const FIRST_NUMBERS: RangeInclusive<u32> = 1..=99_999;
/// In millimetres.
pub const INNER_MARGINS: RangeInclusive<u32> = 5..=50;
/// The sizes of books, by their names on the command line.
pub const BOOKS: [&str; 7] = ["a5", "5x8", "5.5x8.5", "6x9", "7x10", "8x10", "8.5x11"];

/// Where Letter is the usual paper.
const LETTER_REGIONS: [&str; 8] = ["-US", "-CA", "-MX", "-PH", "-CL", "-CO", "-VE", "-PR"];

#[derive(Clone, Debug, PartialEq)]
pub struct PrintForm {
    /// The game's puzzle, if it is printed in place of a new pack.
    pub only: Option<(Rules, Grid, About)>,
    /// At least one.
    pub sections: Vec<SectionForm>,
    /// It stays while the rest changes, so that the preview shows the puzzles of the PDF.
    pub seed: u64,
    /// Without its numbers and its font, which follow.
    pub setup: PageSetup,
    /// These three are as typed.
    pub first_number: String,
    pub first_page: String,
    pub inner_margin: String,
    pub font: Option<ChosenFont>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SectionForm {
    pub heading: String,
    pub preset: Preset,
    pub goal: Goal,
    /// As typed.
    pub count: String,
}

/// A font file that the worker has accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct ChosenFont {
    /// Shared, since it may have many megabytes.
    pub file: Rc<UserFont>,
    /// Of the fonts in it.
    pub names: Vec<String>,
    pub index: u32,
}

/// The rules on offer for a pack, by size with 9x9 first: each variant alone, the mixtures of
/// houses, and `chosen`, which may be any other mixture.
pub fn presets(chosen: Preset) -> Vec<Preset> {
    let mut presets = Vec::new();
    for side in [9].into_iter().chain(Preset::SIDES.into_iter().filter(|&side| side != 9)) {
        let plain = Preset::plain(side);
        let bare_killer = Preset { killer: true, no_givens: true, ..plain };
        let single = Variant::ALL.map(|variant| plain.with(variant, true));
        let mixed = Preset::of_houses().chain([chosen]).filter(|it| it.side == side);
        for preset in [plain].into_iter().chain(single).chain([bare_killer]).chain(mixed) {
            if !levels(preset).is_empty() && !presets.contains(&preset) {
                presets.push(preset);
            }
        }
    }
    presets
}

impl SectionForm {
    /// Takes these rules, at the nearest level that they reach.
    pub fn choose_rules(&mut self, preset: Preset) {
        let level = match self.goal {
            Goal::Level(level) => level,
            Goal::Technique(technique) => Level::of(technique.tenths()),
        };
        self.preset = preset;
        self.goal = Goal::Level(nearest_level(preset, level).unwrap_or(level));
    }

    /// What a file's name says of it, such as `6x6-easy`.
    fn slug(&self) -> String {
        match self.goal {
            Goal::Technique(technique) => technique.slug().to_owned(),
            Goal::Level(level) if self.preset == Preset::CLASSIC => level.name().to_owned(),
            Goal::Level(level) => format!("{},{level}", self.preset).replace(',', "-"),
        }
    }
}

impl PrintForm {
    /// For a pack like the game in play. `locale` is the browser's, such as `en-US`.
    pub fn new(rules: &Rules, level: Level, locale: &str, seed: u64) -> Self {
        let is_letter = LETTER_REGIONS.iter().any(|region| locale.ends_with(region));
        let setup = PageSetup {
            title: t!(print_usual_heading),
            paper: if is_letter { "letter" } else { "a4" }.into(),
            answers: true,
            footer: "Ninefold".into(),
            page_numbers: true,
            ..PageSetup::default()
        };
        let (preset, goal) = (Preset::CLASSIC, Goal::Level(level));
        let mut section = SectionForm { heading: String::new(), preset, goal, count: "12".into() };
        section.choose_rules(rules.kind().filter(|&it| !levels(it).is_empty()).unwrap_or(preset));
        Self {
            only: None,
            sections: vec![section],
            seed,
            setup,
            first_number: "1".into(),
            first_page: "1".into(),
            inner_margin: String::new(),
            font: None,
        }
    }

    /// Prints one puzzle, which gets a page to itself, or without one a pack.
    pub fn choose_only(&mut self, puzzle: Option<(Rules, Grid, About)>) {
        self.setup.per_page = puzzle.as_ref().map(|_| 1);
        self.only = puzzle;
    }

    /// Adds a section like the last, but a level harder if there is one.
    pub fn add_section(&mut self) {
        let Some(last) = self.sections.last() else { return };
        let mut next = SectionForm { heading: String::new(), ..last.clone() };
        if let Goal::Level(level) = last.goal {
            next.goal =
                Goal::Level(*levels(last.preset).iter().find(|&&it| it > level).unwrap_or(&level));
        }
        self.sections.push(next);
    }

    pub fn remove_section(&mut self, index: usize) {
        if self.sections.len() > 1 && index < self.sections.len() {
            self.sections.remove(index);
        }
    }

    /// The job and the name of its file, or what to mend first.
    pub fn job(&self, symmetry: Symmetry) -> Result<(Print, String), Message> {
        let (pack, name) = match self.only.clone() {
            Some((rules, clues, about)) => {
                (Pack::One(rules, Box::new(clues), about), "sudoku.pdf".into())
            }
            None => {
                let (sections, total) = self
                    .counted()
                    .ok_or(message!(print_count_out_of_range, most = LARGEST_PACK))?;
                let kind =
                    if let [only] = &self.sections[..] { only.slug() } else { "mixed".into() };
                (
                    Pack::Fresh { sections, symmetry, seed: self.seed },
                    format!("sudoku-{total}-{kind}.pdf"),
                )
            }
        };
        Ok((Print { pack, setup: self.whole_setup()?, language: language::current() }, name))
    }

    /// The job for as many new puzzles as the first page can take. Few choices change it.
    pub fn sample(&self, symmetry: Symmetry) -> Option<SamplePack> {
        let first = self.sections.first().filter(|_| self.only.is_none())?;
        let usual = match first.preset.side {
            ..=5 => 6,
            6..=9 => 4,
            _ => 2,
        };
        let most = self.setup.per_page.map_or(usual, u32::from);
        let count = number(&first.count, 1..=most).unwrap_or(most);
        let section = PackSection { heading: None, preset: first.preset, goal: first.goal, count };
        Some(SamplePack {
            pack: Pack::Fresh { sections: vec![section], symmetry, seed: self.seed },
        })
    }

    /// The sections and the number of all their puzzles, if each count is one.
    fn counted(&self) -> Option<(Vec<PackSection>, u32)> {
        let counted = |it: &SectionForm| {
            // The field is not shown for a section that is alone.
            let heading = Some(it.heading.clone())
                .filter(|it| !it.trim().is_empty() && self.sections.len() > 1);
            let count = number(&it.count, 1..=LARGEST_PACK)?;
            Some(PackSection { heading, preset: it.preset, goal: it.goal, count })
        };
        let sections: Vec<_> = self.sections.iter().map(counted).collect::<Option<_>>()?;
        let total = sections.iter().map(|section| section.count).sum();
        (total <= LARGEST_PACK).then_some((sections, total))
    }

    fn whole_setup(&self) -> Result<PageSetup, Message> {
        let first = |typed: &str| {
            number(typed, FIRST_NUMBERS)
                .ok_or(message!(print_first_out_of_range, most = *FIRST_NUMBERS.end()))
        };
        let (least, most) = INNER_MARGINS.into_inner();
        let margin = |typed| {
            number(typed, INNER_MARGINS).ok_or(message!(print_margin_out_of_range, least, most))
        };
        Ok(PageSetup {
            first_number: first(&self.first_number)?,
            first_page: first(&self.first_page)?,
            inner_margin: Some(&*self.inner_margin)
                .filter(|it| !it.is_empty())
                .map(margin)
                .transpose()?,
            fonts: self
                .font
                .iter()
                .map(|it| UserFont { index: it.index, ..(*it.file).clone() })
                .collect(),
            has_japanese: self.has_japanese(),
            ..self.setup.clone()
        })
    }

    /// Whether the sheet's own words or the user's have kana, kanji or the signs that go with them.
    fn has_japanese(&self) -> bool {
        let own = t!(print_answers);
        let about =
            self.only.iter().flat_map(|(.., it)| [it.title(), it.author(), it.rules_text()]);
        let headings = self.sections.iter().map(|section| &*section.heading);
        let texts =
            [&*own, &self.setup.title, &self.setup.footer].into_iter().chain(about).chain(headings);
        texts
            .flat_map(str::chars)
            .any(|it| matches!(it, '※' | '←'..='\u{9FFF}' | '\u{FF00}'..='\u{FFEF}'))
    }
}

fn number(typed: &str, range: RangeInclusive<u32>) -> Option<u32> {
    typed.trim().parse().ok().filter(|number| range.contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn form(level: Level) -> PrintForm {
        PrintForm::new(Rules::classic(), level, "", 0)
    }

    fn name(form: &PrintForm) -> Result<String, Message> {
        form.job(Symmetry::None).map(|(_, name)| name)
    }

    #[test]
    fn the_paper_follows_the_region() {
        let paper = |locale| PrintForm::new(Rules::classic(), Level::Easy, locale, 0).setup.paper;
        assert_eq!(["en-US", "fr-CA", "en-GB", ""].map(paper), ["letter", "letter", "a4", "a4"]);
    }

    #[test]
    fn only_a_pack_needs_a_count() {
        let mut form = form(Level::Hard);
        assert_eq!(name(&form).unwrap(), "sudoku-12-hard.pdf");
        for count in ["", "0", "-1", "1.5", "1001"] {
            form.sections[0].count = count.into();
            assert!(name(&form).is_err(), "{count}");
        }
        form.choose_only(Some((Rules::default(), Grid::empty(9), About::default())));
        assert_eq!(name(&form).unwrap(), "sudoku.pdf");
    }

    #[test]
    fn a_pack_has_the_rules_of_the_game_and_a_level_that_they_reach() {
        let small = Rules::new(Preset::plain(4).setup()).unwrap();
        let form = PrintForm::new(&small, Level::Extreme, "", 0);
        assert_eq!(name(&form).unwrap(), "sudoku-12-4x4-easy.pdf");
        assert_eq!(presets(Preset::plain(4))[0], Preset::CLASSIC);
    }

    #[test]
    fn sections_rise_in_level_and_share_the_limit() {
        let mut form = form(Level::Expert);
        (0..2).for_each(|_| form.add_section());
        let goals: Vec<Goal> = form.sections.iter().map(|section| section.goal).collect();
        assert_eq!(goals, [Level::Expert, Level::Extreme, Level::Extreme].map(Goal::Level));
        assert_eq!(name(&form).unwrap(), "sudoku-36-mixed.pdf");
        form.sections[1].count = "977".into();
        assert!(name(&form).is_err());
        (0..5).for_each(|_| form.remove_section(0));
        assert_eq!(name(&form).unwrap(), "sudoku-12-extreme.pdf");
    }

    #[test]
    fn typing_a_title_or_a_larger_count_asks_for_no_new_sample() {
        let mut form = form(Level::Easy);
        let before = form.sample(Symmetry::None);
        (form.setup.title, form.sections[0].count) = ("Class 5b".into(), "240".into());
        assert_eq!(form.sample(Symmetry::None), before);
        form.sections[0].count = "2".into();
        assert_ne!(form.sample(Symmetry::None), before);
    }

    #[test]
    fn only_japanese_words_ask_for_their_font() {
        let asks = |title: &str| {
            let mut form = form(Level::Easy);
            form.setup.title = title.into();
            form.whole_setup().unwrap().has_japanese
        };
        assert_eq!(["Třída – Σουντόκου №5", "5年", "パズル"].map(asks), [false, true, true]);
    }

    #[test]
    fn the_numbers_of_a_book_are_checked() {
        let with = |change: fn(&mut PrintForm)| {
            let mut form = form(Level::Easy);
            change(&mut form);
            form.whole_setup().map(|setup| setup.inner_margin).map_err(|it| it.id().to_owned())
        };
        assert_eq!(with(|_| {}), Ok(None));
        assert_eq!(with(|form| form.inner_margin = "20".into()), Ok(Some(20)));
        assert_eq!(
            with(|form| form.inner_margin = "99".into()).unwrap_err(),
            "print_margin_out_of_range"
        );
        assert_eq!(
            with(|form| form.first_page = "0".into()).unwrap_err(),
            "print_first_out_of_range"
        );
    }
}
