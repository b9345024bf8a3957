//! The walkthrough's steps of logic.

use ninefold_core::logic::Technique;
use ninefold_core::{Grid, Rules};
use yew::prelude::*;

use super::transport::{Show, control, slider};
use super::{overlay, step_view};
use crate::browser::engine::use_job;
use crate::language::say;
use crate::state::teach::{Drawing, Goal, Reading, Walk, WalkAction};
use crate::state::{Action, Motion, Picture};
use crate::store::{Store, use_screen_state};
use crate::ui::{Button, Coach, Icon, Stars, Tone, progress_bar};
use crate::views::scene::Scene;

#[hook]
pub(super) fn use_solution(store: &Store, clues: Grid) -> Show {
    let (walk, send) = use_screen_state(Walk::default);
    let begin = send.reform(|puzzle| WalkAction::Begin(Box::new(puzzle)));
    use_effect_with(store.game.as_ref().and_then(|game| game.puzzle()), move |puzzle| {
        puzzle.clone().into_iter().for_each(|puzzle| begin.emit(puzzle));
    });

    let extend = send.clone();
    use_job(walk.wanted(), move |job, step| {
        if let Some(step) = step {
            extend.emit(WalkAction::Extend(Box::new((job, step))));
        }
    });

    let spoken = walk.step().map(|step| {
        let reason = walk.reading.spoken(step);
        let technique = step.technique().title_under(store.rules());
        match walk.reading {
            Reading::Whole => t!(teach_step_spoken, number = walk.at() + 1, technique, reason),
            _ => say(&reason),
        }
    });
    let announce = store.map(Action::Announce);
    use_effect_with(spoken, move |spoken| {
        spoken.clone().into_iter().for_each(|it| announce.emit(it))
    });

    let drawing =
        walk.drawing().unwrap_or_else(|| Drawing::plain(Picture::of(store.rules(), &clues)));
    let panel = match store.flaw {
        Some(verdict) => html! {
            <Coach title={say(&verdict.message())} tone={Tone::Warn}>
                <p>{ t!(teach_needs_one_solution) }</p>
            </Coach>
        },
        None => html! { <>{ card(&walk, &drawing, &send) }{ controls(&walk, &send) }</> },
    };
    Show {
        scene: Scene { overlay: overlay(&drawing), picture: drawing.picture, panel },
        on_motion: send.reform(|motion| match motion {
            Motion::Left | Motion::Up => WalkAction::By(-1),
            Motion::Right | Motion::Down => WalkAction::By(1),
            Motion::RowStart | Motion::First => WalkAction::GoTo(0),
            Motion::RowEnd | Motion::Last => WalkAction::Seek(Goal::End),
        }),
    }
}

/// "Step 3 of 58", once the number of steps is known.
fn place(walk: &Walk) -> String {
    match (walk.step(), walk.is_complete()) {
        (None, true) => t!(teach_end),
        (_, true) => t!(teach_step_of, number = walk.at() + 1, count = walk.steps().len()),
        (_, false) => t!(teach_step, number = walk.at() + 1),
    }
}

fn card(walk: &Walk, drawing: &Drawing, send: &Callback<WalkAction>) -> Html {
    let rules = drawing.picture.rules();
    let Some(step) = walk.step() else {
        return if walk.is_complete() { summary(walk, rules) } else { search(walk, send) };
    };
    html! {
        // A new card for each step, so that its text starts at the top.
        <Coach key={walk.at()} title={say(&step.technique().title_under(rules))}>
            <p class="step-place muted small">{ place(walk) }<Stars level={step.rating().level()} /></p>
            { step_view(step, walk.reading, drawing, &send.reform(WalkAction::Follow)) }
            if step.technique() != Technique::Reveal {
                <p class="how muted">{ say(&step.technique().description(rules)) }</p>
            }
        </Coach>
    }
}

/// The card after the last step that has arrived.
fn search(walk: &Walk, send: &Callback<WalkAction>) -> Html {
    let (title, label, stops) = match walk.is_stopped() {
        false => (t!(teach_looking_further), t!(rating_stop), true),
        true => (t!(rating_search_stopped), t!(rating_go_on), false),
    };
    let onclick = send.reform(move |()| WalkAction::Stop(stops));
    html! {
        <Coach class="late" {title} actions={html! { <Button {label} {onclick} /> }}>
            <div>{ progress_bar(t!(rating_steps_so_far, count = walk.steps().len()), walk.progress()) }</div>
        </Coach>
    }
}

fn summary(walk: &Walk, rules: &Rules) -> Html {
    let steps = walk.steps().len();
    let title = match walk.steps().filter(|step| step.technique() == Technique::Reveal).count() {
        0 => t!(teach_finished, steps),
        reveals => t!(teach_finished_with_reveals, steps, reveals),
    };
    html! {
        <Coach {title} tone={Tone::Good}>
            <dl class="tally">
                for (technique, uses) in walk.tally() {
                    <div><dt>{ say(&technique.title_under(rules)) }</dt><dd>{ uses }</dd></div>
                }
            </dl>
        </Coach>
    }
}

fn controls(walk: &Walk, send: &Callback<WalkAction>) -> Html {
    let count = walk.steps().len();
    // The slider ends at the last step that has arrived, but its end means the solution's.
    let on_slide = send.reform(move |index| match index < count {
        true => WalkAction::GoTo(index),
        false => WalkAction::Seek(Goal::End),
    });
    html! {
        <div class="transport">
            { control(t!(teach_previous_step), Icon::Back, send.reform(|()| WalkAction::By(-1))) }
            <div class="timeline">
                { skyline(walk) }
                { slider(t!(teach_slider), (walk.at(), count), place(walk), on_slide) }
            </div>
            { control(t!(teach_next_step), Icon::Forward, send.reform(|()| WalkAction::By(1))) }
            { control(t!(teach_skip_singles), Icon::Skip, send.reform(|()| WalkAction::Seek(Goal::BeyondSingles))) }
        </div>
    }
}

/// A bar for each step, as high as its rating, so that the hard parts stand out.
fn skyline(walk: &Walk) -> Html {
    let bars = |done: bool| -> String {
        let steps = walk.steps().enumerate().filter(|&(index, _)| (index <= walk.at()) == done);
        steps.map(|(index, step)| format!("M{index} 120v-{}", step.rating().tenths())).collect()
    };
    html! {
        <svg viewBox={format!("0 0 {} 120", walk.steps().len().max(1))} preserveAspectRatio="none" aria-hidden="true">
            <path d={bars(false)} />
            <path class="done" d={bars(true)} />
        </svg>
    }
}
