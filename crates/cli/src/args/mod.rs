//! The commands and options, from which the help, the completions and the manual page are made.

mod choice;
mod examples;
mod lang;
mod options;
mod print;

use std::env;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand, ValueEnum, ValueHint};
pub(crate) use lang::Lang;
use ninefold_core::Preset;
pub(crate) use options::*;
pub(crate) use print::{FileType, Print, SectionOrder, Supply};

use crate::status;

/// Solve, count, generate, rate, explain, check and print Sudoku puzzles
///
/// Without a command it solves FILE. A file may hold one puzzle or many, in almost any layout, and
/// the answers keep their order. Links and f-puzzles JSON bring their own size and rules. Standard
/// output holds answers only.
#[derive(Parser)]
#[command(name = "sudoku", version, max_term_width = 100, after_help = examples::SUDOKU)]
#[command(override_usage = "sudoku [OPTIONS] [FILE]\n       sudoku <COMMAND> [OPTIONS] [FILE]")]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    #[command(flatten)]
    pub(crate) puzzles: Puzzles,

    /// The rules of puzzles to generate, and of plain grids that are read: a size (4x4, 6x6, 8x8,
    /// 9x9, 12x12, 16x16) and any of diagonal, windoku, jigsaw, killer, thermo, arrow, kropki and
    /// anti-knight, with commas between. A killer may add no-givens
    #[arg(long, global = true, value_name = "LIST", value_parser = Preset::from_str, display_order = 99)]
    pub(crate) rules: Option<Preset>,

    /// How answers are written
    #[arg(long, global = true, value_enum, default_value = "text", display_order = 100)]
    pub(crate) format: Format,

    /// The language of explanations, hints and printed sheets
    #[arg(long, global = true, value_enum, value_name = "CODE", default_value = "en")]
    #[arg(ignore_case = true, display_order = 100)]
    pub(crate) lang: Lang,

    /// How many threads work. It never changes the output [default: all cores]
    #[arg(long, global = true, value_name = "N", display_order = 101)]
    #[arg(value_parser = at_least_one::<NonZeroUsize>, allow_negative_numbers = true)]
    pub(crate) threads: Option<NonZeroUsize>,
}

// Deferred, so that a start builds the options of one command only.
#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the solution
    ///
    /// It never guesses. With several solutions it prints the cells that are equal in all of them,
    /// and with none it prints the clues unchanged. An unknown cell is a space. The reason goes to
    /// standard error, and the exit status is 1.
    #[command(after_help = examples::SOLVE)]
    Solve(Puzzles),

    /// Say whether there are 0, exactly 1 or more solutions, or count up to a limit
    #[command(after_help = examples::COUNT)]
    Count(Count),

    /// List the solutions, up to a limit
    ///
    /// Each is printed as soon as it is found, and memory stays the same however many there are.
    #[command(after_help = examples::SOLUTIONS)]
    Solutions(Solutions),

    /// Reveal the cell after which you can go on alone for longest
    ///
    /// If the input holds a player's digits or pencil marks, the hint starts from there.
    #[command(after_help = examples::HINT)]
    Hint(Hint),

    /// Make puzzles with exactly one solution
    ///
    /// No clue, or symmetric group of clues, can be removed, except that easy and medium puzzles,
    /// those above 9x9 and those with a pattern or a number of clues may keep some to spare. The same
    /// options and seed give the same puzzles on every machine.
    #[command(after_help = examples::GENERATE)]
    Generate(Generate),

    /// Give the rating, level, stars and hardest technique
    ///
    /// The scale is that of Sudoku Explainer. The levels are easy (below 1.5), medium (below 2.5),
    /// hard (below 4.0), expert (below 6.5) and extreme. It is calibrated for classic puzzles alone.
    #[command(after_help = examples::RATE)]
    Rate(Puzzles),

    /// Solve step by step, with the reason for each step
    ///
    /// Rows count from the top and columns from the left. Boxes and regions are numbered in
    /// reading order: at 9x9, 1 to 3 along the top and 7 to 9 along the bottom. A cell's candidates are
    /// the digits that the rules still allow there, less those that earlier steps removed.
    ///
    /// If the input holds a player's digits or pencil marks, the steps start from there.
    #[command(after_help = examples::EXPLAIN)]
    Explain(Explain),

    /// Find what is wrong with a puzzle, and the likeliest repairs
    #[command(after_help = examples::CHECK)]
    Check(Puzzles),

    /// Read a puzzle from a photo or a screenshot
    ///
    /// It reads classic 9x9 grids, and tells the clues from the player's digits, which get a +.
    /// Cells that were hard to read are named on standard error. The other commands also take a
    /// picture as FILE.
    #[command(after_help = examples::SCAN)]
    Scan(Scan),

    /// Write the puzzles as they were read, in a plain layout or as f-puzzles JSON
    #[command(after_help = examples::CONVERT)]
    Convert(Convert),

    /// Print the least equivalent puzzle, which is the same for all that are equivalent
    ///
    /// Puzzles are equivalent if one becomes the other by renaming digits, reordering the bands,
    /// the stacks and the lines within each, and transposing. The least is the one whose line sorts
    /// first. A variant can only be turned and mirrored, and renamed unless its rules use the
    /// digits' values.
    #[command(after_help = examples::CANONICAL)]
    Canonical(Puzzles),

    /// Drop each puzzle of a list that is equivalent to an earlier one
    #[command(after_help = examples::DEDUPE)]
    Dedupe(Puzzles),

    /// Disguise a puzzle as a random equivalent one
    #[command(after_help = examples::SHUFFLE)]
    Shuffle(Shuffle),

    /// Set puzzles on pages or make a whole book, as a PDF or as pictures
    ///
    /// The puzzles are those of FILE, and then those of each --section. With sections, standard
    /// input is read only if FILE is -.
    #[command(after_help = examples::PRINT)]
    Print(Box<Print>),

    /// Print a shell's completion script
    #[command(after_help = examples::COMPLETIONS)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },

    /// Print the manual page, as roff
    #[command(after_help = examples::MAN)]
    Man,
}

#[derive(Args)]
pub(crate) struct InputFile {
    /// The puzzles, or a picture of one. With - or nothing, standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) file: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Puzzles {
    #[command(flatten)]
    input: InputFile,

    /// Take the pencil marks of the input as part of the puzzle (Sukaku)
    #[arg(long)]
    pub(crate) marks: bool,
}

impl Puzzles {
    pub(crate) fn file(&self) -> Option<&Path> {
        self.input.file.as_deref()
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    /// For people
    Text,
    /// One line a puzzle; a grid is a character for each cell, with . for an empty cell
    Line,
    /// One JSON object a line
    Json,
}

/// Reads the process's arguments. For help, the version or wrong usage, it prints and exits.
pub(crate) fn parse() -> Cli {
    let cli = Cli::try_parse().unwrap_or_else(|error| clarify(error).exit());
    let misplaced = match (cli.puzzles.file(), cli.puzzles.marks) {
        (Some(_), _) => Some("the file comes after the command, as in 'sudoku count puzzles.txt'"),
        (_, true) => Some("--marks comes after the command, as in 'sudoku count --marks'"),
        _ => None,
    };
    if let Some(message) = misplaced.filter(|_| cli.command.is_some()) {
        Cli::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    cli
}

fn clarify(error: clap::Error) -> clap::Error {
    // Clap quotes an argument as it is, so let it find the same fault in a harmless copy.
    let args: Vec<String> =
        env::args_os().map(|arg| status::escaped(&arg.to_string_lossy())).collect();
    let error = Cli::try_parse_from(&args).err().unwrap_or(error);
    if !matches!(error.kind(), ErrorKind::InvalidSubcommand | ErrorKind::UnknownArgument) {
        return error;
    }
    // A mistyped command passes for FILE, and the blame falls on the word after it.
    let is_word =
        |first: &String| first.chars().all(char::is_alphabetic) && !Path::new(first).exists();
    let commands_only = Command::augment_subcommands(clap::Command::new("sudoku"));
    let first_alone =
        args.get(1).is_some_and(is_word).then(|| commands_only.try_get_matches_from(&args[..2]));
    match first_alone {
        Some(Err(mistyped)) if mistyped.kind() == ErrorKind::InvalidSubcommand => mistyped,
        _ if error.kind() == ErrorKind::InvalidSubcommand => {
            Cli::command().error(error.kind(), "expected a command, then at most one file")
        }
        _ => error,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_consistent_and_has_examples() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let examples = command.get_after_help().unwrap().to_string();
            assert!(examples.contains(&format!("sudoku {}", command.get_name())), "{examples}");
        }
    }
}
