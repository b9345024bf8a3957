//! The setter's tools that put another puzzle on the board, and the list of solutions.

mod form;
mod pattern;
mod solutions;

use ninefold_core::{Grid, Preset, Rules};
use ninefold_game::protocol::{Disguise, Transcript};
use yew::prelude::*;

use self::form::OrderDialog;
use self::solutions::SolutionsDialog;
use crate::browser::engine::use_engine;
use crate::browser::random;
use crate::state::commission::{Commission, CommissionAction};
use crate::state::draft::{Choice, DraftAction, Source, Switch};
use crate::state::{Action, DialogKind};
use crate::store::{use_screen_state, use_store};
use crate::ui::Button;

#[derive(PartialEq, Properties)]
pub(super) struct OrdersProps {
    /// The rules that are picked. A new puzzle has those of them that can be generated.
    pub frame: Choice,
    /// The puzzle on the board, if there is one.
    pub puzzle: Option<(Rules, Grid)>,
    /// Nothing is entered. `puzzle` is also missing for a moment while a text is read.
    pub is_blank: bool,
    pub has_several: bool,
    pub send: Callback<DraftAction>,
}

#[component]
pub(super) fn Orders(props: &OrdersProps) -> Html {
    let (store, engine) = (use_store(), use_engine());
    let preset =
        Preset { anti_knight: props.frame.has(Switch::AntiKnight), ..props.frame.preset() };
    let (form, change) = use_screen_state(|| Commission::new(preset.side));
    use_effect_with(preset.side, {
        let change = change.clone();
        move |&side| change.emit(CommissionAction::Resize(side))
    });
    // The answer for an earlier board would replace what has been entered since.
    use_effect_with(props.puzzle.clone(), {
        let engine = engine.clone();
        move |_| engine.cancel()
    });
    let load = |said: String| {
        let (announce, frame) = (store.map(Action::Announce), props.frame.clone());
        props.send.reform(move |cells: Transcript| {
            announce.emit(said.clone());
            // Rows of digits would take on the rules that are picked.
            let is_plain = *cells.rules.setup() == Preset::plain(cells.rules.side()).setup();
            let text = if is_plain && cells.rules == *frame.rules() {
                cells.text()
            } else {
                cells.fpuzzles()
            };
            DraftAction::Load(Source::by_page(text))
        })
    };
    let disguise = |is_random: bool, load: Callback<Transcript>| {
        let (engine, puzzle) = (engine.clone(), props.puzzle.clone());
        Callback::from(move |()| {
            let Some((rules, clues)) = puzzle.clone() else { return };
            let (job, load) =
                (Disguise { rules, clues, seed: is_random.then(random::seed) }, load.clone());
            engine.ask(job, move |cells| load.emit(cells));
        })
    };
    let open = |kind| store.on(Action::Dialog(Some(kind)));
    let on_board = props.puzzle.as_ref().map(|(_, clues)| clues.filled()).unwrap_or_default();
    html! {
        <>
            <div class="orders">
                <Button label={t!(orders_open)} onclick={open(DialogKind::Order)} />
                <Button label={t!(orders_shuffle)} title={t!(orders_about_shuffle)} disabled={props.is_blank} onclick={disguise(true, load(t!(orders_shuffled)))} />
                <Button label={t!(orders_least)} title={t!(orders_about_least)} disabled={props.is_blank} onclick={disguise(false, load(t!(orders_made_least)))} />
                if props.has_several {
                    <Button label={t!(orders_list)} onclick={open(DialogKind::Solutions)} />
                }
            </div>
            if store.dialog == Some(DialogKind::Order) && form.side == preset.side {
                <OrderDialog {preset} form={(*form).clone()} {change} {on_board} on_made={load(t!(orders_made))} />
            }
            if let (Some(DialogKind::Solutions), Some((rules, clues))) = (store.dialog, &props.puzzle) {
                <SolutionsDialog rules={rules.clone()} clues={*clues} />
            }
        </>
    }
}
