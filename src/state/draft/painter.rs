//! Painting a jigsaw's regions.

use ninefold_core::{Cell, CellSet, Digit, Grid};

use super::{Choice, Draft};
use crate::state::{Picture, Select, Selection, Tint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Painter {
    /// The region that the next stroke paints.
    pub brush: Digit,
    /// That of the latest stroke, which goes on though the brush has moved to the next region.
    stroke: Option<Digit>,
    /// The latest stroke has its step in the history.
    has_step: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PaintAction {
    Start,
    Stop,
    /// A key of the pad.
    Pick(Digit),
    /// A key of the keyboard: it puts the selected cells into a region, or into none.
    Fill(Option<Digit>),
}

impl Painter {
    pub(super) fn with(brush: Digit) -> Self {
        Self { brush, stroke: None, has_step: false }
    }
}

impl Draft {
    pub(super) fn paint(&mut self, action: PaintAction) {
        match action {
            PaintAction::Start => {
                self.adopt_rules();
                self.pen = None;
                let first = self.choice().wrong_regions().next().map(|(number, _)| number);
                self.painter = first.or(self.rules().digits().first()).map(Painter::with);
                self.selection = self.selection.cleared();
            }
            PaintAction::Stop => (self.painter, self.selection) = (None, self.selection.cleared()),
            PaintAction::Pick(brush) => self.painter = Some(Painter::with(brush)),
            PaintAction::Fill(number) => {
                self.painter = number.or(self.painter.map(|it| it.brush)).map(Painter::with);
                self.put(self.selection.cells, number);
            }
        }
    }

    /// A pointer paints, and selects nothing. The keys select as ever.
    pub(super) fn select_or_paint(&mut self, select: Select) {
        let side = self.rules().side();
        match (&mut self.painter, select) {
            // The second tap of a double tap would hand a region's last cell to the next region.
            (Some(painter), Select::Press(cell))
                if painter.stroke.is_some() && cell == self.selection.cursor => {}
            (Some(painter), Select::Press(cell) | Select::Toggle(cell)) => {
                (painter.stroke, painter.has_step) = (Some(painter.brush), false);
                self.stroke_to(cell);
            }
            (Some(_), Select::Drag(cell)) => self.stroke_to(cell),
            (Some(_), Select::Alike(_)) => {}
            _ => self.selection = self.selection.apply(select, side),
        }
    }

    fn stroke_to(&mut self, cell: Cell) {
        self.selection = Selection::of(cell).cleared();
        if let Some(number) = self.painter.and_then(|painter| painter.stroke) {
            self.put(cell.into(), Some(number));
        }
    }

    fn put(&mut self, cells: CellSet, number: Option<Digit>) {
        let choice = self.choice().painted(cells, number);
        let Some(mut painter) = self.painter.filter(|_| choice != *self.choice()) else { return };
        let side = choice.preset().side;
        if choice.region(painter.brush).len() == side {
            let short = choice.wrong_regions().find(|&(_, size)| size < side);
            painter.brush = short.map_or(painter.brush, |(number, _)| number);
        }
        let next = self.history.now.under(choice);
        if std::mem::replace(&mut painter.has_step, true) {
            self.history.now = next;
        } else {
            self.history.step(next);
        }
        self.painter = Some(painter);
    }
}

/// The clues with the regions under them. The rules number regions in reading order, and the user in
/// any, so the picture's rules have none.
pub(super) fn picture(choice: &Choice, brush: Digit, clues: &Grid) -> Picture {
    let bare = Choice::new(choice.preset(), choice.rules().empty_grid());
    let mut picture = Picture::of(bare.rules(), clues);
    for number in bare.rules().digits() {
        let cells = choice.region(number);
        let tint = match number == brush {
            _ if cells.len() > choice.preset().side => Tint::Bad,
            true => Tint::Link,
            false => Tint::Muted,
        };
        picture = picture.with_tint(cells, tint);
        cells.iter().for_each(|cell| picture[cell].region = Some(number));
    }
    picture
}
