//! Keeps the settings in storage, where all tabs share them.

use gloo::utils::document_element;
use yew::prelude::*;

use crate::browser::{saves, storage};
use crate::state::{Action, Settings, first_visit};
use crate::store::Store;

const NAME: &str = "settings";

fn text() -> String {
    storage::setting(NAME).unwrap_or_default()
}

pub(super) fn stored() -> Settings {
    Settings::from_text(&text())
}

/// The stored settings, which the first start of this release completes.
pub(super) fn at_start() -> Settings {
    let games = || {
        let entries = saves::with_shelf(|shelf| shelf.list());
        entries.into_iter().filter_map(|entry| Some(entry.saved.ok()?.game)).collect()
    };
    let Some(settled) = first_visit::settled(&text(), games, saves::has_link()) else {
        return stored();
    };
    storage::set_setting(NAME, &settled);
    Settings::from_text(&settled)
}

/// Stores the settings that this tab changes, and follows those that other tabs change.
#[hook]
pub(super) fn use_stored_settings(store: &Store) {
    let settings = store.settings;
    // Opening the first game may have changed a setting already.
    let known = use_mut_ref(stored);
    // Only a new text counts as another tab's, since a full store may have refused this tab's.
    let seen = use_mut_ref(text);
    use_effect_with(settings, {
        let (known, seen) = (known.clone(), seen.clone());
        move |&settings| {
            let _ = document_element().set_attribute("data-theme", settings.theme.name());
            let _ = document_element().set_attribute("data-text", settings.text_size.name());
            let before = known.replace(settings);
            if before != settings {
                storage::set_setting(NAME, &settings.merged_into(&text(), before));
                seen.replace(text());
            }
        }
    });
    let configure = store.map(Action::Configure);
    use_effect_with((), move |()| {
        let listeners = storage::on_change(move || {
            let text = text();
            if seen.replace(text.clone()) != text {
                let stored = Settings::from_text(&text);
                known.replace(stored);
                configure.emit(stored);
            }
        });
        move || drop(listeners)
    });
}
