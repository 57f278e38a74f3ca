//! The data of the line charts: medians against the size of the puzzles, and against their givens.

use serde::Serialize;

use super::figure::Sample;
use super::{Comparison, Figure, Measure};
use crate::puzzle::{Kind, Puzzle, Shape};

/// A few puzzles that merely happen to differ in their givens show no trend.
const FEWEST_FOR_GIVENS: usize = 5;

/// What varies along a chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TrendAxis {
    /// The rows of a Tenner Grid.
    Rows,
    /// The givens of puzzles of one shape.
    Givens,
}

/// A contender's medians over the puzzles that have one number of rows, or of givens.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TrendPoint {
    /// The place of the contender in the summary.
    pub contender: usize,
    /// The rows or the givens.
    pub x: usize,
    /// The median of the checks.
    pub checks: Option<Figure>,
    /// The median of the assignments.
    pub assignments: Option<Figure>,
    /// The median time.
    pub time: Option<Figure>,
}

/// One line chart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Trend {
    /// What varies.
    pub axis: TrendAxis,
    /// What does not, such as `Tenner Grid, 5 rows`.
    pub subject: String,
    /// By ascending `x`.
    pub points: Vec<TrendPoint>,
}

/// The numbers of the measured puzzles at each value of `x`, ascending.
type Steps = Vec<(usize, Vec<usize>)>;

pub(super) fn trends(comparison: &Comparison) -> Vec<Trend> {
    let mut trends = Vec::new();
    let mut add = |axis, subject, steps: Steps| {
        if steps.len() > 1 {
            trends.push(Trend { axis, subject, points: points(comparison, &steps) });
        }
    };
    add(TrendAxis::Rows, "Tenner Grid".to_owned(), by_rows(comparison));

    let is_generated = comparison.experiment().seed.is_some();
    let shapes = Shape::TENNER_ROWS.flat_map(Shape::tenner).chain([Shape::SUDOKU]);
    for shape in shapes {
        let steps = steps(comparison, &|puzzle| (puzzle.shape() == shape).then(|| puzzle.given_count()));
        if is_generated || steps.iter().map(|(_, puzzles)| puzzles.len()).sum::<usize>() >= FEWEST_FOR_GIVENS
        {
            add(TrendAxis::Givens, shape.to_string(), steps);
        }
    }
    trends
}

pub(super) fn by_rows(comparison: &Comparison) -> Steps {
    steps(comparison, &|puzzle| (puzzle.shape().kind() == Kind::Tenner).then(|| puzzle.shape().rows()))
}

fn steps(comparison: &Comparison, x_of: &dyn Fn(&Puzzle) -> Option<usize>) -> Steps {
    let mut steps = Steps::new();
    let cases: Vec<_> = comparison.experiment().cases().collect();
    for number in comparison.measured(&comparison.all_puzzles()) {
        let Some(x) = x_of(&cases[number].puzzle) else { continue };
        match steps.binary_search_by_key(&x, |step| step.0) {
            Ok(place) => steps[place].1.push(number),
            Err(place) => steps.insert(place, (x, vec![number])),
        }
    }
    steps
}

fn points(comparison: &Comparison, steps: &Steps) -> Vec<TrendPoint> {
    let mut points = Vec::new();
    for (x, puzzles) in steps {
        for contender in 0..comparison.contenders().len() {
            let runs = comparison.runs_of(contender, puzzles);
            let [checks, assignments, time] =
                Measure::ALL.map(|measure| Some(measure.figure(Sample::new(&runs, measure)?.median())));
            if !runs.is_empty() {
                points.push(TrendPoint { contender, x: *x, checks, assignments, time });
            }
        }
    }
    points
}
