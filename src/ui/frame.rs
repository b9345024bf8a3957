use gloo::utils::{body, document};
use web_sys::Element;
use yew::prelude::*;

use super::{Button, Icon, Kind, focus, relay};

/// Whatever is not inside one of these is background. The gaps between keys are a near miss.
const FOREGROUND: &str = "button, a, label, summary, input, textarea, select, fieldset, \
    .lens, .aids, .coach, .card, .notice, .modes, .keypad, .pad, .clue-pad, .tools, .bench, .bench-tools";

#[derive(PartialEq, Properties)]
pub struct FrameProps {
    /// The heading, which is the product's name unless one is given.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
    /// The bare background was clicked.
    #[prop_or_default]
    pub on_background: Callback<()>,
    /// What follows the heading in the bar.
    #[prop_or_default]
    pub bar: Html,
    pub board: Html,
    /// Shrinks the board on an upright phone, for a side column with much to show.
    #[prop_or_default]
    pub compact: bool,
    /// The side column.
    pub children: Html,
}

/// A whole screen: a bar, a board and a side column that fit the window.
#[component]
pub fn Frame(props: &FrameProps) -> Html {
    // The button that led here is gone, so the focus needs a new home.
    let heading = use_node_ref();
    use_effect_with(heading.clone(), |heading| {
        if document().active_element().is_none_or(|active| active == *body()) {
            focus(heading);
        }
    });
    // A drag that ends off the board also sends a click, to the background that holds both ends.
    let pressed_background = use_mut_ref(|| false);
    let onpointerdown = {
        let pressed_background = pressed_background.clone();
        move |event: PointerEvent| *pressed_background.borrow_mut() = is_on_background(&event)
    };
    let onclick = relay(&props.on_background, move |event: MouseEvent| {
        (pressed_background.take() && is_on_background(&event)).then_some(())
    });
    html! {
        <div class={classes!("app", props.compact.then_some("compact"))} {onpointerdown} {onclick}>
            <header class="bar">
                if let Some(onclick) = props.on_back.clone() {
                    <Button label={t!(widgets_back)} icon={Icon::Back} kind={Kind::IconOnly} {onclick} />
                }
                if let Some(title) = &props.title {
                    <h1 class="bar-title" tabindex="-1" ref={heading}>{ title }</h1>
                } else {
                    <h1 class="brand"><img src="icons/icon.svg" alt="" />{ "Ninefold" }</h1>
                }
                { props.bar.clone() }
            </header>
            <main class="screen">
                <div class="stage">{ props.board.clone() }</div>
                <div class="side">{ props.children.clone() }</div>
            </main>
        </div>
    }
}

fn is_on_background(event: &Event) -> bool {
    let target = event.target_dyn_into::<Element>();
    target.is_some_and(|target| matches!(target.closest(FOREGROUND), Ok(None)))
}
