//! The rows and the sums of Tenner Grids that stand apart, as in two variables of a program.

use super::row::Row;
use super::{Layout, ReadError};
use crate::puzzle::PuzzleError;

/// A run of halves of one kind, and then a run of the other kind.
#[derive(Default)]
pub(super) struct Halves {
    grids: Vec<Vec<Row>>,
    sums: Vec<Row>,
    sums_came_first: bool,
}

/// A grid with its sums, or a half that has no other.
pub(super) type Joined = Result<(Vec<Row>, Row), ReadError>;

impl Halves {
    pub(super) fn is_empty(&self) -> bool {
        self.grids.is_empty() && self.sums.is_empty()
    }

    /// The latest grid, if its sums are to follow it.
    pub(super) fn waiting_grid(&self) -> Option<&[Row]> {
        self.grids.last().filter(|_| !self.sums_came_first).map(Vec::as_slice)
    }

    pub(super) fn drop_waiting_grid(&mut self) {
        self.grids.pop();
    }

    /// Returns what that settles.
    pub(super) fn add_grid(&mut self, rows: Vec<Row>) -> Vec<Joined> {
        let earlier = self.join_if(!self.sums_came_first && !self.sums.is_empty());
        self.grids.push(rows);
        earlier.into_iter().chain(self.join_if(self.grids.len() == self.sums.len())).collect()
    }

    /// Returns what that settles.
    pub(super) fn add_sums(&mut self, sums: Row) -> Vec<Joined> {
        let earlier = self.join_if(self.sums_came_first && !self.grids.is_empty());
        self.sums_came_first = self.grids.is_empty();
        self.sums.push(sums);
        earlier.into_iter().chain(self.join_if(self.grids.len() == self.sums.len())).collect()
    }

    fn join_if(&mut self, is_over: bool) -> Vec<Joined> {
        if is_over { self.join() } else { Vec::new() }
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
                return vec![Err(ReadError::at(line, message))];
            }
        };
        let paired = grids.split_off(grids.len() - pairs).into_iter().zip(sums.split_off(sums.len() - pairs));
        let strays = grids.iter().map(|rows| lacks_sums(rows)).chain(sums.iter().map(lacks_rows));
        strays.map(Err).chain(paired.map(Ok)).collect()
    }
}

fn lacks_rows(sums: &Row) -> ReadError {
    ReadError::at(
        sums.line,
        "These look like the sums of a Tenner Grid, but no rows of ten cells go with them.",
    )
}

fn lacks_sums(rows: &[Row]) -> ReadError {
    let is_one_line = rows.len() > 1 && rows[0].line == rows[rows.len() - 1].line;
    if is_one_line && rows[0].layout == Layout::Line {
        return ReadError::at(rows[0].line, PuzzleError::SudokuCells(10 * rows.len()).to_string());
    }
    ReadError::at(
        rows[0].line,
        "Rows of 10 cells make a Tenner Grid, but its ten sums are missing. A row of a Sudoku has 9 cells.",
    )
}
