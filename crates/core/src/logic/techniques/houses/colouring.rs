//! Two-colouring: along links of "exactly one of these two", cells take turns.
//!
//! Simple colouring links the two places of a digit in a house. Remote pairs link cells that see
//! each other and have the same two candidates.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::{Evidence, Link, PartName, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, Value, message};

/// With fewer cells, either technique is a simpler one in disguise.
const FEWEST_CELLS: usize = 4;

pub(crate) fn simple(position: &Position, sink: &mut Sink<'_>) -> Flow {
    for digit in position.rules().digits() {
        let places = position.places(digit);
        let partners = |cell: Cell| {
            let other_place =
                |house: &House| (places & house.cells() & position.peers(cell)).single();
            position.rules().houses_of(cell).iter().filter_map(other_place).collect()
        };
        let mut left = places;
        while let Some(root) = left.first() {
            let tree = Tree::grow(root, partners);
            left -= tree.cells();
            if tree.cells().len() >= FEWEST_CELLS {
                let clash = position.rules().houses().iter().copied().find_map(|house| {
                    let twice = |&colour: &usize| (tree.colours[colour] & house.cells()).len() > 1;
                    Some(((0..2).find(twice)?, house))
                });
                sink.offer(&Colouring { digit, tree, clash })?;
            }
        }
    }
    MORE
}

pub(crate) fn remote_pairs(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let pairs = position.cells_with(2);
    for root in pairs {
        let digits = position.candidates()[root];
        let twins = digits.iter().fold(pairs, |twins, digit| twins & position.places(digit));
        let tree = Tree::grow(root, |cell| twins & position.peers(cell));
        for end in tree.colours[1].iter().filter(|&end| end > root) {
            let path = tree.path_to(end);
            if path.len() >= FEWEST_CELLS {
                sink.offer(&RemotePairs { digits, path })?;
            }
        }
    }
    MORE
}

/// The cells that links reach from a root, breadth first. The root has colour 0.
struct Tree {
    colours: [CellSet; 2],
    /// Parent, then child.
    edges: Vec<(Cell, Cell)>,
}

impl Tree {
    fn grow(root: Cell, linked: impl Fn(Cell) -> CellSet) -> Self {
        let mut tree = Self { colours: [root.into(), CellSet::EMPTY], edges: Vec::new() };
        let (mut parent, mut done) = (root, 0);
        loop {
            let children = linked(parent) - tree.cells();
            let colour = usize::from(tree.colours[0].contains(parent));
            tree.colours[colour] |= children;
            tree.edges.extend(children.iter().map(|child| (parent, child)));
            let Some(&(_, next)) = tree.edges.get(done) else { return tree };
            (parent, done) = (next, done + 1);
        }
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn path_to(&self, end: Cell) -> Vec<Cell> {
        let parent = |cell: &Cell| Some(self.edges.iter().find(|edge| edge.1 == *cell)?.0);
        let mut path: Vec<_> = std::iter::successors(Some(end), parent).collect();
        path.reverse();
        path
    }
}

struct Colouring {
    digit: Digit,
    tree: Tree,
    /// A colour that stands twice in a house.
    clash: Option<(usize, House)>,
}

impl Colouring {
    /// For each link, a house in which the digit has only those two places.
    fn houses(&self, position: &Position) -> impl Iterator<Item = House> {
        self.tree.edges.iter().filter_map(|&(from, to)| {
            let both = CellSet::from(from) | to.into();
            position
                .rules()
                .houses_of(from)
                .iter()
                .copied()
                .find(|house| position.places(self.digit) & house.cells() == both)
        })
    }
}

impl Pattern for Colouring {
    fn technique(&self) -> Technique {
        Technique::SimpleColouring
    }

    fn effect(&self, position: &Position) -> Effect {
        let seeing = |cells: CellSet| CellSet::union_of(cells.iter().map(|c| position.peers(c)));
        let losers = match self.clash {
            Some((colour, _)) => self.tree.colours[colour],
            None => seeing(self.tree.colours[0]) & seeing(self.tree.colours[1]),
        };
        Effect::remove(position, self.digit, losers)
    }

    fn premises(&self, position: &Position) -> Premises {
        Premises::places(self.digit, self.houses(position))
    }

    fn evidence(&self, _: &Position) -> Evidence {
        let at = |cell| Candidate { cell, digit: self.digit };
        Evidence::default()
            .with_covers(self.clash.map(|(_, house)| house))
            .undirected()
            .with_part(PartName::FirstColour, Role::On, self.tree.colours[0].iter().map(at))
            .with_part(PartName::SecondColour, Role::Off, self.tree.colours[1].iter().map(at))
            .with_links(self.tree.edges.iter().map(|&(from, to)| Link::strong(at(from), at(to))))
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let digit = self.digit;
        let houses = self.houses(position);
        let outcome = match self.clash {
            Some((colour, house)) => message!(colouring_clash, digit, house, colour = colour + 1),
            None => message!(colouring_trap, digit, kinds = words::kinds(position)),
        };
        vec![
            message!(
                colouring_pairs,
                digit,
                houses = Value::houses(houses),
                kinds = words::house_kinds(position.rules())
            ),
            message!(colouring_first, cells = self.tree.colours[0]),
            message!(colouring_second, cells = self.tree.colours[1]),
            message!(colouring_either, digit),
            outcome,
            words::conclusion(effect),
        ]
    }
}

/// An even number of cells that have only `digits`, each seeing the next.
struct RemotePairs {
    digits: DigitSet,
    path: Vec<Cell>,
}

impl Pattern for RemotePairs {
    fn technique(&self) -> Technique {
        Technique::RemotePairs
    }

    fn effect(&self, position: &Position) -> Effect {
        let ends = [self.path[0], self.path[self.path.len() - 1]];
        Effect::remove(position, self.digits, position.peers(ends[0]) & position.peers(ends[1]))
    }

    fn premises(&self, _: &Position) -> Premises {
        Premises::cells(self.path.iter().copied().collect::<CellSet>())
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let colour = |first: usize| {
            position
                .candidates_in(self.path[first..].iter().copied().step_by(2).collect(), self.digits)
        };
        // One line between neighbours is enough, so the digits take turns at that too.
        let neighbours = self.path.windows(2).zip(self.digits.iter().cycle());
        let links = neighbours.map(|(cells, digit)| {
            let [from, to] = [cells[0], cells[1]].map(|cell| Candidate { cell, digit });
            Link::weak(from, to)
        });
        Evidence::default()
            .undirected()
            .with_part(PartName::FirstColour, Role::On, colour(0))
            .with_part(PartName::SecondColour, Role::Off, colour(1))
            .with_links(links)
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let (digits, path) = (self.digits, Value::list(self.path.iter().copied()));
        vec![
            message!(remote_path, digits, path, kinds = words::kinds(position)),
            message!(remote_turns),
            message!(remote_ends, digits, kinds = words::kinds(position)),
            words::conclusion(effect),
        ]
    }
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique::{RemotePairs, SimpleColouring};
    use crate::logic::testing::{found, sketch};

    #[test]
    fn a_cell_that_sees_both_colours_loses_the_digit() {
        let position = sketch("4 in r1 = 11 15; 4 in c5 = 15 55; 4 in r5 = 55 52");
        assert_eq!(found(SimpleColouring, &position), ["r2c2-4 r3c2-4 r4c1-4 r6c1-4"]);
    }

    #[test]
    fn a_colour_that_stands_twice_in_a_house_is_false() {
        let position = sketch("4 in r1 = 11 15; 4 in c5 = 15 55; 4 in r5 = 55 52; 4 in c2 = 52 22");
        assert_eq!(found(SimpleColouring, &position), ["r1c1-4 r2c2-4 r5c5-4"]);
    }

    #[test]
    fn remote_pairs_need_an_even_number_of_cells() {
        assert_eq!(
            found(RemotePairs, &sketch("11 15 55 59 = 27")),
            ["r1c9-2 r1c9-7 r5c1-2 r5c1-7"]
        );
        assert!(found(RemotePairs, &sketch("11 15 55 = 27")).is_empty());
    }
}
