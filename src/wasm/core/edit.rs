//! Exports of `edit`. Nothing here searches.

use wasm_bindgen::prelude::*;

use crate::edit::Sketch;
use crate::wasm::{Typed, to_js};

#[wasm_bindgen(js_name = _sketch)]
pub fn sketch(line: &str) -> Typed<Sketch> {
    to_js(&Sketch::parse(line)?)
}
