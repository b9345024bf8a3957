//! Help with a puzzle that is half solved on paper: the way out of one ink, the wrong digits, and a nudge.

use std::rc::Rc;

use ninefold_core::Solutions;
use ninefold_game::{Layer, Move};
use yew::prelude::*;

use super::{Parts, answer};
use crate::browser::keyboard::focus_board;
use crate::language::{say, sentence_gap};
use crate::state::draft::{Draft, DraftAction, Habits, InkAction, Marking, Mixing};
use crate::state::{Action, PlayAction, words};
use crate::store::Store;
use crate::ui::{Button, Kind, Switch};

/// What stands right under the verdict.
pub(super) fn view(Parts { store, draft, findings, send }: Parts) -> Html {
    let has_own = draft.cells().is_some_and(|cells| !cells.entries.filled().is_empty());
    let body = match (draft.marking(findings), draft.mixing(findings)) {
        (Some(marking), _) if has_own => marked(store, draft, &marking, send),
        _ if draft.sorter.is_some() => Html::default(),
        (_, Some(Mixing::Likely)) => question(has_own, send),
        (_, Some(Mixing::Possible)) => aside(t!(own_maybe, more = has_own), send),
        _ if has_own && matches!(findings.solutions, Some(Ok(Solutions::Several(..)))) => {
            aside(t!(own_unchecked), send)
        }
        _ => Html::default(),
    };
    html! { <div class="own-digits" aria-live="polite">{ body }</div> }
}

/// Under the diagnosis, for the rare player whose few digits are mixed up with few clues.
pub(super) fn afterthought(Parts { draft, findings, send, .. }: Parts) -> Html {
    html! {
        if draft.mixing(findings) == Some(Mixing::Unlikely) && draft.sorter.is_none() {
            { aside(t!(own_maybe, more = false), send) }
        }
    }
}

fn marked(store: &Store, draft: &Draft, marking: &Marking, send: &Callback<DraftAction>) -> Html {
    let (habits, has_wrong) = (draft.habits, !marking.wrong.is_empty());
    let on_change =
        send.reform(move |shows_wrong| DraftAction::Habits(Habits { shows_wrong, ..habits }));
    html! {
        <div class={classes!("own-card", if has_wrong { "tint-bad" } else { "tint-good" })}>
            <p>
                <b>{ say(&marking.message()) }</b>
                if has_wrong && habits.shows_wrong { { sentence_gap() }{ say(&words::places(marking.wrong)) } }
            </p>
            if marking.to_go > 0 {
                <div class="row">
                    if has_wrong {
                        <Switch label={t!(own_show_which)} on={habits.shows_wrong} {on_change} />
                    }
                    { nudge(store, draft, marking) }
                </div>
            }
        </div>
    }
}

fn question(has_own: bool, send: &Callback<DraftAction>) -> Html {
    let all_printed = send.reform(|()| {
        focus_board();
        DraftAction::Ink(InkAction::AllPrinted)
    });
    html! {
        <div class="own-card">
            <p><b>{ t!(own_maybe, more = has_own) }</b>{ sentence_gap() }{ t!(own_why_mark) }</p>
            <div class="row">
                <Button label={t!(own_mark)} kind={Kind::Primary} onclick={sort(send)} />
                <Button label={t!(own_all_printed)} onclick={all_printed} />
            </div>
        </div>
    }
}

fn aside(text: String, send: &Callback<DraftAction>) -> Html {
    html! {
        <div class="entry-line">
            <p>{ text }</p>
            <Button label={t!(own_mark)} kind={Kind::Quiet} onclick={sort(send)} />
        </div>
    }
}

/// The button goes away, and the board is where the keys are needed next.
fn sort(send: &Callback<DraftAction>) -> Callback<()> {
    send.reform(|()| {
        focus_board();
        DraftAction::Ink(InkAction::Sort(true))
    })
}

/// Starts the game, and has Explain say where to look. No step follows from a wrong digit or from
/// marks that lack the true one, so those go first, in moves that can be undone.
pub(super) fn nudge(store: &Store, draft: &Draft, marking: &Marking) -> Html {
    let Marking { solution, wrong, .. } = *marking;
    let (store, game) = (store.clone(), answer::game(store, draft));
    let onclick = move |()| {
        let mut game = game.emit(());
        game.set_solution(solution);
        store.dispatch(Action::Open(Rc::new(game)));
        let mut moves = vec![Move::MendMarks];
        if !wrong.is_empty() {
            moves.insert(0, Move::Erase(wrong, Layer::Digit));
        }
        let actions = moves.into_iter().map(PlayAction::Move).chain([PlayAction::Explain]);
        actions.for_each(|action| store.dispatch(Action::Play(action)));
    };
    let label = t!(own_nudge, wrong = wrong.len());
    html! { <Button {label} title={t!(own_nudge_tip)} {onclick} /> }
}
