//! No solution: the words for cages, lines or dots that cannot stand together.

use crate::board::CellSet;
use crate::message;
use crate::message::Message;
use crate::rules::{Constraint, Rules};
use crate::search::Clash;

/// A longer list of clues is cut short.
const MOST_NAMED: usize = 6;

/// `None` if no constraint takes part.
pub(super) fn words(rules: &Rules, Clash { givens, constraints }: &Clash) -> Option<Message> {
    constraints.first()?;
    let shown = if constraints.len() > MOST_NAMED { MOST_NAMED - 2 } else { MOST_NAMED };
    let mut named: Vec<Message> =
        constraints.iter().take(shown).map(|&at| rules.constraint(at).title()).collect();
    let count = constraints.len() - named.len();
    named.extend((count > 0).then(|| message!(clue_more, count)));
    let clash = message!(clue_clash, named, givens = givens.len());
    Some(Message::sentences(wrong_total(rules).into_iter().chain([clash])))
}

/// What is wrong with cages that share out the grid, if their sums are not the grid's. That is
/// how a slip in copying a killer usually shows.
fn wrong_total(rules: &Rules) -> Option<Message> {
    let (mut covered, mut total) = (CellSet::EMPTY, 0);
    for constraint in &rules.setup().constraints {
        if let Constraint::Cage(cage) = constraint
            && let Some(sum) = cage.sum.filter(|_| !cage.cells.meets(covered))
        {
            (covered, total) = (covered | cage.cells, total + usize::from(sum));
        }
    }
    let due = rules.cells().len() * (rules.side() + 1) / 2;
    (covered == rules.cells() && total != due).then(|| message!(clue_wrong_total, total, due))
}

#[cfg(test)]
mod tests {
    use crate::diagnose::{Diagnosis, diagnose};
    use crate::{Grid, Rules};

    fn conflict(word: &str, givens: &str) -> (String, usize) {
        let rules = Rules::from_spelling(&format!("4.boxes-2.{word}")).unwrap();
        let grid: Grid = format!("{givens:.<16}").parse().unwrap();
        let Ok(Diagnosis::NoSolution(conflict)) = diagnose(&rules, &grid) else { panic!("{word}") };
        (conflict.message().to_string(), conflict.constraints().len())
    }

    #[test]
    fn only_the_clues_that_clash_are_named() {
        let both = "These cannot all hold: the cage of 3 at row 1, column 1 and the cage of 4 at row 1, column 3.";
        assert_eq!(conflict("cage-AAAB-3.cage-ACAD-4.thermo-DADB", ""), (both.into(), 2));
        let alone = "No grid obeys the cage of 9 at row 1, column 1.";
        assert_eq!(conflict("cage-AAAB-9.cage-DADB-3", ""), (alone.into(), 1));
        let given = "One given digit cannot stand together with the cage of 3 at row 1, column 1.";
        assert_eq!(conflict("cage-AAAB-3.dot-DADB-D1", "...1.4"), (given.into(), 1));
    }

    #[test]
    fn a_miscopied_sum_shows_in_the_total() {
        let (words, clues) = conflict("cages-A10AAAB10BBBA11AAAB10BBB", "");
        assert_eq!(clues, 1);
        assert!(
            words
                .starts_with("The cages add up to 41, but the digits of a full grid add up to 40.")
        );
    }
}
