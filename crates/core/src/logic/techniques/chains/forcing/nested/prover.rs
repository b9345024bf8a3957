//! Traces that go on by lemmas.
//!
//! Where a trace ends, all the lemmas of its reach are found in what it has left. Their
//! conclusions join it together, the smallest lemma first, and it resumes: that is one round.

use super::super::graph::{Claim, Graph};
use super::super::lemma::{Lemma, Reach};
use super::super::trace::{Scope, Trace};
use super::verdicts::Verdicts;
use super::web::{self, StaticLemmas};
use crate::logic::Position;

/// An amount of work, the same on every platform. One unit is a claim, or about as much of other
/// work: some 20 ns.
#[derive(Clone, Copy)]
pub(crate) struct Effort(pub(crate) u64);

impl Effort {
    /// A tenth of it where there are cages or lines, with which no limit is enough for all puzzles.
    pub(crate) fn under(self, position: &Position) -> Self {
        if position.all_clues().is_empty() { self } else { Self(self.0 / 10) }
    }

    pub(crate) const fn less(self, spent: Self) -> Self {
        Self(self.0.saturating_sub(spent.0))
    }

    pub(super) const fn spend(&mut self, claims: usize) {
        *self = self.less(Self(claims as u64));
    }

    pub(crate) const fn is_spent(self) -> bool {
        self.0 == 0
    }
}

/// What it takes to consult a clue.
const CLUE_EFFORT: usize = 20;

pub(super) struct Prover<'a> {
    pub(super) graph: &'a Graph<'a>,
    pub(super) effort: Effort,
    web: Box<dyn StaticLemmas>,
    /// Sets of a trace for each candidate, kept for the next round.
    spare: Vec<Vec<Trace>>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(graph: &'a Graph<'a>, effort: Effort) -> Self {
        Self { graph, effort, web: web::weave(graph), spare: Vec::new() }
    }

    /// Starts `trace` anew, and takes it as far as `reach` and the effort allow.
    pub(super) fn follow(&mut self, trace: &mut Trace, scope: &Scope, reach: Reach, start: Claim) {
        trace.follow_in(self.graph, scope, reach, start);
        let locks = if reach >= Reach::Plus { self.graph.ids().len() } else { 0 };
        self.effort.spend(10 + trace.claims.len() + locks);
        self.deepen(trace, scope, reach);
    }

    /// Takes rounds on a trace that started in `scope`, for as long as they get it any further.
    pub(super) fn deepen(&mut self, trace: &mut Trace, scope: &Scope, reach: Reach) {
        loop {
            self.effort.spend(CLUE_EFFORT * std::mem::take(&mut trace.consulted));
            if trace.clash.is_some() || self.effort.is_spent() {
                return;
            }
            let lemmas = match reach {
                Reach::Static | Reach::Dynamic | Reach::Plus => return,
                Reach::Chains | Reach::Branches => self.chains(trace, reach == Reach::Branches),
                Reach::Nets => self.nets(trace, scope, Reach::Dynamic),
                Reach::PlusNets => self.nets(trace, scope, Reach::Plus),
                Reach::NestedNets => self.nets(trace, scope, Reach::Chains),
            };
            if lemmas.is_empty() {
                return;
            }
            self.effort.spend(self.graph.ids().len() + 50 * lemmas.len());
            trace.resume(self.graph, lemmas);
        }
    }

    fn chains(&mut self, trace: &Trace, may_branch: bool) -> Vec<Lemma> {
        self.effort.spend(2 * self.graph.ids().len());
        let mut lemmas = self.web.find(self.graph, trace, may_branch);
        lemmas.sort_by_key(|lemma| lemma.size);
        lemmas
    }

    /// The lemmas whose own traces have `reach`.
    fn nets(&mut self, outer: &Trace, scope: &Scope, reach: Reach) -> Vec<Lemma> {
        let (graph, scope) = (self.graph, &scope.and(self.graph, &outer.claims));
        let fresh = || vec![Trace::new(graph); graph.ids().len()];
        let mut if_true = self.spare.pop().unwrap_or_else(fresh);
        let mut verdicts = Verdicts::new(graph, usize::MAX);
        for (id, trace) in graph.ids().zip(&mut if_true).filter(|&(id, _)| scope.is_open(id)) {
            self.follow(trace, scope, reach, Claim::on(id));
            verdicts.try_contradiction(trace);
        }
        verdicts.try_choices(scope, &if_true, false);
        self.effort.spend(verdicts.work);
        let lemmas = verdicts.into_lemmas(scope, &if_true, reach, outer.claims.len());
        self.spare.push(if_true);
        // A round that was cut short could not be found again.
        if self.effort.is_spent() { Vec::new() } else { lemmas }
    }
}
