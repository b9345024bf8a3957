//! The course: its contents, its lessons and drills, and its links in a game.

mod contents;
mod drills;
mod example;
mod in_game;
mod lesson;
mod picker;

pub(super) use in_game::{Practising, Suggestion, lesson_link};
use ninefold_game::protocol::{ListChapters, Topic};
pub(super) use picker::PracticePicker;
use yew::prelude::*;

use self::contents::Contents;
use self::lesson::Lesson;
use crate::browser::engine::use_answer;
use crate::services::resume;
use crate::state::learn::{GOAL, Progress, Route};
use crate::state::{Action, Screen};

#[derive(PartialEq, Properties)]
pub(super) struct LearnProps {
    pub route: Route,
}

#[component]
pub(super) fn LearnScreen(props: &LearnProps) -> Html {
    let chapters = use_answer(Some(ListChapters {}));
    use_effect_with(props.route.clone(), |route| {
        resume::in_course(route);
        resume::at_game
    });
    let visited = use_mut_ref(|| None::<String>);
    let mut topics = chapters.iter().flat_map(|all| all.iter()).flat_map(|it| &it.topics);
    let Some(topic) = topics.find(|topic| props.route.leads_to(topic)).cloned() else {
        return html! { <Contents chapters={chapters.clone()} visited={visited.borrow().clone()} /> };
    };
    let (next, id) = (topics.next().cloned(), topic.id.clone());
    visited.replace(Some(id.clone()));
    html! { <Lesson key={id} {topic} {next} /> }
}

fn open(topic: &Topic) -> Action {
    Action::Show(Screen::Learn(Route::Lesson(topic.id.as_str().into())))
}

/// A dot for each drill that finishes a lesson, filled if it is solved.
fn pips(progress: &Progress, topic: &Topic) -> Html {
    let (goal, solved) = match topic.has_drills {
        true => (GOAL, progress.solved(topic)),
        false => (1, progress.is_done(topic).into()),
    };
    let label = match progress.is_done(topic) {
        true => t!(learn_finished),
        false => t!(learn_solved_of, solved, goal),
    };
    html! {
        <span class="pips" role="img" aria-label={label}>
            for pip in 0..goal { <i class={(pip < solved).then_some("full")} /> }
        </span>
    }
}
