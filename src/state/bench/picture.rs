//! The board with the bench's colours, links and filter, or with the chosen step.

use ninefold_core::logic::eureka_of_links;
use ninefold_core::{Candidate, Candidates};
use ninefold_game::{Game, Tie};

use super::{Bench, Item, Tool};
use crate::messages;
use crate::state::teach::{Drawing, Places, Point, Stroke, StrokeKind};
use crate::state::{Picture, State, Tint};

impl Bench {
    /// The chosen step, on the board at which it applies.
    pub fn step_drawing(&self, state: &State) -> Option<Drawing> {
        let listing = self.listing.as_ref().filter(|_| self.shown_tool(state).is_some())?;
        let (_, Item { from, step, .. }) = listing.chosen()?;
        let board = Picture::of_position(from);
        Some(Drawing::of(step, listing.reading, board, &from.candidates))
    }

    /// `picture`, with all that the player has left on it at the bench.
    pub fn drawing(&self, mut picture: Picture, state: &State) -> Drawing {
        let Some(game) = state.game.as_deref() else { return Drawing::plain(picture) };
        let (candidates, filter, places) =
            (state.live_candidates(), game.filter(), Places::of(game.rules()));
        let points_at_candidates =
            !matches!(self.shown_tool(state), None | Some(Tool::Write | Tool::Try));
        for cell in game.rules().cells() {
            let face = &mut picture[cell];
            face.colours = game.colours(cell);
            if points_at_candidates {
                face.show_candidates(candidates[cell]);
            }
            if filter.picks(candidates[cell]) {
                face.tint = face.tint.or(Some(Tint::Focus));
                face.note = face.note.or(Some(&messages::bench_note_filtered));
                face.equal = filter.digit;
            }
        }
        for (it, colour) in game.coloured_candidates().filter(|it| has(&candidates, it.0)) {
            picture[it.cell].show_candidates(candidates[it.cell]);
            picture[it.cell].candidate_colours[it.digit.index()] = Some(colour);
        }
        let (ties, anchor) = (drawn_ties(game, &candidates), self.anchor(state));
        for it in ties.iter().flat_map(|tie| tie.ends).chain(anchor) {
            let face = &mut picture[it.cell];
            face.show_candidates(candidates[it.cell]);
            face.note = Some(&messages::bench_note_linked);
            if face.candidate_colours[it.digit.index()].is_none() {
                face.candidate_tints[it.digit.index()] = Some(Tint::Link);
            }
        }
        let stroke = |tie: &Tie| {
            let kind = if tie.is_strong { StrokeKind::Pair } else { StrokeKind::Rivals };
            Stroke::joining(tie.ends, kind, places)
        };
        let (strokes, start) =
            (ties.iter().map(stroke).collect(), anchor.map(|it| Point::of(it, places)));
        Drawing { strokes, start, ..Drawing::plain(picture) }
    }
}

fn has(candidates: &Candidates, it: Candidate) -> bool {
    candidates[it.cell].contains(it.digit)
}

/// The links whose ends are both still `candidates`.
pub fn drawn_ties(game: &Game, candidates: &Candidates) -> Vec<Tie> {
    game.ties().into_iter().filter(|tie| tie.ends.iter().all(|&end| has(candidates, end))).collect()
}

/// `ties` in Eureka notation.
pub fn notation(ties: &[Tie], side: usize) -> String {
    let links: Vec<_> = ties.iter().map(|it| (it.ends[0], it.ends[1], it.is_strong)).collect();
    eureka_of_links(side, &links)
}
