//! From a statement to the CSP that is searched.

use super::{Condition, Statement};
use crate::csp::{Constraint, Csp, State};

impl Statement {
    /// Where a search starts: one constraint for each clause, in order, and the givens assigned.
    pub fn state(&self) -> State {
        let domains = self.variables.iter().map(|declared| declared.values.domain()).collect();
        let constraints = self.clauses.iter().map(|clause| constraint(&clause.condition)).collect();
        let mut state =
            State::new(&Csp::in_given_order(domains, constraints).expect("a problem is within the limits"));
        for (variable, declared) in self.variables.iter().enumerate() {
            if let Some(value) = declared.given {
                state.assign(variable, value).expect("a given is among its variable's values");
            }
        }
        state
    }
}

fn constraint(condition: &Condition) -> Constraint {
    match *condition {
        Condition::NotEqual(pair) => Constraint::NotEqual(pair),
        Condition::AllDifferent(_) => Constraint::AllDifferent(condition.scope()),
        Condition::Sum(_, total) => Constraint::Sum(condition.scope(), total as u16),
        Condition::Table { .. } | Condition::Holds(_) => unimplemented!("no family states these yet"),
    }
}
