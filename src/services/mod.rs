//! What goes on behind every screen: storage, the clock, and the worker's answers about the game.

mod appraisal;
mod generator;
pub mod resume;
pub mod saving;
mod settings;
mod starter;
pub mod study;
mod translation;

use std::rc::Rc;

use yew::prelude::*;

use self::appraisal::use_appraisal;
use self::generator::use_generator;
use self::saving::use_saving;
use self::settings::use_stored_settings;
use self::starter::starter_game;
pub use self::translation::first_language;
use self::translation::use_language;
use crate::browser::clock::Stopwatch;
use crate::browser::engine::{Trouble, use_engine_trouble};
use crate::browser::release::use_newer_release;
use crate::browser::saves;
use crate::state::{Action, Notice, PlayAction, State};
use crate::store::Store;

/// The state at the start: the game of the link or of last time, or else a new one.
pub fn first_state() -> State {
    let settings = settings::at_start();
    let mut state = State::new(settings);
    if saves::has_link() {
        resume::at_game();
    }
    if saves::link_uses_modes() {
        state.apply(Action::MeetModes);
    }
    state.apply(match saves::first_game(settings.assists()).or_else(|| starter_game(&settings)) {
        Some(game) => Action::Open(Rc::new(game)),
        None => Action::Order(settings.usual_order()),
    });
    if state.game.as_deref().is_some_and(saves::was_paused) {
        state.apply(Action::Play(PlayAction::TogglePause));
    }
    if let Some(screen) = resume::screen() {
        state.apply(Action::Show(screen));
    }
    state
}

#[hook]
pub fn use_services(store: &Store) {
    use_saving(store);
    use_engine_trouble(
        store.map(|trouble| Action::Notify(notice_of(trouble))),
        store.map(|trouble| Action::Retract(notice_of(trouble))),
    );
    let newer = Notice::warning(t!(trouble_new_version));
    use_newer_release(store.on(Action::Notify(newer.with_reload())));
    use_stored_settings(store);
    use_language(store);
    use_clock(store);
    use_appraisal(store);
    use_generator(store);
    study::use_help_log(store);
}

pub fn notice_of(trouble: Trouble) -> Notice {
    let notice = Notice::warning(trouble.message());
    if trouble == Trouble::Outdated { notice.with_reload() } else { notice }
}

#[hook]
fn use_clock(store: &Store) {
    let game = store.game.as_ref().filter(|_| store.clock_runs());
    let start = game.map(|game| {
        let id = game.id();
        (game.elapsed_ms(), store.map(move |ms| Action::Tick(id, ms)))
    });
    use_effect_with(game.map(|game| game.id()), move |_| {
        let watch = start.map(|(elapsed_ms, report)| Stopwatch::start(elapsed_ms, report));
        move || drop(watch)
    });
}
