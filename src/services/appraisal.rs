//! Asks the worker for what the game lacks: its solution, the hints that are wanted, and its rating.
//! Where that rating is only a bound, `views::rating` goes on with it in sight of the player.

use std::rc::Rc;

use ninefold_game::Game;
use ninefold_game::protocol::{Rate, Solve};
use yew::prelude::*;

use crate::browser::engine::{use_engine, use_failure, use_job};
use crate::state::Action;
use crate::store::Store;

#[hook]
pub(super) fn use_appraisal(store: &Store) {
    use_solver(store);

    let to = store.clone();
    let ranker = use_job(store.wanted_ranking(), move |job, ranking| {
        to.dispatch(Action::Ranked(Rc::new(job), Rc::new(ranking)));
    });
    // Otherwise the help that is owed would come unasked, much later.
    use_failure(&ranker, store.on(Action::HelpFailed));

    let to = store.clone();
    let unrated = store.game.as_deref().filter(|game| game.difficulty().is_none());
    let to_rate = unrated.filter(|_| store.flaw.is_none()).and_then(Game::puzzle);
    use_job(to_rate.map(|puzzle| Rate { puzzle }), move |job, rating| {
        to.dispatch(Action::Rated(Rc::new(job.puzzle), rating.into()));
    });
}

#[hook]
fn use_solver(store: &Store) {
    let solver = use_engine();
    use_failure(&solver, store.on(Action::HelpFailed));
    let tell = store.map(Action::Solving);
    use_effect_with(solver.progress(), move |&progress| tell.emit(progress));

    let unsolved = store.game.as_deref().filter(|_| store.awaits_verdict());
    let job = unsolved.map(|game| Solve { rules: game.rules().clone(), grid: *game.clues() });
    let to = store.clone();
    // A call for help asks again, since the solver may have failed before.
    use_effect_with((job, store.awaits_help()), move |(job, _)| match job.clone() {
        Some(job) => solver.ask(job.clone(), move |solutions| {
            to.dispatch(Action::Solved(Rc::new(job), solutions.map(Rc::new)));
        }),
        None => solver.cancel(),
    });
}
