//! What a set of traces proves, with the smallest argument for each conclusion.

use super::super::graph::{Claim, Graph, Id};
use super::super::lemma::{Argument, Fingerprint, Lemma, Reach};
use super::super::trace::{Cause, Scope, Trace};

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub(super) conclusion: Claim,
    pub(super) argument: Argument,
    pub(super) size: usize,
}

/// A claim at which an argument ends, in the trace that makes it.
type End<'t> = (&'t Trace, Claim);

pub(super) struct Verdicts<'a> {
    graph: &'a Graph<'a>,
    /// By the index of the conclusion.
    best: Vec<Option<Verdict>>,
    /// A larger argument is of use only if it is the smallest of all.
    enough: usize,
    /// The size of the smallest so far.
    least: usize,
    /// How many claims have been counted.
    pub(super) work: usize,
    support: Vec<Claim>,
    counted: Vec<Fingerprint>,
}

impl<'a> Verdicts<'a> {
    pub(super) fn new(graph: &'a Graph<'a>, enough: usize) -> Self {
        let (best, least) = (vec![None; 2 * graph.ids().len()], usize::MAX);
        Self { graph, best, enough, least, work: 0, support: Vec::new(), counted: Vec::new() }
    }

    /// All that are small enough, or else the smallest. The smallest comes first.
    pub(super) fn chosen(&self) -> Vec<Verdict> {
        let mut all: Vec<_> = self.best.iter().flatten().copied().collect();
        all.sort_by_key(|verdict| verdict.size);
        all.truncate(all.partition_point(|verdict| verdict.size <= self.enough).max(1));
        all
    }

    pub(super) fn try_contradiction(&mut self, trace: &Trace) {
        if let Some(clash) = trace.clash {
            let ends = [(trace, clash), (trace, !clash)];
            self.offer(!trace.claims[0], Argument::Contradiction, &ends);
        }
    }

    /// Tries the cases of every choice. `if_true` has a trace for each candidate open in `scope`.
    /// A conclusion turns a candidate on only if `may_place`.
    pub(super) fn try_choices(&mut self, scope: &Scope, if_true: &[Trace], may_place: bool) {
        let mut cases = Vec::new();
        for choice in self.graph.all_choices() {
            cases.clear();
            cases.extend(open_cases(self.graph.members(choice), scope, if_true));
            if cases.len() > 1 {
                self.try_cases(Argument::Cases(choice), &mut cases, may_place);
            }
        }
    }

    fn try_cases(&mut self, argument: Argument, cases: &mut [End], may_place: bool) {
        let traces = cases.iter().map(|&(trace, _)| trace);
        let Some(shortest) = traces.min_by_key(|trace| trace.claims.len()) else { return };
        self.work += shortest.claims.len() / 4;
        for &goal in &shortest.claims {
            if cases.iter().all(|(trace, _)| trace.holds(goal)) && (may_place || !goal.is_on()) {
                cases.iter_mut().for_each(|(_, end)| *end = goal);
                self.offer(goal, argument, cases);
            }
        }
    }

    fn offer(&mut self, conclusion: Claim, argument: Argument, ends: &[End]) {
        let to_beat = self.best[conclusion.index()].map_or(usize::MAX, |best| best.size);
        let most = (to_beat - 1).min(self.enough.max(self.least - 1));
        if let Some(size) = self.size(ends, most) {
            self.best[conclusion.index()] = Some(Verdict { conclusion, argument, size });
            self.least = self.least.min(size);
        }
    }

    /// The claims on which each end rests, and the size of each lemma among them once. `None` if
    /// that is above `most`.
    fn size(&mut self, ends: &[End], most: usize) -> Option<usize> {
        // The depths are a lower bound, which is corrected one end at a time.
        let depth = |&(trace, end): &End| if trace.is_given(end) { 0 } else { trace.depth(end) };
        let mut size: usize = ends.iter().map(depth).sum();
        self.counted.clear();
        for end @ &(trace, claim) in ends {
            if size > most {
                return None;
            }
            trace.support(self.graph, claim, &mut self.support);
            self.work += 10 + self.support.len();
            size -= depth(end);
            for &claim in self.support.iter().filter(|&&claim| !trace.is_given(claim)) {
                size += 1;
                if let Cause::Lemma(at) = trace.cause(claim)
                    && let lemma = &trace.lemmas[usize::from(at)]
                    && !self.counted.contains(&lemma.fingerprint)
                {
                    self.counted.push(lemma.fingerprint);
                    size += lemma.size;
                }
            }
        }
        (size <= most).then_some(size)
    }

    /// The verdicts on traces of `reach` in `scope`, as lemmas for the trace whose first `known`
    /// claims made that scope. Those that owe nothing to it are left out.
    pub(super) fn into_lemmas(
        mut self,
        scope: &Scope,
        if_true: &[Trace],
        reach: Reach,
        known: usize,
    ) -> Vec<Lemma> {
        let (graph, mut lemmas) = (self.graph, Vec::new());
        for Verdict { conclusion, argument, size } in self.chosen() {
            let (mut grounds, mut fingerprint) = (Vec::new(), Fingerprint::default());
            let ends: Vec<End> = if let Argument::Cases(choice) = argument {
                let members = graph.members(choice);
                grounds.extend(
                    members.iter().filter(|&&id| !scope.is_open(id)).map(|&id| Claim::off(id)),
                );
                open_cases(members, scope, if_true).map(|(trace, _)| (trace, conclusion)).collect()
            } else {
                let trace = &if_true[usize::from(conclusion.id())];
                trace.clash.iter().flat_map(|&clash| [(trace, clash), (trace, !clash)]).collect()
            };
            for (trace, end) in ends {
                trace.support(graph, end, &mut self.support);
                for &claim in &self.support {
                    if trace.is_given(claim) {
                        grounds.push(claim);
                    } else {
                        fingerprint = fingerprint.and(claim);
                    }
                }
            }
            if !grounds.is_empty() {
                lemmas.push(Lemma {
                    conclusion,
                    argument,
                    reach,
                    known,
                    grounds,
                    size,
                    fingerprint,
                });
            }
        }
        lemmas
    }
}

/// The traces of the `members` that are open, each at its supposition.
fn open_cases<'t>(
    members: &[Id],
    scope: &Scope,
    if_true: &'t [Trace],
) -> impl Iterator<Item = End<'t>> {
    let open = members.iter().filter(|&&id| scope.is_open(id));
    open.map(move |&id| (&if_true[usize::from(id)], Claim::on(id)))
}
