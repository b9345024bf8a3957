use ninefold_core::{DigitSet, Grid, Rules, text};
use ninefold_game::protocol::ScannedCell;

use super::*;
use crate::state::Select;
use crate::state::testing::{EASY, cell, cells, digit};

const LEFT: Corners = [[0, 0], [40, 0], [40, 40], [0, 40]];
const RIGHT: Corners = [[50, 0], [90, 0], [90, 40], [50, 40]];

fn photo() -> Pixels {
    Pixels { width: 90, height: 40, rgba: Vec::new() }
}

/// `EASY` on the left of two grids, with doubts in the cells at these places.
fn scanned(doubtful: &[usize]) -> Scanned {
    let grid: Grid = EASY.parse().unwrap();
    let read = |(place, cell)| ScannedCell {
        digit: grid.get(cell),
        is_clue: grid.get(cell).is_some(),
        marks: DigitSet::EMPTY,
        doubtful: doubtful.contains(&place),
    };
    let cells = grid.cells().iter().enumerate().map(read).collect();
    Scanned { cells, grids: vec![LEFT, RIGHT], corners: LEFT, straightened: photo() }
}

fn answered(answer: Result<Scanned, ScanRefusal>) -> Scanning {
    let mut scanning = Scanning::of(Rc::new(photo()));
    scanning.apply(ScanAction::Read(Aim::Prominent, answer));
    scanning
}

fn refusal(corners: Option<Corners>) -> ScanRefusal {
    ScanRefusal { reason: Message::verbatim("cut off"), corners }
}

#[test]
fn each_answer_leads_to_the_next_doubtful_cell_and_a_skipped_one_comes_last() {
    let mut review = answered(Ok(scanned(&[0, 2, 80]))).review.unwrap();
    assert_eq!(review.selection.cells, cell(1, 1).into());
    review.apply(ReviewAction::Select(Select::Press(cell(1, 3))));
    review.apply(ReviewAction::Write(Some(digit(4))));
    review.apply(ReviewAction::ChangeInk);
    assert_eq!(review.doubtful(), cells(&[(1, 1), (9, 9)]));
    review.apply(ReviewAction::Confirm);
    assert_eq!(review.selection.cells, cell(1, 1).into());
    review.apply(ReviewAction::Write(None));
    assert!(review.doubtful().is_empty() && review.selected().is_none());

    let read = review.transcript(Rules::classic());
    assert_eq!(read.clues.to_string(), format!(".34{}.", &EASY[3..80]));
    assert_eq!(read.entries.filled(), cell(9, 9).into());
}

#[test]
fn the_text_of_a_reading_holds_both_inks_and_any_few_marks() {
    for (own, marks) in [(0, &[1, 2][..]), (0, &[4]), (1, &[1, 2, 4]), (81, &[4]), (81, &[])] {
        let mut read = scanned(&[]);
        read.cells.iter_mut().take(own).for_each(|cell| cell.is_clue = false);
        read.cells[2].marks = marks.iter().copied().map(digit).collect();
        let cells = answered(Ok(read)).review.unwrap().transcript(Rules::classic());
        let entry = text::read_one(&cells.text(), None).unwrap();
        assert_eq!(
            (entry.clues(), entry.position().only(entry.clues().open()), entry.marks().copied()),
            (cells.clues, cells.entries, cells.marks)
        );
    }
}

#[test]
fn a_refusal_starts_the_corners_from_its_guess_and_a_second_leaves_them_alone() {
    let mut scanning = answered(Err(refusal(Some(RIGHT))));
    scanning.apply(ScanAction::KeepReading);
    scanning.apply(ScanAction::ReadFrame);
    assert_eq!(scanning.wanted, Some(Aim::Corners(RIGHT)));
    scanning.apply(ScanAction::Read(Aim::Corners(RIGHT), Err(refusal(Some(LEFT)))));
    assert_eq!((scanning.frame.unwrap().corners, &scanning.wanted), (RIGHT, &None));
    assert!(scanning.refusal.is_some());
}

#[test]
fn a_look_at_another_grid_that_is_called_off_keeps_the_corrections() {
    let mut scanning = answered(Ok(scanned(&[0])));
    scanning.apply(ScanAction::Review(ReviewAction::Write(Some(digit(2)))));
    let corrected = scanning.review.clone();
    let late = ScanAction::Read(Aim::Grid(1), Ok(scanned(&[])));
    for action in [ScanAction::Adjust, ScanAction::PickGrid(1), ScanAction::KeepReading, late] {
        scanning.apply(action);
    }
    assert_eq!((scanning.review, scanning.frame), (corrected, None));
}

#[test]
fn the_corrections_outlast_the_same_reading_but_not_another() {
    let mut scanning = answered(Ok(scanned(&[0, 2])));
    scanning.apply(ScanAction::Review(ReviewAction::Write(Some(digit(2)))));
    for (doubts, first, left) in [(&[0, 2][..], 2, (1, 3)), (&[4], 5, (1, 5))] {
        let answer = ScanAction::Read(Aim::Corners(LEFT), Ok(scanned(doubts)));
        for action in [ScanAction::Adjust, ScanAction::ReadFrame, answer] {
            scanning.apply(action);
        }
        let review = scanning.review.as_ref().unwrap();
        assert_eq!(review.transcript(Rules::classic()).clues.get(cell(1, 1)), Some(digit(first)));
        assert_eq!(review.doubtful(), cells(&[left]));
    }
}

#[test]
fn a_reading_with_over_twenty_doubts_asks_about_no_cell_at_first() {
    for (count, is_poor) in [(20, false), (21, true)] {
        let review = answered(Ok(scanned(&Vec::from_iter(0..count)))).review.unwrap();
        assert_eq!((review.is_poor(), review.selected().is_none()), (is_poor, is_poor));
    }
}
