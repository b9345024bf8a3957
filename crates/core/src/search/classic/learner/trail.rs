//! What the learner knows under its standing guesses, and why.

use super::formula::{CELLS, GROUPS, Group, VARIABLES, Variable, member, members};
use super::literal::Literal;

/// A clause that forced a literal, or that has no true literal left.
#[derive(Clone, Copy)]
pub(super) enum Cause {
    /// A guess, or a fact of the board.
    None,
    /// These two exclude each other, so one is false.
    Rivals(Variable, Variable),
    /// One of this group is true.
    Group(u16),
    /// One literal of this learned clause holds.
    Learned(u32),
}

pub(super) struct Trail {
    /// By literal: whether it is known to hold.
    holds: Vec<bool>,
    /// By variable: how many guesses stood when it became known, and why it did.
    origins: Vec<(u16, Cause)>,
    /// By group: its members that are not struck.
    pub(super) left: [u16; GROUPS],
    /// The known literals in order, the first `propagated` with their consequences drawn.
    pub(super) literals: Vec<Literal>,
    propagated: usize,
    /// Where among them each standing guess is.
    pub(super) guesses: Vec<usize>,
    /// The literals that have been on the trail.
    pub(super) steps: u64,
}

impl Trail {
    /// All that the cells lack of their `candidates` is struck, with no consequence drawn.
    pub(super) fn new(candidates: &[u16; CELLS]) -> Self {
        let (mut left, mut holds) = ([0; GROUPS], [false, true].repeat(VARIABLES));
        for variable in (0..CELLS).flat_map(|cell| members(cell, candidates[cell])) {
            holds[Literal::struck(variable).index()] = false;
            variable.groups().into_iter().for_each(|(group, bit)| left[group] |= bit);
        }
        let origins = vec![(0, Cause::None); VARIABLES];
        let (literals, guesses) = (Vec::new(), Vec::new());
        Self { holds, origins, left, literals, propagated: 0, guesses, steps: 0 }
    }

    pub(super) fn is_true(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub(super) fn is_false(&self, literal: Literal) -> bool {
        self.is_true(literal.negated())
    }

    pub(super) fn depth(&self, literal: Literal) -> usize {
        self.origins[literal.variable().index()].0.into()
    }

    pub(super) fn cause(&self, literal: Literal) -> Cause {
        self.origins[literal.variable().index()].1
    }

    pub(super) fn guess(&mut self, variable: Variable) {
        self.guesses.push(self.literals.len());
        self.assume(Literal::placed(variable), Cause::None);
    }

    pub(super) fn assume(&mut self, literal: Literal, cause: Cause) {
        let variable = literal.variable();
        self.holds[literal.index()] = true;
        self.origins[variable.index()] = (self.guesses.len() as u16, cause);
        self.literals.push(literal);
        self.steps += 1;
        if !literal.is_placed() {
            variable.groups().into_iter().for_each(|(group, bit)| self.left[group] &= !bit);
        }
    }

    pub(super) fn force(&mut self, literal: Literal, cause: Cause) -> Result<(), Cause> {
        if self.is_false(literal) {
            return Err(cause);
        }
        if !self.is_true(literal) {
            self.assume(literal, cause);
        }
        Ok(())
    }

    /// Places the last member of `group`, if it has come to that.
    pub(super) fn check(&mut self, group: Group) -> Result<(), Cause> {
        let cause = Cause::Group(group as u16);
        match self.left[group] {
            0 => Err(cause),
            last if last.is_power_of_two() => {
                self.force(Literal::placed(member(group, last)), cause)
            }
            _ => Ok(()),
        }
    }

    /// Applies the formula to the next literal whose consequences are not drawn, and returns it.
    pub(super) fn propagate_next(&mut self) -> Result<Option<Literal>, Cause> {
        let Some(&literal) = self.literals.get(self.propagated) else { return Ok(None) };
        self.propagated += 1;
        let variable = literal.variable();
        if literal.is_placed() {
            for (group, bit) in variable.groups() {
                for rival in members(group, self.left[group] & !bit) {
                    self.force(Literal::struck(rival), Cause::Rivals(variable, rival))?;
                }
            }
        } else {
            variable.groups().into_iter().try_for_each(|(group, _)| self.check(group))?;
        }
        Ok(Some(literal))
    }

    /// Takes back all but the first `kept` guesses.
    pub(super) fn keep_guesses(&mut self, kept: usize) {
        let Some(&start) = self.guesses.get(kept) else { return };
        self.propagated = start;
        self.guesses.truncate(kept);
        for literal in self.literals.drain(start..) {
            self.holds[literal.index()] = false;
            if !literal.is_placed() {
                let groups = literal.variable().groups().into_iter();
                groups.for_each(|(group, bit)| self.left[group] |= bit);
            }
        }
    }
}
