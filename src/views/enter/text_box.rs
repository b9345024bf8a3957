//! The box that holds the puzzle's text.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::state::Select;
use crate::state::draft::{DraftAction, Source, Typed};
use crate::ui::{Icon, aria, focus};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub node: NodeRef,
    pub source: Source,
    pub is_invalid: bool,
    /// When it first appears.
    pub takes_focus: bool,
    pub send: Callback<DraftAction>,
}

#[component]
pub(super) fn TextBox(props: &Props) -> Html {
    let &Props { ref node, ref source, is_invalid, takes_focus, ref send } = props;
    use_effect_with(node.clone(), move |node| {
        // On a phone, the focus would bring up a keyboard that hides the board.
        let mouse = window().match_media("(pointer: fine)");
        if takes_focus && matches!(mouse, Ok(Some(mouse)) if mouse.matches()) {
            focus(node);
        }
    });
    let start = use_selection_start(node);
    let oninput = send.reform(move |event: InputEvent| {
        let text_box = event.target_unchecked_into::<HtmlTextAreaElement>();
        let (text, caret) = (text_box.value(), caret(&text_box));
        let written = byte_at(&text, start.get().min(caret))..byte_at(&text, caret);
        DraftAction::Type(Typed { text: text.into(), written })
    });
    let shown = source.shown();
    let is_one_line = shown.as_ref().is_some_and(|text| !text.trim_end().contains('\n'));
    let placeholder = match shown {
        Some(_) => t!(enter_placeholder),
        None => t!(enter_not_shown),
    };
    let (folds, is_unfolded) = (source.is_code() && !is_invalid, use_state(|| false));
    let onclick = {
        let is_unfolded = is_unfolded.clone();
        move |_| is_unfolded.set(!*is_unfolded)
    };
    html! {
        <>
            <button type="button" class="fold" hidden={!folds} aria-expanded={aria(*is_unfolded)} {onclick}>
                { Icon::Forward.view() }{ t!(enter_text) }
            </button>
            <textarea
                ref={node}
                hidden={folds && !*is_unfolded}
                aria-label={t!(enter_text)}
                aria-describedby="reading"
                aria-invalid={aria(is_invalid)}
                {placeholder}
                class={is_one_line.then_some("one-line")}
                value={shown.unwrap_or_default()}
                autocapitalize="off"
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
                {oninput}
                onfocus={send.reform(|_| DraftAction::Select(Select::Clear))}
            />
        </>
    }
}

/// Where the selection began just before the latest input.
#[hook]
fn use_selection_start(node: &NodeRef) -> Rc<Cell<u32>> {
    let start = use_memo((), |()| Cell::new(0));
    let latest = start.clone();
    use_effect_with(node.clone(), move |node| {
        let listener = node.cast::<HtmlTextAreaElement>().map(|text_box| {
            EventListener::new(&text_box.clone(), "beforeinput", move |_| {
                latest.set(caret(&text_box))
            })
        });
        move || drop(listener)
    });
    start
}

fn caret(text_box: &HtmlTextAreaElement) -> u32 {
    text_box.selection_start().ok().flatten().unwrap_or(0)
}

/// The browser counts in UTF-16 units.
fn byte_at(text: &str, units: u32) -> usize {
    let mut passed = 0;
    let beyond = text.find(|sign: char| {
        passed += sign.len_utf16() as u32;
        passed > units
    });
    beyond.unwrap_or(text.len())
}

/// Selects a line of the box, counted from 1, and scrolls to it.
pub(super) fn select_line(node: &NodeRef, line: u64) -> Option<()> {
    let text_box = node.cast::<HtmlTextAreaElement>()?;
    let text = text_box.value();
    let mut lengths = text.split('\n').map(|line| line.encode_utf16().count() as u32);
    let start = lengths.by_ref().take(line as usize - 1).map(|length| length + 1).sum();
    let end = start + lengths.next()?;
    // Taking the focus scrolls to a caret, but not to a selection.
    text_box.set_selection_range(start, start).ok()?;
    text_box.focus().ok()?;
    text_box.set_selection_range(start, end).ok()
}
