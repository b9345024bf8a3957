use std::rc::Rc;

use ninefold_core::logic::{Technique, all_steps};
use ninefold_game::Layer;

use super::*;
use crate::state::keys::{BenchKey, Command};
use crate::state::testing::{EASY, STUCK, cell, digit, playing, step_for};
use crate::state::{Motion, Select, Tint, words};

struct Desk {
    bench: Bench,
    state: State,
}

impl Desk {
    fn with(tool: Tool, clues: &str) -> Self {
        Self { bench: Bench { tool, ..Bench::default() }, state: playing(clues) }
    }

    fn send(&mut self, action: BenchAction) {
        self.bench.apply(action, &self.state).into_iter().for_each(|it| self.state.apply(it));
    }

    fn key(&mut self, command: Command) {
        self.send(self.bench.command(command, &self.state).expect("the bench has a use for it"));
    }

    /// Selects a cell, and types a digit.
    fn point(&mut self, row: usize, col: usize, value: u8) {
        self.state.selection = crate::state::Selection::of(cell(row, col));
        self.key(Command::Digit(digit(value), None));
    }

    fn label(&self, row: usize, col: usize) -> String {
        let picture = self.bench.drawing(self.state.picture(), &self.state).picture;
        say(&words::cell_label(self.state.rules(), cell(row, col), &picture[cell(row, col)]))
    }

    fn run_worker(&mut self) {
        self.send(BenchAction::InList(ListAction::Follow(Rc::new(self.state.position().unwrap()))));
        while let Some(listing) = self.bench.listing.clone().filter(Listing::is_waiting) {
            let answer = match listing.wanted_step() {
                Some(job) => ListAction::Extend(Rc::new(job.clone()), step_for(&job).map(Rc::new)),
                None => {
                    let job = listing.wanted_list().unwrap().position;
                    let all = all_steps(&job.position(), None);
                    ListAction::Found(Rc::new(job), all)
                }
            };
            self.send(BenchAction::InList(answer));
        }
    }

    fn go(&mut self, to: Motion) {
        self.key(Command::Select(Select::Go { to, extend: false }));
    }
}

#[test]
fn a_cell_says_its_colours_and_those_of_its_candidates() {
    let mut desk = Desk::with(Tool::Colour, EASY);
    desk.point(1, 3, 2);
    desk.key(Command::NextMode);
    desk.key(Command::Digit(digit(2), Some(Layer::Colour)));
    desk.point(1, 3, 4);
    assert_eq!(
        desk.label(1, 3),
        "Row 1, column 3, empty, candidates 1 2 4, red, green, 2 in green, 4 in red"
    );
    desk.point(1, 3, 9);
    assert_eq!(&*desk.state.announcement.text, "No selected cell has the candidate 9.");
    desk.key(Command::Erase(None));
    assert_eq!(
        (desk.label(1, 3).as_str(), desk.state.game().moves()),
        ("Row 1, column 3, empty, candidates 1 2 4", 5)
    );
}

#[test]
fn links_alternate_along_a_chain_and_hide_when_an_end_goes() {
    let mut desk = Desk::with(Tool::Link, EASY);
    for (row, col, value) in [(1, 3, 1), (1, 3, 2), (1, 4, 2), (1, 4, 6)] {
        desk.point(row, col, value);
    }
    desk.key(Command::Escape);
    let written = |state: &State| notation(&drawn_ties(state.game(), &state.live_candidates()), 9);
    assert_eq!(written(&desk.state), "(1=2)r1c3 - (2=6)r1c4");
    assert_eq!(desk.bench.command(Command::Escape, &desk.state), None);
    desk.state.enter(cell(1, 4), 6);
    assert_eq!(written(&desk.state), "(1=2)r1c3");
}

#[test]
fn a_filter_tints_the_cells_that_meet_both_its_parts() {
    let mut desk = Desk::with(Tool::Filter, EASY);
    desk.key(Command::Digit(digit(2), None));
    desk.key(Command::NextMode);
    let picture = desk.bench.drawing(desk.state.picture(), &desk.state).picture;
    assert_eq!([3, 4].map(|col| picture[cell(1, col)].tint), [None, Some(Tint::Focus)]);
    assert_eq!(desk.state.game().moves(), 1);
}

#[test]
fn a_bookmark_is_set_once_and_returned_to_with_any_tool() {
    let mut desk = Desk::with(Tool::Write, EASY);
    desk.key(Command::Bench(BenchKey::Return));
    desk.key(Command::Bench(BenchKey::Bookmark));
    desk.key(Command::Bench(BenchKey::Bookmark));
    assert_eq!(desk.state.game().moves(), 1);
    desk.state.enter(cell(1, 3), 1);
    desk.key(Command::Bench(BenchKey::Return));
    assert!(desk.state.entries().is_empty() && desk.state.game().hints() == 0);
}

#[test]
fn a_step_from_the_list_is_drawn_applied_once_and_counted() {
    let mut desk = Desk::with(Tool::Steps, STUCK);
    desk.key(Command::NextMode);
    desk.send(BenchAction::List(Scope::Here));
    desk.run_worker();
    assert_eq!(desk.state.game().hints(), 1);
    desk.go(Motion::Last);
    let step = desk.bench.listing.as_ref().unwrap().chosen().unwrap().1.step.clone();
    assert!(
        step.technique() > Technique::Swordfish && desk.bench.step_drawing(&desk.state).is_some()
    );
    desk.key(Command::Activate);
    desk.send(BenchAction::Apply);
    assert_eq!((desk.state.game().hints(), desk.state.game().moves()), (2, 1));
    assert!(
        step.eliminate().iter().all(|it| !desk.state.live_candidates()[it.cell].contains(it.digit))
    );
}

#[test]
fn a_solution_is_applied_up_to_the_chosen_step_and_a_wrong_board_has_none() {
    let mut desk = Desk::with(Tool::Steps, EASY);
    desk.send(BenchAction::List(Scope::Solution));
    desk.run_worker();
    (0..3).for_each(|_| desk.go(Motion::Down));
    desk.key(Command::Activate);
    desk.run_worker();
    assert_eq!((desk.state.entries().len(), desk.state.game().hints()), (3, 4));
    assert_eq!(&*desk.state.announcement.text, "48 steps lead from here to the solution.");
    desk.state.enter(cell(1, 3), 1);
    desk.run_worker();
    assert!(desk.state.announcement.text.starts_with("No step follows"));
}
