//! Typed questions and answers for components.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ninefold_game::protocol::{Job, Progress, Request, decode};
use yew::prelude::*;

use super::pool::{self, Ticket};
use super::schedule::{Trouble, Update};

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Idle,
    Busy(Option<Progress>),
    Failed,
}

/// Takes an encoded answer to its asker. `None` if it cannot be decoded.
type Deliver = Box<dyn FnOnce(&[u8]) -> Option<()>>;

/// A component's line to the engine, which carries one job at a time.
#[derive(Clone)]
pub struct Engine {
    ticket: Rc<RefCell<Option<Ticket>>>,
    status: UseStateHandle<Status>,
}

impl PartialEq for Engine {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.ticket, &other.ticket) && self.status == other.status
    }
}

impl Engine {
    /// Starts `job` and calls `on_answer` when it is done, unless it is cancelled or superseded by
    /// the next `ask` first.
    pub fn ask<J: Job>(&self, job: J, on_answer: impl FnOnce(J::Answer) + 'static) {
        self.submit(&job.into(), Box::new(|answer| decode(answer).map(on_answer)));
    }

    /// Ends the job, if there is one.
    pub fn cancel(&self) {
        self.ticket.take();
        self.status.set(Status::Idle);
    }

    /// Whether an answer is awaited.
    pub fn is_busy(&self) -> bool {
        matches!(*self.status, Status::Busy(_))
    }

    /// How far the job has come, if it says so.
    pub fn progress(&self) -> Option<Progress> {
        match *self.status {
            Status::Busy(progress) => progress,
            Status::Idle | Status::Failed => None,
        }
    }

    /// Whether the last job ended without an answer. The user has been told why.
    pub fn has_failed(&self) -> bool {
        *self.status == Status::Failed
    }

    /// The part of `ask` that is the same for every job, and so is in the wasm only once.
    fn submit(&self, request: &Request, deliver: Deliver) {
        self.ticket.take();
        self.status.set(Status::Busy(None));
        let status = self.status.setter();
        let deliver = Cell::new(Some(deliver));
        let asker = Callback::from(move |update| match update {
            Update::Progress(progress) => status.set(Status::Busy(Some(progress))),
            Update::Failed => status.set(Status::Failed),
            Update::Answer(answer) => {
                // Idle first: the asker may ask again.
                status.set(Status::Idle);
                if deliver.take().and_then(|deliver| deliver(&answer)).is_none() {
                    status.set(Status::Failed);
                }
            }
        });
        self.ticket.replace(Some(pool::submit(request, asker)));
    }
}

/// A line to the engine. Lines do not hold each other up, and unmounting cancels the job.
#[hook]
pub fn use_engine() -> Engine {
    let ticket = use_mut_ref(|| None);
    let status = use_state_eq(|| Status::Idle);
    let held = ticket.clone();
    use_effect_with((), move |()| move || drop(held.take()));
    Engine { ticket, status }
}

/// Asks for `job` whenever it changes, and gives `on_answer` the job with its answer. `None` cancels.
#[hook]
pub fn use_job<J, F>(job: Option<J>, on_answer: F) -> Engine
where
    J: Job,
    F: FnOnce(J, J::Answer) + 'static,
{
    let engine = use_engine();
    let asker = engine.clone();
    use_effect_with(job, move |job| match job.clone() {
        Some(job) => asker.ask(job.clone(), move |answer| on_answer(job, answer)),
        None => asker.cancel(),
    });
    engine
}

/// The answer to `job`, asked for whenever the job changes. It is `None` until the answer to this
/// very job is there.
#[hook]
pub fn use_answer<J: Job>(job: Option<J>) -> Option<Rc<J::Answer>> {
    use_stoppable_answer(job, false).0
}

/// [`use_answer`], and how far the job has come if it says so.
#[hook]
pub fn use_answer_and_progress<J: Job>(
    job: Option<J>,
) -> (Option<Rc<J::Answer>>, Option<Progress>) {
    let (answer, engine) = use_stoppable_answer(job, false);
    (answer, engine.progress())
}

/// [`use_answer`], and the line on which it is awaited. While the job `is_stopped` it is not worked
/// on, but an answer that has come stays.
#[hook]
pub fn use_stoppable_answer<J: Job>(
    job: Option<J>,
    is_stopped: bool,
) -> (Option<Rc<J::Answer>>, Engine) {
    let engine = use_engine();
    let answered = use_state(|| None::<(J, Rc<J::Answer>)>);
    let (asker, keep) = (engine.clone(), answered.setter());
    let answered = answered.as_ref().filter(|(asked, _)| Some(asked) == job.as_ref());
    let is_due = !is_stopped && answered.is_none();
    use_effect_with((job, is_stopped), move |(job, _)| match job.clone().filter(|_| is_due) {
        Some(job) => asker.ask(job.clone(), move |answer| keep.set(Some((job, Rc::new(answer))))),
        None => asker.cancel(),
    });
    (answered.map(|(_, answer)| answer.clone()), engine)
}

/// Calls `give_up` when a job of `engine` ends without an answer.
#[hook]
pub fn use_failure(engine: &Engine, give_up: Callback<()>) {
    use_effect_with(engine.has_failed(), move |&failed| {
        if failed {
            give_up.emit(());
        }
    });
}

/// Names who hears when a worker crashes or cannot be loaded, and when one has loaded after all.
#[hook]
pub fn use_engine_trouble(on_trouble: Callback<Trouble>, on_recovery: Callback<Trouble>) {
    use_effect_with((on_trouble, on_recovery), |(on_trouble, on_recovery)| {
        pool::report_trouble_to(on_trouble.clone(), on_recovery.clone());
    });
}
