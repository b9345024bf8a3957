use std::ops::Range;

use super::super::graph::{Claim, Place};
use super::super::proof::{Inference, Lock, Reason, Shape};
use super::super::trace::{Scope, Trace};
use super::prover::Prover;
use super::verdicts::Verdicts;
use super::*;
use crate::board::{Candidate, Grid};
use crate::logic::testing::{kept_positions, position};
use crate::logic::{Section, next_step};
use crate::rules::{Preset, Rules};

/// Checks a proof by the rules alone, and with none of the search's tables.
struct Referee<'a>(&'a Position, &'a Proof);

impl Referee<'_> {
    fn claim(&self, at: usize) -> (Candidate, bool) {
        (self.1.inferences[at].candidate, self.1.inferences[at].is_on)
    }

    fn members(&self, place: Place) -> Vec<Candidate> {
        self.0.candidates().iter().filter(|&it| place.holds(it)).collect()
    }

    fn are_off(&self, candidates: impl IntoIterator<Item = Candidate>, by: &[usize]) -> bool {
        candidates.into_iter().all(|it| by.iter().any(|&at| self.claim(at) == (it, false)))
    }

    /// What the inferences in `run` prove, if those of `known` hold.
    fn argument(&self, run: Range<usize>, shape: &Shape, known: &[usize]) -> (Candidate, bool) {
        let (mut branches, mut at) = (Vec::<Vec<usize>>::new(), run.start);
        while at < run.end {
            let in_force = [known, branches.last().map_or(&[][..], Vec::as_slice)].concat();
            if let Some(nested) = self.1.opened_at(at).filter(|_| at > run.start) {
                let proved = self.argument(nested.inferences.clone(), &nested.shape, &in_force);
                at = nested.inferences.end;
                assert_eq!(self.claim(at), proved);
            } else if self.1.inferences[at].reason == Reason::Supposed {
                assert!(self.1.inferences[at].premises.iter().all(|it| known.contains(it)));
                branches.push(Vec::new());
            } else {
                assert!(self.1.inferences[at].premises.iter().all(|it| in_force.contains(it)));
                assert!(self.follows(&self.1.inferences[at]), "inference {at}");
            }
            branches.last_mut().unwrap().push(at);
            at += 1;
        }
        let ((first, is_on), last) = (self.claim(run.start), self.claim(run.end - 1));
        match *shape {
            Shape::Contradiction(denied) => {
                assert!(branches.len() == 1 && [known, &branches[0]].concat().contains(&denied));
                assert_eq!(self.claim(denied), (last.0, !last.1));
                (first, !is_on)
            }
            Shape::Cases(Some(place)) => {
                assert!(branches.iter().all(|it| self.claim(it[it.len() - 1]) == last));
                let mut others = self.members(place);
                others.retain(|&it| branches.iter().all(|case| self.claim(case[0]) != (it, true)));
                assert!(self.are_off(others, &self.1.inferences[run.start].premises));
                last
            }
            _ => panic!("no nested chain has this shape"),
        }
    }

    fn follows(&self, &Inference { candidate, is_on, reason, ref premises }: &Inference) -> bool {
        match reason {
            Reason::Rival => {
                let (rival, rival_is_on) = self.claim(premises[0]);
                let sees = self.0.peers(rival.cell).contains(candidate.cell);
                let same_digit = rival.digit == candidate.digit;
                rival_is_on
                    && !is_on
                    && if same_digit { sees } else { rival.cell == candidate.cell }
            }
            Reason::Last(place) => {
                let others = self.members(place).into_iter().filter(|&it| it != candidate);
                is_on && place.holds(candidate) && self.are_off(others, premises)
            }
            Reason::Lock(Lock { bases, covers }) => {
                let within = |places: [Place; 2], it| places.iter().any(|place| place.holds(it));
                let members = bases.into_iter().flat_map(|base| self.members(base));
                (bases[0] == bases[1]) == (covers[0] == covers[1])
                    && self.are_off(members.filter(|&it| !within(covers, it)), premises)
                    && !is_on
                    && within(covers, candidate)
                    && !within(bases, candidate)
            }
            Reason::Supposed | Reason::Nested(_) | Reason::Squeeze { .. } => false,
        }
    }
}

fn assert_valid(position: &Position, proof: &Proof) {
    let all = 0..proof.inferences.len();
    let (candidate, is_on) = Referee(position, proof).argument(all, &proof.shape, &[]);
    let proved = match is_on {
        true => Effect::place(candidate),
        false => Effect::remove(position, candidate.digit, candidate.cell),
    };
    assert_eq!(proof.effect, proved);
    assert!(!proof.nested.is_empty());
}

fn nested_positions() -> impl Iterator<Item = (Technique, Position)> {
    kept_positions().filter(|row| row.0.is_nested()).map(|row| (row.0, row.2))
}

#[test]
fn each_kind_of_nested_chain_is_a_valid_proof() {
    assert_eq!(nested_positions().count(), 3);
    for (technique, position) in nested_positions() {
        let mut percents = Vec::new();
        let watch = &mut |percent| percents.push(percent);
        let proof = smallest(&position, technique, &mut { STEP_EFFORT }, watch).unwrap();
        assert_eq!(proof.technique, technique);
        assert_valid(&position, &proof);
        assert!(percents.is_sorted() && percents.last() > Some(&0), "{percents:?}");
    }
}

/// The refutations with a side argument, of every `stride`th candidate.
fn refutations(position: &Position, reach: Reach, stride: usize) -> Vec<Proof> {
    let graph = &Graph::new(position);
    let (mut prover, mut trace) = (Prover::new(graph, Effort(u64::MAX)), Trace::new(graph));
    let refute = |id| {
        let mut verdicts = Verdicts::new(graph, 0);
        prover.follow(&mut trace, &Scope::whole(graph), reach, Claim::on(id));
        verdicts.try_contradiction(&trace);
        let proof = unfold::proof(graph, NestedChain, reach, *verdicts.chosen().first()?);
        (!proof.nested.is_empty()).then_some(proof)
    };
    graph.ids().step_by(stride).filter_map(refute).collect()
}

#[test]
fn refutations_of_every_reach_are_valid_even_if_they_nest_twice() {
    let (_, position) = nested_positions().find(|row| row.0 == NestedDynamicChain).unwrap();
    for reach in [Reach::Nets, Reach::PlusNets, Reach::NestedNets] {
        let proofs = refutations(&position, reach, 12);
        assert!(!proofs.is_empty());
        for proof in &proofs {
            assert_valid(&position, proof);
            assert_outlined(&Step::new(&position, proof, &proof.effect));
        }
        let nests_twice = |it: &Proof| !it.nested.is_sorted_by_key(|it| it.inferences.start);
        assert_eq!(proofs.iter().any(nests_twice), reach == Reach::NestedNets);
    }
}

#[test]
fn refutations_are_valid_under_other_rules_and_among_more_than_256_candidates() {
    // Each grid loses its clues one by one. A proof must be valid however many solutions there are.
    let nugget =
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
    let sparse =
        ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...";
    let mut is_wide = false;
    for (list, clues) in [("classic", sparse), ("diagonal", nugget), ("windoku", nugget)] {
        let rules = Rules::new(list.parse::<Preset>().unwrap().setup()).unwrap();
        let (mut clues, mut proofs) = (clues.parse::<Grid>().unwrap(), 0);
        for cell in clues.filled().iter().take(8) {
            let position = &Position::from_clues(&rules, &clues);
            let found = refutations(position, Reach::Branches, 5);
            found.iter().for_each(|proof| assert_valid(position, proof));
            proofs += found.len();
            is_wide |= !found.is_empty() && position.candidates().iter().count() > 256;
            clues.set(cell, None);
        }
        assert!(proofs > 0, "{list}");
    }
    assert!(is_wide);
}

/// Sections nest, each side argument is one, and none shows more than a screenful at once.
fn assert_outlined(step: &Step) {
    let (text, sections) = (step.text(), step.outline());
    let is_within = |inner: &Section, outer: &Section| {
        outer.lines().start <= inner.lines().start && inner.lines().end <= outer.lines().end
    };
    for (at, section) in sections.iter().enumerate() {
        let is_after = |later: &Section| later.lines().start >= section.lines().end;
        assert!(sections[at + 1..].iter().all(|it| is_within(it, section) || is_after(it)));
        let is_own = |line: &usize| !sections[at + 1..].iter().any(|it| it.lines().contains(line));
        assert!(section.lines().filter(is_own).count() <= 10, "{}", section.title());
    }
    for (line, words) in text.lines().enumerate().filter(|(_, it)| it.contains("side argument")) {
        let is_its = |it: &&Section| it.title().to_string().contains("side argument");
        let section = sections.iter().filter(is_its).find(|it| it.lines().start == line);
        let ending = text.lines().nth(section.expect(words).lines().end - 1).unwrap();
        let endings = [format!("line {line} is wrong"), format!("from line {line} on")];
        assert!(endings.iter().any(|it| ending.contains(it)), "{ending}");
    }
}

#[test]
fn an_explanation_goes_on_by_a_nested_chain_with_an_outline() {
    for (technique, puzzle, position, _) in kept_positions().filter(|row| row.0.is_nested()) {
        let step = next_step(&puzzle, &position).unwrap();
        assert_eq!(step.technique(), technique);
        assert!(step.text().contains("side argument"), "{}", step.text());
        assert_outlined(&step);
    }
}

#[test]
fn a_sweep_that_meets_a_limit_gives_a_bound() {
    let (_, hard) = nested_positions().find(|row| row.0 == NestedDynamicChain).unwrap();
    let bound = |position, ceiling, effort| sweep(position, 0, ceiling, &mut Effort(effort)).err();
    assert_eq!(bound(&hard, u8::MAX, u64::MAX), None);
    assert_eq!(bound(&hard, 104, u64::MAX), Some(105));
    assert_eq!(bound(&hard, u8::MAX, 20_000), Some(95));
    assert_eq!(bound(&position(""), u8::MAX, u64::MAX), Some(85));
}
