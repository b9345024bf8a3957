//! The `sudoku` command.
//!
//! A puzzle's way: [`input`] reads it into a batch, [`parallel`] gives the batch to a thread, one of
//! the [`commands`] asks the engine and words the answer, and [`output`] prints it in its turn.

mod args;
mod commands;
mod destination;
mod input;
mod manual;
mod output;
mod parallel;
mod progress;
mod run;
mod safe_write;
mod status;

use std::panic;
use std::process::{self, ExitCode};

use status::Status;

ninefold_core::declare_messages!();

fn main() -> ExitCode {
    end_at_any_panic();
    let status = commands::run(args::parse()).unwrap_or_else(|failure| {
        status::say(failure);
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

/// The other threads would wait for ever for the batch of one that panicked.
fn end_at_any_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        process::exit(101);
    }));
}
