//! Puzzles on a pattern, with a number of clues, or in a range of ratings.

use std::fmt;
use std::ops::RangeInclusive;

use ninefold_core::generate as wide;

use super::{Goal, Recipe};
use crate::convert::{Narrow, Widen};
use crate::grid::CellSet;
use crate::search::Puzzle;

/// What a puzzle must be like. All that is asked must hold together.
///
/// A seed gives the same puzzle on every platform. Another release may give another.
///
/// ```
/// use ninefold::generate::{Order, Recipe};
/// use ninefold::logic::rate;
///
/// let puzzle = Order::new(Recipe::default()).clues(22).tenths(26..=30).generate(7)?;
/// assert_eq!(puzzle.clues().filled().len(), 22);
/// assert!((26..=30).contains(&rate(&puzzle).tenths()));
///
/// let refusal = Order::new(Recipe::default()).clues(16).generate(7).unwrap_err();
/// assert!(refusal.is_impossible());
/// # Ok::<(), ninefold::generate::OrderError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Order(wide::Order);

/// A search for a puzzle that meets an [`Order`], one try at a time, so that the caller can show
/// progress or stop.
pub struct Walk(wide::Walk);

/// Why an [`Order`] was not met. It prints as the reason, in words that may change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct OrderError(wide::OrderError);

impl OrderError {
    /// Whether the order was refused before any try. If not, the tries were used up.
    pub fn is_impossible(&self) -> bool {
        !self.0.is_bad_luck()
    }
}

impl Order {
    /// Any puzzle with the symmetry of `recipe`.
    pub fn new(recipe: Recipe) -> Self {
        Self(wide::Order { recipe: recipe.wide(), ..wide::Order::default() })
    }

    /// The same order, with exactly these cells as the clues. Some may be spare.
    #[must_use]
    pub fn pattern(self, cells: CellSet) -> Self {
        let pattern = Some(wide::Pattern { side: 9, cells: cells.wide() });
        Self(wide::Order { pattern, ..self.0 })
    }

    /// The same order, with exactly this many clues. Some may be spare.
    #[must_use]
    pub fn clues(self, count: usize) -> Self {
        Self(wide::Order { clues: Some(count), ..self.0 })
    }

    /// The same order, with a rating whose [`tenths`](crate::logic::Rating::tenths) are in `range`.
    #[must_use]
    pub fn tenths(self, range: RangeInclusive<u8>) -> Self {
        Self(wide::Order { ratings: Some(range.into()), ..self.0 })
    }

    /// The same order, with a rating in a level, or with the need for a technique.
    #[must_use]
    pub fn goal(self, goal: impl Into<Goal>) -> Self {
        Self(wide::Order { goal: Some(goal.into().wide()), ..self.0 })
    }

    /// A puzzle that meets it: a whole [`Walk`] in one call.
    ///
    /// # Errors
    /// If the order is impossible, or no puzzle turns up within the default effort.
    pub fn generate(&self, seed: u64) -> Result<Puzzle, OrderError> {
        Walk::new(*self, seed)?.0.finish().map(|puzzle| puzzle.narrow()).map_err(OrderError)
    }
}

impl Walk {
    /// A walk that has made no try yet.
    ///
    /// # Errors
    /// If the order is impossible, as one for 16 clues is.
    pub fn new(order: Order, seed: u64) -> Result<Self, OrderError> {
        wide::Walk::new(order.0, seed).map(Self).map_err(OrderError)
    }

    /// The same walk with another limit on its tries.
    #[must_use]
    pub fn effort(mut self, tries: u64) -> Self {
        self.0.tries.limit = tries;
        self
    }

    /// The tries so far. A slow rating counts as many.
    pub const fn tried(&self) -> u64 {
        self.0.tries.made
    }

    /// The tries after which it gives up.
    pub const fn limit(&self) -> u64 {
        self.0.tries.limit
    }

    /// Makes one try, and gives the puzzle if that meets the order.
    ///
    /// # Errors
    /// If the tries are used up.
    pub fn step(&mut self) -> Result<Option<Puzzle>, OrderError> {
        Ok(self.0.step().map_err(OrderError)?.map(|puzzle| puzzle.narrow()))
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
