//! The reading over the straightened picture, and the questions about its doubtful cells.

use std::rc::Rc;

use ninefold_core::{Cell, Message, Rules, message};
use ninefold_game::protocol::{ScannedCell, Solve, Transcript};
use yew::prelude::*;

use super::canvas::{self, Pixels};
use crate::browser::engine::use_answer;
use crate::browser::keyboard::{focus_board, use_keys};
use crate::language::{say, sentence_gap};
use crate::state::keys::{Command, Keymap};
use crate::state::scan::{Review, ReviewAction, ScanAction};
use crate::state::{Action, Select};
use crate::store::use_store;
use crate::ui::{Board, Button, Frame, Icon, Kind, Pad};
use crate::views::enter::verdict;
use crate::views::notices::Notices;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub review: Review,
    pub rules: Rules,
    pub on_accept: Callback<Transcript>,
    pub send: Callback<ScanAction>,
}

#[component]
pub(super) fn Reviewing(Props { review, rules, on_accept, send }: &Props) -> Html {
    let store = use_store();
    let (cells, left) = (review.transcript(rules), review.doubtful().len());
    let solutions = use_answer(Some(Solve { rules: rules.clone(), grid: cells.clues }));
    let (verdict, tint) = verdict(solutions.as_deref().copied());
    let is_blank = review.is_blank();
    let trouble = match (is_blank, review.is_poor()) {
        (true, _) => Some(t!(scan_blank)),
        (_, true) => Some(t!(scan_poor, left)),
        _ => None,
    };
    let summary = trouble.clone().unwrap_or_else(|| summary(&cells, left));
    let (on_back, adjust) = (store.on(Action::Scan(None)), send.reform(|()| ScanAction::Adjust));
    let (accept, send) =
        (on_accept.reform(move |()| cells.clone()), send.reform(ScanAction::Review));
    use_keys(Keymap { side: 9, ..store.keymap() }, keys(review, &send, &accept, &on_back));

    let news = match (left, review.selected()) {
        (0, _) | (_, None) => summary.clone(),
        (_, Some((cell, read))) => {
            say(&Message::sentences([message!(scan_left, left), read_as(cell, read)]))
        }
    };
    let announce = store.map(Action::Announce);
    use_effect_with(left, move |_| announce.emit(news));

    let board = html! {
        <div class="reading">
            { canvas::whole(Pixels::Straightened(review.scanned.clone())) }
            <Board
                picture={Rc::new(review.picture(rules))}
                selection={review.selection}
                on_select={send.reform(ReviewAction::Select)}
                numbered=true
            />
        </div>
    };
    let label = if review.scanned.grids.len() > 1 { t!(scan_other_grid) } else { t!(scan_adjust) };
    let bar = html! { <Button {label} icon={Icon::Crop} kind={Kind::Tool} onclick={adjust} /> };
    let on_background = send.reform(|()| ReviewAction::Select(Select::Clear));
    let kind = if left == 0 { Kind::Primary } else { Kind::Plain };
    html! {
        <Frame title={t!(scan_check_title)} {on_back} {bar} {board} {on_background}>
            <Notices />
            if let Some((cell, read)) = review.selected() {
                { question(review, cell, read, rules, &send) }
            } else {
                <div class="card scan-card">
                    <p><b>{ summary }</b></p>
                    <p class="muted">{ if trouble.is_some() { t!(scan_try_again) } else { t!(scan_how_to_correct) } }</p>
                </div>
                if trouble.is_some() { { super::pickers(&store) } }
            }
            <div class="verdict scan-end">
                <div class={classes!("verdict-words", tint)}><p role="status">{ verdict }</p></div>
                <Button label={t!(scan_accept)} {kind} disabled={is_blank} onclick={accept} />
            </div>
        </Frame>
    }
}

fn summary(cells: &Transcript, left: usize) -> String {
    let entries = cells.entries.filled().len();
    let sentences = [
        Some(message!(scan_clues, count = cells.clues.filled().len())),
        (entries > 0).then(|| message!(scan_entries, count = entries)),
        (left > 0).then(|| message!(scan_left, left)),
    ];
    say(&Message::sentences(sentences.into_iter().flatten()))
}

fn read_as(cell: Cell, read: &ScannedCell) -> Message {
    match read.digit {
        Some(digit) => message!(scan_read_digit, cell, digit, is_clue = read.is_clue),
        None => message!(scan_read_empty, cell, marks = read.marks),
    }
}

/// The selected cell as the picture has it, and the ways to put it right.
fn question(
    review: &Review,
    cell: Cell,
    read: &ScannedCell,
    rules: &Rules,
    send: &Callback<ReviewAction>,
) -> Html {
    let left = review.doubtful().len();
    // Each cell gets new controls. So the second tap of a double tap does not answer for the next
    // cell, and the focus needs another home.
    let (key, answer) = (
        cell.slot(),
        send.reform(|action| {
            focus_board();
            action
        }),
    );
    let on = |action| answer.reform(move |()| action);
    html! {
        <>
            <div key={format!("cell {key}")} class="card scan-card scan-cell">
                { canvas::of_cell(&review.scanned, cell) }
                <p>
                    if left > 0 { <b>{ t!(scan_left, left) }</b>{ sentence_gap() } }
                    { say(&read_as(cell, read)) }
                </p>
                if read.doubtful {
                    <Button label={t!(scan_confirm)} kind={Kind::Primary} onclick={on(ReviewAction::Confirm)} />
                }
            </div>
            <div key={format!("pad {key}")} class={classes!("clue-pad", (!read.is_clue).then_some("mine"))}>
                <Pad digits={rules.digits()} on_digit={answer.reform(|digit| ReviewAction::Write(Some(digit)))} />
                <div class="row">
                    <Button label={t!(enter_blank)} icon={Icon::Erase} onclick={on(ReviewAction::Write(None))} />
                    <Button
                        label={t!(ink_change)}
                        disabled={read.digit.is_none()}
                        onclick={send.reform(|()| ReviewAction::ChangeInk)}
                    />
                </div>
            </div>
        </>
    }
}

fn keys(
    review: &Review,
    send: &Callback<ReviewAction>,
    accept: &Callback<()>,
    leave: &Callback<()>,
) -> Callback<Command, bool> {
    let (send, accept, leave) = (send.clone(), accept.clone(), leave.clone());
    let (has_cell, next) = (review.selected().is_some(), review.doubtful().first());
    let is_asked = review.selected().is_some_and(|(_, read)| read.doubtful);
    let is_blank = review.is_blank();
    Callback::from(move |command| {
        match (command, next) {
            (Command::Select(select), _) => send.emit(ReviewAction::Select(select)),
            (Command::Digit(digit, _), _) => send.emit(ReviewAction::Write(Some(digit))),
            (Command::Erase(_) | Command::Backspace, _) => send.emit(ReviewAction::Write(None)),
            (Command::NextMode, _) => send.emit(ReviewAction::ChangeInk),
            (Command::Activate, _) if is_asked => send.emit(ReviewAction::Confirm),
            (Command::Activate, Some(next)) => send.emit(ReviewAction::Select(Select::Press(next))),
            (Command::Activate, None) if !is_blank => accept.emit(()),
            (Command::Escape, _) if has_cell => send.emit(ReviewAction::Select(Select::Clear)),
            (Command::Escape, _) => leave.emit(()),
            _ => return false,
        }
        true
    })
}
