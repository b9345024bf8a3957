//! Gathers the lines between one piece of prose and the next, and has each such run read.

use super::line::{Kind, Line, cell_count};
use super::sections::Section;
use super::{End, frame, prose};
use crate::text::error::Fault;
use crate::text::finding::Finding;
use crate::text::notations::{entries, link};
use crate::text::sign::is_letter;

#[derive(Default)]
pub(super) struct Runs<'a> {
    findings: Vec<Finding>,
    /// The lines since the last prose.
    run: Vec<Line<'a>>,
    rows: usize,
    /// Prose after a few rows: perhaps a spoilt row, if the rest of the grid follows. With its index
    /// in the run, and the rows above it.
    interruption: Option<(usize, usize)>,
    section: Section,
}

impl<'a> Runs<'a> {
    pub(super) fn push(&mut self, line: Line<'a>) {
        let text = line.span.text.trim();
        if let Some(next) = self.section.opened_by(&line) {
            self.end_run();
            self.section = next;
        }
        let is_words = matches!(line.kind, Kind::Prose | Kind::Comment);
        match line.kind {
            _ if self.section.is_skipped() => {}
            _ if is_words && prose::announces_answer(text) => {
                self.add(Finding::AnswerLabel(line.span.line));
            }
            _ if let Some(error) = entries::of_seed(line.span) => self.add(Finding::Scrap(error)),
            Kind::Prose if link::is_link(text) => {
                self.add(Finding::Scrap(Fault::LinkWithoutGrid.on_line(line.span.line)));
            }
            Kind::Prose => {
                self.settle_interruption();
                self.interruption = Some((self.run.len(), self.rows));
                self.run.push(line);
            }
            _ => {
                self.rows += usize::from(line.is_row());
                self.run.push(line);
            }
        }
    }

    /// Ends the run with something that was found apart from it.
    pub(super) fn add(&mut self, finding: Finding) {
        self.end_run();
        self.findings.push(finding);
    }

    pub(super) fn finish(mut self, end: End) -> Vec<Finding> {
        if end == End::Open {
            self.settle_interruption();
            self.run.truncate(frame::whole_grids(&self.run));
        }
        self.end_run();
        self.findings.dedup_by(|lower, upper| join_halves(upper, lower));
        self.findings
    }

    /// Takes the last prose for a row if exactly that one is missing, or else ends the run there.
    fn settle_interruption(&mut self) {
        let Some((at, above)) = self.interruption.take() else { return };
        let below = self.rows - above;
        if is_missing_row(self.run[at].span.text, above, below) {
            self.run[at].kind = Kind::Row;
            self.rows += 1;
        } else {
            self.section.read(&self.run[..at], &mut self.findings);
            self.run.drain(..=at);
            self.rows = below;
        }
    }

    fn end_run(&mut self) {
        self.settle_interruption();
        self.section.read(&self.run, &mut self.findings);
        self.run.clear();
        self.rows = 0;
    }
}

/// Makes one fault of the two halves of a grid that a spoilt or an empty line has cut in two.
fn join_halves(upper: &mut Finding, lower: &Finding) -> bool {
    const FARTHEST: u64 = 3;
    let (Finding::Damaged(upper), Finding::Damaged(lower)) = (upper, lower) else { return false };
    if let Fault::Rows { found, expected: 9, last_line } = &mut upper.fault
        && let Fault::Rows { found: more, last_line: end, .. } = lower.fault
        && *found + more < 9
        && lower.line().is_some_and(|line| line <= *last_line + FARTHEST)
    {
        (*found, *last_line) = (*found + more, end);
        return true;
    }
    false
}

/// Whether the prose `text` completes a grid, given the rows `above` and `below` it. At a grid's edge
/// or among several grids it is more likely a title, unless it is mostly cells, as `8oh.6...3` is.
fn is_missing_row(text: &str, above: usize, below: usize) -> bool {
    let is_mostly_cells = text.matches(is_letter).count() < 4 && cell_count(text) > 4;
    let is_named_value = text.contains([':', '=']);
    match above + below {
        8 => above > 0 && below > 0 || is_mostly_cells,
        rows => rows % 9 == 8 && is_mostly_cells && !is_named_value,
    }
}
