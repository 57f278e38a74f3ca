use super::{Constraint, Csp, Domain, Value, Variable};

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

/// One variable, in one machine word.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(4))]
pub(super) struct Slot {
    /// Just the value, once assigned.
    pub(super) domain: Domain,
    /// The size of the domain while unassigned, and then 0: what checking this variable costs.
    pub(super) open: u8,
    pub(super) value: Value,
}

/// Stands in [`Slot::value`] for no value.
pub(super) const UNASSIGNED: Value = Domain::MAX_VALUE + 1;

/// A running summary of a constraint's assigned variables, so that a check need not visit them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub(super) unassigned: u8,
    pub(super) size: u8,
    pub(super) is_sum: bool,
    /// For a sum, what the unassigned variables must add up to. For an all-different, the sum of
    /// 2^value over the assigned ones: the set of their values, unless a repeat has carried.
    pub(super) amount: i32,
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
        self.slots[variable].domain
    }

    /// A variable's value, if it is assigned. Having one value left is not being assigned.
    #[inline]
    pub fn value(&self, variable: Variable) -> Option<Value> {
        Some(self.slots[variable].value).filter(|&value| value != UNASSIGNED)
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
        self.overwrite(variable, Slot { domain: Domain::single(value), open: 0, value });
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
            let value = std::mem::replace(&mut self.slots[variable], before).value;
            if value != UNASSIGNED {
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
        self.slots[variable].open.into()
    }

    /// The first unassigned variable from `start` on.
    #[inline]
    pub(crate) fn first_unassigned_from(&self, start: Variable) -> Option<Variable> {
        self.slots[start..].iter().position(|slot| !slot.is_assigned()).map(|offset| start + offset)
    }

    /// The first of the unassigned variables with the smallest domain. None may be empty.
    #[inline]
    pub(crate) fn first_smallest_domain(&self) -> Option<Variable> {
        let (mut best, mut fewest) = (None, u8::MAX);
        for (variable, slot) in self.slots.iter().enumerate() {
            // The size 0 of an assigned variable wraps round, and so never wins.
            let spare_values = slot.open.wrapping_sub(1);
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
        let longest = self.slots.len() * (usize::from(UNASSIGNED) + 1);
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

impl Slot {
    #[inline]
    pub(super) fn is_assigned(self) -> bool {
        self.value < UNASSIGNED
    }

    #[inline]
    fn unassigned(domain: Domain) -> Self {
        Self { domain, open: domain.len() as u8, value: UNASSIGNED }
    }
}

impl Tally {
    fn new(constraint: &Constraint) -> Self {
        let size = constraint.scope().len() as u8;
        let (is_sum, amount) = match *constraint {
            Constraint::Sum(_, total) => (true, total.into()),
            _ => (false, 0),
        };
        Self { unassigned: size, size, is_sum, amount }
    }

    #[inline]
    fn share_of(self, value: Value) -> i32 {
        if self.is_sum { -i32::from(value) } else { 1 << value }
    }

    /// Whether the assigned variables break the constraint, whatever the others get.
    #[inline]
    pub(super) fn is_broken(self) -> bool {
        if self.is_sum {
            self.amount < 0 || (self.amount > 0 && self.unassigned == 0)
        } else {
            // A repeat carries, which leaves fewer bits than there are assigned variables.
            self.used().len() != usize::from(self.size - self.unassigned)
        }
    }

    /// The values of the assigned variables of an all-different that is not broken.
    #[inline]
    pub(super) fn used(self) -> Domain {
        Domain::from_bits(self.amount as u16)
    }

    /// The values with which the last unassigned variable satisfies the constraint.
    #[inline]
    pub(super) fn allowed(self) -> Domain {
        match (self.is_sum, self.amount) {
            (true, missing @ 0..=15) => Domain::single(missing as Value),
            (false, _) if !self.is_broken() => Domain::FULL - self.used(),
            _ => Domain::EMPTY,
        }
    }
}
