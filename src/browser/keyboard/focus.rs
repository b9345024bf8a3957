//! Which keys the focused control keeps from the board.
//!
//! A control that was reached by keyboard keeps the keys that work it. One that only has the focus
//! because it was clicked keeps none: the player's mind is still on the board.

use std::cell::RefCell;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::WeakRef;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::state::Select;
use crate::state::keys::Command;

const TEXT_FIELDS: &str =
    "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const PRESSED_BY_KEY: &str = "button, a, summary, input:not([type=range])";
const MOVED_BY_ARROWS: &str = "[type=radio], .coach-text";

thread_local! {
    /// The control that was last clicked outside a dialog, until Tab takes over. It is held weakly,
    /// since it would keep the whole of a screen that has been left.
    static POINTED: RefCell<Option<WeakRef<Element>>> = const { RefCell::new(None) };
}

/// Keeps track of how the focus got where it is. One component calls it.
#[hook]
pub fn use_pointed_control() {
    use_effect_with((), |()| {
        let on_press = EventListener::new(&document(), "mousedown", |event| {
            // A dialog gives the focus back to its opener, which is then as it was.
            if !is_dialog_open() && !event.default_prevented() {
                POINTED.set(control_of(event).as_ref().map(WeakRef::new));
            }
        });
        let on_tab = EventListener::new(&document(), "keydown", |event| {
            let is_tab = event.dyn_ref::<KeyboardEvent>().is_some_and(|it| it.key() == "Tab");
            if is_tab && !is_dialog_open() {
                POINTED.set(None);
            }
        });
        move || drop((on_press, on_tab))
    });
}

fn control_of(event: &Event) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest("button, a, summary, label, .coach-text").ok()?
}

/// Whether the key of `command` belongs to a dialog or to the focused control.
pub(super) fn keeps(command: Command) -> bool {
    let works_it = match command {
        Command::Select(Select::Go { .. }) if focus_is("[type=range]") => return true,
        Command::Select(Select::Go { .. }) => focus_is(MOVED_BY_ARROWS),
        Command::Activate | Command::NextMode => focus_is(PRESSED_BY_KEY),
        _ => false,
    };
    is_dialog_open() || focus_is(TEXT_FIELDS) || (works_it && !is_pointed())
}

/// Whether the focus goes to the board once `command` has been obeyed.
pub(super) fn follows(command: Command) -> bool {
    is_pointed() || matches!(command, Command::Select(_) | Command::Multiple | Command::Alike)
}

pub(super) fn is_on_board() -> bool {
    focus_is("[role=grid], [role=gridcell]")
}

/// Focuses the board, which hands the focus on to its cursor.
pub fn focus_board() {
    if let Ok(Some(grid)) = document().query_selector("[role=grid]:not(:focus-within)") {
        let _ = grid.unchecked_into::<HtmlElement>().focus();
    }
}

/// A label has its input inside it, but a card's buttons are controls of their own.
fn is_pointed() -> bool {
    let pointed = POINTED.with_borrow(|pointed| pointed.as_ref().and_then(WeakRef::deref));
    pointed.is_some_and(|it| it.matches(":focus, label:focus-within") == Ok(true))
}

fn focus_is(selector: &str) -> bool {
    document().active_element().is_some_and(|active| active.matches(selector) == Ok(true))
}

fn is_dialog_open() -> bool {
    matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
}
