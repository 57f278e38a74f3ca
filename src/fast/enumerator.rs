use super::Problem;
use super::problem::MAX_CELLS;
use crate::csp::Value;
use crate::puzzle::Kind;

/// Why [`Enumerator::advance`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    /// It found a solution that it has not found before.
    Solution,
    /// There are no more solutions.
    Exhausted,
    /// The budget ran out.
    Paused,
}

#[derive(Clone, Copy, Debug)]
struct Grid {
    domains: [u16; MAX_CELLS],
    placed: u128,
}

/// A search that can be paused, and finds every solution of a [`Problem`] once.
#[derive(Clone, Debug)]
pub struct Enumerator {
    problem: Problem,
    peers: Vec<Vec<usize>>,
    units: Vec<Vec<usize>>,
    weights: [u32; MAX_CELLS],
    open: Vec<Grid>,
    solution: Vec<Value>,
    assignments: u64,
    backtracks: u64,
}

impl Enumerator {
    /// A search that has not started.
    pub fn new(problem: &Problem) -> Self {
        let shape = problem.shape;
        let mut open = vec![Grid { domains: problem.domains.map(|domain| domain.bits()), placed: 0 }];
        let total: Option<u32> = problem.sums.iter().map(|sum| sum.map(u32::from)).sum();
        if total.is_some_and(|total| total != 45 * shape.rows() as u32) {
            open.clear();
        }
        Self {
            problem: problem.clone(),
            peers: (0..shape.cells()).map(|cell| shape.peers(cell).collect()).collect(),
            units: shape.distinct_units().map(|unit| shape.cells_of(unit).collect()).collect(),
            weights: [1; MAX_CELLS],
            open,
            solution: Vec::new(),
            assignments: 0,
            backtracks: 0,
        }
    }

    /// Searches on to the next solution, visiting at most `node_budget` nodes.
    pub fn advance(&mut self, node_budget: u64) -> Advance {
        for _ in 0..node_budget {
            let Some(mut grid) = self.open.pop() else { return Advance::Exhausted };
            if self.propagate(&mut grid).is_none() {
                self.backtracks += 1;
                continue;
            }
            let cells = self.peers.len();
            let cost = |&cell: &usize| (grid.domains[cell].count_ones() << 24) / self.weights[cell];
            let Some(cell) = (0..cells).filter(|&cell| grid.placed >> cell & 1 == 0).min_by_key(cost) else {
                self.solution =
                    grid.domains[..cells].iter().map(|bits| bits.trailing_zeros() as Value).collect();
                return Advance::Solution;
            };
            let digit = grid.domains[cell] & grid.domains[cell].wrapping_neg();
            grid.domains[cell] ^= digit;
            self.open.push(grid);
            grid.domains[cell] = digit;
            self.open.push(grid);
            self.assignments += 1;
        }
        if self.open.is_empty() { Advance::Exhausted } else { Advance::Paused }
    }

    /// The digits of the solution found last, row by row; empty before the first.
    pub fn solution(&self) -> Vec<Value> {
        self.solution.clone()
    }

    /// The guesses so far. Digits that follow by propagation are not counted.
    pub fn assignments(&self) -> u64 {
        self.assignments
    }

    /// The dead ends so far.
    pub fn backtracks(&self) -> u64 {
        self.backtracks
    }

    fn propagate(&mut self, grid: &mut Grid) -> Option<()> {
        let (shape, domains) = (self.problem.shape, &mut grid.domains);
        loop {
            let before = *domains;
            for (cell, peers) in self.peers.iter().enumerate() {
                if domains[cell] == 0 {
                    self.weights[cell] = self.weights[cell].saturating_add(1);
                    return None;
                }
                if grid.placed >> cell & 1 == 0 && domains[cell].is_power_of_two() {
                    grid.placed |= 1 << cell;
                    peers.iter().for_each(|&peer| domains[peer] &= !domains[cell]);
                }
            }
            for unit in &self.units {
                let (mut once, mut twice) = (0, 0);
                for &cell in unit {
                    twice |= once & domains[cell];
                    once |= domains[cell];
                }
                if once != shape.digits().bits() {
                    unit.iter().for_each(|&cell| self.weights[cell] = self.weights[cell].saturating_add(1));
                    return None;
                }
                for &cell in unit {
                    if domains[cell] & !twice != 0 {
                        domains[cell] &= !twice;
                    }
                }
            }
            if before == *domains && shape.kind() == Kind::Tenner {
                for (column, sum) in self.problem.sums.iter().enumerate() {
                    if sum.is_some_and(|sum| !keep_sum(domains, shape.rows(), column, sum)) {
                        for weight in self.weights[column..].iter_mut().step_by(10) {
                            *weight = weight.saturating_add(1);
                        }
                        return None;
                    }
                }
            }
            if before == *domains {
                return Some(());
            }
        }
    }
}

/// Keeps the digits of a column that are part of some way to reach its sum.
fn keep_sum(domains: &mut [u16; MAX_CELLS], rows: usize, column: usize, sum: u16) -> bool {
    let digits = |bits: u16| crate::csp::Domain::from_bits(bits).into_iter();
    let mut reached = [0u128; 13];
    reached[0] = 1;
    for row in 0..rows {
        reached[row + 1] =
            digits(domains[row * 10 + column]).fold(0, |all, digit| all | reached[row] << digit);
    }
    let mut wanted = 1u128.checked_shl(sum.into()).unwrap_or(0) & reached[rows];
    for row in (0..rows).rev() {
        let domain = &mut domains[row * 10 + column];
        let mut earlier = 0;
        for digit in digits(*domain) {
            let totals = wanted >> digit & reached[row];
            earlier |= totals;
            if totals == 0 {
                *domain ^= 1 << digit;
            }
        }
        wanted = earlier;
    }
    wanted != 0
}
