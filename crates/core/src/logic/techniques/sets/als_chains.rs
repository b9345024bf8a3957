//! The ALS-XY-wing and longer chains of almost locked sets.
//!
//! Neighbours in the chain are joined by a digit that at most one of them can hold. If the first
//! set lacks Z, it holds its joint, which the second then lacks, and so on until the last set holds
//! Z. So one end holds Z, and a cell that sees every Z of both ends loses it.
//!
//! The search starts from each candidate that might go. It adds one set at a time to all chains
//! from the sets that this candidate sees, and keeps for each group of places the chain with the
//! fewest cells. That costs one pass over the web for each length, however many chains there are.

use super::web::Web;
use crate::board::{CellSet, Digit, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::{Evidence, Link, PartName, Position, Role, Technique, words};
use crate::{Message, message};

/// Nobody could follow more sets.
const LONGEST: usize = 8;
/// The joints that a search may look at.
const WORK: usize = 30_000_000;

pub(crate) fn xy_wing(position: &Position, sink: &mut Sink<'_>) -> Flow {
    chains(position, 3, 3, sink)
}

pub(crate) fn longer(position: &Position, sink: &mut Sink<'_>) -> Flow {
    chains(position, 4, LONGEST, sink)
}

/// For each candidate, offers its shortest chains of `fewest` to `most` sets.
fn chains(position: &Position, fewest: usize, most: usize, sink: &mut Sink<'_>) -> Flow {
    let web = &Web::new(position);
    let mut search = Search { web, rivals: rivals(web), hops: Vec::new(), work: 0 };
    for target in position.candidates().iter() {
        let is_end: Vec<_> = (0..web.sets.len()).map(|set| web.loses_to(set, target)).collect();
        search.hops.clear();
        let starts = (0..web.sets.len()).filter(|&set| is_end[set]);
        let mut held = search.pass_through(starts.map(|set| (None, set, target.digit)));
        for length in 2..=most {
            let (ends, middles): (Vec<_>, Vec<_>) =
                search.entries(&held).into_iter().partition(|&(_, set, _)| is_end[set]);
            let ends = ends.into_iter().filter(|end| length >= fewest && end.2 != target.digit);
            let mut found = false;
            for (before, set, lost) in ends {
                let mut sets = vec![(set, lost)];
                sets.extend(search.back(before).map(|hop| (hop.set, hop.lost)));
                sets.reverse();
                // Cells of two candidates make an XY-wing or an XY-chain.
                let has_a_set = sets.iter().any(|&(set, _)| web.sets[set].als.cells.len() > 1);
                // There and back again is an ALS-XZ.
                if has_a_set && (length > 3 || sets[0].0 != set) {
                    found = true;
                    sink.offer(&Chain { web, sets })?;
                }
            }
            if found || length == most || middles.is_empty() {
                break;
            }
            held = search.pass_through(middles.into_iter());
        }
        if search.work > WORK {
            break;
        }
    }
    MORE
}

/// For each group, the groups that are false if it is true.
fn rivals(web: &Web) -> Vec<Vec<usize>> {
    let of = |at: usize| {
        let (own, groups) = (&web.groups[at], web.groups.iter().enumerate());
        let rivals = groups
            .filter(|(_, it)| it.node.digit == own.node.digit && it.node.cells.is_within(own.seen));
        rivals.map(|(rival, _)| rival).collect()
    };
    (0..web.groups.len()).map(of).collect()
}

/// The last set of a chain so far, and the digit that it lost.
#[derive(Clone, Copy)]
struct Hop {
    before: Option<usize>,
    set: usize,
    lost: Digit,
    /// Those of all sets so far.
    cells: usize,
}

/// A hop, and a set that it deprives of a digit.
type Entry = (Option<usize>, usize, Digit);

struct Search<'a> {
    web: &'a Web,
    rivals: Vec<Vec<usize>>,
    hops: Vec<Hop>,
    work: usize,
}

impl Search<'_> {
    /// For each group, the cheapest hop among `entries` that makes it true.
    fn pass_through(&mut self, entries: impl Iterator<Item = Entry>) -> Vec<Option<usize>> {
        let mut held = vec![None; self.web.groups.len()];
        for (before, set, lost) in entries {
            let own = &self.web.sets[set];
            let cells = own.als.cells.len() + before.map_or(0, |hop| self.hops[hop].cells);
            self.hops.push(Hop { before, set, lost, cells });
            for digit in own.als.digits - lost.into() {
                self.keep_cheaper(&mut held[own.group(digit)], self.hops.len() - 1);
            }
            self.work += own.als.digits.len();
        }
        held
    }

    /// The sets that lose a digit to the `held` groups. None holds, or lies in, an earlier one,
    /// but a chain may come back to its first set.
    fn entries(&mut self, held: &[Option<usize>]) -> Vec<Entry> {
        let mut denied = vec![None; held.len()];
        for (rivals, hop) in self.rivals.iter().zip(held) {
            let Some(hop) = *hop else { continue };
            rivals.iter().for_each(|&rival| self.keep_cheaper(&mut denied[rival], hop));
            self.work += rivals.len();
        }
        let cells = |set: usize| self.web.sets[set].als.cells;
        let are_apart = |a: CellSet, b: CellSet| !a.is_within(b) && !b.is_within(a);
        let differs = |earlier: Hop, set: usize| match earlier.before {
            Some(_) => are_apart(cells(earlier.set), cells(set)),
            None => set == earlier.set || !cells(set).is_within(cells(earlier.set)),
        };
        let mut entries = Vec::new();
        for (group, hop) in self.web.groups.iter().zip(denied).filter(|(_, hop)| hop.is_some()) {
            let is_new = |&&set: &&usize| self.back(hop).all(|earlier| differs(earlier, set));
            entries
                .extend(group.sets.iter().filter(is_new).map(|&set| (hop, set, group.node.digit)));
        }
        self.work += held.len() + entries.len();
        entries
    }

    fn keep_cheaper(&self, best: &mut Option<usize>, hop: usize) {
        if best.is_none_or(|best| self.hops[hop].cells < self.hops[best].cells) {
            *best = Some(hop);
        }
    }

    fn back(&self, last: Option<usize>) -> impl Iterator<Item = Hop> {
        std::iter::successors(last.map(|at| self.hops[at]), |hop| Some(self.hops[hop.before?]))
    }
}

struct Chain<'a> {
    web: &'a Web,
    /// Each set, with the digit that it loses: Z for the first, and a joint for the others.
    sets: Vec<(usize, Digit)>,
}

impl Chain<'_> {
    fn cells(&self) -> CellSet {
        CellSet::union_of(self.sets.iter().map(|&(set, _)| self.web.sets[set].als.cells))
    }

    /// The digit that the set at `index` is shown to hold.
    fn held(&self, index: usize) -> Digit {
        self.sets[(index + 1) % self.sets.len()].1
    }
}

impl Pattern for Chain<'_> {
    fn technique(&self) -> Technique {
        if self.sets.len() == 3 { Technique::AlsXyWing } else { Technique::AlsChain }
    }

    fn tenths(&self) -> u8 {
        self.technique().tenths() + (self.cells().len().saturating_sub(4) / 2) as u8
    }

    fn effect(&self, position: &Position) -> Effect {
        let (first, last) = (self.sets[0], self.sets[self.sets.len() - 1]);
        self.web.one_holds(
            position,
            &[first.0, last.0],
            DigitSet::from_iter([self.held(0), last.1]),
        )
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.cells())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let als = |index: usize| self.web.sets[self.sets[index].0].als;
        let marks = |index| position.candidates_in(als(index).cells, als(index).digits);
        let last = self.sets.len() - 1;
        let mut evidence = Evidence::default()
            .with_part(PartName::FirstSet, Role::Pattern, marks(0))
            .with_part(PartName::MiddleSet, Role::Fin, (1..last).flat_map(marks))
            .with_part(
                PartName::LastSet,
                Role::Partner,
                marks(last).filter(|_| self.sets[0].0 != self.sets[last].0),
            );
        for (index, &(_, lost)) in self.sets.iter().enumerate() {
            let [off, on] = [lost, self.held(index)].map(|digit| als(index).node(position, digit));
            let joint = index
                .checked_sub(1)
                .map(|before| Link::weak(als(before).node(position, lost), off));
            let links = joint.into_iter().chain([Link::strong(off, on)]);
            evidence = evidence.with_links(links.map(|link| link.in_line(index + 1)));
        }
        evidence
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let als = |index: usize| self.web.sets[self.sets[index].0].als;
        let (count, digit) = (self.sets.len(), self.sets[0].1);
        let is_ring = self.sets[0].0 == self.sets[count - 1].0;
        let mut lines = vec![message!(sets_opening, count = count - usize::from(is_ring))];
        for (index, &(_, lost)) in self.sets.iter().enumerate() {
            let (cells, digits, held) = (als(index).cells, als(index).digits, self.held(index));
            lines.push(match index.checked_sub(1) {
                None => message!(sets_first, cells, digits, lost, held),
                Some(before) => {
                    let [from, to] = [before, index].map(|at| als(at).node(position, lost).cells);
                    let why = words::why(position, from, to);
                    let place = match index + 1 == count {
                        true if is_ring => "first",
                        true => "last",
                        false if count == 3 => "only",
                        false => "middle",
                    };
                    message!(sets_next, place, cells, digits, lost, held, why)
                }
            });
        }
        let others = effect.lost_digits() - digit.into();
        let alike = (!others.is_empty()).then(|| message!(sets_alike, digits = others));
        let outcome = message!(sets_outcome, is_ring, digit, kinds = words::kinds(position));
        lines.push(Message::sentences([outcome].into_iter().chain(alike)));
        lines.push(words::conclusion(effect));
        lines
    }
}
