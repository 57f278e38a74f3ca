//! The solver's board, as its log tells it. It may break any rule.

use std::fmt;

use itertools::Itertools;

use super::Rules;
use crate::csp::{Domain, Value, Variable};

/// Stands for any value that is not the variable's own.
pub(super) const FOREIGN: Value = Value::MAX;

/// One line of a log, or a part of one: a line that goes back several levels is an `Undo` for each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub(super) line: u32,
    pub(super) action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Assign(Variable, Value),
    /// Takes back the latest assignment.
    Undo,
    Solved,
    NoSolution,
}

/// The values that one variable has had, and lost again, below the same assignments.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tried {
    pub(super) variable: Variable,
    pub(super) values: Domain,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub(super) variable: Variable,
    pub(super) value: Value,
    pub(super) line: u32,
    /// The values that the variable had before this one.
    pub(super) earlier: Domain,
}

#[derive(Clone)]
pub(super) struct Board<'a> {
    rules: &'a Rules,
    /// The assignments in force, oldest first.
    pub(super) path: Vec<Placed>,
    /// What has been tried below the last of them.
    pub(super) tried: Option<Tried>,
    /// Each variable's place in the path.
    levels: Vec<Option<usize>>,
    /// How many variables have neither a given nor a place in the path.
    blanks: usize,
}

impl<'a> Board<'a> {
    pub(super) fn new(rules: &'a Rules) -> Self {
        let variables = &rules.statement.variables;
        let blanks = variables.iter().filter(|declared| declared.given.is_none()).count();
        Self { rules, path: Vec::new(), tried: None, levels: vec![None; variables.len()], blanks }
    }

    /// The board that these steps leave.
    pub(super) fn after(rules: &'a Rules, steps: &[Step]) -> Self {
        let mut board = Self::new(rules);
        steps.iter().for_each(|&step| board.take(step));
        board
    }

    pub(super) fn take(&mut self, step: Step) {
        match step.action {
            Action::Assign(variable, value) => {
                let tried = self.tried.take().filter(|tried| tried.variable == variable);
                let earlier = tried.map_or(Domain::EMPTY, |tried| tried.values);
                self.levels[variable] = Some(self.path.len());
                self.path.push(Placed { variable, value, line: step.line, earlier });
                self.blanks -= usize::from(self.rules.given(variable).is_none());
            }
            Action::Undo => {
                let Placed { variable, value, earlier, .. } =
                    self.path.pop().expect("an undo has its assignment");
                let values = if value == FOREIGN { earlier } else { earlier | Domain::single(value) };
                (self.levels[variable], self.tried) = (None, Some(Tried { variable, values }));
                self.blanks += usize::from(self.rules.given(variable).is_none());
            }
            Action::Solved | Action::NoSolution => {}
        }
    }

    pub(super) fn level(&self, variable: Variable) -> Option<usize> {
        self.levels[variable]
    }

    pub(super) fn value(&self, variable: Variable) -> Option<Value> {
        self.value_before(self.path.len(), variable)
    }

    /// A variable's value by the givens and the first `depth` assignments.
    pub(super) fn value_before(&self, depth: usize, variable: Variable) -> Option<Value> {
        let placed = self.levels[variable].filter(|&level| level < depth);
        placed.map(|level| self.path[level].value).or(self.rules.given(variable))
    }

    /// Every variable's value, but for foreign ones.
    pub(super) fn values(&self) -> Vec<Option<Value>> {
        (0..self.levels.len())
            .map(|variable| self.value(variable).filter(|&value| value != FOREIGN))
            .collect()
    }

    pub(super) fn is_full(&self) -> bool {
        self.blanks == 0
    }

    pub(super) fn blanks(&self) -> impl Iterator<Item = Variable> {
        (0..self.levels.len()).filter(|&variable| self.value(variable).is_none())
    }
}

/// A grid's rows, or else each variable that has a value.
impl fmt::Display for Board<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (statement, values) = (&self.rules.statement, self.values());
        let Some(columns) = self.rules.columns else {
            let pairs =
                (0..).zip(values).filter_map(|(variable, value)| Some(self.rules.pair(variable, value?)));
            return write!(f, "{}", pairs.pad_using(1, |_| "(empty)".to_owned()).format(", "));
        };
        let shown = |(cell, value): (_, Option<_>)| {
            value.map_or(".".to_owned(), |value| statement.constant(cell, value).to_string())
        };
        let cells: Vec<String> = (0..).zip(values).map(shown).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(1);
        let rows =
            cells.chunks(columns).map(|row| row.iter().map(|cell| format!("{cell:>width$}")).join(" "));
        write!(f, "{}", rows.format("\n"))
    }
}
