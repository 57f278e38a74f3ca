//! Exports of `generate`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::options_from_js;
use crate::generate::{GenerateOptions, Generated};
use crate::play::daily;
use crate::puzzle::Kind;
use crate::wasm::{Typed, from_js, to_js};

/// Makes a puzzle with exactly one solution. Throws if a setting is out of range.
#[wasm_bindgen]
pub fn generate(options: Option<Ts<GenerateOptions>>) -> Typed<Generated> {
    to_js(&crate::generate::generate(&options_from_js(options)?)?)
}

/// The same, with the givens as a person typed them: a number, a share such as `50%`, or nothing.
#[wasm_bindgen(js_name = _generateWithGivens)]
pub fn generate_with_givens(options: Ts<GenerateOptions>, givens: &str) -> Typed<Generated> {
    to_js(&crate::generate::generate(&options_from_js(Some(options))?.with_typed_givens(givens)?)?)
}

#[wasm_bindgen(js_name = _dailyPuzzle)]
pub fn daily_puzzle(kind: Ts<Kind>, day: u32) -> Typed<Generated> {
    to_js(&crate::generate::generate(&daily(from_js(&kind)?, day))?)
}
