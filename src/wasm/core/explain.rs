//! Exports of `explain`. Both search, so they belong in a worker.

use wasm_bindgen::prelude::*;

use crate::explain::{self, Explanation, SolutionTally};
use crate::wasm::{Typed, to_js};

/// What is wrong with a puzzle, in words and as cells and sums to mark. The work is bounded.
#[wasm_bindgen(js_name = _explain)]
pub fn explain(line: &str) -> Typed<Explanation> {
    to_js(&explain::explain(&line.parse()?))
}

/// How many solutions a problem has, counted up to `limit`. The work is bounded.
#[wasm_bindgen(js_name = _tally)]
pub fn tally(problem: &str, limit: u32) -> Typed<SolutionTally> {
    to_js(&explain::tally(&problem.parse()?, limit.into()))
}
