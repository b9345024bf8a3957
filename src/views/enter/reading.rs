//! What was recognised in the text, or what is wrong with it.

use ninefold_core::{Message, message};
use ninefold_game::protocol::{Found, Origin, Reading};
use yew::prelude::*;

use super::picker::Picker;
use super::{last_entry, text_box};
use crate::browser::address;
use crate::language::say;
use crate::state::draft::{Draft, DraftAction, Source};
use crate::store::Store;
use crate::ui::{Button, Kind};

pub(super) fn view(
    store: &Store,
    draft: &Draft,
    text_box: &NodeRef,
    send: &Callback<DraftAction>,
) -> Html {
    let count = draft.reading().count;
    let faulty_line = match draft.reading().found {
        Found::Fault { line, beginning: None, .. } => line,
        _ => None,
    };
    let find = faulty_line.filter(|_| draft.source().shown().is_some()).map(|line| {
        let text_box = text_box.clone();
        let onclick = move |()| _ = text_box::select_line(&text_box, line);
        html! { <Button label={t!(enter_show_line)} kind={Kind::Quiet} {onclick} /> }
    });
    html! {
        <>
            <div class="entry-line">
                <p id="reading" class={if draft.has_fault() { "error" } else { "muted" }} aria-live="polite">
                    { say(&sentence(draft)) }
                </p>
                { find }
            </div>
            if count > 1 && draft.region_fault().is_none() {
                <Picker list={draft.question()} index={draft.index()} {count} on_pick={send.reform(DraftAction::Pick)} />
            }
            if draft.source().is_empty() { { starting_points(store, send) } }
        </>
    }
}

fn sentence(draft: &Draft) -> Message {
    let Reading { count: puzzles, found, .. } = draft.reading();
    let file = draft.source().file_name();
    let sentence = match found {
        Found::Nothing if file.is_some() => message!(enter_empty_file),
        Found::Nothing => message!(enter_or_type),
        Found::Fault { message, .. } => message!(enter_fault, cause = message.clone()),
        Found::Puzzle { cells, origin } => {
            let (count, entries) = (cells.clues.filled().len(), cells.entries.filled().len());
            let drawn = draft.drawing().len();
            let is_all_drawn = count == 0 && drawn > 0;
            // The layout of a text that the page wrote is no news.
            let origin = origin.as_deref().filter(|_| *puzzles > 1 || !draft.source().is_by_page());
            let clues = match origin.cloned() {
                Some(Origin { layout, line, .. }) if *puzzles > 1 => {
                    Some(message!(enter_clues_read_on_line, count, line, layout))
                }
                Some(Origin { layout, .. }) if is_all_drawn => {
                    Some(message!(enter_read_as, layout))
                }
                Some(Origin { layout, .. }) => Some(message!(enter_clues_read, count, layout)),
                None => (!is_all_drawn).then(|| message!(enter_clues, count)),
            };
            let entries = (entries > 0).then(|| message!(enter_entries, count = entries));
            let drawn = (drawn > 0).then(|| message!(enter_drawn, count = drawn));
            let caution = draft.is_ahead_of_text().then(|| message!(enter_board_only));
            Message::sentences([clues, drawn, entries, caution].into_iter().flatten())
        }
    };
    match file {
        Some(file) => message!(enter_in_file, file, sentence),
        None => sentence,
    }
}

/// Texts that one tap puts into the empty box.
fn starting_points(store: &Store, send: &Callback<DraftAction>) -> Html {
    let offer = |label: String, source: Source| {
        let onclick = send.reform(move |()| DraftAction::Load(source.clone()));
        html! { <Button {label} {onclick} /> }
    };
    let current = store.game.as_ref().map(|game| Source::of_game(game, &address::of_page()));
    html! {
        <div class="row starting-points">
            { current.map(|source| offer(t!(enter_use_current), source)) }
            { last_entry::load().map(|source| offer(t!(enter_use_last), source)) }
        </div>
    }
}
