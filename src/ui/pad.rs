use ninefold_core::board::MAX_SIDE;
use ninefold_core::{Digit, DigitSet};
use ninefold_game::{Colour, Layer};
use web_sys::Element;
use yew::prelude::*;

use super::long_press::LongPress;
use super::{aria, relay};
use crate::state::words;

#[derive(PartialEq, Properties)]
pub struct PadProps {
    pub digits: DigitSet,
    /// The keys look like what they write.
    #[prop_or_default]
    pub layer: Layer,
    /// How many of each digit are still to be placed.
    #[prop_or_default]
    pub remaining: Option<[usize; MAX_SIDE]>,
    /// The key that stays down.
    #[prop_or_default]
    pub picked: Option<Digit>,
    pub on_digit: Callback<Digit>,
    /// Without it, a long press is a press.
    #[prop_or_default]
    pub on_long_press: Option<Callback<Digit>>,
}

/// A key for each digit.
#[component]
pub fn Pad(props: &PadProps) -> Html {
    let look = match props.layer {
        Layer::Corner => Some("corner-keys"),
        Layer::Centre => Some("centre-keys"),
        Layer::Digit | Layer::Colour => None,
    };
    let side = props.digits.len();
    let class = classes!("pad", look, words::has_letters(side).then_some("lettered"));
    let press = use_memo((), |()| LongPress::default());
    let onpointerdown = props.on_long_press.clone().map(|on_long_press| {
        let press = press.clone();
        Callback::from(move |event: PointerEvent| {
            if let Some(digit) = digit_at(&event).filter(|_| event.button() == 0) {
                press.begin(on_long_press.reform(move |()| digit));
            }
        })
    });
    let onclick = relay(&props.on_digit, {
        let press = press.clone();
        move |event: MouseEvent| digit_at(&event).filter(|_| press.allows(&event))
    });
    let end = Callback::from(move |_: PointerEvent| press.end());
    html! {
        <div
            {class}
            role="group"
            aria-label={t!(board_pad)}
            data-side={side.to_string()}
            {onclick}
            {onpointerdown}
            onpointerup={end.clone()}
            onpointercancel={end.clone()}
            onpointerout={end}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            { for props.digits.iter().map(|digit| key(props, digit)) }
        </div>
    }
}

/// The digit of the key that `event` happened to.
fn digit_at(event: &Event) -> Option<Digit> {
    let key = event.target_dyn_into::<Element>()?.closest(".key:enabled").ok()??;
    Digit::new(key.get_attribute("data-digit")?.parse().ok()?)
}

fn key(props: &PadProps, digit: Digit) -> Html {
    let colour = Colour::on_key(digit).filter(|_| props.layer == Layer::Colour);
    let is_colour = props.layer == Layer::Colour;
    let left = props.remaining.filter(|_| !is_colour).map(|left| left[digit.index()]);
    let label = match (left, colour) {
        (Some(left), _) => t!(board_key_left, digit, count = left),
        (None, Some(colour)) => {
            t!(board_key_colour, digit, colour = words::colour(colour))
        }
        (None, None) => digit.to_string(),
    };
    let face = html! { <span>{ digit.to_string() }</span> };
    html! {
        <button
            type="button"
            class={if left == Some(0) { "key spent" } else { "key" }}
            disabled={is_colour && colour.is_none()}
            aria-label={label}
            aria-pressed={props.picked.map(|picked| aria(picked == digit))}
            data-left={left.map(|left| left.to_string())}
            data-digit={digit.get().to_string()}
        >
            if colour.is_some() {
                <span class="swatch" data-colour={digit.to_string()}>{ face }</span>
            } else {
                { face }
            }
        </button>
    }
}
