//! The lines that are drawn over the board, and where they run.

use ninefold_core::logic::{Link, Node};
use ninefold_core::{Candidate, Cell, CellSet, Rules};

/// From a candidate's centre to just outside its disc.
const CLEARANCE: i32 = 17;
const WIDEST_BOW: i32 = 44;

/// A place on the board, in hundredths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// What decides where the board puts a cell's candidates.
#[derive(Clone, Copy, Debug)]
pub struct Places {
    side: usize,
    /// In these they make way for a cage's sum.
    headed: CellSet,
}

impl Places {
    pub fn of(rules: &Rules) -> Self {
        Self { side: rules.side(), headed: rules.figure().headed }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeKind {
    /// If not this, then that.
    Strong,
    /// If this, then not that.
    Weak,
    /// At least one of the two, with no direction.
    Pair,
    /// At most one of the two, with no direction.
    Rivals,
    /// The reach of a digit on the board.
    Ray,
    /// Candidates that count as one.
    Group,
    /// An arrow of a line that has been read already.
    Past,
}

/// A quadratic curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub kind: StrokeKind,
    pub from: Point,
    pub via: Point,
    pub to: Point,
}

pub(super) fn points(node: Node, places: Places) -> impl Iterator<Item = Point> {
    node.cells().iter().map(move |cell| Point::of(Candidate { cell, digit: node.digit() }, places))
}

/// The arrow of a link, and the ties within each end that is a group.
pub(super) fn of_link(
    link: Link,
    kind: StrokeKind,
    places: Places,
) -> impl Iterator<Item = Stroke> {
    ties(link.from(), places).chain(arrow(link, kind, places)).chain(ties(link.to(), places))
}

fn ties(group: Node, places: Places) -> impl Iterator<Item = Stroke> {
    let neighbours = points(group, places).zip(points(group, places).skip(1));
    neighbours.map(|(a, b)| Stroke::between(StrokeKind::Group, a, b, 0))
}

/// Joins the nearest members of the two nodes. Neighbours in one cell leave no room for an arrow.
fn arrow(link: Link, kind: StrokeKind, places: Places) -> Option<Stroke> {
    let pairs =
        points(link.from(), places).flat_map(|a| points(link.to(), places).map(move |b| (a, b)));
    let (from, to) = pairs.min_by_key(|&(a, b)| a.distance(b))?;
    bow(from, to).map(|bow| Stroke::between(kind, from, to, bow))
}

/// How far a line bends, to get off the candidates that lie in line with its ends. `None` if the
/// ends are too near for a line between them.
fn bow(from: Point, to: Point) -> Option<i32> {
    let length = from.distance(to);
    (length > 3 * CLEARANCE).then(|| (length / 6).min(WIDEST_BOW))
}

/// From a filled cell to the farthest of `blocked`, which lie in one line with it.
pub(super) fn ray(blocker: Cell, blocked: CellSet) -> Option<Stroke> {
    let from = Point::centre(blocker);
    let far = blocked.iter().map(Point::centre).max_by_key(|&to| from.distance(to))?;
    let (from, to) = (from.towards(far, 34), far.towards(from, -34));
    Some(Stroke { kind: StrokeKind::Ray, from, via: from, to })
}

impl Stroke {
    /// A line between any two candidates, even neighbours in one cell.
    pub fn joining(ends: [Candidate; 2], kind: StrokeKind, places: Places) -> Self {
        let [from, to] = ends.map(|end| Point::of(end, places));
        Self::between(kind, from, to, bow(from, to).unwrap_or(WIDEST_BOW))
    }

    /// From disc to disc, with its control point `bow` to one side.
    fn between(kind: StrokeKind, a: Point, b: Point, bow: i32) -> Self {
        let side = Point { x: a.x + b.y - a.y, y: a.y + a.x - b.x };
        let off = a.towards(side, bow);
        let via = Point { x: off.x + (b.x - a.x) / 2, y: off.y + (b.y - a.y) / 2 };
        Self { kind, from: a.towards(via, CLEARANCE), via, to: b.towards(via, CLEARANCE) }
    }
}

impl Point {
    pub const fn centre(cell: Cell) -> Self {
        Self { x: 100 * cell.col() as i32 + 50, y: 100 * cell.row() as i32 + 50 }
    }

    /// Where the board puts a candidate: in rows as on a telephone, over 90 of the cell's width.
    pub const fn of(Candidate { cell, digit }: Candidate, Places { side, headed }: Places) -> Self {
        let columns = (side - 1).isqrt() + 1;
        let (columns, rows) = (columns as i32, side.div_ceil(columns) as i32);
        let (Self { x, y }, key) = (Self::centre(cell), digit.index() as i32);
        let (y, half) = if headed.contains(cell) { (y + 9, 32) } else { (y, 45) };
        Self {
            x: x + 45 * (2 * (key % columns) + 1 - columns) / columns,
            y: y + half * (2 * (key / columns) + 1 - rows) / columns,
        }
    }

    const fn distance(self, other: Self) -> i32 {
        ((other.x - self.x).pow(2) + (other.y - self.y).pow(2)).isqrt()
    }

    fn towards(self, goal: Self, by: i32) -> Self {
        let whole = self.distance(goal).max(1);
        Self {
            x: self.x + (goal.x - self.x) * by / whole,
            y: self.y + (goal.y - self.y) * by / whole,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::testing::{cell, digit};

    fn plain(side: usize) -> Places {
        Places { side, headed: CellSet::EMPTY }
    }

    #[test]
    fn candidates_stand_below_the_sum_of_a_cage() {
        let places = Places::of(&Rules::from_spelling("9.boxes-3.cage-AAAB-3").unwrap());
        let first = |col| Point::of(Candidate { cell: cell(1, col), digit: digit(1) }, places).y;
        assert_eq!([1, 2].map(first), [38, 20]);
    }

    #[test]
    fn a_stroke_stops_short_of_both_candidates() {
        let [a, b] = [1, 5]
            .map(|col| Point::of(Candidate { cell: cell(1, col), digit: digit(1) }, plain(9)));
        assert_eq!(a, Point { x: 20, y: 20 });
        let Stroke { from, to, .. } = Stroke::between(StrokeKind::Strong, a, b, 0);
        assert_eq!([from, to], [Point { x: 37, y: 20 }, Point { x: 403, y: 20 }]);
    }

    #[test]
    fn a_ray_crosses_the_house_that_it_blocks() {
        let in_first_box = CellSet::rectangle(cell(2, 1), 1, 3);
        let Stroke { from, to, .. } = ray(cell(2, 7), in_first_box).unwrap();
        assert_eq!([from, to], [Point { x: 616, y: 150 }, Point { x: 16, y: 150 }]);
        assert_eq!(ray(cell(5, 5), CellSet::EMPTY), None);
    }

    #[test]
    fn the_last_candidate_stands_at_the_end_of_the_last_row() {
        let last = |side: u8| {
            Point::of(Candidate { cell: cell(1, 1), digit: digit(side) }, plain(side.into()))
        };
        let places = [4, 6, 9, 12, 16].map(last).map(|Point { x, y }| (x, y));
        assert_eq!(places, [(72, 72), (80, 65), (80, 80), (83, 72), (83, 83)]);
    }
}
