//! How many steps a player reads before the next digit: one at a time, and as a story.
//!
//! `cargo run --release -p ninefold-core --example steps_to_a_digit -- FILE`, with a puzzle at the
//! start of each line. Only digits that need a removal first are counted.

use std::error::Error;

use ninefold_core::logic::{Position, explain, next_digit};
use ninefold_core::{Puzzle, Rules};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("name a file with one puzzle a line")?;
    let (mut one_at_a_time, mut as_a_story) = (Vec::new(), Vec::new());
    for clues in std::fs::read_to_string(path)?.lines().filter_map(|l| l.get(..81)?.parse().ok()) {
        let puzzle = Puzzle::new(Rules::classic(), clues)?;
        let mut position = Position::new(&puzzle);
        for steps in explain(&puzzle).steps().split_inclusive(|step| step.place().is_some()) {
            if steps.len() > 1 {
                one_at_a_time.push(steps.len());
                as_a_story.push(next_digit(&puzzle, &position, &mut |_| ()).len());
            }
            steps.iter().for_each(|step| step.apply_to(&mut position));
        }
    }
    println!("{} digits\n\n| Steps | Mean | Most |\n|---|---|---|", as_a_story.len());
    for (name, counts) in [("One at a time", one_at_a_time), ("As a story", as_a_story)] {
        let most = counts.iter().max().ok_or("no digit needs a removal")?;
        let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        println!("| {name} | {mean:.2} | {most} |");
    }
    Ok(())
}
