//! The general search against a naive one, over random rules.

mod inferences;
mod samples;

use samples::{LIMIT, naive, samples};

use super::*;
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::rules::{Blocks, Cage, Chess, Diagonal, Dot, DotKind, Edge, Negative, Renban, Setup};
use crate::search::{Solutions, clashing_clues, forced_cells, solve, textbook, true_candidates};

#[test]
fn counts_and_solutions_agree_with_the_naive_search() {
    let mut kinds = std::collections::BTreeSet::new();
    let mut dead_ends = 0;
    for (rules, grid, expected) in samples() {
        kinds.insert((rules.side(), expected.len().min(2)));
        let is_solution = |one: &&Grid| {
            one.open().is_empty()
                && one.only(grid.filled()) == *grid
                && rules.clashes(one).is_empty()
        };
        let mut searcher = Searcher::new(rules);
        let ways = [(LIMIT, None, 1), (2, None, 0), (LIMIT, Some(1), TOIL), (3, Some(2), 3)];
        for (limit, dice, patience) in ways {
            searcher.solver.patience = patience;
            searcher.solver.brancher.dice = dice.map(Rng::new);
            let found = searcher.search(&searcher.board(grid), limit as u64, u64::MAX).unwrap();
            assert_eq!(found.count as usize, expected.len().min(limit), "{rules:?} {grid}");
            let sound = found.first.iter().flatten().filter(is_solution);
            assert_eq!(sound.count(), expected.len().min(2), "{rules:?} {grid}");
            assert!(found.first[0].is_none() || found.first[0] != found.first[1]);
        }
        dead_ends += searcher.dead_ends();
    }
    let has_all_counts = |&side: &usize| (0..3).all(|count| kinds.contains(&(side, count)));
    assert!([4, 6, 9, 16].iter().all(has_all_counts), "{kinds:?}");
    assert!(dead_ends > 3000, "{dead_ends} dead ends test too little of the learning");
}

#[test]
fn what_all_solutions_share_agrees_with_the_naive_search() {
    for (rules, grid, all) in samples().iter().filter(|(.., all)| all.len() < LIMIT) {
        let agree = |a: Grid, b: Grid| a.only(a.cells() - a.differences(&b));
        assert_eq!(forced_cells(rules, grid), Ok(all.iter().copied().reduce(agree)));
        let found = true_candidates(rules, grid, &mut |_| {});
        assert_eq!(found.possible, all.iter().flat_map(Grid::digits).collect(), "{rules:?} {grid}");
        assert_eq!(found.undecided.iter().next(), None);
    }
}

#[test]
fn the_textbook_counts_as_the_naive_search() {
    for (rules, grid, all) in samples().iter().filter(|(rules, ..)| rules.side() <= 5) {
        let tally = textbook::count(rules, grid, LIMIT as u64, u64::MAX).unwrap();
        assert_eq!(tally.solutions as usize, all.len(), "{rules:?} {grid}");
    }
}

#[test]
fn clashing_clues_have_no_solution_and_each_is_needed() {
    let is_negative = |rule: &_| matches!(rule, crate::rules::Constraint::Negative(_));
    let mut clashes = 0;
    for (rules, grid, all) in samples().iter().filter(|(rules, ..)| rules.side() == 4) {
        let clash = clashing_clues(rules, grid).unwrap();
        assert_eq!(clash.is_some(), all.is_empty());
        let is_monotone = !rules.setup().constraints.iter().any(is_negative);
        let Some(clash) = clash.filter(|_| is_monotone) else { continue };
        let is_solvable = |givens: CellSet, without: Option<usize>| {
            let kept = clash.constraints.iter().filter(|&&at| Some(at) != without);
            let constraints = kept.map(|&at| rules.constraint(at).clone()).collect();
            let fewer = Rules::new(Setup { constraints, ..rules.setup().clone() }).unwrap();
            !naive(&fewer, &grid.only(givens), 1).unwrap().is_empty()
        };
        assert!(!is_solvable(clash.givens, None), "{rules:?} {grid}");
        assert!(clash.givens.iter().all(|cell| is_solvable(clash.givens - cell.into(), None)));
        assert!(clash.constraints.iter().all(|&at| is_solvable(clash.givens, Some(at))));
        clashes += 1;
    }
    assert!(clashes > 10, "{clashes}");
}

#[test]
fn a_dropped_dot_does_not_make_a_negative_rule_clash() {
    let [a, b, c] = [0, 1, 0x88].map(Cell::from_slot);
    let dot = Dot { edge: Edge::new(a, b), kind: DotKind::Difference(1) };
    let cage = Cage { cells: c.into(), sum: Some(7) };
    let rules =
        Rules::new(Setup::plain(9).with(dot).with(cage).with(Negative::Consecutive)).unwrap();
    let grid = Grid::empty(9).with(a, Digit::new(4)).with(b, Digit::new(5));
    let grid = grid.with(Cell::from_slot(0x80), Digit::new(7));
    let clash = clashing_clues(&rules, &grid).unwrap().unwrap();
    assert_eq!(clash.givens, Cell::from_slot(0x80).into());
    let named: Vec<_> = clash.constraints.iter().map(|&at| rules.constraint(at).clone()).collect();
    assert_eq!(named, [cage.into()]);
}

#[test]
fn true_candidates_that_run_out_of_steps_leave_the_rest_undecided() {
    let mut searcher = Searcher::new(&Rules::new(Setup::plain(9).with(Diagonal::Rising)).unwrap());
    let clue = Candidate { cell: Cell::from_slot(0), digit: Digit::from_index(0) };
    let board = searcher.board(&Grid::empty(9).with(clue.cell, Some(clue.digit)));
    let [all, _] = searcher.true_candidates(&board, &mut Allowance::of(u64::MAX));
    assert_eq!(all.iter().count(), 729 - 8 - 20);

    let mut percents = Vec::new();
    let mut report = |percent| percents.push(percent);
    let [some, undecided] =
        searcher.true_candidates(&board, &mut Allowance::reporting(3000, &mut report));
    assert!(some != Candidates::NONE && undecided != Candidates::NONE);
    assert_eq!(some.iter().chain(undecided.iter()).collect::<Candidates>(), all);
    assert!(percents.len() > 10 && percents.is_sorted_by(|a, b| a < b));
    assert_eq!(percents.last(), Some(&100));
}

#[test]
fn empty_grids_have_their_known_counts() {
    let count = |setup| crate::search::count(&Rules::new(setup).unwrap(), &Grid::empty(4), 1000);
    assert_eq!(count(Setup::plain(4)), Ok(288));
    assert_eq!(count(Setup { blocks: Blocks::Regions(Vec::new()), ..Setup::plain(4) }), Ok(576));
    assert_eq!(count(Setup::plain(4).with(Diagonal::Falling).with(Diagonal::Rising)), Ok(48));
}

#[test]
fn a_grid_of_another_side_has_no_solution() {
    for rules in [Rules::classic(), &Rules::new(Setup::plain(6)).unwrap()] {
        for side in [4, 16] {
            let grid = Grid::empty(side).with(Cell::from_slot(0), Digit::new(side as u8));
            assert_eq!(solve(rules, &grid), Ok(Solutions::None));
        }
    }
}

#[test]
fn a_search_that_runs_out_of_steps_is_undecided() {
    let mut searcher = Searcher::new(&Rules::new(Setup::plain(16)).unwrap());
    let empty = searcher.board(&Grid::empty(16));
    assert!(searcher.search(&empty, 1, 2000).is_err() && searcher.steps() < 3000);
    assert_eq!(searcher.search(&empty, 2, 1_000_000).unwrap().count, 2);
}

#[test]
fn a_contradiction_far_from_the_guesses_takes_few_steps() {
    // Three rows hold 1 to 5 outside the last box, which leaves those digits four cells in it.
    let rows = ["1234....5.......", "5...1234........", "....5...1234...."];
    let grid: Grid = format!("{:.>256}", rows.concat()).parse().unwrap();
    let rules = Rules::new(Setup::plain(16)).unwrap();
    assert!(rules.clashes(&grid).is_empty());
    let mut searcher = Searcher::new(&rules);
    assert_eq!(searcher.search(&searcher.board(&grid), 2, 300_000).unwrap().count, 0);
}

#[test]
fn the_miracle_rules_have_their_72_grids() {
    let setup = Setup::plain(9).with(Chess::Knight).with(Chess::King).with(Negative::Consecutive);
    assert_eq!(crate::search::count(&Rules::new(setup).unwrap(), &Grid::empty(9), 1000), Ok(72));
}

/// A run of four round the middle of each box. By parity no grid has that, but the proof is long.
fn diamonds() -> Rules {
    let diamond = |number: usize| {
        let at = |(row, col)| Cell::at(number / 3 * 3 + row, number % 3 * 3 + col).unwrap();
        Renban([(0, 1), (1, 2), (2, 1), (1, 0)].map(at).to_vec())
    };
    Rules::new((0..9).map(diamond).fold(Setup::plain(9), Setup::with)).unwrap()
}

#[test]
fn a_long_proof_ends_with_its_count_and_when_cut_short_with_none() {
    let mut searcher = Searcher::new(&diamonds());
    let board = searcher.board(&Grid::empty(9));
    assert_eq!(searcher.search(&board, 2, 100_000_000).unwrap().count, 0);
    let steps = searcher.steps();
    assert!(searcher.dead_ends() > 2000, "clauses were never forgotten");
    for effort in [0, steps / 100, steps / 10] {
        let before = searcher.steps();
        assert!(searcher.search(&board, 2, effort).is_err());
        assert!(searcher.steps() - before < effort + 20_000);
    }
}

#[test]
fn forced_cells_share_one_limit_and_are_right_or_undecided() {
    let mut undecided = 0;
    for (rules, grid, all) in samples().iter().filter(|(.., all)| all.len() < LIMIT).step_by(3) {
        let agree = |a: Grid, b: Grid| a.only(a.cells() - a.differences(&b));
        let mut searcher = Searcher::new(rules);
        for effort in [0, 300, 1000] {
            let before = searcher.steps();
            match searcher.forced_cells(&searcher.board(grid), &mut Allowance::of(effort)) {
                Ok(forced) => assert_eq!(forced, all.iter().copied().reduce(agree)),
                Err(Undecided) => undecided += 1,
            }
            assert!(searcher.steps() - before < effort + 10_000, "{rules:?} {grid}");
        }
    }
    assert!(undecided > 50, "{undecided}");
}
