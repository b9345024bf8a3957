//! Puzzles of any size from 4x4 to 16x16, and with other rules: jigsaws, diagonals, killer cages,
//! thermometers, arrows, dots and the other modern variants, in any mixture.
//!
//! Rows and columns count from 0, and digits from 1. A later release may accept more rules.
//!
//! ```
//! use ninefold::variant::{Grid, Rules};
//!
//! let rules: Rules = "4x4,diagonal".parse()?;
//! let clues = Grid::read_under("1234.......1....", &rules)?;
//! let puzzle = clues.solve()?;
//! assert_eq!(puzzle.solution().to_string(), "1234341243212143");
//! for step in puzzle.explain() {
//!     println!("{}", step.text());
//! }
//! # Ok::<(), ninefold::variant::Error>(())
//! ```
//!
//! Cages, lines and dots come from a text that holds them, such as f-puzzles JSON, a link or this
//! game ID of Solo. They leave in the same way.
//!
//! ```
//! use ninefold::variant::Grid;
//!
//! let killer = Grid::read("2x2k:p,aaa__baa__a__a__,3a8a4_6c9_6c4a")?;
//! assert_eq!(killer.count(2)?, 1);
//! assert!(killer.statement().contains("cage"));
//! assert_eq!(Grid::read(&killer.to_fpuzzles())?, killer);
//! # Ok::<(), ninefold::variant::Error>(())
//! ```

mod error;
mod grid;
mod puzzle;
mod rules;

pub use error::{Error, ErrorKind};
pub use grid::Grid;
pub use puzzle::{Candidate, Puzzle, Step};
pub use rules::Rules;
