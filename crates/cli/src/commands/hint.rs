use ninefold_answer::question;
use ninefold_answer::shapes::Hints;
use ninefold_core::hint::{self, Hint};
use ninefold_core::{Language, Message, Puzzle, message};

use crate::args::{self, Format};
use crate::output::{Reply, short};
use crate::run::{Run, Shape};
use crate::status::Outcome;

pub(super) fn run(run: Run, options: &args::Hint) -> Outcome {
    let shape = if options.all || options.plan { Shape::Paragraph } else { Shape::Line };
    let language = run.lang.load();
    run.positions(options.input.file.as_deref(), shape, |reply, shown, puzzle, position| {
        let puzzle = &question::for_hints(puzzle, &position);
        let mut hints = if options.plan {
            let plan = hint::plan(puzzle, puzzle.clues());
            if !plan.is_smallest {
                reply.remark(
                    "the search for a plan reached its limit, so there may be a shorter one",
                );
            }
            plan.hints
        } else {
            hint::rank(puzzle, puzzle.clues(), options.rank)
        };
        if shape == Shape::Line {
            hints.truncate(1);
        }
        match reply.format {
            Format::Text => sentences(reply, puzzle, &hints, &language),
            Format::Line => {
                reply.words(
                    hints.iter().map(|hint| format!("{}={}", short(hint.cell()), hint.digit())),
                );
            }
            Format::Json => reply.json(shown, Hints::new(&hints)),
        }
    })
}

fn sentences(reply: &mut Reply<'_>, puzzle: &Puzzle, hints: &[Hint], language: &Language) {
    let said = |hint: &Hint| hint.message(puzzle.rules());
    let lines = match hints {
        [] if puzzle.clues() == puzzle.solution() => vec![message!(command_grid_full)],
        [] => vec![message!(command_singles_finish)],
        [only] if hint::singles_finish(puzzle, puzzle.clues()) => {
            vec![Message::sentences([said(only), message!(command_singles_finish)])]
        }
        _ => hints.iter().map(said).collect(),
    };
    lines.iter().for_each(|line| reply.line(language.say(line)));
}
