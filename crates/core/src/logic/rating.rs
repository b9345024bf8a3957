//! The rating: the hardest step, when the first technique of the scale that applies is always taken.

use std::fmt;

use super::Technique::{DynamicChain, NestedChain};
use super::scale::Scale;
use super::techniques::forcing::nested::{self, Effort, Sweep};
use super::{Level, Position, Technique};
use crate::search::Puzzle;
use crate::{Message, message};

/// How hard a puzzle or a step is, on the scale of Sudoku Explainer.
///
/// It prints as `4.2`, or as `at least 9.5` where the work reached its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rating {
    tenths: u8,
    at_least: bool,
    technique: Option<Technique>,
}

impl Rating {
    /// The rating times ten. A full grid has 0.
    pub const fn tenths(self) -> u8 {
        self.tenths
    }

    /// False if the known techniques do not finish the puzzle within the limits, and the number is a lower bound.
    pub const fn is_exact(self) -> bool {
        !self.at_least
    }

    /// The level in which the rating lies.
    pub fn level(self) -> Level {
        Level::of(self.tenths)
    }

    /// The technique of the hardest step, or [`Technique::Reveal`] if the bound comes from a step
    /// that was not found. `None` for a full grid.
    pub const fn technique(self) -> Option<Technique> {
        self.technique
    }

    pub(crate) const fn of_step(technique: Technique, tenths: u8) -> Self {
        Self {
            tenths,
            at_least: matches!(technique, Technique::Reveal),
            technique: Some(technique),
        }
    }

    fn if_exact_up_to(self, tenths: u8) -> Option<Self> {
        (self.is_exact() && self.tenths <= tenths).then_some(self)
    }

    /// The bound that this hardest step gives, if the next is not found and rated `beyond` or more.
    const fn stuck(self, beyond: u8) -> Self {
        if self.tenths < beyond {
            Self::of_step(Technique::Reveal, beyond)
        } else {
            Self { at_least: true, ..self }
        }
    }

    /// `4.2`, or `at least 9.5`.
    pub fn message(self) -> Message {
        message!(
            rating,
            whole = self.tenths / 10,
            tenth = self.tenths % 10,
            is_bound = self.at_least
        )
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The work limit of [`rate`].
const CHAIN_STEPS: u32 = 250;

/// What all the sweeps of one rating may take: about ten times what the hardest known puzzles need.
const NESTED_EFFORT: Effort = Effort(1_000_000_000);

/// How much of the work on a hard position is done after so many eliminations. The first take
/// longest, and nobody knows how many will be needed.
pub(super) const fn percent_after(eliminations: usize) -> u8 {
    const HALF_WAY: usize = 8;
    (100 * eliminations / (eliminations + HALF_WAY)) as u8
}

/// Rates a puzzle by its hardest step. It is [`rate_within`] a limit of 250.
pub fn rate(puzzle: &Puzzle) -> Rating {
    rate_within(puzzle, CHAIN_STEPS)
}

/// Rates a puzzle, but stops with a lower bound where it would need more than `chain_steps` steps
/// of 6.5 or above. Those take nearly all the time.
pub fn rate_within(puzzle: &Puzzle, chain_steps: u32) -> Rating {
    rate_by(puzzle, u8::MAX, chain_steps, &mut |_| ())
}

/// [`rate`]. Where that needs nested chains, which may take seconds, it tells `watch` an estimate
/// of the percent that is done.
pub fn rate_watched(puzzle: &Puzzle, watch: &mut dyn FnMut(u8)) -> Rating {
    rate_by(puzzle, u8::MAX, CHAIN_STEPS, watch)
}

/// [`rate`], but it stops with a lower bound where a nested chain is needed.
pub fn rate_quickly(puzzle: &Puzzle) -> Rating {
    rate_by(puzzle, NestedChain.tenths() - 1, CHAIN_STEPS, &mut |_| ())
}

/// The rating, if it is at most `tenths`. No time goes into harder techniques.
pub fn rate_up_to(puzzle: &Puzzle, tenths: u8) -> Option<Rating> {
    rate_by(puzzle, tenths, CHAIN_STEPS, &mut |_| ()).if_exact_up_to(tenths)
}

/// [`rate_up_to`], but `None` for a puzzle that needs a nested chain.
pub(crate) fn rate_without_nesting(puzzle: &Puzzle, tenths: u8) -> Option<Rating> {
    rate_by(puzzle, tenths.min(NestedChain.tenths() - 1), CHAIN_STEPS, &mut |_| ())
        .if_exact_up_to(tenths)
}

/// The level of [`rate`]'s answer, found without searching for chains.
pub fn level(puzzle: &Puzzle) -> Level {
    rate_within(puzzle, 0).level()
}

/// Takes the scale's steps one by one until a nested chain is needed, and from there in sweeps.
///
/// The rating is a maximum, so a step that is no harder than the hardest so far cannot change it.
/// A sweep takes all such steps of one technique together, and counts as one of the `chain_steps`.
fn rate_by(
    puzzle: &Puzzle,
    ceiling: u8,
    mut chain_steps: u32,
    watch: &mut dyn FnMut(u8),
) -> Rating {
    let position = &mut Position::new(puzzle);
    // Through cages and lines, dynamic chains are too slow to take one by one.
    let swept = if position.all_clues().is_empty() { NestedChain } else { DynamicChain };
    let scale = Scale::up_to(ceiling).min(Scale::before(swept));
    // Until the end this is a lower bound.
    let mut hardest = climb(position, scale, chain_steps, &mut |step| {
        chain_steps = chain_steps.saturating_sub((step.level() == Level::Extreme).into());
    });
    if hardest.is_exact() || ceiling < swept.tenths() {
        return hardest;
    }
    let (mut effort, at_first) =
        (NESTED_EFFORT.under(position), position.candidates().iter().count());
    while !position.is_solved() {
        if chain_steps == 0 || hardest.tenths > ceiling {
            return hardest;
        }
        chain_steps -= 1;
        watch(percent_after(at_first - position.candidates().iter().count()));
        match nested::sweep(position, hardest.tenths, ceiling, &mut effort) {
            Ok(Sweep { technique, tenths, effects }) => {
                if tenths > hardest.tenths {
                    hardest = Rating { tenths, at_least: true, technique: Some(technique) };
                }
                effects.iter().for_each(|effect| effect.apply_to(position));
            }
            Err(beyond) => return hardest.stuck(beyond),
        }
        // A sweep finds what Nishio, cell and region chains would.
        climb(position, Scale::before(Technique::Nishio), u32::MAX, &mut |_| ());
    }
    Rating { at_least: false, ..hardest }
}

/// Solves by the techniques of `scale`, for as long as they and the `chain_steps` last. `watch`
/// is told of each step.
pub(crate) fn climb(
    position: &mut Position,
    mut scale: Scale,
    mut chain_steps: u32,
    watch: &mut dyn FnMut(Rating),
) -> Rating {
    let mut hardest = Rating { tenths: 0, at_least: false, technique: None };
    let without_chains = Scale::up_to(*Level::Expert.tenths().end());
    while !position.is_solved() {
        if chain_steps == 0 {
            scale = scale.min(without_chains);
        }
        let Some((rating, effect)) = scale.next(position, |pattern, effect| {
            (Rating::of_step(pattern.technique(), pattern.tenths()), effect.clone())
        }) else {
            return hardest.stuck(scale.beyond());
        };
        if rating.level() == Level::Extreme {
            chain_steps = chain_steps.saturating_sub(1);
        }
        if rating.tenths > hardest.tenths {
            hardest = rating;
        }
        watch(rating);
        effect.apply_to(position);
    }
    hardest
}
