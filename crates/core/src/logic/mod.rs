//! Solving as a person does: named techniques, explained steps and a rating.

mod all_steps;
mod clues;
mod description;
mod dispatch;
mod effect;
mod eureka;
mod evidence;
mod explain;
mod finder;
mod level;
mod outline;
mod part;
mod patience;
mod position;
mod premises;
mod rating;
mod register;
mod reveal;
mod scale;
mod sight;
mod step;
mod story;
mod technique;
mod techniques;
#[cfg(test)]
pub(crate) mod testing;
mod words;

pub use crate::board::combinations::cage_combinations;
pub use all_steps::{AllSteps, all_steps};
pub use eureka::{eureka, eureka_of_links};
pub use evidence::{Evidence, Link, Node, Role};
pub use explain::{Explanation, explain, leads_to_solution, next_step, next_step_watched};
pub use level::{Level, ParseLevelError};
pub use outline::Section;
pub use part::{Part, PartName};
pub use position::Position;
pub use rating::{Rating, level, rate, rate_quickly, rate_up_to, rate_watched, rate_within};
pub use step::Step;
pub use story::next_digit;
pub use technique::{ParseTechniqueError, Technique};

// For the generator, which solves by a part of the techniques.
pub(crate) use {
    effect::Effect,
    explain::{TIERS, easiest},
    finder::{MORE, search},
    rating::{climb, rate_without_nesting},
    scale::Scale,
    techniques::{forcing::nets::refuted as refuted_by_nets, singles::hidden as hidden_singles},
};
