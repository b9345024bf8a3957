//! Which step to show a person: the one that is easiest to follow.

use super::Technique::{self, *};
use super::finder::{Effect, MORE, Pattern, search, search_rated};
use super::patience::Patience;
use super::scale::{CLUE_RATINGS, Scale};
use super::techniques::constraints;
use super::{Level, Position, Step, reveal};
use crate::search::Puzzle;

/// The techniques of a tier are about equally hard to see. The first tier that applies gives the
/// step; after the last come the forcing chains of the rating scale, and then nested chains.
pub(crate) const TIERS: &[&[Technique]] = &[
    &[FullHouse],
    &[HiddenSingle],
    &[NakedSingle],
    &[DirectPointing, DirectClaiming, DirectHiddenPair],
    &[Pointing, Claiming, NakedPair, HiddenPair, DirectHiddenTriple],
    &[XWing, NakedTriple, HiddenTriple, Swordfish],
    &[RemotePairs],
    &[Skyscraper, TwoStringKite, TurbotFish, XyWing, UniqueRectangle1, Bug1],
    &[
        FinnedXWing,
        SashimiXWing,
        EmptyRectangle,
        XyzWing,
        WWing,
        UniqueRectangle2,
        UniqueRectangle4,
    ],
    &[UniqueRectangle3, UniqueRectangle5, UniqueRectangle6, HiddenRectangle, AvoidableRectangle],
    &[GroupedLinks, NakedQuad, HiddenQuad, Jellyfish, UniqueLoop],
    &[SimpleColouring, FinnedSwordfish, SashimiSwordfish, WxyzWing, Bug2, Bug3, Bug4],
    &[FinnedJellyfish, SashimiJellyfish, SueDeCoq, XChain, XyChain, Aic, GroupedAic, AlsXz],
    &[AlsAic],
];

impl Technique {
    /// Its tier in the order in which explanations try the techniques, if it has one.
    pub fn tier(self) -> Option<usize> {
        TIERS.iter().position(|tier| tier.contains(&self))
    }
}

/// What it costs a step, in tenths of the rating, if no digit can be written after it.
const DETOUR: usize = 12;

/// Every step from a puzzle's clues to its solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
}

impl Explanation {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }
}

/// Solves `puzzle` by taking [`next_step`] until it is full. Under other rules than the classic
/// ones, the search for forcing chains has a limit for the whole, and then digits are revealed.
pub fn explain(puzzle: &Puzzle) -> Explanation {
    let mut position = Position::new(puzzle);
    let (mut steps, mut patience) = (Vec::new(), Patience::new());
    while let Some(step) = next_step_within(puzzle, &position, &mut patience, &mut |_| ()) {
        step.apply_to(&mut position);
        steps.push(step);
    }
    Explanation { steps }
}

/// The step from `position` that is easiest to follow. Where the known techniques end, it is a
/// [`Technique::Reveal`] of the cell that opens the most.
///
/// `None` if `position` is solved, or has gone wrong: it holds a digit that is not the solution's,
/// or has lost the solution's digit from some cell's candidates.
pub fn next_step(puzzle: &Puzzle, position: &Position) -> Option<Step> {
    next_step_watched(puzzle, position, &mut |_| ())
}

/// [`next_step`]. A search for a nested chain tells `watch` the percent of it that is done.
pub fn next_step_watched(
    puzzle: &Puzzle,
    position: &Position,
    watch: &mut dyn FnMut(u8),
) -> Option<Step> {
    next_step_within(puzzle, position, &mut Patience::new(), watch)
}

/// [`next_step_watched`], as one of many steps that share their `patience`.
pub(super) fn next_step_within(
    puzzle: &Puzzle,
    position: &Position,
    patience: &mut Patience,
    watch: &mut dyn FnMut(u8),
) -> Option<Step> {
    if position.is_solved() || !leads_to_solution(puzzle, position) {
        return None;
    }
    let by_forcing = || {
        patience.for_chains(position).then_some(())?;
        next_on_scale(position).or_else(|| patience.nested_step(position, watch))
    };
    by_tiers(position).or_else(by_forcing).or_else(|| reveal::step(puzzle, position))
}

/// The step of the first tier that has one. The techniques that read clues come in by their
/// ratings: after the singles, but for a cage's last cell, and before each tier that is no easier.
fn by_tiers(position: &Position) -> Option<Step> {
    let mut ratings = if position.rules().is_plain() { &[] } else { CLUE_RATINGS };
    for tier in TIERS {
        let due = match tier[0] {
            FullHouse | HiddenSingle | NakedSingle => CageLastCell.tenths(),
            first => first.tenths(),
        };
        let now;
        (now, ratings) = ratings.split_at(ratings.partition_point(|&tenths| tenths <= due));
        // The easy forms are weighed against each other, or all cages would be pencilled in first.
        let mut alike = now.chunk_by(|_, &next| Level::of(next) == Level::Easy);
        let by_clues = alike.find_map(|ratings| easiest_by_clues(ratings, position));
        if let Some(step) = by_clues.or_else(|| easiest(tier, position)) {
            return Some(step);
        }
    }
    None
}

/// Of the steps with these `ratings` that read clues, one that writes a digit, or else leads to one.
/// Beyond that, it removes the most for its rating and for the candidates to keep in mind.
fn easiest_by_clues(ratings: &[u8], position: &Position) -> Option<Step> {
    let (mut best, mut least) = (None, (true, true, isize::MAX));
    for &tenths in ratings {
        search_rated(constraints::any, tenths, position, |pattern, effect| {
            let load = 2 * usize::from(tenths) + pattern.evidence(position).marks().len();
            let worth = load.cast_signed() - effect.eliminations().count().cast_signed();
            let effort = (effect.place.is_none(), !yields_a_digit(position, effect), worth);
            if effort < least {
                (best, least) = (Some(Step::new(position, pattern, effect)), effort);
            }
            MORE
        });
    }
    best
}

/// The step that the scale takes next.
pub(super) fn next_on_scale(position: &Position) -> Option<Step> {
    Scale::WHOLE.next(position, |pattern, effect| Step::new(position, pattern, effect))
}

/// Whether `position` has only true digits, and each true digit is still a candidate.
pub fn leads_to_solution(puzzle: &Puzzle, position: &Position) -> bool {
    puzzle.solution().digits().all(|truth| match position.digits().get(truth.cell) {
        Some(digit) => digit == truth.digit,
        None => position.candidates()[truth.cell].contains(truth.digit),
    })
}

/// The step of least [`effort`] among `techniques`. Ties go to the first one found.
pub(crate) fn easiest(techniques: &[Technique], position: &Position) -> Option<Step> {
    let (mut best, mut least) = (None, usize::MAX);
    for &technique in techniques {
        search(technique.finder(), position, |pattern, effect| {
            if pattern.technique() == technique && usize::from(pattern.tenths()) < least {
                let effort = effort(position, pattern, effect);
                if effort < least {
                    (best, least) = (Some(Step::new(position, pattern, effect)), effort);
                }
            }
            MORE
        });
    }
    best
}

/// A step's rating, plus one for each candidate to keep in mind, plus [`DETOUR`] where due.
fn effort(position: &Position, pattern: &dyn Pattern, effect: &Effect) -> usize {
    let detour = if yields_a_digit(position, effect) { 0 } else { DETOUR };
    usize::from(pattern.tenths()) + pattern.evidence(position).marks().len() + detour
}

fn yields_a_digit(position: &Position, effect: &Effect) -> bool {
    effect.place.is_some() || {
        let mut after = position.clone();
        effect.apply_to(&mut after);
        effect.eliminations().any(|gone| {
            let places = after.places(gone.digit);
            after.candidates()[gone.cell].len() == 1
                || position
                    .rules()
                    .houses_of(gone.cell)
                    .iter()
                    .any(|house| (places & house.cells()).single().is_some())
        })
    }
}
