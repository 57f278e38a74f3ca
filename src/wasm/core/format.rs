//! Exports of `format`.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::arguments::{options_from_js, problem_from_js, text_from_js};
use crate::format::{self, Export, Form, ReadError};
use crate::puzzle::Model;
use crate::wasm::{Typed, from_js, to_js};

/// What a file holds. Two long strings cross to JavaScript far faster than 100,000 objects would.
#[derive(Serialize, Tsify)]
pub struct PuzzleList {
    /// The one-line forms, joined by "\n". There is at least one.
    puzzles: String,
    /// Their titles, joined by "\n"; "" for none. This is the user's text.
    titles: String,
    /// The line of the file on which each starts, counted from 1.
    lines: Vec<usize>,
    /// The entries that could not be read.
    problems: Vec<ReadError>,
    /// Such as "Read 3 puzzles as a text grid. Left out 3 solutions."
    summary: String,
}

/// Reads a file, or a paste as UTF-8. Throws, with the line and the cause, if no puzzle can be read.
#[wasm_bindgen(js_name = _readPuzzles)]
pub fn read_puzzles(bytes: &[u8]) -> Typed<PuzzleList> {
    let reading = format::read(bytes)?;
    let (mut puzzles, mut titles) = (String::new(), String::new());
    for (index, entry) in reading.entries.iter().enumerate() {
        let separator = if index == 0 { "" } else { "\n" };
        write!(puzzles, "{separator}{}", entry.puzzle)?;
        titles.extend([separator, entry.title.as_deref().unwrap_or("")]);
    }
    let (lines, summary) = (reading.entries.iter().map(|entry| entry.line).collect(), reading.summary());
    to_js(&PuzzleList { puzzles, titles, lines, problems: reading.problems, summary })
}

/// The size of the largest file that is read, so that a larger one need not be loaded.
#[wasm_bindgen(js_name = _maxFileBytes)]
pub fn max_file_bytes() -> usize {
    format::MAX_BYTES
}

/// A puzzle in a written form. The title is escaped for it; "" is none.
#[wasm_bindgen(js_name = _writePuzzle)]
pub fn write_puzzle(line: &str, form: Ts<Form>, title: &str) -> Result<String, JsError> {
    Ok(format::write_titled(&line.parse()?, from_js(&form)?, title))
}

/// How to write a problem.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct ExportOptions {
    /// `line` by default.
    format: Export,
    /// How the notation and MiniZinc state the rules; `alldiff` by default.
    model: Option<Model>,
    title: String,
}

/// The problem in `text`, in another format. Throws if the format does not suit it.
#[wasm_bindgen(js_name = exportProblem)]
pub fn export_problem(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    options: Option<Ts<ExportOptions>>,
) -> Result<String, JsError> {
    let problem = problem_from_js(&text_from_js(text)?, options.as_ref())?;
    let ExportOptions { format, model, title } = options_from_js(options)?;
    Ok(format.write(&problem, model.unwrap_or(Model::Alldiff), &title)?)
}

/// The formats that suit a problem.
#[wasm_bindgen(js_name = _exportFormats)]
pub fn export_formats(problem: &str) -> Result<Vec<Ts<Export>>, JsError> {
    Export::suiting(&problem.parse()?).iter().map(to_js).collect()
}
