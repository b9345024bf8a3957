//! Puzzles to order, and the list of a grid's solutions.

use std::collections::BTreeSet;

use ninefold_core::generate::{Order, Pattern, Ratings, Recipe, Walk};
use ninefold_core::logic::{Level, Technique, rate};
use ninefold_core::rng::Rng;
use ninefold_core::rules::Setup;
use ninefold_core::search::{self, textbook};
use ninefold_core::{Grid, Puzzle, Rules, Symmetry};

/// 22 cells, the same after a half turn.
const SPARSE: &str =
    "x..x....x.x...x.....x....x.x...x.x...x.....x...x.x...x.x....x.....x...x.x....x..x";
const HEART: &str =
    ".xx...xx.x..x.x..xx...x...xx.......xx..x.x..x.x.....x...x...x.....x.x.......x....";

/// Reads words such as `clues=20 rules=6x6`.
fn order(words: &str) -> Order {
    let mut order = Order::default();
    for (name, value) in words.split(' ').filter_map(|word| word.split_once('=')) {
        let symmetry = Symmetry::ALL.iter().find(|it| it.name() == value);
        match name {
            "pattern" => order.pattern = Some(value.parse().unwrap()),
            "clues" => order.clues = Some(value.parse().unwrap()),
            "rating" => order.ratings = Some(value.parse().unwrap()),
            "level" => order.goal = Some(value.parse::<Level>().unwrap().into()),
            "technique" => order.goal = Some(value.parse::<Technique>().unwrap().into()),
            "rules" => order.recipe = order.recipe.preset(value.parse().unwrap()),
            _ => order.recipe = order.recipe.symmetry(*symmetry.unwrap()),
        }
    }
    order
}

/// Makes the puzzle, proves it anew, and checks its pattern, its clues and its rating.
fn made(words: &str, seed: u64) -> Puzzle {
    let order = order(words);
    let puzzle =
        Walk::new(order, seed).unwrap().finish().unwrap_or_else(|it| panic!("{words}: {it}"));
    assert_eq!(Puzzle::new(puzzle.rules(), *puzzle.clues()).as_ref(), Ok(&puzzle), "{words}");
    let clues = puzzle.clues().filled();
    assert!(order.pattern.is_none_or(|pattern| pattern.cells == clues), "{words}");
    assert!(order.clues.is_none_or(|count| count == clues.len()), "{words}");
    if let Some(Ratings { low, high }) = order.ratings {
        let rating = rate(&puzzle);
        assert!(rating.is_exact() && (low..=high).contains(&rating.tenths()), "{words}: {rating}");
    }
    puzzle
}

#[test]
fn a_pattern_is_filled_exactly() {
    for pattern in [SPARSE, HEART, &"x".repeat(81), &"x.".repeat(41)[..81]] {
        made(&format!("pattern={pattern}"), 1);
    }
    made(&format!("pattern={HEART} rules=jigsaw"), 1);
    made("pattern=x.....x..x.....x rules=4x4", 1);
}

#[test]
fn a_number_of_clues_is_met_exactly_under_each_symmetry() {
    for clues in [20, 21, 26, 50, 81] {
        made(&format!("clues={clues}"), 2);
    }
    for (symmetry, clues) in Symmetry::ALL[1..].iter().flat_map(|it| [24, 25, 80].map(|n| (it, n)))
    {
        let cells =
            made(&format!("clues={clues} symmetry={}", symmetry.name()), 2).clues().filled();
        assert!(cells.iter().all(|cell| symmetry.group(cell, 9).is_within(cells)));
    }
    for words in ["clues=4 rules=4x4", "clues=8 rules=6x6", "clues=16 rules=diagonal"] {
        made(words, 2);
    }
}

#[test]
fn narrow_ranges_of_ratings_are_met() {
    for rating in ["1", "1.2", "1.7", "2.3", "2.8", "3.4", "4.4", "5.6", "6.8", "7.8", "8.5-"] {
        made(&format!("rating={rating}"), 3);
    }
    made("rating=2.6-3 rules=8x8,diagonal", 3);
}

#[test]
fn the_parts_of_an_order_combine() {
    made(&format!("pattern={SPARSE} rating=4-5 symmetry=rotate180 clues=22"), 4);
    made("clues=22 rating=6.5-7.5", 4);
    assert_eq!(rate(&made("clues=36 level=expert", 4)).level(), Level::Expert);
    assert_eq!(rate(&made("rating=2-3 level=hard", 4)).level(), Level::Hard);
    let wing = made(&format!("pattern={HEART} technique=xy-wing"), 4);
    assert_eq!(rate(&wing).technique(), Some(Technique::XyWing));
}

#[test]
fn the_seed_decides_the_puzzle() {
    let [first, again, other] = [5, 5, 6].map(|seed| made("clues=22", seed));
    assert!(first == again && first != other);
}

#[test]
fn an_impossible_order_is_refused_with_its_reason() {
    let open_rows = format!("{}{}{}", "x".repeat(27), ".".repeat(18), "x".repeat(36));
    for (words, reason) in [
        ("clues=16", "needs at least 17 clues to have only one solution, and this would have 16"),
        ("clues=7 rules=jigsaw", "at least 8 clues"),
        ("clues=82", "no room for 82 clues"),
        ("clues=26 symmetry=rotate90", "no pattern with this symmetry has exactly 26"),
        ("clues=11 symmetry=mirror rules=6x6", "exactly 11"),
        ("clues=79 level=hard", "too nearly full"),
        (&format!("pattern={open_rows}"), "row 4 and row 5 are empty"),
        (&format!("pattern={}", "xxxxxx.x.".repeat(9)), "column 7 and column 9 are empty"),
        (&format!("pattern={HEART} symmetry=rotate180"), "needs a clue in row 9, column 8"),
        (&format!("pattern={SPARSE} clues=23"), "that of the pattern is 22"),
        (&format!("pattern={SPARSE} rules=6x6"), "the pattern is 9x9"),
        ("rating=1.8-1.9", "the nearest are 1.7 and 2.0"),
        ("rating=12-99", "the nearest is 11.9"),
        ("rating=0-0.9", "the nearest is 1.0"),
        ("rating=5-6 level=medium", "medium puzzles are rated from 1.5 to 2.3"),
        ("rating=5-6 technique=x-wing", "no higher than 3.2"),
        ("rating=7 rules=6x6", "only up to a rating of 6.4"),
        ("clues=30 technique=x-wing rules=8x8", "only under the classic rules"),
    ] {
        let refusal = Walk::new(order(words), 0).unwrap_err();
        assert!(refusal.to_string().contains(reason) && !refusal.is_bad_luck(), "{refusal}");
    }
    // Across two bands, or with diagonals, the lines cannot change places.
    let across = format!("{}{}{}", "x".repeat(18), ".".repeat(18), "x".repeat(45));
    made(&format!("pattern={across}"), 1);
    made(&format!("pattern={open_rows} rules=diagonal"), 1);
}

#[test]
fn a_walk_gives_up_at_its_limit() {
    let sparse = format!("pattern={SPARSE}");
    for (words, reason) in
        [("clues=17", "the fewest were 2"), ("rating=11", "this difficulty"), (&sparse, "pattern")]
    {
        let mut walk = Walk::new(order(words), 0).unwrap();
        walk.tries.limit = 3;
        let failure = walk.finish().unwrap_err();
        assert!(failure.to_string().contains(reason) && failure.is_bad_luck(), "{failure}");
        assert_eq!(walk.tries.made, 3);
    }
}

#[test]
fn every_rating_of_a_puzzle_is_on_the_scale() {
    for seed in 0..300 {
        let tenths = rate(&Recipe::default().generate(seed).unwrap()).tenths();
        assert!(Ratings::scale().any(|it| it == tenths), "{tenths}");
    }
}

#[test]
fn ranges_and_patterns_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<Ratings>().ok().map(|it| (it.low, it.high));
    let good = ["4.5-6", "4.20", "9-", "-2.5", "1 - 1000"].map(|text| read(text).unwrap());
    assert_eq!(good, [(45, 60), (42, 42), (90, 255), (0, 25), (10, 255)]);
    assert_eq!(["", "-", "6-4", "4.25", "4.", "4.é", "1-2-3", "hard"].map(read), [None; 8]);

    let lines: Pattern = "x 0 . .\n. . . .\n. . . .\n. . . é\n".parse().unwrap();
    assert_eq!("1..............#".parse(), Ok(lines));
    assert_eq!(format!("{:?}", lines.cells), "{r1c1, r4c4}");
    assert!("x".repeat(80).parse::<Pattern>().unwrap_err().to_string().ends_with("this has 80"));
}

#[test]
fn the_list_has_each_solution_once() {
    let mut rng = Rng::new(7);
    let mut grids = vec![(Rules::new(Setup::plain(4)).unwrap(), Grid::empty(4))];
    for (name, kept) in [("9x9", 34), ("6x6,jigsaw", 7), ("8x8,diagonal", 22)] {
        let puzzle = Recipe::default().preset(name.parse().unwrap()).generate(7).unwrap();
        for _ in 0..5 {
            let mut cells: Vec<_> = puzzle.rules().cells().iter().collect();
            rng.shuffle(&mut cells);
            let clues = puzzle.solution().only(cells.into_iter().take(kept).collect());
            grids.push((puzzle.rules().clone(), clues));
        }
    }
    for (rules, grid) in grids {
        let list: Vec<_> = search::solutions(&rules, &grid).map(Result::unwrap).collect();
        let expected = textbook::count(&rules, &grid, u64::MAX, u64::MAX).unwrap().solutions;
        assert_eq!([list.len(), BTreeSet::from_iter(&list).len()], [expected as usize; 2]);
        for full in list {
            assert!(full.open().is_empty() && rules.clashes(&full).is_empty());
            assert_eq!(full.only(grid.filled()), grid);
        }
    }
}

#[test]
fn the_list_of_an_empty_grid_starts_at_once_and_that_of_a_clash_is_empty() {
    let first = search::solutions(Rules::classic(), &Grid::empty(9)).take(2000).flatten();
    assert_eq!(first.collect::<BTreeSet<_>>().len(), 2000);
    let clash = format!("{:.<81}", "11").parse().unwrap();
    assert_eq!(search::solutions(Rules::classic(), &clash).next(), None);
}
