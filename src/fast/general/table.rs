//! A constraint on a few variables, as the list of its tuples.

use super::store::{DeadEnd, Outcome, Store};
use crate::csp::{Domain, Rule, Value, Variable};

/// The most variables that a table has.
pub(super) const WIDTH: usize = 8;

type Row = [Value; WIDTH];

#[derive(Clone)]
pub(super) struct Table {
    /// Those that still fit the domains come first. Going back only has to restore their number.
    rows: Vec<Row>,
    fitting: usize,
}

impl Table {
    /// The tuples that satisfy the rule, less those that give one value to variables that `differ`.
    pub(super) fn new(
        rule: &dyn Rule,
        differ: impl Fn(Variable, Variable) -> bool,
        store: &mut Store,
    ) -> Self {
        let scope = rule.scope();
        let column = |(place, &variable): (usize, &Variable)| Column {
            values: store.domains[variable],
            unlike: (0..place).filter(|&earlier| differ(scope[earlier], variable)).collect(),
        };
        let columns: Vec<Column> = scope.iter().enumerate().map(column).collect();
        let mut rows = Vec::new();
        list(rule, &columns, &mut [0; WIDTH], 0, &mut rows);
        Self { fitting: store.add_count(rows.len()), rows }
    }

    pub(super) fn revise(&mut self, scope: &[Variable], store: &mut Store) -> Outcome {
        let mut fitting = store.count(self.fitting);
        store.work += fitting as u64;
        let mut supported = [Domain::EMPTY; WIDTH];
        for index in (0..fitting).rev() {
            let row = self.rows[index];
            if scope.iter().zip(row).all(|(&variable, value)| store.domains[variable].contains(value)) {
                for (values, value) in supported[..scope.len()].iter_mut().zip(row) {
                    *values = *values | Domain::single(value);
                }
            } else {
                fitting -= 1;
                self.rows.swap(index, fitting);
            }
        }
        if fitting == 0 {
            return Err(DeadEnd);
        }
        store.set_count(self.fitting, fitting);
        scope.iter().zip(supported).try_for_each(|(&variable, values)| store.keep(variable, values))
    }
}

struct Column {
    values: Domain,
    /// The earlier columns from which it must differ.
    unlike: Vec<usize>,
}

/// Adds every row that begins as `row` does before `place`.
fn list(rule: &dyn Rule, columns: &[Column], row: &mut Row, place: usize, rows: &mut Vec<Row>) {
    let Some(column) = columns.get(place) else { return rows.push(*row) };
    let mut values =
        column.unlike.iter().fold(column.values, |values, &earlier| values.without(row[earlier]));
    if place + 1 == columns.len() {
        values = rule.allowed(&mut row[..=place], place, values);
    }
    for value in values {
        row[place] = value;
        list(rule, columns, row, place + 1, rows);
    }
}
