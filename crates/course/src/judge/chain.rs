//! Whether some cells hold an alternating chain: a depth-first search among their candidates.

use ninefold_core::{Candidate, CellSet};

use super::marks::Marks;
use crate::shape::Linking;

/// The links that are tried. Only a selection of half the board needs more.
const EFFORT: u32 = 20_000;

/// What a chain of at least two strong links removes if it passes through `cells` and no others.
/// Those that lose a candidate may be among them. `None` if there is no such chain.
pub(super) fn through(marks: Marks, cells: CellSet, linking: Linking) -> Option<Vec<Candidate>> {
    let mut search = Search { marks, cells, linking, path: vec![], effort: EFFORT, found: None };
    marks.0.within(cells).for_each(|start| search.suppose_false(start));
    search.found
}

struct Search<'a> {
    marks: Marks<'a>,
    cells: CellSet,
    linking: Linking,
    /// False and true candidates in turn.
    path: Vec<Candidate>,
    effort: u32,
    found: Option<Vec<Candidate>>,
}

impl Search<'_> {
    fn suppose_false(&mut self, off: Candidate) {
        let Candidate { cell, digit } = off;
        let mut forced = Vec::new();
        if self.linking != Linking::Places {
            let other = (self.marks.of(cell) - digit.into()).single();
            forced.extend(other.map(|digit| Candidate { cell, digit }));
        }
        if self.linking != Linking::Candidates {
            forced.extend(self.marks.partners(off).iter().map(|cell| Candidate { cell, digit }));
        }
        self.follow(off, forced, Self::suppose_true);
    }

    fn suppose_true(&mut self, on: Candidate) {
        let mut excluded = self.marks.excluded_by(on);
        if self.path.len() >= 3 {
            self.conclude(on, &excluded);
        }
        excluded.retain(|off| self.linking == Linking::Both || off.digit == on.digit);
        self.follow(on, excluded, Self::suppose_false);
    }

    fn follow(&mut self, from: Candidate, next: Vec<Candidate>, go: fn(&mut Self, Candidate)) {
        self.path.push(from);
        for to in next {
            if self.effort > 0 && self.cells.contains(to.cell) && !self.path.contains(&to) {
                self.effort -= 1;
                go(self, to);
            }
        }
        self.path.pop();
    }

    /// One end of the chain is true, so what both exclude can go.
    fn conclude(&mut self, end: Candidate, excluded: &[Candidate]) {
        let mut struck = self.marks.excluded_by(self.path[0]);
        struck.retain(|gone| excluded.contains(gone));
        let used: CellSet =
            self.path.iter().chain(&struck).chain([&end]).map(|it| it.cell).collect();
        if self.cells.is_within(used) {
            // A chain that removes something ends the search.
            if !struck.is_empty() {
                self.effort = 0;
            }
            self.found = Some(struck);
        }
    }
}
