//! What a board shows, as data.

use std::ops::{Index, IndexMut};

use ninefold_core::board::MAX_SIDE;
use ninefold_core::message::Entry;
use ninefold_core::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, Rules};
use ninefold_game::protocol::{NextStep, Transcript};
use ninefold_game::{Colour, Colours, Game, Source};

use super::{State, Toggle};

/// Everything that a cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contents {
    pub digit: Option<Digit>,
    pub source: Source,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// Marks that each have a fixed place, as on a telephone.
    pub candidates: DigitSet,
    /// The player wrote those marks.
    pub are_notes: bool,
    pub colour: Option<Colour>,
    pub conflict: bool,
    /// The digit is not the solution's, and the player wants to know.
    pub wrong: bool,
}

/// A highlight, named by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Focus,
    Good,
    Bad,
    Link,
    Alt,
    Muted,
    Partner,
    Answer,
}

impl Tint {
    /// The CSS class that sets `--tint` and `--tint-ink`.
    pub fn class(self) -> &'static str {
        match self {
            Self::Focus => "tint-focus",
            Self::Good => "tint-good",
            Self::Bad => "tint-bad",
            Self::Link => "tint-link",
            Self::Alt => "tint-alt",
            Self::Muted => "tint-muted",
            Self::Partner => "tint-partner",
            Self::Answer => "tint-answer",
        }
    }
}

/// A cell's contents and highlights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub contents: Contents,
    pub tint: Option<Tint>,
    /// By [`Digit::index`]. [`Tint::Bad`] strikes a candidate out.
    pub candidate_tints: [Option<Tint>; MAX_SIDE],
    /// From the bench: all the cell's colours, and by [`Digit::index`] those of its candidates.
    pub colours: Colours,
    pub candidate_colours: [Option<Colour>; MAX_SIDE],
    /// What a screen reader says in place of the tint.
    pub note: Option<&'static Entry>,
    /// The number of its region, while regions are painted.
    pub region: Option<Digit>,
    /// The cell sees the selection.
    pub peer: bool,
    /// The highlighted digit, if the cell holds it as its digit or as a mark.
    pub equal: Option<Digit>,
    /// On the hint map: the cells that a reveal here opens, and a shade for that from 0 to 4.
    pub worth: Option<(u8, u8)>,
}

impl Face {
    /// The colours of the cell, wherever they came from.
    pub fn paints(&self) -> Colours {
        self.colours.iter().chain(self.contents.colour).collect()
    }

    /// Puts `candidates` in their fixed places, where a line can find them, in place of the marks.
    pub fn show_candidates(&mut self, candidates: DigitSet) {
        let (corner, centre) = Default::default();
        self.contents = Contents { corner, centre, candidates, are_notes: false, ..self.contents };
    }
}

/// A board: its rules, and the face of each of their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    rules: Rules,
    /// In reading order.
    faces: Vec<Face>,
}

impl Picture {
    /// A board with nothing but `clues`.
    pub fn of(rules: &Rules, clues: &Grid) -> Self {
        let mut picture =
            Self { rules: rules.clone(), faces: vec![Face::default(); rules.cells().len()] };
        for Candidate { cell, digit } in clues.digits() {
            picture[cell].contents.digit = Some(digit);
            picture[cell].contents.source = Source::Clue;
        }
        picture
    }

    /// The clues and the digits of `position`, without its candidates.
    pub fn of_position(NextStep { puzzle, board, .. }: &NextStep) -> Self {
        Self::of(puzzle.rules(), puzzle.clues()).with_digits(board)
    }

    /// All that is written in `cells`, with the digits that clash.
    pub fn of_transcript(cells: &Transcript) -> Self {
        Self::of(&cells.rules, &cells.clues)
            .with_digits(&cells.entries)
            .with_candidates(&cells.marks.unwrap_or(Candidates::NONE))
            .with_conflicts(cells.rules.clashes(&cells.digits()))
    }

    pub fn blank(rules: &Rules) -> Self {
        Self::of(rules, &rules.empty_grid())
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Writes the digits of `grid` into the empty cells.
    #[must_use]
    pub fn with_digits(self, grid: &Grid) -> Self {
        self.with_all(&|cell, face| {
            face.contents.digit = face.contents.digit.or(grid.get(cell));
        })
    }

    /// Shows `candidates` in place of all marks.
    #[must_use]
    pub fn with_candidates(self, candidates: &Candidates) -> Self {
        self.with_all(&|cell, face| face.show_candidates(candidates[cell]))
    }

    #[must_use]
    fn with_conflicts(self, cells: CellSet) -> Self {
        self.with(cells, &|_, face| face.contents.conflict = true)
    }

    #[must_use]
    pub fn with_tint(self, cells: CellSet, tint: Tint) -> Self {
        self.with(cells, &|_, face| face.tint = Some(tint))
    }

    /// Ends the spoken label of `cells` with `note`.
    #[must_use]
    pub fn with_note(self, cells: CellSet, note: &'static Entry) -> Self {
        self.with(cells, &|_, face| face.note = Some(note))
    }

    /// Points `cells` out, to the eye with `tint` and to a screen reader with `note`.
    #[must_use]
    pub fn with_highlight(self, cells: CellSet, tint: Tint, note: &'static Entry) -> Self {
        self.with_tint(cells, tint).with_note(cells, note)
    }

    fn with_all(self, edit: &dyn Fn(Cell, &mut Face)) -> Self {
        let cells = self.rules.cells();
        self.with(cells, edit)
    }

    fn with(mut self, cells: CellSet, edit: &dyn Fn(Cell, &mut Face)) -> Self {
        (cells & self.rules.cells()).iter().for_each(|cell| edit(cell, &mut self[cell]));
        self
    }
}

impl Index<Cell> for Picture {
    type Output = Face;

    fn index(&self, cell: Cell) -> &Face {
        &self.faces[cell.place(self.rules.side())]
    }
}

impl IndexMut<Cell> for Picture {
    fn index_mut(&mut self, cell: Cell) -> &mut Face {
        &mut self.faces[cell.place(self.rules.side())]
    }
}

impl State {
    /// The game as the player has written it, without highlights.
    pub fn picture(&self) -> Picture {
        let blank = Picture::blank(self.rules());
        let Some(game) = &self.game else { return blank };
        let assists = self.settings.assists();
        let (corners, centres) = (game.corner_marks(), game.centre_marks(assists));
        let are_notes = !assists.auto_candidates && !self.settings.has_all_modes();
        let shows_mistakes = self.settings.is_on(Toggle::ShowMistakes);
        let wrong = if shows_mistakes { game.mistakes() } else { CellSet::EMPTY };
        let written = blank.with_all(&|cell, face| {
            let (square, contents) = (game.square(cell), &mut face.contents);
            (contents.digit, contents.source) = (square.digit, square.source);
            (contents.colour, contents.corner) = (square.colour, corners[cell]);
            contents.wrong = wrong.contains(cell);
            // Fixed places would collide with corner marks.
            if (assists.auto_candidates || are_notes) && contents.corner.is_empty() {
                contents.candidates = centres[cell];
                contents.are_notes = are_notes && !centres[cell].is_empty();
            } else {
                contents.centre = centres[cell];
            }
        });
        if self.settings.is_on(Toggle::ShowConflicts) {
            written.with_conflicts(game.rules().clashes(&game.grid()))
        } else {
            written
        }
    }

    /// The game with the highlights of the selection and the advice. A pause hides it all.
    pub fn highlighted_picture(&self) -> Picture {
        let Some(game) = self.game.as_ref().filter(|_| !self.paused) else {
            // Cages and lines are clues too, to be thought over while the clock stands.
            let mut setup = self.rules().setup().clone();
            setup.constraints.retain(|it| it.cells(setup.side).is_empty());
            return Picture::blank(&Rules::new(setup).unwrap_or_default());
        };
        let show_peers = self.settings.is_on(Toggle::ShowPeers);
        let peers = if show_peers { self.selection.peers(game.rules()) } else { CellSet::EMPTY };
        let equal = self.highlighted_digit(game);
        let picture = self.picture().with_all(&|cell, face| {
            let Contents { digit, corner, centre, candidates, .. } = face.contents;
            let held = digit.map_or(corner | centre | candidates, DigitSet::from);
            face.equal = equal.filter(|&equal| held.contains(equal));
            face.peer = peers.contains(cell);
        });
        self.advice.draw(picture, game, self.settings.assists())
    }

    /// The digit picked on the pad, or else the one that all selected cells hold.
    fn highlighted_digit(&self, game: &Game) -> Option<Digit> {
        self.brush.or_else(|| {
            let mut digits = self.selection.cells.iter().map(|cell| game.square(cell).digit);
            let first = digits.next()??;
            let wanted = self.settings.is_on(Toggle::ShowEqual);
            (wanted && digits.all(|digit| digit == Some(first))).then_some(first)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::testing::{cell, digit, easy};
    use crate::state::{PlayAction, Select};

    fn cells_where(state: &State, test: impl Fn(&Face) -> bool) -> usize {
        let picture = state.highlighted_picture();
        state.rules().cells().iter().filter(|&cell| test(&picture[cell])).count()
    }

    #[test]
    fn each_highlight_obeys_its_setting() {
        let mut state = easy();
        state.enter(cell(1, 3), 5);
        let counts = |state: &State| {
            [
                cells_where(state, |face| face.peer),
                cells_where(state, |face| face.equal.is_some()),
                cells_where(state, |face| face.contents.conflict),
            ]
        };
        assert_eq!(counts(&state), [20, 4, 2]);
        for toggle in [Toggle::ShowPeers, Toggle::ShowEqual, Toggle::ShowConflicts] {
            state.settings = state.settings.with(toggle, false);
        }
        assert_eq!(counts(&state), [0, 0, 0]);
    }

    #[test]
    fn automatic_candidates_give_way_to_corner_marks() {
        let mut state = easy();
        state.settings = state.settings.with(Toggle::AutoCandidates, true);
        let possible = [1, 2, 4].map(digit).into_iter().collect();
        assert_eq!(state.picture()[cell(1, 3)].contents.candidates, possible);
        state.play(PlayAction::Select(Select::Press(cell(1, 3))));
        state.play(PlayAction::Key(digit(4), Some(ninefold_game::Layer::Corner)));
        let contents = state.picture()[cell(1, 3)].contents;
        assert_eq!((contents.candidates, contents.centre), (DigitSet::EMPTY, possible));
    }

    #[test]
    fn a_pause_hides_the_digits() {
        let mut state = easy();
        state.play(PlayAction::TogglePause);
        assert_eq!(cells_where(&state, |face| face.contents.digit.is_some()), 0);
    }
}
