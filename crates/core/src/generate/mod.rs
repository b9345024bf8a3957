//! Making puzzles. A seed gives the same puzzle on every platform.
//!
//! The `digger` makes a puzzle without spare clues, `ease` gives clues back where a goal asks for
//! it, and a [`Hunt`] tries until the goal is met. A puzzle with cages, lines, dots or the knight's
//! move is built by `compose`.

mod complete;
mod compose;
mod digger;
mod ease;
mod error;
mod fill;
mod goal;
mod grow;
mod hunt;
mod jigsaw;
mod needs;
mod order;
mod pool;
mod reach;
mod recipe;
mod starter;
mod tries;

pub(crate) use digger::Digger;
pub use error::NoPuzzle;
pub use goal::Goal;
pub use hunt::Hunt;
pub use order::{Order, OrderError, ParsePatternError, ParseRatingsError, Pattern, Ratings, Walk};
pub use reach::{levels, preset_like};
pub use recipe::{Method, Recipe};
pub use starter::starter;
pub use tries::Tries;

use crate::rng::Rng;

/// The seed of puzzle `n` in a series: `seed` itself for the first. Series with neighbouring seeds
/// do not overlap, as they would with `seed + n`.
///
/// The later seeds are below 2^53, so that JSON readers keep them exact.
pub fn nth_seed(seed: u64, n: u64) -> u64 {
    if n == 0 {
        return seed;
    }
    Rng::new(Rng::new(seed).next_u64().wrapping_add(n)).next_u64() >> 11
}
