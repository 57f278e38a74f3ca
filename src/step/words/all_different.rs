//! Why an all-different rejects a value: a repeat, a digit placed already, or a Hall set.
//!
//! A Hall set is `k` cells that have only `k` values between them, and so use those values up. The
//! search finds supports by matching; this finds the smallest sets that account for its removals.

use super::{Narrator, Scope, phrases};
use crate::csp::{Domain, Removal, Value};
use crate::puzzle::Cell;
use crate::text::counted;

pub(super) fn check(narrator: &mut Narrator<'_>, scope: &Scope, value: Value) -> String {
    if let Some(&(holder, _)) = scope.filled.iter().find(|&&(_, held)| held == value) {
        narrator.causes.push(holder);
        return format!("{} holds {value}", narrator.cell(holder));
    }
    repeat(narrator, scope).unwrap_or_else(|| "no digit repeats".to_owned())
}

pub(super) fn revision(narrator: &mut Narrator<'_>, scope: &Scope, removed: &[Removal]) -> String {
    let shape = narrator.shape;
    let total_loss = phrases::total_loss(shape, &scope.open);
    if removed.is_empty() {
        return "every value has support, so nothing goes.".to_owned();
    }
    if let Some(repeat) = repeat(narrator, scope) {
        return format!("{repeat}, so {total_loss}.");
    }

    // Each reason speaks of the domains that the reasons before it have left.
    let mut reasons = Vec::new();
    let mut domains = scope.domains.clone();
    let placed: Domain = scope.filled.iter().map(|&(_, value)| value).collect();
    let lost = take(&scope.open, &mut domains, 0, placed);
    if !lost.is_empty() {
        let digits = lost.iter().fold(Domain::EMPTY, |digits, removal| digits | removal.values);
        let (digits, holders) = (phrases::values(digits), holders_of(scope, digits));
        reasons.push(match holders[..] {
            [holder] => format!("{} holds {digits}, which the empty cells lose.", narrator.cell(holder)),
            _ => format!("its filled cells hold {digits}, which the empty cells lose."),
        });
        narrator.causes = holders;
    }
    if let Some((set, values)) =
        smallest_set(&domains, |set, values| values.len() < set.count_ones() as usize)
    {
        narrator.causes = members(&scope.open, set);
        let cells = phrases::cells(shape, &narrator.causes);
        reasons.push(if values.is_empty() {
            format!("{cells} has nothing left, so {total_loss}.")
        } else {
            let (values, count) = (phrases::values(values), counted(set.count_ones().into(), "cell"));
            format!("{cells} have only {values} between them, too few for {count}, so {total_loss}.")
        });
        return reasons.join(" Then ");
    }
    let mut hall_cells = Vec::new();
    while let Some((set, values)) = smallest_set(&domains, |set, values| prunes(&domains, set, values)) {
        let inside = members(&scope.open, set);
        let losses = phrases::losses(shape, &take(&scope.open, &mut domains, set, values));
        let (cells, values) = (phrases::cells(shape, &inside), phrases::values(values));
        reasons.push(match inside[..] {
            [_] => format!("{cells} has only {values} left, so {losses}."),
            _ => format!("{cells} use up {values} between them, so {losses}."),
        });
        hall_cells.extend(inside);
    }
    if !hall_cells.is_empty() {
        narrator.causes = hall_cells;
    }
    reasons.join(" Then ")
}

/// Two filled cells with one digit, which only an algorithm that waits for the last cell allows.
fn repeat(narrator: &mut Narrator<'_>, scope: &Scope) -> Option<String> {
    scope.filled.iter().find_map(|&(_, value)| {
        let holders = holders_of(scope, Domain::single(value));
        narrator.causes = holders.get(..2)?.to_vec();
        Some(format!("{} both hold {value}", phrases::cells(narrator.shape, &narrator.causes)))
    })
}

fn holders_of(scope: &Scope, digits: Domain) -> Vec<Cell> {
    scope.filled.iter().filter(|&&(_, value)| digits.contains(value)).map(|&(cell, _)| cell).collect()
}

/// A set of the open cells, one bit each.
type Set = u16;

fn holds(set: Set, index: usize) -> bool {
    set >> index & 1 == 1
}

fn members(open: &[Cell], set: Set) -> Vec<Cell> {
    (0..open.len()).filter(|&index| holds(set, index)).map(|index| open[index]).collect()
}

/// The smallest set that qualifies, with the values that its cells have between them.
fn smallest_set(domains: &[Domain], qualifies: impl Fn(Set, Domain) -> bool) -> Option<(Set, Domain)> {
    let values_of = |set| {
        let inside = (0..domains.len()).filter(|&index| holds(set, index));
        inside.fold(Domain::EMPTY, |values, index| values | domains[index])
    };
    let sets = (1..1 << domains.len()).map(|set| (set, values_of(set)));
    sets.filter(|&(set, values)| qualifies(set, values)).min_by_key(|(set, _)| set.count_ones())
}

/// Whether it is a Hall set whose values a cell outside it still has.
fn prunes(domains: &[Domain], set: Set, values: Domain) -> bool {
    values.len() == set.count_ones() as usize
        && (0..domains.len()).any(|index| !holds(set, index) && !(domains[index] & values).is_empty())
}

/// Takes values from the cells outside a set.
fn take(open: &[Cell], domains: &mut [Domain], set: Set, values: Domain) -> Vec<Removal> {
    let mut lost = Vec::new();
    for (index, domain) in domains.iter_mut().enumerate() {
        if !holds(set, index) && !(*domain & values).is_empty() {
            lost.push(Removal { variable: open[index], values: *domain & values });
            *domain = *domain - values;
        }
    }
    lost
}
