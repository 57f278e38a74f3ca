//! Random problems for the property tests.

use gridlab::csp::{Constraint, Csp, Domain, State, Value};
use gridlab::puzzle::{Puzzle, Shape};
use gridlab::search::{self, Algorithm};
use proptest::prelude::*;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) fn classic_parts() -> impl Iterator<Item = search::Parts> {
    Algorithm::CLASSIC.iter().map(|algorithm| algorithm.parts().unwrap())
}

/// A small CSP with every kind of constraint, in any order, and some givens.
pub(crate) fn state() -> impl Strategy<Value = State> {
    any::<u64>().prop_map(|seed| {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let count = rng.random_range(2..=8);
        let low = [0, 0, 5, 10][rng.random_range(0..4)];
        let domains: Vec<_> = (0..count).map(|_| domain(rng, Domain::range(low, low + 5))).collect();
        let constraints = (0..rng.random_range(0..=count + 3)).map(|_| constraint(rng, &domains)).collect();
        let mut state = State::new(&Csp::in_given_order(domains.clone(), constraints).unwrap());
        for (variable, &domain) in domains.iter().enumerate() {
            if rng.random_ratio(1, 6) {
                state.assign(variable, pick(rng, domain)).unwrap();
            }
        }
        state
    })
}

fn constraint(rng: &mut Pcg32, domains: &[Domain]) -> Constraint {
    let mut scope: Vec<_> = (0..domains.len()).collect();
    scope.shuffle(rng);
    let pair = [scope[0], scope[1]];
    scope.truncate(rng.random_range(1..=5));
    match rng.random_range(0..5) {
        0 => Constraint::AllDifferent(scope),
        1 => {
            let total = scope.iter().map(|&variable| u16::from(pick(rng, domains[variable]))).sum();
            Constraint::Sum(scope, total)
        }
        _ => Constraint::NotEqual(pair),
    }
}

/// A subset of `values` that is not empty.
pub(crate) fn domain(rng: &mut Pcg32, values: Domain) -> Domain {
    Domain::from_bits(rng.random()) & values | Domain::single(pick(rng, values))
}

pub(crate) fn pick(rng: &mut Pcg32, domain: Domain) -> Value {
    domain.into_iter().nth(rng.random_range(0..domain.len())).unwrap()
}

/// A puzzle of any shape with up to `max_blanks` blanks. Some have been bent out of a solution.
pub(crate) fn puzzle(max_blanks: usize) -> impl Strategy<Value = Puzzle> {
    any::<u64>().prop_map(move |seed| {
        let rng = &mut Pcg32::seed_from_u64(seed);
        let rows = rng.random_range(2..=12);
        let shape = if rng.random_ratio(1, 4) { Shape::SUDOKU } else { Shape::tenner(rows).unwrap() };
        let mut grid = Vec::new();
        assert!(fill(rng, shape, &mut grid));

        // Blanks that lie close together make the search work.
        let blanks = rng.random_range(0..=max_blanks).min(grid.len());
        let reach = (blanks * rng.random_range(1..=3)).min(grid.len());
        let first = rng.random_range(0..=grid.len() - reach);
        let mut cells: Vec<_> = (first..first + reach).collect();
        cells.shuffle(rng);
        let mut givens: Vec<_> = grid.iter().copied().map(Some).collect();
        cells[..blanks].iter().for_each(|&cell| givens[cell] = None);

        let bend = blanks >= 2 && rng.random_ratio(1, 3);
        if shape == Shape::SUDOKU {
            if bend {
                let taken: Domain = shape.peers(cells[0]).filter_map(|peer| givens[peer]).collect();
                givens[cells[0]] = Some(pick(rng, shape.digits() - taken));
            }
            return Puzzle::sudoku(givens).unwrap();
        }
        let mut sums = [0; 10];
        grid.iter().enumerate().for_each(|(cell, &digit)| sums[cell % 10] += u16::from(digit));
        if bend {
            sums[cells[0] % 10] += 1;
            sums[cells[1] % 10] -= 1;
        }
        Puzzle::tenner(givens, sums).unwrap()
    })
}

fn fill(rng: &mut Pcg32, shape: Shape, grid: &mut Vec<Value>) -> bool {
    if grid.len() == shape.cells() {
        return true;
    }
    let taken: Domain = shape.peers(grid.len()).filter_map(|peer| grid.get(peer).copied()).collect();
    let mut digits: Vec<_> = (shape.digits() - taken).into_iter().collect();
    digits.shuffle(rng);
    digits.into_iter().any(|digit| {
        grid.push(digit);
        fill(rng, shape, grid) || grid.pop().is_none()
    })
}
