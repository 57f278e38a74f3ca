//! Exports of `generate`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::generate::{GenerateOptions, Generated};
use crate::play::daily;
use crate::puzzle::Kind;
use crate::wasm::{Typed, from_js, options_from_js, to_js};

/// Makes a puzzle with exactly one solution. Throws if a setting is out of range.
#[wasm_bindgen]
pub fn generate(options: Option<Ts<GenerateOptions>>) -> Typed<Generated> {
    to_js(&crate::generate::generate(&options_from_js(options)?)?)
}

#[wasm_bindgen(js_name = _dailyPuzzle)]
pub fn daily_puzzle(kind: Ts<Kind>, day: u32) -> Typed<Generated> {
    to_js(&crate::generate::generate(&daily(from_js(&kind)?, day))?)
}
