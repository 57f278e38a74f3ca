//! Arithmetic, comparisons and logic over variables.

use super::Constant;
use crate::csp::Variable;

/// A number, a name or a truth.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Expression {
    Constant(Constant),
    Variable(Variable),
    Negative(Box<Expression>),
    Abs(Box<Expression>),
    Not(Box<Expression>),
    Binary(Box<Expression>, Operator, Box<Expression>),
}

/// What stands between two expressions. The remainder has the divisor's sign, as in Python.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Remainder,
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
    And,
    Or,
}

impl Expression {
    /// A whole number.
    pub fn number(number: i64) -> Self {
        Self::Constant(Constant::Number(number))
    }

    /// `self operator right`.
    pub fn join(self, operator: Operator, right: Self) -> Self {
        Self::Binary(Box::new(self), operator, Box::new(right))
    }

    /// Its variables as they occur, repeats included.
    pub fn variables(&self) -> Vec<Variable> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Variable(variable) => vec![*variable],
            Self::Negative(inner) | Self::Abs(inner) | Self::Not(inner) => inner.variables(),
            Self::Binary(left, _, right) => [left.variables(), right.variables()].concat(),
        }
    }
}
