//! The whole photo, with four corners to lay around the grid, and the other grids to pick from.

use ninefold_core::Message;
use ninefold_game::protocol::Corners;
use web_sys::Element;
use yew::prelude::*;

use super::canvas::{self, Pixels};
use crate::browser::keyboard::use_keys;
use crate::language::{say, sentence_gap};
use crate::state::keys::Command;
use crate::state::scan::{Frame, FrameAction, Point, ScanAction};
use crate::state::{Action, Select};
use crate::store::use_store;
use crate::ui::{self, Button, Coach, Kind, Tone};
use crate::views::notices::Notices;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub frame: Frame,
    pub photo: Pixels,
    pub grids: Vec<Corners>,
    pub refusal: Option<Message>,
    pub has_reading: bool,
    pub is_busy: bool,
    pub send: Callback<ScanAction>,
}

#[component]
pub(super) fn Aiming(props: &Props) -> Html {
    let Props { frame, grids, refusal, send, .. } = props;
    let (store, surface) = (use_store(), use_node_ref());
    let on_back = match props.has_reading {
        true => send.reform(|()| ScanAction::KeepReading),
        false => store.on(Action::Scan(None)),
    };
    use_keys(store.keymap(), keys(send, &on_back));
    // One grid alone is no choice.
    let grids = if grids.len() > 1 { &grids[..] } else { &[] };
    let board = html! {
        <div class="photo">
            { canvas::whole(props.photo.clone()) }
            { drawing(frame, grids, &surface, send) }
        </div>
    };
    let (title, tone) = match refusal {
        Some(_) => (t!(scan_refused), Tone::Warn),
        None => (t!(scan_where), Tone::Plain),
    };
    // Reading what was just refused gives nonsense, so it is not the step to suggest.
    let kind = if refusal.is_none() || frame.is_moved { Kind::Primary } else { Kind::Plain };
    let is_crossed = frame.is_moved && !frame.is_convex();
    let actions = html! {
        for index in 0..grids.len() {
            <Button label={t!(scan_grid, number = index + 1)} onclick={send.reform(move |()| ScanAction::PickGrid(index))} />
        }
    };
    html! {
        <ui::Frame title={t!(scan_title)} {on_back} {board}>
            <Notices />
            <Coach {title} {tone} {actions}>
                <p role="alert">
                    if let Some(reason) = refusal { { say(reason) }{ sentence_gap() } }
                    { if is_crossed { t!(scan_crossed) } else { t!(scan_how_to_aim, grids = grids.len()) } }
                </p>
            </Coach>
            <div class="stack scan-end">
                if refusal.is_some() { { super::pickers(&store) } }
                <Button
                    label={if props.is_busy { t!(scan_reading) } else { t!(scan_read) }}
                    {kind}
                    disabled={!frame.is_convex()}
                    onclick={send.reform(|()| ScanAction::ReadFrame)}
                />
            </div>
        </ui::Frame>
    }
}

fn keys(send: &Callback<ScanAction>, leave: &Callback<()>) -> Callback<Command, bool> {
    let (send, leave) = (send.clone(), leave.clone());
    Callback::from(move |command| {
        match command {
            Command::Select(Select::Go { to, extend }) => {
                send.emit(ScanAction::Frame(FrameAction::Step { to, is_long: extend }));
            }
            Command::Activate => send.emit(ScanAction::ReadFrame),
            Command::Escape => leave.emit(()),
            _ => return false,
        }
        true
    })
}

/// Its units are the photo's pixels. It is square, and has the photo in its middle.
fn drawing(
    frame: &Frame,
    grids: &[Corners],
    surface: &NodeRef,
    send: &Callback<ScanAction>,
) -> Html {
    let side = frame.longer_side();
    let origin = frame.size.map(|length| (length - side) / 2);
    let adjust = send.reform(ScanAction::Frame);
    let pointer = |action: fn(Point) -> FrameAction| {
        let (surface, adjust) = (surface.clone(), adjust.clone());
        Callback::from(move |event: PointerEvent| {
            let Some(surface) = surface.cast::<Element>().filter(|_| event.is_primary()) else {
                return;
            };
            // The drag goes on beyond the photo's edge.
            let _ = surface.set_pointer_capture(event.pointer_id());
            let area = surface.get_bounding_client_rect();
            let scaled = |at: i32, start: f64| {
                ((f64::from(at) - start) * f64::from(side) / area.width()) as i32
            };
            let [x, y] =
                [scaled(event.client_x(), area.left()), scaled(event.client_y(), area.top())];
            adjust.emit(action([origin[0] + x, origin[1] + y]));
        })
    };
    let release = adjust.reform(|_: PointerEvent| FrameAction::Release);
    let line = |[[x, y], [to_x, to_y]]: [[f64; 2]; 2]| {
        format!("M{} {}L{} {}", x as i32, y as i32, to_x as i32, to_y as i32)
    };
    let lines: String =
        frame.box_lines().into_iter().filter(|_| frame.is_convex()).map(line).collect();
    html! {
        <svg
            ref={surface}
            viewBox={format!("{} {} {side} {side}", origin[0], origin[1])}
            role="group"
            aria-label={t!(scan_corners)}
            onpointerdown={pointer(FrameAction::Press)}
            onpointermove={frame.is_held().then(|| pointer(FrameAction::Drag))}
            onpointerup={&release}
            onpointercancel={&release}
        >
            { for grids.iter().map(|grid| html! { <path class="found" d={outline(grid)} /> }) }
            <path class="casing" d={outline(&frame.corners)} />
            <path d={outline(&frame.corners)} />
            <path class="boxes" d={lines} />
            { for (0..4).map(|index| handle(frame, index, &adjust)) }
            { for grids.iter().enumerate().map(|(index, grid)| badge(index, grid, side, send)) }
        </svg>
    }
}

fn outline([a, b, c, d]: &Corners) -> String {
    format!("M{} {}L{} {} {} {} {} {}z", a[0], a[1], b[0], b[1], c[0], c[1], d[0], d[1])
}

/// A transform under which 100 units span the drawing.
fn placed([x, y]: Point, side: i32) -> String {
    format!("translate({x} {y}) scale({side}e-2)")
}

fn handle(frame: &Frame, index: usize, adjust: &Callback<FrameAction>) -> Html {
    let corner = frame.corners[index];
    let [across, down] =
        [0, 1].map(|axis| (100 * corner[axis] / frame.size[axis].max(1)).unsigned_abs());
    html! {
        <circle
            class={classes!("handle", (index == frame.active).then_some("active"))}
            transform={placed(corner, frame.longer_side())}
            r="3.4"
            tabindex="0"
            role="application"
            aria-label={t!(scan_corner, number = index + 1, across, down)}
            onfocus={(!frame.is_held()).then(|| adjust.reform(move |_| FrameAction::Focus(index)))}
        />
    }
}

/// The number in a grid's middle. The card has a button for each.
fn badge(index: usize, grid: &Corners, side: i32, send: &Callback<ScanAction>) -> Html {
    let middle = [0, 1].map(|axis| grid.iter().map(|corner| corner[axis]).sum::<i32>() / 4);
    html! {
        <g
            class="badge"
            transform={placed(middle, side)}
            aria-hidden="true"
            onpointerdown={|event: PointerEvent| event.stop_propagation()}
            onclick={send.reform(move |_| ScanAction::PickGrid(index))}
        >
            <circle r="6" />
            <text>{ index + 1 }</text>
        </g>
    }
}
