//! From a technique to the search for it.

use super::finder::{ENOUGH, Finder, MORE, search};
use super::techniques::*;
use super::{Position, Step, Technique};
use crate::register;

macro_rules! finders {
    ($($variant:ident, $slug:literal, $tenths:literal, $finder:expr, $name:ident, $summary:ident;)*) => {
        impl Technique {
            /// Like [`any_finder`](Self::any_finder), but finds nothing for a technique that
            /// [is bench only](Self::is_bench_only). The page's first download thus lacks their code.
            pub(crate) fn finder(self) -> Finder {
                match self {
                    $(Self::$variant if const { !Self::$variant.is_bench_only() } => $finder,)*
                    _ => |_, _| MORE,
                }
            }

            pub(crate) fn any_finder(self) -> Finder {
                match self { $(Self::$variant => $finder,)* Self::Reveal => |_, _| MORE }
            }
        }
    };
}

register!(finders);

impl Technique {
    /// Every step of this technique in `position`. Several may have the same result.
    /// Of forcing chains and cycles, which are countless, it gives only the shortest.
    pub fn steps(self, position: &Position) -> Vec<Step> {
        self.steps_by(self.any_finder(), usize::MAX, position)
    }

    /// The first of [`steps`](Self::steps), without the work of finding the others.
    pub fn first_step(self, position: &Position) -> Option<Step> {
        self.steps_by(self.any_finder(), 1, position).pop()
    }

    /// The first `limit` steps that its [`finder`](Self::finder) finds.
    pub(crate) fn usual_steps(self, limit: usize, position: &Position) -> Vec<Step> {
        self.steps_by(self.finder(), limit, position)
    }

    fn steps_by(self, finder: Finder, limit: usize, position: &Position) -> Vec<Step> {
        let mut steps = Vec::new();
        search(finder, position, |pattern, effect| {
            if pattern.technique() == self {
                steps.push(Step::new(position, pattern, effect));
            }
            if steps.len() < limit { MORE } else { ENOUGH }
        });
        steps
    }
}
