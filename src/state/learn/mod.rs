//! The course: where the learner is, a lesson's example, a drill, and what has been learnt.

mod drill;
mod example;
mod practice;
mod progress;
mod stage;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use drill::{Drill, DrillAction, Ending};
pub use example::Page;
use ninefold_core::logic::Technique;
use ninefold_game::protocol::Topic;
pub use practice::Standing;
pub use progress::{BOOK, Entry, GOAL, Progress, helped, practised};

/// A place in the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Contents,
    /// The lesson with this id. Back leads to the contents.
    Lesson(Rc<str>),
    /// The lesson on this technique, looked up from a game. Back leads to the game.
    Aside(Technique),
}

impl Route {
    pub fn leads_to(&self, topic: &Topic) -> bool {
        match self {
            Self::Contents => false,
            Self::Lesson(id) => **id == topic.id,
            Self::Aside(technique) => topic.techniques.contains(technique),
        }
    }
}
