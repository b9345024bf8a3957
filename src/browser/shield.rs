//! One gesture does one thing, whatever slides under the finger.
//!
//! A press notes its control. If the page then puts something else at that spot, or gives the
//! control another name, an invisible shield covers the spot for as long as a double tap takes. A
//! control that stays in place is never covered, and neither is the rest of the page, so quick
//! entry and repeated presses lose nothing.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

/// Longer than the gap in a double tap, and shorter than it takes to see a new control and aim.
const DOUBLE_TAP_MS: u32 = 350;
/// The board counts as one control, and a dialog stands for its backdrop.
const CONTROLS: &str = "button, a, label, summary, input, textarea, select, [role=grid], dialog";

#[wasm_bindgen]
extern "C" {
    type MutationObserver;

    #[wasm_bindgen(constructor)]
    fn new(on_change: &Function) -> MutationObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &MutationObserver, root: &Node, options: &Object);
    #[wasm_bindgen(method)]
    fn disconnect(this: &MutationObserver);
}

thread_local! {
    static GESTURE: RefCell<Option<Gesture>> = const { RefCell::new(None) };
}

/// Guards every control of the page. One component calls it.
#[hook]
pub fn use_shield() {
    use_effect_with((), |()| {
        let on_change =
            Rc::new(Closure::<dyn Fn()>::new(|| with_gesture(Gesture::follow_the_page)));
        let first = EventListenerOptions::run_in_capture_phase();
        let on_release = |name| {
            EventListener::new_with_options(&document(), name, first, |_| {
                with_gesture(Gesture::count_down);
            })
        };
        let listeners = [
            EventListener::new_with_options(&document(), "pointerdown", first, move |event| {
                press(event.unchecked_ref(), on_change.as_ref().as_ref().unchecked_ref());
            }),
            on_release("pointerup"),
            on_release("pointercancel"),
        ];
        move || drop((GESTURE.take(), listeners))
    });
}

/// Scrolls `element` to the top. That changes nothing in the page, so the shield has to be told.
pub fn scroll_to(element: &Element) {
    element.scroll_into_view();
    with_gesture(Gesture::follow_the_page);
}

fn with_gesture(change: fn(&mut Gesture)) {
    GESTURE.with_borrow_mut(|gesture| gesture.iter_mut().for_each(change));
}

/// A press on the shield belongs to the gesture that raised it. Any other starts a new one.
fn press(event: &PointerEvent, on_change: &Function) {
    let is_pressed = |shield: &Shield| event.target().as_ref() == Some(shield.element.as_ref());
    let next = match GESTURE.take().filter(|it| it.shield.as_ref().is_some_and(is_pressed)) {
        Some(mut gesture) => {
            gesture.end = None;
            Some(gesture)
        }
        None => (event.button() == 0).then(|| Gesture::begin(event, on_change)),
    };
    GESTURE.set(next);
}

/// In CSS pixels from the window's corner.
type Spot = (i32, i32);

struct Gesture {
    spot: Spot,
    pressed: Option<Control>,
    shield: Option<Shield>,
    /// `None` while the finger is down.
    end: Option<Timeout>,
    _watch: Watch,
}

impl Gesture {
    fn begin(event: &PointerEvent, on_change: &Function) -> Self {
        let spot = (event.client_x(), event.client_y());
        let _watch = Watch::start(on_change);
        Self { spot, pressed: Control::at(spot), shield: None, end: None, _watch }
    }

    fn count_down(&mut self) {
        self.end = Some(Timeout::new(DOUBLE_TAP_MS, || drop(GESTURE.take())));
    }

    fn follow_the_page(&mut self) {
        if Control::at(self.spot) == self.pressed {
            self.shield = None;
        } else if !self.shield.as_ref().is_some_and(Shield::is_on_top) {
            self.shield = Shield::raise(self.spot);
            // On a slow device, drawing the change may have used up the time.
            if self.end.is_some() {
                self.count_down();
            }
        }
    }
}

#[derive(PartialEq)]
struct Control {
    element: Element,
    /// One button can be Make PDF and then Cancel. A tooltip names it in place of a text that
    /// runs on, such as the timer's.
    name: Option<String>,
}

impl Control {
    fn at((x, y): Spot) -> Option<Self> {
        let mut stack = document().elements_from_point(x as f32, y as f32).into_iter();
        let top = stack.find(|it| it.unchecked_ref::<Element>().id() != Shield::ID)?;
        let element = top.unchecked_into::<Element>().closest(CONTROLS).ok()??;
        let button = Some(&element).filter(|element| element.local_name() == "button");
        let name = button.and_then(|it| it.get_attribute("title").or_else(|| it.text_content()));
        Some(Self { element, name })
    }
}

/// It is in the page until it is dropped.
struct Shield {
    element: HtmlElement,
    _keep_focus: EventListener,
}

impl Shield {
    const ID: &str = "shield";

    fn raise((x, y): Spot) -> Option<Self> {
        let element: HtmlElement = document().create_element("div").ok()?.unchecked_into();
        element.set_id(Self::ID);
        element.style().set_css_text(&format!("left: {x}px; top: {y}px"));
        Self::parent().append_child(&element).ok()?;
        // Only a popover gets above a dialog's backdrop. Without them it still covers the rest.
        let _ = element.set_attribute("popover", "manual").and_then(|()| element.show_popover());
        let active = EventListenerOptions::enable_prevent_default();
        let _keep_focus =
            EventListener::new_with_options(&element, "mousedown", active, Event::prevent_default);
        Some(Self { element, _keep_focus })
    }

    /// Nothing outside a modal dialog can be pressed.
    fn parent() -> Element {
        document().query_selector("dialog[open]").ok().flatten().unwrap_or_else(|| body().into())
    }

    fn is_on_top(&self) -> bool {
        self.element.parent_element() == Some(Self::parent())
    }
}

impl Drop for Shield {
    fn drop(&mut self) {
        self.element.remove();
    }
}

/// Reports every change of the page until it is dropped.
struct Watch(MutationObserver);

impl Watch {
    fn start(on_change: &Function) -> Self {
        let (observer, options) = (MutationObserver::new(on_change), Object::new());
        for kind in ["subtree", "childList", "attributes", "characterData"] {
            let _ = Reflect::set(&options, &kind.into(), &JsValue::TRUE);
        }
        observer.observe(&body(), &options);
        Self(observer)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.0.disconnect();
    }
}
