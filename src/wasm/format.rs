//! Exports of `format`.

use wasm_bindgen::prelude::*;

use super::{Typed, to_js};
use crate::fast::{self, Check};
use crate::format;

/// Whether the puzzle in `text`, in any layout, has no solution, one or several.
#[wasm_bindgen]
pub fn check(text: &str) -> Typed<Check> {
    to_js(&fast::check(&format::read_one(text)?))
}
