//! The search for the classic rules. A grid is 81 numbers in reading order, 0 for an empty cell.
//!
//! `kernel` infers on many boards at once, `branch` picks a guess where it is stuck, and `driver`
//! backtracks. A board on which that stalls goes to the `learner`.

mod board;
mod branch;
mod driver;
mod fan;
mod job;
mod kernel;
mod learner;
#[cfg(test)]
mod tests;

pub(crate) use board::Board;
use driver::{Driver, Run};
use fearless_simd::Level;
use job::{Findings, Job, Terms};
use learner::Learner;

/// Guesses without a solution before a search counts as stalled. The hardest proper puzzles that
/// are known need fewer.
const PATIENCE: u64 = 4000;
/// The same for a search on one lane, and for the parts of a board that has stalled once.
const SHORT_PATIENCE: u64 = 200;

/// For each of `grids`, the number of solutions, or `limit` if there are at least that many.
pub fn count_each<T>(grids: &[T], numbers: impl Fn(&T) -> &[u8; 81], limit: u64) -> Vec<u64> {
    Searcher::new().count_each(grids.len(), &|index| Board::new(numbers(&grids[index])), limit)
}

/// Reports the index and up to two solutions of each of `grids`, in any order. Every platform finds
/// the same two.
pub fn solve_each<T>(
    grids: &[T],
    numbers: impl Fn(&T) -> &[u8; 81],
    mut report: impl FnMut(usize, [Option<[u8; 81]>; 2]),
) {
    let board = |index: usize| Board::new(numbers(&grids[index]));
    Searcher::new().search_in_order(grids.len(), &board, &mut |index, findings| {
        report(index, [0, 1].map(|nth| findings.solutions().get(nth).map(Board::solution)));
    });
}

/// The memory of the search, to be reused from board to board.
pub(super) struct Searcher {
    driver: Driver,
    learner_steps: u64,
}

/// A search that ended early. Its unfinished boards hold exactly the solutions not yet found.
struct Stalled {
    findings: Findings,
    unfinished: Vec<Board>,
}

impl Stalled {
    fn of(job: &Job) -> Option<Self> {
        (!job.stack.is_empty())
            .then(|| Self { findings: job.findings.clone(), unfinished: job.stack.clone() })
    }
}

impl Searcher {
    /// A searcher on the widest vectors that this CPU has.
    pub(super) fn new() -> Self {
        Self::on(Level::new())
    }

    fn on(level: Level) -> Self {
        Self { driver: Driver::new(level), learner_steps: 0 }
    }

    /// How many boards it works on at once.
    pub(super) fn width(&self) -> usize {
        self.driver.lane_count()
    }

    /// The guesses and the learner's steps of all searches so far.
    pub(super) const fn work(&self) -> (u64, u64) {
        (self.driver.guesses, self.learner_steps)
    }

    pub(super) fn count_each(
        &mut self,
        len: usize,
        board: &dyn Fn(usize) -> Board,
        limit: u64,
    ) -> Vec<u64> {
        let mut counts = vec![0; len];
        self.search(len, board, limit, &mut |index, findings| counts[index] = findings.count);
        counts
    }

    /// Searches the boards `0..len` up to `limit` solutions each, and reports them in any order.
    /// Which solutions are found, where there are more, depends on the CPU.
    pub(super) fn search(
        &mut self,
        len: usize,
        board: &dyn Fn(usize) -> Board,
        limit: u64,
        report: &mut dyn FnMut(usize, &Findings),
    ) {
        if limit == 0 {
            return (0..len).for_each(|index| report(index, &Findings::NONE));
        }
        self.search_by(Terms { limit, patience: PATIENCE, share: true }, len, board, report);
    }

    /// Searches up to two solutions, and finds the same two on every CPU.
    pub(super) fn search_in_order(
        &mut self,
        len: usize,
        board: &dyn Fn(usize) -> Board,
        report: &mut dyn FnMut(usize, &Findings),
    ) {
        let mut several = Vec::new();
        self.search(len, board, 2, &mut |index, findings| match findings.count {
            2 => several.push(index),
            _ => report(index, findings),
        });
        self.search_by(
            Terms { limit: 2, patience: SHORT_PATIENCE, share: false },
            several.len(),
            &|at| board(several[at]),
            &mut |at, findings| report(several[at], findings),
        );
    }

    fn search_by(
        &mut self,
        terms: Terms,
        len: usize,
        board: &dyn Fn(usize) -> Board,
        report: &mut dyn FnMut(usize, &Findings),
    ) {
        let mut stalled = Vec::new();
        self.driver.run(Run {
            boards: &mut (0..len).map(board),
            terms,
            report: &mut |job| match Stalled::of(job) {
                None => report(job.index, &job.findings),
                Some(stall) => stalled.push((job.index, stall)),
            },
        });
        for (index, stall) in stalled {
            report(index, &self.rescue(board(index), stall, terms));
        }
    }

    /// Finishes a stalled search. At all times `pending` holds exactly the solutions that are not
    /// yet counted, each on one board, so the count stays exact.
    fn rescue(&mut self, board: Board, stall: Stalled, terms: Terms) -> Findings {
        let mut total = Findings::NONE;
        let mut pending = Vec::new();
        self.learner_steps += divide(board, stall, &mut total, &mut pending);
        while total.count < terms.limit
            && let Some(board) = pending.pop()
        {
            let limit = terms.limit - total.count;
            self.driver.run(Run {
                boards: &mut std::iter::once(board),
                terms: Terms { limit, patience: terms.patience.min(SHORT_PATIENCE), ..terms },
                report: &mut |job| match Stalled::of(job) {
                    None => total.merge(&job.findings),
                    Some(stall) => {
                        self.learner_steps += divide(board, stall, &mut total, &mut pending)
                    }
                },
            });
        }
        total
    }
}

/// Replaces a `board` that stalled by smaller ones. Returns the learner's steps.
fn divide(mut board: Board, stall: Stalled, total: &mut Findings, pending: &mut Vec<Board>) -> u64 {
    if stall.findings.count > 1 {
        total.merge(&stall.findings);
        pending.extend(stall.unfinished);
        return 0;
    }
    // With so little found, it is quicker to forget that and ask the learner about the whole.
    let mut learner = Learner::new(&board);
    if let Some(solution) = learner.solve() {
        total.add(|| solution);
        // Any other solution departs from these guesses at one first point.
        for guess in learner.guesses() {
            let mut departure = board;
            departure.exclude(guess);
            pending.push(departure);
            board.place(guess);
        }
    }
    learner.steps()
}
