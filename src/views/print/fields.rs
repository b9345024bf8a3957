//! Labelled controls that change the form.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use yew::prelude::*;

use crate::state::print::PrintForm;
use crate::ui::{Select, input_of};

pub(super) type Form = UseReducerHandle<PrintForm>;

thread_local! {
    /// The form as it was last changed. A slip that closes the dialog must not cost a book's choices.
    static KEPT: RefCell<Option<PrintForm>> = const { RefCell::new(None) };
}

/// The choices of the last time, if any were made, for new puzzles from `seed`.
pub(super) fn kept(seed: u64) -> Option<PrintForm> {
    let mut form = PrintForm { seed, ..KEPT.with_borrow(Clone::clone)? };
    // The game may be another by now.
    if form.only.is_some() {
        form.choose_only(None);
    }
    Some(form)
}

/// A change applies to the form as it is by then, since a font is accepted some time after it is chosen.
impl Reducible for PrintForm {
    type Action = Box<dyn FnOnce(&mut Self)>;

    fn reduce(mut self: Rc<Self>, change: Self::Action) -> Rc<Self> {
        change(Rc::make_mut(&mut self));
        KEPT.set(Some((*self).clone()));
        self
    }
}

/// A callback that changes the form.
pub(super) fn edit<T: 'static>(
    form: &Form,
    change: impl Fn(&mut PrintForm, T) + Clone + 'static,
) -> Callback<T> {
    let form = form.dispatcher();
    Callback::from(move |value| {
        let change = change.clone();
        form.dispatch(Box::new(move |form| change(form, value)));
    })
}

/// `placeholder` shows what holds while the field is empty.
pub(super) fn text(
    label: String,
    value: &str,
    placeholder: Option<String>,
    on_input: Callback<String>,
) -> Html {
    let oninput = on_input.reform(|event: InputEvent| input_of(&event).value());
    html! {
        <label class="field">
            { label }
            <input type="text" value={value.to_owned()} {placeholder} {oninput} />
        </label>
    }
}

pub(super) fn number(
    label: String,
    value: &str,
    range: RangeInclusive<u32>,
    placeholder: Option<String>,
    on_input: Callback<String>,
) -> Html {
    let oninput = on_input.reform(|event: InputEvent| input_of(&event).value());
    let [min, max] = [range.start(), range.end()].map(u32::to_string);
    html! {
        <label class="field">
            { label }
            <input type="number" inputmode="numeric" {min} {max} value={value.to_owned()} {placeholder} {oninput} />
        </label>
    }
}

pub(super) fn select(label: String, options: Html, on_choose: Callback<String>) -> Html {
    html! {
        <label class="field">
            { label }
            <Select {on_choose}>{ options }</Select>
        </label>
    }
}

pub(super) fn option(value: String, name: String, selected: bool) -> Html {
    html! { <option {value} {selected}>{ name }</option> }
}
