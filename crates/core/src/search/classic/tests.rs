//! The same checks on every back end that this CPU can run.

use super::*;
use crate::board::{Cell, Digit, Grid, Symmetry};
use crate::generate::{Digger, Method, Recipe};
use crate::rng::Rng;
use crate::rules::Rules;
use crate::search::textbook::{Search, Step};

const LIMIT: u64 = 60;

fn back_ends() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx2().map(Level::Avx2));
    }
    levels
}

/// Parts of full grids, half of them with a random digit written in.
fn samples(len: u64) -> Vec<Grid> {
    let sample = |seed| {
        let mut rng = Rng::new(seed);
        let mut cells: Vec<Cell> = Rules::classic().cells().iter().collect();
        rng.shuffle(&mut cells);
        let kept = cells[..28 + rng.below(14)].iter().copied().collect();
        let grid = Recipe::default().generate(seed).unwrap().solution().only(kept);
        let slip = Digit::from_index(rng.below(9));
        if seed % 2 == 0 { grid } else { grid.with(cells[80], Some(slip)) }
    };
    (0..len).map(sample).collect()
}

fn textbook_solutions(grid: &Grid) -> Vec<Grid> {
    let mut search = Search::new(Rules::classic(), grid);
    let next = || search.find(|&step| step == Step::Solved).map(|_| *search.grid());
    std::iter::from_fn(next).take(LIMIT as usize).collect()
}

fn findings(level: Level, grids: &[Grid], terms: Terms) -> Vec<Findings> {
    let mut all = vec![Findings::NONE; grids.len()];
    let board = |index| Board::of(&grids[index]);
    Searcher::on(level).search_by(terms, grids.len(), &board, &mut |index, findings| {
        all[index] = findings.clone();
    });
    all
}

fn assert_agree(found: &Findings, expected: &[Grid], grid: &Grid) {
    assert_eq!(found.count, expected.len() as u64, "{grid}");
    let solutions: Vec<Grid> =
        found.solutions().iter().map(|board| Grid::from_classic(&board.solution())).collect();
    assert!(solutions.windows(2).all(|pair| pair[0] != pair[1]), "{grid}");
    assert!(found.count == LIMIT || solutions.iter().all(|one| expected.contains(one)), "{grid}");
}

#[test]
fn every_back_end_agrees_with_the_textbook() {
    let grids = samples(300);
    let expected: Vec<_> = grids.iter().map(textbook_solutions).collect();
    for size in [0, 1, 2, LIMIT as usize] {
        assert!(expected.iter().any(|solutions| solutions.len() == size), "no sample has {size}");
    }
    // With a patience of 1 or 3, nearly every search stalls and is rescued, many times over.
    for (patience, share) in [(PATIENCE, true), (PATIENCE, false), (1, true), (3, true), (3, false)]
    {
        let terms = Terms { limit: LIMIT, patience, share };
        for level in back_ends() {
            let together = findings(level, &grids, terms);
            for (index, grid) in grids.iter().enumerate() {
                assert_agree(&together[index], &expected[index], grid);
                if index % 4 < 2 {
                    assert_agree(&findings(level, &[*grid], terms)[0], &expected[index], grid);
                }
            }
        }
    }
}

#[test]
fn the_learner_agrees_on_minimal_puzzles_and_their_slips() {
    for seed in 0..200 {
        let puzzle = Recipe::default().generate(seed).unwrap();
        let mut board = Board::of(puzzle.clues());
        let mut learner = Learner::new(&board);
        assert_eq!(learner.solve(), Some(Board::of(puzzle.solution())));
        if let Some(guess) = learner.guesses().next() {
            board.exclude(guess);
            assert_eq!(Learner::new(&board).solve(), None);
        }
    }
}

#[test]
fn every_back_end_finds_the_same_two_solutions() {
    let mut grids = samples(60);
    grids.push(Grid::empty(9));
    let solutions = |level| {
        let mut all = vec![Vec::new(); grids.len()];
        let board = |index| Board::of(&grids[index]);
        Searcher::on(level).search_in_order(grids.len(), &board, &mut |index, findings| {
            all[index] = findings.solutions().to_vec();
        });
        all
    };
    let expected = solutions(Level::new());
    back_ends().into_iter().for_each(|level| assert_eq!(solutions(level), expected));
}

#[test]
fn every_back_end_generates_the_same_puzzles() {
    for (seed, &symmetry) in (0..).zip(Symmetry::ALL) {
        for method in [Method::Dig, Method::Grow] {
            let recipe = Recipe::default().symmetry(symmetry).method(method);
            for level in back_ends() {
                let searcher = crate::search::Searcher::classic(Searcher::on(level));
                assert_eq!(Digger::with(searcher, recipe, None).dig(seed), recipe.generate(seed));
            }
        }
    }
}
