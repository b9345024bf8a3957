//! The setter's tools, which are folded away until they are asked for: spare clues, clues to add, the
//! symmetry guide with its marks on the board, and puzzles to order.

use gloo::timers::callback::Timeout;
use ninefold_core::CellSet;
use ninefold_core::diagnose::{Diagnosis, Profile};
use web_sys::Element;
use yew::prelude::*;

use super::offers::Offers;
use super::orders::Orders;
use crate::browser::shield;
use crate::language::say;
use crate::state::draft::{Draft, DraftAction, Findings, Habits, Offer, PanelAction, Shown};
use crate::state::words;
use crate::ui::{Icon, Switch, aria, choice};

pub(super) fn view(offers: &Offers, findings: &Findings, send: &Callback<DraftAction>) -> Html {
    let (draft, habits) = (offers.draft, offers.draft.habits);
    let toggled = Habits { sets_puzzles: !habits.sets_puzzles, ..habits };
    let onclick = send.reform(move |event: MouseEvent| {
        // What unfolds lies below the window's edge, once it is drawn.
        let pressed = event.target_unchecked_into::<Element>();
        Timeout::new(0, move || shield::scroll_to(&pressed)).forget();
        DraftAction::Habits(toggled)
    });
    html! {
        <section class="setter" aria-label={t!(enter_setter)}>
            <button type="button" class="fold" aria-expanded={aria(habits.sets_puzzles)} {onclick}>
                { Icon::Forward.view() }{ t!(enter_setter) }
            </button>
            if habits.sets_puzzles {
                { candidates(draft, findings, send) }
                { guide(draft, send) }
                { edits(offers, findings) }
                <Orders
                    frame={draft.frame()}
                    puzzle={draft.clues().map(|clues| (draft.rules().clone(), clues))}
                    is_blank={draft.source().is_empty()}
                    has_several={matches!(findings.diagnosis.as_deref(), Some(Diagnosis::Several(_)))}
                    {send}
                />
            }
        </section>
    }
}

fn candidates(draft: &Draft, findings: &Findings, send: &Callback<DraftAction>) -> Html {
    let undecided = findings.candidates.as_ref().map_or(0, |it| it.undecided.iter().count());
    html! {
        <>
            <Switch
                label={t!(enter_true_candidates)}
                detail={t!(enter_about_true_candidates)}
                on={draft.shows_candidates}
                on_change={send.reform(DraftAction::ShowCandidates)}
            />
            if undecided > 0 {
                <p class="muted small">{ t!(enter_undecided_candidates, count = undecided) }</p>
            }
        </>
    }
}

fn edits(offers: &Offers, findings: &Findings) -> Html {
    let settled = offers.draft.clues().zip(findings.setting);
    let (spare, offer) = match findings.diagnosis.as_deref() {
        Some(Diagnosis::Unique(profile)) => {
            (Some(spare(offers, profile)), settled.and_then(|(old, new)| Offer::trim(&old, &new)))
        }
        Some(Diagnosis::Several(_)) => {
            (None, settled.map(|(old, new)| Offer::completion(&old, &new)))
        }
        Some(Diagnosis::NoSolution(_)) | None => (None, None),
    };
    html! { <>{ spare }{ offer.map(|offer| offers.button(offer)) }</> }
}

fn spare(offers: &Offers, profile: &Profile) -> Html {
    let on_change =
        offers.choose.reform(|on| PanelAction::Show(if on { Shown::Spare } else { Shown::Cause }));
    html! {
        <>
            <p>{ say(&profile.message()) }</p>
            if !profile.spare().is_empty() {
                <Switch label={t!(diagnosis_mark_spare)} on={offers.draft.panel.shown == Shown::Spare} {on_change} />
            }
        </>
    }
}

fn guide(draft: &Draft, send: &Callback<DraftAction>) -> Html {
    let gaps = draft.gaps().len();
    html! {
        <>
            { choice(t!(enter_guide), words::symmetries(), draft.guide, &send.reform(DraftAction::Guide)) }
            if gaps > 0 {
                <p class="muted small">{ t!(enter_guide_gaps, count = gaps) }</p>
            }
        </>
    }
}

pub(super) fn overlay(draft: &Draft) -> Html {
    // Each shape starts from its cell's top left corner.
    let each = |cells: CellSet, shape: &str| -> String {
        cells.iter().map(|cell| format!("M{} {}{shape}", cell.col(), cell.row())).collect()
    };
    html! {
        <g class="guide">
            <path d={each(draft.gaps(), "m.2 .5a.3 .3 0 10.6 0a.3 .3 0 10-.6 0")} />
            <path d={each(draft.twins(), "m.07 .07h.86v.86h-.86z")} />
        </g>
    }
}
