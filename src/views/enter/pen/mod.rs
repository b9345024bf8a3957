//! The controls for drawing cages, lines and dots.

mod keys;
mod strokes;

use std::cell::Cell;

use ninefold_core::Digit;
use yew::prelude::*;

pub(super) use self::keys::action;
pub(super) use self::strokes::use_strokes;
use super::tools;
use crate::browser::keyboard::focus_board;
use crate::language::say;
use crate::state::draft::{Draft, DraftAction, Findings, Keys, Pen, PenAction, Tool};
use crate::ui::{Button, Icon, Kind, Select};

/// The button goes away, and the board is where the keys are needed next.
pub(super) fn start(draft: &Draft, send: &Callback<DraftAction>) -> Html {
    let onclick = send.reform(|()| {
        focus_board();
        DraftAction::Pen(PenAction::Start)
    });
    html! { if draft.pen.is_none() { <Button label={start_label(draft)} icon={Icon::Notes} {onclick} /> } }
}

pub(super) fn start_label(draft: &Draft) -> String {
    if draft.drawing().is_empty() { t!(pen_start) } else { t!(pen_edit) }
}

/// What takes the pad's place.
pub(super) fn pad(draft: &Draft, pen: &Pen, send: &Callback<DraftAction>) -> Html {
    let (side, act) = (draft.rules().side(), send.reform(DraftAction::Pen));
    let on_choose =
        act.reform(|word: String| PenAction::Pick(Tool::from_word(&word).unwrap_or_default()));
    let done = act.reform(|()| {
        focus_board();
        PenAction::Stop
    });
    let is_refused = draft.has_fault();
    let prompt = if is_refused { t!(enter_refusal) } else { say(&pen.prompt(draft.rules())) };
    html! {
        <div class="clue-pad pen">
            <div class="row">
                <Select label={t!(pen_tool)} {on_choose}>
                    for (tool, word) in Tool::ALL {
                        <option value={word} selected={tool == pen.tool}>{ say(&tool.name()) }</option>
                    }
                </Select>
                <Button
                    label={t!(pen_delete)}
                    icon={Icon::Trash}
                    kind={Kind::IconOnly}
                    disabled={!pen.holds_piece()}
                    onclick={act.reform(|()| PenAction::Delete)}
                />
                { tools::zoom(draft, send) }
                <Button label={t!(pen_done)} onclick={done} />
            </div>
            <p class={classes!("pen-prompt", (is_refused || pen.warns(side)).then_some("error"))} aria-live="polite" aria-atomic="true">
                <span class="sr-only">{ pen.is_idle().then(|| t!(pen_tool_is, tool = pen.tool.name()) + " ") }</span>
                { prompt }
                <span class="sr-only">{ pen.cells_in_words().map(|cells| format!(" {}", say(&cells))) }</span>
            </p>
            { keys(pen, side, &act) }
            <p class="pen-keys muted">{ t!(pen_keys) }</p>
        </div>
    }
}

/// They stay enabled without a piece, so that the focus is never lost, and then do nothing.
fn keys(pen: &Pen, side: usize, act: &Callback<PenAction>) -> Html {
    let keys: Vec<(u8, String)> = match pen.tool.keys() {
        Keys::None => Vec::new(),
        Keys::Number => (1..=9).chain([0]).map(|value| (value, value.to_string())).collect(),
        Keys::Pill => (1..=3).map(|cells| (cells, t!(pen_pill, cells))).collect(),
        Keys::Digits => {
            let digits = (1..=side as u8).filter_map(Digit::new);
            digits.map(|digit| (digit.get(), digit.to_string())).collect()
        }
    };
    let class = classes!(
        "pen-pad",
        (pen.tool.keys() == Keys::Pill).then_some("pills"),
        (keys.len() > 10).then_some("many"),
    );
    let on = |action| act.reform(move |()| action);
    html! {
        <div {class} role="group" aria-label={t!(pen_pad)}>
            for (value, label) in keys {
                <Key on_press={on(PenAction::Press(value))}>{ label }</Key>
            }
            <Key class="back" title={t!(pen_backspace)} on_press={on(PenAction::Backspace)}>
                { Icon::Erase.view() }<span class="sr-only">{ t!(pen_backspace) }</span>
            </Key>
            <Key class="next" title={t!(pen_next_tip)} on_press={on(PenAction::Next)}>{ t!(pen_next) }</Key>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct KeyProps {
    #[prop_or_default]
    class: Classes,
    #[prop_or_default]
    title: Option<AttrValue>,
    on_press: Callback<()>,
    children: Html,
}

/// Chromium takes a quick stroke for a fling, and sends no click for the next tap, which here is
/// the first figure of a sum. So a finger presses the key as it lifts.
#[component]
fn Key(props: &KeyProps) -> Html {
    let was_touched = use_memo((), |()| Cell::new(false));
    let onpointerup = {
        let (was_touched, on_press) = (was_touched.clone(), props.on_press.clone());
        move |event: PointerEvent| {
            was_touched.set(event.pointer_type() == "touch");
            if was_touched.get() {
                on_press.emit(());
            }
        }
    };
    let on_press = props.on_press.clone();
    let onclick = move |event: MouseEvent| {
        if !was_touched.take() || event.detail() == 0 {
            on_press.emit(());
        }
    };
    html! {
        <button type="button" class={classes!("key", props.class.clone())} title={props.title.clone()} {onpointerup} {onclick}>
            { props.children.clone() }
        </button>
    }
}

/// What a killer still lacks.
pub(super) fn cover(draft: &Draft, findings: &Findings) -> Html {
    let cover = draft.cover(findings).filter(|_| !draft.is_amid_a_sum());
    let class = match cover.and_then(|cover| cover.excess()) {
        None => "muted",
        Some(0) => "tint-good",
        Some(_) => "tint-bad",
    };
    html! {
        <div class="entry-line" aria-live="polite">
            if let Some(cover) = cover { <p class={classes!("cover", class)}>{ say(&cover.message()) }</p> }
        </div>
    }
}

/// The line that is under the pointer. The rules get it when that goes up.
pub(super) fn overlay(draft: &Draft) -> Html {
    let stroke = draft.pen.iter().filter(|pen| pen.draws_lines()).flat_map(|pen| &pen.stroke);
    let points: String = stroke.map(|cell| format!("{}.5,{}.5 ", cell.col(), cell.row())).collect();
    html! { if !points.is_empty() { <polyline class="stroke-so-far" {points} /> } }
}
