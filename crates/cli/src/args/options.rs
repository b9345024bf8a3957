//! The options of single commands.

use std::num::{NonZeroU16, NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::LazyLock;

use clap::{Args, ValueEnum, ValueHint};
use ninefold_core::Symmetry;
use ninefold_core::generate::{Method, Pattern, Ratings};
use ninefold_core::hint::Rank;
use ninefold_core::logic::{Level, Technique};
use ninefold_core::text;

use super::choice::Choice;
use super::{InputFile, Puzzles};

#[derive(Args)]
pub(crate) struct Count {
    #[command(flatten)]
    pub(crate) puzzles: Puzzles,

    /// Stop at this many solutions [default: 2]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroU64>, allow_negative_numbers = true)]
    pub(crate) limit: Option<NonZeroU64>,

    /// Which search counts
    #[arg(long, value_enum, default_value = "fast")]
    pub(crate) method: Search,

    /// The textbook search gives up after this many steps
    #[arg(long, value_name = "N", default_value = "200000000")]
    #[arg(value_parser = at_least_one::<NonZeroU64>, allow_negative_numbers = true)]
    pub(crate) max_steps: NonZeroU64,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Search {
    /// Bit-parallel, with propagation
    Fast,
    /// Cells in reading order, digits from 1 up, undo on a dead end; it reports its steps
    Textbook,
}

#[derive(Args)]
pub(crate) struct Solutions {
    #[command(flatten)]
    pub(crate) puzzles: Puzzles,

    /// Stop at this many solutions of each grid
    #[arg(long, value_name = "N", default_value = "1000")]
    #[arg(value_parser = at_least_one::<NonZeroU64>, allow_negative_numbers = true)]
    pub(crate) limit: NonZeroU64,
}

#[derive(Args)]
pub(crate) struct Hint {
    #[command(flatten)]
    pub(crate) input: InputFile,

    /// What makes a reveal best: the cells that singles then fill (cascade), or the cells that it
    /// leaves with one candidate (direct)
    #[arg(long, default_value = "cascade", value_parser = ranks())]
    pub(crate) rank: Rank,

    /// Give every empty cell, best first
    #[arg(long)]
    pub(crate) all: bool,

    /// Give a smallest set of reveals after which singles finish
    #[arg(long, conflicts_with = "all")]
    pub(crate) plan: bool,
}

#[derive(Args)]
pub(crate) struct Explain {
    #[command(flatten)]
    pub(crate) input: InputFile,

    /// Give every step that applies at this position, in place of a solution
    #[arg(long)]
    pub(crate) all: bool,

    /// With --all, give only the steps of this technique
    #[arg(long, value_name = "T", requires = "all", hide_possible_values = true)]
    #[arg(value_parser = by_any_name(Technique::ALL, Technique::slug))]
    pub(crate) technique: Option<Technique>,

    /// Write each step in the forums' Eureka notation, in place of sentences
    #[arg(long)]
    pub(crate) eureka: bool,
}

#[derive(Args)]
pub(crate) struct Generate {
    /// How many puzzles
    #[arg(short = 'n', value_name = "N", default_value = "1")]
    #[arg(value_parser = at_least_zero, allow_negative_numbers = true)]
    pub(crate) count: u64,

    /// Make the same puzzles again [default: random, and reported]
    #[arg(long, value_name = "S", value_parser = at_least_zero, allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,

    /// The symmetry of the clues
    #[arg(long, default_value = "none", value_parser = Choice::new(Symmetry::ALL, Symmetry::name))]
    pub(crate) symmetry: Symmetry,

    /// Remove clues from a full grid (dig), or add them to an empty one (grow)
    #[arg(long, default_value = "dig", value_parser = methods())]
    pub(crate) method: Method,

    /// Make puzzles of this level, by name or by stars from 1 to 5
    #[arg(long, value_name = "L", value_parser = by_any_name(Level::ALL, Level::name))]
    pub(crate) level: Option<Level>,

    /// Make classic puzzles that need this technique. A rare one can run out of effort
    #[arg(long, value_name = "T", conflicts_with = "level")]
    #[arg(value_parser = by_any_name(Technique::CLASSIC, Technique::slug))]
    pub(crate) technique: Option<Technique>,

    /// Put the clues in exactly these cells: a character for each, . or 0 for an empty cell and
    /// any other for a clue
    #[arg(long, value_name = "GRID", value_parser = Pattern::from_str, allow_hyphen_values = true)]
    pub(crate) pattern: Option<Pattern>,

    /// Give each puzzle exactly this many clues
    #[arg(long, value_name = "N", value_parser = at_least_zero, allow_negative_numbers = true)]
    pub(crate) clues: Option<u64>,

    /// Make puzzles with a rating in this range, such as 4.5-6, 9- or 4.2
    #[arg(long, value_name = "LOW-HIGH", value_parser = Ratings::from_str, allow_hyphen_values = true)]
    pub(crate) rating: Option<Ratings>,

    /// With any of the five options above, give up on a puzzle after this many tries
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroU64>, allow_negative_numbers = true)]
    pub(crate) max_tries: Option<NonZeroU64>,
}

#[derive(Args)]
pub(crate) struct Scan {
    /// JPEG, PNG or WebP files. With - or nothing, standard input
    #[arg(value_name = "PICTURE", value_hint = ValueHint::FilePath)]
    #[arg(default_value = "-", hide_default_value = true)]
    pub(crate) pictures: Vec<PathBuf>,

    /// Which of several grids to read, counted from the most prominent [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = at_least_one::<NonZeroUsize>)]
    pub(crate) grid: Option<NonZeroUsize>,
}

#[derive(Args)]
pub(crate) struct Convert {
    #[command(flatten)]
    pub(crate) input: InputFile,

    /// How the text format lays out a puzzle: rows with zeros, dots or spaces for the empty cells,
    /// one line, a grid with borders for forums, a grid of pencil marks, a line of f-puzzles
    /// JSON, or a link that opens it in SudokuPad. Only the last two hold all rules
    #[arg(long, default_value = "zeros", value_parser = layouts())]
    pub(crate) layout: Layout,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Plain(text::Format),
    FPuzzles,
    SudokuPad,
}

#[derive(Args)]
pub(crate) struct Shuffle {
    #[command(flatten)]
    pub(crate) puzzles: Puzzles,

    /// How many disguises of each puzzle
    #[arg(short = 'n', value_name = "N", default_value = "1")]
    #[arg(value_parser = copies, allow_negative_numbers = true)]
    pub(crate) copies: NonZeroU16,

    /// Shuffle in the same way again [default: random, and reported]
    #[arg(long, value_name = "S", value_parser = at_least_zero, allow_negative_numbers = true)]
    pub(crate) seed: Option<u64>,
}

pub(super) fn at_least_one<T: FromStr>(text: &str) -> Result<T, &'static str> {
    number(text, "expected a whole number from 1 up")
}

pub(super) fn at_least_zero(text: &str) -> Result<u64, &'static str> {
    number(text, "expected a whole number from 0 up")
}

fn copies(text: &str) -> Result<NonZeroU16, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1 to 65535")
}

fn number<T: FromStr>(text: &str, expected: &'static str) -> Result<T, &'static str> {
    let too_large = text.len() > 9 && text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().map_err(|_| if too_large { "that is too large" } else { expected })
}

fn by_any_name<T: Copy + FromStr>(all: &'static [T], name: fn(T) -> &'static str) -> Choice<T> {
    Choice { all, name, alias: |text| text.parse().ok() }
}

fn layouts() -> Choice<Layout> {
    static ALL: LazyLock<Vec<Layout>> = LazyLock::new(|| {
        let plain = text::Format::ALL.iter().copied().map(Layout::Plain);
        plain.chain([Layout::FPuzzles, Layout::SudokuPad]).collect()
    });
    Choice::new(&ALL, |layout| match layout {
        Layout::Plain(format) => format.name(),
        Layout::FPuzzles => "fpuzzles",
        Layout::SudokuPad => "sudokupad",
    })
}

fn ranks() -> Choice<Rank> {
    let name = |rank| if rank == Rank::Direct { "direct" } else { "cascade" };
    Choice::new(&[Rank::Cascade, Rank::Direct], name)
}

fn methods() -> Choice<Method> {
    let name = |method| if method == Method::Grow { "grow" } else { "dig" };
    Choice::new(&[Method::Dig, Method::Grow], name)
}
