//! Exports of `explain`. Both search, so they belong in a worker.

use wasm_bindgen::prelude::*;

use crate::explain::{self, DEFAULT_EFFORT, Explanation};
use crate::fast::Solutions;
use crate::wasm::{Typed, to_js};

/// What is wrong with a puzzle, in words and as cells and sums to mark. The work is bounded.
#[wasm_bindgen(js_name = _explain)]
pub fn explain(line: &str) -> Typed<Explanation> {
    to_js(&explain::explain(&line.parse()?))
}

/// One letter for each line of one-line forms: `n` no solution, `u` unique, `m` several, or `?` if the
/// bound on work was met first. Send a long list in parts, to show progress and to be able to stop.
#[wasm_bindgen(js_name = _checkBatch)]
pub fn check_batch(lines: &str) -> Result<String, JsError> {
    let letter = |line: &str| {
        Ok(match explain::verdict(&line.parse()?, DEFAULT_EFFORT) {
            Some(Solutions::None) => 'n',
            Some(Solutions::Unique) => 'u',
            Some(Solutions::Multiple) => 'm',
            None => '?',
        })
    };
    lines.lines().map(letter).collect()
}
