//! The way to the next digit, without the steps that it does not need.
//!
//! Steps are taken as usual until one writes a digit. Then the list is read backwards: a step is
//! kept only if it removes a candidate whose absence a later, kept step counts on.

use super::Technique::{HiddenSingle, NakedSingle};
use super::explain::next_step_within;
use super::patience::Patience;
use super::rating::percent_after;
use super::{Position, Step};
use crate::search::Puzzle;

/// The steps that the next digit needs. The last one writes it, and each follows from `position`
/// and the ones before it. Empty where [`next_step`](super::next_step) gives none. `watch` is told
/// an estimate of the percent that is done.
pub fn next_digit(puzzle: &Puzzle, position: &Position, watch: &mut dyn FnMut(u8)) -> Vec<Step> {
    let (mut position, mut removals) = (position.clone(), Vec::new());
    let mut patience = Patience::new();
    while let Some(step) = next_step_within(puzzle, &position, &mut patience, &mut |_| ()) {
        if step.place().is_some() {
            // The last removal may have opened several singles, and another may need less.
            let singles =
                [HiddenSingle, NakedSingle].map(|single| single.usual_steps(usize::MAX, &position));
            let endings = std::iter::once(&step).chain(singles.iter().flatten());
            let shortest = endings.map(|last| needed_for(last, &removals)).min_by_key(Vec::len);
            return shortest.into_iter().flatten().cloned().collect();
        }
        step.apply_to(&mut position);
        removals.push(step);
        watch(percent_after(removals.len()));
    }
    Vec::new()
}

/// Those of the `earlier` steps on which `last` rests, and then `last`.
fn needed_for<'a>(last: &'a Step, earlier: &'a [Step]) -> Vec<&'a Step> {
    let mut kept = vec![last];
    for step in earlier.iter().rev() {
        if step.eliminate().iter().any(|&gone| kept.iter().any(|later| later.needs_gone(gone))) {
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Candidate;
    use crate::logic::testing::kept_positions;
    use crate::logic::{Role, Technique, next_step};

    /// Whether the reason of `step` can be given in `position` too. The searches for chains offer
    /// only the shortest, so there each strong link is checked instead.
    fn holds(step: &Step, position: &Position) -> bool {
        let found_again = step.technique().steps(position).iter().any(|other| {
            other.place() == step.place()
                && step.eliminate().iter().all(|gone| other.eliminate().contains(gone))
        });
        let (evidence, rules) = (step.evidence(), position.rules());
        let is_drawn = |it: Candidate| {
            evidence.marks().iter().any(|&(marked, role)| marked == it && role != Role::Fin)
        };
        let mut forced = evidence.links().iter().filter(|link| link.is_strong()).map(|l| l.to());
        found_again
            || step.rating().tenths() >= Technique::XCycle.tenths()
                && !evidence.links().is_empty()
                && forced.all(|node| {
                    position.candidates_in(node.cells(), rules.digits()).all(is_drawn)
                        || rules.common_houses(node.cells()).any(|house| {
                            position.candidates_in(house.cells(), node.digit().into()).all(is_drawn)
                        })
                })
    }

    #[test]
    fn a_step_holds_when_all_that_its_premises_leave_out_comes_back() {
        for (technique, _, position, mut loose) in kept_positions() {
            let step = technique.first_step(&position).unwrap();
            for it in loose.clone().candidates().iter() {
                if !position.candidates()[it.cell].contains(it.digit) && step.needs_gone(it) {
                    loose.eliminate(it);
                }
            }
            assert!(holds(&step, &loose), "{}", step.text());
        }
    }

    #[test]
    fn a_story_ends_in_a_true_digit_and_skips_what_that_does_not_need() {
        let mut skipped = 0;
        for (_, puzzle, _, mut position) in kept_positions().step_by(4) {
            let story = next_digit(&puzzle, &position, &mut |_| ());
            let (last, removals) = story.split_last().unwrap();
            let placed = last.place().unwrap();
            assert_eq!(puzzle.solution().get(placed.cell), Some(placed.digit));
            skipped += usize::from(story.first() != next_step(&puzzle, &position).as_ref());
            for step in removals {
                assert!(step.place().is_none() && holds(step, &position), "{}", step.text());
                step.apply_to(&mut position);
            }
            assert!(last.technique() == Technique::Reveal || holds(last, &position));
        }
        assert!(skipped > 10, "{skipped}");
    }
}
