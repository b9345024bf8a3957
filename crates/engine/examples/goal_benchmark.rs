//! How many tries and how long it takes to generate to a level or a technique.
//!
//! ```text
//! cargo run --release -p ninefold --example goal_benchmark -- COUNT [SYMMETRY] [GOAL...]
//! ```
//!
//! Makes COUNT puzzles for each GOAL: a level, a technique, or `techniques` for all of them. The
//! default is every level.

mod common;

use std::error::Error;

use common::Clock;
use ninefold_core::Symmetry;
use ninefold_core::generate::{Goal, Hunt, Recipe};
use ninefold_core::logic::{Level, Technique};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let count: u64 = arguments.next().ok_or("usage: COUNT [SYMMETRY] [GOAL...]")?.parse()?;
    let (mut recipe, mut goals) = (Recipe::default(), Vec::new());
    for name in arguments {
        if let Some(&symmetry) = Symmetry::ALL.iter().find(|symmetry| symmetry.name() == name) {
            recipe = recipe.symmetry(symmetry);
        } else if name == "techniques" {
            goals.extend(Goal::techniques().map(Goal::from));
        } else if let Ok(level) = name.parse::<Level>() {
            goals.push(level.into());
        } else {
            goals.push(
                name.parse::<Technique>().map_err(|error| format!("{name}: {error}"))?.into(),
            );
        }
    }
    if goals.is_empty() {
        goals.extend(Level::ALL.iter().copied().map(Goal::from));
    }

    println!("| Goal | Found | Mean tries | 95th percentile | Mean, ms | Last puzzle |");
    println!("|---|---|---|---|---|---|");
    for goal in goals {
        let (clock, mut tries, mut found) = (Clock::start(), Vec::new(), Vec::new());
        for seed in 0..count.max(1) {
            let mut hunt = Hunt::new(recipe, goal, seed);
            found.extend(hunt.finish());
            tries.push(hunt.tries.made);
        }
        tries.sort_unstable();
        println!(
            "| {goal} | {} | {:.0} | {} | {:.1} | {} |",
            found.len(),
            tries.iter().sum::<u64>() as f64 / tries.len() as f64,
            tries[tries.len() * 95 / 100],
            1e3 * clock.seconds() / tries.len() as f64,
            found.last().map_or_else(String::new, |puzzle| puzzle.clues().to_string()),
        );
    }
    Ok(())
}
