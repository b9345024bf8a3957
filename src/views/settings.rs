//! The settings dialog.

use yew::prelude::*;

use crate::language::LANGUAGES;
use crate::state::{Action, Modes, Settings, TextSize, Theme, Toggle};
use crate::store::{Store, use_store};
use crate::ui::{Select, Switch, choice};
use crate::views::dialog::Dialog;

#[component]
pub(super) fn SettingsDialog() -> Html {
    let store = use_store();
    let settings = store.settings;
    let switch = |toggle, label: String, detail: Option<String>| {
        let on_change = store.map(move |on| Action::Configure(settings.with(toggle, on)));
        html! { <Switch {label} detail={detail.map(AttrValue::from)} on={settings.is_on(toggle)} {on_change} /> }
    };
    let themes = [
        (Theme::System, t!(settings_system)),
        (Theme::Light, t!(settings_light)),
        (Theme::Dark, t!(settings_dark)),
    ];
    let sizes = [
        (TextSize::Normal, t!(settings_normal)),
        (TextSize::Large, t!(settings_large)),
        (TextSize::Largest, t!(settings_largest)),
    ];
    let on_modes = edit(&store, |it, on| it.modes = if on { Modes::On } else { Modes::Off });
    html! {
        <Dialog title={t!(settings_title)}>
            { language_picker(&store) }
            { choice(t!(settings_text_size), sizes, settings.text_size, &edit(&store, |it, size| it.text_size = size)) }
            { choice(t!(settings_theme), themes, settings.theme, &edit(&store, |it, theme| it.theme = theme)) }
            <section class="stack">
                <h3>{ t!(settings_help) }</h3>
                { switch(Toggle::ShowMistakes, t!(settings_show_mistakes), Some(t!(settings_show_mistakes_detail))) }
                { switch(Toggle::FinishSingles, t!(settings_finish_singles), Some(t!(settings_finish_singles_detail))) }
                { switch(Toggle::AutoCandidates, t!(settings_auto_candidates), Some(t!(settings_auto_candidates_detail))) }
                { switch(Toggle::TidyMarks, t!(settings_tidy_marks), Some(t!(settings_tidy_marks_detail))) }
                { switch(Toggle::CageSums, t!(settings_cage_sums), Some(t!(settings_cage_sums_detail))) }
            </section>
            <section class="stack">
                <h3>{ t!(settings_controls) }</h3>
                { switch(Toggle::DigitFirst, t!(settings_digit_first), Some(t!(settings_digit_first_detail))) }
                <Switch label={t!(settings_modes)} detail={t!(settings_modes_detail)} on={settings.has_all_modes()} on_change={on_modes} />
                { switch(Toggle::Bench, t!(bench_setting), Some(t!(bench_setting_detail))) }
                { switch(Toggle::LetterKeys, t!(settings_letter_keys), Some(t!(settings_letter_keys_detail))) }
            </section>
            <section class="stack">
                <h3>{ t!(settings_board) }</h3>
                { switch(Toggle::ShowPeers, t!(settings_show_peers), None) }
                { switch(Toggle::ShowEqual, t!(settings_show_equal), None) }
                { switch(Toggle::ShowConflicts, t!(settings_show_conflicts), None) }
                { switch(Toggle::ShowNumbers, t!(settings_show_numbers), None) }
                { switch(Toggle::ShowTimer, t!(settings_show_timer), None) }
            </section>
        </Dialog>
    }
}

/// Each language has its own name, so that anyone can find the way back to theirs.
fn language_picker(store: &Store) -> Html {
    let chosen = store.settings.language;
    let on_choose = edit(store, |it, tag| it.language = tag)
        .reform(|value: String| LANGUAGES.iter().map(|&(tag, _)| tag).find(|&tag| tag == value));
    html! {
        <label class="field">
            { t!(settings_language) }
            <Select {on_choose}>
                <option value="" selected={chosen.is_none()}>{ t!(settings_language_of_browser) }</option>
                for &(tag, name) in LANGUAGES {
                    <option value={tag} lang={tag} translate="no" selected={chosen == Some(tag)}>{ name }</option>
                }
            </Select>
        </label>
    }
}

/// A callback that changes one setting to its argument.
fn edit<T: 'static>(store: &Store, change: fn(&mut Settings, T)) -> Callback<T> {
    let settings = store.settings;
    store.map(move |value| {
        let mut settings = settings;
        change(&mut settings, value);
        Action::Configure(settings)
    })
}
