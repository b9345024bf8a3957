//! Writes the stored positions of the lessons on cages, lines and dots. It is seeded.
//!
//! ```sh
//! cargo run --release -p ninefold-course --example harvest_variants > variants.txt
//! ```
//!
//! The file belongs in `crates/course/positions`.

use std::error::Error;

use ninefold_core::Puzzle;
use ninefold_core::generate::{Recipe, nth_seed};
use ninefold_core::logic::Technique::{self, *};
use ninefold_core::logic::{Level, Position, Step, explain};
use ninefold_course::{Specimen, is_due};
use ninefold_game::protocol::NextStep;

const SEED: u64 = 45;
/// The positions that are kept of a technique, each from a puzzle of its own.
const KEPT: usize = 6;
/// The puzzles that are tried for them.
const PUZZLES: u64 = 200;
/// With fewer candidates any technique would do, and with more the notes crowd the board.
const FEWEST: usize = 130;
const MOST: usize = 300;

/// Each technique, and the rules of its puzzles.
const WANTED: [(Technique, &str); 10] = [
    (CageLastCell, "killer"),
    (CageCombinations, "killer"),
    (RuleOf45, "killer,no-givens"),
    (CageMustHold, "killer,no-givens"),
    (InniesAndOuties, "killer,no-givens"),
    (LockedInCage, "killer,no-givens"),
    (CageClash, "killer,no-givens"),
    (ThermometerBounds, "thermo"),
    (ArrowSum, "arrow"),
    (DotPair, "kropki"),
];

fn main() -> Result<(), Box<dyn Error>> {
    for (series, (technique, rules)) in (SEED..).zip(WANTED) {
        let (recipe, level) = (Recipe::default().preset(rules.parse()?), level(technique));
        let seeds = (0..PUZZLES).map(|n| nth_seed(series, n));
        let puzzles = seeds.filter_map(|seed| recipe.generate_for(level, seed).ok());
        for position in puzzles.filter_map(|puzzle| spot(&puzzle, technique)).take(KEPT) {
            println!("{}", Specimen { technique, is_game: true, position });
        }
    }
    Ok(())
}

/// The level of its plainest form.
fn level(technique: Technique) -> Level {
    Level::of(technique.tenths())
}

/// The first position with a fair number of candidates at which Explain shows a plain form of
/// `technique`. `None` also if Explain goes beyond its level.
fn spot(puzzle: &Puzzle, technique: Technique) -> Option<NextStep> {
    // The easiest form of an arrow writes a digit.
    let plainest = technique.tenths() + if technique == ArrowSum { 2 } else { 0 };
    let explanation = explain(puzzle);
    if explanation.steps().iter().any(|step| step.rating().level() > level(technique)) {
        return None;
    }
    // A drill asks either for a digit or for a removal.
    let is_asked_for =
        |step: &Step| step.place().is_some() == matches!(technique, CageLastCell | RuleOf45);
    // The rule of 45 is plainest early, while all its innies or outies are empty.
    let is_early = matches!(technique, RuleOf45 | InniesAndOuties);
    let most = if is_early { 2 * MOST } else { MOST };
    let mut position = Position::new(puzzle);
    for step in explanation.steps() {
        if step.technique() == technique
            && step.rating().tenths() <= plainest
            && (!is_early || step.evidence().cells().iter().all(|it| position.open().contains(it)))
            && (FEWEST..=most).contains(&position.candidates().iter().count())
            && is_due(technique, &position)
            && technique.steps(&position).iter().all(is_asked_for)
        {
            return Some(NextStep::at(puzzle, &position));
        }
        step.apply_to(&mut position);
    }
    None
}
