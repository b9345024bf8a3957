//! What the user is told while drawing.

use ninefold_core::diagnose::{Cover, cage_sums};
use ninefold_core::rules::Constraint;
use ninefold_core::{Message, Rules, Value, message};

use super::{Draft, Held, Pen, Shape, Tool};

/// More changes than this are counted and not named.
const MOST_NAMED: usize = 2;

impl Pen {
    /// What is held or has just happened, and what to do next.
    pub fn prompt(&self, rules: &Rules) -> Message {
        match (&self.news, &self.held) {
            (Some(news), _) => news.clone(),
            (None, Some(held)) => {
                Message::sentences(held.title().into_iter().chain(held.next(rules)))
            }
            (None, None) => self.tool.how(),
        }
    }

    /// Whether the prompt says how to begin.
    pub const fn is_idle(&self) -> bool {
        self.news.is_none() && self.held.is_none()
    }

    /// The cells of the piece, for those who cannot see its outline.
    pub fn cells_in_words(&self) -> Option<Message> {
        let piece = &self.held.as_ref()?.piece;
        let cells = match piece.tool.shape() {
            Shape::Line => Value::list(piece.cells.iter().copied()),
            _ => piece.area().into(),
        };
        Some(message!(pen_cells, cells))
    }

    /// Whether the prompt is a warning.
    pub fn warns(&self, side: usize) -> bool {
        self.held.as_ref().is_some_and(|held| held.wrong_sum(side).is_some())
    }
}

impl Held {
    fn title(&self) -> Option<Message> {
        Some(message!(pen_held, clue = self.drawn.as_ref()?.title()))
    }

    fn next(&self, rules: &Rules) -> Option<Message> {
        let (piece, count, side) = (&self.piece, self.piece.cells.len(), rules.side());
        if let Some(sum) = self.wrong_sum(side) {
            return Some(message!(pen_wrong_sum, count, sum));
        }
        let is_sketch = self.drawn.is_none();
        let is_covered = || Cover::of(rules).is_some_and(|cover| cover.excess().is_some());
        Some(match piece.tool.shape() {
            Shape::Area if piece.tool == Tool::ExtraRegion => message!(pen_next_region, count),
            Shape::Area if piece.number.is_none() => message!(pen_next_sum, count),
            Shape::Area if self.is_open => message!(pen_next_change, count),
            Shape::Area if is_covered() => message!(pen_next_done),
            Shape::Area => message!(pen_next_cage, count),
            Shape::Line if self.is_open => message!(pen_next_cell),
            Shape::Line if is_sketch => message!(pen_next_longer),
            Shape::Ray if is_sketch && piece.ray(side).is_some() => message!(pen_next_outside_sum),
            Shape::Edge | Shape::Ray if is_sketch => message!(pen_next_neighbour),
            Shape::Corner | Shape::Cell if is_sketch => message!(pen_next_digits),
            _ => return None,
        })
    }

    fn sum(&self) -> Option<u16> {
        self.piece.number.filter(|_| self.piece.tool.shape() == Shape::Area)
    }

    /// Whether its sum is too small, and one more figure may make it right.
    fn is_amid_its_sum(&self, side: usize) -> bool {
        let sums = cage_sums(self.piece.cells.len(), side);
        self.is_typing && self.sum().is_some_and(|it| it < *sums.start() && 10 * it <= *sums.end())
    }

    fn wrong_sum(&self, side: usize) -> Option<u16> {
        let sums = cage_sums(self.piece.cells.len(), side);
        self.sum().filter(|sum| !sums.contains(sum) && !self.is_amid_its_sum(side))
    }
}

impl Draft {
    /// The 1 of a 17 must bring no verdict and no warning.
    pub fn is_amid_a_sum(&self) -> bool {
        let held = self.pen.as_ref().and_then(|pen| pen.held.as_ref());
        held.is_some_and(|held| held.is_amid_its_sum(self.rules().side()))
    }
}

/// What was drawn and erased between two rules.
pub(super) fn change(before: &Rules, after: &Rules) -> Option<Message> {
    let titles = |these: &Rules, others: &Rules| -> Vec<Message> {
        let is_new = |it: &&Constraint| !others.setup().constraints.contains(it);
        these.setup().constraints.iter().filter(is_new).map(Constraint::title).collect()
    };
    let (drawn, erased) = (titles(after, before), titles(before, after));
    match (drawn.len(), erased.len()) {
        (0, 0) => None,
        (1..=MOST_NAMED, _) => Some(message!(pen_drawn, clues = drawn)),
        (0, 1..=MOST_NAMED) => Some(message!(pen_erased, clues = erased)),
        (0, count) => Some(message!(pen_erased_many, count)),
        (count, _) => Some(message!(pen_drawn_many, count)),
    }
}
