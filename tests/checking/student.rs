//! A solver of grids as a student would write it: recursive, with counters and optional bugs. It shares
//! no code with Gridlab, and reads the one-line form itself.

use std::collections::BTreeMap;

#[derive(Default)]
pub(crate) struct Student {
    /// A trap's name.
    pub(crate) bug: &'static str,
    pub(crate) forward_checks: bool,
    pub(crate) mrv: bool,
    pub(crate) cells: Vec<Option<u32>>,
    /// By the names that matches give them.
    pub(crate) counts: BTreeMap<&'static str, u64>,
    sums: Vec<u32>,
    domains: Vec<Vec<u32>>,
}

impl Student {
    pub(crate) fn new(line: &str) -> Self {
        let (cells, sums) = line.split_once(':').unwrap_or((line, ""));
        let sums = sums.split_terminator(',').map(|sum| sum.parse().unwrap()).collect();
        Self { cells: cells.chars().map(|cell| cell.to_digit(10)).collect(), sums, ..Self::default() }
    }

    pub(crate) fn solve(&mut self) -> String {
        let digits = match (self.sums.is_empty(), self.bug) {
            (true, "last-value") => 1..9,
            (true, _) | (_, "no-zero") => 1..10,
            _ => 0..10,
        };
        self.domains = vec![digits.collect(); self.cells.len()];
        let givens_fit =
            (0..self.cells.len()).all(|cell| self.cells[cell].is_none_or(|digit| self.fits(cell, digit)));
        if (givens_fit || !self.bug.is_empty()) && self.prune() && self.search(0) {
            self.cells.iter().flatten().map(u32::to_string).collect()
        } else {
            "no solution".into()
        }
    }

    fn count(&mut self, what: &'static str, more: usize) {
        *self.counts.entry(what).or_default() += more as u64;
    }

    fn must_differ(&self, a: usize, b: usize) -> bool {
        if self.sums.is_empty() {
            let in_one_box = (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
            return a / 9 == b / 9 || a % 9 == b % 9 || (in_one_box && self.bug != "no-boxes");
        }
        let touch = |from: usize, to: usize, size: usize| {
            from.abs_diff(to) <= 1 || (self.bug == "wraps-around" && from == 0 && to == size - 1)
        };
        let is_near = touch(a / 10, b / 10, self.cells.len() / 10) && touch(a % 10, b % 10, 10);
        a / 10 == b / 10 || (is_near && (self.bug != "no-diagonals" || a % 10 == b % 10))
    }

    fn fits(&self, cell: usize, digit: u32) -> bool {
        let others = (0..self.cells.len()).filter(|&other| other != cell);
        if others.clone().any(|other| self.cells[other] == Some(digit) && self.must_differ(cell, other)) {
            return false;
        }
        let Some(&sum) = self.sums.get(cell % 10) else { return true };
        let column = others.filter(|other| other % 10 == cell % 10).map(|other| self.cells[other]);
        let total = digit + column.clone().flatten().sum::<u32>();
        if column.clone().all(|other| other.is_some()) {
            total == sum
        } else {
            total < sum || self.bug != "sum-reached"
        }
    }

    fn open(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_none()).collect()
    }

    fn passing(&self, cell: usize) -> Vec<u32> {
        self.domains[cell].iter().copied().filter(|&digit| self.fits(cell, digit)).collect()
    }

    fn prune(&mut self) -> bool {
        !self.forward_checks
            || self.open().into_iter().all(|cell| {
                self.domains[cell] = self.passing(cell);
                !self.domains[cell].is_empty()
            })
    }

    /// The cells that the usual test of a Sudoku looks at: the row, the column, then the box.
    fn count_looks(&mut self, cell: usize, digit: u32) {
        let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
        let (row, column) = ((0..9).map(|i| cell / 9 * 9 + i), (0..9).map(|i| i * 9 + cell % 9));
        let units: Vec<usize> = row.chain(column).chain((0..9).map(|i| corner + i / 3 * 9 + i % 3)).collect();
        let others: Vec<usize> = units.iter().copied().filter(|&other| other != cell).collect();
        let peers: Vec<usize> = (0..81).filter(|other| others.contains(other)).collect();
        for (way, cells) in
            [("looks-units", units), ("looks-units-but-self", others), ("looks-neighbours", peers)]
        {
            let clash = cells.iter().position(|&other| self.cells[other] == Some(digit));
            self.count(way, clash.map_or(cells.len(), |place| place + 1));
        }
        self.count("looks-whole-units", 27);
        self.count("looks-all-neighbours", 20);
    }

    fn search(&mut self, from: usize) -> bool {
        let open = self.open();
        self.count("calls", 1);
        if !self.mrv {
            self.count(
                "calls-with-givens",
                1 + open.first().unwrap_or(&self.cells.len()).saturating_sub(from),
            );
        } else if !self.forward_checks {
            self.count("tested-values", open.iter().map(|&cell| self.domains[cell].len()).sum());
        }
        let next = open.into_iter().min_by_key(|&cell| if self.mrv { self.passing(cell).len() } else { 0 });
        let Some(cell) = next else { return true };
        self.count("dead-ends", self.passing(cell).is_empty().into());
        for digit in self.domains[cell].clone() {
            if !self.forward_checks {
                self.count("tried", 1);
                if !self.mrv && self.sums.is_empty() {
                    self.count_looks(cell, digit);
                }
                if !self.fits(cell, digit) {
                    self.count("rejected", 1);
                    self.count("failed-values", 1);
                    continue;
                }
            }
            self.count("assignments", 1);
            self.cells[cell] = Some(digit);
            let saved = self.domains.clone();
            if !self.prune() {
                self.count("dead-ends", 1);
            } else if self.search(cell + 1) {
                return true;
            }
            self.count("backtracks", 1);
            if !self.forward_checks {
                self.count("failed-values", 1);
            }
            if self.bug != "not-restored" {
                self.domains = saved;
            }
            if self.bug != "not-undone" {
                self.cells[cell] = None;
            }
        }
        self.count("failed-calls", 1);
        false
    }
}
