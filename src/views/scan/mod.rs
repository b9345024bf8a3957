//! The screen that reads a picture. It lies over Enter puzzle, which keeps its draft meanwhile.

mod aiming;
mod canvas;
mod review;

use std::cell::Cell;
use std::rc::Rc;

use ninefold_core::Rules;
use ninefold_game::protocol::{Picture, Scan, Transcript};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use self::aiming::Aiming;
use self::review::Reviewing;
use super::notices::Notices;
use crate::browser::engine::{use_engine, use_failure};
use crate::browser::{files, pictures, pixels};
use crate::language::say;
use crate::state::scan::{ScanAction, Scanning};
use crate::state::{Action, Notice};
use crate::store::{Store, use_screen_state, use_store};
use crate::ui::{Coach, Frame, Icon, input_of};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// The number of the latest picture.
    pub picture: u32,
    /// Those of a 9x9.
    pub rules: Rules,
    pub on_accept: Callback<Transcript>,
}

#[component]
pub(super) fn ScanScreen(Props { picture, rules, on_accept }: &Props) -> Html {
    let store = use_store();
    let Decoded { tried, photo } = use_decoder(&store, *picture);
    let Some((number, photo)) = photo else { return waiting(&store, None) };
    let is_covered = tried != Some(*picture);
    html! { <Reading key={number} {photo} {is_covered} rules={rules.clone()} {on_accept} /> }
}

#[derive(PartialEq, Properties)]
struct ReadingProps {
    photo: Rc<Picture>,
    /// Another file is being decoded. This reading comes back if that gives no pixels.
    is_covered: bool,
    rules: Rules,
    on_accept: Callback<Transcript>,
}

#[component]
fn Reading(props: &ReadingProps) -> Html {
    let store = use_store();
    let (scanning, send) = use_screen_state(|| Scanning::of(props.photo.clone()));
    use_reader(&scanning, &send);
    use_way_back(&store, &scanning, &send);
    let photo = canvas::Pixels::Photo(scanning.photo.clone());
    match (scanning.frame, &scanning.review) {
        _ if props.is_covered => waiting(&store, None),
        (Some(frame), _) => html! {
            <Aiming
                {frame}
                {photo}
                grids={scanning.grids().to_vec()}
                refusal={scanning.refusal.clone()}
                has_reading={scanning.review.is_some()}
                is_busy={scanning.wanted.is_some()}
                {send}
            />
        },
        (None, Some(review)) => html! {
            <Reviewing review={review.clone()} rules={props.rules.clone()} on_accept={&props.on_accept} {send} />
        },
        (None, None) => waiting(&store, Some(photo)),
    }
}

fn waiting(store: &Store, photo: Option<canvas::Pixels>) -> Html {
    let board = html! { <div class="photo waiting">{ photo.map(canvas::whole) }</div> };
    html! {
        <Frame title={t!(scan_title)} on_back={store.on(Action::Scan(None))} {board}>
            <Notices />
            <Coach title={t!(scan_reading)}><p role="alert">{ t!(scan_on_device) }</p></Coach>
        </Frame>
    }
}

#[derive(Clone, Default)]
struct Decoded {
    /// The number of the last file that the decoder is done with.
    tried: Option<u32>,
    /// The last one that gave pixels, with its number.
    photo: Option<(u32, Rc<Picture>)>,
}

/// A file that gives no pixels leaves what was on show before it, with the cause.
#[hook]
fn use_decoder(store: &Store, picture: u32) -> Decoded {
    let decoded = use_state(Decoded::default);
    let (store, setter, earlier) = (store.clone(), decoded.setter(), decoded.photo.clone());
    use_effect_with(picture, move |&picture| {
        let is_wanted = Rc::new(Cell::new(true));
        let still_wanted = is_wanted.clone();
        // What was said of the picture before is not about this one.
        store.dispatch(Action::DismissNotice);
        spawn_local(async move {
            let Some(file) = pictures::latest() else { return };
            let photo = match pixels::decode(&file).await {
                _ if !still_wanted.get() => return,
                Ok(photo) => Some((picture, Rc::new(photo))),
                Err(cause) => {
                    if earlier.is_none() {
                        store.dispatch(Action::Scan(None));
                    }
                    store.dispatch(Action::Notify(Notice::warning(say(&cause.message()))));
                    earlier
                }
            };
            setter.set(Decoded { tried: Some(picture), photo });
        });
        move || is_wanted.set(false)
    });
    (*decoded).clone()
}

/// Makes the corners a layer over their reading, so that the browser's Back closes them alone.
#[hook]
fn use_way_back(store: &Store, scanning: &Scanning, send: &Callback<ScanAction>) {
    let (tell, send) = (store.map(Action::AdjustScan), send.clone());
    let is_adjusting = scanning.frame.is_some() && scanning.review.is_some();
    use_effect_with(is_adjusting, move |&is_adjusting| {
        tell.emit(is_adjusting);
        move || tell.emit(false)
    });
    use_effect_with(store.adjusts_scan, move |&is_layer| {
        if is_adjusting && !is_layer {
            send.emit(ScanAction::KeepReading);
        }
    });
}

#[hook]
fn use_reader(scanning: &Scanning, send: &Callback<ScanAction>) {
    let engine = use_engine();
    use_failure(&engine, send.reform(|()| ScanAction::Failed));
    let (photo, send) = (scanning.photo.clone(), send.clone());
    use_effect_with(scanning.wanted, move |&aim| match aim {
        Some(aim) => engine.ask(Scan { picture: (*photo).clone(), aim }, move |answer| {
            send.emit(ScanAction::Read(aim, answer));
        }),
        None => engine.cancel(),
    });
}

/// The ways to a picture. Only a device that is held in the hand gets the camera's.
pub(super) fn pickers(store: &Store) -> Html {
    let open = store.map(|number| Action::Scan(Some(number)));
    let onchange = Callback::from(move |event: Event| {
        files::take_chosen(&input_of(&event)).inspect(|file| open.emit(pictures::keep(file)));
    });
    let picker = |label: String, icon: Icon, capture: Option<&'static str>| {
        html! {
            <label class={classes!("button", "open-file", capture.map(|_| "camera"))}>
                { icon.view() }
                <span>{ label }</span>
                <input type="file" accept="image/*" {capture} class="sr-only" onchange={&onchange} />
            </label>
        }
    };
    html! {
        <div class="row pickers">
            { picker(t!(scan_take_photo), Icon::Camera, Some("environment")) }
            { picker(t!(scan_open_picture), Icon::Picture, None) }
        </div>
    }
}
