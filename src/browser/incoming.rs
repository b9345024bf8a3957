//! What is pasted or dropped anywhere on the page.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use ninefold_game::shelf::EXPORT_LIMIT;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, Element, File};
use yew::prelude::*;

use super::{files, pictures};
use crate::state::draft::{MOST_SHOWN, Source};
use crate::state::scan::header::Format;

pub enum Incoming {
    Text(Source),
    /// The number under which [`pictures`] keeps it.
    Picture(u32),
    /// The name of a file that could not be read.
    Unreadable(String),
}

/// Gives `listener` whatever is pasted, dropped or shared, except the text that a field takes itself.
#[hook]
pub fn use_incoming(listener: Callback<Incoming>) {
    use_effect_with((), move |()| {
        pictures::receive_shared(listener.reform(Incoming::Picture));
        let listen = |name, handle: fn(&Event, &Callback<Incoming>) -> Option<()>| {
            let listener = listener.clone();
            let active = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&document(), name, active, move |event| {
                handle(event, &listener).inspect(|()| event.prevent_default());
            })
        };
        let listeners = [
            listen("paste", |event, to| {
                receive(event, &event.unchecked_ref::<ClipboardEvent>().clipboard_data()?, to)
            }),
            listen("drop", |event, to| {
                receive(event, &event.unchecked_ref::<DragEvent>().data_transfer()?, to)
            }),
            // Unless this is prevented, the browser leaves the page for the dropped file.
            listen("dragover", |event, _| (!is_on_field(event)).then_some(())),
        ];
        move || drop(listeners)
    });
}

/// Reads `file`, but no more of it than it takes to see that it is over the limit.
pub fn open(file: &File, listener: &Callback<Incoming>) {
    if is_picture(file) {
        return listener.emit(Incoming::Picture(pictures::keep(file)));
    }
    let (name, whole) = (file.name(), file.clone());
    let Ok(start) = file.slice_with_i32_and_i32(0, EXPORT_LIMIT as i32 + 1) else {
        return listener.emit(Incoming::Unreadable(name));
    };
    // The slice of a folder can pass for an empty file.
    let part = if start.size() < file.size() { &start } else { file };
    let source = move |bytes: Option<Vec<u8>>| match bytes {
        Some(bytes) if Format::of(&bytes).is_some() => Incoming::Picture(pictures::keep(&whole)),
        Some(bytes) => Incoming::Text(Source::file(name.clone(), bytes)),
        None => Incoming::Unreadable(name.clone()),
    };
    files::read(part, listener.reform(source));
}

/// `None` if the event is left to the browser.
fn receive(event: &Event, data: &DataTransfer, listener: &Callback<Incoming>) -> Option<()> {
    let text = data.get_data("text/plain").unwrap_or_default();
    // A spreadsheet puts a picture of its cells beside their text.
    let file = data.files().and_then(|files| files.get(0));
    let file = file.filter(|file| !is_picture(file) || only_names(&text, file));
    if let Some(file) = file {
        open(&file, listener);
    } else if text.trim().is_empty() || (is_on_field(event) && text.len() <= MOST_SHOWN) {
        return None;
    } else {
        listener.emit(Incoming::Text(text.into()));
    }
    Some(())
}

fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// Whether `text` is at most the path or the address of `file`, as a file manager or a browser adds it.
fn only_names(text: &str, file: &File) -> bool {
    let is_address = ["file:", "http", "data:", "blob:"].iter().any(|it| text.starts_with(it));
    text.trim().is_empty() || is_address || text.contains(&file.name())
}

fn is_on_field(event: &Event) -> bool {
    const FIELDS: &str = "textarea, input:not([type=checkbox], [type=radio], [type=range])";
    event.target_dyn_into::<Element>().is_some_and(|target| target.matches(FIELDS) == Ok(true))
}
