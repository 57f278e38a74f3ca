use serde::Deserialize;

use crate::deduce::Grade;
use crate::puzzle::{Kind, Shape};

/// What to generate. Start from the default, and set fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct GenerateOptions {
    /// A Tenner Grid by default.
    pub kind: Kind,
    /// The digit rows of a Tenner Grid, 2 to 12; 5 by default.
    pub rows: Option<usize>,
    /// How many cells to give; 0 asks for as few as possible. By default, enough for plain backtracking.
    pub givens: Option<usize>,
    /// The grade to deliver, instead of a number of givens.
    pub difficulty: Option<Grade>,
    /// Picked at random by default.
    pub seed: Option<u32>,
}

/// Why no puzzle was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum GenerateError {
    #[error("A Tenner Grid has 2 to 12 rows, not {0}.")]
    TennerRows(usize),
    #[error("A Sudoku always has 9 rows, not {0}.")]
    SudokuRows(usize),
    #[error("This grid can have 0 to {cells} givens, not {givens}.")]
    Givens { givens: usize, cells: usize },
    #[error("Ask for a number of givens or for a difficulty, not both.")]
    GivensAndDifficulty,
    #[error("This system has no randomness to pick a seed with. Give a seed.")]
    NoRandomness,
    #[error("The givens must be a whole number, or a share from 0% to 100%, not “{0}”.")]
    GivensText(String),
}

impl GenerateOptions {
    pub(crate) fn of(shape: Shape, givens: Option<usize>, seed: u32) -> Self {
        Self { kind: shape.kind(), rows: Some(shape.rows()), givens, difficulty: None, seed: Some(seed) }
    }

    /// The settings of puzzle `index` of a series, counted from 0: its seed is this one's plus `index`.
    pub fn nth(mut self, index: u32) -> Self {
        self.seed = self.seed.map(|seed| seed.wrapping_add(index));
        self
    }

    /// With the givens as a person types them: a number, a share of the cells such as `50%`, or nothing.
    #[doc(hidden)]
    pub fn with_typed_givens(mut self, text: &str) -> Result<Self, GenerateError> {
        let text = text.trim();
        let refusal = || GenerateError::GivensText(text.chars().take(20).collect());
        self.givens = match text.strip_suffix('%') {
            _ if text.is_empty() => None,
            Some(share) => {
                let percent = share.trim_end().parse::<usize>().ok().filter(|&percent| percent <= 100);
                Some((percent.ok_or_else(refusal)? * self.shape()?.cells() + 50) / 100)
            }
            None => Some(text.parse().map_err(|_| refusal())?),
        };
        Ok(self)
    }

    pub(super) fn shape(&self) -> Result<Shape, GenerateError> {
        let grids = self.kind.grids();
        let rows = self.rows.unwrap_or(grids.usual_rows);
        let refusal =
            if grids.has_one_size() { GenerateError::SudokuRows } else { GenerateError::TennerRows };
        Shape::new(self.kind, rows).ok_or(refusal(rows))
    }

    pub(super) fn wanted_givens(&self, shape: Shape) -> Result<usize, GenerateError> {
        if self.givens.is_some() && self.difficulty.is_some() {
            return Err(GenerateError::GivensAndDifficulty);
        }
        let givens = self.givens.unwrap_or_else(|| (shape.grids().usual_givens)(shape.rows()));
        let cells = shape.cells();
        if givens <= cells { Ok(givens) } else { Err(GenerateError::Givens { givens, cells }) }
    }
}
