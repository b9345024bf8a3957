use std::num::NonZeroU64;
use std::ops::Range;

use ninefold_answer::shapes::Generated;
use ninefold_core::generate::{Goal, Hunt, NoPuzzle, Order, OrderError, Recipe, Walk, nth_seed};
use ninefold_core::{Preset, Puzzle, text};

use crate::args::{Format, Generate};
use crate::output::{Answers, Reply, Shown};
use crate::parallel::Pace;
use crate::progress::Progress;
use crate::run::Run;
use crate::status::{self, Failure, Outcome, Status};

pub(super) fn run(run: Run, options: &Generate) -> Outcome {
    let preset = run.rules.map_or_else(|| plain_rules(options), Ok)?;
    let recipe = Recipe::default().preset(preset).symmetry(options.symmetry).method(options.method);
    let goal = options.level.map(Goal::from).or(options.technique.map(Goal::from));
    let order = order(options, recipe, goal);
    order.iter().try_for_each(Order::check).map_err(Failure::new)?;
    // What the rules put out of reach is wrong usage, and not bad luck with each puzzle.
    NoPuzzle::unless_offered(preset, goal).map_err(Failure::new)?;
    warn_of_lost_rules(preset, run.format);
    let first_seed = options.seed.map_or_else(random_seed, Ok)?;
    let progress = Progress::start("puzzle", options.count);
    let work = |indices: &Range<u64>, answers: &mut Answers| {
        for index in indices.clone() {
            let reply = &mut answers.reply(index + 1, run.format);
            let seed = nth_seed(first_seed, index);
            let made = match (order, goal) {
                (Some(order), _) => walk(order, seed, options.max_tries, &progress),
                (None, Some(goal)) => {
                    let hunt = Hunt::new(recipe, goal, seed);
                    pursue(hunt, options.max_tries, &progress).map_err(OrderError::from)
                }
                (None, None) => recipe.generate(seed).map_err(OrderError::from),
            };
            match made {
                Ok(puzzle) => answer(reply, &puzzle, preset, seed),
                Err(cause) => {
                    reply.remark(cause);
                    reply.set_status(Status::Unanswered);
                }
            }
        }
    };
    Ok(run.print(&mut (0..options.count), Pace::Measured, &progress, &work))
}

fn warn_of_lost_rules(preset: Preset, format: Format) {
    match format {
        Format::Line if preset.drawn().is_some() => {
            status::say("a line does not hold cages, lines or dots, but --format json does");
        }
        Format::Line if preset.jigsaw => {
            status::say("a line does not hold a jigsaw's regions, but --format json does");
        }
        Format::Line | Format::Text if preset.variants().count() > 0 && !is_drawn(preset) => {
            status::say(format_args!(
                "a grid alone does not hold its rules: read it with --rules {preset}, or keep \
                 them with --format json"
            ));
        }
        _ => {}
    }
}

/// Whether each puzzle has regions, cages, lines or dots of its own.
fn is_drawn(preset: Preset) -> bool {
    preset.jigsaw || preset.drawn().is_some()
}

/// Without `--rules`, a pattern gives the size.
fn plain_rules(options: &Generate) -> Result<Preset, Failure> {
    let Some(pattern) = options.pattern else { return Ok(Preset::CLASSIC) };
    format!("{0}x{0}", pattern.side).parse().map_err(Failure::new)
}

/// `None` if digging is enough.
fn order(options: &Generate, recipe: Recipe, goal: Option<Goal>) -> Option<Order> {
    let (pattern, ratings) = (options.pattern, options.rating);
    let clues = options.clues.map(|clues| usize::try_from(clues).unwrap_or(usize::MAX));
    let is_asked = pattern.is_some() || clues.is_some() || ratings.is_some();
    is_asked.then_some(Order { recipe, pattern, clues, ratings, goal })
}

pub(super) fn random_seed() -> Result<u64, Failure> {
    let bits = getrandom::u64().map_err(|error| {
        Failure::new(format_args!("the system gives no random numbers ({error}): pass --seed"))
    })?;
    // Many readers of JSON keep only 53 bits of a number.
    let seed = bits >> 11;
    status::say(format_args!("seed {seed}"));
    Ok(seed)
}

fn pursue(
    mut hunt: Hunt,
    max_tries: Option<NonZeroU64>,
    progress: &Progress,
) -> Result<Puzzle, NoPuzzle> {
    if let Some(tries) = max_tries {
        hunt.tries.limit = tries.get();
    }
    loop {
        if let Some(puzzle) = hunt.step()? {
            return Ok(puzzle);
        }
        if hunt.tries.made.is_multiple_of(256) {
            progress.remark(|| format!("(try {})", hunt.tries));
        }
    }
}

fn walk(
    order: Order,
    seed: u64,
    max_tries: Option<NonZeroU64>,
    progress: &Progress,
) -> Result<Puzzle, OrderError> {
    let mut walk = Walk::new(order, seed)?;
    if let Some(tries) = max_tries {
        walk.tries.limit = tries.get();
    }
    loop {
        if let Some(puzzle) = walk.step()? {
            return Ok(puzzle);
        }
        progress.remark(|| format!("(try {})", walk.tries));
    }
}

fn answer(reply: &mut Reply<'_>, puzzle: &Puzzle, preset: Preset, seed: u64) {
    let (rules, clues) = (puzzle.rules(), puzzle.clues());
    let shown = Shown::Any(rules, clues);
    match reply.format {
        Format::Json => reply.json(shown, Generated::new(puzzle, seed)),
        Format::Line => reply.grid(shown, b'.'),
        // Its rows alone would be of no use.
        Format::Text if is_drawn(preset) => {
            reply.line(text::write_fpuzzles(rules, clues, clues, None))
        }
        Format::Text => {
            reply.separate();
            reply.grid(shown, b'0');
        }
    }
}
