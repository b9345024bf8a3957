//! Making a puzzle to order.

use ninefold_core::Puzzle;
use ninefold_core::generate::{Hunt, Recipe};
use ninefold_game::protocol::{Generate, Progress};

const PARTS: u32 = 1000;

pub(crate) fn run(job: &Generate, report: &mut dyn FnMut(Progress)) -> Option<Puzzle> {
    let mut hunt =
        Hunt::new(Recipe::default().preset(job.preset).symmetry(job.symmetry), job.goal, job.seed);
    loop {
        if let Some(puzzle) = hunt.step().ok()? {
            return Some(puzzle);
        }
        let spent = hunt.tries.made as f64 / hunt.tries.limit as f64;
        report(Progress { done: (spent * f64::from(PARTS)) as u32, total: PARTS });
    }
}
