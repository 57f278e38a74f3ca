//! A solution as people read it.

use itertools::Itertools;

use super::statement::Constant;
use super::{Model, Problem};
use crate::csp::Value;

impl Problem {
    /// What each variable's value stands for.
    #[doc(hidden)]
    pub fn constants(&self, values: &[Value]) -> Vec<Constant> {
        // An easy Sudoku is solved in less time than it takes to state it.
        if self.as_puzzle().is_some() {
            return values.iter().map(|&digit| Constant::Number(digit.into())).collect();
        }
        let statement = self.statement(Model::Alldiff);
        values
            .iter()
            .enumerate()
            .map(|(variable, &value)| statement.constant(variable, value).clone())
            .collect()
    }

    /// A puzzle's digits run together, and any other problem's values between spaces.
    #[doc(hidden)]
    pub fn solution_text(&self, constants: &[Constant]) -> String {
        constants.iter().join(if self.as_puzzle().is_some() { "" } else { " " })
    }
}
