//! The dialog that makes a puzzle to order.

use ninefold_core::generate::{Order, Ratings};
use ninefold_core::logic::Level;
use ninefold_core::{CellSet, Message, Preset};
use ninefold_game::protocol::{MakeToOrder, Transcript};
use yew::prelude::*;

use super::pattern;
use crate::browser::engine::use_engine;
use crate::browser::random;
use crate::language::say;
use crate::state::commission::{Clues, Commission, CommissionAction};
use crate::state::words;
use crate::store::use_store;
use crate::ui::{Button, Kind, Select, choice, input_of, progress_bar};
use crate::views::dialog::Dialog;

#[derive(PartialEq, Properties)]
pub(super) struct OrderProps {
    pub preset: Preset,
    pub form: Commission,
    pub change: Callback<CommissionAction>,
    /// The cells of the clues that are on the board now.
    pub on_board: CellSet,
    pub on_made: Callback<Transcript>,
}

#[component]
pub(super) fn OrderDialog(props: &OrderProps) -> Html {
    let OrderProps { preset, form, change, on_board, on_made } = props;
    let (store, engine, order) = (use_store(), use_engine(), form.order(*preset));
    let failure = use_state(|| None::<(Option<Order>, Message)>);
    // A puzzle for the choices of a moment ago would be a surprise.
    use_effect_with(order, {
        let engine = engine.clone();
        move |_| engine.cancel()
    });
    let make = {
        let (engine, fail) = (engine.clone(), failure.setter());
        let (on_made, close) = (on_made.clone(), store.on_close_dialog());
        move |()| {
            let Some(asked) = order else { return };
            let (fail, on_made, close) = (fail.clone(), on_made.clone(), close.clone());
            fail.set(None);
            engine.ask(
                MakeToOrder { order: asked, seed: random::seed() },
                move |made| match made {
                    Ok(cells) => {
                        close.emit(());
                        on_made.emit(cells);
                    }
                    Err(reason) => fail.set(Some((order, reason))),
                },
            );
        }
    };
    // Enter can come before the last figure is drawn, so it takes effect after the next drawing.
    let enters = use_state(|| 0_u32);
    use_effect_with(*enters, {
        let make = make.clone();
        move |&enters| {
            if enters > 0 {
                make(());
            }
        }
    });
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            enters.set(*enters + 1);
        }
    };
    let is_busy = engine.is_busy();
    let onclick = {
        let engine = engine.clone();
        move |()| if is_busy { engine.cancel() } else { make(()) }
    };
    let kinds = [
        (Clues::Any, t!(orders_any_clues)),
        (Clues::Number, t!(orders_by_number)),
        (Clues::Pattern, t!(orders_by_pattern)),
    ];
    let on_number =
        change.reform(|event: InputEvent| CommissionAction::Number(input_of(&event).value()));
    let reason = failure.as_ref().filter(|(asked, _)| *asked == order).map(|(_, reason)| reason);
    html! {
        <Dialog title={t!(orders_title)}>
            <p class="muted small">{ t!(orders_rules, rules = preset.name(), is_jigsaw = preset.jigsaw) }</p>
            { choice(t!(orders_clues), kinds, form.clues, &change.reform(CommissionAction::Clues)) }
            if form.clues == Clues::Number {
                <label class="field">
                    { t!(orders_number) }
                    <input type="number" inputmode="numeric" min="0" value={form.number.clone()} oninput={on_number} {onkeydown} />
                </label>
            } else if form.clues == Clues::Pattern {
                { pattern::view(*preset, form, *on_board, change) }
            }
            { choice(t!(orders_symmetry), words::symmetries(), form.symmetry, &change.reform(CommissionAction::Symmetry)) }
            <div class="order-ratings">
                { rating(t!(orders_lowest), form.ratings.low, Ratings::ALL.low, change.reform(CommissionAction::Lowest)) }
                { rating(t!(orders_highest), form.ratings.high, Ratings::ALL.high, change.reform(CommissionAction::Highest)) }
            </div>
            <div class="dialog-foot">
                <div>
                    <p class="error" role="alert">{ reason.map(|reason| t!(orders_failed, reason = reason.clone())) }</p>
                    <div aria-live="polite">{ is_busy.then(|| progress_bar(t!(orders_searching), engine.progress())) }</div>
                </div>
                // One button for both, so that the focus stays.
                <Button
                    label={if is_busy { t!(orders_cancel) } else { t!(orders_make) }}
                    kind={if is_busy { Kind::Plain } else { Kind::Primary }}
                    disabled={order.is_none()}
                    {onclick}
                />
            </div>
        </Dialog>
    }
}

/// One end of the range, in tenths. At `open` there is no limit.
fn rating(label: String, chosen: u8, open: u8, on_choose: Callback<u8>) -> Html {
    let on_choose = on_choose.reform(move |tenths: String| tenths.parse().unwrap_or(open));
    let option = |tenths: u8, name: String| {
        html! { <option value={tenths.to_string()} selected={tenths == chosen}>{ name }</option> }
    };
    let of_level = |level: Level| Ratings::scale().filter(move |&it| Level::of(it) == level);
    html! {
        <label class="field">
            { label }
            <Select {on_choose}>
                { option(open, t!(orders_any_rating)) }
                for &level in Level::ALL {
                    <optgroup label={say(&level.title())}>
                        { for of_level(level).map(|tenths| option(tenths, say(&Ratings::name(tenths)))) }
                    </optgroup>
                }
            </Select>
        </label>
    }
}
