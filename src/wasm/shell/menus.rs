//! What the page's pickers offer.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::search::{Algorithm, AlgorithmFacts};
use crate::solve::OptionMenus;
use crate::wasm::{Typed, to_js};

#[wasm_bindgen(js_name = _algorithms)]
pub fn algorithms() -> Result<Vec<Ts<AlgorithmFacts>>, JsError> {
    Algorithm::all().map(|algorithm| to_js(&algorithm.facts())).collect()
}

/// The options that make a difference to a problem; without one, all of them.
#[wasm_bindgen(js_name = _optionMenus)]
pub fn option_menus(text: Option<String>) -> Typed<OptionMenus> {
    to_js(&match text {
        Some(text) => OptionMenus::of(&text.parse()?),
        None => OptionMenus::whole(),
    })
}
