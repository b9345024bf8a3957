//! The half of a lesson that is worked: one drill after another.

use std::rc::Rc;

use ninefold_core::{Rules, message};
use ninefold_game::protocol::{SetExercise, Task, Topic};
use yew::prelude::*;

use super::lesson::{Half, Picking, practice_button};
use super::pips;
use crate::browser::engine::{use_failure, use_job};
use crate::browser::random;
use crate::language::say;
use crate::services::study::{solved, use_progress};
use crate::state::keys::Command;
use crate::state::learn::{Drill, DrillAction, Ending};
use crate::store::{Store, use_screen_state};
use crate::ui::{Button, Coach, Kind, Pad};
use crate::views::teach::step_view;

/// The first drill is fetched while the example is read.
#[hook]
pub(super) fn use_drills(store: &Store, topic: &Topic, on_next_lesson: Callback<()>) -> Half {
    let (drill, send) = use_screen_state(|| Drill::new(random::seed()));
    let (progress, remember) = use_progress();
    use_worker(&drill, topic, &send);
    let lesson = topic.clone();
    use_effect_with(drill.solved, move |&count| {
        if count > 0 {
            remember.emit(solved(&lesson));
        }
    });
    let Some((drawing, card)) = drill.drawing().zip(drill.card()) else { return Half::loading() };

    let on = |action: DrillAction| send.reform(move |()| action.clone());
    let words = match drill.step() {
        Some(step) => step_view(step, drill.reading, &drawing, &send.reform(DrillAction::Read)),
        None => html! { <div class="reason"><p>{ say(&card.text) }</p></div> },
    };
    let is_done = progress.is_done(topic);
    let technique = match drill.task() {
        Some(Task::Find(quarry)) => Some(quarry.technique),
        _ => None,
    };
    let others = match drill.ending() {
        Some(_) => html! {
            <>
                { practice_button(store, topic, technique) }
                if is_done { <Button label={t!(learn_next_lesson)} onclick={on_next_lesson} /> }
            </>
        },
        None => tools(&drill, &on),
    };
    let (label, action) = match drill.ending() {
        Some(_) => (t!(learn_next_drill), DrillAction::Next),
        None => (t!(learn_check), DrillAction::Check),
    };
    let is_new_end = drill.ending() == Some(Ending::Solved) && is_done;
    let panel = html! {
        <>
            <div class="page">
                <Coach key={drill.ending().is_some().to_string()} class="study" title={say(&card.title)} tone={card.tone} tall=true>
                    { pips(&progress, topic) }
                    { words }
                    if drill.is_searching() {
                        <p class="muted">{ t!(learn_highlight_tip) }</p>
                        <p class="muted spot">{ say(&topic.spot) }</p>
                    }
                    if is_new_end { <p class="muted">{ t!(learn_lesson_done, count = progress.solved(topic)) }</p> }
                </Coach>
            </div>
            if drill.ending().is_none() {
                <div class="study-pad">
                    <Pad digits={Rules::classic().digits()} picked={drill.lit} on_digit={send.reform(DrillAction::Digit)} />
                </div>
            }
            <div class="study-buttons">
                <div>{ others }</div>
                <Button {label} kind={Kind::Primary} onclick={on(action)} />
            </div>
        </>
    };
    let picking = drill.takes_cells().then(|| Picking {
        selection: drill.selection,
        several: drill.takes_several_cells(),
        on_select: send.reform(DrillAction::Select),
    });
    let turn = drill.seed.wrapping_add(u64::from(drill.verdicts) << 32);
    let spoken = message!(spoken_card, title = card.title, text = card.text);
    let spoken = drill.wanted_seed().is_none().then_some((spoken, turn));
    let has_selection = !drill.selection.cells.is_empty();
    let on_key = Callback::from(move |command| {
        action_of(command, has_selection).map(|action| send.emit(action)).is_some()
    });
    Half { drawing, panel, spoken, picking, on_key }
}

fn tools(drill: &Drill, on: &dyn Fn(DrillAction) -> Callback<()>) -> Html {
    let help = if drill.is_out_of_hints() { t!(learn_show_answer) } else { t!(learn_help) };
    let notes = if drill.with_notes { t!(learn_hide_notes) } else { t!(learn_show_notes) };
    html! {
        <>
            <Button label={help} onclick={on(DrillAction::Help)} />
            if drill.takes_several_cells() {
                <Button label={t!(learn_clear)} kind={Kind::Quiet} onclick={on(DrillAction::Clear)} />
            } else {
                <Button label={notes} kind={Kind::Quiet} onclick={on(DrillAction::ToggleNotes)} />
            }
        </>
    }
}

fn action_of(command: Command, has_selection: bool) -> Option<DrillAction> {
    Some(match command {
        Command::Select(select) => DrillAction::Select(select),
        Command::Digit(digit, _) => DrillAction::Digit(digit),
        Command::Activate | Command::NextMode => DrillAction::Activate,
        Command::Check => DrillAction::Check,
        Command::Hint | Command::Explain => DrillAction::Help,
        Command::Erase(_) | Command::Backspace => DrillAction::Clear,
        Command::Escape if has_selection => DrillAction::Clear,
        _ => return None,
    })
}

/// Asks for the drill and the verdict that are awaited.
#[hook]
fn use_worker(drill: &Drill, topic: &Topic, send: &Callback<DrillAction>) {
    let (to, seed) = (send.clone(), drill.wanted_seed().filter(|_| topic.has_drills));
    use_job(seed.map(|_| SetExercise { lesson: topic.id.clone(), seed }), move |job, exercise| {
        if let Some((seed, exercise)) = job.seed.zip(exercise) {
            to.emit(DrillAction::Dealt(seed, Rc::new(exercise)));
        }
    });
    let to = send.clone();
    let judge = use_job(drill.wanted_verdict(), move |job, verdict| {
        to.emit(DrillAction::Judged(job.attempt, Rc::new(verdict)));
    });
    use_failure(&judge, send.reform(|()| DrillAction::JudgeFailed));
}
