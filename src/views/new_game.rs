//! The New game dialog: a level, the puzzle of the day, a technique to practise, or other rules.

use ninefold_core::Preset;
use ninefold_core::generate::{self, Goal, NoPuzzle};
use ninefold_core::logic::Level;
use ninefold_core::rules::Variant;
use yew::prelude::*;

use crate::language::say;
use crate::state::{Action, Making, Order, words};
use crate::store::{Store, use_store};
use crate::ui::{Button, RulesPicker, Stars, choice, progress_bar};
use crate::views::daily::Today;
use crate::views::dialog::Dialog;
use crate::views::learn::PracticePicker;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Level,
    Daily,
    Practice,
    Rules,
}

#[component]
pub(super) fn NewGame() -> Html {
    let store = use_store();
    // Whoever has just finished a variant most likely wants another.
    let is_finished = store.game.as_ref().is_some_and(|game| game.is_finished());
    let tab =
        use_state(
            || if is_finished && !store.rules().is_classic() { Tab::Rules } else { Tab::Level },
        );
    let preset = use_state(|| {
        let game = store.game.as_ref();
        game.and_then(|game| generate::preset_like(game.rules(), game.clues())).unwrap_or_default()
    });
    let on_tab = Callback::from({
        let tab = tab.setter();
        move |chosen| tab.set(chosen)
    });
    let tabs = [
        (Tab::Level, t!(new_game_by_level)),
        (Tab::Daily, t!(new_game_daily)),
        (Tab::Practice, t!(new_game_practice)),
        (Tab::Rules, t!(new_game_rules)),
    ];
    html! {
        <Dialog title={t!(new_game_title)}>
            <div class="tabs">{ choice(t!(new_game_kind), tabs, *tab, &on_tab) }</div>
            { match *tab {
                Tab::Level => by_level(&store),
                Tab::Daily => html! { <Today /> },
                Tab::Practice => html! { <PracticePicker /> },
                Tab::Rules => other_rules(&store, &preset),
            } }
            <div class="making" aria-live="polite">{ store.making.map(|it| making(&store, it)) }</div>
        </Dialog>
    }
}

fn by_level(store: &Store) -> Html {
    let settings = store.settings;
    let on_choose = store.map(move |symmetry| {
        let mut settings = settings;
        settings.symmetry = symmetry;
        Action::Configure(settings)
    });
    let offer = |order, label| {
        pick(&store.on(Action::Order(order)), order == settings.usual_order(), label)
    };
    let beginner = html! { <><b>{ t!(new_game_beginner) }</b>{ " " }<small>{ t!(new_game_more_clues) }</small></> };
    html! {
        <>
            <div class="picks">
                { offer(Order::beginner(settings.symmetry), beginner) }
                for &level in Level::ALL { { offer(Order::level(level, settings.symmetry), level_label(level)) } }
            </div>
            { choice(t!(new_game_symmetry), words::symmetries(), settings.symmetry, &on_choose) }
        </>
    }
}

fn level_label(level: Level) -> Html {
    html! { <><b>{ say(&level.title()) }</b>{ " " }<Stars {level} /><small>{ words::demands(level) }</small></> }
}

fn other_rules(store: &Store, chosen: &UseStateHandle<Preset>) -> Html {
    let (preset, choose) = (**chosen, chosen.setter());
    let reached = generate::levels(preset);
    let level = |&level: &Level| {
        let order = Order { preset, ..Order::level(level, store.settings.symmetry) };
        let label = html! { <><b>{ say(&level.title()) }</b>{ " " }<Stars {level} /></> };
        pick(
            &store.on(Action::Order(order)),
            store.making.is_some_and(|it| it.order == order),
            label,
        )
    };
    let refusal = NoPuzzle::unless_offered(preset, None).err().map(|reason| match reason {
        NoPuzzle::Impossible(_) => t!(new_game_impossible),
        _ => t!(new_game_unoffered),
    });
    // A search for the rules that were chosen before would end in a surprise.
    let on_change = store.on(Action::CancelOrder).reform(move |preset| choose.set(preset));
    html! {
        <>
            <RulesPicker {preset} variants={&Variant::ALL[..]} {on_change} />
            <fieldset class="starts choice">
                <legend>{ t!(new_game_start) }</legend>
                <div aria-live="polite">
                    { for reached.iter().map(level) }
                    if let Some(refusal) = refusal { <p class="muted small">{ refusal }</p> }
                </div>
            </fieldset>
        </>
    }
}

pub(super) fn pick(order: &Callback<()>, current: bool, label: Html) -> Html {
    html! {
        <button type="button" class={classes!("pick", current.then_some("current"))} onclick={order.reform(drop)}>
            { label }
        </button>
    }
}

pub(super) fn making(store: &Store, making: Making) -> Html {
    let (seeking, gave_up) = match making.order.goal {
        Goal::Technique(technique) => (
            t!(new_game_seeking_technique, technique = technique.title()),
            t!(new_game_no_technique, technique = technique.title()),
        ),
        _ => (t!(new_game_seeking_level), t!(new_game_no_level)),
    };
    html! {
        if making.gave_up {
            <div class="card row">
                <p>{ gave_up }</p>
                <Button label={t!(new_game_search_again)} onclick={store.on(Action::Order(making.order))} />
            </div>
        } else {
            <div class="card row late">
                { progress_bar(seeking, making.progress) }
                <Button label={t!(new_game_cancel)} onclick={store.on(Action::CancelOrder)} />
            </div>
        }
    }
}
