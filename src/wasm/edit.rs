//! Exports of `edit`. Nothing here searches.

use wasm_bindgen::prelude::*;

use super::{Typed, to_js};
use crate::edit::Sketch;

#[wasm_bindgen(js_name = _sketch)]
pub fn sketch(line: &str) -> Typed<Sketch> {
    to_js(&Sketch::parse(line)?)
}
