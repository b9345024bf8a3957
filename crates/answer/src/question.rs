//! Which parts of an entry a command asks the engine about: the clues, the player's digits or the
//! marks.

use ninefold_core::logic::{self, Position, Step};
use ninefold_core::rules::GivenMarks;
use ninefold_core::text::Entry;
use ninefold_core::{
    Candidate, Candidates, Grid, NotUnique, Preset, Puzzle, Rules, Solutions, Undecided, search,
};

use crate::{Listener, Remark, Shown};

/// What `count`, `solve`, `rate` and `check` answer.
pub struct Question {
    pub rules: Rules,
    pub grid: Grid,
}

impl Question {
    /// With `--marks`, the marks are part of the puzzle, and so are the digits beside them.
    pub fn new(entry: &Entry, with_marks: bool, user: &mut impl Listener) -> Self {
        match entry.marks() {
            Some(marks) if with_marks => {
                let grid = entry.position();
                return Self { rules: narrowed(entry.rules(), &grid, marks), grid };
            }
            Some(_) => user.hear(Remark::UnusedMarks),
            None => {}
        }
        Self { rules: entry.rules().clone(), grid: entry.grid() }
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown::Any(&self.rules, &self.grid)
    }

    /// The count up to 2, and the cells that are certain. A wrong cell costs a contest entry more
    /// than an unknown one, so none is a guess.
    pub fn solve(&self, user: &mut impl Listener) -> Result<(u8, Grid), Undecided> {
        Ok(match search::solve(&self.rules, &self.grid)? {
            Solutions::None => (0, self.grid),
            Solutions::Unique(solution) => (1, solution),
            _ => (2, self.forced_cells(user)),
        })
    }

    /// The cells that are equal in all solutions, or just the clues if the search gives up.
    pub fn forced_cells(&self, user: &mut impl Listener) -> Grid {
        let forced = search::forced_cells(&self.rules, &self.grid);
        let forced = forced.inspect_err(|_| user.hear(Remark::ForcedUndecided));
        forced.ok().flatten().unwrap_or(self.grid)
    }
}

/// Whether `entry` states other rules than those that were `asked` for.
pub fn overrides(entry: &Entry, asked: Preset) -> bool {
    entry.states_rules() && entry.rules().kind() != Some(Preset { no_givens: false, ..asked })
}

/// `rules` with the `marks` as given. A cell without marks may hold anything.
fn narrowed(rules: &Rules, grid: &Grid, marks: &Candidates) -> Rules {
    let marked = grid.open().iter().filter(|&cell| !marks[cell].is_empty());
    // Marks that say nothing new leave a classic puzzle classic, with all its techniques.
    let candidates = rules.candidates(grid);
    if marked.clone().all(|cell| candidates[cell].is_within(marks[cell])) {
        return rules.clone();
    }
    let given = marked.map(|cell| GivenMarks { cell, digits: marks[cell] });
    let setup = given.fold(rules.setup().clone(), |setup, marks| setup.with(marks));
    Rules::new(setup).expect("marks lie in the grid, and no notation fills the room for rules")
}

/// Where `explain` and `hint` start: the player's position, less its mistakes.
pub fn start(entry: &Entry, user: &mut impl Listener) -> Result<(Puzzle, Position), NotUnique> {
    let puzzle = match Puzzle::new(entry.rules(), entry.clues()) {
        Err(NotUnique::SeveralSolutions) if entry.has_progress() => {
            let puzzle = with_progress_given(entry).ok_or(NotUnique::SeveralSolutions)?;
            user.hear(Remark::ProgressCounts);
            puzzle
        }
        proved => proved?,
    };
    let mut position = Position::new(&puzzle);
    let is_true = |Candidate { cell, digit }| puzzle.solution().get(cell) == Some(digit);
    for placed in entry.position().only(position.open()).digits() {
        if is_true(placed) {
            position.place(placed);
        } else {
            user.hear(Remark::WrongDigit(placed));
        }
    }
    let marks = entry.marks().unwrap_or(&Candidates::NONE);
    for cell in position.open().iter().filter(|&cell| !marks[cell].is_empty()) {
        if marks.within(cell.into()).any(is_true) {
            let struck = position.candidates()[cell] - marks[cell];
            struck.iter().for_each(|digit| position.eliminate(Candidate { cell, digit }));
        } else {
            user.hear(Remark::WrongMarks(cell));
        }
    }
    Ok((puzzle, position))
}

fn with_progress_given(entry: &Entry) -> Option<Puzzle> {
    let (rules, grid) = (entry.rules(), entry.position());
    let with_marks = || Puzzle::new(&narrowed(rules, &grid, entry.marks()?), grid).ok();
    Puzzle::new(rules, grid).ok().or_else(with_marks)
}

/// The `position` as a puzzle of its own, so that the singles after a hint start from its marks.
pub fn for_hints(puzzle: &Puzzle, position: &Position) -> Puzzle {
    let rules = narrowed(puzzle.rules(), position.digits(), position.candidates());
    Puzzle::proved(&rules, *position.digits(), *puzzle.solution())
}

/// Each step from `position` to the solution, with the position before it.
pub fn path(puzzle: &Puzzle, mut position: Position) -> Vec<(Step, Position)> {
    let mut path = Vec::new();
    while let Some(step) = logic::next_step(puzzle, &position) {
        let before = position.clone();
        step.apply_to(&mut position);
        path.push((step, before));
    }
    path
}
