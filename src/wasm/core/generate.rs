//! Exports of `generate`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::options_from_js;
use crate::generate::choices::{GeneratorChoices, choices};
use crate::generate::{Generated, Request};
use crate::play::daily;
use crate::puzzle::Kind;
use crate::wasm::{Typed, from_js, to_js, to_js_as};

/// Makes a problem from a seed; a puzzle has exactly one solution. Only a Tenner Grid or a 9 by 9
/// Sudoku comes with `givens`, `difficulty` and `note`. Throws if a setting is out of range.
#[wasm_bindgen]
pub fn generate(options: Option<Ts<Request>>) -> Typed<Generated> {
    to_js_as(&options_from_js(options)?.make("")?)
}

/// The same, with the givens as a person typed them: a number, a share such as `50%`, or nothing.
#[wasm_bindgen(js_name = _generateWithGivens)]
pub fn generate_with_givens(options: Ts<Request>, givens: &str) -> Typed<Generated> {
    to_js_as(&options_from_js(Some(options))?.make(givens)?)
}

/// The families that can be generated, and what each can be asked for.
#[wasm_bindgen(js_name = _generators)]
pub fn generators() -> Result<Vec<Ts<GeneratorChoices>>, JsError> {
    choices().map(|family| to_js(&family)).collect()
}

#[wasm_bindgen(js_name = _dailyPuzzle)]
pub fn daily_puzzle(kind: Ts<Kind>, day: u32) -> Typed<Generated> {
    to_js(&crate::generate::generate(&daily(from_js(&kind)?, day))?)
}
