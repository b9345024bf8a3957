//! The learned clauses. Each is looked at only when one of its first two literals fails.

use super::formula::VARIABLES;
use super::literal::Literal;
use super::trail::{Cause, Trail};

#[derive(Clone, Copy)]
struct Watcher {
    clause: u32,
    /// Another literal of the clause. While it holds, the clause need not be read.
    witness: Literal,
}

pub(super) struct Clauses {
    /// Clause `n` has the literals from `starts[n]` to `starts[n + 1]`.
    literals: Vec<Literal>,
    starts: Vec<usize>,
    /// By literal.
    watchers: Vec<Vec<Watcher>>,
}

impl Clauses {
    pub(super) fn new() -> Self {
        let watchers = vec![Vec::new(); 2 * VARIABLES];
        Self { literals: Vec::new(), starts: vec![0], watchers }
    }

    pub(super) fn get(&self, clause: u32) -> &[Literal] {
        &self.literals[self.starts[clause as usize]..self.starts[clause as usize + 1]]
    }

    /// Stores a clause of two literals or more.
    pub(super) fn add(&mut self, literals: &[Literal]) -> Cause {
        let clause = self.starts.len() as u32 - 1;
        self.literals.extend(literals);
        self.starts.push(self.literals.len());
        self.watchers[literals[0].index()].push(Watcher { clause, witness: literals[1] });
        self.watchers[literals[1].index()].push(Watcher { clause, witness: literals[0] });
        Cause::Learned(clause)
    }

    /// Finds each clause that watches `failed` another literal to watch, or forces its last one.
    pub(super) fn visit(&mut self, failed: Literal, trail: &mut Trail) -> Result<(), Cause> {
        let mut at = 0;
        while let Some(&Watcher { clause, witness }) = self.watchers[failed.index()].get(at) {
            if trail.is_true(witness) {
                at += 1;
                continue;
            }
            let span = self.starts[clause as usize]..self.starts[clause as usize + 1];
            let literals = &mut self.literals[span];
            if literals[0] == failed {
                literals.swap(0, 1);
            }
            let other = literals[0];
            if !trail.is_true(other)
                && let Some(spare) = (2..literals.len()).find(|&at| !trail.is_false(literals[at]))
            {
                literals.swap(1, spare);
                self.watchers[literals[1].index()].push(Watcher { clause, witness: other });
                self.watchers[failed.index()].swap_remove(at);
            } else {
                self.watchers[failed.index()][at].witness = other;
                trail.force(other, Cause::Learned(clause))?;
                at += 1;
            }
        }
        Ok(())
    }
}
