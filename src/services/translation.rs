//! Keeps the page in the language that the player has chosen, or else the browser's.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use super::{notice_of, settings};
use crate::browser::engine::Trouble;
use crate::language::{self, Tag};
use crate::state::{Action, Settings};
use crate::store::Store;

fn wanted(settings: &Settings) -> Tag {
    settings.language.unwrap_or_else(|| {
        let preferred = window().navigator().languages();
        language::best_for(&preferred.iter().filter_map(|tag| tag.as_string()).collect::<Vec<_>>())
    })
}

/// Waits for the first language, so that no English flashes by. If it fails, the page is English,
/// and [`use_language`] tries again.
pub async fn first_language() {
    if let Some(speak) = language::load(wanted(&settings::stored())).await {
        speak();
    }
}

#[hook]
pub(super) fn use_language(store: &Store) {
    let to = store.clone();
    use_effect_with(store.settings.language, move |_| {
        let (tag, still_wanted) = (wanted(&to.settings), Rc::new(Cell::new(true)));
        let wish = still_wanted.clone();
        wasm_bindgen_futures::spawn_local(async move {
            if tag == language::tag() {
                return;
            }
            match language::load(tag).await {
                _ if !wish.get() => {}
                Some(speak) => {
                    speak();
                    to.dispatch(Action::LanguageChanged);
                }
                None => to.dispatch(Action::Notify(notice_of(Trouble::Incomplete))),
            }
        });
        move || still_wanted.set(false)
    });
    use_effect_with(language::tag(), |tag| {
        let _ = document_element().set_attribute("lang", tag);
        document().set_title(&t!(page_title));
    });
}
