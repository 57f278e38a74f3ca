//! What release 1 promised of `csp`, and nothing uses any more.

#![allow(deprecated, reason = "it is made of itself")]

use super::problem::check;
use super::{Constraint, Csp, CspError, Domain, Value};

impl Domain {
    /// The largest value that [`Domain::bits`] holds.
    #[deprecated = "a domain holds every value below `Domain::CAPACITY`"]
    pub const MAX_VALUE: Value = 15;
    /// Every value from 0 to 15.
    #[deprecated = "use `Domain::range` or `Domain::ALL`"]
    pub const FULL: Self = Self::range(0, Self::MAX_VALUE);
}

impl Constraint {
    /// The most variables that [`Csp::new`] allows one constraint.
    #[deprecated = "`Csp::in_given_order` allows 128"]
    pub const MAX_SCOPE: usize = 16;
}

impl Csp {
    /// The most variables, and the most constraints, that [`Csp::new`] takes.
    #[deprecated = "see `Csp::LIMIT`"]
    pub const MAX_SIZE: usize = 30_000;

    /// One variable for each domain. The constraints are put in the order of the grid puzzles:
    /// not-equal, sorted and each pair once; then all-different; then the rest, both as given.
    #[deprecated = "use `Csp::in_given_order`"]
    pub fn new(domains: Vec<Domain>, mut constraints: Vec<Constraint>) -> Result<Self, CspError> {
        check(&domains, &mut constraints, Self::MAX_SIZE, Constraint::MAX_SCOPE)?;
        constraints.sort_by_key(|constraint| match *constraint {
            Constraint::NotEqual(pair) => (0, pair),
            Constraint::AllDifferent(_) => (1, [0; 2]),
            _ => (2, [0; 2]),
        });
        constraints.dedup_by(|a, b| matches!(a, Constraint::NotEqual(_)) && a == b);
        Self::in_given_order(domains, constraints)
    }
}
