//! What the user has chosen to see of the present clues, and how that is drawn on the board.

use std::rc::Rc;

use ninefold_core::diagnose::{Diagnosis, SumRepair};
use ninefold_core::search::TrueCandidates;
use ninefold_core::{CellSet, Grid, Message, Solutions, Undecided};
use ninefold_game::protocol::{Progress, Transcript};

use crate::messages;
use crate::state::{Picture, Tint};

/// Which part of a diagnosis the board shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    /// The clues in conflict, or the undetermined cells.
    #[default]
    Cause,
    /// The first or the second of several solutions.
    Solution(usize),
    Spare,
    /// The cells in which an offered edit has just been made.
    Changed(CellSet),
}

/// It all lapses when the clues change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Panel {
    pub shown: Shown,
    /// Solve was pressed.
    pub solves: bool,
    /// The clues as the offer under the pointer or the focus would leave them.
    pub preview: Option<Grid>,
    /// The cage of that offer.
    pub previewed_cage: CellSet,
    pub lists_all_repairs: bool,
    /// The user has cancelled the search.
    pub is_stopped: bool,
    /// The offer that was just taken. A finger gets no preview, so it has to see this afterwards.
    pub done: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "an action is applied as soon as it is made")]
pub enum PanelAction {
    Show(Shown),
    Solve(bool),
    Preview(Option<Grid>),
    PreviewCage(CellSet),
    ListAllRepairs(bool),
    Stop(bool),
}

/// What the worker has said of the present clues so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub solutions: Option<Result<Solutions, Undecided>>,
    pub diagnosis: Option<Rc<Diagnosis>>,
    /// The search gave up, so there will be no diagnosis.
    pub is_beyond_reach: bool,
    /// The diagnosis is held back until the player's digits are told from the clues.
    pub is_withheld: bool,
    /// The clues with those that they lack, or without their spare ones.
    pub setting: Option<Grid>,
    /// After Solve: the solution or, if there are several, the digits that they all share.
    pub forced: Option<Grid>,
    /// Solve has met the work limit, though there are solutions.
    pub is_forced_undecided: bool,
    /// Some search has gone on for long enough to be noticed.
    pub is_long: bool,
    /// How far it has come, if it says so.
    pub progress: Option<Progress>,
    /// The cages of which another sum would mend a killer whose sums have the wrong total.
    pub sum_repairs: Rc<Vec<SumRepair>>,
    /// The true candidates, while the setter asks for them.
    pub candidates: Option<Rc<TrueCandidates>>,
}

impl Findings {
    /// Whether the drawing has no solution by itself.
    pub(super) fn blames_no_digit(&self) -> bool {
        matches!(self.diagnosis.as_deref(), Some(Diagnosis::NoSolution(it)) if it.cells().is_empty())
    }
}

impl Panel {
    pub(super) fn apply(&mut self, action: PanelAction) {
        // The board has room for one set of digits: those of Solve, or those of one solution.
        let is_solution = |shown| matches!(shown, Shown::Solution(_));
        match action {
            PanelAction::Show(shown) => {
                self.solves &= !is_solution(shown);
                (self.shown, self.preview, self.done) = (shown, None, None);
            }
            PanelAction::Solve(solves) => {
                (self.solves, self.is_stopped) = (solves, false);
                if is_solution(self.shown) {
                    self.shown = Shown::Cause;
                }
            }
            PanelAction::Preview(preview) => self.preview = preview,
            PanelAction::PreviewCage(cells) => self.previewed_cage = cells,
            PanelAction::ListAllRepairs(all) => self.lists_all_repairs = all,
            PanelAction::Stop(is_stopped) => self.is_stopped = is_stopped,
        }
    }

    /// The clues with the digits that the worker has found, if the board shows any.
    pub fn answer(&self, findings: &Findings) -> Option<Grid> {
        match (findings.diagnosis.as_deref(), self.shown) {
            (Some(Diagnosis::Several(ambiguity)), Shown::Solution(which)) => {
                ambiguity.solutions().get(which).copied()
            }
            _ => findings.forced.filter(|_| self.solves),
        }
    }

    pub(super) fn picture(&self, cells: &Transcript, findings: &Findings) -> Picture {
        let Transcript { rules, clues, .. } = cells;
        if let Some(edited) = &self.preview {
            let changed = clues.differences(edited);
            let picture =
                Picture::of(rules, &clues.only(rules.cells() - changed)).with_digits(edited);
            return picture.with_highlight(changed, Tint::Good, &messages::note_suggested);
        }
        let picture = match self.answer(findings) {
            Some(answer) => Picture::of(rules, clues).with_digits(&answer),
            None => Picture::of_transcript(cells),
        };
        let picture = match &findings.candidates {
            Some(candidates) => with_true_candidates(picture, candidates),
            None => picture,
        };
        if !self.previewed_cage.is_empty() {
            return picture.with_highlight(
                self.previewed_cage,
                Tint::Good,
                &messages::note_suggested,
            );
        }
        match (findings.diagnosis.as_deref(), self.shown) {
            (_, Shown::Changed(cells)) => {
                picture.with_highlight(cells, Tint::Good, &messages::note_changed)
            }
            (Some(Diagnosis::NoSolution(conflict)), _) => {
                let clues = conflict.constraints().iter().map(|&at| rules.constraint(at));
                let drawn = clues.flat_map(|clue| clue.cells(rules.side())).collect();
                let picture = picture.with_highlight(drawn, Tint::Bad, &messages::note_clashes);
                picture.with_highlight(conflict.cells(), Tint::Bad, &messages::note_cannot_stand)
            }
            (Some(Diagnosis::Several(ambiguity)), Shown::Solution(_)) => {
                let [first, second] = ambiguity.solutions();
                let cells = first.differences(second);
                picture.with_highlight(
                    cells,
                    Tint::Focus,
                    &messages::note_differs_in_the_other_solution,
                )
            }
            // The candidates say which cells are open.
            (Some(Diagnosis::Several(_)), _) if findings.candidates.is_some() => picture,
            // Shading every empty cell would say nothing, and hide the cursor of someone who is typing.
            (Some(Diagnosis::Several(open)), _) if open.undetermined() == clues.open() => {
                picture.with_note(open.undetermined(), &messages::note_undetermined)
            }
            (Some(Diagnosis::Several(open)), _) => picture.with_highlight(
                open.undetermined(),
                Tint::Focus,
                &messages::note_undetermined,
            ),
            (Some(Diagnosis::Unique(profile)), Shown::Spare) => {
                picture.with_highlight(profile.spare(), Tint::Alt, &messages::note_spare)
            }
            (Some(Diagnosis::Unique(_)) | None, _) => picture,
        }
    }
}

/// A candidate that the search has left undecided is shown too, on a disc.
fn with_true_candidates(mut picture: Picture, found: &TrueCandidates) -> Picture {
    for cell in picture.rules().cells() {
        let (face, undecided) = (&mut picture[cell], found.undecided[cell]);
        if face.contents.digit.is_none() {
            face.contents.candidates = found.possible[cell] | undecided;
            undecided.iter().for_each(|it| face.candidate_tints[it.index()] = Some(Tint::Focus));
            face.note = (!undecided.is_empty()).then_some(&messages::note_undecided);
        }
    }
    picture
}

#[cfg(test)]
mod tests {
    use ninefold_core::Rules;
    use ninefold_core::diagnose::diagnose;
    use ninefold_core::search::forced_cells;

    use super::*;

    fn grid(start: &str) -> Grid {
        format!("{start:.<81}").parse().unwrap()
    }

    fn findings(clues: &Grid) -> Findings {
        let diagnosis = diagnose(Rules::classic(), clues).ok().map(Rc::new);
        let forced = forced_cells(Rules::classic(), clues).unwrap();
        Findings { diagnosis, forced, ..Findings::default() }
    }

    fn tinted(clues: &str, action: PanelAction) -> Vec<(usize, u8)> {
        let (clues, mut panel) = (grid(clues), Panel::default());
        panel.apply(action);
        let picture = panel.picture(&Transcript::new(Rules::classic(), clues), &findings(&clues));
        let digit = |cell| picture[cell].contents.digit.map_or(0, |digit| digit.get());
        clues
            .cells()
            .iter()
            .filter(|&cell| picture[cell].tint.is_some())
            .map(|cell| (cell.place(9), digit(cell)))
            .collect()
    }

    const CAUSE: PanelAction = PanelAction::Show(Shown::Cause);

    #[test]
    fn a_conflict_gives_way_to_the_edit_that_is_pointed_at() {
        assert_eq!(tinted("1.2.1", CAUSE), [(0, 1), (4, 1)]);
        assert_eq!(tinted("1.2.1", PanelAction::Preview(Some(grid("1..21")))), [(2, 0), (3, 2)]);
    }

    #[test]
    fn open_cells_are_shaded_once_some_other_cell_is_settled() {
        assert_eq!(tinted("1234567", CAUSE), []);
        assert_eq!(tinted("12345678", CAUSE).len(), 72);
    }

    #[test]
    fn two_solutions_differ_in_every_tinted_cell() {
        let [first, second] =
            [0, 1].map(|it| tinted("123", PanelAction::Show(Shown::Solution(it))));
        assert!(
            first.len() >= 4 && first.iter().zip(&second).all(|(a, b)| a.0 == b.0 && a.1 != b.1)
        );
    }

    #[test]
    fn the_answer_to_copy_is_the_one_on_the_board() {
        let (clues, mut panel) = (grid("12345678"), Panel::default());
        let findings = findings(&clues);
        let [a, b] = [0, 1].map(|which| PanelAction::Show(Shown::Solution(which)));
        for (action, filled) in [(a, 81), (PanelAction::Solve(true), 9), (b, 81), (CAUSE, 8)] {
            panel.apply(action);
            let answer = panel.answer(&findings).unwrap_or(clues);
            let picture = panel.picture(&Transcript::new(Rules::classic(), clues), &findings);
            assert_eq!(answer.filled().len(), filled);
            assert!(
                clues.cells().iter().all(|cell| picture[cell].contents.digit == answer.get(cell))
            );
        }
    }
}
