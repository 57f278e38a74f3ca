//! Exports of `learn`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::learn::{self, CourseLesson};
use crate::wasm::to_js;

#[wasm_bindgen(js_name = _course)]
pub fn course() -> Result<Vec<Ts<CourseLesson>>, JsError> {
    learn::course()?.iter().map(to_js).collect()
}
