//! JSON objects of the notations, which may take many lines, or share one.
//!
//! From a line that opens an object, lines are held until its braces close. If it is in no notation,
//! they go on to the other stages as if nothing had happened.

use std::mem;
use std::ops::Range;

use super::count_lines;
use crate::text::entry::Entry;
use crate::text::error::{Fault, ReadError};
use crate::text::notations::entries;
use crate::text::span::Span;

/// An object with more bytes is no puzzle, however it is indented.
const LARGEST: usize = 1 << 20;
/// How many levels of objects are searched for puzzles.
const DEEPEST: usize = 3;

/// What some held lines have come to.
pub(super) enum Released {
    /// Puzzles, and how many lines are done with.
    Puzzles(Vec<Result<Entry, ReadError>>, u64),
    /// Whole lines, as they came.
    Lines(Vec<u8>),
}

#[derive(Debug, Default)]
pub(super) struct Objects {
    held: Vec<u8>,
    held_lines: u64,
    braces: Braces,
    /// The lines before the one on which the open object starts.
    lines_before: u64,
}

impl Objects {
    pub(super) const fn is_idle(&self) -> bool {
        self.held.is_empty()
    }

    pub(super) fn wants(&self, line: &[u8]) -> bool {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        !self.is_idle() || line.iter().find(|byte| !b" \t[,".contains(byte)) == Some(&b'{')
    }

    /// Takes a `line`. The held ones start on `first_line`.
    pub(super) fn push(&mut self, line: &[u8], first_line: u64) -> Option<Released> {
        let start = self.held.len();
        self.held.extend_from_slice(line);
        self.held.push(b'\n');
        let from = self.braces.opened().unwrap_or(start);
        let closed = self.braces.scan(&self.held, start);
        let mut found = puzzles(&self.held, &closed, from, first_line + self.lines_before);
        // After `}, {`, the plain records before it are still held.
        if !found.is_empty() && self.held[..from].contains(&b'}') {
            let all = Braces::default().scan(&self.held, 0);
            found = Some(puzzles(&self.held, &all, 0, first_line))
                .filter(|all| !all.is_empty())
                .unwrap_or(found);
        }
        if !found.is_empty() {
            let rest = self.held.split_off(self.braces.opened().unwrap_or(self.held.len()));
            let done = mem::take(self).held;
            self.braces.scan(&rest, 0);
            (self.held_lines, self.held) = (count_lines(&rest), rest);
            return Some(Released::Puzzles(found, count_lines(&done)));
        }
        if !closed.is_empty() {
            self.lines_before = self.held_lines;
        }
        self.held_lines += 1;
        let is_over = self.braces.opened().is_none() || self.held.len() > LARGEST;
        is_over.then(|| Released::Lines(mem::take(self).held))
    }

    /// Gives up the held lines. An object that breaks off may still show that it was a puzzle.
    pub(super) fn finish(&mut self, first_line: u64) -> Option<Released> {
        let open = self.braces.opened()?;
        let held = mem::take(self).held;
        let line = first_line + count_lines(&held[..open]);
        Some(match entries::of_object(Span::new(&String::from_utf8_lossy(&held[open..]), line)) {
            Some(result) => Released::Puzzles(vec![result], count_lines(&held)),
            None => Released::Lines(held),
        })
    }
}

/// A result for each of the `objects` of `text`, or nothing if none is in a notation. An object may
/// also hold a list of them. The byte `counted` is on `line`.
fn puzzles(
    text: &[u8],
    objects: &[Range<usize>],
    mut counted: usize,
    mut line: u64,
) -> Vec<Result<Entry, ReadError>> {
    let mut objects = objects.to_vec();
    for depth in 0..DEEPEST {
        let locate = |object: &Range<usize>| {
            line += count_lines(&text[mem::replace(&mut counted, object.start)..object.start]);
            (String::from_utf8_lossy(&text[object.clone()]), line)
        };
        let texts: Vec<_> = objects.iter().map(locate).collect();
        let spans = || texts.iter().map(|(json, line)| Span::new(json, *line));
        let results: Vec<_> = spans().map(entries::of_object).collect();
        if results.iter().any(Option::is_some) {
            // Their lines go no further, so the plain grids among them are read here.
            let complete = |(result, span): (Option<_>, Span<'_>)| {
                let refusal = (depth == 0).then(|| Err(Fault::NoPuzzle.on_line(span.line)));
                result.or_else(|| entries::of_record(span)).or(refusal)
            };
            return results.into_iter().zip(spans()).filter_map(complete).collect();
        }
        let [only] = &objects[..] else { break };
        objects = Braces::default().scan(&text[..only.end - 1], only.start + 1);
    }
    Vec::new()
}

/// Follows the braces of JSON, outside its strings.
#[derive(Debug, Default)]
struct Braces {
    depth: usize,
    start: usize,
}

impl Braces {
    /// Where the outermost open object starts.
    fn opened(&self) -> Option<usize> {
        (self.depth > 0).then_some(self.start)
    }

    /// The outermost objects that close in `text` after `from`, which is outside any string.
    fn scan(&mut self, text: &[u8], from: usize) -> Vec<Range<usize>> {
        let (mut closed, mut in_string, mut escaped) = (Vec::new(), false, false);
        for (at, byte) in text.iter().enumerate().skip(from) {
            match byte {
                _ if mem::take(&mut escaped) => {}
                b'\\' => escaped = in_string,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b'{' => (self.start, self.depth) = (self.opened().unwrap_or(at), self.depth + 1),
                b'}' if self.depth > 0 => {
                    self.depth -= 1;
                    closed.extend((self.depth == 0).then_some(self.start..at + 1));
                }
                _ => {}
            }
        }
        closed
    }
}
