//! A picture on its way to the reader, and what was read in it.

use ninefold_core::{Digit, DigitSet, Message};
use serde::{Deserialize, Serialize};

/// The page reduces a picture until its longer side has at most this many pixels.
pub const PICTURE_SIDE: u32 = 1600;

/// Pixels, as a canvas has them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// The length of a row.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
    /// Red, green, blue and alpha for each pixel.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

/// The x and y of a grid's corners, in the pixels of its picture.
pub type Corners = [[i32; 2]; 4];

/// Which grid of a picture to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// The largest, with a preference for the middle.
    Prominent,
    /// This one of [`Scanned::grids`].
    Grid(usize),
    /// The one with these corners, in any order. They snap to its lines if those are near.
    Corners(Corners),
}

/// What a picture shows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scanned {
    /// The 81 cells in reading order, with the puzzle upright.
    pub cells: Vec<ScannedCell>,
    /// Every grid in the picture, the most prominent first.
    pub grids: Vec<Corners>,
    /// Those of the grid that was read, clockwise from the puzzle's top left.
    pub corners: Corners,
    /// The grid alone, upright and square, without a margin.
    pub straightened: Picture,
}

/// What one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScannedCell {
    /// Its large digit.
    pub digit: Option<Digit>,
    /// Whether that is a clue, and not the player's.
    pub is_clue: bool,
    /// Its pencil marks, if they are in type.
    pub marks: DigitSet,
    /// Whether the user should look at it.
    pub doubtful: bool,
}

/// A picture cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScanRefusal {
    /// Why not.
    pub reason: Message,
    /// The corners of what looked most like a grid.
    pub corners: Option<Corners>,
}
