//! The page's way to the engine, which runs in Web Workers.
//!
//! `hooks` gives components typed questions and answers, `schedule` decides which worker runs what,
//! and `pool` carries that out with real workers and timers.

mod hooks;
mod pool;
mod schedule;

pub use hooks::{
    Engine, use_answer, use_answer_and_progress, use_engine, use_engine_trouble, use_failure,
    use_job, use_stoppable_answer,
};
pub use schedule::Trouble;
