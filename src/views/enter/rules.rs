//! The rules of the puzzle: a button that names them, and the dialog that changes them.

use ninefold_core::message;
use yew::prelude::*;

use super::pen;
use crate::language::{say, sentence_gap};
use crate::state::draft::{Draft, DraftAction, PaintAction, Switch};
use crate::state::{Action, DialogKind};
use crate::store::Store;
use crate::ui::{self, Button, FigureView, Kind, RulesPicker};
use crate::views::dialog::Dialog;

pub(super) fn view(store: &Store, draft: &Draft, send: &Callback<DraftAction>) -> Html {
    let (rules, preset) = (draft.rules(), draft.preset());
    // Regions that are half painted have no name of their own.
    let name = if draft.region_fault().is_some() { preset.name() } else { rules.name() };
    let open = store.on(Action::Dialog(Some(DialogKind::EntryRules)));
    let can_repaint = preset.jigsaw && draft.can_change_rules() && draft.region_fault().is_none();
    html! {
        <div class="row entry-rules">
            <button type="button" class="button" onclick={open.reform(drop)}>
                <FigureView rules={rules.clone()} small=true />
                <span>{ t!(enter_rules_button, rules = name) }</span>
            </button>
            if can_repaint && draft.painter.is_none() {
                <Button label={t!(regions_paint)} onclick={send.reform(|()| DraftAction::Paint(PaintAction::Start))} />
            }
            { pen::start(draft, send) }
        </div>
    }
}

pub(super) fn dialog(store: &Store, draft: &Draft, send: &Callback<DraftAction>) -> Html {
    if store.dialog != Some(DialogKind::EntryRules) {
        return Html::default();
    }
    let sizes: Vec<_> = draft.shelved_sides().map(|side| message!(picker_size, side)).collect();
    let frame = draft.frame();
    html! {
        <Dialog title={t!(enter_rules)}>
            // A sheet grows upwards, so what comes and goes stands above the controls.
            <div class="stack small muted remarks" aria-live="polite">
                if !draft.can_change_rules() {
                    <p>{ t!(enter_rules_of_list) }{ sentence_gap() }{ say(&draft.rules().statement()) }</p>
                }
                if !sizes.is_empty() {
                    <p>{ t!(enter_rules_shelved, sizes) }</p>
                }
            </div>
            if draft.can_change_rules() {
                <RulesPicker preset={frame.preset()} on_change={send.reform(DraftAction::Choose)} />
                <p class="muted small">{ t!(enter_rules_drawn, button = pen::start_label(draft)) }</p>
                <fieldset class="more-rules">
                    <legend>{ t!(enter_more_rules) }</legend>
                    { for Switch::ALL.map(|it| switch(it, frame.has(it), send)) }
                </fieldset>
            }
            <div class="dialog-foot">
                <Button label={t!(enter_rules_done)} kind={Kind::Primary} onclick={store.on_close_dialog()} />
            </div>
        </Dialog>
    }
}

fn switch(switch: Switch, on: bool, send: &Callback<DraftAction>) -> Html {
    let (label, detail) = match switch {
        Switch::AntiKnight => (t!(enter_anti_knight), t!(enter_about_anti_knight)),
        Switch::AntiKing => (t!(enter_anti_king), t!(enter_about_anti_king)),
        Switch::NonConsecutive => (t!(enter_non_consecutive), t!(enter_about_non_consecutive)),
        Switch::AllBlackDots => (t!(enter_all_black_dots), t!(enter_about_all_black_dots)),
        Switch::AllXv => (t!(enter_all_xv), t!(enter_about_all_xv)),
        Switch::DisjointGroups => (t!(enter_disjoint), t!(enter_about_disjoint)),
        Switch::NoBoxes => (t!(enter_no_boxes), t!(enter_about_no_boxes)),
    };
    let on_change = send.reform(move |on| DraftAction::Switch(switch, on));
    html! { <ui::Switch {label} {detail} {on} {on_change} /> }
}
