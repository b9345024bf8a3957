//! Making puzzles until one meets a goal.

use std::fmt;

use ninefold_core::generate as wide;

use super::{Goal, Recipe};
use crate::convert::Narrow;
use crate::search::Puzzle;

/// A search for a puzzle that meets a [`Goal`], one try at a time, so that the caller can show
/// progress or stop. The puzzle depends only on the recipe, the goal and the seed.
///
/// ```
/// use ninefold::generate::{Hunt, Recipe};
/// use ninefold::logic::{Technique, rate};
///
/// let mut hunt = Hunt::new(Recipe::default(), Technique::XyWing, 7);
/// let puzzle = loop {
///     match hunt.step()? {
///         Some(puzzle) => break puzzle,
///         None => println!("{} of at most {} tries", hunt.tried(), hunt.limit()),
///     }
/// };
/// assert_eq!(rate(&puzzle).technique(), Some(Technique::XyWing));
/// # Ok::<(), ninefold::generate::OutOfEffort>(())
/// ```
pub struct Hunt {
    hunt: wide::Hunt,
}

/// No try met the goal, or [none could](Self::is_impossible). It prints as the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct OutOfEffort {
    reason: wide::NoPuzzle,
}

impl OutOfEffort {
    /// Whether the goal was refused before any try, so that no seed and no effort would do better.
    /// That is so for a technique that no classic puzzle needs, and for a nested chain.
    pub fn is_impossible(&self) -> bool {
        !self.reason.is_bad_luck()
    }
}

impl Hunt {
    /// A hunt that has made no try yet.
    pub fn new(recipe: Recipe, goal: impl Into<Goal>, seed: u64) -> Self {
        Self { hunt: wide::Hunt::new(recipe.wide(), goal.into().wide(), seed) }
    }

    /// The same hunt with another limit on its tries.
    #[must_use]
    pub fn effort(mut self, tries: u64) -> Self {
        self.hunt.tries.limit = tries;
        self
    }

    /// The tries so far.
    pub const fn tried(&self) -> u64 {
        self.hunt.tries.made
    }

    /// The tries after which it gives up.
    pub const fn limit(&self) -> u64 {
        self.hunt.tries.limit
    }

    /// Makes one try, and gives the puzzle if it meets the goal.
    ///
    /// # Errors
    /// If the goal is impossible, or the tries are used up.
    pub fn step(&mut self) -> Result<Option<Puzzle>, OutOfEffort> {
        let found = self.hunt.step().map_err(|reason| OutOfEffort { reason })?;
        Ok(found.map(|puzzle| puzzle.narrow()))
    }

    /// Tries until a puzzle meets the goal.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn finish(&mut self) -> Result<Puzzle, OutOfEffort> {
        self.hunt.finish().map(|puzzle| puzzle.narrow()).map_err(|reason| OutOfEffort { reason })
    }
}

impl Recipe {
    /// A puzzle that meets `goal`: a whole [`Hunt`] in one call.
    ///
    /// # Errors
    /// If the goal is impossible, or a rare technique does not turn up within the default effort.
    pub fn generate_for(&self, goal: impl Into<Goal>, seed: u64) -> Result<Puzzle, OutOfEffort> {
        Hunt::new(*self, goal, seed).finish()
    }
}

impl fmt::Debug for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.hunt.fmt(f)
    }
}
