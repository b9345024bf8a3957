use std::fmt;

/// How far a [`Hunt`](super::Hunt) or a [`Walk`](super::Walk) has got. It prints as `5 of 100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tries {
    /// So far.
    pub made: u64,
    /// After so many it gives up. A caller may set another.
    pub limit: u64,
}

impl fmt::Display for Tries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.made, self.limit)
    }
}
