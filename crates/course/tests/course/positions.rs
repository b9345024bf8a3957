//! What the stored positions promise, in any disguise.

use std::collections::BTreeSet;

use ninefold_core::logic::{Position, Technique, next_step};
use ninefold_core::rng::Rng;
use ninefold_core::{Puzzle, Rules};
use ninefold_course::{Specimen, drill, example, is_due, practice_puzzle, reach, specimens};
use ninefold_game::protocol::{NextStep, Task, has_lesson};

use crate::topics;

fn all() -> impl Iterator<Item = Specimen> {
    Technique::ALL.iter().flat_map(|&technique| specimens(technique))
}

#[test]
fn every_line_of_the_files_reads_and_is_written_the_same() {
    let files = [
        include_str!("../../positions/explained.txt"),
        include_str!("../../positions/alternatives.txt"),
        include_str!("../../positions/variants.txt"),
    ];
    let lines: BTreeSet<_> = files.iter().flat_map(|file| file.lines().map(String::from)).collect();
    assert_eq!(all().map(|specimen| specimen.to_string()).collect::<BTreeSet<_>>(), lines);
}

#[test]
fn at_every_position_also_shuffled_its_technique_is_the_next_useful_step() {
    let mut rng = Rng::new(14);
    for stored in all() {
        let shuffled = stored.shuffled(&mut rng);
        // A variant has only eight disguises, of which one changes nothing.
        assert!(
            shuffled.position.board != stored.position.board || stored.technique.is_for_variants()
        );
        for specimen in [&stored, &shuffled] {
            let NextStep { puzzle, board, candidates } = &specimen.position;
            assert_eq!(Puzzle::new(puzzle.rules(), *puzzle.clues()).as_ref(), Ok(puzzle));
            assert_eq!(puzzle.solution().only(board.filled()), *board);
            let mut truths = puzzle.solution().digits().filter(|it| board.get(it.cell).is_none());
            assert!(truths.all(|it| candidates[it.cell].contains(it.digit)), "{specimen}");
            assert!(is_due(specimen.technique, &specimen.position.position()), "{specimen}");
        }
    }
}

#[test]
fn a_technique_is_not_due_while_an_easier_one_applies() {
    for Specimen { position: at, .. } in specimens(Technique::XWing) {
        assert!(!is_due(Technique::XWing, &Position::new(&at.puzzle)));
        assert!(!is_due(Technique::XChain, &at.position()));
    }
}

#[test]
fn positions_that_are_shown_without_notes_need_none() {
    for Specimen { position: at, .. } in
        [Technique::FullHouse, Technique::HiddenSingle].into_iter().flat_map(specimens)
    {
        assert_eq!(at.candidates, Rules::classic().candidates(&at.board));
    }
}

#[test]
fn every_technique_has_one_lesson_or_the_page_knows_that_it_has_none() {
    let topics = topics();
    assert!(Technique::CLASSIC.iter().all(|&technique| has_lesson(technique)));
    for technique in Technique::ALL.iter().chain([&Technique::Reveal]) {
        let lessons = topics.iter().filter(|topic| topic.techniques.contains(technique));
        assert_eq!(lessons.count(), usize::from(has_lesson(*technique)), "{technique}");
    }
    let ids: BTreeSet<_> = topics.iter().map(|topic| &topic.id).collect();
    assert_eq!(ids.len(), topics.len());
}

#[test]
fn every_lesson_has_an_example() {
    for topic in topics() {
        let example = example(&topic.id).unwrap_or_else(|| panic!("{}", topic.id));
        match example.task {
            Task::Find(quarry) => {
                assert_eq!(example.findings.steps[0].technique(), quarry.technique)
            }
            _ => assert!(example.slides.len() > 2),
        }
    }
    assert_eq!((example("no-such-lesson"), drill("no-such-lesson", 0)), (None, None));
}

#[test]
fn drills_in_a_row_go_through_all_the_stored_positions() {
    let count = specimens(Technique::XWing).count() as u64;
    let size = |at: NextStep| {
        (at.puzzle.clues().filled().len(), at.board.open().len(), at.candidates.iter().count())
    };
    let dealt = (1000..1000 + count).map(|seed| size(drill("x-wing", seed).unwrap().position));
    let stored = specimens(Technique::XWing).map(|specimen| size(specimen.position));
    assert_eq!(dealt.collect::<BTreeSet<_>>(), stored.collect());
}

#[test]
fn in_every_practice_game_that_is_offered_explain_shows_the_technique() {
    let offered: Vec<_> = topics().into_iter().flat_map(|topic| topic.games).collect();
    assert!(offered.len() > 45, "{offered:?}");
    for &technique in &offered {
        let puzzle = practice_puzzle(technique, technique as u64).unwrap();
        let spot = reach(&puzzle, technique).unwrap();
        assert_eq!(next_step(&puzzle, &spot.position()).unwrap().technique(), technique);
    }
    assert!(!offered.contains(&Technique::DirectClaiming));
    assert_eq!(practice_puzzle(Technique::DirectClaiming, 1), None);
}
