//! Exports of `generate`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Typed, options_from_js, to_js};
use crate::generate::{GenerateOptions, Generated};

/// Makes a puzzle with exactly one solution. Throws if a setting is out of range.
#[wasm_bindgen]
pub fn generate(options: Option<Ts<GenerateOptions>>) -> Typed<Generated> {
    to_js(&crate::generate::generate(&options_from_js(options)?)?)
}
