//! Making a puzzle to order.

use js_sys::Date;
use ninefold_core::Puzzle;
use ninefold_core::generate::{Hunt, Recipe};
use ninefold_game::protocol::{Generate, Progress};

use crate::progress::REPORT_EVERY_MS;

const PARTS: u32 = 1000;

pub(crate) fn run(job: &Generate, report: &mut dyn FnMut(Progress)) -> Option<Puzzle> {
    let mut hunt =
        Hunt::new(Recipe::default().preset(job.preset).symmetry(job.symmetry), job.goal, job.seed);
    let (start, mut reported) = (Date::now(), 0.0);
    loop {
        if let Some(puzzle) = hunt.step().ok()? {
            return Some(puzzle);
        }
        let waited = Date::now() - start;
        if waited - reported >= REPORT_EVERY_MS {
            reported = waited;
            let spent = hunt.tries.made as f64 / hunt.tries.limit as f64;
            report(Progress { done: (spent * f64::from(PARTS)) as u32, total: PARTS });
        }
    }
}
