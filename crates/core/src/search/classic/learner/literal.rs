use super::formula::Variable;

/// The claim that a variable is true (even) or false (odd).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub(super) const fn placed(variable: Variable) -> Self {
        Self(2 * variable.0)
    }

    pub(super) const fn struck(variable: Variable) -> Self {
        Self(2 * variable.0 + 1)
    }

    pub(super) const fn negated(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub(super) const fn is_placed(self) -> bool {
        self.0 & 1 == 0
    }

    pub(super) const fn variable(self) -> Variable {
        Variable(self.0 / 2)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}
