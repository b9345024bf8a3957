use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    /// Its name, unless it stands in a `label`.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Gets the `value` of the option.
    pub on_choose: Callback<String>,
    /// The options. Each has a `value`, and one is `selected`.
    pub children: Html,
}

/// A drop-down list that always shows its `selected` option.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let list = use_node_ref();
    // Browsers ignore that attribute once the user has touched the list, or its options have changed.
    use_effect_with((list.clone(), props.children.clone()), |(list, _)| {
        if let Some(list) = list.cast::<HtmlSelectElement>()
            && let Ok(Some(option)) = list.query_selector("[selected]")
        {
            list.set_value(&option.get_attribute("value").unwrap_or_default());
        }
    });
    let chosen = |event: Event| event.target_unchecked_into::<HtmlSelectElement>().value();
    html! {
        <select ref={list} aria-label={props.label.clone()} onchange={props.on_choose.reform(chosen)}>
            { props.children.clone() }
        </select>
    }
}
