//! Nested chains: dynamic chains in which a claim may be the conclusion of a whole argument.
//!
//! - `web` finds the static arguments under a supposition, with the sets of `bits`.
//! - `verdicts` finds the dynamic ones, and measures arguments.
//! - `prover` takes a trace on by such lemmas, and `inquiry` does so for every supposition.
//! - `unfold` writes the chosen argument out.

mod bits;
mod inquiry;
mod prover;
#[cfg(test)]
mod tests;
mod unfold;
mod verdicts;
mod web;

use self::inquiry::Inquiry;
pub(crate) use self::prover::Effort;
use super::graph::Graph;
use super::lemma::Reach;
use super::proof::{self, Proof};
use crate::logic::Technique::{self, *};
use crate::logic::finder::{Effect, Flow, MORE, Sink};
use crate::logic::techniques::shared::chain_rating;
use crate::logic::{Position, Step};

/// The reaches in the order in which they are tried. Each has the name of its arguments, and the
/// percent of a long search that it stands for.
const LADDER: [(Reach, Technique, usize); 7] = [
    (Reach::Dynamic, DynamicChain, 0),
    (Reach::Plus, DynamicPlusChain, 0),
    (Reach::Chains, NestedChain, 2),
    (Reach::Branches, NestedMultipleChain, 3),
    (Reach::Nets, NestedDynamicChain, 80),
    (Reach::PlusNets, NestedDynamicChain, 10),
    (Reach::NestedNets, NestedDynamicChain, 5),
];

/// What the search for one step may take: ten times what the hardest known puzzles need.
const STEP_EFFORT: Effort = Effort(150_000_000);

pub(crate) fn with_chains(position: &Position, sink: &mut Sink<'_>) -> Flow {
    offer_up_to(NestedChain, position, sink)
}

pub(crate) fn with_branches(position: &Position, sink: &mut Sink<'_>) -> Flow {
    offer_up_to(NestedMultipleChain, position, sink)
}

pub(crate) fn with_nets(position: &Position, sink: &mut Sink<'_>) -> Flow {
    offer_up_to(NestedDynamicChain, position, sink)
}

fn offer_up_to(hardest: Technique, position: &Position, sink: &mut Sink<'_>) -> Flow {
    let proof = smallest(position, hardest, &mut STEP_EFFORT.under(position), &mut |_| ());
    proof.map_or(MORE, |proof| sink.offer(&proof))
}

/// The nested chain that the scale takes, and the effort that went into the search for it. `watch`
/// is told the percent of the search that is done.
pub(crate) fn step(position: &Position, watch: &mut dyn FnMut(u8)) -> (Option<Step>, Effort) {
    let allowed = STEP_EFFORT.under(position);
    let mut left = allowed;
    let proof = smallest(position, NestedDynamicChain, &mut left, watch);
    (proof.map(|proof| Step::new(position, &proof, &proof.effect)), allowed.less(left))
}

/// The smallest argument of the least reach that has any. `None` if that needs no nesting.
fn smallest(
    position: &Position,
    hardest: Technique,
    effort: &mut Effort,
    watch: &mut dyn FnMut(u8),
) -> Option<Proof> {
    let graph = &Graph::new(position);
    let (mut inquiry, mut percent) = (Inquiry::new(graph, *effort)?, 0);
    for (reach, technique, share) in LADDER {
        if technique.tenths() > hardest.tenths() {
            break;
        }
        let watch = |done| watch((percent + share * done / graph.ids().len()) as u8);
        let verdicts = inquiry.verdicts(reach, 0, watch);
        *effort = inquiry.prover.effort;
        if let Some(&verdict) = verdicts.first() {
            return technique.is_nested().then(|| unfold::proof(graph, technique, reach, verdict));
        }
        percent += share;
    }
    None
}

/// Many steps of one technique, taken together.
pub(crate) struct Sweep {
    pub(crate) technique: Technique,
    /// The rating of the easiest.
    pub(crate) tenths: u8,
    pub(crate) effects: Vec<Effect>,
}

/// The steps of the first dynamic or nested technique that applies: those that are rated at most
/// `free`, or else the easiest. Techniques that start above `ceiling` are not tried.
///
/// # Errors
/// With the least rating of a step that was not found.
pub(crate) fn sweep(
    position: &Position,
    free: u8,
    ceiling: u8,
    effort: &mut Effort,
) -> Result<Sweep, u8> {
    let graph = &Graph::new(position);
    let mut inquiry = Inquiry::new(graph, *effort).ok_or(DynamicChain.tenths())?;
    for (reach, technique, _) in LADDER {
        if technique.tenths() > ceiling {
            return Err(technique.tenths());
        }
        let enough = free.checked_sub(technique.tenths()).map_or(0, chain_rating::largest_size);
        let verdicts = inquiry.verdicts(reach, enough, |_| ());
        *effort = inquiry.prover.effort;
        if effort.is_spent() {
            return Err(technique.tenths());
        }
        if let Some(easiest) = verdicts.first() {
            let tenths = technique.tenths() + chain_rating::surcharge(easiest.size);
            let effects = verdicts.iter().map(|it| proof::effect_of(graph, it.conclusion));
            return Ok(Sweep { technique, tenths, effects: effects.collect() });
        }
    }
    Err(NestedDynamicChain.tenths())
}
