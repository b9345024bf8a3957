//! Which puzzles are printed: the game's, or sections of new ones.

use gloo::utils::document;
use ninefold_core::Preset;
use ninefold_core::generate::{Goal, levels};
use yew::prelude::*;

use super::fields::{self, Form, edit};
use crate::browser::shield;
use crate::language::say;
use crate::state::print::{LARGEST_PACK, PrintForm, SectionForm, presets};
use crate::store::Store;
use crate::ui::{Button, Icon, Kind, choice};

pub(super) fn view(store: &Store, form: &Form) -> Html {
    let puzzle =
        store.game.as_ref().map(|game| (game.rules().clone(), *game.clues(), game.about().clone()));
    let on_kind =
        edit(form, move |form, only: bool| form.choose_only(puzzle.clone().filter(|_| only)));
    let kinds = [(false, t!(print_new_pack)), (true, t!(print_this_puzzle))];
    let count = if form.only.is_none() { form.sections.len() } else { 0 };
    html! {
        <>
            if store.game.is_some() {
                { choice(t!(print_puzzles), kinds, form.only.is_some(), &on_kind) }
            }
            // A list that the user has touched would keep its choice if another section moved into it.
            for index in 0..count {
                <div key={format!("{index} of {count}")}>{ section(form, index) }</div>
            }
            if count > 0 {
                <div class="print-add">
                    <Button label={t!(print_add_section)} icon={Icon::Plus} kind={Kind::Quiet}
                        onclick={edit(form, |form, ()| form.add_section())} />
                </div>
            }
        </>
    }
}

/// On a phone, a section that is added would lie below the dialog's edge.
#[hook]
pub(super) fn use_new_section_in_sight(count: usize) {
    let before = use_mut_ref(|| count);
    use_effect_with(count, move |&count| {
        if before.replace(count) < count
            && let Ok(Some(last)) = document().query_selector("div:has(+ .print-add)")
        {
            shield::scroll_to(&last);
        }
    });
}

/// Alone it is just three choices. Among others it has a frame, a heading and a way out.
fn section(form: &Form, index: usize) -> Html {
    let (section, is_alone, number) = (&form.sections[index], form.sections.len() == 1, index + 1);
    let level = match section.goal {
        Goal::Level(level) => {
            let legend = if is_alone { t!(print_level) } else { t!(print_level_of, number) };
            let offered = levels(section.preset).iter().map(|&level| (level, say(&level.title())));
            choice(
                legend,
                offered,
                level,
                &change(form, index, |it, level| it.goal = Goal::Level(level)),
            )
        }
        Goal::Technique(_) => Html::default(),
    };
    let on_count = change(form, index, |it, typed| it.count = typed);
    let choices = html! {
        <>
            <div class="print-pair">
                { fields::select(t!(print_rules), kinds(section), change(form, index, choose_kind)) }
                { fields::number(t!(print_count), &section.count, 1..=LARGEST_PACK, None, on_count) }
            </div>
            { level }
        </>
    };
    if is_alone {
        return html! { <div class="print-form">{ choices }</div> };
    }
    let on_heading = change(form, index, |it, typed| it.heading = typed);
    html! {
        <div class="print-form print-section" role="group" aria-label={t!(print_section, number)}>
            <div class="print-row">
                { fields::text(t!(print_section_heading, number), &section.heading, Some(t!(print_automatic)), on_heading) }
                <Button label={t!(print_remove_section, number)} icon={Icon::Trash} kind={Kind::IconOnly}
                    onclick={edit(form, move |form, ()| form.remove_section(index))} />
            </div>
            { choices }
        </div>
    }
}

/// The rules by size, then the techniques.
fn kinds(section: &SectionForm) -> Html {
    let has_level = matches!(section.goal, Goal::Level(_));
    let of_size = |presets: &[Preset]| {
        let option = |&it: &Preset| {
            fields::option(
                it.to_string(),
                t!(print_rules_name, name = it.name()),
                has_level && it == section.preset,
            )
        };
        html! { <optgroup label={t!(print_size, side = presets[0].side)}>{ for presets.iter().map(option) }</optgroup> }
    };
    let techniques = Goal::techniques().map(|it| {
        fields::option(it.slug().to_owned(), say(&it.title()), section.goal == Goal::Technique(it))
    });
    let presets = presets(section.preset);
    html! {
        <>
            { for presets.chunk_by(|a, b| a.side == b.side).map(of_size) }
            <optgroup label={t!(print_lessons)}>{ for techniques }</optgroup>
        </>
    }
}

fn choose_kind(section: &mut SectionForm, value: String) {
    match Goal::techniques().find(|technique| technique.slug() == value) {
        Some(technique) => (section.preset, section.goal) = (Preset::CLASSIC, technique.into()),
        None => section.choose_rules(value.parse().unwrap_or_default()),
    }
}

fn change<T: 'static>(form: &Form, index: usize, change: fn(&mut SectionForm, T)) -> Callback<T> {
    edit(form, move |form: &mut PrintForm, value| {
        if let Some(section) = form.sections.get_mut(index) {
            change(section, value);
        }
    })
}
