//! The frame of every command that answers a list: input, threads, progress and output together.

use std::fmt::Display;
use std::ops::Range;
use std::path::Path;

use ninefold_answer::question::{self, Question};
use ninefold_answer::shapes::Verdict;
use ninefold_core::logic::Position;
use ninefold_core::text::{Entry, ReadError};
use ninefold_core::{NotUnique, Preset, Puzzle};

use crate::args::{Format, Lang, Puzzles};
use crate::input::{Batch, Input};
use crate::output::{Answers, Printer, Reply, Shown};
use crate::parallel::{self, Pace, Source};
use crate::progress::Progress;
use crate::status::{Outcome, Status};

/// The options that every command shares.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) format: Format,
    pub(crate) threads: usize,
    pub(crate) rules: Option<Preset>,
    pub(crate) lang: Lang,
}

/// The shape of an answer in the text format.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Line,
    /// Several lines, with an empty one between answers.
    Paragraph,
}

impl Run {
    /// Prints what `work` makes of each batch of `source`.
    pub(crate) fn print<S: Source>(
        self,
        source: &mut S,
        pace: Pace,
        progress: &Progress,
        work: &(dyn Fn(&S::Batch, &mut Answers) + Sync),
    ) -> Status {
        let mut printer = Printer::new(progress);
        parallel::run(source, self.threads, pace, work, &mut |answers| printer.print(answers));
        progress.clear();
        printer.status()
    }

    /// Does `work` for each index below `count`, and gives the results to `take` in that order. The
    /// progress bar calls each a `noun`.
    pub(crate) fn each<T: Send>(
        self,
        noun: &'static str,
        count: usize,
        work: impl Fn(usize) -> T + Sync,
        mut take: impl FnMut(T) + Send,
    ) {
        let progress = Progress::start(noun, count as u64);
        let work = |indices: &Range<u64>, done: &mut Vec<T>| {
            done.extend(indices.clone().map(|index| work(index as usize)));
        };
        parallel::run(&mut (0..count as u64), self.threads, Pace::Measured, &work, &mut |done| {
            progress.advance(done.len() as u64);
            done.drain(..).for_each(&mut take);
        });
        progress.clear();
    }

    /// Lets `prepare` work on each batch of `file` as a whole, then `answer` each of its entries in
    /// turn. Bad lines are answered here.
    pub(crate) fn batches<T>(
        self,
        file: Option<&Path>,
        shape: Shape,
        pace: Pace,
        prepare: impl Fn(&Batch) -> T + Sync,
        answer: impl Fn(&mut Reply<'_>, &Entry, &mut T) + Sync,
    ) -> Outcome {
        let mut input = Input::open(file, self.rules)?;
        let progress = input.progress().clone();
        let separate = shape == Shape::Paragraph && self.format == Format::Text;
        let status = self.print(&mut input, pace, &progress, &|batch, answers| {
            let mut prepared = prepare(batch);
            for (number, item) in batch.items() {
                let reply = &mut answers.reply(number, self.format);
                if separate {
                    reply.separate();
                }
                if let Some(entry) = self.entry(reply, item) {
                    answer(reply, entry, &mut prepared);
                }
            }
        });
        input.finish().map(|()| status)
    }

    /// Like [`batches`](Self::batches), with nothing to prepare.
    pub(crate) fn entries(
        self,
        file: Option<&Path>,
        shape: Shape,
        pace: Pace,
        answer: impl Fn(&mut Reply<'_>, &Entry) + Sync,
    ) -> Outcome {
        self.batches(file, shape, pace, |_| (), |reply, entry, ()| answer(reply, entry))
    }

    /// The entry that `item` holds. A bad line is answered here.
    #[inline]
    pub(crate) fn entry<'a>(
        self,
        reply: &mut Reply<'a>,
        item: &'a Result<Entry, ReadError>,
    ) -> Option<&'a Entry> {
        match item {
            Ok(entry) => {
                reply.entry = Some(entry);
                self.caveats(entry, |caveat| reply.remark(caveat));
            }
            Err(cause) => {
                reply.error(None, cause);
                reply.say(cause);
                reply.set_status(Status::Trouble);
            }
        }
        item.as_ref().ok()
    }

    /// Lets `say` tell what of the text, or of the options, `entry` leaves out.
    #[inline]
    pub(crate) fn caveats(self, entry: &Entry, mut say: impl FnMut(&dyn Display)) {
        if let Some(caveat) = entry.caveat() {
            say(caveat);
        }
        if self.rules.is_some_and(|asked| question::overrides(entry, asked)) {
            let name = entry.rules().name();
            say(&format_args!("it states its own rules ({name}), so --rules is not used"));
        }
    }

    /// Answers each puzzle by itself.
    pub(crate) fn questions(
        self,
        puzzles: &Puzzles,
        shape: Shape,
        answer: impl Fn(&mut Reply<'_>, &Question) + Sync,
    ) -> Outcome {
        self.entries(puzzles.file(), shape, Pace::Measured, |reply, entry| {
            let question = Question::new(entry, puzzles.marks, reply);
            answer(reply, &question);
        })
    }

    /// Answers each position whose puzzle has exactly one solution. The others get their verdict.
    pub(crate) fn positions(
        self,
        file: Option<&Path>,
        shape: Shape,
        answer: impl Fn(&mut Reply<'_>, Shown<'_>, &Puzzle, Position) + Sync,
    ) -> Outcome {
        self.entries(file, shape, Pace::Measured, |reply, entry| {
            let shown = Shown::Any(entry.rules(), &entry.grid());
            match question::start(entry, reply) {
                Ok((puzzle, position)) => answer(reply, shown, &puzzle, position),
                Err(verdict) => give_verdict(reply, shown, verdict),
            }
        })
    }
}

/// The answer for a grid that lacks the one solution that the job needs.
pub(crate) fn give_verdict(reply: &mut Reply<'_>, grid: Shown<'_>, verdict: NotUnique) {
    let Some(json) = Verdict::new(verdict) else { return reply.undecided(grid) };
    reply.set_status(Status::Unanswered);
    if reply.format == Format::Json {
        reply.json(grid, json);
    } else {
        reply.line(verdict);
    }
}
