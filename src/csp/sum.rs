//! Exact supports of a sum constraint, from the sets of totals that its variables can reach.

use std::ops::{BitAnd, BitOr, Shl, Shr};

use super::{Constraint, Domain, Value};

/// Narrows each domain (there are 1 to 16) to the values that it has in some tuple that adds up to `total`. Returns
/// false, and leaves the domains in any state, if there is no such tuple.
pub(super) fn keep_supported(domains: &mut [Domain], total: u32) -> bool {
    if total < u64::BITS {
        return narrow::<u64>(domains, total as u8);
    }
    if total < u128::BITS {
        return narrow::<u128>(domains, total as u8);
    }
    // Counting every value down from the largest turns a large total into a small one.
    let Some(shortfall) = (domains.len() as u32 * u32::from(Domain::MAX_VALUE)).checked_sub(total) else {
        return false;
    };
    let mirror = |domain: &mut Domain| *domain = Domain::from_bits(domain.bits().reverse_bits());
    domains.iter_mut().for_each(mirror);
    let satisfiable = keep_supported(domains, shortfall);
    domains.iter_mut().for_each(mirror);
    satisfiable
}

/// `Totals` is a set with one bit for each total, so shifting it adds a value to all of them.
fn narrow<Totals>(domains: &mut [Domain], total: u8) -> bool
where
    Totals: Copy + PartialEq + From<u8> + BitAnd<Output = Totals> + BitOr<Output = Totals>,
    Totals: Shl<Value, Output = Totals> + Shr<Value, Output = Totals>,
{
    let (none, zero) = (Totals::from(0), Totals::from(1));

    // before[i]: the totals that the variables before i can make.
    let mut before = [zero; Constraint::MAX_SCOPE];
    let mut made = zero;
    for (domain, next) in domains.iter().zip(&mut before[1..domains.len()]) {
        made = domain.into_iter().fold(none, |totals, value| totals | made << value);
        *next = made;
    }

    // wanted: the totals up to and including this variable that the later ones can complete.
    let mut wanted = zero << total;
    for (domain, &before) in domains.iter_mut().zip(&before).rev() {
        let (mut wanted_before, mut kept) = (none, 0);
        for value in *domain {
            let rest = wanted >> value & before;
            wanted_before = wanted_before | rest;
            kept |= u16::from(rest != none) << value;
        }
        if wanted_before == none {
            return false;
        }
        (*domain, wanted) = (Domain::from_bits(kept), wanted_before);
    }
    true
}
