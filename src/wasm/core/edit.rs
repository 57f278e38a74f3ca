//! Exports of `edit`. Nothing here searches.

use wasm_bindgen::prelude::*;

use crate::edit::Sketch;
use crate::edit::paste::Pasted;
use crate::wasm::{Typed, to_js};

#[wasm_bindgen(js_name = _sketch)]
pub fn sketch(line: &str) -> Typed<Sketch> {
    to_js(&Sketch::parse(line)?)
}

/// The board `line` after `text` is pasted at `place`.
#[wasm_bindgen(js_name = _pasteInSketch)]
pub fn paste_in_sketch(line: &str, place: usize, text: &str) -> Typed<Pasted> {
    to_js(&Pasted::new(&Sketch::parse(line)?, place, text))
}
