//! What the benchmarks need to time the core without the cost of crossing into JavaScript.

use wasm_bindgen::prelude::*;

use crate::fast::{Solutions, check};

/// Checks a list of one-line forms, and returns how many have exactly one solution.
#[wasm_bindgen(js_name = _countUnique)]
pub fn count_unique(text: &[u8]) -> Result<u32, JsError> {
    let mut unique = 0;
    for line in str::from_utf8(text)?.lines() {
        unique += u32::from(std::hint::black_box(check(&line.parse()?)).solutions == Solutions::Unique);
    }
    Ok(unique)
}
