use super::domain::{Domain, Value, Variable};
use super::problem::{ConstraintId, Csp};

/// A partial assignment of a [`Csp`], with the values that each variable has left.
///
/// Like a slice, its getters panic if asked about a variable that does not exist.
#[derive(Clone, Debug)]
pub struct State {
    csp: Csp,
    domains: Vec<Domain>,
    values: Vec<Option<Value>>,
    /// The size of each domain, kept so that bits need not be counted; 0 for an assigned variable.
    open_sizes: Vec<u8>,
    /// For each constraint but the not-equals, how many of its variables are unassigned.
    pub(super) unassigned_in: Vec<u8>,
    /// Every assignment and removal, oldest first.
    trail: Vec<Change>,
}

/// What it takes to undo an assignment or a removal.
#[derive(Clone, Copy, Debug)]
struct Change {
    variable: Variable,
    before: Domain,
    size_before: u8,
    /// The constraint that removed values. An assignment has none.
    reason: Option<u32>,
}

/// Why a variable cannot be given a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum AssignError {
    #[error("There is no variable {0}.")]
    UnknownVariable(Variable),
    #[error("Variable {0} is assigned already.")]
    Assigned(Variable),
    #[error("The domain of variable {variable} does not hold {value}.")]
    NotInDomain { variable: Variable, value: Value },
}

impl State {
    /// Nothing assigned and nothing pruned.
    pub fn new(csp: &Csp) -> Self {
        Self {
            csp: csp.clone(),
            domains: csp.domains().to_vec(),
            values: vec![None; csp.domains().len()],
            open_sizes: csp.domains().iter().map(|domain| domain.len() as u8).collect(),
            unassigned_in: csp.constraints().iter().map(|rule| rule.scope().len() as u8).collect(),
            trail: Vec::new(),
        }
    }

    /// The problem.
    #[inline]
    pub fn csp(&self) -> &Csp {
        &self.csp
    }

    /// Every variable.
    #[inline]
    pub fn variables(&self) -> std::ops::Range<Variable> {
        0..self.domains.len()
    }

    /// The variables that have no value yet, lowest first.
    #[inline]
    pub fn unassigned(&self) -> impl Iterator<Item = Variable> + Clone {
        self.variables().filter(|&variable| !self.is_assigned(variable))
    }

    /// The values that a variable has left; just its value, if it is assigned.
    #[inline]
    pub fn domain(&self, variable: Variable) -> Domain {
        self.domains[variable]
    }

    /// A variable's value, if it is assigned. Having one value left is not being assigned.
    #[inline]
    pub fn value(&self, variable: Variable) -> Option<Value> {
        self.values[variable]
    }

    /// Every variable's value, if all are assigned.
    pub fn values(&self) -> Option<Vec<Value>> {
        let mut values = Vec::with_capacity(self.values.len());
        values.extend(self.values.iter().flatten());
        (values.len() == self.values.len()).then_some(values)
    }

    /// Gives a variable one of the values that it has left. No constraint is checked.
    pub fn assign(&mut self, variable: Variable, value: Value) -> Result<(), AssignError> {
        if !self.variables().contains(&variable) {
            Err(AssignError::UnknownVariable(variable))
        } else if self.is_assigned(variable) {
            Err(AssignError::Assigned(variable))
        } else if !self.domain(variable).contains(value) {
            Err(AssignError::NotInDomain { variable, value })
        } else {
            self.reserve();
            self.push_assignment(variable, value);
            Ok(())
        }
    }

    /// Takes back the latest assignment and every removal since, and returns that assignment.
    /// Does nothing if there is none, or only the givens of a search.
    pub fn undo(&mut self) -> Option<(Variable, Value)> {
        self.trail.iter().any(|change| change.reason.is_none()).then(|| self.pop_assignment())
    }

    #[inline]
    pub(crate) fn is_assigned(&self, variable: Variable) -> bool {
        self.values[variable].is_some()
    }

    /// How many values each unassigned variable has left; 0 for an assigned one.
    #[inline]
    pub(crate) fn open_sizes(&self) -> &[u8] {
        &self.open_sizes
    }

    /// [`State::assign`], for callers that know that it is allowed.
    #[inline]
    pub(crate) fn push_assignment(&mut self, variable: Variable, value: Value) {
        self.overwrite(variable, Domain::single(value), 0, None);
        self.values[variable] = Some(value);
        self.csp.groups(variable).iter().for_each(|&group| self.unassigned_in[group] -= 1);
    }

    /// [`State::undo`], for callers that know that there is an assignment.
    #[inline]
    pub(crate) fn pop_assignment(&mut self) -> (Variable, Value) {
        loop {
            let Change { variable, before, size_before, .. } =
                self.trail.pop().expect("every assignment is on the trail");
            (self.domains[variable], self.open_sizes[variable]) = (before, size_before);
            if let Some(value) = self.values[variable].take() {
                self.csp.groups(variable).iter().for_each(|&group| self.unassigned_in[group] += 1);
                return (variable, value);
            }
        }
    }

    /// Removes values that an unassigned variable has, until the latest assignment is undone.
    /// Returns how many they are.
    #[inline]
    pub(crate) fn prune(&mut self, variable: Variable, values: Domain, reason: ConstraintId) -> u8 {
        let count = if values.only().is_some() { 1 } else { values.len() as u8 };
        let (left, size) = (self.domains[variable] - values, self.open_sizes[variable] - count);
        self.overwrite(variable, left, size, Some(reason as u32));
        count
    }

    /// The constraints that have removed values of a variable.
    pub(crate) fn pruners(&self, variable: Variable) -> impl Iterator<Item = ConstraintId> {
        let changes = self.trail.iter().filter(move |change| change.variable == variable);
        changes.filter_map(|change| Some(change.reason? as ConstraintId))
    }

    /// Gives an assigned variable another value, as local search does. It cannot be undone.
    pub(crate) fn reassign(&mut self, variable: Variable, value: Value) {
        (self.domains[variable], self.values[variable]) = (Domain::single(value), Some(value));
    }

    /// Makes what is assigned and pruned so far permanent.
    pub(crate) fn commit(&mut self) {
        self.trail = Vec::new();
    }

    /// Makes room for the longest trail, so that nothing allocates afterwards.
    pub(crate) fn reserve(&mut self) {
        self.trail.reserve(self.csp.value_count().saturating_sub(self.trail.len()));
    }

    /// About how many bytes a clone takes.
    pub(crate) fn footprint(&self) -> usize {
        self.domains.len() * 2 * size_of::<Domain>() + self.unassigned_in.len() + size_of_val(&self.trail[..])
    }

    #[inline]
    fn overwrite(&mut self, variable: Variable, domain: Domain, size: u8, reason: Option<u32>) {
        let before = std::mem::replace(&mut self.domains[variable], domain);
        let size_before = std::mem::replace(&mut self.open_sizes[variable], size);
        push_reserved(&mut self.trail, Change { variable, before, size_before, reason });
    }
}

/// Pushes into space that was reserved. With no call that could grow the vector, the compiler keeps
/// much more of a loop in registers.
#[inline(always)]
pub(crate) fn push_reserved<T>(stack: &mut Vec<T>, item: T) {
    assert!(stack.len() != stack.capacity(), "space was reserved");
    stack.push(item);
}
