use ninefold_answer::question::Question;
use ninefold_answer::shapes::Solved;
use ninefold_core::NotUnique;
use ninefold_core::search::classic;

use crate::args::{Format, Puzzles};
use crate::input::{Batch, plain_numbers};
use crate::output::{Reply, Shown};
use crate::parallel::Pace;
use crate::run::{Run, Shape};
use crate::status::{Outcome, Status};

/// The first two solutions of a classic grid.
type FirstTwo = [Option<[u8; 81]>; 2];

pub(super) fn run(run: Run, puzzles: &Puzzles) -> Outcome {
    let prepare = |batch: &Batch| {
        let plain = batch.plain();
        let mut all: Vec<FirstTwo> = vec![[None; 2]; plain.len()];
        classic::solve_each(&plain, |numbers| numbers, |index, found| all[index] = found);
        all.into_iter()
    };
    run.batches(puzzles.file(), Shape::Paragraph, Pace::Bulk, prepare, |reply, entry, all| {
        let mut has_several = false;
        if let Some(numbers) = plain_numbers(entry) {
            let clues = Shown::Classic(numbers);
            match all.next().expect("there is one for each plain entry") {
                [None, _] => return answer(reply, clues, clues, 0),
                [Some(only), None] => return answer(reply, clues, Shown::Classic(&only), 1),
                [Some(_), Some(_)] => has_several = true,
            }
        }
        let question = Question::new(entry, puzzles.marks, reply);
        let solved = match has_several {
            true => Ok((2, question.forced_cells(reply))),
            false => question.solve(reply),
        };
        match solved {
            Ok((count, certain)) => {
                answer(reply, question.shown(), Shown::Any(&question.rules, &certain), count);
            }
            Err(_) => reply.undecided(question.shown()),
        }
    })
}

fn answer(reply: &mut Reply<'_>, clues: Shown<'_>, certain: Shown<'_>, count: u8) {
    match count {
        0 => give_reason(reply, NotUnique::NoSolution, "the clues are printed unchanged"),
        1 => {}
        _ => give_reason(reply, NotUnique::SeveralSolutions, "only the forced cells are filled"),
    }
    match reply.format {
        Format::Json => reply.json(clues, Solved { solution: certain, count }),
        _ => reply.grid(certain, b' '),
    }
}

fn give_reason(reply: &mut Reply<'_>, verdict: NotUnique, outcome: &str) {
    reply.remark(format_args!("{verdict}, so {outcome} (try 'sudoku check')"));
    reply.set_status(Status::Unanswered);
}
