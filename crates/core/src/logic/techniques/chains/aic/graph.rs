//! The nodes that a chain may use, and the links between them.

use crate::board::{Cell, CellSet, DigitSet, MAX_SIDE};
use crate::logic::clues::clashes;
use crate::logic::techniques::shared::almost_locked::Als;
use crate::logic::techniques::shared::alternation::Reason;
use crate::logic::{Node, Position, Technique};
use crate::rules::House;

/// Larger sets add few chains, and nobody could follow those.
const LARGEST_SET: usize = 5;

/// Only nodes with a strong link are in the graph: every node of a chain has one.
#[derive(Default)]
pub(super) struct Graph {
    pub(super) vertices: Vec<Vertex>,
    /// The indices of each digit's vertices.
    by_digit: [Vec<usize>; MAX_SIDE],
}

pub(super) struct Vertex {
    pub(super) node: Node,
    /// The cells that see all of the node.
    pub(super) seen: CellSet,
    /// What is true if this is false.
    pub(super) strong: Vec<(usize, Reason)>,
    /// What is false if this is true.
    pub(super) weak: Vec<usize>,
}

impl Vertex {
    /// Whether it rules `other` out by a peer or by its own cell, without a clue.
    pub(super) fn sees(&self, other: Node) -> bool {
        if other.digit == self.node.digit {
            other.cells.is_within(self.seen)
        } else {
            other.cells == self.node.cells && other.cells.len() == 1
        }
    }
}

impl Graph {
    /// The links that chains of `technique` are made of.
    pub(super) fn new(position: &Position, technique: Technique) -> Self {
        let mut graph = Self::default();
        if technique != Technique::XChain {
            for cell in position.cells_with(2) {
                let set = Als { cells: cell.into(), digits: position.candidates()[cell] };
                graph.join_digits(position, set, Reason::Cell);
            }
        }
        if technique != Technique::XyChain {
            let groups = matches!(technique, Technique::GroupedAic | Technique::AlsAic);
            graph.join_places(position, groups);
        }
        if technique == Technique::AlsAic {
            for set in Als::all(position) {
                if (2..=LARGEST_SET).contains(&set.cells.len()) {
                    graph.join_digits(position, set, Reason::Set(set));
                }
            }
        }
        let is_mixed = !matches!(technique, Technique::XChain | Technique::XyChain);
        graph.add_weak_links(is_mixed);
        if is_mixed {
            for pair in clashes(position) {
                if let [Some(on), Some(off)] = pair.map(|candidate| graph.find(candidate.into())) {
                    graph.vertices[on].weak.push(off);
                }
            }
        }
        graph
    }

    fn join_digits(&mut self, position: &Position, set: Als, reason: Reason) {
        let mut earlier = DigitSet::EMPTY;
        for digit in set.digits {
            for other in earlier {
                self.join(position, [other, digit].map(|digit| set.node(position, digit)), reason);
            }
            earlier.insert(digit);
        }
    }

    /// Links the two parts into which a digit's places in a house fall. A part is a cell or, with
    /// `groups`, the cells that the house shares with one other.
    fn join_places(&mut self, position: &Position, groups: bool) {
        let rules = position.rules();
        let with_digits = |&house: &House| rules.digits().iter().map(move |digit| (house, digit));
        for (house, digit) in rules.houses().iter().flat_map(with_digits) {
            let places = position.places(digit) & house.cells();
            let mut split = |part: CellSet| {
                self.join(
                    position,
                    [part, places - part].map(|cells| Node { cells, digit }),
                    Reason::House(house),
                );
            };
            if let (2, Some(first)) = (places.len(), places.first()) {
                split(first.into());
            } else if groups {
                let crossing = |cell: Cell| {
                    rules.houses_of(cell).iter().copied().filter(move |&other| other != house)
                };
                for part in places.iter().flat_map(crossing).map(|other| places & other.cells()) {
                    let rest = places - part;
                    let holds_rest = |other: House| rest.is_within(other.cells());
                    if rest.first().is_some_and(|cell| crossing(cell).any(holds_rest)) {
                        split(part);
                    }
                }
            }
        }
    }

    /// The first reason for a link stands, so the simplest must come first.
    fn join(&mut self, position: &Position, nodes: [Node; 2], reason: Reason) {
        let [a, b] = nodes.map(|node| self.index(position, node));
        if self.vertices[a].strong.iter().all(|&(other, _)| other != b) {
            self.vertices[a].strong.push((b, reason));
            self.vertices[b].strong.push((a, reason));
        }
    }

    fn find(&self, node: Node) -> Option<usize> {
        let alike = &self.by_digit[node.digit.index()];
        alike.iter().copied().find(|&at| self.vertices[at].node.cells == node.cells)
    }

    fn index(&mut self, position: &Position, node: Node) -> usize {
        if let Some(known) = self.find(node) {
            return known;
        }
        self.by_digit[node.digit.index()].push(self.vertices.len());
        let seen = position.rules().common_peers(node.cells);
        self.vertices.push(Vertex { node, seen, strong: Vec::new(), weak: Vec::new() });
        self.vertices.len() - 1
    }

    fn add_weak_links(&mut self, within_cells: bool) {
        for a in 0..self.vertices.len() {
            let vertex = &self.vertices[a];
            let excluded = |other: Node| {
                (within_cells || other.digit == vertex.node.digit) && vertex.sees(other)
            };
            let weak = (0..self.vertices.len()).filter(|&b| excluded(self.vertices[b].node));
            self.vertices[a].weak = weak.collect();
        }
    }
}
