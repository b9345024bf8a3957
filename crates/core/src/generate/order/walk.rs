use std::fmt;

use super::fitting::Fitting;
use super::mover::Mover;
use super::target::Target;
use super::thinning::Thinning;
use super::tuning::{Means, Tuning};
use super::{Order, OrderError, Outcome, Shape};
use crate::board::Cell;
use crate::generate::{Digger, Goal, Tries};
use crate::rng::Rng;
use crate::rules::{Preset, Rules};
use crate::search::Puzzle;

/// A search for a puzzle that meets an [`Order`], one try at a time, so that the caller can show
/// progress or stop. The puzzle depends only on the order and the seed.
pub struct Walk {
    order: Order,
    target: Option<Target>,
    rng: Rng,
    digger: Digger,
    mover: Mover,
    stage: Stage,
    /// Those made so far, and their limit. A slow rating counts as many.
    pub tries: Tries,
    /// The try at which the present start was dug.
    started: u64,
    /// The fewest clues so far, and whether any puzzle has had the shape.
    fewest: usize,
    was_shaped: bool,
}

#[allow(clippy::large_enum_variant, reason = "a walk has only one")]
enum Stage {
    Digging,
    Fitting(Fitting),
    Thinning(Thinning),
    Tuning(Tuning),
}

impl Walk {
    /// A walk that has made no try yet.
    ///
    /// # Errors
    /// If the order fails its [`check`](Order::check).
    pub fn new(order: Order, seed: u64) -> Result<Self, OrderError> {
        order.check()?;
        let target = Target::of(&order);
        // A try takes ten times as long under other rules, and far longer in a large grid.
        let limit = match order.recipe.preset {
            Preset::CLASSIC if target.as_ref().is_some_and(Target::is_steep) => 1_000_000,
            Preset::CLASSIC if order.shape() == Shape::Any => 500_000,
            Preset::CLASSIC => 150_000,
            Preset { side: ..=9, .. } => 30_000,
            _ => 3000,
        };
        let goal = target.as_ref().filter(|_| order.shape() == Shape::Any);
        Ok(Self {
            order,
            rng: Rng::new(seed),
            digger: Digger::new(order.recipe, goal.map(|target| Goal::Level(target.level()))),
            target,
            mover: Mover::new(Rules::classic()),
            stage: Stage::Digging,
            tries: Tries { made: 0, limit },
            started: 0,
            fewest: Cell::SLOTS,
            was_shaped: false,
        })
    }

    /// Makes one try, and gives the puzzle if that meets the order.
    ///
    /// # Errors
    /// If the tries are used up.
    pub fn step(&mut self) -> Result<Option<Puzzle>, OrderError> {
        if self.tries.made >= self.tries.limit {
            return Err(self.failure());
        }
        self.tries.made += 1;
        let mut outcome = self.advance()?;
        if let Outcome::Reached(shaped) = &outcome
            && !matches!(self.stage, Stage::Tuning(_))
            && let Some(target) = &mut self.target
        {
            target.restart();
            let (shape, symmetry) = (self.order.shape(), self.order.recipe.symmetry);
            let tuning =
                Tuning::new(shaped.clone(), shape, symmetry, self.tries.made - self.started);
            (self.stage, self.was_shaped) = (Stage::Tuning(tuning), true);
            outcome = self.advance()?;
        }
        let surcharge = self.target.as_mut().map_or(0, |it| std::mem::take(&mut it.surcharge));
        self.tries.made = self.tries.made.saturating_add(surcharge).min(self.tries.limit);
        if let Stage::Thinning(thinning) = &self.stage {
            self.fewest = self.fewest.min(thinning.fewest);
        }
        if !matches!(outcome, Outcome::Going) {
            self.stage = Stage::Digging;
        }
        Ok(if let Outcome::Reached(puzzle) = outcome { Some(puzzle) } else { None })
    }

    /// Tries until a puzzle meets the order.
    ///
    /// # Errors
    /// If the tries are used up first.
    pub fn finish(&mut self) -> Result<Puzzle, OrderError> {
        loop {
            if let Some(puzzle) = self.step()? {
                return Ok(puzzle);
            }
        }
    }

    fn advance(&mut self) -> Result<Outcome, OrderError> {
        let Self { digger, mover, rng, .. } = self;
        Ok(match (&mut self.stage, &mut self.target) {
            (Stage::Fitting(fitting), _) => fitting.step(mover, rng),
            (Stage::Thinning(thinning), _) => thinning.step(mover, rng),
            (Stage::Tuning(tuning), Some(target)) => {
                tuning.step(&mut Means { target, digger, mover, rng })
            }
            (Stage::Digging | Stage::Tuning(_), _) => self.dig()?,
        })
    }

    fn dig(&mut self) -> Result<Outcome, OrderError> {
        let (rng, symmetry) = (&mut self.rng, self.order.recipe.symmetry);
        let dug = self.digger.dig(rng.next_u64())?;
        if dug.rules() != self.mover.rules() {
            self.mover = Mover::new(dug.rules());
        }
        self.started = self.tries.made;
        Ok(match (self.order.shape(), &self.target) {
            (Shape::Any, None) => Outcome::Reached(dug),
            (Shape::Any, Some(target)) => Outcome::Reached(target.eased(dug, symmetry, rng)),
            (Shape::Cells(cells), _) => {
                self.stage = Stage::Fitting(Fitting::new(cells, &dug, &mut self.mover, rng));
                Outcome::Going
            }
            (Shape::Count(count), _) => {
                let mut thinning = Thinning::new(count, symmetry);
                let outcome = thinning.start(dug, rng);
                self.stage = Stage::Thinning(thinning);
                outcome
            }
        })
    }

    fn failure(&self) -> OrderError {
        let tried = self.tries.made;
        match self.order.shape() {
            Shape::Cells(_) if !self.was_shaped => OrderError::NotFitted { tried },
            Shape::Count(_) if !self.was_shaped => {
                OrderError::NotThinned { tried, fewest: self.fewest }
            }
            _ => OrderError::NotTuned { tried },
        }
    }
}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Walk({:?}, {})", self.order, self.tries)
    }
}
