use super::grid::Grid;
use super::sums;
use crate::csp::Value;
use crate::puzzle::{Cell, Unit};

/// Why a grid cannot be finished.
#[derive(Clone, Copy)]
pub(super) enum Conflict {
    NoCandidate { cell: Cell },
    NoPlace { unit: Unit, digit: Value },
    Sum { column: usize },
}

impl Conflict {
    pub(super) fn holds(self, grid: &Grid) -> bool {
        match self {
            Self::NoCandidate { cell } => grid.candidates(cell).is_empty(),
            Self::NoPlace { unit, digit } => (grid.places(digit) & grid.layout.cells_of(unit)).is_empty(),
            Self::Sum { column } => sums::out_of_reach(grid, column),
        }
    }

    /// Every conflict that shows in `grid`.
    pub(super) fn all(grid: &Grid) -> Vec<Self> {
        let layout = grid.layout;
        let mut found = Vec::new();
        let mut offer = |conflict: Self| {
            if conflict.holds(grid) {
                found.push(conflict);
            }
        };
        (0..layout.shape.cells()).for_each(|cell| offer(Self::NoCandidate { cell }));
        for &(unit, _) in &layout.units {
            layout.shape.digits().into_iter().for_each(|digit| offer(Self::NoPlace { unit, digit }));
        }
        layout.summed_columns().for_each(|column| offer(Self::Sum { column }));
        found
    }
}
