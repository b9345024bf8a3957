//! Composing a puzzle with cages, lines, dots or the knight's move, as a setter does.
//!
//! Such a puzzle has few givens or none, so digging would end far beyond any player. It is built
//! the other way round:
//!
//! 1. Draw on a full grid.
//! 2. Solve by the plain techniques. Where they are stuck, give a digit, or else cut some cages anew.
//! 3. Take back the givens that later ones have made spare.
//! 4. While it is too easy, or can do without a variant, take more away or move it: a given, a
//!    line, a dot, or the wall of a cage.
//!
//! The search only confirms the result, so how it guesses changes no puzzle, unless the
//! [full grid](full_grid) comes from it.

mod cages;
mod draft;
mod lines;
mod trial;

use std::cmp::Ordering;

use self::draft::Draft;
use self::trial::{PLAIN, finishes, sweep, weigh};
use super::needs::Need;
use super::{Goal, NoPuzzle, Recipe, complete, digger, fill, nth_seed};
use crate::board::{Cell, Grid, Symmetry};
use crate::logic::{Level, Position};
use crate::rng::Rng;
use crate::rules::{Preset, Rules, Variant};
use crate::search::{Puzzle, count};

/// The changes to the cages that are tried for each row of the grid, before a draft is dropped.
const TIGHTENINGS_A_ROW: usize = 20;
/// The changes that are tried on a draft that is too easy.
const LOOSENINGS: usize = 200;
/// So many of the first givens are looked at again. Each look is a whole solve.
const SECOND_LOOKS: usize = 32;
/// An easy puzzle has a given for so many cells.
const CELLS_AN_EASY_GIVEN: usize = 7;

/// The variants of `preset` that are more than houses.
pub(super) fn modern(preset: Preset) -> impl Iterator<Item = Variant> {
    preset.variants().filter(|variant| !Variant::OF_HOUSES.contains(variant))
}

/// Whether a puzzle of `preset` and of a given level is composed, and not dug.
pub(super) fn applies(preset: Preset) -> bool {
    modern(preset).next().is_some()
}

/// The tries after which composing gives up.
pub(super) const fn effort(side: usize) -> u64 {
    match side {
        ..=6 => 200,
        7..=9 => 60,
        _ => 15,
    }
}

/// A puzzle of any level up to hard.
pub(super) fn any(recipe: Recipe, seed: u64) -> Result<Puzzle, NoPuzzle> {
    NoPuzzle::unless_offered(recipe.preset, None)?;
    let mut tries = 0..effort(recipe.preset.side);
    let made = tries.find_map(|at| attempt(recipe, None, nth_seed(!seed, at + 1)).transpose());
    made.unwrap_or(Err(NoPuzzle::NotComposed(recipe.preset)))
}

/// One try at a puzzle of `level`. Without a level, any up to hard will do.
pub(super) fn attempt(
    recipe: Recipe,
    level: Option<Level>,
    seed: u64,
) -> Result<Option<Puzzle>, NoPuzzle> {
    let rng = &mut Rng::new(seed);
    let grid = full_grid(recipe.preset.frame(), rng)?;
    let draft = Draft::new(&grid, recipe.preset, level.unwrap_or(PLAIN), rng);
    Ok(draft.and_then(|draft| compose(draft, recipe, level, rng)))
}

/// Rules of `frame`, and a grid that obeys them. Only a jigsaw, and a large grid that is crowded with
/// houses, need the general search.
fn full_grid(frame: Preset, rng: &mut Rng) -> Result<(Rules, Grid), NoPuzzle> {
    if frame == Preset::CLASSIC {
        return Ok((Rules::classic().clone(), fill::full_grid(rng)));
    }
    let is_crowded = frame.side > 9 && frame.windoku && (frame.diagonal || frame.anti_knight);
    if frame.jigsaw || is_crowded {
        return digger::rules_and_grid(frame, rng);
    }
    let rules = Rules::new(frame.setup()).map_err(|_| NoPuzzle::Impossible(frame))?;
    let grid = complete::full_grid(&rules, rng).ok_or(NoPuzzle::NoGrid(frame))?;
    Ok((rules, grid))
}

fn compose(draft: Draft, recipe: Recipe, goal: Option<Level>, rng: &mut Rng) -> Option<Puzzle> {
    let (Recipe { preset, symmetry, .. }, level) = (recipe, goal.unwrap_or(PLAIN));
    // With givens, a killer would seldom be this hard.
    let bare_from = if preset.side <= 6 { Level::Medium } else { Level::Expert };
    let is_bare = preset.no_givens || preset.killer && level >= bare_from;
    let mut draft = match is_bare {
        true => with_telling_cages(draft, level, rng)?,
        false => with_givens(draft, level, symmetry, rng),
    };
    // Spare givens make an easy puzzle friendly. In a mixture they would do a whole variant's work.
    if level > Level::Easy || modern(preset).count() > 1 {
        draft = without_spare_givens(draft, level);
    } else if !is_bare {
        draft.give_at_least(preset.side * preset.side / CELLS_AN_EASY_GIVEN, symmetry, rng);
    }
    let draft = hardened(draft, recipe, goal, rng)?;
    let puzzle = Puzzle::new(&draft.rules(), draft.clues()).ok()?;
    goal.is_none_or(|level| Goal::Level(level).judge(&puzzle) == Need::Yes).then_some(puzzle)
}

/// Wherever the solve is stuck, gives one of the cells with the most candidates.
fn with_givens<'a>(
    mut draft: Draft<'a>,
    level: Level,
    symmetry: Symmetry,
    rng: &mut Rng,
) -> Draft<'a> {
    let (mut position, side) = (draft.start(), draft.solution().side());
    while !sweep(&mut position, level) {
        let mut open: Vec<Cell> = position.open().iter().collect();
        rng.shuffle(&mut open);
        let widest = open.into_iter().max_by_key(|&cell| position.candidates()[cell].len());
        let Some(group) = widest.map(|cell| symmetry.group(cell, side)) else { break };
        draft.solution().only(group).digits().for_each(|truth| position.place(truth));
        draft.givens.push(group);
    }
    draft
}

/// Cuts cages anew where the solve is stuck, and keeps each change that takes it no less far.
fn with_telling_cages<'a>(mut draft: Draft<'a>, level: Level, rng: &mut Rng) -> Option<Draft<'a>> {
    let end_of = |draft: &Draft| {
        let mut position = draft.start();
        sweep(&mut position, level);
        position
    };
    let left = |position: &Position| position.candidates().iter().count();
    let mut end = end_of(&draft);
    for _ in 0..TIGHTENINGS_A_ROW * draft.solution().side() {
        if end.is_solved() {
            break;
        }
        let Some(other) = draft.tightened(&end, rng) else { continue };
        let other_end = end_of(&other);
        if left(&other_end) <= left(&end) {
            (draft, end) = (other, other_end);
        }
    }
    end.is_solved().then_some(draft)
}

fn without_spare_givens(draft: Draft, level: Level) -> Draft {
    draft.givens.clone().into_iter().take(SECOND_LOOKS).fold(draft, |draft, group| {
        let fewer = draft.without_given(group);
        if finishes(fewer.start(), level) { fewer } else { draft }
    })
}

/// Makes the draft harder until it meets the goal, and skips each change that goes beyond it.
fn hardened<'a>(
    mut draft: Draft<'a>,
    Recipe { preset, symmetry, .. }: Recipe,
    goal: Option<Level>,
    rng: &mut Rng,
) -> Option<Draft<'a>> {
    let level = goal.unwrap_or(PLAIN);
    // Up to the plain level, every given that is left is known to be needed.
    let mut givens = if level > PLAIN { draft.givens.clone() } else { Vec::new() };
    let mut change = Some(draft.clone());
    for _ in 0..givens.len() + LOOSENINGS {
        if let Some(other) = change
            && let weight @ (Ordering::Less | Ordering::Equal) = weigh(other.start(), level)
        {
            draft = other;
            if (weight.is_eq() || goal.is_none()) && needs_its_variants(&draft, preset, level) {
                return Some(draft);
            }
        }
        let fewer = givens.pop().map(|group| draft.without_given(group));
        change = fewer.or_else(|| draft.loosened(symmetry, rng));
    }
    None
}

/// Whether it has several solutions without its variants, and is beyond `level` without any one.
fn needs_its_variants(draft: &Draft, preset: Preset, level: Level) -> bool {
    let clues = draft.clues();
    let is_needed = |variant| {
        let rules = draft.rules_without(|it| it == variant);
        weigh(Position::from_clues(&rules, &clues), level) == Ordering::Greater
    };
    count(&draft.rules_without(|_| true), &clues, 2) == Ok(2)
        && (modern(preset).count() == 1 || modern(preset).all(is_needed))
}
