//! The stream: bytes into lines, of which each is a whole puzzle or waits for its neighbours.

mod answers;
mod decode;
mod fold;
mod list;
mod long_line;
mod objects;
mod passage;
mod rtf;
mod sorter;
mod wrap;

use std::mem;

use super::entry::Entry;
use super::error::{Binary, Fault, ReadError};
use super::layout::Shape;
use super::one_line::plain;
use crate::rules::Rules;
use decode::Decoder;
use sorter::Sorter;

/// Takes each puzzle, or why it is damaged.
type Output<'a> = &'a mut dyn FnMut(Result<Entry, ReadError>);

/// Reads puzzles from input that comes in chunks. How it is chunked makes no difference.
///
/// A line that holds a whole puzzle is handed out as soon as it ends. Other layouts wait for the
/// next such line, the end of the input, or until some thousand lines have gathered. So however many
/// puzzles there are, it takes little memory.
#[derive(Debug)]
pub struct Reader {
    limit: usize,
    /// `None` until enough bytes have come to tell the encoding.
    decoder: Option<Decoder>,
    /// The start of a line whose end has not come.
    partial: Vec<u8>,
    /// The bytes of that line that were read before, in pieces.
    line_length: usize,
    after_carriage_return: bool,
    sorter: Sorter,
}

impl Reader {
    /// A reader that takes at most `limit` bytes of one line, or of lines that are not a list.
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            decoder: None,
            partial: Vec::new(),
            line_length: 0,
            after_carriage_return: false,
            sorter: Sorter::new(limit),
        }
    }

    /// Gives `rules` to each grid whose text states none, and refuses a grid of another size.
    /// Without them, a grid has the plain rules of its size, and that size must be certain.
    #[must_use]
    pub fn under(mut self, rules: Option<Rules>) -> Self {
        self.sorter.rules = rules;
        self
    }

    /// Reads `chunk`, and appends to `out` each puzzle that it completes, or why that is damaged.
    ///
    /// # Errors
    /// If the input is not text, or passes the limit. The reader is of no further use then.
    pub fn feed(
        &mut self,
        chunk: &[u8],
        out: &mut Vec<Result<Entry, ReadError>>,
    ) -> Result<(), ReadError> {
        self.feed_with(chunk, &mut |result| out.push(result))
    }

    /// Ends the input, and appends the remaining puzzles to `out`.
    ///
    /// # Errors
    /// If the whole input held nothing like a puzzle, or as [`feed`](Self::feed) does.
    pub fn finish(self, out: &mut Vec<Result<Entry, ReadError>>) -> Result<(), ReadError> {
        self.finish_with(&mut |result| out.push(result))
    }

    /// Like [`feed`](Self::feed), for a caller that stores the puzzles in a form of its own.
    ///
    /// # Errors
    /// As for [`feed`](Self::feed).
    pub fn feed_with(
        &mut self,
        chunk: &[u8],
        take: &mut impl FnMut(Result<Entry, ReadError>),
    ) -> Result<(), ReadError> {
        if let Some(decoder) = &mut self.decoder
            && chunk.len() <= long_line::PIECE
        {
            let text = decoder.decode(chunk);
            return self.split_lines(&text, take);
        }
        if self.decoder.is_some() {
            return chunk.chunks(long_line::PIECE).try_for_each(|part| self.feed_with(part, take));
        }
        let (head, rest) = chunk.split_at(chunk.len().min(decode::HEAD - self.partial.len()));
        self.partial.extend_from_slice(head);
        if self.partial.len() == decode::HEAD {
            self.start(take)?;
            self.feed_with(rest, take)?;
        }
        Ok(())
    }

    /// Like [`finish`](Self::finish), for such a caller.
    ///
    /// # Errors
    /// As for [`finish`](Self::finish).
    pub fn finish_with(
        mut self,
        take: &mut impl FnMut(Result<Entry, ReadError>),
    ) -> Result<(), ReadError> {
        if self.decoder.is_none() {
            self.start(take)?;
        }
        if !self.partial.is_empty() {
            self.split_lines(b"\n", take)?;
        }
        self.sorter.finish(take)
    }

    fn start(&mut self, take: &mut impl FnMut(Result<Entry, ReadError>)) -> Result<(), ReadError> {
        let head = mem::take(&mut self.partial);
        self.decoder = Some(Decoder::detect(&head).map_err(Fault::Binary)?);
        self.feed_with(&head, take)
    }

    fn split_lines(
        &mut self,
        mut bytes: &[u8],
        take: &mut impl FnMut(Result<Entry, ReadError>),
    ) -> Result<(), ReadError> {
        while let [first, rest @ ..] = bytes {
            if mem::take(&mut self.after_carriage_return) && *first == b'\n' {
                bytes = rest;
            }
            if self.partial.is_empty() && self.sorter.is_in_plain_list() {
                bytes = self.take_plain_lines(bytes, take);
            }
            let end = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let (line, rest) = bytes.split_at(end.unwrap_or(bytes.len()));
            self.extend_line(line, take)?;
            let [line_end, rest @ ..] = rest else { break };
            self.take_pieces(true, take)?;
            self.sorter.take_line(&self.partial, take)?;
            self.partial.clear();
            self.line_length = 0;
            self.after_carriage_return = *line_end == b'\r';
            bytes = rest;
        }
        Ok(())
    }

    fn extend_line(&mut self, bytes: &[u8], take: Output<'_>) -> Result<(), ReadError> {
        // In a list, one spoilt line does not condemn the rest.
        if !self.sorter.has_found() && bytes.contains(&0) {
            return Err(Fault::Binary(Binary::Other).into());
        }
        self.line_length += bytes.len();
        if self.line_length > self.limit {
            return Err(Fault::LongLine { limit: self.limit }.on_line(self.sorter.lines_read + 1));
        }
        self.partial.extend_from_slice(bytes);
        self.take_pieces(false, take)
    }

    /// After a piece of junk the others wait for the line's end, which may never come.
    fn take_pieces(&mut self, at_end: bool, take: Output<'_>) -> Result<(), ReadError> {
        let (mut taken, mut has_started) = (0, self.line_length > self.partial.len());
        while (at_end || !has_started || !self.sorter.is_in_junk)
            && let Some(length) = long_line::first_piece(&self.partial[taken..])
        {
            self.sorter.take_piece(&self.partial[taken..][..length], take)?;
            (taken, has_started) = (taken + length, true);
        }
        self.partial.drain(..taken);
        Ok(())
    }

    /// Takes lines for as long as the fast path knows them, and returns the rest.
    fn take_plain_lines<'a>(
        &mut self,
        mut bytes: &'a [u8],
        take: &mut impl FnMut(Result<Entry, ReadError>),
    ) -> &'a [u8] {
        let (mut number, mut paired) = (self.sorter.lines_read, self.sorter.is_paired());
        let mut last_line = None;
        while let Some((numbers, has_solution, rest)) = plain::line(bytes, paired) {
            number += 1;
            take(Ok(Entry::of_numbers(numbers, number, Shape::Line)));
            (last_line, paired, bytes) = (Some(bytes), has_solution, rest);
        }
        if let Some((numbers, ..)) = last_line.and_then(|line| plain::line(line, paired)) {
            self.sorter.follow(&numbers, number, paired);
        }
        bytes
    }
}

fn count_lines(text: &[u8]) -> u64 {
    text.iter().filter(|&&byte| byte == b'\n').count() as u64
}
