//! Sends each line to the stage that can read it, and hands out what they find, in order.

use std::mem;

use super::answers::Answers;
use super::list::List;
use super::objects::{Objects, Released};
use super::passage::Passage;
use super::wrap::{self, Joined};
use super::{Output, count_lines, fold};
use crate::board::Grid;
use crate::rules::Rules;
use crate::text::block::{self, End};
use crate::text::entry::Entry;
use crate::text::error::{Fault, ReadError};
use crate::text::finding::Finding;
use crate::text::notations::entries;
use crate::text::one_line::{self, sukaku};
use crate::text::sizes::Sizing;
use crate::text::span::Span;

#[derive(Debug)]
pub(super) struct Sorter {
    limit: usize,
    pub(super) rules: Option<Rules>,
    pub(super) lines_read: u64,
    objects: Objects,
    /// The last lines read, if they may be the start of one that was wrapped.
    wrapped: String,
    passage: Passage,
    list: List,
    sukaku: sukaku::Rows,
    answers: Answers,
    /// Of the last puzzle.
    side: Option<usize>,
    /// Whether the last findings were [junk](is_junk).
    pub(super) is_in_junk: bool,
    /// Whether the last findings were one fault and no puzzle.
    only_fault: bool,
    /// Whether they came from a window or a piece, so that the same fault may go on in the next.
    fault_goes_on: bool,
    /// What to say at the end, for as long as nothing has been found.
    nothing_found: Option<ReadError>,
}

impl Sorter {
    pub(super) fn new(limit: usize) -> Self {
        Self {
            limit,
            rules: None,
            lines_read: 0,
            objects: Objects::default(),
            wrapped: String::new(),
            passage: Passage::default(),
            list: List::default(),
            sukaku: sukaku::Rows::default(),
            answers: Answers::default(),
            side: None,
            is_in_junk: false,
            only_fault: false,
            fault_goes_on: false,
            nothing_found: Some(Fault::Empty.into()),
        }
    }

    pub(super) const fn has_found(&self) -> bool {
        self.nothing_found.is_none()
    }

    pub(super) const fn is_paired(&self) -> bool {
        self.list.paired
    }

    /// Whether nothing waits, so that a classic puzzle on the next line could go straight out.
    pub(super) fn is_in_plain_list(&self) -> bool {
        self.objects.is_idle()
            && self.wrapped.is_empty()
            && self.passage.is_empty()
            && self.sukaku.is_over()
            && self.answers.is_idle()
            && self.rules.as_ref().is_none_or(Rules::is_classic)
    }

    /// Takes note of the lines up to `line` that went straight out. The `last` of them had these cells.
    pub(super) fn follow(&mut self, last: &[u8; 81], line: u64, paired: bool) {
        self.list.extend(line - mem::replace(&mut self.lines_read, line), paired, "");
        self.answers.follow(Grid::from_classic(last));
        (self.side, self.nothing_found) = (Some(9), None);
    }

    pub(super) fn take_line(&mut self, line: &[u8], out: Output<'_>) -> Result<(), ReadError> {
        if !self.objects.wants(line) {
            return self.take_text(line, out);
        }
        let released = self.objects.push(line, self.lines_read + 1);
        self.take_released(released, out)
    }

    fn take_released(
        &mut self,
        released: Option<Released>,
        out: Output<'_>,
    ) -> Result<(), ReadError> {
        match released {
            Some(Released::Puzzles(results, lines)) => {
                self.take_wrapped(true, out)?;
                self.lines_read += lines;
                self.end_passage(Some("{"), out);
                self.list.extend(1, false, "{");
                self.hand_out(results.into_iter().map(Finding::from).collect(), false, out);
                Ok(())
            }
            Some(Released::Lines(text)) => {
                let mut lines = text.split_inclusive(|&byte| byte == b'\n');
                lines.try_for_each(|line| self.take_text(&line[..line.len() - 1], out))
            }
            None => Ok(()),
        }
    }

    /// Reads what waits for the next line, as if there were none.
    fn flush(&mut self, out: Output<'_>) -> Result<(), ReadError> {
        let released = self.objects.finish(self.lines_read + 1);
        self.take_released(released, out)?;
        self.take_wrapped(true, out)?;
        self.end_passage(None, out);
        Ok(())
    }

    fn take_text(&mut self, line: &[u8], out: Output<'_>) -> Result<(), ReadError> {
        if let Some(result) = self.object_in(line) {
            return self.take_released(Some(Released::Puzzles(vec![result], 1)), out);
        }
        for text in fold::line(line).split('\n') {
            self.lines_read += 1;
            self.wrapped.push_str(text);
            self.wrapped.push('\n');
            self.take_wrapped(false, out)?;
        }
        Ok(())
    }

    /// The puzzle of an object that has other text before it on its line.
    fn object_in(&self, line: &[u8]) -> Option<Result<Entry, ReadError>> {
        let text = line.contains(&b'{').then(|| String::from_utf8_lossy(line))?;
        let result = entries::of_object(Span::new(&text, self.lines_read + 1));
        result.filter(|_| !one_line::is_commented_out(&text))
    }

    /// Takes a part of a long line as if it were the whole.
    pub(super) fn take_piece(&mut self, piece: &[u8], out: Output<'_>) -> Result<(), ReadError> {
        self.take_line(piece, out)?;
        self.flush(out)?;
        self.lines_read -= 1;
        self.fault_goes_on = self.only_fault;
        Ok(())
    }

    pub(super) fn finish(mut self, out: Output<'_>) -> Result<(), ReadError> {
        self.flush(out)?;
        self.sukaku.release().into_iter().for_each(|found| self.pass(found, false, out));
        self.answers.release(out);
        self.nothing_found.map_or(Ok(()), Err)
    }

    /// Takes the lines that have been read, but for those that the next may yet continue.
    fn take_wrapped(&mut self, at_end: bool, out: Output<'_>) -> Result<(), ReadError> {
        let mut lines = mem::take(&mut self.wrapped);
        while let Some((first, rest)) = lines.split_once('\n') {
            let number = self.lines_read - count_lines(rest.as_bytes());
            match wrap::join(&lines) {
                Joined::Open if !at_end => break,
                Joined::Whole(line) => {
                    self.sort(Span::new(&line, number), out)?;
                    lines.clear();
                }
                _ => {
                    self.sort(Span::new(first, number), out)?;
                    lines.drain(..=first.len());
                }
            }
        }
        self.wrapped = lines;
        Ok(())
    }

    fn sizing(&self) -> Sizing {
        Sizing { asked: self.rules.as_ref().map(Rules::side), beside: self.side }
    }

    fn sort(&mut self, span: Span<'_>, out: Output<'_>) -> Result<(), ReadError> {
        let Some(mut line) = one_line::read(span, self.sizing()) else {
            return self.keep(span, out);
        };
        if self.side.is_none() {
            self.side = line.findings.iter().find_map(|found| Some(found.puzzle()?.side()));
        }
        self.end_passage(Some(span.text), out);
        self.list.admit(span, &mut line);
        if !self.answers.is_repeated_by_links(span.text, &line.findings) {
            // The fast path hands out a bare line at once, and both paths must agree.
            let may_wait = span.text.len() != 81;
            self.hand_out(line.findings, may_wait, out);
        }
        self.fault_goes_on = false;
        Ok(())
    }

    fn keep(&mut self, line: Span<'_>, out: Output<'_>) -> Result<(), ReadError> {
        let is_too_long = self.passage.length + line.text.len() > self.limit;
        self.passage.push(line);
        if is_too_long {
            return Err(Fault::LongPassage { limit: self.limit }.on_line(self.passage.first_line));
        }
        let has_grids = |sample| !is_junk(&block::read(sample, self.sizing(), End::Open));
        if self.passage.sample(line.text.len() + 1).is_some_and(has_grids) {
            self.read_backlog(out);
        } else if self.read_full_window(out) && self.is_in_junk && self.list.is_empty() {
            self.passage.backlog = Some(String::new());
        }
        Ok(())
    }

    /// Whether there was one.
    fn read_full_window(&mut self, out: Output<'_>) -> bool {
        if !self.passage.fills_a_window() {
            return false;
        }
        let mut passage = mem::take(&mut self.passage);
        let mut findings = block::read(passage.span(), self.sizing(), End::Open);
        let settled = passage.settled(&mut findings);
        self.judge(settled, findings, None, out);
        passage.advance(settled.text.len());
        (self.passage, self.fault_goes_on) = (passage, self.only_fault);
        true
    }

    fn read_backlog(&mut self, out: Output<'_>) {
        for line in self.passage.backlog.take().unwrap_or_default().split_terminator('\n') {
            self.passage.extend_window(line);
            self.read_full_window(out);
        }
    }

    /// `next` is the line with a whole puzzle that ends it, if any does.
    fn end_passage(&mut self, next: Option<&str>, out: Output<'_>) {
        if !self.passage.is_empty() {
            self.read_backlog(out);
            let passage = mem::take(&mut self.passage);
            let findings = block::read(passage.span(), self.sizing(), End::Closed);
            self.judge(passage.span(), findings, next, out);
            self.fault_goes_on = false;
        }
    }

    fn judge(&mut self, lines: Span<'_>, found: Vec<Finding>, next: Option<&str>, out: Output<'_>) {
        let no_puzzle = self.sizing().asked_other().map_or(Fault::NoPuzzle, Fault::NoPuzzleOfSide);
        let is_empty_so_far = |error: &&mut ReadError| error.is_empty_input();
        if let Some(error) = self.nothing_found.as_mut().filter(is_empty_so_far)
            && !lines.text.trim().is_empty()
        {
            *error = no_puzzle.into();
        }
        let findings = self.list.judge(lines, found, next, self.sizing());
        self.hand_out(findings, true, out);
    }

    fn hand_out(&mut self, findings: Vec<Finding>, may_wait: bool, out: Output<'_>) {
        self.is_in_junk = is_junk(&findings);
        self.only_fault = self.is_in_junk && findings.iter().any(Finding::is_damaged);
        if self.only_fault && self.fault_goes_on {
            return;
        }
        for finding in findings {
            if self.sukaku.is_over() {
                self.pass(finding, may_wait, out);
            } else {
                self.sukaku
                    .take(finding)
                    .into_iter()
                    .for_each(|found| self.pass(found, may_wait, out));
            }
        }
    }

    fn pass(&mut self, finding: Finding, may_wait: bool, out: Output<'_>) {
        let result = match finding {
            Finding::Puzzle(entry) => match &self.rules {
                Some(rules) => entry.under(rules),
                None => Ok(entry),
            },
            Finding::Damaged(error) => Err(error),
            Finding::AnswerLabel(_) => return self.answers.announce(),
            // A scrap says why the text is no 9x9 grid.
            Finding::Scrap(_) if self.sizing().asked_other().is_some() => return,
            Finding::Scrap(scrap) => {
                let is_vague = |error: &&mut ReadError| error.line().is_none();
                if let Some(error) = self.nothing_found.as_mut().filter(is_vague) {
                    *error = scrap;
                }
                return;
            }
        };
        self.side = result.as_ref().map(|entry| entry.side()).ok().or(self.side);
        self.nothing_found = None;
        self.answers.pass(result, may_wait, out);
    }
}

/// Whether `findings` have no puzzle, and at most one fault.
fn is_junk(findings: &[Finding]) -> bool {
    let faults = findings.iter().filter(|found| found.is_damaged());
    faults.count() <= 1 && !findings.iter().any(Finding::is_puzzle)
}
