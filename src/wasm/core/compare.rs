//! Exports of `compare`. Only `_Draft` does long work, so only it belongs in a worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::compare::{self, Case, Experiment, Group, Job, Preset, Report, Settings, SettingsError, Timing};
use crate::format;
use crate::solve::Run;
use crate::wasm::{Typed, from_js, to_js};

/// The settings of a preset, or the defaults.
#[wasm_bindgen(js_name = _compareSettings)]
pub fn settings(preset: Option<String>) -> Typed<Settings> {
    to_js(&preset.map(|name| name.parse()).transpose()?.map(Preset::settings).unwrap_or_default())
}

/// What is wrong with the settings, if anything is.
#[wasm_bindgen(js_name = _compareProblem)]
pub fn problem(settings: Ts<Settings>) -> Result<Option<Ts<SettingsError>>, JsError> {
    from_js(&settings)?.draft().err().as_ref().map(to_js).transpose()
}

/// A file holds an experiment or a list of puzzles.
#[derive(Default, Serialize, Tsify)]
pub struct CompareFile {
    payload: Option<String>,
    list: Option<Group>,
    /// Why some lines of the list were left out.
    problems: Vec<String>,
}

#[wasm_bindgen(js_name = _compareFile)]
pub fn open_file(name: &str, bytes: &[u8]) -> Typed<CompareFile> {
    if let Some(experiment) = Experiment::from_file(bytes) {
        return to_js(&CompareFile { payload: Some(experiment?.to_payload()), ..CompareFile::default() });
    }
    let reading = format::read(bytes)?;
    let cases = reading.entries.into_iter().map(|entry| Case::new(entry.puzzle, entry.title));
    let problems = reading.problems.iter().map(ToString::to_string).collect();
    to_js(&CompareFile { payload: None, list: Some(Group::new(name, cases.collect())), problems })
}

/// Generates an experiment's puzzles.
#[wasm_bindgen(js_name = _Draft)]
pub struct Draft(compare::Draft);

#[wasm_bindgen(js_class = _Draft)]
impl Draft {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: Ts<Settings>) -> Result<Self, JsError> {
        Ok(Self(from_js(&settings)?.draft()?))
    }

    pub fn remaining(&self) -> usize {
        self.0.remaining()
    }

    pub fn advance(&mut self) -> Result<(), JsError> {
        Ok(self.0.advance()?)
    }

    pub fn notes(&self) -> Vec<String> {
        self.0.notes()
    }

    /// The experiment's payload. This frees the draft.
    pub fn finish(self) -> Result<String, JsError> {
        Ok(self.0.finish()?.to_payload())
    }
}

/// An experiment and its runs. The page keeps it, so that it outlives any worker.
#[wasm_bindgen(js_name = _Comparison)]
pub struct Comparison(compare::Comparison);

#[wasm_bindgen(js_class = _Comparison)]
impl Comparison {
    #[wasm_bindgen(constructor)]
    pub fn new(payload: &str, workers: usize, cores: usize) -> Result<Self, JsError> {
        Ok(Self(compare::Comparison::new(
            Experiment::from_payload(payload)?,
            Timing::Elapsed { workers, cores },
        )))
    }

    /// They hold the experiment's puzzles.
    pub fn settings(&self) -> Typed<Settings> {
        to_js(&self.0.experiment().settings())
    }

    pub fn unfinished(&self) -> Result<Vec<Ts<Job>>, JsError> {
        self.0.unfinished().iter().map(to_js).collect()
    }

    pub fn record(&mut self, index: usize, run: Ts<Run>) -> Result<bool, JsError> {
        Ok(self.0.record(index, from_js(&run)?))
    }

    #[wasm_bindgen(js_name = raiseLimits)]
    pub fn raise_limits(&mut self) {
        self.0.raise_limits();
    }

    pub fn report(&self) -> Typed<Report> {
        to_js(&self.0.report())
    }

    pub fn export(&self, format: &str) -> Result<String, JsError> {
        Ok(self.0.export(format.parse()?))
    }

    /// Throws if it is too long for a link.
    #[wasm_bindgen(js_name = linkPayload)]
    pub fn link_payload(&self) -> Result<String, JsError> {
        Ok(self.0.experiment().to_link_payload()?)
    }

    pub fn file(&self) -> String {
        self.0.experiment().to_file()
    }
}
