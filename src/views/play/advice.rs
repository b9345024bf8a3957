//! The card beside the board: advice with its buttons, or the result of a finished game.

use ninefold_game::{Game, Move};
use ninefold_parts::later;
use yew::prelude::*;

use super::overview;
use crate::browser::address;
use crate::browser::keyboard::focus_board;
use crate::language::say;
use crate::state::draft::Source;
use crate::state::{Action, Advice, DialogKind, PlayAction, Screen};
use crate::store::{Store, use_store};
use crate::ui::{Button, Coach, progress_bar};
use crate::views::finish::Finish;
use crate::views::learn::Practising;
use crate::views::part::{Part, use_part};
use crate::views::scene::Scene;

/// A phone shows this many rules whole. The card of more leads to their list.
const FEW_RULES: usize = 2;

pub(super) fn scene(store: &Store) -> Scene {
    let panel = match &store.game {
        Some(game) if game.is_finished() => html! { <FinishCard /> },
        Some(game) => advice(store, game),
        None => Html::default(),
    };
    Scene::plain(store.highlighted_picture(), panel)
}

type Draw = fn() -> Html;

static FINISH: Part<Draw> =
    Part::new(|| Box::pin(async { later!(views: Draw = || html! { <Finish /> }) }));

#[component]
fn FinishCard() -> Html {
    let store = use_store();
    use_part(&store, &FINISH, true, None).map(|draw| draw()).unwrap_or_default()
}

fn advice(store: &Store, game: &Game) -> Html {
    // The card goes away with its button, so the focus needs another home.
    let on = |action| store.on(action).reform(|()| focus_board());
    let on_close = on(Action::Play(PlayAction::Dismiss));
    let card = store.card();
    // An earlier card stays until its successor comes, or the keys would jump at each hint.
    if store.awaits_help() && (store.awaits_verdict() || card.is_none()) {
        return waiting(store, on_close, on(Action::CancelSolving));
    }
    let Some(card) = card else { return overview::view(store, game) };
    let play = Action::Play;
    let offers = match store.advice {
        Advice::Revealed { .. } => {
            let label = |cell| match game.rules().is_for_children() {
                true => t!(young_reveal_too),
                false => t!(advice_reveal_too, cell),
            };
            let offer =
                store.offered_cell().map(|cell| (label(cell), play(PlayAction::HintOffered)));
            offer.into_iter().collect()
        }
        Advice::Rules if game.rules().examples().len() > FEW_RULES || !game.about().is_empty() => {
            vec![(t!(variant_see_rules), Action::Dialog(Some(DialogKind::Rules)))]
        }
        Advice::Verdict => {
            let clues = Screen::Enter(Source::of_game(game, &address::of_page()));
            vec![(t!(advice_find_fault), Action::Show(clues))]
        }
        Advice::Mistakes { .. } => vec![
            (t!(advice_show_me), play(PlayAction::ShowMistakes)),
            (t!(advice_rewind), play(PlayAction::Rewind)),
        ],
        Advice::WrongMarks { .. } => vec![
            (t!(advice_show_me), play(PlayAction::ShowMistakes)),
            (t!(advice_mend_marks), play(PlayAction::Move(Move::MendMarks))),
        ],
        Advice::RuledOut(_) => {
            vec![(t!(advice_fill_marks), play(PlayAction::Move(Move::FillCandidates)))]
        }
        Advice::CheckedCells { .. } => vec![(t!(advice_whole_board), play(PlayAction::CheckBoard))],
        Advice::Map(_) if store.picked_hint().is_some() => {
            vec![(t!(advice_reveal), play(PlayAction::Activate))]
        }
        _ => Vec::new(),
    };
    let shown = matches!(
        store.advice,
        Advice::Mistakes { shown: true } | Advice::WrongMarks { shown: true }
    );
    let states_rules = store.advice == Advice::Rules;
    let actions = html! {
        if states_rules && offers.is_empty() {
            <Practising />
        } else {
            for (label, action) in offers.into_iter().skip(shown.into()) {
                <Button key={label.clone()} label={label.clone()} onclick={on(action)} />
            }
        }
    };
    html! {
        <Coach
            title={say(&card.title)}
            class={classes!(states_rules.then_some("statement"))}
            tone={card.tone}
            tall={matches!(store.advice, Advice::Map(_))}
            {on_close}
            {actions}
        >
            <p>{ say(&card.text) }</p>
        </Coach>
    }
}

/// Help has been asked for while the worker still loads, or looks for the solution.
fn waiting(store: &Store, on_close: Callback<()>, cancel: Callback<()>) -> Html {
    let actions = html! { if store.solving.is_some() { <Button label={t!(enter_cancel)} onclick={cancel} /> } };
    html! {
        <Coach class="late" title={t!(advice_waiting)} {on_close} {actions}>
            if store.solving.is_some() { { progress_bar(t!(enter_searching), store.solving) } }
        </Coach>
    }
}
