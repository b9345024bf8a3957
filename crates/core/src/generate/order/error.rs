use super::Ratings;
use crate::board::{Cell, House};
use crate::generate::{Goal, NoPuzzle};
use crate::message;
use crate::message::Message;
use crate::rules::Preset;

/// Why an order was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[allow(missing_docs, reason = "a variant's comment explains its fields")]
pub enum OrderError {
    /// Not even a puzzle without the order can be made.
    NoPuzzle(#[from] NoPuzzle),
    /// These rules have cages, lines or dots, which do the work of the clues.
    Drawn(Preset),
    /// The sides of the pattern and of the rules differ.
    OtherSide { pattern: usize, rules: usize },
    /// The pattern has another number of cells than the clues asked for.
    OtherCount { pattern: usize, clues: usize },
    /// The symmetry needs this cell in the pattern.
    Asymmetric(Cell),
    /// Every puzzle has at least `fewest` clues.
    TooFewClues { clues: usize, fewest: usize },
    /// The grid has only so many `cells`.
    TooManyClues { clues: usize, cells: usize },
    /// The symmetric groups do not add up to this many.
    Uneven(usize),
    /// These two lines of a band or a stack have no clue.
    EmptyLines([House; 2]),
    /// So few cells are empty that each is the last of a house.
    NearlyFull(usize),
    /// The range holds no rating. These are the nearest below and above it.
    OffTheScale([Option<u8>; 2]),
    /// A puzzle for the goal is never rated in the range, but only in this one.
    OtherRatings(Goal, Ratings),
    /// Puzzles under these rules are made only up to this rating.
    TooHard(Preset, u8),
    /// So many tries found no puzzle on the pattern.
    NotFitted { tried: u64 },
    /// So many tries came down only to the `fewest` clues.
    NotThinned { tried: u64, fewest: usize },
    /// So many tries found no puzzle of the difficulty.
    NotTuned { tried: u64 },
}

impl OrderError {
    /// Whether another seed or more effort may do better.
    pub const fn is_bad_luck(&self) -> bool {
        match self {
            Self::NoPuzzle(reason) => reason.is_bad_luck(),
            Self::NotFitted { .. } | Self::NotThinned { .. } | Self::NotTuned { .. } => true,
            _ => false,
        }
    }

    /// The reason, in words that follow a colon.
    pub fn message(&self) -> Message {
        match *self {
            Self::NoPuzzle(reason) => reason.message(),
            Self::Drawn(preset) => message!(order_drawn, rules = preset.name()),
            Self::OtherSide { pattern, rules } => message!(order_other_side, pattern, rules),
            Self::OtherCount { pattern, clues } => message!(order_other_count, pattern, clues),
            Self::Asymmetric(cell) => message!(order_asymmetric, cell),
            Self::TooFewClues { clues, fewest } => message!(order_too_few, clues, fewest),
            Self::TooManyClues { clues, cells } => message!(order_too_many, clues, cells),
            Self::Uneven(clues) => message!(order_uneven, clues),
            Self::EmptyLines([first, second]) => message!(order_empty_lines, first, second),
            Self::NearlyFull(clues) => message!(order_nearly_full, clues),
            Self::OffTheScale(nearest) => {
                let nearest: Vec<_> = nearest.into_iter().flatten().map(Ratings::name).collect();
                message!(order_off_the_scale, nearest)
            }
            Self::OtherRatings(goal, Ratings { low, high }) => {
                let [low, high] = [low, high].map(Ratings::name);
                match goal {
                    Goal::Level(level) => {
                        message!(order_level_ratings, level = level.adjective(), low, high)
                    }
                    Goal::Technique(it) => {
                        message!(order_technique_ratings, technique = it.title(), low, high)
                    }
                }
            }
            Self::TooHard(preset, high) => {
                message!(order_too_hard, rules = preset.name(), high = Ratings::name(high))
            }
            Self::NotFitted { tried } => message!(order_not_fitted, tried),
            Self::NotThinned { tried, fewest } => message!(order_not_thinned, tried, fewest),
            Self::NotTuned { tried } => message!(order_not_tuned, tried),
        }
    }
}
