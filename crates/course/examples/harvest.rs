//! Writes the stored positions of the course, from puzzles that it generates. It is seeded.
//!
//! ```sh
//! cargo run --release -p ninefold-course --example harvest explained > explained.txt
//! cargo run --release -p ninefold-course --example harvest alternatives > alternatives.txt
//! ```
//!
//! The files belong in `crates/course/positions`. The second command searches the first one's
//! puzzles, so put that file in its place before. Slugs after `explained` hunt for only those.

use std::collections::BTreeMap;
use std::process::ExitCode;

use ninefold_core::generate::{Hunt, Recipe, nth_seed};
use ninefold_core::logic::Technique::{self, *};
use ninefold_core::logic::{Position, explain, next_step, rate_up_to};
use ninefold_core::rng::Rng;
use ninefold_core::{Puzzle, Rules};
use ninefold_course::{Specimen, is_due, specimens};
use ninefold_game::protocol::NextStep;

const SEED: u64 = 9;
/// The puzzles of the pass that serves all techniques at once.
const PUZZLES: u64 = 6000;
/// The positions that are kept of a technique.
const KEPT: usize = 10;
/// The practice games among them that a hunt aims for.
const GAMES: usize = 6;
/// The disguises in which Explain must still choose the technique.
const DISGUISES: usize = 4;

/// It needs a dynamic-plus chain. The generator takes minutes to find such a puzzle, and the
/// lesson needs just one, so this is the one of the generator's own test.
const HARDEST: &str =
    "4....5..7..56......79.2..........1..5..2..3...37..6..4..69.....8...54..6......91.";

/// What a puzzle is good for, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    /// Only easier steps lead to the position, so every player gets there, and none is harder.
    Bottleneck,
    /// No step of the puzzle is harder.
    Game,
    Drill,
}

#[derive(Default)]
struct Harvest(BTreeMap<Technique, Vec<(Grade, Specimen)>>);

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).collect();
    let named: Result<Vec<Technique>, _> = words.iter().skip(1).map(|slug| slug.parse()).collect();
    let mut harvest = Harvest::default();
    match (words.first().map(String::as_str), named.as_deref()) {
        (Some("explained"), Ok([])) => {
            puzzles().for_each(|puzzle| harvest.glean(&puzzle));
            Technique::CLASSIC.iter().for_each(|&technique| harvest.hunt(technique));
        }
        (Some("explained"), Ok(named)) => {
            named.iter().for_each(|&technique| harvest.hunt(technique));
            harvest.0.retain(|technique, _| named.contains(technique));
        }
        (Some("alternatives"), Ok([])) => harvest.alternatives(),
        _ => {
            eprintln!("usage: harvest explained [TECHNIQUE...] | harvest alternatives");
            return ExitCode::FAILURE;
        }
    }
    harvest.0.values().flatten().for_each(|(_, specimen)| println!("{specimen}"));
    ExitCode::SUCCESS
}

/// Random puzzles that singles do not finish.
fn puzzles() -> impl Iterator<Item = Puzzle> {
    (0..PUZZLES)
        .filter_map(|n| Recipe::default().generate(nth_seed(SEED, n)).ok())
        .filter(|puzzle| rate_up_to(puzzle, HiddenSingle.tenths() + 3).is_none())
}

/// Explain tries the techniques in this order.
fn rank(technique: Technique) -> usize {
    technique.tier().unwrap_or(100 + usize::from(technique.tenths()))
}

impl Harvest {
    /// Offers the position at which Explain first shows each technique in `puzzle`.
    fn glean(&mut self, puzzle: &Puzzle) {
        let explanation = explain(puzzle);
        let used: Vec<_> = explanation.steps().iter().map(|step| step.technique()).collect();
        let mut position = Position::new(puzzle);
        for (at, step) in explanation.steps().iter().enumerate() {
            let (technique, before) = (step.technique(), &used[..at]);
            if !before.contains(&technique) && technique != Reveal {
                let grade = if used.iter().any(|&other| rank(other) > rank(technique)) {
                    Grade::Drill
                } else if before.iter().all(|&other| rank(other) < rank(technique)) {
                    Grade::Bottleneck
                } else {
                    Grade::Game
                };
                let position = NextStep::at(puzzle, &position);
                self.offer(grade, Specimen { technique, is_game: grade < Grade::Drill, position });
            }
            step.apply_to(&mut position);
        }
    }

    /// Positions for the techniques that Explain passes over, one at most from each puzzle.
    fn alternatives(&mut self) {
        let passed_over =
            |it: &Technique| it.is_bench_only() || matches!(it, AlignedPair | AlignedTriple);
        let techniques: Vec<_> = Technique::CLASSIC.iter().copied().filter(passed_over).collect();
        let hard = Technique::CLASSIC.iter().filter(|it| it.tenths() >= WxyzWing.tenths());
        let hard = hard.filter(|it| !passed_over(it) && it.tenths() < DynamicPlusChain.tenths());
        let mut seen = Vec::new();
        for Specimen { position: NextStep { puzzle, .. }, .. } in hard.flat_map(|&it| specimens(it))
        {
            if seen.contains(&puzzle) {
                continue;
            }
            let mut wanted = techniques.clone();
            wanted.retain(|it| self.0.get(it).is_none_or(|kept| kept.len() < KEPT));
            let mut position = Position::new(&puzzle);
            while let Some(step) = next_step(&puzzle, &position).filter(|_| !wanted.is_empty()) {
                let is_stuck = rank(step.technique()) >= rank(XChain);
                for technique in wanted.extract_if(.., |&mut it| is_stuck && is_due(it, &position))
                {
                    let specimen = Specimen {
                        technique,
                        is_game: false,
                        position: NextStep::at(&puzzle, &position),
                    };
                    self.0.entry(technique).or_default().push((Grade::Drill, specimen));
                }
                step.apply_to(&mut position);
            }
            seen.push(puzzle);
        }
    }

    fn offer(&mut self, grade: Grade, specimen: Specimen) {
        let kept = self.0.entry(specimen.technique).or_default();
        let place = kept.partition_point(|known| known.0 <= grade);
        if place < KEPT && is_steady(&specimen) {
            kept.insert(place, (grade, specimen));
            kept.truncate(KEPT);
        }
    }

    fn games(&self, technique: Technique) -> usize {
        self.0.get(&technique).into_iter().flatten().filter(|it| it.1.is_game).count()
    }

    /// Looks for the games that the pass has not brought. A try costs more where it rates chains.
    fn hunt(&mut self, technique: Technique) {
        if technique == DynamicPlusChain {
            let found = HARDEST.parse().ok().and_then(|it| Puzzle::new(Rules::classic(), it).ok());
            return found.iter().for_each(|puzzle| self.glean(puzzle));
        }
        let effort: u64 = match technique {
            DirectClaiming => 0,
            Nishio | CellChains | RegionChains | DynamicChain => 3000,
            _ if technique.tier().is_none() => 0,
            _ if technique.tenths() >= FinnedJellyfish.tenths() => 25_000,
            _ => 80_000,
        };
        let wanted = match technique {
            FullHouse | HiddenSingle | NakedSingle => KEPT,
            _ => GAMES,
        };
        let (mut spent, mut hunts) = (0, 0);
        // The first game is worth a longer search.
        let limit = |games| if games == 0 { 3 * effort } else { effort };
        while self.games(technique) < wanted && spent < limit(self.games(technique)) {
            let seed = nth_seed(SEED + 1 + technique as u64, hunts);
            let left = limit(self.games(technique)) - spent;
            let mut hunt = Hunt::new(Recipe::default(), technique, seed);
            hunt.tries.limit = left;
            if let Ok(puzzle) = hunt.finish() {
                self.glean(&puzzle);
            }
            // Explaining the puzzle costs about as much as a hundred tries.
            (spent, hunts) = (spent + hunt.tries.made + 100, hunts + 1);
        }
    }
}

/// Ties between techniques go to the first that is found, which a disguise can change.
fn is_steady(specimen: &Specimen) -> bool {
    let mut rng = Rng::new(SEED);
    (0..DISGUISES).all(|_| {
        let at = specimen.shuffled(&mut rng).position;
        let step = next_step(&at.puzzle, &at.position());
        step.is_some_and(|step| step.technique() == specimen.technique)
    })
}
