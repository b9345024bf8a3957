//! Generating to a level and to a technique.

use ninefold::generate::{Hunt, Method, Recipe};
use ninefold::logic::{Level, Position, Technique, explain, rate};
use ninefold::{Puzzle, Symmetry, count};

fn spare_clues(puzzle: &Puzzle) -> usize {
    let clues = puzzle.clues();
    clues.digits().filter(|clue| count(&clues.with(clue.cell, None), 2) == 1).count()
}

#[test]
fn every_recipe_gives_every_level() {
    for (seed, &symmetry) in (0..).zip(Symmetry::ALL) {
        for method in [Method::Dig, Method::Grow] {
            for &level in Level::ALL {
                let recipe = Recipe::default().symmetry(symmetry).method(method);
                let puzzle = recipe.generate_for(level, seed).unwrap();
                assert_eq!(Puzzle::new(*puzzle.clues()), Ok(puzzle));
                assert_eq!((rate(&puzzle).level(), rate(&puzzle).is_exact()), (level, true));
                let clues = puzzle.clues().filled();
                assert!(clues.iter().all(|cell| (symmetry.group(cell) - clues).is_empty()));
            }
        }
    }
}

#[test]
fn only_easy_and_medium_keep_spare_clues_and_they_open_widely() {
    for seed in 0..5 {
        for &level in Level::ALL {
            let puzzle = Recipe::default().generate_for(level, seed).unwrap();
            if level > Level::Medium {
                assert_eq!(spare_clues(&puzzle), 0);
                continue;
            }
            let steps = Technique::HiddenSingle.steps(&Position::new(&puzzle));
            let cells: ninefold::CellSet =
                steps.iter().filter_map(|s| Some(s.place()?.cell)).collect();
            assert!(cells.len() >= 3 && puzzle.clues().filled().len() >= 28, "{}", puzzle.clues());
        }
    }
}

#[test]
fn a_technique_of_the_scale_is_the_hardest_step() {
    use Technique::*;
    for technique in [FullHouse, NakedSingle, NakedPair, Skyscraper, UniqueRectangle1, ForcingChain]
    {
        let puzzle = Recipe::default().generate_for(technique, 1).unwrap();
        assert_eq!(rate(&puzzle).technique(), Some(technique));
    }
}

#[test]
fn a_teaching_technique_turns_up_in_the_explanation() {
    for technique in [Technique::WWing, Technique::XyChain] {
        let puzzle = Recipe::default().generate_for(technique, 1).unwrap();
        assert!(explain(&puzzle).steps().iter().any(|step| step.technique() == technique));
    }
}

#[test]
fn chains_of_one_digit_finish_what_the_techniques_below_three_strong_links_leave() {
    for technique in [Technique::XCycle, Technique::ForcingXChain] {
        let puzzle = Recipe::default().generate_for(technique, 1).unwrap();
        assert!(rate(&puzzle).tenths() >= Technique::ThreeStrongLinks.tenths());
        let easier = Technique::ALL.iter().take_while(|&&t| t != Technique::ThreeStrongLinks);
        let known: Vec<_> = easier.chain([&technique]).collect();
        let mut position = Position::new(&puzzle);
        while let Some(step) = known.iter().find_map(|known| known.first_step(&position)) {
            position.apply(&step);
        }
        assert!(position.is_solved(), "{}", puzzle.clues());
    }
}

#[test]
#[ignore = "takes half a minute or more"]
fn a_hunt_works_its_way_up_to_a_dynamic_plus_chain() {
    let rating = rate(&Recipe::default().generate_for(Technique::DynamicPlusChain, 1).unwrap());
    assert_eq!((rating.technique(), rating.is_exact()), (Some(Technique::DynamicPlusChain), true));
}

#[test]
fn variations_of_a_near_miss_stay_minimal_and_symmetric() {
    let symmetry = Symmetry::Rotate180;
    for seed in 0..4 {
        let puzzle =
            Recipe::default().symmetry(symmetry).generate_for(Technique::XWing, seed).unwrap();
        let (clues, filled) = (puzzle.clues(), puzzle.clues().filled());
        assert_eq!(Puzzle::new(*clues), Ok(puzzle));
        for group in filled.iter().map(|cell| symmetry.group(cell)) {
            assert!((group - filled).is_empty() && count(&clues.only(!group), 2) == 2, "{clues}");
        }
    }
}

#[test]
fn a_hunt_in_steps_finds_the_puzzle_of_the_single_call() {
    let mut hunt = Hunt::new(Recipe::default(), Level::Expert, 3);
    let puzzle = std::iter::repeat_with(|| hunt.step().unwrap()).flatten().next();
    assert_eq!(puzzle, Recipe::default().generate_for(Level::Expert, 3).ok());
    assert_ne!(puzzle, Recipe::default().generate_for(Level::Expert, 4).ok());
}

#[test]
fn a_hunt_ends_at_its_limit_and_says_so() {
    let mut hunt = Hunt::new(Recipe::default(), Technique::HiddenQuad, 1).effort(5);
    let message = hunt.finish().unwrap_err().to_string();
    assert!(message.starts_with("no puzzle that needs \"Hidden quad\" turned up in 5 tries"));
    assert_eq!((hunt.tried(), hunt.limit()), (5, 5));
    assert!(!hunt.step().unwrap_err().is_impossible());
}

#[test]
fn a_technique_that_nothing_needs_is_refused_at_once() {
    let mut hunt = Hunt::new(Recipe::default(), Technique::DirectClaiming, 1);
    assert!(hunt.step().unwrap_err().to_string().contains("an easier technique"));
    assert!(hunt.step().unwrap_err().is_impossible());
    let mut hunt = Hunt::new(Recipe::default(), Technique::DeathBlossom, 1);
    assert!(hunt.step().unwrap_err().to_string().contains("do without it"));
    let mut offered = ninefold_core::generate::Goal::techniques();
    assert!(offered.all(|technique| technique.name() != Technique::DirectClaiming.name()));
}
