//! The sections of a book: read from files and rated, or made new.

use std::iter::zip;
use std::path::Path;

use ninefold_core::Message;
use ninefold_core::logic::Level;
use ninefold_core::text::Entry;
use ninefold_sheet::unstable::{AnyEntry, Keyed, Plan, Section, Seen};

use super::target::Target;
use crate::args::{Print, SectionOrder, Supply};
use crate::commands::generate::random_seed;
use crate::input::{Batch, Input};
use crate::parallel::Source;
use crate::run::Run;
use crate::status::{self, Failure, Status};

/// A book is made in memory.
const MOST_PUZZLES: usize = 20_000;

enum Part<'a> {
    /// Without a name, standard input.
    File {
        name: Option<&'a Path>,
        heading: Option<&'a str>,
    },
    New(Plan),
}

pub(super) struct Contents<'a> {
    run: Run,
    options: &'a Print,
    /// FILE, unless there are only sections, and then each `--section`.
    parts: Vec<Part<'a>>,
    /// How many puzzles have been read or asked for.
    total: usize,
    seen: Seen,
    /// The puzzles from files that `seen` has, in its order, each with its name in messages.
    originals: Vec<(String, AnyEntry)>,
    status: Status,
}

impl<'a> Contents<'a> {
    /// Refuses what cannot be made, and reads nothing yet.
    pub(super) fn new(run: Run, options: &'a Print) -> Result<Self, Failure> {
        let name = options.input.file.as_deref();
        let has_input = name.is_some() || options.sections.is_empty();
        if options.by_level && !has_input {
            return Err(Failure::new("--by-level sorts the puzzles of FILE, and there is none"));
        }
        let mut parts = Vec::from_iter(has_input.then_some(Part::File { name, heading: None }));
        let mut total = 0_usize;
        for SectionOrder { heading, supply } in &options.sections {
            parts.push(match *supply {
                Supply::File(ref name) => {
                    Part::File { name: Some(name), heading: heading.as_deref() }
                }
                Supply::New { count, rules, ref goals } => {
                    let preset = rules.or(run.rules).unwrap_or_default();
                    let plan =
                        Plan { heading: heading.clone(), preset, goals: goals.clone(), count };
                    plan.check().map_err(Failure::new)?;
                    total = within_limit(total.saturating_add(count as usize))?;
                    Part::New(plan)
                }
            });
        }
        let (seen, originals) = Default::default();
        Ok(Self { run, options, parts, total, seen, originals, status: Status::Done })
    }

    /// The sections, as yet without puzzles.
    pub(super) fn outline(&self) -> Vec<Section> {
        let section = |part: &Part<'_>| match part {
            Part::File { heading, .. } => {
                Section { heading: heading.map(Message::verbatim), ..Section::default() }
            }
            Part::New(plan) => plan.section(),
        };
        self.parts.iter().map(section).collect()
    }

    /// The whole sections, and the status that unreadable puzzles leave. Files come first, so that
    /// a missing one is told before the wait, and new puzzles avoid theirs.
    pub(super) fn gather(mut self, target: &Target<'_>) -> Result<(Vec<Section>, Status), Failure> {
        let mut sections = self.outline();
        let parts = std::mem::take(&mut self.parts);
        for (part, section) in parts.iter().zip(&mut sections) {
            if let Part::File { name, .. } = part {
                let input = Input::open(*name, self.run.rules)?;
                target.refuse_if_input(&input)?;
                let place =
                    name.filter(|_| parts.len() > 1).map(|it| format!(" of {}", it.display()));
                section.entries = self.read(input, &place.unwrap_or_default())?;
            }
        }
        if parts.iter().any(|part| matches!(part, Part::New(_))) {
            let seed = self.options.seed.map_or_else(random_seed, Ok)?;
            let mut made = 0;
            for (part, section) in parts.iter().zip(&mut sections) {
                if let Part::New(plan) = part {
                    section.entries = self.make(plan, seed, made)?;
                    made += section.entries.len();
                }
            }
        }
        if self.options.by_level {
            let unsorted = sections.remove(0).entries;
            sections.splice(..0, by_level(&unsorted));
        }
        sections.retain(|section| !section.entries.is_empty());
        Ok((sections, self.status))
    }

    /// The puzzles of `input`, rated. Messages name each by its number, and then `place`.
    fn read(&mut self, input: Input, place: &str) -> Result<Vec<AnyEntry>, Failure> {
        let entries = self.parse(input, place)?;
        let rate = |index: usize| {
            let entry = &entries[index];
            Keyed::new(AnyEntry::new(entry.rules(), entry.clues()).about(entry.about()))
        };
        let mut rated = Vec::new();
        self.run.each("puzzle", entries.len(), rate, |puzzle| rated.push(puzzle));
        let mut kept = Vec::new();
        for (puzzle, number) in rated.into_iter().zip(1..) {
            let name = format!("puzzle {number}{place}");
            if let Some(verdict) = puzzle.entry.flaw() {
                status::say(format_args!("{name}: {verdict}, so it has no stars and no answer"));
            }
            match self.seen.earlier(&puzzle).map(|index| &self.originals[index]) {
                None => self.originals.push((name, puzzle.entry.clone())),
                Some((first, _)) if self.options.distinct => {
                    status::say(format_args!("{name} is equivalent to {first}, so it is left out"));
                    continue;
                }
                // A plain copy is usually meant, as for several pupils.
                Some((_, original)) if original.is_copy_of(&puzzle.entry) => {}
                Some((first, _)) => status::say(format_args!(
                    "{name} is equivalent to {first} (--distinct leaves it out)"
                )),
            }
            kept.push(puzzle.entry);
        }
        Ok(kept)
    }

    fn parse(&mut self, mut input: Input, place: &str) -> Result<Vec<Entry>, Failure> {
        input.progress().clear();
        let (mut puzzles, mut batch) = (Vec::new(), Batch::default());
        while input.wait() > 0 {
            input.take(MOST_PUZZLES, &mut batch);
            for (_, item) in batch.items() {
                match item {
                    Ok(entry) => {
                        puzzles.push(entry.clone());
                        self.run.caveats(entry, |caveat| {
                            status::say(format_args!("puzzle {}{place}: {caveat}", puzzles.len()));
                        });
                    }
                    Err(cause) => {
                        status::say(cause);
                        self.status = Status::Trouble;
                    }
                }
            }
            within_limit(self.total + puzzles.len())?;
        }
        input.finish()?;
        if puzzles.is_empty() {
            return Err(Failure::new(format_args!("there is no puzzle{place} to print")));
        }
        self.total += puzzles.len();
        Ok(puzzles)
    }

    /// The puzzles of `plan`, which come after so many that were `made` before.
    fn make(&mut self, plan: &Plan, seed: u64, made: usize) -> Result<Vec<AnyEntry>, Failure> {
        let orders = plan.orders(self.options.symmetry.unwrap_or_default(), seed, made as u64);
        let mut firsts = Vec::new();
        self.run.each("puzzle", orders.len(), |index| orders[index].make(), |it| firsts.push(it));
        let entries = zip(orders, firsts).map(|(order, first)| self.seen.distinct(order, first?));
        entries.collect::<Result<_, _>>().map_err(|cause| {
            let heading = plan.section().heading.unwrap_or_default();
            Failure::new(format_args!("section '{heading}': {cause}"))
        })
    }
}

fn within_limit(total: usize) -> Result<usize, Failure> {
    match total {
        ..=MOST_PUZZLES => Ok(total),
        _ => Err(Failure::new(format_args!(
            "one book takes at most {MOST_PUZZLES} puzzles: split it"
        ))),
    }
}

/// A section for each level, and a last for the puzzles that have none.
fn by_level(entries: &[AnyEntry]) -> impl Iterator<Item = Section> {
    Level::ALL.iter().copied().map(Some).chain([None]).map(|level| Section {
        heading: level.map(Level::title),
        note: None,
        entries: entries.iter().filter(|entry| entry.level() == level).cloned().collect(),
    })
}
