//! Players on different releases must get the same daily puzzles, so one day's are kept. The browser
//! tests expect the same of the page.

use ninefold_core::generate::Recipe;
use ninefold_core::logic::Level;
use ninefold_core::{Puzzle, link};
use ninefold_game::{Daily, Date};

use crate::support::christmas;

fn puzzle(daily: Daily) -> Puzzle {
    let recipe = Recipe::default().preset(daily.preset()).symmetry(Daily::SYMMETRY);
    recipe.generate_for(daily.level(), daily.seed().into()).unwrap()
}

#[test]
fn the_puzzles_of_a_day_never_change() {
    let line = |&level: &Level| format!("{level} {}\n", puzzle(christmas(level)).clues());
    let puzzles: String = Level::ALL.iter().map(line).collect();
    assert_eq!(puzzles, include_str!("../samples/daily-2026-12-25.txt"));
}

#[test]
fn the_killers_of_a_week_never_change() {
    let line = |day| {
        let killer = puzzle(Daily::killer(Date::new(2026, 12, day).unwrap()));
        format!("2026-12-{day} {}\n", link::to_puzzle(killer.rules(), killer.clues()))
    };
    assert_eq!(
        (25..=31).map(line).collect::<String>(),
        include_str!("../samples/daily-killers.txt")
    );
}
