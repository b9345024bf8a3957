//! Making a PDF, and the picture of its first page.

use ninefold_core::generate::Goal;
use ninefold_core::{Message, Puzzle};
use ninefold_game::protocol::{Pack, PackSection, Print, Progress, UserFont};
use ninefold_sheet::unstable::{AnyEntry, Book, Design, FontFile, Plan, Section, Seen};
use ninefold_sheet::{Paper, PerPage};

pub(crate) fn pdf(job: &Print, report: &mut dyn FnMut(Progress)) -> Result<Vec<u8>, Message> {
    let design = design(job)?;
    let mut sections = outline(&job.pack);
    // A refusal comes before the wait.
    book(&design, &sections)?;
    for (section, entries) in sections.iter_mut().zip(make(&job.pack, report)?) {
        section.entries = entries;
    }
    book(&design, &sections)?.pdf().map_err(|refusal| refusal.message())
}

/// The puzzles of `pack`, which are the first of any longer pack that starts like it.
pub(crate) fn sample(
    pack: &Pack,
    report: &mut dyn FnMut(Progress),
) -> Result<Vec<Puzzle>, Message> {
    Ok(make(pack, report)?.iter().flatten().filter_map(AnyEntry::puzzle).collect())
}

/// The first page of puzzles as SVG. Those of a new pack are in its `sample`.
pub(crate) fn preview(job: &Print, sample: &[Puzzle]) -> Result<String, Message> {
    let design = design(job)?;
    let mut sections = outline(&job.pack);
    let goal = match &job.pack {
        Pack::One(rules, clues, about) => {
            sections[0].entries.push(AnyEntry::new(rules, **clues).about(about));
            None
        }
        Pack::Fresh { sections, .. } => sections.first().map(|first| first.goal),
    };
    sections[0].entries.extend(sample.iter().map(|puzzle| match goal {
        Some(Goal::Level(level)) => AnyEntry::rated(puzzle, level),
        _ => AnyEntry::new(puzzle.rules(), *puzzle.clues()),
    }));
    let book = book(&design, &sections)?;
    Ok(book.svg(book.first_of_puzzles()))
}

pub(crate) fn open(font: &UserFont) -> Result<FontFile, Message> {
    FontFile::new(&font.name, font.data.clone(), font.index).map_err(|refusal| refusal.message())
}

fn book<'a>(design: &'a Design, sections: &'a [Section]) -> Result<Book<'a>, Message> {
    Book::new(design, sections).map_err(|refusal| refusal.message())
}

fn plan(section: &PackSection) -> Plan {
    let PackSection { ref heading, preset, goal, count } = *section;
    Plan { heading: heading.clone(), preset, goals: vec![goal], count }
}

/// The sections, as yet without puzzles.
fn outline(pack: &Pack) -> Vec<Section> {
    match pack {
        Pack::One(..) => vec![Section::default()],
        Pack::Fresh { sections, .. } => sections.iter().map(|it| plan(it).section()).collect(),
    }
}

/// The puzzles of each section.
fn make(pack: &Pack, report: &mut dyn FnMut(Progress)) -> Result<Vec<Vec<AnyEntry>>, Message> {
    let (sections, symmetry, seed) = match *pack {
        Pack::One(ref rules, ref clues, ref about) => {
            return Ok(vec![vec![AnyEntry::new(rules, **clues).about(about)]]);
        }
        Pack::Fresh { ref sections, symmetry, seed } => (sections, symmetry, seed),
    };
    let total = sections.iter().map(|section| section.count).sum();
    let (mut made, mut seen, mut done) = (Vec::new(), Seen::default(), 0);
    for section in sections {
        let mut entries = Vec::new();
        for order in plan(section).orders(symmetry, seed, done.into()) {
            report(Progress { done, total });
            entries.push(seen.distinct(order, order.make()?)?);
            done += 1;
        }
        made.push(entries);
    }
    Ok(made)
}

fn design(Print { setup, language, .. }: &Print) -> Result<Design, Message> {
    let per_page = setup.per_page.map(|count| count.to_string());
    Ok(Design {
        title: Some(setup.title.clone()),
        paper: Paper::ALL.iter().copied().find(|it| it.name() == setup.paper).unwrap_or_default(),
        per_page: PerPage::ALL.iter().copied().find(|it| Some(it.name()) == per_page.as_deref()),
        answers: setup.answers,
        base_url: setup.base_url.clone(),
        footer: Some(setup.footer.clone()),
        first_number: setup.first_number,
        first_page: setup.first_page,
        page_numbers: setup.page_numbers,
        inner_margin: setup.inner_margin.map(|margin| margin as f32 * Design::MILLIMETRE),
        large_print: setup.large_print,
        title_page: setup.title_page,
        cropped: false,
        fonts: setup.fonts.iter().map(open).collect::<Result<_, _>>()?,
        language: language.clone(),
        // No default is named in wasm, or its tables would be linked after all.
        #[cfg(target_family = "wasm")]
        compose: |text| js_sys::JsString::from(text).normalize("NFC").into(),
        #[cfg(not(target_family = "wasm"))]
        compose: Design::default().compose,
    })
}

#[cfg(test)]
mod tests {
    use ninefold_core::logic::Level;
    use ninefold_core::text::About;
    use ninefold_core::{Grid, Language, Preset, Rules, Symmetry};
    use ninefold_game::protocol::PageSetup;

    use super::*;

    fn pack(counts: &[u32]) -> Pack {
        let (preset, goal) = (Preset::plain(4), Goal::Level(Level::Easy));
        let sections =
            counts.iter().map(|&count| PackSection { heading: None, preset, goal, count });
        Pack::Fresh { sections: sections.collect(), symmetry: Symmetry::None, seed: 5 }
    }

    #[test]
    fn the_games_puzzle_keeps_its_setters_words() {
        let about = About::new("Owls", "Ada", "Mind the gap.");
        let pack = Pack::One(Rules::default(), Box::new(Grid::empty(9)), about);
        let job = Print { pack, setup: PageSetup::default(), language: Language::ENGLISH };
        let svg = preview(&job, &[]).unwrap();
        assert!(svg.contains("Owls, by Ada") && svg.contains("Mind the gap."));
    }

    #[test]
    fn the_preview_is_the_first_page_of_the_whole_pack() {
        let setup = PageSetup {
            paper: "6x9".into(),
            title_page: true,
            first_page: 1,
            ..PageSetup::default()
        };
        let job = Print { pack: pack(&[20, 3]), setup, language: Language::ENGLISH };
        let mut sections = outline(&job.pack);
        sections[0].entries = make(&job.pack, &mut |_| {}).unwrap().remove(0);
        let whole = book(&design(&job).unwrap(), &sections).unwrap().svg(2);
        assert!(preview(&job, &sample(&pack(&[6]), &mut |_| {}).unwrap()).unwrap() == whole);
    }
}
