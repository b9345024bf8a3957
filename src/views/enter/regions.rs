//! The controls for painting a jigsaw's regions, and the regions on the board.

use ninefold_core::rules::outline;
use yew::prelude::*;

use super::tools;
use crate::language::say;
use crate::state::draft::{Choice, Draft, DraftAction, PaintAction, Painter};
use crate::ui::{Button, Kind, Pad, svg_path};

/// Its keys pick the region to paint, and count the cells that each still lacks.
pub(super) fn pad(draft: &Draft, painter: Painter, send: &Callback<DraftAction>) -> Html {
    let (choice, side) = (draft.choice(), draft.rules().side());
    let sizes = choice.regions().cells_by_digit().map(|cells| cells.len());
    let fault = draft.region_fault();
    let class = match &fault {
        None => "tint-good",
        Some(_) if sizes.iter().any(|&size| size > side) => "tint-bad",
        Some(_) => "tint-link",
    };
    let paint = send.reform(DraftAction::Paint);
    html! {
        <div class="clue-pad painting">
            <Pad
                digits={draft.rules().digits()}
                remaining={sizes.map(|size| side.saturating_sub(size))}
                picked={painter.brush}
                on_digit={paint.reform(PaintAction::Pick)}
            />
            <div class="row">
                <p class={classes!("region-size", class)} aria-live="polite">
                    { fault.as_ref().map_or_else(|| t!(regions_whole, side), say) }
                </p>
                { tools::zoom(draft, send) }
                <Button
                    label={t!(regions_done)}
                    kind={if fault.is_none() { Kind::Primary } else { Kind::Plain }}
                    onclick={paint.reform(|()| PaintAction::Stop)}
                />
            </div>
        </div>
    }
}

/// Why there is no verdict, for someone who has left the regions unfinished.
pub(super) fn reminder(draft: &Draft, send: &Callback<DraftAction>) -> Html {
    html! {
        if draft.region_fault().is_some() && draft.painter.is_none() {
            <div class="entry-line">
                <p class="error">{ t!(regions_unfinished, side = draft.rules().side()) }</p>
                <Button label={t!(regions_paint)} kind={Kind::Quiet} onclick={send.reform(|()| DraftAction::Paint(PaintAction::Start))} />
            </div>
        }
    }
}

/// Each region's border, and its number in each of its cells, since a region may be in pieces.
pub(super) fn overlay(choice: &Choice) -> Html {
    let regions = choice.regions().cells_by_digit();
    let borders: Vec<_> = regions.into_iter().flat_map(|cells| outline(cells, 0.0)).collect();
    html! {
        <g class="regions">
            <path d={svg_path(&borders)} />
            for placed in choice.regions().digits() {
                // A browser may refuse a font below a pixel, so it is set large and scaled down.
                <text transform={format!("translate({}.07 {}.3)scale(.01)", placed.cell.col(), placed.cell.row())}>
                    { placed.digit.to_string() }
                </text>
            }
        </g>
    }
}
