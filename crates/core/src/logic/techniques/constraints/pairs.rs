//! Two cells whose digits go together: dots, X and V, whispers, palindromes and the negative rules.
//!
//! A digit goes if no candidate of the other cell fits it.

use super::finding::Finding;
use crate::board::{Cell, CellSet, DigitSet};
use crate::logic::Position;
use crate::logic::Technique::{self, DotPair, NegativeRule, Palindrome, Whisper, XvPair};
use crate::logic::clues::Clue;
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::rules::{Constraint, DotKind, Negative, Rules};
use crate::{Message, message};

/// The rating where the other cell is filled, or a digit has no partner at all.
const PLAIN: u8 = 11;
const BY_CANDIDATES: u8 = 14;
/// A missing mark is easy to overlook.
const UNMARKED_BY_CANDIDATES: u8 = 22;

pub(crate) fn dots(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(DotPair, position, sink)
}

pub(crate) fn xv(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(XvPair, position, sink)
}

pub(crate) fn whispers(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(Whisper, position, sink)
}

pub(crate) fn palindromes(position: &Position, sink: &mut Sink<'_>) -> Flow {
    find(Palindrome, position, sink)
}

fn find(technique: Technique, position: &Position, sink: &mut Sink<'_>) -> Flow {
    let (rules, clues) = (position.rules(), position.clues(technique));
    if sink.wants(PLAIN) {
        for line in clues.chunk_by(|a, b| a.origin == b.origin) {
            without_partner(position, line, sink)?;
        }
    }
    for clue in clues {
        let (tenths, options) = match clue.open(position).len() {
            1 if sink.wants(PLAIN) => (PLAIN, clue.bare_options(position)),
            2 if sink.wants(BY_CANDIDATES) => (BY_CANDIDATES, clue.options(position)),
            _ => continue,
        };
        let kept = clue.narrowed(rules, options);
        let finding = Finding::keeping(position, clue, tenths, &kept);
        let finding = if tenths == PLAIN { finding } else { finding.by_candidates() };
        finding.offer(sink, &|effect| {
            let mut sentences = vec![rule(rules, clue)];
            match clue.cells.iter().position(|&cell| position.digits().get(cell).is_some()) {
                Some(at) => {
                    let (other, cell, digits) = (clue.cells[at], clue.cells[1 - at], kept[1 - at]);
                    sentences.push(message!(pair_filled, other, theirs = kept[at], cell, digits));
                }
                None => {
                    sentences.extend(each_way(position, [clue.cells[0], clue.cells[1]], effect))
                }
            }
            sentences
        })?;
    }
    MORE
}

/// Digits that go with no digit at all leave a pair, or all the pairs of one `line`.
fn without_partner(position: &Position, line: &[Clue], sink: &mut Sink<'_>) -> Flow {
    let (rules, any) = (position.rules(), position.rules().digits());
    let lonely = |clue: &Clue| any - clue.narrowed(rules, vec![any; 2])[0];
    let cells = CellSet::union_of(line.iter().map(|clue| clue.area));
    if !cells.meets(position.open()) {
        return MORE;
    }
    let digits = line.iter().fold(any, |digits, clue| digits & lonely(clue));
    let mut finding = Finding::about(position, &line[0], PLAIN);
    (finding.effect, finding.cells) = (Effect::remove(position, digits, cells), cells);
    finding.offer(sink, &|_| vec![rule(rules, &line[0]), message!(pair_no_partner, digits)])
}

/// What one cell rules out in all its neighbours that no mark joins it to.
pub(crate) fn negative(position: &Position, sink: &mut Sink<'_>) -> Flow {
    if !sink.wants(PLAIN) && !sink.wants(UNMARKED_BY_CANDIDATES) {
        return MORE;
    }
    let rules = position.rules();
    for pairs in position.clues(NegativeRule).chunk_by(|a, b| a.origin == b.origin) {
        let mut effects: Vec<(Cell, &Clue, Effect)> = Vec::new();
        for (clue, at) in pairs.iter().flat_map(|clue| [(clue, 0), (clue, 1)]) {
            let (cell, neighbour) = (clue.cells[at], clue.cells[1 - at]);
            if !position.open().contains(neighbour) || !sink.wants(unmarked_rating(position, cell))
            {
                continue;
            }
            let kept = clue.narrowed(rules, clue.options(position))[1 - at];
            let lost = position.candidates()[neighbour] - kept;
            match effects.iter_mut().find(|known| known.0 == cell) {
                _ if kept.is_empty() || lost.is_empty() => {}
                Some((.., effect)) => {
                    *effect = effect.clone().and_remove(position, lost, neighbour)
                }
                None => effects.push((cell, clue, Effect::remove(position, lost, neighbour))),
            }
        }
        for (cell, clue, effect) in effects {
            let mut finding = Finding::about(position, clue, unmarked_rating(position, cell));
            (finding.effect, finding.cells) = (effect, cell.into());
            finding.by_candidates().offer(sink, &|effect| {
                let (theirs, digits) = (position.options(cell), effect.lost_digits());
                vec![rule(rules, clue), message!(pair_unmarked, cell, theirs, digits)]
            })?;
        }
    }
    MORE
}

fn unmarked_rating(position: &Position, cell: Cell) -> u8 {
    if position.open().contains(cell) { UNMARKED_BY_CANDIDATES } else { PLAIN }
}

/// What the clue says of its two cells.
fn rule(rules: &Rules, clue: &Clue) -> Message {
    let name = clue.name(rules);
    let has_dots = || rules.setup().constraints.iter().any(|it| matches!(it, Constraint::Dot(_)));
    match clue.constraint(rules) {
        Some(Constraint::Dot(dot)) => match dot.kind {
            DotKind::Difference(gap) => message!(pair_white, name, gap),
            DotKind::Ratio(factor) => message!(pair_black, name, factor),
        },
        Some(Constraint::Xv(xv)) => message!(pair_xv, name, sum = xv.kind.sum()),
        Some(Constraint::Whisper(whisper)) => message!(pair_whisper, name, gap = whisper.gap),
        Some(Constraint::Negative(Negative::Consecutive)) => {
            message!(pair_not_consecutive, has_dots = has_dots())
        }
        Some(Constraint::Negative(Negative::Ratio)) => message!(pair_no_ratio),
        Some(Constraint::Negative(Negative::Xv)) => message!(pair_no_xv),
        _ => message!(pair_palindrome, name, cells = clue.area),
    }
}

/// For each of two empty `cells` that loses something: what the other can be, and what that leaves it.
pub(super) fn each_way(position: &Position, [a, b]: [Cell; 2], effect: &Effect) -> Vec<Message> {
    let kept = |cell: Cell| -> DigitSet {
        position.candidates()[cell].iter().filter(|&it| !effect.losing(it).contains(cell)).collect()
    };
    let sentence = |(cell, other, theirs): (Cell, Cell, DigitSet)| {
        let digits = kept(cell);
        (digits != position.candidates()[cell])
            .then(|| message!(pair_candidates, other, theirs, cell, digits))
    };
    [(a, b, position.candidates()[b]), (b, a, kept(a))].into_iter().filter_map(sentence).collect()
}
