use super::slot::Slot;
use super::tally::Tally;
use super::{Csp, Domain, Value, Variable};

/// A partial assignment of a [`Csp`], with the values that each variable has left.
///
/// Like a slice, its getters panic if asked about a variable that does not exist.
#[derive(Clone, Debug)]
pub struct State {
    csp: Csp,
    pub(super) slots: Vec<Slot>,
    /// One for each all-different and sum constraint.
    pub(super) tallies: Vec<Tally>,
    /// What each assignment and removal overwrote, oldest first.
    pub(super) trail: Vec<(u32, Slot)>,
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
        let slots = csp.domains().iter().map(|&domain| Slot::unassigned(domain)).collect();
        let tallies = csp.constraints()[csp.first_group()..].iter().map(Tally::new).collect();
        Self { csp: csp.clone(), slots, tallies, trail: Vec::new() }
    }

    /// The problem.
    #[inline]
    pub fn csp(&self) -> &Csp {
        &self.csp
    }

    /// Every variable.
    #[inline]
    pub fn variables(&self) -> std::ops::Range<Variable> {
        0..self.slots.len()
    }

    /// The values that a variable has left; just its value, if it is assigned.
    #[inline]
    pub fn domain(&self, variable: Variable) -> Domain {
        self.slots[variable].domain()
    }

    /// A variable's value, if it is assigned. Having one value left is not being assigned.
    #[inline]
    pub fn value(&self, variable: Variable) -> Option<Value> {
        self.slots[variable].value()
    }

    /// Every variable's value, if all are assigned.
    pub fn values(&self) -> Option<Vec<Value>> {
        self.variables().map(|variable| self.value(variable)).collect()
    }

    /// Gives a variable one of the values that it has left. No constraint is checked.
    pub fn assign(&mut self, variable: Variable, value: Value) -> Result<(), AssignError> {
        if !self.variables().contains(&variable) {
            Err(AssignError::UnknownVariable(variable))
        } else if self.value(variable).is_some() {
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
        let has_assignment = self.trail.iter().any(|&(variable, _)| self.value(variable as usize).is_some());
        has_assignment.then(|| self.pop_assignment())
    }

    /// [`State::assign`], for callers that know that it is allowed.
    #[inline(always)]
    pub(crate) fn push_assignment(&mut self, variable: Variable, value: Value) {
        self.overwrite(variable, Slot::assigned(value));
        for group in self.csp.links(variable).groups() {
            let tally = &mut self.tallies[group];
            tally.unassigned -= 1;
            tally.amount += tally.share_of(value);
        }
    }

    /// [`State::undo`], for callers that know that there is an assignment.
    #[inline(always)]
    pub(crate) fn pop_assignment(&mut self) -> (Variable, Value) {
        loop {
            let (variable, before) = self.trail.pop().expect("every assignment is on the trail");
            let variable = variable as usize;
            if let Some(value) = std::mem::replace(&mut self.slots[variable], before).value() {
                for group in self.csp.links(variable).groups() {
                    let tally = &mut self.tallies[group];
                    tally.unassigned += 1;
                    tally.amount -= tally.share_of(value);
                }
                return (variable, value);
            }
        }
    }

    /// Removes values from an unassigned variable, until the latest assignment is undone.
    #[inline]
    pub(crate) fn remove(&mut self, variable: Variable, values: Domain) {
        self.overwrite(variable, Slot::unassigned(self.domain(variable) - values));
    }

    /// How many values an unassigned variable has left; 0 for an assigned one.
    #[inline]
    pub(crate) fn open_values(&self, variable: Variable) -> u64 {
        self.slots[variable].open().into()
    }

    /// The first unassigned variable from `start` on.
    #[inline]
    pub(crate) fn first_unassigned_from(&self, start: Variable) -> Option<Variable> {
        self.slots[start..].iter().position(|slot| !slot.is_assigned()).map(|offset| start + offset)
    }

    /// The first of the unassigned variables with the smallest domain. None may be empty.
    #[inline]
    pub(crate) fn first_smallest_domain(&self) -> Option<Variable> {
        let (mut best, mut fewest) = (None, u32::MAX);
        for (variable, slot) in self.slots.iter().enumerate() {
            // The size 0 of an assigned variable wraps round, and so never wins.
            let spare_values = slot.open().wrapping_sub(1);
            if spare_values < fewest {
                (best, fewest) = (Some(variable), spare_values);
                if spare_values == 0 {
                    break;
                }
            }
        }
        best
    }

    /// Makes what is assigned and pruned so far permanent, which keeps clones small.
    pub(crate) fn commit(&mut self) {
        self.trail = Vec::new();
    }

    /// Makes room for the longest trail, so that nothing allocates afterwards.
    pub(crate) fn reserve(&mut self) {
        let longest = self.slots.len() * (Domain::FULL.len() + 1);
        self.trail.reserve(longest - self.trail.len());
    }

    #[inline]
    fn overwrite(&mut self, variable: Variable, slot: Slot) {
        let before = std::mem::replace(&mut self.slots[variable], slot);
        push_reserved(&mut self.trail, (variable as u32, before));
    }
}

/// Pushes into room that was reserved. With no call that could grow the vector, the compiler keeps
/// much more of a loop in registers.
#[inline(always)]
pub(crate) fn push_reserved<T>(stack: &mut Vec<T>, item: T) {
    assert!(stack.len() != stack.capacity(), "room was reserved");
    stack.push(item);
}
