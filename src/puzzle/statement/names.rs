//! What sentences call a statement's variables, values and constraints.

use super::{Condition, Constant, Statement};
use crate::csp::{ConstraintId, Value, Variable};

impl Statement {
    /// A variable's name.
    pub fn name(&self, variable: Variable) -> &str {
        &self.variables[variable].name
    }

    /// What a variable's value stands for.
    pub fn constant(&self, variable: Variable, value: Value) -> &Constant {
        self.variables[variable].values.constant(value)
    }

    /// Such as `WA ≠ NT` or `the sum of column 4`.
    pub fn clause_name(&self, id: ConstraintId) -> String {
        let clause = &self.clauses[id];
        clause.name.clone().unwrap_or_else(|| match clause.condition {
            Condition::NotEqual([a, b]) => format!("{} ≠ {}", self.name(a), self.name(b)),
            _ => format!("constraint {}", id + 1),
        })
    }
}
