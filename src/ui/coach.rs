use yew::prelude::*;

use super::{Button, Icon, Kind, Tone};

#[derive(PartialEq, Properties)]
pub struct CoachProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub tone: Tone,
    /// Takes the pad's room where there is none for both.
    #[prop_or_default]
    pub tall: bool,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub children: Html,
}

/// The card beside the board, in which the page talks to the player.
#[component]
pub fn Coach(props: &CoachProps) -> Html {
    let tone = match props.tone {
        Tone::Plain => None,
        Tone::Good => Some("good"),
        Tone::Warn => Some("warn"),
    };
    // Where the title runs into the text, the style sheet gives it a full stop.
    let is_open_ended = !props.title.ends_with(['.', '…', '?', '!', '。', '？', '！']);
    html! {
        <div class={classes!("coach", tone, props.tall.then_some("tall"), props.class.clone())}>
            // Long text scrolls, which a keyboard can only make it do if it takes the focus.
            <section class="coach-text" tabindex="0" aria-label={&props.title}>
                <h2 class={is_open_ended.then_some("open-ended")}>{ &props.title }</h2>
                { props.children.clone() }
            </section>
            if let Some(onclick) = props.on_close.clone() {
                <Button label={t!(widgets_dismiss)} icon={Icon::Close} kind={Kind::IconOnly} {onclick} />
            }
            <div class="coach-actions">{ props.actions.clone() }</div>
        </div>
    }
}
