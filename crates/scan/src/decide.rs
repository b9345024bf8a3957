//! Takes the likeliest reading whose clues have exactly one solution.
//!
//! A cost is a negative log-probability, counted from that of the cell's likeliest reading. Sets of
//! changes to the clues are tried from the cheapest up, and only as far as `BUDGET`. What was read
//! clearly costs more than that to change, so a misprint and a player's mistake stay as written.

use std::array;

use ninefold_core::Digit;
use ninefold_core::search::classic;

use crate::classify::Odds;
use crate::{Reading, ranking};

/// A reading may be about 400 times less likely than the likeliest.
const BUDGET: f32 = 6.0;
const MOST_TRIES: usize = 600;
/// How much likelier a player is to write the right digit than a given wrong one. It is set low, to
/// settle only what is hard to read.
const TRUST_IN_THE_PLAYER: f32 = 40.0;
/// A cell is doubtful below this probability: usually, and where the reading has a fault.
const SURE: f32 = 0.9;
const SURE_OF_A_FAULT: f32 = 0.99;

type Numbers = [u8; 81];

/// Gives `cell` this `clue`, or none for 0.
#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    clue: u8,
    cost: f32,
}

pub(crate) fn decide(odds: &[Odds; 81], clue_odds: &[f32; 81]) -> [Reading; 81] {
    let is_clue = clue_odds.map(|logit| 1.0 / (1.0 + (-logit).exp()));
    // The probability of each clue in each cell, with that of none first.
    let chances: [[f32; 10]; 81] = array::from_fn(|cell| {
        let mut chances = odds[cell].digits.map(|chance| chance * is_clue[cell]);
        chances[0] += 1.0 - is_clue[cell];
        chances
    });
    let first = chances.map(|chances| ranking(&chances)[0] as u8);
    let (clues, solution) = search(&first, &chances).map_or((first, None), |it| (it.0, Some(it.1)));

    array::from_fn(|cell| {
        let seen = &odds[cell];
        let right = solution.map(|solution| solution[cell]);
        let digit = match clues[cell] {
            0 => players_digit(seen, is_clue[cell], right),
            clue => clue,
        };
        let is_faulty = right.is_none_or(|right| digit != 0 && digit != right);
        let sure = if is_faulty { SURE_OF_A_FAULT } else { SURE };
        let doubtful = clues[cell] != first[cell]
            || seen.digits[usize::from(digit)] < sure
            || digit != 0 && is_clue[cell].max(1.0 - is_clue[cell]) < SURE
            || clashes(&clues, cell);
        Reading {
            digit: Digit::new(digit),
            is_clue: clues[cell] != 0,
            doubtful,
            ..Reading::default()
        }
    })
}

/// What a cell without a clue holds, given the digit that would be `right` there.
fn players_digit(seen: &Odds, is_clue: f32, right: Option<u8>) -> u8 {
    let any_digit = 1.0 - seen.digits[0];
    if any_digit * (1.0 - is_clue) <= seen.digits[0] {
        return 0;
    }
    let mut chances = seen.digits;
    if let Some(right) = right {
        chances[usize::from(right)] *= TRUST_IN_THE_PLAYER;
    }
    ranking(&chances[1..])[0] as u8 + 1
}

/// The cheapest proper clues, and their solution.
fn search(first: &Numbers, chances: &[[f32; 10]; 81]) -> Option<(Numbers, Numbers)> {
    let mut changes = Vec::new();
    for (cell, chances) in chances.iter().enumerate() {
        for clue in (0..10).filter(|&clue| clue != first[cell]) {
            let cost = (chances[usize::from(first[cell])] / chances[usize::from(clue)]).ln();
            changes.extend((cost <= BUDGET).then_some(Change { cell, clue, cost }));
        }
    }
    let order = ranking(&changes.iter().map(|change| -change.cost).collect::<Vec<_>>());
    let changes: Vec<Change> = order.into_iter().map(|index| changes[index]).collect();

    // A set leads to two dearer ones: the next change is added, or it replaces the last.
    let mut waiting: Vec<(f32, Vec<usize>)> = vec![(0.0, Vec::new())];
    for _ in 0..MOST_TRIES {
        let cheapest = (0..waiting.len()).min_by(|&a, &b| waiting[a].0.total_cmp(&waiting[b].0))?;
        let (_, set) = waiting.swap_remove(cheapest);
        let mut clues = *first;
        set.iter().for_each(|&index| clues[changes[index].cell] = changes[index].clue);
        if let Some(solution) = only_solution(&clues) {
            return Some((clues, solution));
        }
        let next = set.last().map_or(0, |last| last + 1);
        if next < changes.len() {
            for kept in set.len().saturating_sub(1)..=set.len() {
                let set = [&set[..kept], &[next]].concat();
                let cost = set.iter().map(|&index| changes[index].cost).sum();
                waiting.extend((cost <= BUDGET).then_some((cost, set)));
            }
        }
    }
    None
}

fn only_solution(clues: &Numbers) -> Option<Numbers> {
    let mut only = None;
    classic::solve_each(
        &[clues],
        |clues| clues,
        |_, [one, another]| {
            only = one.filter(|_| another.is_none());
        },
    );
    only
}

pub(crate) fn is_proper(clues: &Numbers) -> bool {
    only_solution(clues).is_some()
}

fn clashes(clues: &Numbers, cell: usize) -> bool {
    let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let is_peer = |other| other != cell && (0..3).any(|it| houses(cell)[it] == houses(other)[it]);
    clues[cell] != 0 && (0..81).any(|other| clues[other] == clues[cell] && is_peer(other))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Its solution starts 534678912.
    const PUZZLE: &[u8; 81] =
        b"530070000600195000098000060800060003400803001700020006060000280000419005000080079";
    const CLUE: f32 = 9.0;

    fn torn(likelier: u8, other: u8, chance: f32) -> Odds {
        let mut digits = [1e-4; 10];
        digits[usize::from(other)] = chance;
        digits[usize::from(likelier)] = 0.999 - chance;
        Odds { digits, marks: 0.0, handwritten: 0.0 }
    }

    /// Decides on the puzzle with one cell seen otherwise, and gives that cell's reading.
    fn reading(cell: usize, seen: Odds, clue_odds: f32) -> (u8, bool, bool) {
        let mut odds = PUZZLE.map(|digit| torn(digit - b'0', digit - b'0', 1e-4));
        let mut inks = [CLUE; 81];
        (odds[cell], inks[cell]) = (seen, clue_odds);
        let readings = decide(&odds, &inks);
        for other in (0..81).filter(|&other| other != cell) {
            assert_eq!(readings[other].digit, Digit::new(PUZZLE[other] - b'0'));
        }
        let Reading { digit, is_clue, doubtful, .. } = readings[cell];
        (digit.map_or(0, Digit::get), is_clue, doubtful)
    }

    #[test]
    fn a_smudged_clue_is_read_so_that_there_is_a_solution_and_is_doubtful() {
        assert_eq!(reading(0, torn(6, 5, 0.05), CLUE), (5, true, true));
        assert_eq!(reading(0, torn(5, 6, 0.001), CLUE), (5, true, false));
    }

    #[test]
    fn a_clear_misprint_stays() {
        assert_eq!(reading(0, torn(6, 5, 1e-4), CLUE), (6, true, true));
        assert_eq!(reading(2, torn(1, 4, 1e-4), CLUE), (1, true, false));
    }

    #[test]
    fn a_clear_mistake_of_the_player_stays_and_a_scrawl_is_taken_to_be_right() {
        assert_eq!(reading(2, torn(9, 4, 0.001), -CLUE), (9, false, false));
        assert_eq!(reading(2, torn(9, 4, 0.3), -CLUE), (4, false, true));
    }

    #[test]
    fn a_neat_mistake_that_looks_like_type_goes_to_the_player() {
        assert_eq!(reading(2, torn(1, 4, 1e-4), 3.0), (1, false, true));
    }

    #[test]
    fn a_pencil_mark_does_not_become_a_digit_by_being_right() {
        assert_eq!(reading(2, torn(0, 4, 0.3), -CLUE), (0, false, true));
    }
}
