use std::num::NonZeroU64;

use ninefold_answer::question::Question;
use ninefold_answer::shapes::Counted;
use ninefold_core::search::{self, classic, textbook};

use crate::args::{Count, Format, Search};
use crate::input::plain_numbers;
use crate::output::{Reply, Shown};
use crate::parallel::Pace;
use crate::run::{Run, Shape};
use crate::status::{Outcome, Status};

/// Counting further can be slow, and a few slow puzzles must not end up in one thread's batch.
const LARGEST_QUICK_LIMIT: u64 = 100;

pub(super) fn run(run: Run, options: &Count) -> Outcome {
    let limit = options.limit.map_or(2, NonZeroU64::get);
    let answer = |reply: &mut Reply<'_>, grid: Shown<'_>, count: u64, steps: Option<u64>| {
        let exact = count < limit;
        match reply.format {
            Format::Json => reply.json(grid, Counted { count, exact, steps }),
            Format::Line if count < 10 => reply.raw(&[b'0' + count as u8, b'\n']),
            Format::Line => reply.line(count),
            Format::Text => verdict(reply, count, exact, options.limit.is_some()),
        }
    };
    match options.method {
        Search::Fast => run.batches(
            options.puzzles.file(),
            Shape::Line,
            if limit > LARGEST_QUICK_LIMIT { Pace::Measured } else { Pace::Bulk },
            |batch| classic::count_each(&batch.plain(), |numbers| numbers, limit).into_iter(),
            |reply, entry, counts| {
                if let Some(numbers) = plain_numbers(entry) {
                    let count = counts.next().expect("there is one for each plain entry");
                    return answer(reply, Shown::Classic(numbers), count, None);
                }
                let question = Question::new(entry, options.puzzles.marks, reply);
                match search::count(&question.rules, &question.grid, limit) {
                    Ok(count) => answer(reply, question.shown(), count, None),
                    Err(_) => reply.undecided(question.shown()),
                }
            },
        ),
        Search::Textbook => run.questions(&options.puzzles, Shape::Line, |reply, question| {
            let grid = question.shown();
            match textbook::count(&question.rules, &question.grid, limit, options.max_steps.get()) {
                Ok(tally) => {
                    answer(reply, grid, tally.solutions, Some(tally.steps));
                    if reply.format == Format::Text {
                        reply.remark(format_args!("steps of the textbook search: {}", tally.steps));
                    }
                }
                Err(work_limit) => {
                    reply.error(Some(grid), work_limit);
                    reply.remark(format_args!(
                        "{work_limit} (raise --max-steps, or use --method fast)"
                    ));
                    reply.set_status(Status::Unanswered);
                }
            }
        }),
    }
}

fn verdict(reply: &mut Reply<'_>, count: u64, exact: bool, limit_given: bool) {
    match (count, exact) {
        (0, _) => reply.raw(b"0 solutions\n"),
        (1, true) => reply.raw(b"Exactly 1 solution\n"),
        (1, false) => reply.raw(b"At least 1 solution\n"),
        (_, true) => reply.line(format_args!("Exactly {count} solutions")),
        (_, false) if limit_given => reply.line(format_args!("At least {count} solutions")),
        (_, false) => reply.raw(b"More than 1 solution\n"),
    }
}
