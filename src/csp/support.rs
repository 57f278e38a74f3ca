//! What one constraint says about the values of its variables.

use super::{Constraint, ConstraintId, Domain, State, Variable, all_different, sum};

/// Values that one variable loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Removal {
    /// The variable.
    pub variable: Variable,
    /// What it loses.
    pub values: Domain,
}

/// Room for the removals of one revision.
pub(crate) type Removals = [Removal; Constraint::MAX_SCOPE];

impl State {
    /// If just one of a constraint's variables is unassigned: that variable, and the values (in its
    /// domain or not) with which it satisfies the constraint.
    #[inline(always)]
    pub(crate) fn last_unassigned(&self, constraint: ConstraintId) -> Option<(Variable, Domain)> {
        let csp = self.csp();
        if let Some([a, b]) = csp.pair(constraint) {
            return match (self.value(a), self.value(b)) {
                (None, Some(value)) => Some((a, Domain::FULL.without(value))),
                (Some(value), None) => Some((b, Domain::FULL.without(value))),
                _ => None,
            };
        }
        let tally = self.tallies[constraint - csp.first_group()];
        if tally.unassigned != 1 {
            return None;
        }
        let last =
            csp.constraints()[constraint].scope().iter().find(|&&other| self.value(other).is_none())?;
        Some((*last, tally.allowed()))
    }

    /// Whether the assigned variables break a constraint, whatever the others get.
    pub(crate) fn breaks(&self, constraint: ConstraintId) -> bool {
        match self.csp().pair(constraint) {
            Some([a, b]) => self.value(a).is_some() && self.value(a) == self.value(b),
            None => self.tallies[constraint - self.csp().first_group()].is_broken(),
        }
    }

    /// Finds, for each unassigned variable of a constraint, lowest first, the values that are in no
    /// satisfying tuple of the current domains. Also returns how many values it had to judge.
    #[inline(always)]
    pub(crate) fn unsupported<'a>(
        &self,
        constraint: ConstraintId,
        room: &'a mut Removals,
    ) -> (u64, &'a [Removal]) {
        match self.csp().pair(constraint) {
            Some(pair) => self.unsupported_in_pair(pair, room),
            None => self.unsupported_in_group(constraint, room),
        }
    }

    #[inline(never)]
    fn unsupported_in_group<'a>(
        &self,
        constraint: ConstraintId,
        room: &'a mut Removals,
    ) -> (u64, &'a [Removal]) {
        let tally = self.tallies[constraint - self.csp().first_group()];
        if tally.unassigned == 0 {
            return (0, &[]);
        }
        let mut supported = [Domain::EMPTY; Constraint::MAX_SCOPE];
        let (mut count, mut judged) = (0, 0);
        for &variable in self.csp().constraints()[constraint].scope() {
            let slot = self.slots[variable];
            if !slot.is_assigned() {
                room[count] = Removal { variable, values: slot.domain() };
                supported[count] = slot.domain();
                count += 1;
                judged += u64::from(slot.open());
            }
        }

        let satisfiable = !tally.is_broken()
            && match tally.is_sum {
                true => sum::keep_supported(&mut supported[..count], tally.amount as u32),
                false => all_different::keep_supported(&mut supported, count, tally.used()),
            };
        if !satisfiable {
            return (judged, &room[..count]);
        }
        let mut found = 0;
        for (index, &kept) in supported[..count].iter().enumerate() {
            let Removal { variable, values } = room[index];
            if values != kept {
                room[found] = Removal { variable, values: values - kept };
                found += 1;
            }
        }
        (judged, &room[..found])
    }
}
