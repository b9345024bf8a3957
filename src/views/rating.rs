//! The rest of a rating that needs nested chains. Nothing waits for it, and it can be stopped.

use ninefold_core::logic::Rating;
use ninefold_game::protocol::RateFully;
use yew::prelude::*;

use crate::browser::engine::use_job;
use crate::browser::keyboard::focus_board;
use crate::ui::{Button, Kind, progress_bar};

#[derive(PartialEq, Properties)]
pub(super) struct FullRatingProps {
    pub job: RateFully,
    pub on_rated: Callback<Rating>,
}

/// Runs its job once, and shows only while that goes on.
#[component]
pub(super) fn FullRating(props: &FullRatingProps) -> Html {
    let on_rated = props.on_rated.clone();
    let engine = use_job(Some(props.job.clone()), move |_, rating| {
        rating.into_iter().for_each(|it| on_rated.emit(it));
    });
    if !engine.is_busy() {
        return Html::default();
    }
    let bar = progress_bar(t!(rating_under_way), engine.progress());
    // The button goes away, so the focus needs another home.
    let onclick = Callback::from(move |()| {
        engine.cancel();
        focus_board();
    });
    html! {
        <div class="full-rating card late">
            { bar }
            <Button label={t!(rating_stop)} kind={Kind::Quiet} {onclick} />
        </div>
    }
}
