//! The card of a finished game: its result among the player's own, and the ways on.

mod share;

use ninefold_core::message;
use ninefold_game::link;
use ninefold_game::results::Comparison;
use yew::prelude::*;

use self::share::ShareResult;
use crate::browser::keyboard::focus_board;
use crate::browser::saves::{use_records_version, with_shelf};
use crate::browser::{address, today};
use crate::language::say;
use crate::state::words::clock;
use crate::state::{Action, DialogKind, finish};
use crate::store::use_store;
use crate::ui::{Button, Coach, Icon, Kind, Tone};
use crate::views::learn::Suggestion;

#[component]
pub(super) fn Finish() -> Html {
    let store = use_store();
    // The shelf has saved the game before this is drawn. Its rating may come later.
    let version = store.game.as_ref().map(|it| (it.id(), it.difficulty(), it.solution_was_shown()));
    let records = use_records_version();
    let results = use_memo((version, records), |_| with_shelf(|it| it.results()));
    let Some(game) = &store.game else { return Html::default() };

    // The card goes away with its button, so the focus needs another home.
    let order = Action::Order(finish::next_order(game, &store.settings));
    let onclick = store.on(order).reform(|()| focus_board());
    let next = html! { <Button label={t!(play_next_puzzle)} kind={Kind::Primary} {onclick} /> };
    let solve = results.of_game(game.id()).filter(|_| !game.solution_was_shown());
    let Some(solve) = solve else {
        return html! {
            <Coach title={t!(play_solution)} tall=true actions={next}>
                if game.can_undo() { <p>{ t!(play_solution_undo) }</p> }
            </Coach>
        };
    };

    let (outcome, streak) = (&solve.outcome, results.streak(today::now()).days);
    let comparison = results.compare(solve);
    let was_undone =
        (outcome.elapsed_ms / 1000, outcome.hints) != (game.elapsed_ms() / 1000, game.hints());
    let remark = match was_undone {
        true => Some(message!(finish_first_counts)),
        false => finish::comparison(solve, comparison),
    };
    let spoken = say(&finish::spoken(solve, remark.clone(), streak));
    let figures = [
        Some((t!(play_time), clock(outcome.elapsed_ms))),
        Some((t!(play_hints), outcome.hints.to_string())),
        Some((t!(play_checks), outcome.checks.to_string())),
        (streak > 0).then(|| (t!(finish_streak), streak.to_string())),
    ];
    let mut lines: Vec<String> = finish::boast(solve, streak).iter().map(say).collect();
    lines.push(address::of_page() + &link::to_game(game));
    let open = |label: String, icon: Icon, dialog| {
        html! { <Button {label} {icon} kind={Kind::IconOnly} onclick={store.on(Action::Dialog(Some(dialog)))} /> }
    };
    let actions = html! {
        <>
            { next }
            <ShareResult text={lines.join("\n")} />
            { open(t!(finish_statistics), Icon::Chart, DialogKind::Statistics) }
            { open(t!(calendar_title), Icon::Calendar, DialogKind::Calendar(outcome.daily)) }
        </>
    };
    let is_best = matches!(comparison, Comparison::Best { .. });
    html! {
        <Coach class={classes!("finish", is_best.then_some("best"))} title={t!(play_solved)} tone={Tone::Good} tall=true {actions}>
            { badge() }
            <dl class="results">
                for (name, value) in figures.into_iter().flatten() {
                    <div><dt>{ name }</dt><dd>{ value }</dd></div>
                }
            </dl>
            <Suggestion />
            if let Some(remark) = remark { <p class="remark">{ say(&remark) }</p> }
            <Spoken text={spoken} />
        </Coach>
    }
}

#[derive(PartialEq, Properties)]
struct SpokenProps {
    text: String,
}

/// Tells a screen reader of the result. The reducer knows only the time and the hints.
#[component]
fn Spoken(SpokenProps { text }: &SpokenProps) -> Html {
    let announce = use_store().map(Action::Announce);
    use_effect_with(text.clone(), move |text| announce.emit(text.clone()));
    Html::default()
}

/// A tick in a burst of confetti, which stands still under reduced motion.
fn badge() -> Html {
    html! {
        <svg class="badge" viewBox="-24 -24 48 48" aria-hidden="true">
            <g class="confetti">
                <path d="M0-17v-4M17 1h4M-9 15l-2 3M-15-8l-3-2" />
                <path d="M10-15l1-2M14 11l3 2M-18 4h-2M-9-17h.1" />
                <path d="M17-9l2-1M4 18l1 3M-17 13h.1" />
            </g>
            <g class="medal"><circle r="12" /><path d="M-5 0l4 4 7-8" /></g>
        </svg>
    }
}
