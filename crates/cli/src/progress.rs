//! The progress bar, which appears on a terminal once a run has lasted a moment.
//!
//! It is drawn here because indicatif links the maths library, which every start would then load.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use terminal_size::{Width, terminal_size_of};

const DELAY: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 24;

/// Counts what is finished. Off a terminal it does nothing.
#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<Mutex<Bar>>>);

#[derive(Default)]
struct Bar {
    /// What is counted, in the singular.
    noun: &'static str,
    done: u64,
    /// 0 while it is unknown.
    total: u64,
    remark: String,
    columns_drawn: usize,
    finished: bool,
}

impl Progress {
    /// For a `total` of things that `noun` names. If it is not known yet, it is 0.
    pub(crate) fn start(noun: &'static str, total: u64) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let progress = Self(Some(Arc::new(Mutex::new(Bar { noun, total, ..Bar::default() }))));
        let (ticking, start) = (progress.clone(), Instant::now());
        let _ = thread::Builder::new().spawn(move || {
            thread::sleep(DELAY);
            while let Some(mut bar) = ticking.bar().filter(|bar| !bar.finished) {
                bar.draw(start.elapsed());
                drop(bar);
                thread::sleep(TICK);
            }
        });
        progress
    }

    /// Sets how many there are in all, as far as is known.
    pub(crate) fn expect(&self, total: u64) {
        if let Some(mut bar) = self.bar() {
            bar.total = total;
        }
    }

    pub(crate) fn advance(&self, done: u64) {
        if let Some(mut bar) = self.bar() {
            bar.done += done;
        }
    }

    /// Shows a remark beside the bar.
    pub(crate) fn remark(&self, remark: impl FnOnce() -> String) {
        if let Some(mut bar) = self.bar() {
            bar.remark = remark();
        }
    }

    /// Takes the bar off the screen, and keeps it off while `write` runs.
    pub(crate) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut held = self.bar();
        if let Some(bar) = &mut held {
            bar.erase();
        }
        write()
    }

    pub(crate) fn clear(&self) {
        if let Some(mut bar) = self.bar() {
            bar.finished = true;
            bar.erase();
        }
    }

    fn bar(&self) -> Option<MutexGuard<'_, Bar>> {
        Some(self.0.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Bar {
    fn draw(&mut self, elapsed: Duration) {
        let columns = terminal_size_of(io::stderr()).map_or(80, |(Width(columns), _)| columns);
        let line = format!("{:1$}", self.line(elapsed), self.columns_drawn);
        // A line that wraps cannot be drawn over.
        let line: String = line.chars().take(usize::from(columns).saturating_sub(1)).collect();
        self.columns_drawn = line.chars().count();
        let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
    }

    fn erase(&mut self) {
        let columns = std::mem::take(&mut self.columns_drawn);
        if columns > 0 {
            let _ = io::stderr().write_all(format!("\r{:columns$}\r", "").as_bytes());
        }
    }

    fn line(&self, elapsed: Duration) -> String {
        let Self { noun, done, remark, .. } = self;
        let plural = if *done == 1 { "" } else { "s" };
        let count = format!("{done} {noun}{plural} in {} s  {remark}", elapsed.as_secs());
        if self.total < 2 {
            return count;
        }
        let percent = (100.0 * self.done as f64 / self.total as f64).min(100.0) as usize;
        format!("[{:BAR_WIDTH$}] {percent:3}%  {count}", "=".repeat(BAR_WIDTH * percent / 100))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_is_a_bar_once_the_total_is_known() {
        let bar = |done, total| Bar { noun: "puzzle", done, total, ..Bar::default() };
        let line = |done, total| bar(done, total).line(Duration::from_secs(3));
        assert_eq!(line(1, 0).trim_end(), "1 puzzle in 3 s");
        assert_eq!(line(25, 100).trim_end(), "[======                  ]  25%  25 puzzles in 3 s");
        assert!(line(120, 100).starts_with("[========================] 100%"));
    }
}
