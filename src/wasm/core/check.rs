//! The export `check`.
//!
//! An easy Sudoku is solved in less time than serde takes to pass the answer to JavaScript, so the
//! object is built here, and from as few new strings as can be.

use js_sys::Object;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::text_from_js;
use super::clock::BrowserClock;
use crate::fast::{self, Check, Solutions};
use crate::format;
use crate::solve::{Deadline, SolveOptions};
use crate::wasm::Typed;

#[wasm_bindgen]
extern "C" {
    type Answer;
    #[wasm_bindgen(method, setter)]
    fn set_puzzle(this: &Answer, puzzle: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_solutions(this: &Answer, solutions: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_solution(this: &Answer, digits: &JsValue);
    #[wasm_bindgen(method, setter)]
    fn set_reason(this: &Answer, reason: &JsValue);
}

thread_local! {
    static VERDICTS: [JsValue; 3] =
        [Solutions::None, Solutions::Unique, Solutions::Multiple].map(|verdict| verdict.to_string().into());
}

/// Whether the puzzle in `text`, in any layout, has no solution, one or several. Throws if the text is
/// not a puzzle, or if a minute's search does not settle it.
#[wasm_bindgen]
pub fn check(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Typed<Check> {
    let read = text_from_js(text)?;
    let mut deadline = Deadline::new(&BrowserClock, SolveOptions::default().time_limit);
    let Check { puzzle, solutions, solution, reason } =
        fast::check_while(&format::read_one(&read)?, || deadline.poll())?;

    let answer: Answer = Object::new().unchecked_into();
    match puzzle.to_string() {
        line if line == read => answer.set_puzzle(text),
        line => answer.set_puzzle(&line.into()),
    }
    VERDICTS.with(|verdicts| answer.set_solutions(&verdicts[solutions as usize]));
    answer.set_solution(&solution.map_or(JsValue::NULL, JsValue::from));
    answer.set_reason(&reason.map_or(JsValue::NULL, JsValue::from));
    Ok(Ts::new_unchecked(answer.into()))
}
