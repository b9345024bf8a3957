//! An exercise on the board.

use ninefold_core::logic::Step;
use ninefold_core::{Candidate, DigitSet};
use ninefold_game::protocol::{Exercise, Slide};

use crate::messages;
use crate::state::teach::{Drawing, Reading};
use crate::state::{Picture, Tint};

pub(super) fn of_step(exercise: &Exercise, step: &Step, reading: Reading) -> Drawing {
    Drawing::of(
        step,
        reading,
        Picture::of_position(&exercise.position),
        &exercise.position.candidates,
    )
}

/// `slide` on the board, with its cells in `tint`.
pub(super) fn of_slide(
    exercise: &Exercise,
    slide: &Slide,
    tint: Tint,
    with_notes: bool,
) -> Drawing {
    let position = &exercise.position;
    let mut picture = Picture::of_position(position)
        .with_tint(slide.area, Tint::Focus)
        .with_note(slide.area & position.board.open(), &messages::note_look_here)
        .with_highlight(slide.cells, tint, &messages::learn_note_pointed);
    for cell in position.puzzle.rules().cells() {
        let face = &mut picture[cell];
        if with_notes || slide.noted.contains(cell) {
            face.contents.candidates = position.candidates[cell];
        }
        let held = face.contents.digit.map_or(face.contents.candidates, DigitSet::from);
        // A highlighted digit would look like a cell of the pattern.
        let may_shine = face.contents.digit.is_none() || slide.cells.is_empty();
        face.equal = slide.digit.filter(|&digit| may_shine && held.contains(digit));
    }
    for &Candidate { cell, digit } in &slide.struck {
        picture[cell].candidate_tints[digit.index()] = Some(Tint::Bad);
        picture[cell].note = Some(&messages::note_loses_a_candidate);
    }
    Drawing::plain(picture)
}

/// Where to look for `step`, and for which digit if that does not give it away.
pub(super) fn look(step: &Step) -> Slide {
    let digit = step.evidence().digits().single().filter(|_| step.place().is_none());
    Slide { text: step.look(), area: step.area(), digit, ..Slide::default() }
}
