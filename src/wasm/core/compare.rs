//! Exports of `compare`. `_Draft`, `_TimedRun` and `_warmUp` do long work, and belong in a worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::clock::BrowserClock;
use crate::compare::{
    self, Experiment, Figure, Group, Job, Measure, Preset, Report, Settings, SettingsError, Timing,
};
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

/// A measure with its headings.
#[derive(Serialize, Tsify)]
pub struct NamedMeasure {
    measure: Measure,
    title: &'static str,
    short: String,
}

#[wasm_bindgen(js_name = _measures)]
pub fn measures() -> Result<Vec<Ts<NamedMeasure>>, JsError> {
    let named =
        |measure: Measure| NamedMeasure { measure, title: measure.title(), short: measure.short_title() };
    Measure::ALL.into_iter().map(|measure| to_js(&named(measure))).collect()
}

/// How many bytes from each end of a file are enough to find an experiment in it.
#[wasm_bindgen(js_name = _experimentFileEnd)]
pub fn experiment_file_end() -> usize {
    Experiment::FILE_END
}

/// The payload of the experiment in a file, if it holds one.
#[wasm_bindgen(js_name = _experimentIn)]
pub fn experiment_in(bytes: &[u8]) -> Result<Option<String>, JsError> {
    Ok(Experiment::from_file(bytes).transpose()?.map(|experiment| experiment.to_payload()))
}

/// A file's puzzles.
#[derive(Serialize, Tsify)]
pub struct CompareList {
    group: Group,
    /// Why the first entry that could not be read was left out.
    problem: Option<String>,
}

#[wasm_bindgen(js_name = _compareList)]
pub fn read_list(name: &str, bytes: &[u8]) -> Typed<CompareList> {
    let reading = format::read(bytes)?;
    let problem = reading.problems.first().map(ToString::to_string);
    to_js(&CompareList { group: Group::from_reading(name, &reading), problem })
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

#[wasm_bindgen(js_name = _warmUp)]
pub fn warm_up() {
    compare::warm_up(&Settings::default().algorithms, &BrowserClock);
}

/// One job's run, in slices.
#[wasm_bindgen(js_name = _TimedRun)]
pub struct TimedRun(compare::TimedRun);

#[wasm_bindgen(js_class = _TimedRun)]
impl TimedRun {
    #[wasm_bindgen(constructor)]
    pub fn new(job: Ts<Job>) -> Result<Self, JsError> {
        let job = from_js(&job)?;
        Ok(Self(compare::TimedRun::new(&job.puzzle, &job.options)))
    }

    /// Works for about this long, and returns whether the run has ended.
    pub fn advance(&mut self, slice_ms: f64) -> bool {
        self.0.advance(&BrowserClock, slice_ms)
    }

    pub fn report(&self) -> Typed<Run> {
        to_js(&self.0.report())
    }
}

/// An experiment and its runs. The page keeps it, so that it outlives any worker.
#[wasm_bindgen(js_name = _Comparison)]
pub struct Comparison(compare::Comparison);

#[wasm_bindgen(js_class = _Comparison)]
impl Comparison {
    #[wasm_bindgen(constructor)]
    pub fn new(payload: &str, notes: Vec<String>, workers: usize, cores: usize) -> Result<Self, JsError> {
        let timing = Timing::Elapsed { workers, cores };
        Ok(Self(compare::Comparison::new(Experiment::from_payload(payload)?, timing).with_notes(notes)))
    }

    pub fn restore(snapshot: &str) -> Result<Self, JsError> {
        Ok(Self(compare::Comparison::from_snapshot(snapshot)?))
    }

    pub fn snapshot(&self) -> String {
        self.0.to_snapshot()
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

    #[wasm_bindgen(js_name = recordInterrupted)]
    pub fn record_interrupted(&mut self, index: usize, run: Ts<Run>) -> Result<bool, JsError> {
        Ok(self.0.record_interrupted(index, from_js(&run)?))
    }

    pub fn run(&self, contender: usize, puzzle: usize) -> Result<Option<Ts<Run>>, JsError> {
        self.0.run(contender, puzzle).map(to_js).transpose()
    }

    /// A run's figure as a table shows it.
    pub fn figure(
        &self,
        contender: usize,
        puzzle: usize,
        measure: Ts<Measure>,
    ) -> Result<Option<String>, JsError> {
        let measure = from_js(&measure)?;
        Ok(self.0.run(contender, puzzle).and_then(|run| measure.figure_of(run)).map(|figure| figure.text))
    }

    #[wasm_bindgen(js_name = behindMedian)]
    pub fn behind_median(
        &self,
        group: Option<usize>,
        contender: usize,
        measure: Ts<Measure>,
    ) -> Result<Vec<Ts<Figure>>, JsError> {
        self.0.behind_median(group, contender, from_js(&measure)?).iter().map(to_js).collect()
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

    #[wasm_bindgen(js_name = linkCaveat)]
    pub fn link_caveat(&self) -> Option<String> {
        self.0.link_caveat()
    }

    pub fn file(&self) -> String {
        self.0.experiment().to_file()
    }
}
