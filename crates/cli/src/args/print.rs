//! The options of `print`, and the small language of its sections.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Args, ValueEnum, ValueHint};
use ninefold_core::generate::Goal;
use ninefold_core::{Preset, Symmetry};
use ninefold_sheet::unstable::Design;
use ninefold_sheet::{Paper, PerPage};

use super::InputFile;
use super::choice::Choice;
use super::options::{at_least_one, at_least_zero};

const PUZZLES: &str = "The puzzles";
const PAGES: &str = "The pages";
const WORDS: &str = "The words";

#[derive(Args)]
pub(crate) struct Print {
    #[command(flatten)]
    pub(crate) input: InputFile,

    /// The file to write, or - for standard output. A name that ends in .svg or .png gives pictures:
    /// the first page under that name, and the others as OUT-2.png and so on
    #[arg(short, long, value_name = "OUT.pdf", value_hint = ValueHint::FilePath)]
    pub(crate) output: PathBuf,

    /// What to write, whatever the name [default: by the extension, or else pdf]
    #[arg(long = "type", value_name = "TYPE", value_enum, ignore_case = true)]
    pub(crate) kind: Option<FileType>,

    /// The resolution of a PNG, in dots an inch
    #[arg(long, value_name = "N", default_value = "300", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(18..=600))]
    pub(crate) dpi: u16,

    /// Add a section of new puzzles, as in '20 easy', 'Cages: 10 hard killer' or '6 x-wing', or one
    /// from a file, as in 'Guests: @guests.txt'. Give it once for each section
    #[arg(long = "section", value_name = "SECTION", value_parser = section, help_heading = PUZZLES)]
    pub(crate) sections: Vec<SectionOrder>,

    /// Make the same new puzzles again [default: random, and reported]
    #[arg(long, value_name = "S", requires = "sections", help_heading = PUZZLES)]
    #[arg(value_parser = at_least_zero, allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,

    /// The symmetry of the clues of new puzzles [default: none]
    #[arg(long, requires = "sections", help_heading = PUZZLES)]
    #[arg(value_parser = Choice::new(Symmetry::ALL, Symmetry::name))]
    pub(crate) symmetry: Option<Symmetry>,

    /// Sort the puzzles of FILE into a section for each level
    #[arg(long, help_heading = PUZZLES)]
    pub(crate) by_level: bool,

    /// Leave out each puzzle of a file that is equivalent to an earlier one. New puzzles never are
    #[arg(long, help_heading = PUZZLES)]
    pub(crate) distinct: bool,

    /// The number of the first puzzle
    #[arg(long, value_name = "N", default_value = "1", help_heading = PUZZLES)]
    #[arg(value_parser = at_least_one::<NonZeroU32>, allow_negative_numbers = true)]
    pub(crate) first_number: NonZeroU32,

    /// Add pages with the answers
    #[arg(long, help_heading = PUZZLES)]
    pub(crate) answers: bool,

    /// Give each puzzle a QR code that opens it, for hints, in the Ninefold page at this address
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url, help_heading = PUZZLES)]
    pub(crate) base_url: Option<String>,

    /// The size of the paper. All but a4 and letter are books, most of them in inches [default: a4]
    #[arg(long, ignore_case = true, help_heading = PAGES)]
    #[arg(value_parser = Choice::new(Paper::ALL, Paper::name))]
    pub(crate) paper: Option<Paper>,

    /// How many puzzles share a page [default: 4, or what suits another size or paper]
    #[arg(long, value_name = "N", help_heading = PAGES)]
    #[arg(value_parser = Choice::new(PerPage::ALL, PerPage::name))]
    pub(crate) per_page: Option<PerPage>,

    /// Larger cells and digits, and words of 16 points
    #[arg(long, help_heading = PAGES)]
    pub(crate) large_print: bool,

    /// The margin at the spine, such as 20mm or 0.8in. It is on the left of odd pages and on the
    /// right of even ones [default: 0.75in for books]
    #[arg(long, value_name = "LENGTH", value_parser = inner_margin, help_heading = PAGES)]
    #[arg(allow_hyphen_values = true)]
    pub(crate) inner_margin: Option<f32>,

    /// Begin with a page that has the title and lists the sections
    #[arg(long, help_heading = PAGES)]
    pub(crate) title_page: bool,

    /// The number of the first page, for a book that has pages of your own before it [default: 1]
    #[arg(long, value_name = "N", help_heading = PAGES)]
    #[arg(value_parser = at_least_one::<NonZeroU32>, allow_negative_numbers = true)]
    pub(crate) first_page: Option<NonZeroU32>,

    /// Leave the page numbers out
    #[arg(long, help_heading = PAGES)]
    pub(crate) no_page_numbers: bool,

    /// Give each puzzle a page that is cut to its size. A picture of one puzzle is cut so, unless
    /// an option asks for a whole page
    #[arg(long, help_heading = PAGES)]
    #[arg(conflicts_with_all = ["paper", "per_page", "inner_margin", "title_page", "first_page", "footer"])]
    pub(crate) crop: bool,

    /// The heading of every page, or '' for none [default: Sudoku]
    #[arg(long, help_heading = WORDS)]
    pub(crate) title: Option<String>,

    /// The line at the foot of every page, or '' for none [default: Ninefold]
    #[arg(long, value_name = "TEXT", help_heading = WORDS)]
    pub(crate) footer: Option<String>,

    /// A TTF, OTF or TTC file for the title, the headings and the footer, in any script that runs
    /// from left to right without joining. FILE#2 is the second font of a collection. Of several, a
    /// character takes the first that has it
    #[arg(long = "font", value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = WORDS)]
    pub(crate) fonts: Vec<PathBuf>,
}

impl Print {
    /// Whether an option speaks of what only a whole page has.
    pub(crate) fn wants_whole_page(&self) -> bool {
        self.paper.is_some()
            || self.per_page.is_some()
            || self.inner_margin.is_some()
            || self.title_page
            || self.first_page.is_some()
            || self.footer.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub(crate) enum FileType {
    Pdf,
    Svg,
    Png,
}

/// One `--section`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SectionOrder {
    pub(crate) heading: Option<String>,
    pub(crate) supply: Supply,
}

/// Where a section's puzzles come from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Supply {
    File(PathBuf),
    /// Without rules of their own, they have those of `--rules`.
    New {
        count: u32,
        rules: Option<Preset>,
        goals: Vec<Goal>,
    },
}

/// `[HEADING:] @FILE`, or `[HEADING:] WORDS`. Both a heading and a file's name may hold a colon.
fn section(text: &str) -> Result<SectionOrder, String> {
    let starts = [0].into_iter().chain(text.match_indices(':').map(|(at, _)| at + 1));
    let of_file = starts.clone().find(|&at| text[at..].trim_start().starts_with('@'));
    let (heading, rest) = text.split_at(of_file.or(starts.last()).unwrap_or_default());
    let heading = heading.strip_suffix(':').map(|heading| heading.trim().to_owned());
    let supply = match rest.trim_start().strip_prefix('@') {
        Some("") => return Err("expected the name of a file after @".to_owned()),
        Some(file) => Supply::File(file.into()),
        None => new_puzzles(rest)?,
    };
    Ok(SectionOrder { heading, supply })
}

/// A number, and any levels or techniques and rules, with spaces or commas between.
fn new_puzzles(words: &str) -> Result<Supply, String> {
    let (mut counts, mut rules, mut goals) = (Vec::new(), Vec::new(), Vec::new());
    // Some words, such as no-givens, are rules only beside another.
    let is_rule = |word: &str| format!("killer,{word}").parse::<Preset>().is_ok();
    for word in words.split([' ', ',']).filter(|word| !word.is_empty()) {
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            counts.push(at_least_one::<NonZeroU32>(word)?.get());
        } else if is_rule(word) {
            rules.push(word);
        } else {
            let goal = word.parse().map(Goal::Level).or_else(|_| word.parse().map(Goal::Technique));
            goals.push(goal.map_err(|_| {
                format!(
                    "'{word}' is no level, size, variant or technique: 'sudoku generate --help' \
                     lists them, and a heading ends in a colon"
                )
            })?);
        }
    }
    let [count] = counts[..] else {
        return Err(
            "expected one number of puzzles, as in '20 easy' or 'Part 1: 20 easy'".to_owned()
        );
    };
    let levels = goals.iter().filter(|goal| matches!(goal, Goal::Level(_))).count();
    if (1..goals.len()).contains(&levels) {
        return Err("a section has levels or techniques, but not both".to_owned());
    }
    let rules = (!rules.is_empty()).then(|| rules.join(",").parse::<Preset>()).transpose();
    Ok(Supply::New { count, rules: rules.map_err(|error| error.to_string())?, goals })
}

/// In points.
fn inner_margin(text: &str) -> Result<f32, &'static str> {
    let millimetre = Design::MILLIMETRE;
    let units = [("mm", millimetre), ("cm", 10.0 * millimetre), ("in", 72.0), ("pt", 1.0)];
    let points = units.into_iter().find_map(|(unit, points)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f32>().ok()? * points)
    });
    let points = points.ok_or("expected a length with mm, cm, in or pt, such as 20mm")?;
    Design::INNER_MARGINS.contains(&points).then_some(points).ok_or("expected from 5mm to 2in")
}

#[cfg(test)]
mod tests {
    use ninefold_core::logic::Level;

    use super::*;

    #[test]
    fn a_section_is_a_heading_and_a_supply() {
        let order = |heading: Option<&str>, supply| {
            Ok(SectionOrder { heading: heading.map(Into::into), supply })
        };
        let new = |count, rules: Option<&str>, levels: &[Level]| Supply::New {
            count,
            rules: rules.map(|it| it.parse().unwrap()),
            goals: levels.iter().copied().map(Goal::Level).collect(),
        };
        assert_eq!(section("3"), order(None, new(3, None, &[])));
        assert_eq!(
            section("Part 2: cages: Easy, 20 6x6,killer hard"),
            order(Some("Part 2: cages"), new(20, Some("6x6,killer"), &[Level::Easy, Level::Hard]))
        );
        assert_eq!(section(r"@C:\a b.txt"), order(None, Supply::File(r"C:\a b.txt".into())));
        assert_eq!(section("a@b: c: @d:e"), order(Some("a@b: c"), Supply::File("d:e".into())));
    }

    #[test]
    fn a_faulty_section_is_told_what_it_lacks() {
        for (text, cause) in [
            ("", "one number"),
            ("easy", "one number"),
            ("2 easy 3", "one number"),
            ("0 easy", "from 1 up"),
            ("Warm-up 2 easy", "'Warm-up' is no level"),
            ("2 easy x-wing", "not both"),
            ("2 4x4 6x6", "one size"),
            ("Guests: @", "name of a file"),
        ] {
            assert!(section(text).unwrap_err().contains(cause), "{text}");
        }
    }

    #[test]
    fn a_margin_needs_its_unit_and_stays_on_the_page() {
        assert_eq!(["0.75in", "54pt", "2in"].map(inner_margin), [54.0, 54.0, 144.0].map(Ok));
        assert!(inner_margin("5mm").is_ok());
        assert!(["20", "-1in", "3in", "NaNmm", "mm"].iter().all(|it| inner_margin(it).is_err()));
    }
}
