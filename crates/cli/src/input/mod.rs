//! The puzzles of a file or of standard input, read no further than the work has come.

mod batch;
mod origin;
mod picture;

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

pub(crate) use batch::{Batch, plain_numbers};
use ninefold_core::text::{self, Entry, ReadError, Reader};
use ninefold_core::{Preset, Rules};
use ninefold_scan::Aim;
use origin::Origin;
pub(crate) use picture::Scanned;
use same_file::Handle;

use crate::parallel::Source;
use crate::progress::Progress;
use crate::status::{self, Failure};

/// The most text that is kept for layouts other than one puzzle a line.
const LAYOUT_LIMIT: usize = 64 << 20;
/// About 800 lines: enough for the search's lanes, and little memory to fault in at the start.
const CHUNK: usize = 64 << 10;

/// Whether `file` has a puzzle near its start, with or without the rules of `preset`.
pub(crate) fn has_puzzles(file: File, preset: Option<Preset>) -> bool {
    let mut start = Vec::new();
    let finds_one = |start: &[u8], rules| {
        text::read(start, CHUNK, rules).is_ok_and(|items| items.iter().any(Result::is_ok))
    };
    let rules = preset.and_then(|preset| Rules::new(preset.setup()).ok());
    file.take(CHUNK as u64).read_to_end(&mut start).is_ok()
        && (finds_one(&start, None) || finds_one(&start, rules.as_ref()))
}

pub(crate) struct Input {
    origin: Origin,
    progress: Progress,
    chunk: Vec<u8>,
    /// `None` once the input has ended or failed.
    reader: Option<Reader>,
    /// The rules asked for, if a plain grid cannot have them.
    needs_drawing: Option<Preset>,
    /// The rules of a grid that is read from a picture.
    pictured_rules: Rules,
    failure: Option<Failure>,
    bytes_read: u64,
    /// Whether the last read filled the chunk, so that more is probably waiting.
    flowing: bool,
    /// What has been read. The items before `next` have been taken.
    items: Vec<Result<Entry, ReadError>>,
    next: usize,
    taken: u64,
}

impl Input {
    /// A grid that states no rules gets those of `preset`.
    pub(crate) fn open(file: Option<&Path>, preset: Option<Preset>) -> Result<Self, Failure> {
        let rules = preset.map(|preset| Rules::new(preset.setup()));
        let rules = rules.transpose().map_err(Failure::new)?;
        let origin = Origin::open(file)?;
        Ok(Self {
            progress: if origin.is_keyboard {
                Progress::default()
            } else {
                Progress::start("puzzle", 0)
            },
            origin,
            chunk: vec![0; CHUNK],
            pictured_rules: rules
                .clone()
                .filter(|rules| rules.side() == 9 && preset.is_some_and(|it| !it.jigsaw))
                .unwrap_or_default(),
            reader: Some(Reader::new(LAYOUT_LIMIT).under(rules)),
            needs_drawing: preset.filter(|it| it.jigsaw || it.drawn().is_some()),
            failure: None,
            bytes_read: 0,
            flowing: false,
            items: Vec::with_capacity(CHUNK / 81 + 1),
            next: 0,
            taken: 0,
        })
    }

    /// Whether it comes from this very `file`, by whatever name.
    pub(crate) fn is(&self, file: &Handle) -> bool {
        self.origin.identity.as_ref() == Some(file)
    }

    /// The bar whose length this input keeps up to date.
    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Why the input ended early, if it did.
    pub(crate) fn finish(self) -> Result<(), Failure> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Reads until there are items, or the input ends.
    fn refill(&mut self) {
        self.items.clear();
        self.next = 0;
        // A damaged puzzle gets a line of output only as part of a list, so see if more follows.
        while self.items.is_empty() || self.lone_error().is_some() {
            let Some(reader) = self.reader.take() else { break };
            match self.read_chunk(reader) {
                Ok(reader) => self.reader = reader,
                Err(failure) => self.failure = Some(failure),
            }
        }
        if let Some(failure) = self.lone_error().map(|error| self.unreadable(error)) {
            self.failure.get_or_insert(failure);
            self.items.clear();
        }
        if let Some(total) = self.total() {
            self.progress.expect(total);
        }
    }

    /// Gives `reader` back unless the input has ended.
    fn read_chunk(&mut self, mut reader: Reader) -> Result<Option<Reader>, Failure> {
        let read = match self.origin.bytes.read(&mut self.chunk) {
            Ok(0) => reader.finish(&mut self.items).map(|()| None),
            Ok(length) if self.bytes_read == 0 && picture::is_picture(&self.chunk[..length]) => {
                let start = self.chunk[..length].to_vec();
                let scanned = Scanned::read(start, &mut self.origin, Aim::Prominent)?;
                self.progress.aside(|| scanned.remarks().into_iter().for_each(status::say));
                let text = scanned.fpuzzles(&self.pictured_rules);
                let fed = reader.feed(text.as_bytes(), &mut self.items);
                fed.and_then(|()| reader.finish(&mut self.items)).map(|()| None)
            }
            Ok(length) => {
                self.bytes_read += length as u64;
                self.flowing = length == CHUNK;
                reader.feed(&self.chunk[..length], &mut self.items).map(|()| Some(reader))
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Ok(Some(reader)),
            Err(error) => return Err(Failure::io("read", &self.origin.name, &error)),
        };
        if let Some(preset) = self.needs_drawing {
            for item in &mut self.items {
                if let Ok(Err(error)) = item.as_ref().map(|entry| entry.check_as(preset)) {
                    *item = Err(error);
                }
            }
        }
        read.map_err(|error| self.unreadable(&error))
    }

    fn lone_error(&self) -> Option<&ReadError> {
        match &self.items[..] {
            [Err(error)] if self.taken == 0 => Some(error),
            _ => None,
        }
    }

    fn unreadable(&self, error: &ReadError) -> Failure {
        Failure::new(format_args!("{}: {error}", self.origin.name))
    }

    fn at_hand(&self) -> u64 {
        (self.items.len() - self.next) as u64
    }

    /// How many items there are in all. Before a file's end, that is judged from its length.
    fn total(&self) -> Option<u64> {
        let seen = self.taken + self.at_hand();
        if self.reader.is_none() {
            return Some(seen);
        }
        let growth = self.origin.length? as f64 / self.bytes_read as f64;
        Some(seen.max((seen as f64 * growth) as u64))
    }
}

impl Source for Input {
    type Batch = Batch;

    fn wait(&mut self) -> u64 {
        if self.at_hand() == 0 {
            self.refill();
        }
        match self.total() {
            Some(total) => total - self.taken,
            None if self.flowing => u64::MAX,
            None => self.at_hand(),
        }
    }

    fn take(&mut self, most: usize, batch: &mut Batch) -> usize {
        let size = most.min(self.items.len() - self.next);
        if size == self.items.len() {
            batch.take_all(self.taken, &mut self.items);
        } else {
            batch.refill(self.taken, &self.items[self.next..][..size]);
            self.next += size;
        }
        self.taken += size as u64;
        size
    }
}
