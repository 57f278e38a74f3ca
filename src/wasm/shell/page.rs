//! What the page's shell asks of the core. Nothing here searches.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::csp::Value;
use crate::format::link::Link;
use crate::puzzle::rules::{self, Violation};
use crate::puzzle::{Kind, Puzzle};
use crate::search::Algorithm;
use crate::text;
use crate::wasm::{Typed, from_js, to_js};

/// A puzzle taken apart for drawing.
#[derive(Serialize, Tsify)]
pub struct PuzzleFacts {
    puzzle: Puzzle,
    kind: Kind,
    rows: usize,
    columns: usize,
    digits: Vec<Value>,
    givens: Vec<Option<Value>>,
    sums: Option<Vec<u16>>,
    names: Vec<String>,
    description: String,
    defect: Option<Violation>,
}

#[wasm_bindgen(js_name = _facts)]
pub fn facts(line: &str) -> Typed<PuzzleFacts> {
    let puzzle: Puzzle = line.parse()?;
    let shape = puzzle.shape();
    to_js(&PuzzleFacts {
        kind: shape.kind(),
        rows: shape.rows(),
        columns: shape.columns(),
        digits: shape.digits().into_iter().collect(),
        givens: puzzle.givens().to_vec(),
        sums: puzzle.sums().map(|sums| sums.to_vec()),
        names: (0..shape.cells()).map(|cell| shape.cell_name(cell)).collect(),
        description: puzzle.describe(),
        defect: rules::defect(&puzzle),
        puzzle,
    })
}

#[wasm_bindgen(js_name = _readLink)]
pub fn read_link(address: &str) -> Typed<Link> {
    to_js(&address.parse()?)
}

#[wasm_bindgen(js_name = _writeLink)]
pub fn write_link(link: Ts<Link>) -> Result<String, JsError> {
    Ok(from_js(&link)?.to_string())
}

#[wasm_bindgen(js_name = _algorithmLabel)]
pub fn algorithm_label(algorithm: Ts<Algorithm>) -> Result<String, JsError> {
    Ok(from_js(&algorithm)?.label().to_owned())
}

#[wasm_bindgen(js_name = _duration)]
pub fn duration(ms: f64) -> String {
    text::duration(ms)
}
