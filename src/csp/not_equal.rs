//! Not-equal constraints are by far the most numerous, so they have tight loops of their own.

use super::slot::Slot;
use super::state::push_reserved;
use super::{ConstraintId, Csp, Removal, Removals, State, Variable};

/// What [`State::remove_from_neighbours`] did.
pub(crate) struct Sweep {
    /// The values that the unassigned neighbours had, as far as it got.
    pub(crate) judged: u64,
    pub(crate) removed: u64,
    pub(crate) emptied: Option<(ConstraintId, Variable)>,
}

impl State {
    /// Removes an assigned variable's value from the other ends of its not-equal constraints, in
    /// model order, until one is emptied.
    #[inline(always)]
    pub(crate) fn remove_from_neighbours(&mut self, csp: &Csp, assigned: Variable) -> Sweep {
        let taken = self.domain(assigned);
        let (slots, trail) = (&mut self.slots[..], &mut self.trail);
        let (mut judged, mut emptied, trail_before) = (0, None, trail.len());
        'sweep: for (index, four) in csp.links(assigned).neighbours.iter().enumerate() {
            for (offset, &neighbour) in four.iter().enumerate() {
                let slot = &mut slots[usize::from(neighbour)];
                judged += slot.open();
                if !(slot.domain() & taken).is_empty() && slot.open() > 0 {
                    push_reserved(trail, (neighbour.into(), *slot));
                    *slot = slot.without_one(taken);
                    if slot.open() == 0 {
                        let constraint = csp.packed_constraints_on(assigned)[index * 4 + offset];
                        emptied = Some((constraint.into(), neighbour.into()));
                        break 'sweep;
                    }
                }
            }
        }
        Sweep { judged: judged.into(), removed: (trail.len() - trail_before) as u64, emptied }
    }

    /// A quick test of a constraint. If it is a not-equal in which every value has support, the test
    /// gives the number of those values.
    #[inline(always)]
    pub(crate) fn idle_pair_test(&self) -> impl Fn(ConstraintId) -> Option<u64> {
        let (pairs, slots) = (self.csp().pairs(), &self.slots[..]);
        move |constraint| {
            let &[a, b] = pairs.get(constraint)?;
            let (first, second) = (slots[usize::from(a)], slots[usize::from(b)]);
            (!in_conflict(first, second)).then_some(u64::from(first.open() + second.open()))
        }
    }

    /// [`State::unsupported`] for a not-equal.
    #[inline(always)]
    pub(super) fn unsupported_in_pair<'a>(
        &self,
        [a, b]: [Variable; 2],
        room: &'a mut Removals,
    ) -> (u64, &'a [Removal]) {
        let (first, second) = (self.slots[a], self.slots[b]);
        let mut found = 0;
        if in_conflict(first, second) {
            for (variable, slot, other) in [(a, first, second), (b, second, first)] {
                if slot.open() > 0 && other.open() <= 1 {
                    room[found] = Removal { variable, values: other.domain() };
                    found += 1;
                }
            }
        }
        (u64::from(first.open() + second.open()), &room[..found])
    }
}

/// A value lacks support only if it is all that the other variable has.
#[inline(always)]
fn in_conflict(first: Slot, second: Slot) -> bool {
    !(first.domain() & second.domain()).is_empty() && first.open().min(second.open()) <= 1
}
