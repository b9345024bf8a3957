//! The rarer rectangles: unique rectangle type 6, hidden ones and avoidable ones.
//!
//! Take four cells in two rows, two columns and two boxes. If none is a clue, they cannot end up
//! with only two digits between them: swapping those would give a second solution. That holds
//! whichever candidates are already gone, and also for digits that the player has placed.

use super::ways_out::danger;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::logic::finder::{Effect, Flow, MORE, Pattern, Premises, Sink};
use crate::logic::{Evidence, Link, PartName, Position, Role, Technique, words};
use crate::rules::House;
use crate::{Message, Value, message};

pub(crate) fn type_6(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_open(position, |rectangle| {
        let [pivot, _, opposite, _] = rectangle.corners;
        if opposite < pivot || position.candidates()[opposite] != rectangle.digits {
            return MORE;
        }
        for digit in rectangle.digits {
            let ([top, left], [bottom, right]) =
                (lines(position, pivot), lines(position, opposite));
            let mut sides = [[top, bottom], [left, right]].into_iter();
            if let Some(lines) = sides.find(|&lines| rectangle.confines(position, digit, lines)) {
                sink.offer(&Avoidance { rectangle, way: Way::Diagonal(digit, lines) })?;
            }
        }
        MORE
    })
}

pub(crate) fn hidden(position: &Position, sink: &mut Sink<'_>) -> Flow {
    each_open(position, |rectangle| {
        let [row, column] = lines(position, rectangle.corners[2]);
        for digit in rectangle.digits {
            if rectangle.confines(position, digit, [row, column]) {
                sink.offer(&Avoidance { rectangle, way: Way::Hidden(digit, [row, column]) })?;
            }
        }
        MORE
    })
}

pub(crate) fn avoidable(position: &Position, sink: &mut Sink<'_>) -> Flow {
    let free = position.rules().cells() - position.givens();
    for pivot in free - position.open() {
        for corners @ [_, a, opposite, b] in rectangles(position, pivot, free) {
            let digit_of = |cell| position.digits().get(cell);
            let digits: DigitSet = [pivot, a, b].into_iter().filter_map(digit_of).collect();
            let rectangle = Rectangle { corners, digits };
            let open = rectangle.cells() & position.open();
            if digits.len() != 2 || !open.contains(opposite) {
                continue;
            }
            if open.len() == 1 {
                sink.offer(&Avoidance { rectangle, way: Way::LastCorner })?;
            } else if let Some(extra) = (position.digits_in(open) - digits).single()
                && open.is_within(position.places(extra))
                && open.iter().all(|cell| position.candidates()[cell].len() == 2)
            {
                sink.offer(&Avoidance { rectangle, way: Way::LastTwo(extra) })?;
            }
        }
    }
    MORE
}

/// The row and the column of `cell`.
fn lines(position: &Position, cell: Cell) -> [House; 2] {
    [position.rules().rows()[cell.row()], position.rules().columns()[cell.col()]]
}

/// The rectangles within `allowed` that start at `pivot` and lie in two boxes. Only plain rules
/// have any.
fn rectangles(
    position: &Position,
    pivot: Cell,
    allowed: CellSet,
) -> impl Iterator<Item = [Cell; 4]> {
    let home = position.rules().block_of(pivot).filter(|_| position.rules().is_plain());
    let home = home.map_or(CellSet::EMPTY, House::cells);
    (allowed - position.peers(pivot) - pivot.into()).iter().filter_map(move |opposite| {
        let a = Cell::at(pivot.row(), opposite.col())?;
        let b = Cell::at(opposite.row(), pivot.col())?;
        let two_boxes = home.contains(a) || home.contains(b);
        (two_boxes && allowed.contains(a) && allowed.contains(b)).then_some([pivot, a, opposite, b])
    })
}

/// Visits the empty rectangles whose first corner has two candidates, and which could still end
/// up with those two digits alone.
fn each_open(position: &Position, mut visit: impl FnMut(Rectangle) -> Flow) -> Flow {
    for pivot in position.cells_with(2) {
        let digits = position.candidates()[pivot];
        for corners in rectangles(position, pivot, position.open()) {
            let [_, a, opposite, b] = corners.map(|corner| position.candidates()[corner]);
            if digits
                .iter()
                .any(|d| opposite.contains(d) && !(a & b & (digits - d.into())).is_empty())
            {
                visit(Rectangle { corners, digits })?;
            }
        }
    }
    MORE
}

/// Four `corners`, in order round the rectangle, that must not end up with only two `digits`.
#[derive(Clone, Copy)]
struct Rectangle {
    corners: [Cell; 4],
    digits: DigitSet,
}

impl Rectangle {
    fn cells(self) -> CellSet {
        self.corners.into_iter().collect()
    }

    /// Whether `lines` have their places for `digit` in the corners, and only there.
    fn confines(self, position: &Position, digit: Digit, lines: [House; 2]) -> bool {
        lines.iter().all(|line| {
            let places = position.places(digit) & line.cells();
            !places.is_empty() && places.is_within(self.cells())
        })
    }
}

/// How the rectangle is avoided.
#[derive(Clone, Copy)]
enum Way {
    /// The digit forms an X-wing in these lines, and must take the first and third corners.
    Diagonal(Digit, [House; 2]),
    /// The third corner's lines have the digit only in the corners, so it cannot take the other.
    Hidden(Digit, [House; 2]),
    /// Three corners are filled.
    LastCorner,
    /// Two corners are filled, and the others have this one other candidate.
    LastTwo(Digit),
}

struct Avoidance {
    rectangle: Rectangle,
    way: Way,
}

impl Pattern for Avoidance {
    fn technique(&self) -> Technique {
        match self.way {
            Way::Diagonal(..) => Technique::UniqueRectangle6,
            Way::Hidden(..) => Technique::HiddenRectangle,
            Way::LastCorner | Way::LastTwo(_) => Technique::AvoidableRectangle,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        let Rectangle { corners: [_, a, opposite, b], digits } = self.rectangle;
        match self.way {
            Way::LastTwo(extra) => {
                let holders = position.places(extra) & self.rectangle.cells();
                Effect::remove(position, extra, position.rules().common_peers(holders))
            }
            Way::Diagonal(digit, _) => {
                Effect::remove(position, digit, a).and_remove(position, digit, b)
            }
            Way::Hidden(digit, _) => Effect::remove(position, digits - digit.into(), opposite),
            Way::LastCorner => Effect::remove(position, digits, opposite),
        }
    }

    fn premises(&self, _: &Position) -> Premises {
        let corners = Premises::cells(self.rectangle.cells());
        match self.way {
            Way::Diagonal(digit, lines) | Way::Hidden(digit, lines) => {
                corners.and_places(digit, lines)
            }
            Way::LastCorner | Way::LastTwo(_) => corners,
        }
    }

    fn evidence(&self, position: &Position) -> Evidence {
        let Rectangle { corners: [pivot, a, opposite, b], digits } = self.rectangle;
        let (cells, sides) = (self.rectangle.cells(), CellSet::from_iter([a, b]));
        let part = |evidence: Evidence, name, role, cells| {
            let marks = position.candidates_in(cells, digits);
            evidence.with_part_cells(name, role, cells).with_part(name, role, marks)
        };
        let rectangle =
            |cells| part(Evidence::default(), PartName::Rectangle, Role::Pattern, cells);
        match self.way {
            Way::LastCorner => rectangle(cells),
            Way::LastTwo(extra) => {
                let extras = position.candidates_in(cells, extra.into());
                rectangle(cells).with_part(PartName::Extra, Role::Fin, extras)
            }
            Way::Diagonal(_, lines) => {
                let floor =
                    part(Evidence::default(), PartName::Floor, Role::Pattern, cells - sides);
                part(floor, PartName::Roof, Role::Partner, sides).with_covers(lines)
            }
            Way::Hidden(digit, lines) => {
                let at = |cell| Candidate { cell, digit };
                let links = [a, b].map(|corner| Link::strong(at(opposite), at(corner)).in_line(3));
                let drawn = position.places(digit).contains(opposite);
                let anchored =
                    part(rectangle(cells), PartName::Anchor, Role::Partner, pivot.into());
                part(anchored, PartName::FarCorner, Role::Fin, opposite.into())
                    .with_covers(lines)
                    .undirected()
                    .with_links(links.into_iter().filter(|_| drawn))
            }
        }
    }

    fn lines(&self, position: &Position, effect: &Effect) -> Vec<Message> {
        let Rectangle { corners: [pivot, a, opposite, b], digits: pair } = self.rectangle;
        let (cells, other) = (self.rectangle.cells(), |digit: Digit| pair - digit.into());
        let mut lines = danger(position, cells, pair);
        lines.extend(match self.way {
            Way::Diagonal(digit, lines) => {
                let roof = CellSet::from_iter([a, b]);
                vec![
                    message!(unique_floor, floor = cells - roof, roof),
                    message!(unique_corners, digit, lines = Value::houses(lines)),
                    message!(unique_diagonal, pair, digit, other = other(digit)),
                ]
            }
            Way::Hidden(digit, _) => vec![
                message!(unique_anchor, anchor = pivot, far = opposite),
                message!(unique_confined, digit),
                message!(unique_hidden, pair, digit, other = other(digit)),
            ],
            Way::LastCorner => vec![message!(unique_last_corner, cell = opposite)],
            Way::LastTwo(digit) => {
                let cells = cells & position.open();
                vec![
                    message!(unique_last_two, digit, cells),
                    words::sees_all(position, cells, digit),
                ]
            }
        });
        lines.push(words::conclusion(effect));
        lines
    }
}

#[cfg(test)]
mod tests {
    use crate::board::{Candidate, Digit};
    use crate::logic::Position;
    use crate::logic::Technique::*;
    use crate::logic::testing::{cells, found, position, sketch};

    #[test]
    fn type_6_keeps_the_x_wing_off_one_diagonal() {
        let position = sketch("11 24 = 12; 1 in r1 = 11 14; 1 in r2 = 21 24");
        assert_eq!(found(UniqueRectangle6, &position), ["r1c4-1 r2c1-1"]);
    }

    #[test]
    fn a_hidden_rectangle_clears_the_far_corner() {
        let position = sketch("11 = 12; 1 in r2 = 21 24; 1 in c4 = 14 24");
        assert_eq!(found(HiddenRectangle, &position), ["r2c4-2"]);
    }

    #[test]
    fn four_boxes_make_no_rectangle() {
        let position = sketch("11 = 12; 1 in r4 = 41 44; 1 in c4 = 14 44");
        assert!(found(HiddenRectangle, &position).is_empty());
    }

    fn placing(mut position: Position, digit: u8, at: &str) -> Position {
        let digit = Digit::new(digit).unwrap();
        cells(at).iter().for_each(|cell| position.place(Candidate { cell, digit }));
        position
    }

    #[test]
    fn an_avoidable_rectangle_holds_no_clue() {
        let placed = placing(placing(position(""), 1, "11"), 2, "14 21");
        assert_eq!(found(AvoidableRectangle, &placed), ["r2c4-1"]);
        assert!(found(AvoidableRectangle, &placing(position("1"), 2, "14 21")).is_empty());
    }

    #[test]
    fn two_open_corners_share_their_extra_digit() {
        let start = sketch("14 24 = 123; 3 in b2 = 14 24 35; 3 in c4 = 14 24");
        assert_eq!(
            found(AvoidableRectangle, &placing(placing(start, 1, "11"), 2, "21")),
            ["r3c5-3"]
        );
    }
}
