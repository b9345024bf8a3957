use super::needs::can_be_needed;
use super::reach::has_grid;
use super::{Goal, levels};
use crate::logic::{Level, Technique};
use crate::message;
use crate::message::Message;
use crate::rules::Preset;

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("{}", self.message())]
pub enum NoPuzzle {
    /// No grid obeys these rules.
    Impossible(Preset),
    /// Some grids obey these rules, but too few to make puzzles from.
    Unoffered(Preset),
    /// The level is not among the [`levels`] of these rules.
    Unreached(Preset, Level),
    /// A technique is the goal, under other rules than the classic.
    ClassicOnly,
    /// No puzzle needs this technique.
    Needless(Technique),
    /// The technique is a nested chain, and puzzles that need one are too rare to hunt for.
    TooRare(Technique),
    /// The search found no full grid within its limit.
    NoGrid(Preset),
    /// Logic finished no try, or could do without one of the variants.
    NotComposed(Preset),
    /// No try met the goal.
    OutOfEffort {
        /// What was asked.
        goal: Goal,
        /// How many there were.
        tried: u64,
    },
}

impl NoPuzzle {
    /// Refuses rules that no grid obeys, and a goal that is not offered under them.
    ///
    /// # Errors
    /// With the reason.
    pub fn unless_offered(preset: Preset, goal: Option<Goal>) -> Result<(), Self> {
        match (levels(preset), goal) {
            ([], _) if has_grid(preset) => Err(Self::Unoffered(preset)),
            ([], _) => Err(Self::Impossible(preset)),
            (reached, Some(Goal::Level(level))) if !reached.contains(&level) => {
                Err(Self::Unreached(preset, level))
            }
            (_, Some(Goal::Technique(_))) if preset != Preset::CLASSIC => Err(Self::ClassicOnly),
            (_, Some(Goal::Technique(it))) if it.is_nested() => Err(Self::TooRare(it)),
            _ => Ok(()),
        }
    }

    /// Refuses a goal that no number of tries would meet.
    pub(super) fn unless_possible(preset: Preset, goal: Goal) -> Result<(), Self> {
        Self::unless_offered(preset, Some(goal))?;
        match goal {
            Goal::Technique(it) if it.is_for_variants() => Err(Self::ClassicOnly),
            Goal::Technique(it) if !can_be_needed(it) => Err(Self::Needless(it)),
            _ => Ok(()),
        }
    }

    /// Whether another seed or more effort may do better.
    pub const fn is_bad_luck(&self) -> bool {
        matches!(self, Self::NoGrid(_) | Self::NotComposed(_) | Self::OutOfEffort { .. })
    }

    /// The reason, in words that follow a colon.
    pub fn message(&self) -> Message {
        match *self {
            Self::Impossible(preset) => message!(generate_impossible, rules = preset.name()),
            Self::Unoffered(preset) => message!(generate_unoffered, rules = preset.name()),
            Self::Unreached(preset, level) => {
                let levels: Vec<_> = levels(preset).iter().map(|level| level.adjective()).collect();
                message!(
                    generate_unreached,
                    rules = preset.name(),
                    level = level.adjective(),
                    levels
                )
            }
            Self::ClassicOnly => message!(generate_classic_only),
            Self::Needless(technique) if technique.is_bench_only() => {
                message!(generate_unrated, technique = technique.title())
            }
            Self::Needless(technique) => message!(generate_needless, technique = technique.title()),
            Self::TooRare(technique) => message!(generate_too_rare, technique = technique.title()),
            Self::NoGrid(preset) => message!(generate_no_grid, rules = preset.name()),
            Self::NotComposed(preset) => message!(generate_not_composed, rules = preset.name()),
            Self::OutOfEffort { goal: Goal::Level(level), tried } => {
                message!(generate_no_level, level = level.adjective(), tried)
            }
            Self::OutOfEffort { goal: Goal::Technique(technique), tried } => {
                message!(generate_no_technique, technique = technique.title(), tried)
            }
        }
    }
}
