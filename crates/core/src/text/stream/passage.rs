//! The lines since the last whole puzzle.
//!
//! Reading them takes many times their size, so a long passage is read a window at a time. The end
//! of a window may cut a grid in two. What was found in its last quarter is therefore thrown away,
//! and the next window starts at the first row of a grid before that.
//!
//! After a window of junk, lines are only stored, so that endless junk meets the limit quickly. A
//! sample of them is read now and then, and they are all read when the passage ends.

use super::count_lines;
use crate::text::finding::Finding;
use crate::text::span::Span;

const WINDOW_BYTES: usize = 2 << 20;
const WINDOW_LINES: u64 = 1 << 14;
const SAMPLE_BYTES: usize = 1 << 14;

#[derive(Debug, Default)]
pub(super) struct Passage {
    /// The lines that are yet to be read.
    text: String,
    text_line: u64,
    lines: u64,
    /// The lines after those, while they are only stored.
    pub(super) backlog: Option<String>,
    /// The line on which the whole passage starts, and its bytes.
    pub(super) first_line: u64,
    pub(super) length: usize,
}

impl Passage {
    pub(super) const fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub(super) fn span(&self) -> Span<'_> {
        Span::new(&self.text, self.text_line)
    }

    pub(super) fn push(&mut self, line: Span<'_>) {
        if self.is_empty() {
            (self.first_line, self.text_line) = (line.line, line.line);
        }
        self.length += line.text.len() + 1;
        match &mut self.backlog {
            Some(backlog) => backlog.extend([line.text, "\n"]),
            None => self.extend_window(line.text),
        }
    }

    pub(super) fn extend_window(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
        self.lines += 1;
    }

    /// The end of the backlog, if its last `bytes` have completed another window's worth.
    pub(super) fn sample(&self, bytes: usize) -> Option<Span<'_>> {
        let backlog = self.backlog.as_ref().filter(|all| all.len() % WINDOW_BYTES < bytes)?;
        let start = backlog.ceil_char_boundary(backlog.len().saturating_sub(SAMPLE_BYTES));
        Some(Span::new(&backlog[start..], self.text_line))
    }

    pub(super) const fn fills_a_window(&self) -> bool {
        self.text.len() > WINDOW_BYTES || self.lines > WINDOW_LINES
    }

    /// The lines of the window that are settled. Only their `findings` are kept.
    pub(super) fn settled(&self, findings: &mut Vec<Finding>) -> Span<'_> {
        let lines = match self.lines > WINDOW_LINES {
            true => self.lines * 3 / 4,
            false => count_lines(&self.text.as_bytes()[..self.text.len() * 3 / 4]) + 1,
        };
        let late = self.text_line + lines.div_ceil(2)..self.text_line + lines;
        let starts = findings.iter().filter(|found| found.is_puzzle()).map(Finding::line);
        let next = starts.rev().find(|start| late.contains(start)).unwrap_or(late.end);
        findings.retain(|found| found.line() < next);
        let settled = self.text.split_inclusive('\n').take((next - self.text_line) as usize);
        self.span().until(settled.map(str::len).sum())
    }

    /// Forgets the first `bytes`, which are whole lines.
    pub(super) fn advance(&mut self, bytes: usize) {
        let lines = count_lines(&self.text.as_bytes()[..bytes]);
        self.text.drain(..bytes);
        self.text_line += lines;
        self.lines -= lines;
    }
}
