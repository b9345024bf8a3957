//! The Print dialog: this puzzle or a new pack, as a PDF.

mod fields;
mod font;
mod pages;
mod preview;
mod puzzles;

use gloo::events::EventListener;
use gloo::utils::window;
use ninefold_core::{Message, message};
use yew::prelude::*;

use self::preview::use_preview;
use crate::browser::engine::{Engine, Trouble, use_engine};
use crate::browser::{files, random};
use crate::language::say;
use crate::services::notice_of;
use crate::state::print::PrintForm;
use crate::state::{Action, PlayAction};
use crate::store::{Store, use_store};
use crate::ui::{Button, Kind, progress_bar};
use crate::views::dialog::Dialog;

/// How the last attempt ended: well, or with a cause to mend.
type Ending = Result<Message, Message>;

#[component]
pub(super) fn PrintDialog() -> Html {
    let store = use_store();
    let form = use_reducer(|| {
        let locale = window().navigator().language().unwrap_or_default();
        let seed = random::seed();
        fields::kept(seed)
            .unwrap_or_else(|| PrintForm::new(store.rules(), store.settings.level, &locale, seed))
    });
    let ending = use_state_eq(|| None::<Ending>);
    let engine = use_engine();
    let (busy, symmetry) = (engine.is_busy(), store.settings.symmetry);
    let preview = use_preview(&form, symmetry);
    puzzles::use_new_section_in_sight(form.sections.len());
    // What was said of one PDF does not hold for the next.
    let end = ending.setter();
    use_effect_with((*form).clone(), move |_| end.set(None));
    let onclick = {
        let (form, engine, end) = (form.clone(), engine.clone(), ending.setter());
        // Each attempt asks for the printer anew, and warns again if it is still missing.
        let retract = store.on(Action::Retract(notice_of(Trouble::Incomplete)));
        move |()| {
            if busy {
                engine.cancel();
                return end.set(Some(Ok(message!(print_cancelled))));
            }
            retract.emit(());
            let end = end.clone();
            match form.job(symmetry) {
                Ok((job, name)) => engine.ask(job, move |pdf| end.set(Some(save(&name, pdf)))),
                Err(cause) => end.set(Some(Err(cause))),
            }
        }
    };
    let news = (*ending).clone().or(preview.refusal.clone().map(Err));
    html! {
        <Dialog title={t!(print_title)}>
            <fieldset class="print-sheet" disabled={busy}>
                { preview.view(&form) }
                <div class="print-form">
                    { puzzles::view(&store, &form) }
                    { pages::view(&form) }
                </div>
            </fieldset>
            <div class="dialog-foot">
                <div aria-live="polite">{ report(&engine, news) }</div>
                // One button for both, so that the focus stays.
                <Button
                    label={if busy { t!(print_cancel) } else { t!(print_make) }}
                    kind={if busy { Kind::Plain } else { Kind::Primary }}
                    {onclick}
                />
            </div>
        </Dialog>
    }
}

fn report(engine: &Engine, news: Option<Ending>) -> Html {
    if engine.is_busy() {
        return progress_bar(t!(print_making), engine.progress());
    }
    match news {
        _ if engine.has_failed() => html! { <p class="error">{ t!(print_failed) }</p> },
        Some(Ok(news)) => html! { <p class="muted">{ say(&news) }</p> },
        Some(Err(cause)) => html! { <p class="error">{ say(&cause) }</p> },
        None => Html::default(),
    }
}

fn refused(reason: Message) -> Message {
    message!(print_refused, reason)
}

fn save(name: &str, pdf: Result<Vec<u8>, Message>) -> Ending {
    match files::download(name, "application/pdf", &pdf.map_err(refused)?) {
        Ok(()) => Ok(message!(print_downloaded, file = name)),
        Err(_) => Err(message!(print_download_refused)),
    }
}

/// The browser's own printing takes the board as it is shown, and a pause shows it empty.
#[hook]
pub(super) fn use_resume_to_print(store: &Store) {
    let resume = store.on_play(PlayAction::TogglePause);
    use_effect_with(store.paused, |&paused| {
        let listener =
            paused.then(|| EventListener::once(&window(), "beforeprint", move |_| resume.emit(())));
        move || drop(listener)
    });
}
