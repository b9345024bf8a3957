//! The jobs that explain, and the rest of a rating that needs nested chains.

use ninefold_core::Puzzle;
use ninefold_core::logic;
use ninefold_core::search::textbook;
use ninefold_game::protocol::{Job, Progress, Reply, Request};

use crate::progress::in_percent;

pub(crate) fn run(request: Request, report: &mut dyn FnMut(Progress)) -> Reply {
    match request {
        Request::NextStep(job) => {
            let position = job.position();
            job.answer(logic::next_step_watched(&job.puzzle, &position, &mut in_percent(report)))
        }
        Request::NextDigit(job) => {
            let (puzzle, position) = (&job.from.puzzle, job.from.position());
            job.answer(logic::next_digit(puzzle, &position, &mut in_percent(report)))
        }
        Request::CountSteps(job) => {
            let tally = textbook::count(&job.rules, &job.grid, 1, job.max_steps);
            job.answer(tally.ok().map(|tally| tally.steps))
        }
        Request::ListSteps(job) => {
            let position = job.position.position();
            let is_sound = logic::leads_to_solution(&job.position.puzzle, &position);
            job.answer(if is_sound { logic::all_steps(&position, None) } else { <_>::default() })
        }
        Request::RateFully(job) => {
            let puzzle = Puzzle::new(&job.rules, job.clues).ok();
            job.answer(puzzle.map(|puzzle| logic::rate_watched(&puzzle, &mut in_percent(report))))
        }
        _ => unreachable!("`runner` gives it no other job"),
    }
}
