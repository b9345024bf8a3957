//! The fields of each kind of answer.

use ninefold_core::hint::Hint;
use ninefold_core::logic::{AllSteps, Position, Rating, Step, Technique};
use ninefold_core::text::Entry;
use ninefold_core::{Candidate, Language, NotUnique, Puzzle};
use serde::Serialize;

use crate::step::JsonStep;
use crate::{JsonCell, Shown, whole_entry, write_object};

#[derive(Serialize)]
pub struct Counted {
    pub count: u64,
    pub exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<u64>,
}

#[derive(Serialize)]
pub struct Solved<'a> {
    pub solution: Shown<'a>,
    pub count: u8,
}

/// For a grid that lacks the one solution that the job needs.
#[derive(Serialize)]
pub struct Verdict {
    count: u8,
    verdict: String,
}

impl Verdict {
    /// `None` if the search has not decided.
    pub fn new(verdict: NotUnique) -> Option<Self> {
        let count = match verdict {
            NotUnique::NoSolution => 0,
            NotUnique::SeveralSolutions => 2,
            NotUnique::Undecided => return None,
        };
        Some(Self { count, verdict: verdict.to_string() })
    }
}

#[derive(Serialize)]
pub struct Generated<'a> {
    solution: Shown<'a>,
    clues: usize,
    seed: u64,
}

impl<'a> Generated<'a> {
    pub fn new(puzzle: &'a Puzzle, seed: u64) -> Self {
        let solution = Shown::Any(puzzle.rules(), puzzle.solution());
        Self { solution, clues: puzzle.clues().filled().len(), seed }
    }
}

#[derive(Serialize)]
pub struct Hints {
    hints: Vec<JsonHint>,
}

#[derive(Serialize)]
struct JsonHint {
    #[serde(flatten)]
    reveal: JsonCell,
    direct: usize,
    cascade: usize,
}

impl Hints {
    pub fn new(hints: &[Hint]) -> Self {
        let shape = |hint: &Hint| JsonHint {
            reveal: Candidate { cell: hint.cell(), digit: hint.digit() }.into(),
            direct: hint.direct(),
            cascade: hint.cascade(),
        };
        Self { hints: hints.iter().map(shape).collect() }
    }
}

#[derive(Serialize)]
pub struct Rated {
    pub rating: f64,
    pub exact: bool,
    pub level: &'static str,
    pub stars: u8,
    pub technique: Option<&'static str>,
}

impl Rated {
    pub fn new(rating: Rating) -> Self {
        Self {
            rating: f64::from(rating.tenths()) / 10.0,
            exact: rating.is_exact(),
            level: rating.level().name(),
            stars: rating.level().stars(),
            technique: rating.technique().map(Technique::slug),
        }
    }
}

/// The steps from a position to the solution.
#[derive(Serialize)]
pub struct Explained {
    solved: bool,
    steps: Vec<JsonStep>,
}

impl Explained {
    /// For a [`path`](crate::question::path).
    pub fn new(path: &[(Step, Position)], language: &Language) -> Self {
        let steps = path.iter().map(|(step, before)| JsonStep::new(step, before, language));
        Self { solved: Self::is_by_logic(path), steps: steps.collect() }
    }

    pub fn is_by_logic(path: &[(Step, Position)]) -> bool {
        path.iter().all(|(step, _)| step.technique() != Technique::Reveal)
    }
}

/// Every step that applies at a position.
#[derive(Serialize)]
pub struct Listed {
    steps: Vec<JsonStep>,
    cut: Vec<&'static str>,
}

impl Listed {
    pub fn new(all: &AllSteps, position: &Position, language: &Language) -> Self {
        Self {
            steps: all.steps.iter().map(|step| JsonStep::new(step, position, language)).collect(),
            cut: all.cut.iter().map(|technique| technique.slug()).collect(),
        }
    }
}

/// Appends the object for a puzzle as it was read.
pub fn write_read(out: &mut Vec<u8>, entry: &Entry) {
    #[derive(Serialize)]
    struct Read<'a> {
        #[serde(skip_serializing_if = "Option::is_none")]
        position: Option<Shown<'a>>,
    }
    let is_bare = !entry.has_progress() && entry.about().is_empty();
    if let Some(numbers) = entry.classic().filter(|_| is_bare) {
        return write_object(out, Shown::Classic(numbers), Some(entry), (), None);
    }
    let (rules, grid, position) = (entry.rules(), entry.grid(), entry.position());
    let read = Read { position: entry.has_progress().then_some(Shown::Any(rules, &position)) };
    write_object(out, Shown::Any(rules, &grid), Some(entry), read, Some(whole_entry(entry)));
}
