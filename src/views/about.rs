//! About: which Ninefold this is, and what it keeps on the device.

use yew::prelude::*;

use crate::browser::{release, storage};
use crate::language::sentence_gap;
use crate::state::{Action, DialogKind};
use crate::store::use_store;
use crate::ui::{Button, Icon};
use crate::views::dialog::Dialog;

/// Enough of a build's name to tell it from the others.
const NAME_LENGTH: usize = 12;

#[component]
pub(super) fn About() -> Html {
    let store = use_store();
    let kilobytes = *use_memo((), |()| storage::size().div_ceil(1000));
    let build: String = release::name().unwrap_or_default().chars().take(NAME_LENGTH).collect();
    let stored = [t!(about_games), t!(about_results), t!(about_settings), t!(about_app)];
    html! {
        <Dialog title={t!(about_title)}>
            <div class="about-name">
                <img src="icons/icon.svg" alt="" />
                <div>
                    <p><b>{ "Ninefold" }</b></p>
                    <p class="muted small">
                        { t!(about_version, version = env!("CARGO_PKG_VERSION")) }{ " " }
                        <span translate="no">{ format!("({build})") }</span>
                    </p>
                </div>
            </div>
            <p>{ t!(about_private) }</p>
            <section class="stack">
                <h3>{ t!(about_stored) }</h3>
                <ul class="about-list">for item in stored { <li>{ item }</li> }</ul>
                <p class="muted small">{ t!(about_size, kilobytes) }{ sentence_gap() }{ t!(about_clearing) }</p>
            </section>
            <Button label={t!(about_open_games)} icon={Icon::List} onclick={store.on(Action::Dialog(Some(DialogKind::Games)))} />
            <p class="muted small">{ t!(about_translations) }</p>
            <p class="muted small">{ t!(about_licence) }</p>
        </Dialog>
    }
}
