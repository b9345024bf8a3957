//! What is wrong with the draft's clues, and the edits that would mend them.

use ninefold_core::diagnose::{Ambiguity, Conflict, Diagnosis, Profile, SumRepair};
use web_sys::Element;
use yew::prelude::*;

use super::offers::Offers;
use super::own_digits;
use super::rated::Rated;
use crate::language::{say, sentence_gap};
use crate::state::draft::{Findings, Offer, PanelAction, Shown};
use crate::store::Store;
use crate::ui::{Button, Kind, aria, choice};

/// The true puzzle is nearly always among this many repairs.
const FIRST_REPAIRS: usize = 5;

pub(super) fn view(store: &Store, offers: &Offers, findings: &Findings, node: &NodeRef) -> Html {
    let draft = offers.draft;
    // A player's own digits have their nudge beside them.
    let untouched = draft.marking(findings).filter(|it| it.written == 0 && it.to_go > 0);
    let nudge = untouched.map(|marking| own_digits::nudge(store, draft, &marking));
    let body = findings.diagnosis.as_deref().map(|diagnosis| match diagnosis {
        Diagnosis::NoSolution(conflict) => offers.conflict(conflict, &findings.sum_repairs),
        Diagnosis::Unique(profile) => offers.rating(profile, nudge),
        Diagnosis::Several(ambiguity) => offers.ambiguity(ambiguity),
    });
    let is_due = !findings.is_beyond_reach && !findings.is_withheld;
    let is_awaited = is_due && draft.clues().is_some() && body.is_none();
    html! {
        <section ref={node} class="diagnosis" tabindex="-1" aria-label={t!(diagnosis_title)} aria-busy={aria(is_awaited)}>
            if let Some(done) = &draft.panel.done {
                <Done text={say(done)} section={node} />
            }
            { body }
            if findings.is_beyond_reach {
                <p class="muted">{ t!(diagnosis_beyond_reach) }</p>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct DoneProps {
    text: String,
    section: NodeRef,
}

/// What the last edit did. The player may have scrolled past this place to choose a repair.
#[component]
fn Done(DoneProps { text, section }: &DoneProps) -> Html {
    use_effect_with((text.clone(), section.clone()), |(_, section)| {
        let has_focus = |it: &Element| it.matches(":focus").unwrap_or_default();
        section.cast().filter(has_focus).inspect(Element::scroll_into_view);
    });
    html! { <p class="done tint-good">{ text }</p> }
}

impl Offers<'_> {
    fn conflict(&self, conflict: &Conflict, sums: &[SumRepair]) -> Html {
        let rules = self.draft.rules();
        let is_drawn = |&at: &usize| !rules.constraint(at).cells(rules.side()).is_empty();
        let marked = match conflict.constraints().iter().any(is_drawn) {
            true => Some(t!(diagnosis_cells_marked)),
            false => (!conflict.cells().is_empty()).then(|| t!(diagnosis_marked)),
        };
        let sums = self
            .draft
            .clues()
            .into_iter()
            .flat_map(|clues| sums.iter().map(move |it| Offer::sum_repair(&clues, it)));
        let repairs: Vec<_> = sums.chain(conflict.repairs().iter().map(Offer::repair)).collect();
        // Only edits of digits are all tried.
        let has_none =
            repairs.is_empty() && conflict.has_all_repairs() && self.draft.drawing().is_empty();
        html! {
            <>
                <p>{ say(&conflict.message()) }if let Some(marked) = marked { { sentence_gap() }{ marked } }</p>
                if has_none {
                    <p class="muted">{ t!(diagnosis_no_repair) }</p>
                }
                { self.repairs(repairs) }
            </>
        }
    }

    fn ambiguity(&self, ambiguity: &Ambiguity) -> Html {
        let views = [
            (Shown::Cause, t!(diagnosis_open_cells)),
            (Shown::Solution(0), t!(diagnosis_solution_a)),
            (Shown::Solution(1), t!(diagnosis_solution_b)),
        ];
        // Where a puzzle has no given digit, a missing one is no likely slip.
        let has_givens = self.draft.clues().is_some_and(|clues| !clues.filled().is_empty());
        let repairs =
            ambiguity.repairs().iter().filter(|_| has_givens).map(Offer::repair).collect();
        html! {
            <>
                <p>{ say(&ambiguity.message()) }</p>
                { self.repairs(repairs) }
                { choice(t!(diagnosis_on_board), views, self.draft.panel.shown, &self.choose.reform(PanelAction::Show)) }
            </>
        }
    }

    fn rating(&self, profile: &Profile, nudge: Option<Html>) -> Html {
        html! {
            if let Some(clues) = self.draft.clues() {
                <Rated rules={self.draft.rules().clone()} {clues} rating={profile.rating()}>{ nudge }</Rated>
            }
        }
    }

    fn repairs(&self, repairs: Vec<Offer>) -> Html {
        if repairs.is_empty() {
            return Html::default();
        }
        let lists_all = self.draft.panel.lists_all_repairs;
        let count = repairs.len();
        let listed = if lists_all { count } else { FIRST_REPAIRS };
        html! {
            <>
                <h2>
                    { t!(diagnosis_slips) }
                    <small>{ t!(diagnosis_slips_caution) }</small>
                </h2>
                <ol>
                    for repair in repairs.into_iter().take(listed) {
                        <li>{ self.button(repair) }</li>
                    }
                </ol>
                if count > FIRST_REPAIRS {
                    <Button
                        label={if lists_all { t!(diagnosis_show_fewer) } else { t!(diagnosis_show_all, count) }}
                        kind={Kind::Quiet}
                        onclick={self.choose.reform(move |()| PanelAction::ListAllRepairs(!lists_all))}
                    />
                }
            </>
        }
    }
}
