//! One way in to both searches, for those who ask many questions under the same rules.

use super::classic::{self, Board};
use super::{Solutions, Undecided, general};
use crate::board::{Candidate, CellSet, Grid};
use crate::rng::Rng;
use crate::rules::Rules;

/// How many steps the general search may take. A step is about 20 ns. Under the classic rules no
/// search is slow, and none is cut short.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// For one grid.
    pub(crate) each: u64,
    /// For all from now on. Once they are spent, only what singles settle is still decided.
    pub(crate) in_all: u64,
}

impl Effort {
    pub(crate) const USUAL: Self = Self { each: 200_000_000, in_all: 200_000_000 };

    /// The effort of one of so many `jobs` that have this one between them.
    pub(crate) const fn shared_by(self, jobs: u64) -> Self {
        Self { in_all: self.in_all / jobs, ..self }
    }
}

/// The solutions of a grid that is emptied in some cells, and that lack one candidate.
#[derive(Clone, Copy)]
pub(crate) struct Departure {
    pub(crate) emptied: CellSet,
    pub(crate) excluded: Candidate,
}

/// A solution as the search holds it. Making a grid of it takes time that most callers can save.
pub(crate) enum Found<'a> {
    Classic(&'a Board),
    General(&'a Grid),
}

pub(crate) type Answer<'a> = Result<Option<Found<'a>>, Undecided>;

impl Found<'_> {
    pub(crate) fn grid(&self) -> Grid {
        match self {
            Self::Classic(board) => Grid::from_classic(&board.solution()),
            Self::General(grid) => **grid,
        }
    }
}

pub(crate) struct Searcher {
    rules: Rules,
    engine: Engine,
    each: u64,
    deadline: u64,
}

enum Engine {
    Classic(Box<classic::Searcher>),
    General(Box<general::Searcher>),
}

impl Searcher {
    pub(crate) fn new(rules: &Rules) -> Self {
        if rules.is_classic() {
            return Self::classic(classic::Searcher::new());
        }
        Self::with(rules, Engine::General(Box::new(general::Searcher::new(rules))))
    }

    pub(super) fn classic(searcher: classic::Searcher) -> Self {
        Self::with(Rules::classic(), Engine::Classic(Box::new(searcher)))
    }

    fn with(rules: &Rules, engine: Engine) -> Self {
        let Effort { each, in_all } = Effort::USUAL;
        Self { rules: rules.clone(), engine, each, deadline: in_all }
    }

    pub(crate) const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Sets the effort of the searches from now on.
    pub(crate) fn allow(&mut self, Effort { each, in_all }: Effort) {
        (self.each, self.deadline) = (each, self.steps().saturating_add(in_all));
    }

    /// Whether a search can end undecided.
    pub(crate) const fn is_limited(&self) -> bool {
        matches!(self.engine, Engine::General(_))
    }

    /// Whether the effort for all searches is spent.
    pub(crate) fn is_spent(&self) -> bool {
        self.steps() > self.deadline
    }

    /// The steps of the general search so far.
    pub(crate) fn steps(&self) -> u64 {
        match &self.engine {
            Engine::Classic(_) => 0,
            Engine::General(searcher) => searcher.steps(),
        }
    }

    /// The guesses of the vector kernel and the literals of its learner so far.
    pub(super) fn classic_work(&self) -> (u64, u64) {
        match &self.engine {
            Engine::Classic(searcher) => searcher.work(),
            Engine::General(_) => (0, 0),
        }
    }

    /// How many [`departures`](Self::departures) take hardly longer together than one alone.
    pub(crate) fn batch(&self) -> usize {
        match &self.engine {
            Engine::Classic(searcher) => searcher.width() / 2,
            Engine::General(_) => 1,
        }
    }

    /// How many grids are best counted or solved in one call.
    pub(crate) const fn list_length(&self) -> usize {
        match self.engine {
            Engine::Classic(_) => 64,
            Engine::General(_) => 1,
        }
    }

    pub(crate) fn count(&mut self, grid: &Grid, limit: u64) -> Result<u64, Undecided> {
        self.count_each(std::slice::from_ref(grid), limit)[0]
    }

    pub(crate) fn count_each(&mut self, grids: &[Grid], limit: u64) -> Vec<Result<u64, Undecided>> {
        let effort = self.effort();
        match &mut self.engine {
            Engine::Classic(searcher) => {
                let counts = searcher.count_each(grids.len(), &|at| Board::of(&grids[at]), limit);
                counts.into_iter().map(Ok).collect()
            }
            Engine::General(searcher) => {
                let mut count =
                    |grid| searcher.search(&searcher.board(grid), limit, effort(searcher));
                grids.iter().map(|grid| Ok(count(grid)?.count)).collect()
            }
        }
    }

    pub(crate) fn solve(&mut self, grid: &Grid) -> Result<Solutions, Undecided> {
        self.solve_each(std::slice::from_ref(grid))[0]
    }

    pub(crate) fn solve_each(&mut self, grids: &[Grid]) -> Vec<Result<Solutions, Undecided>> {
        let effort = self.effort();
        match &mut self.engine {
            Engine::Classic(searcher) => {
                let mut answers = vec![Ok(Solutions::None); grids.len()];
                let board = &|at: usize| Board::of(&grids[at]);
                searcher.search_in_order(grids.len(), board, &mut |at, found| {
                    answers[at] = Ok(solutions(found.solutions()))
                });
                answers
            }
            Engine::General(searcher) => {
                let mut solve = |grid| searcher.search(&searcher.board(grid), 2, effort(searcher));
                grids.iter().map(|grid| Ok(Solutions::of(solve(grid)?.first))).collect()
            }
        }
    }

    /// [`solve_each`](Self::solve_each), but sooner: which two of several it finds depends on the CPU.
    pub(crate) fn sample_each(&mut self, grids: &[Grid]) -> Vec<Result<Solutions, Undecided>> {
        let Engine::Classic(searcher) = &mut self.engine else { return self.solve_each(grids) };
        let mut answers = vec![Ok(Solutions::None); grids.len()];
        searcher.search(grids.len(), &|at| Board::of(&grids[at]), 2, &mut |at, found| {
            answers[at] = Ok(solutions(found.solutions()));
        });
        answers
    }

    /// Looks for one solution of each departure from `grid`, and reports them in any order. Which
    /// one is found may depend on the CPU.
    pub(crate) fn departures(
        &mut self,
        grid: &Grid,
        departures: &[Departure],
        report: &mut dyn FnMut(usize, Answer<'_>),
    ) {
        let effort = self.effort();
        match &mut self.engine {
            Engine::Classic(searcher) => {
                let start = Board::of(grid);
                let board = |at: usize| {
                    let mut board = start;
                    departures[at].emptied.iter().for_each(|cell| board.clear(cell));
                    board.exclude(departures[at].excluded);
                    board
                };
                searcher.search(departures.len(), &board, 1, &mut |at, found| {
                    report(at, Ok(found.solutions().first().map(Found::Classic)));
                });
            }
            Engine::General(searcher) => {
                for (at, &Departure { emptied, excluded }) in departures.iter().enumerate() {
                    let mut board = searcher.board(grid);
                    emptied.iter().for_each(|cell| board[cell] = self.rules.allowed()[cell]);
                    board[excluded.cell].remove(excluded.digit);
                    match searcher.search(&board, 1, effort(searcher)) {
                        Ok(found) => report(at, Ok(found.first[0].as_ref().map(Found::General))),
                        Err(undecided) => report(at, Err(undecided)),
                    }
                }
            }
        }
    }

    /// The general search, unless the rules are classic, and what its next search may spend.
    pub(super) fn general(
        &mut self,
    ) -> Option<(&mut general::Searcher, general::Allowance<'static>)> {
        let effort = self.effort();
        let Engine::General(searcher) = &mut self.engine else { return None };
        let allowance = general::Allowance::of(effort(searcher));
        Some((searcher, allowance))
    }

    /// The steps that the next search may take.
    fn effort(&self) -> impl Fn(&general::Searcher) -> u64 + use<> {
        let Self { each, deadline, .. } = *self;
        move |searcher| each.min(deadline.saturating_sub(searcher.steps()))
    }
}

fn solutions(boards: &[Board]) -> Solutions {
    Solutions::of([0, 1].map(|nth| Some(Found::Classic(boards.get(nth)?).grid())))
}

/// A solution of `grid` by random guesses, in about `effort` steps at most.
pub(crate) fn random_solution(
    rules: &Rules,
    grid: &Grid,
    rng: &mut Rng,
    effort: u64,
) -> Result<Option<Grid>, Undecided> {
    let mut searcher = general::Searcher::new(rules);
    searcher.guess_by(Rng::new(rng.next_u64()));
    Ok(searcher.search(&searcher.board(grid), 1, effort)?.first[0])
}
