//! The orders that no number of tries would meet.

use super::{Order, OrderError, Pattern, Ratings, Shape};
use crate::board::{CellSet, House, Symmetry};
use crate::generate::{Goal, NoPuzzle, Recipe, levels};
use crate::logic::{Scale, Technique};
use crate::rules::{Preset, Rules};
use crate::search::FEWEST_CLUES;

/// It takes four empty cells for none to be the last of its row or column.
const FEWEST_OPEN: usize = 4;

impl Order {
    /// Refuses an order that is impossible, or not on offer.
    ///
    /// # Errors
    /// With the reason.
    pub fn check(&self) -> Result<(), OrderError> {
        let Recipe { preset, symmetry, .. } = self.recipe;
        if preset.drawn().is_some() {
            return Err(OrderError::Drawn(preset));
        }
        match self.goal {
            Some(goal) => NoPuzzle::unless_possible(preset, goal)?,
            None => NoPuzzle::unless_offered(preset, None)?,
        }
        if let Some(Pattern { side, .. }) = self.pattern.filter(|it| it.side != preset.side) {
            return Err(OrderError::OtherSide { pattern: side, rules: preset.side });
        }
        if let Some(ratings) = self.ratings {
            check_ratings(ratings, preset, self.goal)?;
        }
        match self.shape() {
            Shape::Any => Ok(()),
            Shape::Count(clues) => self.check_count(clues),
            Shape::Cells(cells) => {
                if let Some(clues) = self.clues.filter(|&clues| clues != cells.len()) {
                    return Err(OrderError::OtherCount { pattern: cells.len(), clues });
                }
                check_symmetry(cells, symmetry, preset.side)?;
                self.check_count(cells.len())?;
                empty_lines(cells, preset).map_or(Ok(()), |two| Err(OrderError::EmptyLines(two)))
            }
        }
    }

    fn check_count(&self, clues: usize) -> Result<(), OrderError> {
        let Recipe { preset, symmetry, .. } = self.recipe;
        let (fewest, cells) = (fewest_clues(preset), preset.side * preset.side);
        let open = cells.checked_sub(clues).ok_or(OrderError::TooManyClues { clues, cells })?;
        let reached = if open == 0 { 0 } else { Technique::FullHouse.tenths() };
        let needed = [self.ratings, self.goal.map(ratings_for)].into_iter().flatten();
        if clues < fewest {
            Err(OrderError::TooFewClues { clues, fewest })
        } else if !adds_up(clues, symmetry, preset.side) {
            Err(OrderError::Uneven(clues))
        } else if open < FEWEST_OPEN && needed.clone().any(|ratings| ratings.low > reached) {
            Err(OrderError::NearlyFull(clues))
        } else {
            Ok(())
        }
    }
}

/// The least that is proved. Without two of the digits, a puzzle could not tell them apart.
fn fewest_clues(preset: Preset) -> usize {
    match preset.side {
        side if preset != Preset::plain(side) => side - 1,
        4 => 4,
        6 => 8,
        9 => FEWEST_CLUES,
        side => side - 1,
    }
}

/// Whether some symmetric groups have `clues` cells in all. A group has one cell, or the most.
fn adds_up(clues: usize, symmetry: Symmetry, side: usize) -> bool {
    let sizes = CellSet::square(side).iter().map(|cell| symmetry.group(cell, side).len());
    let (lone, most) = (sizes.clone().filter(|&size| size == 1).count(), sizes.max().unwrap_or(1));
    (0..=lone.min(clues))
        .any(|taken| (clues - taken).is_multiple_of(most) && clues - taken <= side * side - lone)
}

fn check_symmetry(cells: CellSet, symmetry: Symmetry, side: usize) -> Result<(), OrderError> {
    let missing = cells.iter().find_map(|cell| (symmetry.group(cell, side) - cells).first());
    missing.map_or(Ok(()), |cell| Err(OrderError::Asymmetric(cell)))
}

/// Two lines without a clue that can change places, which any variant may forbid.
fn empty_lines(cells: CellSet, preset: Preset) -> Option<[House; 2]> {
    let rules = Rules::new(preset.setup()).ok().filter(|_| preset == Preset::plain(preset.side))?;
    let first_box = |line: &House| line.cells().first().and_then(|cell| rules.block_of(cell));
    [rules.rows(), rules.columns()].into_iter().find_map(|lines| {
        let empty: Vec<_> = lines.iter().filter(|line| !line.cells().meets(cells)).collect();
        let pair = empty.windows(2).find(|pair| first_box(pair[0]) == first_box(pair[1]))?;
        Some([*pair[0], *pair[1]])
    })
}

fn check_ratings(ratings: Ratings, preset: Preset, goal: Option<Goal>) -> Result<(), OrderError> {
    // Variants have techniques of their own.
    let has_variants = preset != Preset::plain(preset.side);
    let further = Technique::ALL.iter().map(|it| it.tenths()).filter(|&it| has_variants && it > 0);
    let scale = Ratings::scale().chain(further);
    let on_scale = |range: Ratings| {
        let inside = scale.clone().filter(|&tenths| range.contains(tenths));
        inside.clone().min().zip(inside.max()).map(|(low, high)| Ratings { low, high })
    };
    let Some(ratings) = on_scale(ratings) else {
        let below = scale.clone().filter(|&tenths| tenths < ratings.low).max();
        let above = scale.clone().filter(|&tenths| tenths > ratings.high).min();
        return Err(OrderError::OffTheScale([below, above]));
    };
    if let Some((goal, usual)) = goal.and_then(|goal| Some((goal, on_scale(ratings_for(goal))?)))
        && ratings.within(usual).is_none()
    {
        return Err(OrderError::OtherRatings(goal, usual));
    }
    match levels(preset).last().and_then(|&level| on_scale(level.into())) {
        Some(top) if top.high < ratings.low => Err(OrderError::TooHard(preset, top.high)),
        _ => Ok(()),
    }
}

/// The ratings that a puzzle for `goal` may have. For a technique they err on the wide side.
fn ratings_for(goal: Goal) -> Ratings {
    let technique = match goal {
        Goal::Level(level) => return level.into(),
        Goal::Technique(technique) => technique,
    };
    let low = technique.tenths();
    let is_rated_otherwise = Scale::through(technique).is_none()
        || matches!(technique, Technique::XCycle | Technique::ForcingXChain);
    Ratings::from(match low {
        _ if is_rated_otherwise => Technique::DirectPointing.tenths()..=u8::MAX,
        _ if technique == Technique::HiddenSingle => low..=15,
        ..40 => low..=low,
        _ if matches!(technique, Technique::XyWing | Technique::XyzWing) => low..=low,
        40..65 => low..=low + 8,
        _ => low..=low + 15,
    })
}
