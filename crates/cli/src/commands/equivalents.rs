//! `canonical`, `dedupe` and `shuffle`.

use std::collections::HashSet;

use ninefold_answer::question::Question;
use ninefold_core::equivalence::{self, Canonical, Shuffle};
use ninefold_core::generate::nth_seed;
use ninefold_core::rng::Rng;
use ninefold_core::text::{self, Entry};
use ninefold_core::{Grid, Preset, Rules};
use serde::Serialize;

use super::generate::random_seed;
use crate::args::{self, Format, Puzzles};
use crate::input::{Batch, Input};
use crate::output::{Answers, Printer, Reply, Shown};
use crate::parallel::{self, Pace, Product};
use crate::run::{Run, Shape};
use crate::status::{self, Outcome, Status};

pub(super) fn canonical(run: Run, puzzles: &Puzzles) -> Outcome {
    #[derive(Serialize)]
    struct Json<'a> {
        original: Shown<'a>,
        exact: bool,
    }
    run.questions(puzzles, Shape::Paragraph, |reply, question| {
        let Canonical { rules, grid, is_least } = least(reply, question);
        if reply.format == Format::Json {
            let json = Json { original: question.shown(), exact: is_least };
            reply.json(Shown::Any(&rules, &grid), json);
        } else {
            write(reply, &rules, &grid, run.rules);
        }
    })
}

pub(super) fn shuffle(run: Run, options: &args::Shuffle) -> Outcome {
    let seed = options.seed.map_or_else(random_seed, Ok)?;
    run.questions(&options.puzzles, Shape::Paragraph, |reply, Question { rules, grid }| {
        let mut rng = Rng::new(nth_seed(seed, reply.number() - 1));
        for copy in 0..options.copies.get() {
            if copy > 0 && reply.format == Format::Text {
                reply.raw(b"\n");
            }
            let shuffle = Shuffle::new(rules, &mut rng);
            write(reply, shuffle.rules(), &shuffle.grid(grid), run.rules);
        }
    })
}

/// The answer for each puzzle of a batch, with what its equivalents have in common.
#[derive(Default)]
struct Keyed(Vec<(Option<Box<str>>, Answers)>);

impl Product for Keyed {
    fn bytes(&self) -> usize {
        self.0.iter().map(|(_, answers)| size_of::<Answers>() + 2 * answers.bytes()).sum()
    }
}

pub(super) fn dedupe(run: Run, puzzles: &Puzzles) -> Outcome {
    let mut input = Input::open(puzzles.file(), run.rules)?;
    let progress = input.progress().clone();
    let work = |batch: &Batch, keyed: &mut Keyed| {
        for (number, item) in batch.items() {
            let mut answers = Answers::default();
            let reply = &mut answers.reply(number, run.format);
            if run.format == Format::Text {
                reply.separate();
            }
            let key = run.entry(reply, item).and_then(|entry| {
                let question = Question::new(entry, puzzles.marks, reply);
                write(reply, &question.rules, &question.grid, run.rules);
                let Canonical { rules, grid, .. } = least(reply, &question);
                let rules = if rules.is_classic() { String::new() } else { rules.spell() };
                // A rule that was not read may tell two puzzles apart.
                entry.caveat().is_none().then(|| format!("{grid}{rules}").into())
            });
            keyed.0.push((key, answers));
        }
    };
    let (mut printer, mut seen) = (Printer::new(&progress), HashSet::new());
    let mut dropped = 0_u64;
    parallel::run(&mut input, run.threads, Pace::Measured, &work, &mut |keyed| {
        for (key, mut answers) in keyed.0.drain(..) {
            if key.is_none_or(|key: Box<str>| seen.insert(key)) {
                printer.print(&mut answers);
            } else {
                dropped += 1;
                progress.advance(1);
            }
        }
    });
    progress.clear();
    input.finish()?;
    if dropped > 0 {
        status::say(format_args!("dropped {dropped} as equivalent to earlier puzzles"));
    }
    Ok(printer.status())
}

fn least(reply: &mut Reply<'_>, Question { rules, grid }: &Question) -> Canonical {
    let found = equivalence::canonical(rules, grid);
    if !found.is_least {
        reply.remark(
            "it is so regular that the search reached its limit, so a lesser form may exist",
        );
        reply.set_status(Status::Unanswered);
    }
    found
}

/// Writes a puzzle so that it reads back with the same `--rules`, as far as the format allows.
fn write(reply: &mut Reply<'_>, rules: &Rules, grid: &Grid, asked: Option<Preset>) {
    let is_assumed = || match asked {
        Some(preset) => *rules.setup() == preset.setup(),
        None => rules.is_classic() || *rules.setup() == Preset::plain(rules.side()).setup(),
    };
    match reply.format {
        Format::Json => reply.json(Shown::Any(rules, grid), ()),
        _ if is_assumed() => reply.grid(Shown::Any(rules, grid), b'0'),
        Format::Text => {
            let about = reply.entry.map(Entry::about).cloned().unwrap_or_default();
            reply.line(text::write_fpuzzles_about(rules, grid, grid, None, &about));
        }
        Format::Line => {
            let name = rules.name();
            reply.remark(format_args!(
                "a line cannot hold its rules ({name}), but --format json can"
            ));
            reply.line_of(Shown::Any(rules, grid));
        }
    }
}
