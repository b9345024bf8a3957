//! A search that learns from its dead ends, for the boards on which guessing stalls.
//!
//! Plain backtracking stalls when a small contradiction lies far from where it guesses: it meets
//! that contradiction again under every combination of unrelated guesses. This is conflict-driven
//! clause learning, as in a SAT solver, cut to fit Sudoku. Each dead end yields a clause that rules
//! it out for good, and the next guess goes where the recent dead ends were.
//!
//! The rules are not stored as clauses: the members left in each group of the [`formula`] are.

mod clauses;
mod formula;
mod literal;
mod pigeonhole;
mod trail;

use clauses::Clauses;
use formula::{ALL_MEMBERS, CELLS, GROUPS, VARIABLES, Variable, members};
use literal::Literal;
use pigeonhole::Matchings;
use trail::{Cause, Trail};

use super::Board;
use crate::board::{Candidate, DigitSet};

/// All guesses are taken back after this many dead ends. The first ones are blind, and what is
/// learned under them holds only while they stand. No clause is dropped, so the search still ends.
const RESTART_INTERVAL: u64 = 10;

pub(super) struct Learner {
    trail: Trail,
    clauses: Clauses,
    matchings: Matchings,
    /// By variable: its part in recent dead ends, each worth more than the last.
    activity: Vec<f32>,
    bump: f32,
    /// By variable: whether the dead end that is being analysed rests on it.
    involved: Vec<bool>,
    dead_ends: u64,
}

impl Learner {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            trail: Trail::new(&board.candidates()),
            clauses: Clauses::new(),
            matchings: Matchings::new(),
            activity: vec![0.0; VARIABLES],
            bump: 1.0,
            involved: vec![false; VARIABLES],
            dead_ends: 0,
        }
    }

    /// The candidates that it has placed or struck.
    pub(super) const fn steps(&self) -> u64 {
        self.trail.steps
    }

    /// A solution, if there is any.
    pub(super) fn solve(&mut self) -> Option<Board> {
        (0..GROUPS).try_for_each(|group| self.trail.check(group)).ok()?;
        loop {
            match self.propagate() {
                Err(_) if self.trail.guesses.is_empty() => return None,
                Err(conflict) => self.back_out_of(conflict),
                Ok(()) => match self.most_active() {
                    Some(variable) => self.trail.guess(variable),
                    None => break,
                },
            }
        }
        let digit = |cell: usize| self.trail.left[cell].trailing_zeros() as u8 + 1;
        Some(Board::new(&std::array::from_fn(digit)))
    }

    /// Guesses that leave only that solution.
    pub(super) fn guesses(&self) -> impl Iterator<Item = Candidate> {
        self.trail.guesses.iter().map(|&at| self.trail.literals[at].variable().candidate())
    }

    /// Draws all consequences of the trail, or stops at a clause that has become false.
    fn propagate(&mut self) -> Result<(), Vec<Literal>> {
        let mut draw = || {
            while let Some(literal) = self.trail.propagate_next()? {
                self.clauses.visit(literal.negated(), &mut self.trail)?;
            }
            Ok(())
        };
        draw().map_err(|cause| self.literals_of(cause).collect::<Vec<_>>())?;

        match self.matchings.overcrowding(&self.trail.left) {
            Some(ways_out) => Err(ways_out.into_iter().map(Literal::placed).collect()),
            None => Ok(()),
        }
    }

    fn literals_of(&self, cause: Cause) -> impl Iterator<Item = Literal> {
        let (rivals, (group, mask), learned) = match cause {
            Cause::None => (None, (0, 0), &[][..]),
            Cause::Rivals(one, other) => (Some([one, other]), (0, 0), &[][..]),
            Cause::Group(group) => (None, (group.into(), ALL_MEMBERS), &[][..]),
            Cause::Learned(clause) => (None, (0, 0), self.clauses.get(clause)),
        };
        let rivals = rivals.into_iter().flatten().map(Literal::struck);
        rivals.chain(members(group, mask).map(Literal::placed)).chain(learned.iter().copied())
    }

    fn back_out_of(&mut self, conflict: Vec<Literal>) {
        let clause = self.analyse(conflict);
        self.learn(clause);
        self.age_activity();
        self.dead_ends += 1;
        if self.dead_ends.is_multiple_of(RESTART_INTERVAL) {
            self.trail.keep_guesses(0);
        }
    }

    /// Replaces the false `literals` by their causes until just one dates from the latest guess.
    /// That one comes first in the clause returned.
    fn analyse(&mut self, mut literals: Vec<Literal>) -> Vec<Literal> {
        let mut clause = vec![literals[0]];
        let mut unresolved = 0;
        for at in (0..self.trail.literals.len()).rev() {
            for literal in literals.drain(..) {
                let (variable, depth) = (literal.variable().index(), self.trail.depth(literal));
                if depth > 0 && !std::mem::replace(&mut self.involved[variable], true) {
                    self.activity[variable] += self.bump;
                    if depth == self.trail.guesses.len() {
                        unresolved += 1;
                    } else {
                        clause.push(literal);
                    }
                }
            }
            let literal = self.trail.literals[at];
            if self.involved[literal.variable().index()] {
                unresolved -= 1;
                if unresolved == 0 {
                    clause[0] = literal.negated();
                    break;
                }
                literals.extend(self.literals_of(self.trail.cause(literal)));
            }
        }
        let first = clause[0];
        clause.retain(|&literal| literal == first || !self.follows_from_the_rest(literal));
        self.involved.fill(false);
        clause
    }

    /// Whether all that made `literal` false is in the clause already.
    fn follows_from_the_rest(&self, literal: Literal) -> bool {
        let cause = self.trail.cause(literal);
        let is_covered =
            |one: Literal| self.involved[one.variable().index()] || self.trail.depth(one) == 0;
        !matches!(cause, Cause::None) && self.literals_of(cause).all(is_covered)
    }

    fn age_activity(&mut self) {
        self.bump *= 1.1;
        if self.bump > 1e20 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
    }

    /// Goes back to the first point where `clause` forces its first literal, and forces it.
    fn learn(&mut self, mut clause: Vec<Literal>) {
        let Some(latest) = (1..clause.len()).max_by_key(|&at| self.trail.depth(clause[at])) else {
            self.trail.keep_guesses(0);
            return self.trail.assume(clause[0], Cause::None);
        };
        clause.swap(1, latest);
        self.trail.keep_guesses(self.trail.depth(clause[1]));
        self.trail.assume(clause[0], self.clauses.add(&clause));
    }

    /// The unknown variable with the highest activity, then with the fewest rivals in a group.
    fn most_active(&self) -> Option<Variable> {
        let left = &self.trail.left;
        let mut best: Option<(f32, usize, Variable)> = None;
        for cell in (0..CELLS).filter(|&cell| !left[cell].is_power_of_two()) {
            for variable in members(cell, left[cell]) {
                let activity = self.activity[variable.index()];
                if best.is_some_and(|(highest, ..)| activity < highest) {
                    continue;
                }
                let sizes = variable.groups().map(|(at, _)| DigitSet::from_bits(left[at]).len());
                let rivals = sizes.into_iter().fold(usize::MAX, usize::min);
                if best.is_none_or(|(highest, fewest, _)| activity > highest || rivals < fewest) {
                    best = Some((activity, rivals, variable));
                }
            }
        }
        best.map(|(.., variable)| variable)
    }
}
