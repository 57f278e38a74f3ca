//! The rows and the sums of Tenner Grids that stand apart, as in two variables of a program.

use super::columns::wrong_length;
use super::row::Row;
use super::{Layout, ReadError};

/// A run of halves of one kind, and then a run of the other kind.
#[derive(Default)]
pub(super) struct Halves {
    pub grids: Vec<Vec<Row>>,
    sums: Vec<Row>,
    sums_came_first: bool,
}

/// A grid with its sums, or a half that has no other.
pub(super) type Joined = Result<(Vec<Row>, Row), (ReadError, Vec<Row>)>;

impl Halves {
    pub(super) fn is_empty(&self) -> bool {
        self.grids.is_empty() && self.sums.is_empty()
    }

    /// The latest grid, if its sums are to follow it.
    pub(super) fn waiting_grid(&self) -> Option<&[Row]> {
        self.grids.last().filter(|_| !self.sums_came_first).map(Vec::as_slice)
    }

    /// Takes a grid or its sums, and returns what that settles.
    pub(super) fn add(&mut self, grid: Option<Vec<Row>>, sums: Option<Row>) -> Vec<Joined> {
        let has_both = !self.sums.is_empty() && !self.grids.is_empty();
        let starts_again = has_both && sums.is_some() == self.sums_came_first;
        let mut settled = if starts_again { self.join() } else { Vec::new() };
        self.sums_came_first |= sums.is_some() && self.grids.is_empty();
        self.grids.extend(grid);
        self.sums.extend(sums);
        settled.extend(if self.grids.len() == self.sums.len() { self.join() } else { Vec::new() });
        settled
    }

    /// Runs of equal length pair off in order, and a single half takes its neighbour. Any other pairing
    /// would be a guess.
    pub(super) fn join(&mut self) -> Vec<Joined> {
        let Self { mut grids, mut sums, sums_came_first } = std::mem::take(self);
        let pairs = match (grids.len(), sums.len()) {
            (0, _) | (_, 0) => 0,
            (many, as_many) if many == as_many => many,
            (1, _) | (_, 1) => 1,
            (grid_count, sum_count) => {
                let line = if sums_came_first { sums[0].line } else { grids[0][0].line };
                let message = format!(
                    "Here are {grid_count} grids and {sum_count} rows of sums, so it is unclear which go together."
                );
                return vec![Err((ReadError::at(line, message), grids.swap_remove(0)))];
            }
        };
        let paired = grids.split_off(grids.len() - pairs).into_iter().zip(sums.split_off(sums.len() - pairs));
        let strays = grids.into_iter().map(lacks_sums).chain(sums.into_iter().map(lacks_rows));
        strays.map(Err).chain(paired.map(Ok)).collect()
    }
}

fn lacks_rows(sums: Row) -> (ReadError, Vec<Row>) {
    let message = "These look like the sums of a Tenner Grid, but no rows of ten cells go with them.";
    (ReadError::at(sums.line, message), vec![sums])
}

fn lacks_sums(rows: Vec<Row>) -> (ReadError, Vec<Row>) {
    let cells: Vec<_> = rows.iter().flat_map(|row| row.tokens.clone()).collect();
    let is_run =
        rows[0].line == rows[rows.len() - 1].line && (rows[0].layout != Layout::Array || rows.len() == 8);
    let missing = "Rows of 10 cells make a Tenner Grid, but its ten sums are missing. A Sudoku's have 9.";
    (ReadError::at(rows[0].line, if is_run { wrong_length(&cells) } else { missing.into() }), rows)
}
