//! Exports of `deduce`. Both may search, so they belong in a worker.

use wasm_bindgen::prelude::*;

use crate::deduce::{self, Grading, Hint};
use crate::puzzle::parse_cells;
use crate::wasm::{Typed, to_js};

/// The hint for a position. `cells` is the whole grid as digits and dots, givens included.
#[wasm_bindgen(js_name = _hint)]
pub fn hint(puzzle: &str, cells: &str) -> Typed<Hint> {
    to_js(&deduce::hint(&puzzle.parse()?, &parse_cells(cells)?)?)
}

/// A puzzle's grade, or why it has none.
#[wasm_bindgen(js_name = _grade)]
pub fn grade(puzzle: &str) -> Typed<Grading> {
    to_js(&deduce::grade(&puzzle.parse()?))
}
