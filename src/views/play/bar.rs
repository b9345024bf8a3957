//! The top of the play screen: level, timer, and the ways to another puzzle.

use ninefold_core::NotUnique;
use ninefold_game::Game;
use yew::prelude::*;

use super::keys::tooltip;
use crate::language::say;
use crate::state::keys::Command;
use crate::state::{Action, DialogKind, PlayAction, Screen, Toggle, words};
use crate::store::{Store, use_store};
use crate::ui::{Button, FigureView, Icon, Kind, RuleSample, Stars};
use crate::views::daily;

pub(super) fn view(store: &Store) -> Html {
    html! {
        <>
            <div class="status">
                if let Some(game) = &store.game {
                    { store.flaw.map_or_else(|| level(game), verdict) }
                    { (!game.rules().is_classic() || !game.about().is_empty()).then(|| rules(store)) }
                    { timer(store, game) }
                }
            </div>
            <Exits />
        </>
    }
}

/// The ways to another puzzle, and the menu. They never change, so no key press redraws them.
#[component]
fn Exits() -> Html {
    let store = use_store();
    let tool = |label: String, icon: Icon, action| {
        html! { <Button {label} {icon} kind={Kind::Tool} onclick={store.on(action)} /> }
    };
    let buttons = use_memo((), |()| {
        html! {
            <>
                { tool(t!(play_new_game), Icon::Plus, Action::Dialog(Some(DialogKind::NewGame))) }
                { tool(t!(play_enter_puzzle), Icon::Enter, Action::Show(Screen::Enter("".into()))) }
                { tool(t!(play_menu), Icon::Menu, Action::Dialog(Some(DialogKind::Menu))) }
            </>
        }
    });
    (*buttons).clone()
}

fn level(game: &Game) -> Html {
    let Some(difficulty) = game.difficulty() else { return html! { <p class="level" /> } };
    let title = game.daily().map(|day| t!(play_daily, day = day.date().name()));
    html! {
        <p class="level" {title}>
            <span>
                { game.level_title().map(|title| say(&title)) }
                if game.rules().is_classic() {
                    <span class="rating">{ " " }{ say(&difficulty.number()) }</span>
                }
            </span>
            <Stars level={difficulty.level} />
            { game.daily().map(daily::name) }
        </p>
    }
}

/// A small picture of the rules, which lists them when it is pressed.
fn rules(store: &Store) -> Html {
    let name = t!(play_rules, rules = store.rules().name());
    let onclick = store.on(Action::Dialog(Some(DialogKind::Rules))).reform(drop);
    // A whole grid of cages or lines would be dust at this size.
    let side = store.rules().side();
    let clue = store.rules().examples().into_iter().find(|it| !it.cells(side).is_empty());
    html! {
        <button type="button" class="rules-button" aria-label={name.clone()} title={name} {onclick}>
            if let Some(clue) = clue {
                <RuleSample constraint={clue.clone()} />
            } else {
                <FigureView rules={store.rules().clone()} small=true />
            }
        </button>
    }
}

fn verdict(flaw: NotUnique) -> Html {
    let words =
        if flaw == NotUnique::Undecided { t!(play_undecided) } else { say(&flaw.message()) };
    html! { <p class="flaw error" role="status">{ words }</p> }
}

fn timer(store: &Store, game: &Game) -> Html {
    let time = store.settings.is_on(Toggle::ShowTimer).then(|| words::clock(game.elapsed_ms()));
    let (icon, title) =
        if store.paused { (Icon::Play, t!(play_go_on)) } else { (Icon::Pause, t!(play_pause)) };
    html! {
        <button
            type="button"
            class="timer"
            title={tooltip(store.keymap(), title.clone(), Command::Pause)}
            disabled={game.is_finished()}
            onclick={store.on_play(PlayAction::TogglePause).reform(drop)}
        >
            <span class="sr-only">{ title }{ " " }</span>
            if let Some(time) = time { <time>{ time }</time> }
            { (!game.is_finished()).then(|| icon.view()) }
        </button>
    }
}
