//! Copies what the board shows, in a layout of the user's choice.

use ninefold_core::text::{self, Format};
use ninefold_core::{Candidates, Grid, Rules};
use ninefold_game::link;
use ninefold_game::protocol::Transcript;
use yew::prelude::*;

use crate::browser::{address, clipboard};
use crate::state::draft::Choice;
use crate::state::{Action, Notice};
use crate::store::use_store;
use crate::ui::{Button, Icon, Select};

/// Only a link and JSON hold the rules.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Grid(Format),
    Link,
    Json,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    /// Without any, there is nothing to copy.
    pub cells: Option<Transcript>,
    /// The solution, or the part of it, that the board shows.
    pub found: Option<Grid>,
}

#[component]
pub(super) fn CopyRow(&Props { ref cells, found }: &Props) -> Html {
    let own = cells.clone().unwrap_or_default();
    let (picked, layouts) = (use_state_eq(|| None::<Layout>), layouts(&own.rules));
    let usual = match Choice::of(&own.rules) {
        _ if own.rules.is_plain() || found.is_some() => Layout::Grid(Format::Dots),
        Some(_) => Layout::Link,
        None => Layout::Json,
    };
    let chosen = picked.filter(|picked| layouts.iter().any(|it| it.0 == *picked)).unwrap_or(usual);
    let done = use_store().map(move |copied| {
        Action::Notify(match (copied, found) {
            (true, Some(_)) => Notice::info(t!(enter_copied_found)),
            (true, None) => Notice::info(t!(enter_copied)),
            (false, _) => Notice::warning(t!(enter_copy_refused)),
        })
    });
    let shown = found.map(|grid| Transcript::new(&own.rules, grid)).unwrap_or(own);
    let onclick = move |()| clipboard::copy(&written(&shown, chosen), done.clone());
    let offered: Vec<_> = layouts.iter().map(|&(layout, _)| layout).collect();
    let on_choose = move |place: String| {
        picked.set(place.parse().ok().and_then(|place: usize| offered.get(place).copied()));
    };
    html! {
        <div class="copy-row" hidden={cells.is_none()}>
            <Select label={t!(enter_layout)} {on_choose}>
                for (place, (layout, name)) in layouts.into_iter().enumerate() {
                    <option value={place.to_string()} selected={layout == chosen}>{ name }</option>
                }
            </Select>
            <Button label={t!(enter_copy)} icon={Icon::Copy} {onclick} />
        </div>
    }
}

fn layouts(rules: &Rules) -> Vec<(Layout, String)> {
    let side = rules.side();
    let mut layouts = vec![
        (Layout::Grid(Format::Dots), t!(enter_layout_dots, side)),
        (Layout::Grid(Format::Zeros), t!(enter_layout_zeros, side)),
        (Layout::Grid(Format::Spaces), t!(enter_layout_spaces, side)),
        (Layout::Grid(Format::Line), t!(enter_layout_line)),
        (Layout::Grid(Format::Forum), t!(enter_layout_forum)),
        (Layout::Grid(Format::PencilMarks), t!(enter_layout_marks)),
    ];
    if !rules.is_classic() {
        layouts.extend([
            (Layout::Link, t!(enter_layout_rules)),
            (Layout::Json, t!(enter_layout_json)),
        ]);
    }
    layouts
}

/// The plain layouts cannot tell a player's digits from the clues.
fn written(cells: &Transcript, layout: Layout) -> String {
    let (Transcript { rules, clues, marks, .. }, digits) = (cells, cells.digits());
    let marks = match layout {
        Layout::Json => return cells.fpuzzles(),
        Layout::Link => {
            let fragment = link::to_puzzle(rules, clues) + &link::about_pair(&cells.about);
            return address::of_page() + &fragment;
        }
        Layout::Grid(Format::Forum) => Candidates::NONE,
        Layout::Grid(Format::PencilMarks) => marks.unwrap_or_else(|| rules.candidates(&digits)),
        Layout::Grid(format) => return text::write(rules, &digits, format),
    };
    text::write_position(rules, clues, &digits, &marks)
}
