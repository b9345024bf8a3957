//! Tests that take the state through other sizes and rules.

use std::rc::Rc;

use ninefold_core::generate::Recipe;
use ninefold_core::rules::{DisjointGroups, GivenMarks, Setup};
use ninefold_core::{DigitSet, HouseKind, Rules};
use ninefold_game::Game;

use super::testing::{cell, digit};
use super::{Action, Advice, Motion, PlayAction, Select, State, words};

fn generated(list: &str) -> State {
    let puzzle = Recipe::default().preset(list.parse().unwrap()).generate(1).unwrap();
    let mut state = State::default();
    state.apply(Action::Open(Rc::new(Game::new(puzzle.rules(), *puzzle.clues(), 0))));
    state.run_worker();
    state
}

fn empty(setup: Setup) -> State {
    let rules = Rules::new(setup).unwrap();
    let mut state = State::default();
    state.apply(Action::Open(Rc::new(Game::new(&rules, rules.empty_grid(), 0))));
    state
}

#[test]
fn explain_draws_and_applies_every_step_under_each_kind_of_rules() {
    for list in ["4x4", "6x6,jigsaw", "8x8,windoku", "diagonal"] {
        let mut state = generated(list);
        let edge = 100 * state.rules().side() as i32;
        while !state.game().is_finished() {
            (0..3).for_each(|_| state.play(PlayAction::Explain));
            state.run_worker();
            let Advice::Lesson(lesson) = &state.advice else {
                panic!("{list}: {:?}", state.advice)
            };
            let strokes = state.lesson_drawing(lesson).strokes;
            let mut ends = strokes.iter().flat_map(|stroke| [stroke.from, stroke.to]);
            assert!(ends.all(|end| end.x.min(end.y) > 0 && end.x.max(end.y) < edge), "{list}");
            state.play(PlayAction::Explain);
        }
    }
}

#[test]
fn a_variant_opens_on_its_rules_until_the_first_move() {
    let mut state = generated("6x6,diagonal");
    assert_eq!(state.card().unwrap().title.to_string(), "6x6, diagonal");
    assert!(state.announcement.text.ends_with("No digit repeats along a diagonal line."));
    state.enter(state.game().grid().open().first().unwrap(), 1);
    assert_eq!(state.advice, Advice::None);
}

#[test]
fn the_opening_card_leaves_out_the_usual_rule_only_beside_another() {
    let text = |list| generated(list).card().unwrap().text.to_string();
    assert_eq!(text("6x6"), "Put 1 to 6 once in every row, column and box.");
    assert_eq!(text("6x6,diagonal"), "No digit repeats along a diagonal line.");
    assert!(text("6x6,jigsaw,diagonal").contains("and jigsaw region. No digit repeats"));
}

#[test]
fn a_child_is_advised_without_a_word_of_the_trade() {
    let mut state = generated("4x4");
    for action in [PlayAction::Hint, PlayAction::Check, PlayAction::CheckBoard, PlayAction::Map] {
        state.play(action);
        state.run_worker();
        let said = state.announcement.text.to_lowercase();
        assert!(
            ["cell", "digit", "candidate", "single"].iter().all(|it| !said.contains(it)),
            "{said}"
        );
    }
}

#[test]
fn a_cell_is_named_with_the_rules_that_its_place_does_not_give_away() {
    let marks = GivenMarks { cell: cell(1, 1), digits: DigitSet::up_to(2) };
    let setup = "4x4,diagonal".parse::<ninefold_core::Preset>().unwrap().setup();
    let mut state = empty(setup.with(DisjointGroups).with(marks));
    let label = words::cell_label(state.rules(), cell(1, 1), &state.picture()[cell(1, 1)]);
    assert_eq!(
        label.to_string(),
        "Row 1, column 1, empty, the falling diagonal, group 1, one of 1 2"
    );
    state.play(PlayAction::Read(HouseKind::Box));
    assert_eq!(state.announcement.text.matches("Missing 1 2 3 4.").count(), 3);
}

#[test]
fn the_cursor_and_the_digits_reach_the_far_corner_of_the_largest_board() {
    let mut state = empty(Setup::plain(16));
    state.play(PlayAction::Select(Select::Go { to: Motion::Last, extend: false }));
    state.play(PlayAction::Key(digit(16), None));
    assert_eq!(&*state.announcement.text, "Row 16, column 16, G.");
}
