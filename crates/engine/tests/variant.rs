//! The public interface for other sizes and rules.

use ninefold::Symmetry;
use ninefold::generate::Recipe;
use ninefold::logic::Level;
use ninefold::variant::{Error, ErrorKind, Grid, Puzzle, Rules};

fn rules(list: &str) -> Rules {
    list.parse().unwrap()
}

fn jigsaw() -> Puzzle {
    rules("6x6,jigsaw,diagonal").generate(Level::Hard, Symmetry::Rotate180, 5).unwrap()
}

#[test]
fn a_generated_puzzle_is_written_read_and_solved_again() {
    let puzzle = jigsaw();
    let read = Grid::read(&puzzle.clues().to_fpuzzles()).unwrap();
    assert_eq!((read.side(), read.count(2), puzzle.level()), (6, Ok(1), Level::Hard));
    assert_eq!(read.solve(), Ok(puzzle));
    let regions: Vec<_> = (0..36).map(|place| read.region(place / 6, place % 6)).collect();
    assert!((0..6).all(|region| regions.iter().filter(|&&it| it == Some(region)).count() == 6));
}

#[test]
fn steps_and_hints_lead_to_the_solution() {
    let puzzle = jigsaw();
    let (mut by_steps, mut by_hints) = (puzzle.clues(), puzzle.clues());
    for step in puzzle.explain() {
        let truth = |row, col| puzzle.solution().get(row, col);
        assert!(step.eliminate().iter().all(|gone| truth(gone.row, gone.col) != Some(gone.digit)));
        if let Some(placed) = step.place() {
            by_steps = by_steps.with(placed.row, placed.col, Some(placed.digit)).unwrap();
        }
    }
    while let Some(hint) = puzzle.hint(&by_hints) {
        by_hints = by_hints.with(hint.row, hint.col, Some(hint.digit)).unwrap();
    }
    assert_eq!([by_steps, by_hints], [puzzle.solution(), puzzle.solution()]);
}

#[test]
fn the_classic_rules_give_the_puzzles_of_a_recipe() {
    let made = Rules::default().generate(Level::Hard, Symmetry::None, 3).unwrap();
    let expected = Recipe::default().generate_for(Level::Hard, 3).unwrap();
    assert_eq!(made.clues().to_string(), expected.clues().to_string());
}

#[test]
fn all_solutions_are_listed_under_the_rules() {
    let grid = Grid::read_under("1234............", &rules("4x4,diagonal")).unwrap();
    let mut all: Vec<_> = grid.solutions().map(|found| found.unwrap().to_string()).collect();
    all.sort();
    assert_eq!(all, ["1234341243212143", "1234432121433412"]);
}

#[test]
fn errors_have_their_kinds() {
    fn kind<T>(result: Result<T, Error>) -> Option<ErrorKind> {
        result.err().map(|error| error.kind())
    }
    let solve = |text| Grid::read_under(text, &rules("4x4,diagonal")).unwrap().solve();
    assert_eq!(kind(solve("1..............1")), Some(ErrorKind::NoSolution));
    assert_eq!(kind(solve("1..............2")), Some(ErrorKind::SeveralSolutions));
    assert_eq!(kind("6x6,samurai".parse::<Rules>()), Some(ErrorKind::Unreadable));
    assert_eq!(
        kind(Grid::read_under(&".".repeat(81), &rules("jigsaw"))),
        Some(ErrorKind::Unreadable)
    );
    assert_eq!(rules("4x4").levels(), [Level::Easy]);
    assert_eq!(
        kind(rules("4x4").generate(Level::Hard, Symmetry::None, 1)),
        Some(ErrorKind::NotGenerated)
    );
}

#[test]
fn cells_and_digits_beyond_the_side_do_not_exist() {
    let grid = jigsaw().solution();
    assert_eq!((grid.get(6, 0), grid.get(0, usize::MAX), grid.region(0, 6)), (None, None, None));
    assert!(
        [(6, 1), (0, 7), (0, 0)]
            .iter()
            .all(|&(row, digit)| grid.with(row, 0, Some(digit)).is_none())
    );
    assert_eq!(grid.with(0, 0, None).unwrap().get(0, 0), None);
}

#[test]
fn a_killer_is_read_explained_and_written_with_its_words() {
    let json = Grid::read("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a").unwrap().to_fpuzzles();
    let words = r#"{"title":"Tiny","author":"Ann","ruleset":"Cages are magic.","#;
    let killer = Grid::read(&json.replacen('{', words, 1)).unwrap();
    let written = killer.to_fpuzzles();
    assert!(["Tiny", "Ann", "Cages are magic."].into_iter().all(|word| written.contains(word)));
    assert!(killer.caveat().unwrap().contains("only the rules listed"));
    assert_eq!(Grid::read(&written).as_ref(), Ok(&killer));

    let puzzle = killer.solve().unwrap();
    let steps = puzzle.explain();
    let placed =
        Vec::from_iter(steps.iter().filter_map(|step| step.place()).chain(puzzle.hint(&killer)));
    assert_eq!(placed.len(), 17);
    assert!(placed.iter().all(|it| puzzle.solution().get(it.row, it.col) == Some(it.digit)));
}

#[test]
fn the_classic_reader_refuses_a_puzzle_that_may_need_its_prose() {
    let with_prose = |grid: Grid| grid.to_fpuzzles().replacen('{', r#"{"ruleset":"Be odd.","#, 1);
    let proper = Rules::default().generate(Level::Easy, Symmetry::None, 1).unwrap().clues();
    assert!(ninefold::text::read_one(&with_prose(proper)).is_ok());
    let refusal = ninefold::text::read_one(&with_prose(Grid::read(&".".repeat(81)).unwrap()));
    assert!(refusal.unwrap_err().to_string().contains("may hold a rule"));
}
