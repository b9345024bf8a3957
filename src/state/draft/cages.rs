//! Help with copying a killer: the cells that still lack a cage or a sum.

use ninefold_core::Solutions;
use ninefold_core::diagnose::Cover;

use super::{Draft, Findings, Tool};
use crate::messages;
use crate::state::{Picture, Tint};

impl Draft {
    /// How the cages cover the grid: while they are drawn, and otherwise if that shows a slip.
    pub fn cover(&self, findings: &Findings) -> Option<Cover> {
        let cover = Cover::of(self.rules())?;
        let draws_cages = self.pen.as_ref().is_some_and(|pen| pen.tool == Tool::Cage);
        // A killer has no gaps, and a variant with a few cages has many.
        let has_small_gap = (1..self.rules().side()).contains(&cover.uncaged().len());
        let is_loose = matches!(findings.solutions, Some(Ok(Solutions::Several(..))));
        (draws_cages || (has_small_gap && is_loose)).then_some(cover)
    }

    /// Shades the cells that lack a cage or a sum, once they are the smaller part.
    pub(super) fn with_cage_help(&self, picture: Picture, findings: &Findings) -> Picture {
        let Some(cover) = self.cover(findings) else { return picture };
        let (uncaged, without_sum) = (cover.uncaged(), cover.without_sum() - self.selection.cells);
        if 2 * (uncaged | without_sum).len() > self.rules().cells().len() {
            return picture.with_note(uncaged, &messages::note_no_cage);
        }
        let picture = picture.with_highlight(uncaged, Tint::Alt, &messages::note_no_cage);
        picture.with_highlight(without_sum, Tint::Alt, &messages::note_no_sum)
    }
}
