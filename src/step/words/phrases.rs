//! Names of constraints, lists of cells and values, and who loses what.

use crate::csp::{Constraint, Domain, Removal};
use crate::puzzle::{Cell, Shape, Unit};
use crate::text::listed;

/// `r1c1 ≠ r1c2`, `all-different on row 3`, `the sum of column 4`.
pub(in crate::step) fn name(shape: Shape, constraint: &Constraint) -> String {
    match constraint {
        Constraint::NotEqual([a, b]) => format!("{} ≠ {}", shape.cell_name(*a), shape.cell_name(*b)),
        Constraint::AllDifferent(scope) => format!("all-different on {}", unit_of(shape, scope)),
        Constraint::Sum(scope, _) => format!("the sum of {}", Unit::Column(scope[0])),
    }
}

/// The name in the queue: `r1c1≠r1c2`, `row 3`, `sum 4`.
pub(in crate::step) fn short_name(shape: Shape, constraint: &Constraint) -> String {
    match constraint {
        Constraint::NotEqual([a, b]) => format!("{}≠{}", shape.cell_name(*a), shape.cell_name(*b)),
        Constraint::AllDifferent(scope) => unit_of(shape, scope).to_string(),
        Constraint::Sum(scope, _) => format!("sum of c{}", scope[0] + 1),
    }
}

/// The first and last cells of a unit share no other.
fn unit_of(shape: Shape, scope: &[Cell]) -> Unit {
    shape.shared_unit(scope[0], scope[scope.len() - 1]).expect("an all-different covers a unit")
}

pub(super) fn cells(shape: Shape, cells: &[Cell]) -> String {
    listed(cells.iter().map(|&cell| shape.cell_name(cell)).collect::<Vec<_>>(), "and")
}

/// `0 to 3, 5 and 6`.
pub(super) fn values(values: Domain) -> String {
    let (mut parts, mut rest) = (Vec::new(), values);
    while let Some(low) = rest.min() {
        let run = (rest.bits() >> low).trailing_ones() as u8;
        let high = if run >= 3 { low + run - 1 } else { low };
        parts.push(if high > low { format!("{low} to {high}") } else { low.to_string() });
        rest = rest - Domain::range(low, high);
    }
    listed(parts, "and")
}

/// `r1c2 and r1c5 lose 3; r1c6 loses 3 and 7`.
pub(super) fn losses(shape: Shape, removed: &[Removal]) -> String {
    let mut clauses = Vec::new();
    for (index, removal) in removed.iter().enumerate() {
        let alike = |other: &&Removal| other.values == removal.values;
        if !removed[..index].iter().any(|other| alike(&other)) {
            let losers: Vec<Cell> = removed.iter().filter(alike).map(|other| other.variable).collect();
            let verb = if losers.len() == 1 { "loses" } else { "lose" };
            clauses.push(format!("{} {verb} {}", cells(shape, &losers), values(removal.values)));
        }
    }
    clauses.join("; ")
}

/// What follows when a constraint cannot be satisfied at all.
pub(super) fn total_loss(shape: Shape, open: &[Cell]) -> String {
    match open {
        [only] => format!("{} loses every value", shape.cell_name(*only)),
        _ => "its empty cells lose every value".to_owned(),
    }
}
