//! The package's functions. Each asks what the command of its name asks.

use ninefold_answer::question::{self, Question};
use ninefold_answer::shapes::{
    self, Counted, Explained, Generated, Hints, Listed, Rated, Solved, Verdict,
};
use ninefold_answer::{Shown, write_object};
use ninefold_core::generate::{Goal, NoPuzzle, Recipe};
use ninefold_core::hint::{self, Rank};
use ninefold_core::logic::{self, Level, Position};
use ninefold_core::text::{self, Entry};
use ninefold_core::{Language, NotUnique, Preset, Puzzle, Rules, Symmetry, Undecided, search};
use serde::Serialize;

use crate::options::Options;
use crate::{Refusal, Reply};

/// The memory of WebAssembly never shrinks, so a stray file must not fill it.
const MOST_MEGABYTES: usize = 16;

type Done = Result<(), Refusal>;

pub(crate) fn run(job: &str, text: &str, options: &str, reply: &mut Reply) -> Done {
    if text.len() > MOST_MEGABYTES << 20 {
        return Err(format!("the text is longer than {MOST_MEGABYTES} MB").into());
    }
    let mut options = Options::parse(options)?;
    let preset = options.rules()?;
    let input = Input { text, preset };
    match job {
        "count" => count(input, options, reply),
        "solve" => solve(input, options, reply),
        "rate" => rate(input, options, reply),
        "hint" => hint(input, options, reply),
        "explain" => explain(input, options, reply),
        "read" => read(input, options, reply),
        _ => generate(preset.unwrap_or_default(), options, reply),
    }
}

fn count(input: Input<'_>, mut options: Options, reply: &mut Reply) -> Done {
    let limit = options.number("limit", 1)?.unwrap_or(2);
    let (entry, question) = input.question(options, reply)?;
    let count = search::count(&question.rules, &question.grid, limit)?;
    reply.answer(question.shown(), &entry, Counted { count, exact: count < limit, steps: None })
}

fn solve(input: Input<'_>, options: Options, reply: &mut Reply) -> Done {
    let (entry, question) = input.question(options, reply)?;
    let (count, certain) = question.solve(reply)?;
    let solution = Shown::Any(&question.rules, &certain);
    reply.answer(question.shown(), &entry, Solved { solution, count })
}

fn rate(input: Input<'_>, options: Options, reply: &mut Reply) -> Done {
    let (entry, question) = input.question(options, reply)?;
    match Puzzle::new(&question.rules, question.grid) {
        Ok(puzzle) => reply.answer(question.shown(), &entry, Rated::new(logic::rate(&puzzle))),
        Err(verdict) => reply.verdict(question.shown(), &entry, verdict),
    }
}

fn hint(input: Input<'_>, mut options: Options, reply: &mut Reply) -> Done {
    let all = options.flag("all")?;
    input.position(options, reply, |puzzle, position| {
        let puzzle = question::for_hints(puzzle, &position);
        let mut hints = hint::rank(&puzzle, puzzle.clues(), Rank::Cascade);
        hints.truncate(if all { usize::MAX } else { 1 });
        Hints::new(&hints)
    })
}

fn explain(input: Input<'_>, mut options: Options, reply: &mut Reply) -> Done {
    if options.flag("all")? {
        return input.position(options, reply, |_, position| {
            Listed::new(&logic::all_steps(&position, None), &position, &Language::ENGLISH)
        });
    }
    input.position(options, reply, |puzzle, position| {
        Explained::new(&question::path(puzzle, position), &Language::ENGLISH)
    })
}

fn read(input: Input<'_>, options: Options, reply: &mut Reply) -> Done {
    options.finish()?;
    let mut before = b'[';
    for entry in text::read(input.text.as_bytes(), usize::MAX, input.rules()?.as_ref())? {
        let entry = input.checked(entry?, reply)?;
        reply.out.push(std::mem::replace(&mut before, b','));
        shapes::write_read(&mut reply.out, &entry);
    }
    reply.out.push(b']');
    Ok(())
}

fn generate(preset: Preset, mut options: Options, reply: &mut Reply) -> Done {
    let goal = options.choice("level", Level::ALL, Level::name)?.map(Goal::from);
    let symmetry = options.choice("symmetry", Symmetry::ALL, Symmetry::name)?.unwrap_or_default();
    let seed = options.number("seed", 0)?.unwrap_or_default();
    options.finish()?;
    NoPuzzle::unless_offered(preset, goal)?;
    let recipe = Recipe::default().preset(preset).symmetry(symmetry);
    let puzzle = goal.map_or_else(|| recipe.generate(seed), |it| recipe.generate_for(it, seed))?;
    let shown = Shown::Any(puzzle.rules(), puzzle.clues());
    write_object(&mut reply.out, shown, None, Generated::new(&puzzle, seed), None);
    Ok(())
}

/// A text, and the rules for a grid in it that states none.
#[derive(Clone, Copy)]
struct Input<'a> {
    text: &'a str,
    preset: Option<Preset>,
}

impl Input<'_> {
    fn rules(self) -> Result<Option<Rules>, Refusal> {
        Ok(self.preset.map(|preset| Rules::new(preset.setup())).transpose()?)
    }

    fn checked(self, entry: Entry, reply: &mut Reply) -> Result<Entry, Refusal> {
        if let Some(preset) = self.preset {
            entry.check_as(preset)?;
            if question::overrides(&entry, preset) {
                let name = entry.rules().name();
                reply.remarks.push(format!("it states its own rules ({name}), which are used"));
            }
        }
        Ok(entry)
    }

    fn only(self, options: Options, reply: &mut Reply) -> Result<Entry, Refusal> {
        options.finish()?;
        self.checked(text::read_one(self.text, self.rules()?.as_ref())?, reply)
    }

    fn question(
        self,
        mut options: Options,
        reply: &mut Reply,
    ) -> Result<(Entry, Question), Refusal> {
        let with_marks = options.flag("marks")?;
        let entry = self.only(options, reply)?;
        let question = Question::new(&entry, with_marks, reply);
        Ok((entry, question))
    }

    /// Answers the player's position, or gives the verdict on a puzzle without one solution.
    fn position<T: Serialize>(
        self,
        options: Options,
        reply: &mut Reply,
        answer: impl FnOnce(&Puzzle, Position) -> T,
    ) -> Done {
        let entry = self.only(options, reply)?;
        let shown = Shown::Any(entry.rules(), &entry.grid());
        match question::start(&entry, reply) {
            Ok((puzzle, position)) => reply.answer(shown, &entry, answer(&puzzle, position)),
            Err(verdict) => reply.verdict(shown, &entry, verdict),
        }
    }
}

impl Reply {
    fn answer(&mut self, puzzle: Shown<'_>, entry: &Entry, fields: impl Serialize) -> Done {
        write_object(&mut self.out, puzzle, Some(entry), fields, None);
        Ok(())
    }

    fn verdict(&mut self, puzzle: Shown<'_>, entry: &Entry, verdict: NotUnique) -> Done {
        self.answer(puzzle, entry, Verdict::new(verdict).ok_or(Undecided)?)
    }
}
