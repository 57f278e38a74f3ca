/// A variable's number, from 0.
pub type Variable = usize;

/// A constraint's place in model order: an index into [`Csp::constraints`](super::Csp::constraints).
pub type ConstraintId = usize;

/// A rule about some variables.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Constraint {
    /// The two variables differ.
    NotEqual([Variable; 2]),
    /// No two of the variables are equal.
    AllDifferent(Vec<Variable>),
    /// The variables add up to the total.
    Sum(Vec<Variable>, u16),
}

impl Constraint {
    /// The most variables that one constraint may have.
    pub const MAX_SCOPE: usize = 16;

    /// The variables that it is about. In a [`Csp`](super::Csp) they ascend.
    #[inline]
    pub fn scope(&self) -> &[Variable] {
        match self {
            Self::NotEqual(pair) => pair,
            Self::AllDifferent(scope) | Self::Sum(scope, _) => scope,
        }
    }

    pub(super) fn sort_scope(&mut self) {
        match self {
            Self::NotEqual(pair) => pair.sort_unstable(),
            Self::AllDifferent(scope) | Self::Sum(scope, _) => scope.sort_unstable(),
        }
    }
}
