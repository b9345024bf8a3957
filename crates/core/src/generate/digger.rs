//! Making a puzzle that has no spare clue, as far as the search can tell.

use super::recipe::{Method, Recipe, shuffled_groups};
use super::{Goal, NoPuzzle, compose, fill, grow, jigsaw};
use crate::board::{CellSet, Grid};
use crate::logic::Level;
use crate::rng::Rng;
use crate::rules::{Preset, Rules};
use crate::search::{Effort, Puzzle, Searcher, random_solution};

/// The groups of clues that a variation adds, before it removes what that makes spare.
const ADDED_GROUPS: usize = 3;

/// Under other rules than the classic, a full grid can cost more than a puzzle. It serves for so many.
const USES: u32 = 16;
/// The attempts at a full grid, and the steps of each. A fresh start does more than persistence.
const FILLS: u32 = 1000;
const FILL_STEPS: u64 = 1_000_000;

/// It takes no preset with cages, lines or dots: those are composed.
pub(crate) struct Digger {
    recipe: Recipe,
    effort: Effort,
    searcher: Searcher,
    /// A solution under the searcher's rules, and how often it may still be used.
    full: Option<(Grid, u32)>,
}

impl Recipe {
    /// A puzzle from which no clue, or symmetric group of clues, can be removed. Above 9x9 a clue
    /// also stays if it would take long to prove it spare. With cages, lines or dots, a clue
    /// stays if the techniques up to hard need it.
    ///
    /// # Errors
    /// If no grid obeys the rules.
    pub fn generate(&self, seed: u64) -> Result<Puzzle, NoPuzzle> {
        match self.preset.drawn() {
            Some(_) => compose::any(*self, seed),
            None => Digger::new(*self, None).dig(seed),
        }
    }
}

impl Digger {
    pub(super) fn new(recipe: Recipe, goal: Option<Goal>) -> Self {
        Self::with(Searcher::new(Rules::classic()), recipe, goal)
    }

    pub(crate) const fn with(searcher: Searcher, recipe: Recipe, goal: Option<Goal>) -> Self {
        let each = match (recipe.preset.side, goal) {
            (..=9, None) => 10_000_000,
            (_, None) => 100_000,
            // What takes the search longer to prove is beyond a player, and would be given back.
            (..=9, Some(_)) | (_, Some(Goal::Level(Level::Extreme))) => 5000,
            (_, Some(_)) => 0,
        };
        Self { recipe, effort: Effort { each, in_all: 300 * each }, searcher, full: None }
    }

    pub(crate) fn dig(&mut self, seed: u64) -> Result<Puzzle, NoPuzzle> {
        let Recipe { preset, symmetry, method } = self.recipe;
        let mut rng = Rng::new(seed);
        let full = if preset == Preset::CLASSIC { None } else { Some(self.full_grid(&mut rng)?) };
        self.searcher.allow(self.effort);
        let grown = match method {
            Method::Dig => None,
            Method::Grow => grow::until_unique(&mut self.searcher, &mut rng),
        };
        let (solution, clues) = grown.unwrap_or_else(|| {
            (full.unwrap_or_else(|| fill::full_grid(&mut rng)), self.searcher.rules().cells())
        });
        Ok(self.without_spare(&solution, shuffled_groups(clues, symmetry, preset.side, &mut rng)))
    }

    /// Another minimal puzzle with the same solution and most of the same clues.
    pub(super) fn vary(&mut self, puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
        let (clues, Recipe { preset, symmetry, .. }) = (puzzle.clues(), self.recipe);
        let [mut groups, others] = [clues.filled(), clues.open()]
            .map(|cells| shuffled_groups(cells, symmetry, preset.side, rng));
        // The new groups come last, so that old ones give way to them.
        groups.extend(others.into_iter().take(ADDED_GROUPS));
        self.without_spare(puzzle.solution(), groups)
    }

    fn without_spare(&mut self, solution: &Grid, groups: Vec<CellSet>) -> Puzzle {
        let cells = groups.iter().fold(CellSet::EMPTY, |all, &group| all | group);
        self.searcher.allow(self.effort);
        let clues = self.searcher.remove_spare(solution, cells, groups);
        Puzzle::proved(self.searcher.rules(), solution.only(clues), *solution)
    }

    fn full_grid(&mut self, rng: &mut Rng) -> Result<Grid, NoPuzzle> {
        if let Some((grid, uses @ 1..)) = &mut self.full {
            *uses -= 1;
            return Ok(*grid);
        }
        let (rules, grid) = rules_and_grid(self.recipe.preset, rng)?;
        (self.searcher, self.full) = (Searcher::new(&rules), Some((grid, USES - 1)));
        Ok(grid)
    }
}

/// Rules of `preset`, and a full grid that obeys them.
pub(super) fn rules_and_grid(preset: Preset, rng: &mut Rng) -> Result<(Rules, Grid), NoPuzzle> {
    NoPuzzle::unless_offered(preset, None)?;
    let boxed = Rules::new(preset.setup()).map_err(|_| NoPuzzle::Impossible(preset))?;
    let attempt = |_| {
        let grid = random_solution(&boxed, &boxed.empty_grid(), rng, FILL_STEPS).ok()??;
        if preset.jigsaw {
            jigsaw::cut(&boxed, grid, rng)
        } else {
            Some((boxed.clone(), if preset.anti_knight { fill::renamed(&grid, rng) } else { grid }))
        }
    };
    (0..FILLS).find_map(attempt).ok_or(NoPuzzle::NoGrid(preset))
}
