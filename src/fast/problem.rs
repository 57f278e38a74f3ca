use crate::csp::Domain;
use crate::puzzle::{Cell, Puzzle, Shape};

/// The cells of the largest grid.
pub(super) const MAX_CELLS: usize = 120;

/// A puzzle, loosened or tightened: each cell has any set of candidates, and sums may be dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) shape: Shape,
    /// As [`Domain::bits`].
    pub(super) domains: [u16; MAX_CELLS],
    pub(super) sums: [Option<u16>; 10],
}

impl Problem {
    /// `domains` has the candidates of each cell, row by row; values that are not digits of the puzzle
    /// are ignored. A column whose sum is `None` may add up to anything. A Sudoku ignores `sums`.
    ///
    /// # Panics
    /// If there is not one domain for each cell of `shape`.
    pub fn new(shape: Shape, domains: &[Domain], sums: [Option<u16>; 10]) -> Self {
        assert!(domains.len() == shape.cells(), "one domain for each cell");
        let sums = if shape.grids().has_sums { sums } else { [None; 10] };
        let mut problem = Self { shape, domains: [0; MAX_CELLS], sums };
        for (cell, &domain) in domains.iter().enumerate() {
            problem.set_domain(cell, domain);
        }
        problem
    }

    /// Replaces the candidates of one cell.
    ///
    /// # Panics
    /// If the grid has no such cell.
    pub fn set_domain(&mut self, cell: Cell, domain: Domain) {
        self.domains[..self.shape.cells()][cell] = (domain & self.shape.digits()).bits();
    }
}

impl From<&Puzzle> for Problem {
    fn from(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        // A look-up, because a branch on givens and blanks would be mispredicted all the time.
        const BLANK: u8 = 15;
        let mut domain_of = const { singles() };
        domain_of[usize::from(BLANK)] = shape.digits().bits();
        let mut domains = [0; MAX_CELLS];
        for (domain, given) in domains.iter_mut().zip(puzzle.givens()) {
            *domain = domain_of[usize::from(given.unwrap_or(BLANK) % 16)];
        }
        Self { shape, domains, sums: puzzle.sums().map_or([None; 10], |sums| sums.map(Some)) }
    }
}

const fn singles() -> [u16; 16] {
    let mut singles = [0; 16];
    unrolled!(digit in [0 1 2 3 4 5 6 7 8 9] { singles[digit] = 1 << digit; });
    singles
}
