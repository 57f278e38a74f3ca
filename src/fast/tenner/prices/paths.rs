//! The paths of a digit: one cell in each row, no two of which touch.

use wide::f64x2;

use super::PerCell;

/// Added to what might be zero, before dividing by it.
pub(super) const TINY: f64 = 1e-200;

/// A number for each cell, and for each of two digits.
pub(super) type Table = PerCell<f64x2>;

/// How the weights of cells make that of a path, and those of paths that of a set of paths.
pub(super) trait Measure {
    /// The weight of no path at all.
    const NOTHING: f64x2;
    /// The weight of a path with no cells.
    const START: f64x2;
    fn either(a: f64x2, b: f64x2) -> f64x2;
    fn both(a: f64x2, b: f64x2) -> f64x2;
    /// What to scale a row's weights by, given their total, to keep them in range.
    fn rescaling(total: f64x2) -> f64x2;
}

/// The sum of all paths' products, up to a factor for each row.
pub(super) struct Likelihood;

impl Measure for Likelihood {
    const NOTHING: f64x2 = f64x2::splat(0.0);
    const START: f64x2 = f64x2::splat(1.0);
    #[inline(always)]
    fn either(a: f64x2, b: f64x2) -> f64x2 {
        a + b
    }
    #[inline(always)]
    fn both(a: f64x2, b: f64x2) -> f64x2 {
        a * b
    }
    #[inline(always)]
    fn rescaling(total: f64x2) -> f64x2 {
        Self::START / (total + f64x2::splat(TINY))
    }
}

/// The largest of all paths' sums.
pub(super) struct Best;

impl Measure for Best {
    const NOTHING: f64x2 = f64x2::splat(f64::NEG_INFINITY);
    const START: f64x2 = f64x2::splat(0.0);
    #[inline(always)]
    fn either(a: f64x2, b: f64x2) -> f64x2 {
        a.fast_max(b)
    }
    #[inline(always)]
    fn both(a: f64x2, b: f64x2) -> f64x2 {
        a + b
    }
    #[inline(always)]
    fn rescaling(_: f64x2) -> f64x2 {
        Self::START
    }
}

/// Measures, for each cell, the paths through it.
pub(super) fn through<M: Measure>(weights: &Table, rows: usize, paths: &mut Table) {
    let mut arriving = [M::START; 10];
    for (weights, paths) in weights.iter().zip(paths.iter_mut()).take(rows) {
        unrolled!(column in [0 1 2 3 4 5 6 7 8 9] {
            paths[column] = M::both(arriving[column], weights[column]);
        });
        arriving = into_next_row::<M>(paths);
    }
    arriving = [M::START; 10];
    for (weights, paths) in weights.iter().zip(paths.iter_mut()).take(rows).rev() {
        unrolled!(column in [0 1 2 3 4 5 6 7 8 9] {
            paths[column] = M::both(paths[column], arriving[column]);
            arriving[column] = M::both(arriving[column], weights[column]);
        });
        arriving = into_next_row::<M>(&arriving);
    }
}

/// The measure of a whole row.
#[inline(always)]
pub(super) fn total<M: Measure>(row: &[f64x2; 10]) -> f64x2 {
    let mut total = row[0];
    unrolled!(column in [1 2 3 4 5 6 7 8 9] { total = M::either(total, row[column]); });
    total
}

/// For each column, the paths that end two columns away or more.
#[inline(always)]
fn into_next_row<M: Measure>(row: &[f64x2; 10]) -> [f64x2; 10] {
    let mut next = [M::NOTHING; 10];
    let (mut left, mut right) = (M::NOTHING, M::NOTHING);
    unrolled!(column in [2 3 4 5 6 7 8 9] {
        left = M::either(left, row[column - 2]);
        next[column] = left;
    });
    let scale = M::rescaling(M::either(left, M::either(row[8], row[9])));
    unrolled!(column in [7 6 5 4 3 2 1 0] {
        right = M::either(right, row[column + 2]);
        next[column] = M::either(next[column], right);
    });
    unrolled!(column in [0 1 2 3 4 5 6 7 8 9] { next[column] = M::both(next[column], scale); });
    next
}
