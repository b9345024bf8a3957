use ninefold_core::CellSet;

use super::tests::{loaded, read_as, reading};
use super::*;
use crate::state::testing::{EASY, cell, cells, digit};

/// The regions of a 4x4 jigsaw.
const REGIONS: &str = "1112312234423344";

impl Draft {
    fn choose_list(&mut self, list: &str) {
        self.apply(DraftAction::Choose(list.parse().unwrap()));
    }

    fn stroke(&mut self, cells: CellSet) {
        for (index, cell) in cells.iter().enumerate() {
            let select = if index == 0 { Select::Press(cell) } else { Select::Drag(cell) };
            self.apply(DraftAction::Select(select));
        }
    }

    fn region_sentence(&self) -> Option<String> {
        self.region_fault().map(|fault| fault.to_string())
    }
}

fn region(number: u8) -> CellSet {
    REGIONS.parse::<Grid>().unwrap().cells_by_digit()[usize::from(number - 1)]
}

fn jigsaw() -> Draft {
    let mut draft = Draft::default();
    draft.choose_list("4x4");
    draft.write_at(cell(1, 1), 1);
    draft.choose_list("4x4,jigsaw");
    draft
}

#[test]
fn a_variant_leaves_the_text_alone_and_undo_takes_it_back() {
    let mut draft = loaded(EASY);
    draft.choose_list("diagonal,windoku");
    assert_eq!(draft.text(), EASY);
    assert_eq!(draft.cells().unwrap().rules.preset().unwrap().to_string(), "9x9,diagonal,windoku");
    draft.apply(DraftAction::Undo);
    assert!(draft.rules().is_classic());
}

#[test]
fn another_size_starts_from_the_clues_that_fit_and_each_size_keeps_its_own() {
    let mut draft = loaded(EASY);
    draft.choose_list("4x4");
    assert_eq!((draft.text(), draft.to_keep()), (".3..\n...1\n....\n....".into(), None));
    draft.write_at(cell(4, 4), 2);
    draft.choose_list("9x9");
    assert_eq!((draft.text(), draft.shelved_sides().collect()), (EASY.into(), vec![4]));
    draft.choose_list("4x4,diagonal");
    assert_eq!(draft.text(), ".3..\n...1\n....\n...2");
    assert!(draft.preset().diagonal && draft.clues().is_some());
}

#[test]
fn a_text_that_could_not_be_read_is_tried_at_the_new_size() {
    let found = Found::Fault { message: Message::verbatim("short"), line: None, beginning: None };
    let mut draft = read_as("12\n34", Reading { count: 1, index: 0, found });
    draft.choose_list("12x12");
    let text = draft.unread().unwrap().0.text();
    assert_eq!((&text.bytes[..], text.rules.side(), text.may_resize), (&b"12\n34"[..], 12, false));
}

#[test]
fn rules_that_a_text_brings_outlast_an_edit_and_give_way_to_a_choice() {
    let choice = Choice::from_text(&format!("4x4,jigsaw {REGIONS}")).unwrap();
    let cells = Transcript::new(choice.rules(), Grid::empty(4));
    let mut draft = read_as("a link", reading(Transcript { states_rules: true, ..cells }, 1));
    let mut edited = draft.clone();
    edited.write_at(cell(1, 2), 3);
    assert_eq!((edited.rules(), edited.choice().rules()), (choice.rules(), choice.rules()));
    assert!(edited.text().starts_with(".3..\n"));

    draft.choose_list("4x4,jigsaw,diagonal");
    assert_eq!((draft.region_fault(), draft.rules().blocks()), (None, choice.rules().blocks()));
    assert!(draft.preset().diagonal && !draft.cells().unwrap().states_rules);
}

#[test]
fn strokes_paint_one_region_after_another_and_the_last_fills_itself() {
    let mut draft = jigsaw();
    assert_eq!(draft.region_sentence().unwrap(), "Tap or drag over the 4 cells of region 1.");
    (1..=2).for_each(|number| draft.stroke(region(number)));
    assert_eq!(draft.clues(), None);
    draft.stroke(region(3));
    assert_eq!(draft.choice().regions().to_string(), REGIONS);
    assert_eq!(draft.clues().unwrap().get(cell(1, 1)), Some(digit(1)));

    draft.apply(DraftAction::Undo);
    assert_eq!(draft.choice().regions().filled(), region(1) | region(2));
}

#[test]
fn a_region_of_the_wrong_size_is_named_and_holds_back_the_verdict() {
    let mut draft = jigsaw();
    draft.stroke(region(1) | cell(4, 4).into());
    assert_eq!(draft.region_sentence().unwrap(), "Region 1 has 5 cells, but needs 4.");
    draft.apply(DraftAction::Select(Select::Focus(cell(4, 4))));
    draft.apply(DraftAction::Paint(PaintAction::Fill(Some(digit(3)))));
    assert_eq!(draft.region_sentence().unwrap(), "Region 3 has 1 cell, but needs 4.");
    assert_eq!((draft.clues(), draft.choice().region(digit(3))), (None, cells(&[(4, 4)])));
}

#[test]
fn a_double_tap_on_the_last_cell_of_a_region_paints_once() {
    let mut draft = jigsaw();
    for cell in region(1).iter().flat_map(|cell| [cell, cell]) {
        draft.apply(DraftAction::Select(Select::Press(cell)));
    }
    assert_eq!(draft.choice().region(digit(1)), region(1));
}

#[test]
fn regions_outlast_other_rules_and_are_part_of_the_last_entry() {
    let mut draft = jigsaw();
    draft.stroke(region(1));
    for list in ["4x4", "6x6,jigsaw", "4x4,jigsaw"] {
        draft.choose_list(list);
    }
    assert_eq!(draft.choice().region(digit(1)), region(1));
    let (_, choice) = draft.to_keep().unwrap();
    assert_eq!(Choice::from_text(&choice.to_text()).as_ref(), Some(choice));
    assert_eq!(Choice::from_text(&format!("6x6,jigsaw {REGIONS}")), None);
}

#[test]
fn disjoint_groups_hold_only_once_the_regions_are_whole_and_not_just_lines() {
    for (regions, holds) in [
        (REGIONS, true),
        ("1112312234......", false),
        ("1111222233334444", false),
        ("1234123412341234", false),
    ] {
        let choice = Choice::from_text(&format!("4x4,jigsaw {regions} disjoint")).unwrap();
        assert_eq!(choice.rules().setup().constraints.len(), usize::from(holds), "{regions}");
    }
}
