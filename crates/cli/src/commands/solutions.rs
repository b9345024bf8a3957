use std::time::{Duration, Instant};

use ninefold_answer::question::Question;
use ninefold_core::{NotUnique, search};
use serde::Serialize;

use crate::args::{Format, Solutions};
use crate::input::{Batch, Input};
use crate::output::{Answers, Printer, Reply, Shown};
use crate::parallel::Source;
use crate::run::Run;
use crate::status::{Outcome, Status};

/// Solutions that follow each other faster than this are written together.
const PAUSE: Duration = Duration::from_millis(2);

#[derive(Serialize)]
struct Json<'a> {
    number: u64,
    solution: Shown<'a>,
}

/// One grid's answer may be endless, so this writes as it goes, on one thread.
pub(super) fn run(run: Run, options: &Solutions) -> Outcome {
    let mut input = Input::open(options.puzzles.file(), run.rules)?;
    let progress = input.progress().clone();
    let (mut printer, mut answers) = (Printer::new(&progress), Answers::default());
    let mut batch = Batch::default();
    while input.wait() > 0 {
        input.take(1, &mut batch);
        for (number, item) in batch.items() {
            let reply = &mut answers.reply(number, run.format);
            if run.format != Format::Json {
                reply.separate();
            }
            if let Some(entry) = run.entry(reply, item) {
                let question = Question::new(entry, options.puzzles.marks, reply);
                list(reply, &question, options.limit.get(), &mut |reply, found| {
                    progress.remark(|| format!("({found} solutions)"));
                    reply.print_so_far(&mut printer);
                });
            }
            printer.print(&mut answers);
        }
    }
    progress.clear();
    input.finish().map(|()| printer.status())
}

fn list(
    reply: &mut Reply<'_>,
    question: &Question,
    limit: u64,
    flush: &mut dyn FnMut(&mut Reply<'_>, u64),
) {
    let (mut number, mut due) = (0, Instant::now());
    for found in search::solutions(&question.rules, &question.grid) {
        let solution = match found {
            Ok(_) if number == limit => {
                return reply.remark(format_args!(
                    "the list stops at {limit}, but there are more (raise --limit)"
                ));
            }
            Err(_) if number == limit => return reply.remark("it may have more solutions"),
            Err(_) => return reply.undecided(question.shown()),
            Ok(solution) => solution,
        };
        number += 1;
        let solution = Shown::Any(&question.rules, &solution);
        if number > 1 && reply.format == Format::Text {
            reply.raw(b"\n");
        }
        match reply.format {
            Format::Json => reply.json(question.shown(), Json { number, solution }),
            _ => reply.grid(solution, b' '),
        }
        if Instant::now() >= due {
            flush(reply, number);
            due = Instant::now() + PAUSE;
        }
    }
    if number == 0 {
        reply.remark(format_args!("{} (try 'sudoku check')", NotUnique::NoSolution));
        reply.set_status(Status::Unanswered);
    }
}
