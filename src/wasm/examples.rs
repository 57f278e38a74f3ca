//! The examples, which the shell lists and the core's workers warm up on.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::to_js;
use crate::puzzle::{self, Example};

#[wasm_bindgen(js_name = _examples)]
pub fn examples() -> Result<Vec<Ts<Example>>, JsError> {
    puzzle::examples().iter().map(to_js).collect()
}
