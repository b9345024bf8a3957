//! The drawing and the sentences of any chain whose nodes are false and true in turn.
//!
//! Skyscrapers, empty rectangles and W-wings are such chains too, and have their links from here.
//! Each has a search and sentences of its own.

use super::almost_locked::Als;
use crate::board::Candidate;
use crate::logic::clues::{Clue, clue_against};
use crate::logic::finder::{Effect, Premises};
use crate::logic::{Evidence, Link, Node, Position, Role, words};
use crate::rules::House;
use crate::{Message, Value, message};

/// A strong link: if not `off`, then `on`. A weak link leads from each hop to the next.
#[derive(Clone, Copy)]
pub(crate) struct Hop {
    pub(crate) off: Node,
    pub(crate) on: Node,
    pub(crate) reason: Reason,
}

/// Why one of two nodes must be true.
#[derive(Clone, Copy)]
pub(crate) enum Reason {
    /// They are the two candidates of a cell.
    Cell,
    /// They are all the places for a digit in this house.
    House(House),
    /// They are two digits of this almost locked set.
    Set(Als),
}

/// What makes each link strong.
pub(crate) fn premises(hops: &[Hop]) -> Premises {
    hops.iter().fold(Premises::default(), |premises, hop| match hop.reason {
        Reason::Cell => premises.and_cells(hop.on.cells),
        Reason::House(house) => premises.and_places(hop.on.digit, [house]),
        Reason::Set(set) => premises.and_cells(set.cells),
    })
}

/// The clues that make its weak links.
pub(crate) fn clues<'a>(position: &'a Position, hops: &[Hop]) -> Vec<&'a Clue> {
    hops.windows(2).filter_map(|two| clue_between(position, two[0].on, two[1].off)).collect()
}

fn clue_between(position: &Position, on: Node, off: Node) -> Option<&Clue> {
    let [on, off] =
        [on, off].map(|Node { cells, digit }| Some(Candidate { cell: cells.single()?, digit }));
    clue_against(position, on?, off?)
}

/// `first_line` is where their [`lines`] start among the step's lines.
pub(crate) fn evidence(hops: &[Hop], first_line: usize, position: &Position) -> Evidence {
    let mut evidence = Evidence::default();
    let mut before = None;
    for (line, &Hop { off, on, .. }) in (first_line..).zip(hops) {
        evidence = evidence
            .with_marks(Role::Off, off.candidates())
            .with_marks(Role::On, on.candidates())
            .with_links(before.replace(on).map(|before| Link::weak(before, off).in_line(line)))
            .with_links([Link::strong(off, on).in_line(line)]);
    }
    hops.iter().fold(evidence, |evidence, hop| match hop.reason {
        Reason::Set(set) => {
            evidence.with_marks(Role::Pattern, position.candidates_in(set.cells, set.digits))
        }
        _ => evidence,
    })
}

/// A line for each hop, then how `effect` follows from one of the chain's two ends being true.
pub(crate) fn lines(position: &Position, hops: &[Hop], effect: &Effect) -> Vec<Message> {
    let mut lines = vec![first(hops[0])];
    lines.extend(hops.windows(2).map(|two| later(position, two[0].on, two[1])));
    lines.push(outcome(position, hops[0].off, hops[hops.len() - 1].on, effect));
    lines.push(words::conclusion(effect));
    lines
}

fn first(Hop { off, on, reason }: Hop) -> Message {
    let Node { cells: places, digit } = on;
    let forced = match reason {
        Reason::Cell => message!(chain_first_cell, digit),
        Reason::House(house) => {
            message!(chain_first_house, house, digit, places = Value::CellsOf(house, places))
        }
        Reason::Set(Als { cells, digits }) => Message::sentences([
            message!(chain_first_set, cells, digits = digits - off.digit.into()),
            message!(chain_set_holds, places, digit),
        ]),
    };
    Message::sentences([message!(chain_suppose, cells = off.cells, digit = off.digit), forced])
}

/// How `before` makes the hop's first node false, and what is then true.
fn later(position: &Position, before: Node, Hop { off, on, reason }: Hop) -> Message {
    let (Node { cells: losers, digit: lost }, Node { cells: places, digit }) = (off, on);
    let (loss, why) = match clue_between(position, before, off) {
        Some(clue) => ("cell", message!(sight_by_clue, name = clue.name(position.rules()))),
        None if before.digit != lost => ("digit", Message::default()),
        None if losers.len() == 1 => ("cell", words::why(position, before.cells, losers)),
        None => ("group", words::why(position, before.cells, losers)),
    };
    match reason {
        Reason::Cell => message!(chain_later_cell, loss, losers, lost, why, digit),
        Reason::House(house) => {
            let places = Value::CellsOf(house, places);
            message!(chain_later_house, loss, losers, lost, why, digit, house, places)
        }
        Reason::Set(Als { cells, digits }) => {
            let digits = digits - lost.into();
            Message::sentences([
                message!(chain_later_set, loss, losers, lost, why, cells, digits),
                message!(chain_set_holds, places, digit),
            ])
        }
    }
}

fn outcome(position: &Position, first: Node, last: Node, effect: &Effect) -> Message {
    let (Node { cells, digit }, Node { cells: other_cells, digit: other }) = (first, last);
    if first == last {
        let outcome = effect.place.is_none().then(|| words::sees_all(position, cells, digit));
        return Message::sentences(
            [message!(chain_contradiction, cells, digit)].into_iter().chain(outcome),
        );
    }
    if digit == other {
        let cells = cells | other_cells;
        let ends = message!(chain_same_ends, cells, digit);
        return Message::sentences([ends, words::sees_all(position, cells, digit)]);
    }
    if cells == other_cells && cells.len() == 1 {
        return message!(chain_one_cell, cell = cells, digit, other);
    }
    let ends = message!(chain_ends, cells, digit, other_cells, other);
    let either_way = effect.eliminations().map(|Candidate { cell, digit }| {
        let (own, far) = if digit == last.digit { (first, last) } else { (last, first) };
        let shared = words::shared(position, own.cells, far.cells);
        message!(chain_either_way, cell, digit, own = own.digit, shared)
    });
    Message::sentences([ends].into_iter().chain(either_way))
}
