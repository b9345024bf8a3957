//! Reads a classic Sudoku from a photo or a screenshot.
//!
//! A picture's way is `find`, `straighten`, `cut`, `classify`, `ink` and `decide`, and for a
//! screenshot also `marks`. This crate serves the project's own page and command, and may change in
//! any release.

#![warn(missing_docs, missing_debug_implementations)]

mod classify;
mod cut;
mod decide;
#[cfg(feature = "files")]
pub mod file;
mod find;
mod geometry;
mod ink;
mod marks;
mod mesh;
mod network;
mod picture;
mod plane;
mod regions;
mod straighten;

pub use geometry::{Corners, Point};
use ninefold_core::{Digit, DigitSet, Grid, Message, message};
pub use picture::Picture;

use crate::plane::Pyramid;

ninefold_core::declare_messages!();

/// Which grid of a picture to read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// The largest, with a preference for the middle.
    Prominent,
    /// This one of [`Scan::grids`].
    Grid(usize),
    /// The one with these corners, in any order. They snap to its lines if those are near.
    Corners(Corners),
}

/// What a picture shows.
#[derive(Clone, Debug)]
pub struct Scan {
    /// The cells in reading order, with the puzzle upright.
    pub cells: [Reading; 81],
    /// The corners of the grid that was read, clockwise from the puzzle's top left.
    pub corners: Corners,
    /// Every grid in the picture, the most prominent first.
    pub grids: Vec<Corners>,
    /// Which of `grids` was read, unless corners were given.
    pub chosen: Option<usize>,
    /// The grid alone, upright and square.
    pub straightened: Picture,
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// Its large digit.
    pub digit: Option<Digit>,
    /// Whether that is a clue, and not the player's.
    pub is_clue: bool,
    /// Its pencil marks, if they are in type.
    pub marks: DigitSet,
    /// Whether a person should look at it.
    pub doubtful: bool,
}

impl Scan {
    /// The clues alone.
    pub fn clues(&self) -> Grid {
        self.grid(|cell| cell.digit.filter(|_| cell.is_clue))
    }

    /// The clues and the player's digits.
    pub fn position(&self) -> Grid {
        self.grid(|cell| cell.digit)
    }

    fn grid(&self, digit: fn(Reading) -> Option<Digit>) -> Grid {
        Grid::from_classic(&self.cells.map(|cell| digit(cell).map_or(0, Digit::get)))
    }
}

/// A picture cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refusal {
    /// Why not.
    pub cause: Cause,
    /// The corners of what looked most like a grid.
    pub corners: Option<Corners>,
}

/// The cause of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Nothing in the picture is ruled like a Sudoku.
    NoGrid,
    /// The grid runs out of the picture.
    CutOff,
    /// The grid is square, and has this many rows.
    OtherSize(usize),
    /// The grid has more than nine rows or columns, and not all of them were seen.
    Larger,
    /// The picture has only this many grids, and a later one was asked for.
    TooFewGrids(usize),
    /// The given corners lie in a line, or one lies between the others.
    BadCorners,
}

impl Cause {
    /// The cause in words, with what to do about it.
    pub fn message(self) -> Message {
        match self {
            Self::NoGrid => message!(scan_no_grid),
            Self::CutOff => message!(scan_cut_off),
            Self::OtherSize(side) => message!(scan_other_size, side),
            Self::Larger => message!(scan_larger),
            Self::TooFewGrids(count) => message!(scan_too_few_grids, count),
            Self::BadCorners => message!(scan_bad_corners),
        }
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self { cause, corners: None }
    }
}

/// Reads the grid of `picture` that `aim` names.
pub fn scan(picture: &Picture, aim: Aim) -> Result<Scan, Refusal> {
    let pyramid = Pyramid::of(picture);
    let found = find::grids(&pyramid);
    let (mut mesh, chosen) = match aim {
        Aim::Prominent => (found.prominent()?, Some(0)),
        Aim::Grid(index) => (found.nth(index)?, Some(index)),
        Aim::Corners(corners) => (found.within(&pyramid, corners)?, None),
    };
    let network = network::Network::load();
    let mut straightened = straighten::straighten(picture, &mesh);
    let mut cells = cut::cut(&straightened);
    let turns = classify::turns(&network, &cells);
    if turns != 0 {
        for _ in turns..4 {
            mesh = mesh.turned();
            straightened = straightened.turned();
        }
        cells = cut::cut(&straightened);
    }
    let odds = classify::classify(&network, &cells);
    let mut readings = decide::decide(&odds, &ink::clue_odds(&cells, &odds));
    marks::read(&network, &cells, &odds, &mut readings);
    Ok(Scan {
        cells: readings,
        corners: mesh.corners(),
        grids: found.grids.iter().map(mesh::Mesh::corners).collect(),
        chosen,
        straightened,
    })
}

/// The value that `share` of the `values` lie below, or 0 if there are none.
fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    fn select(mut values: Vec<f32>, share: f32) -> f32 {
        let Some(last) = values.len().checked_sub(1) else { return 0.0 };
        let rank = ((values.len() as f32 * share) as usize).min(last);
        *values.select_nth_unstable_by(rank, f32::total_cmp).1
    }
    select(values.into_iter().collect(), share)
}

/// The indices of `values`, from that of the greatest down.
fn ranking(values: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
    order
}
