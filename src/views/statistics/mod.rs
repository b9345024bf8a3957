//! The Statistics dialog: totals and the streak, then a table of times for each kind of puzzle.

mod glance;
mod table;
mod trend;

pub(super) use glance::Glance;
use ninefold_game::results::Results;
use yew::prelude::*;

use crate::browser::saves::{use_records_version, with_shelf};
use crate::browser::today::{self, use_today};
use crate::state::{Action, DialogKind};
use crate::store::use_store;
use crate::ui::{Button, Icon};
use crate::views::dialog::Dialog;

#[component]
pub(super) fn StatisticsDialog() -> Html {
    let store = use_store();
    let version = use_records_version();
    let results = use_memo(version, |_| with_shelf(|shelf| shelf.results()));
    // A streak can end at midnight.
    use_today();
    let rows = results.rows();
    let calendar = store.on(Action::Dialog(Some(DialogKind::Calendar(None))));
    html! {
        <Dialog title={t!(statistics_title)}>
            { totals(&results) }
            { for rows.chunk_by(|a, b| a.kind == b.kind).map(table::view) }
            if results.unreadable() > 0 {
                <p class="games-warning small">{ t!(statistics_unreadable, count = results.unreadable()) }</p>
            }
            <p class="muted small">{ if rows.is_empty() { t!(statistics_none) } else { t!(statistics_how) } }</p>
            <Button label={t!(calendar_title)} icon={Icon::Calendar} onclick={calendar} />
        </Dialog>
    }
}

fn totals(results: &Results) -> Html {
    let (solves, streak) = (results.solves(), results.streak(today::now()));
    let unaided = solves.iter().filter(|solve| solve.is_unaided()).count();
    let share = percent(unaided, solves.len()).map(|percent| t!(statistics_percent, percent));
    let figures = [
        (t!(statistics_solved), html! { { solves.len() } }),
        (t!(statistics_unaided), or_none(share)),
        (t!(statistics_streak), html! { { streak.days } }),
        (t!(statistics_longest), html! { { streak.longest } }),
    ];
    html! {
        <>
            <dl class="totals">
                for (name, value) in figures { <div><dt>{ name }</dt><dd>{ value }</dd></div> }
            </dl>
            if streak.days > 0 && !streak.has_today {
                <p class="small">{ t!(statistics_keep_streak) }</p>
            }
        </>
    }
}

/// Rounded down, so that 100 means all.
fn percent(part: usize, whole: usize) -> Option<usize> {
    (100 * part).checked_div(whole)
}

/// `text`, or a dash that is not read out as one.
fn or_none(text: Option<String>) -> Html {
    html! {
        if let Some(text) = text {
            { text }
        } else {
            <span class="muted" role="img" aria-label={t!(statistics_not_yet)}>{ "–" }</span>
        }
    }
}
