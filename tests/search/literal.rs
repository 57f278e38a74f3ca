//! The rules of docs/algorithms.md, word for word: recursive, one check at a time, supports by
//! enumeration. It shares only plain data types with the real search.

use std::collections::VecDeque;

use gridlab::csp::{Constraint, State, Value};
use gridlab::search::{Counters, Inference, Order, Strategy};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Solved(Vec<Value>),
    Unsolvable,
    OutOfChecks,
}

pub(crate) struct OutOfChecks;

pub(crate) struct Literal {
    constraints: Vec<Constraint>,
    /// For each variable, its constraints in model order.
    on: Vec<Vec<usize>>,
    values: Vec<Option<Value>>,
    pub(crate) domains: Vec<Vec<Value>>,
    pub(crate) counters: Counters,
    pub(crate) pruned: Vec<(usize, Value)>,
    max_checks: u64,
}

/// Whether values for the first variables of a constraint break nothing yet; for all of its
/// variables, whether they satisfy it.
pub(crate) fn fits(constraint: &Constraint, tuple: &[Value]) -> bool {
    match constraint {
        Constraint::Sum(scope, total) => {
            let sum: u16 = tuple.iter().map(|&value| u16::from(value)).sum();
            if tuple.len() == scope.len() { sum == *total } else { sum <= *total }
        }
        _ => (0..tuple.len()).all(|index| !tuple[..index].contains(&tuple[index])),
    }
}

/// Whether `tuple` can be completed from the domains, one for each variable of the constraint.
pub(crate) fn completes(constraint: &Constraint, domains: &[Vec<Value>], tuple: &mut Vec<Value>) -> bool {
    let Some(domain) = domains.get(tuple.len()) else { return true };
    domain.iter().any(|&value| {
        tuple.push(value);
        let found = fits(constraint, tuple) && completes(constraint, domains, tuple);
        tuple.pop();
        found
    })
}

pub(crate) fn search(state: &State, strategy: Strategy, max_checks: u64) -> (Verdict, Counters) {
    let mut literal = Literal::new(state, max_checks);
    let verdict = match literal.start(strategy) {
        Ok(true) => Verdict::Solved(literal.values.iter().flatten().copied().collect()),
        Ok(false) => Verdict::Unsolvable,
        Err(OutOfChecks) => Verdict::OutOfChecks,
    };
    (verdict, literal.counters)
}

impl Literal {
    pub(crate) fn new(state: &State, max_checks: u64) -> Self {
        let constraints = state.csp().constraints().to_vec();
        let on = |variable| {
            (0..constraints.len()).filter(|&c| constraints[c].scope().contains(&variable)).collect()
        };
        Self {
            on: state.variables().map(on).collect(),
            constraints,
            values: state.variables().map(|variable| state.value(variable)).collect(),
            domains: state.variables().map(|variable| state.domain(variable).into_iter().collect()).collect(),
            counters: Counters::default(),
            pruned: Vec::new(),
            max_checks,
        }
    }

    fn start(&mut self, strategy: Strategy) -> Result<bool, OutOfChecks> {
        let givens_fit = self.constraints.iter().all(|constraint| {
            let givens: Vec<_> =
                constraint.scope().iter().filter_map(|&variable| self.values[variable]).collect();
            fits(constraint, &givens)
        });
        Ok(givens_fit && self.infer(strategy.inference, None)? && self.descend(strategy)?)
    }

    fn descend(&mut self, strategy: Strategy) -> Result<bool, OutOfChecks> {
        let Strategy { inference, order } = strategy;
        let mut candidates = Vec::new();
        for variable in (0..self.values.len()).filter(|&variable| self.values[variable].is_none()) {
            candidates.push((variable, self.domains[variable].clone()));
        }
        if (inference, order) == (Inference::None, Order::Mrv) {
            for (variable, values) in &mut candidates {
                for value in std::mem::take(values) {
                    if self.test(*variable, value)? {
                        values.push(value);
                    }
                }
            }
        }
        if order == Order::Mrv {
            candidates.sort_by_key(|(variable, values)| (values.len(), *variable));
        }
        let Some((variable, values)) = candidates.into_iter().next() else { return Ok(true) };
        for value in values {
            if (inference, order) == (Inference::None, Order::FirstUnassigned)
                && !self.test(variable, value)?
            {
                continue;
            }
            let saved = self.domains.clone();
            (self.values[variable], self.domains[variable]) = (Some(value), vec![value]);
            self.counters.assignments += 1;
            if self.infer(inference, Some(variable))? && self.descend(strategy)? {
                return Ok(true);
            }
            (self.values[variable], self.domains) = (None, saved);
            self.counters.backtracks += 1;
        }
        Ok(false)
    }

    fn test(&mut self, variable: usize, value: Value) -> Result<bool, OutOfChecks> {
        for constraint in self.on[variable].clone() {
            if self.unassigned(constraint) == [variable] && !self.check(constraint, variable, value)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns false at a dead end.
    pub(crate) fn infer(
        &mut self,
        inference: Inference,
        assigned: Option<usize>,
    ) -> Result<bool, OutOfChecks> {
        let mut queue: VecDeque<usize> = match assigned {
            _ if inference == Inference::None => VecDeque::new(),
            Some(variable) => self.on[variable].clone().into(),
            None => (0..self.constraints.len()).collect(),
        };
        while let Some(constraint) = queue.pop_front() {
            let unassigned = self.unassigned(constraint);
            if inference == Inference::ForwardChecking && unassigned.len() != 1 {
                continue;
            }
            let mut failed = Vec::new();
            for &variable in &unassigned {
                for value in self.domains[variable].clone() {
                    if !self.check(constraint, variable, value)? {
                        failed.push((variable, value));
                    }
                }
            }
            for &(variable, value) in &failed {
                self.domains[variable].retain(|&other| other != value);
                self.counters.pruned += 1;
                self.pruned.push((variable, value));
            }
            if unassigned.iter().any(|&variable| self.domains[variable].is_empty()) {
                return Ok(false);
            }
            for &(variable, _) in failed.iter().filter(|_| inference == Inference::Gac) {
                for &other in &self.on[variable] {
                    if other != constraint && !queue.contains(&other) {
                        queue.push_back(other);
                    }
                }
            }
        }
        Ok(true)
    }

    fn check(&mut self, constraint: usize, variable: usize, value: Value) -> Result<bool, OutOfChecks> {
        if self.counters.checks == self.max_checks {
            return Err(OutOfChecks);
        }
        self.counters.checks += 1;
        Ok(has_support(&self.constraints[constraint], &self.domains, variable, value))
    }

    fn unassigned(&self, constraint: usize) -> Vec<usize> {
        let scope = self.constraints[constraint].scope();
        scope.iter().copied().filter(|&variable| self.values[variable].is_none()).collect()
    }
}

/// Whether some satisfying tuple of the domains gives the variable this value.
pub(crate) fn has_support(
    constraint: &Constraint,
    domains: &[Vec<Value>],
    variable: usize,
    value: Value,
) -> bool {
    let domain = |&other: &usize| if other == variable { vec![value] } else { domains[other].clone() };
    let mut domains: Vec<_> = constraint.scope().iter().map(domain).collect();
    // No kind of constraint cares about the order of its variables, and small domains fail sooner.
    domains.sort_by_key(Vec::len);
    completes(constraint, &domains, &mut Vec::new())
}
