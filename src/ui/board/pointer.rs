//! From pointer and focus events to gestures of selection.

use std::cell::Cell as Slot;

use ninefold_core::Cell;
use web_sys::Element;
use yew::prelude::*;

use crate::state::Select;
use crate::ui::{focus, relay};

/// A place on the board, in cells from its top left corner.
type Point = (f64, f64);

/// A drag enters a cell within this distance of its middle. The corners do not count, so that a
/// diagonal stroke does not catch the cells beside it.
const REACH: f64 = 0.47;

pub(super) struct Gestures {
    pub(super) down: Callback<PointerEvent>,
    pub(super) moved: Callback<PointerEvent>,
    pub(super) keep_focus: Callback<MouseEvent>,
    pub(super) click: Callback<MouseEvent>,
    pub(super) double_click: Callback<MouseEvent>,
    pub(super) focus: Callback<FocusEvent>,
}

#[hook]
pub(super) fn use_gestures(
    grid: &NodeRef,
    side: usize,
    scrolls: bool,
    on_select: Callback<Select>,
) -> Gestures {
    // Where the pointer last was, and in which cell, in a drag that began on the board.
    let drag = use_memo((), |()| Slot::new(None::<(Point, Cell)>));
    let pressed = use_memo((), |()| Slot::new(false));

    let down = relay(&on_select, {
        let (grid, drag, pressed) = (grid.clone(), drag.clone(), pressed.clone());
        move |event: PointerEvent| {
            drag.set(None);
            pressed.set(false);
            // Only its click shows that this finger does not scroll.
            if scrolls && event.pointer_type() != "mouse" {
                return None;
            }
            let cell = target_cell(&event).filter(|_| event.button() == 0)?;
            drag.set(Some((point(&grid, side, &event)?, cell)));
            pressed.set(true);
            // The board hands the focus on to the cursor, once that has moved.
            focus(&grid);
            Some(if adds(&event) { Select::Toggle(cell) } else { Select::Press(cell) })
        }
    });
    let moved = Callback::from({
        let (grid, on_select) = (grid.clone(), on_select.clone());
        move |event: PointerEvent| {
            let held = drag.take().filter(|_| event.buttons() & 1 == 1 && event.is_primary());
            let Some(((from, mut last), to)) = held.zip(point(&grid, side, &event)) else { return };
            for cell in cells_along(from, to, side) {
                if std::mem::replace(&mut last, cell) != cell {
                    on_select.emit(Select::Drag(cell));
                }
            }
            drag.set(Some((to, last)));
        }
    });
    // Assistive technology can click without a pointer.
    let click = relay(&on_select, move |event: MouseEvent| {
        target_cell(&event)
            .filter(|_| !pressed.take() && (scrolls || event.detail() == 0))
            .map(Select::Press)
    });
    Gestures {
        down,
        moved,
        click,
        keep_focus: Callback::from(|event: MouseEvent| event.prevent_default()),
        double_click: relay(&on_select, |event: MouseEvent| {
            target_cell(&event).filter(|_| !adds(&event)).map(Select::Alike)
        }),
        focus: relay(&on_select, |event: FocusEvent| target_cell(&event).map(Select::Focus)),
    }
}

/// Whether a key is held that makes a click add to the selection.
fn adds(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

fn target_cell(event: &Event) -> Option<Cell> {
    let slot = event.target_dyn_into::<Element>()?.get_attribute("data-cell")?;
    slot.parse().ok().map(Cell::from_slot)
}

fn point(grid: &NodeRef, side: usize, event: &MouseEvent) -> Option<Point> {
    let area = grid.cast::<Element>()?.get_bounding_client_rect();
    let x = (f64::from(event.client_x()) - area.left()) / area.width();
    let y = (f64::from(event.client_y()) - area.top()) / area.height();
    Some((side as f64 * x, side as f64 * y))
}

/// The cells that a straight stroke passes, with repeats. A quick one jumps several between events.
fn cells_along(from: Point, to: Point, side: usize) -> impl Iterator<Item = Cell> {
    const SAMPLES: u8 = 32;
    (1..=SAMPLES).filter_map(move |sample| {
        let share = f64::from(sample) / f64::from(SAMPLES);
        let (x, y) = (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1));
        let (dx, dy) = (x.fract() - 0.5, y.fract() - 0.5);
        Cell::at(y as usize, x as usize)
            .filter(|_| x.max(y) < side as f64 && dx * dx + dy * dy < REACH * REACH)
    })
}

#[cfg(test)]
mod tests {
    use ninefold_core::CellSet;

    use super::*;
    use crate::state::testing::cells;

    fn stroke(from: Point, to: Point) -> CellSet {
        cells_along(from, to, 9).collect()
    }

    #[test]
    fn a_quick_stroke_misses_no_cell() {
        assert_eq!(stroke((0.5, 0.3), (8.5, 0.7)).len(), 9);
    }

    #[test]
    fn an_unsteady_diagonal_stays_on_the_diagonal() {
        assert_eq!(stroke((0.6, 0.45), (2.6, 2.45)), cells(&[(1, 1), (2, 2), (3, 3)]));
    }

    #[test]
    fn a_stroke_outside_the_board_selects_nothing() {
        assert!(stroke((-0.5, 0.5), (-0.5, 8.5)).is_empty());
        assert!(stroke((9.5, 0.5), (9.5, 8.5)).is_empty());
    }
}
