//! Making puzzles until one meets a goal.

use std::fmt;

use super::needs::Need;
use super::pool::Pool;
use super::{Digger, Goal, NoPuzzle, Recipe, Tries, compose, ease, nth_seed};
use crate::rng::Rng;
use crate::search::Puzzle;

/// The variations of a near miss that are tried before it is dropped.
const VARIATIONS: u32 = 300;

/// With a puzzle in reserve, a hunt goes on for 30 times the tries that it took, but at most these,
/// in the hope of one whose explanation shows the technique too.
const PATIENCE: u64 = 20_000;

/// A search for a puzzle that meets a [`Goal`], one try at a time, so that the caller can show
/// progress or stop. The puzzle depends only on the recipe, the goal and the seed.
pub struct Hunt {
    recipe: Recipe,
    goal: Goal,
    seed: u64,
    /// Those made so far, and their limit.
    pub tries: Tries,
    digger: Digger,
    lead: Option<Lead>,
    pool: Pool,
    /// The first puzzle that only the rating vouches for, and the try at which it will do.
    reserve: Option<(Puzzle, u64)>,
}

/// A near miss. A rare technique is met far sooner among its variations than among new puzzles.
struct Lead {
    puzzle: Puzzle,
    distance: usize,
    variations: u32,
}

impl Hunt {
    /// A hunt that has made no try yet.
    pub fn new(recipe: Recipe, goal: impl Into<Goal>, seed: u64) -> Self {
        let (goal, preset) = (goal.into(), recipe.preset);
        let limit = if compose::applies(preset) {
            compose::effort(preset.side)
        } else {
            goal.effort(preset.side)
        };
        Self {
            recipe,
            goal,
            seed,
            tries: Tries { made: 0, limit },
            digger: Digger::new(recipe, Some(goal)),
            lead: None,
            pool: Pool::default(),
            reserve: None,
        }
    }

    /// Makes one try, and gives the puzzle if it meets the goal.
    ///
    /// # Errors
    /// If the recipe cannot meet the goal, or the tries are used up.
    pub fn step(&mut self) -> Result<Option<Puzzle>, NoPuzzle> {
        NoPuzzle::unless_possible(self.recipe.preset, self.goal)?;
        let Tries { made, limit } = self.tries;
        if made >= limit {
            return Err(NoPuzzle::OutOfEffort { goal: self.goal, tried: made });
        }
        let turn = made + 1;
        self.tries.made = turn;
        // The tries have a series of their own: in that of the seed itself, neighbours in a list
        // of puzzles would meet the same ones.
        let seed = nth_seed(!self.seed, turn);
        if let Goal::Level(level) = self.goal
            && compose::applies(self.recipe.preset)
        {
            return compose::attempt(self.recipe, Some(level), seed);
        }
        let mut rng = Rng::new(!seed);
        let lead = self.lead.as_ref().map(|lead| lead.puzzle.clone());
        let minimal = match lead.or_else(|| self.pool.parent(turn)) {
            Some(parent) => self.digger.vary(&parent, &mut rng),
            None => self.digger.dig(seed)?,
        };
        let (puzzle, need) = ease::fit(&minimal, self.goal, self.recipe.symmetry, &mut rng);
        self.follow(&minimal, need);
        match need {
            Need::Yes => return Ok(Some(puzzle)),
            Need::Resists(resistance) => self.pool.offer(minimal, resistance),
            Need::Rated => {
                self.reserve.get_or_insert((puzzle, turn + (30 * turn).min(PATIENCE)));
            }
            Need::No | Need::Near(_) => {}
        }
        let reserve = self.reserve.as_ref().filter(|&&(_, due)| turn >= due.min(limit));
        Ok(reserve.map(|(puzzle, _)| puzzle.clone()))
    }

    /// Moves the lead to `puzzle` if that is no farther from the goal.
    fn follow(&mut self, puzzle: &Puzzle, need: Need) {
        let distance = match need {
            Need::Near(distance) => Some(distance),
            Need::Rated => Some(0),
            Need::No | Need::Resists(_) | Need::Yes => None,
        };
        self.lead = match (self.lead.take(), distance) {
            (lead, Some(distance)) if lead.as_ref().is_none_or(|lead| distance < lead.distance) => {
                Some(Lead { puzzle: puzzle.clone(), distance, variations: VARIATIONS })
            }
            (Some(lead), _) if lead.variations > 0 && need != Need::Yes => {
                let puzzle =
                    if distance == Some(lead.distance) { puzzle.clone() } else { lead.puzzle };
                Some(Lead { puzzle, variations: lead.variations - 1, ..lead })
            }
            _ => None,
        };
    }

    /// Tries until a puzzle meets the goal.
    ///
    /// # Errors
    /// As for [`step`](Self::step).
    pub fn finish(&mut self) -> Result<Puzzle, NoPuzzle> {
        loop {
            if let Some(puzzle) = self.step()? {
                return Ok(puzzle);
            }
        }
    }
}

impl Recipe {
    /// A puzzle that meets `goal`: a whole [`Hunt`] in one call.
    ///
    /// # Errors
    /// If the recipe cannot meet the goal, or a rare technique does not turn up within the default effort.
    pub fn generate_for(&self, goal: impl Into<Goal>, seed: u64) -> Result<Puzzle, NoPuzzle> {
        Hunt::new(*self, goal, seed).finish()
    }
}

impl fmt::Debug for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hunt({:?}, {})", self.goal, self.tries)
    }
}
