//! Explain on the play screen.

use std::rc::Rc;

use ninefold_parts::later;
use yew::prelude::*;

use super::{overlay, step_view};
use crate::browser::engine::{use_failure, use_job};
use crate::browser::keyboard::focus_board;
use crate::language::say;
use crate::state::teach::{Lesson, Stage};
use crate::state::{Action, Advice, PlayAction, Screen};
use crate::store::Store;
use crate::ui::{Button, Coach, Kind, progress_bar};
use crate::views::learn::lesson_link;
use crate::views::part::{Part, use_part};
use crate::views::scene::Scene;

type Show = fn(&Store, &Lesson) -> Scene;

static SCENE: Part<Show> = Part::new(|| Box::pin(async { later!(views: Show = scene) }));

/// Asks the worker for the step that Explain is waiting for, and shows the lesson.
#[hook]
pub(in crate::views) fn use_explain(store: &Store) -> Option<Scene> {
    let to = store.clone();
    let engine = use_job(store.wanted_step(), move |job, step| {
        to.dispatch(Action::Explained(Rc::new(job), step.map(Rc::new)));
    });
    use_failure(&engine, store.on(Action::HelpFailed));
    let progress = engine.progress();

    let explains = matches!(store.advice, Advice::Lesson(_) | Advice::Explain { .. });
    let scene = use_part(store, &SCENE, explains, Some(Action::Play(PlayAction::Dismiss)));
    match (&store.advice, scene) {
        (Advice::Lesson(lesson), Some(scene)) => Some(scene(store, lesson)),
        _ if explains => {
            let on_close = store.on_play(PlayAction::Dismiss);
            let panel = html! {
                <Coach class="late" title={t!(teach_looking)} {on_close}>
                    if progress.is_some() { { progress_bar(t!(rating_nested_step), progress) } }
                </Coach>
            };
            Some(Scene::plain(store.picture(), panel))
        }
        _ => None,
    }
}

fn scene(store: &Store, lesson: &Lesson) -> Scene {
    let drawing = store.lesson_drawing(lesson);
    let go_on = store.on_play(PlayAction::Explain);
    // The card goes away with its button, so the focus needs another home.
    let closing = |callback: Callback<()>| callback.reform(|()| focus_board());
    let for_child = store.rules().is_for_children();
    let (label, kind, onclick) = match lesson.stage {
        Stage::Where if for_child => (t!(young_tell_more), Kind::Plain, go_on),
        Stage::Where => (t!(teach_technique), Kind::Plain, go_on),
        Stage::Technique => (t!(teach_show_why), Kind::Plain, go_on),
        Stage::Reason if for_child && lesson.step.place().is_some() => {
            (t!(young_write_it), Kind::Primary, closing(go_on))
        }
        Stage::Reason => (t!(teach_apply), Kind::Primary, closing(go_on)),
    };
    // A player who picks a cell has seen the step, and needs the pad to make it.
    let tall = lesson.stage != Stage::Where && store.selection.cells.is_empty();
    let on_read = store.map(|reading| Action::Play(PlayAction::Follow(reading)));
    let technique = lesson.step.technique();
    let panel = html! {
        <Coach
            class="lesson"
            title={say(&lesson.title())}
            {tall}
            on_close={closing(store.on_play(PlayAction::Dismiss))}
            actions={html! { <Button {label} {kind} {onclick} /> }}
        >
            if lesson.stage == Stage::Reason {
                { step_view(&lesson.step, lesson.reading, &drawing, &on_read) }
            } else {
                <div class="reason"><p>{ say(&lesson.text()) }</p></div>
            }
            if lesson.stage == Stage::Technique {
                <p class="muted">{ say(&lesson.step.look()) }</p>
            }
            <div class="lesson-links">
                if lesson.step.place().is_none() {
                    <button type="button" class="button quiet to-story" onclick={store.on(Action::Show(Screen::Story)).reform(drop)}>
                        { t!(story_title) }
                    </button>
                }
                if lesson.stage != Stage::Where && !for_child {
                    { lesson_link(store, technique, t!(learn_about_step, technique = technique.title())) }
                }
            </div>
        </Coach>
    };
    Scene { overlay: overlay(&drawing), picture: drawing.picture, panel }
}
