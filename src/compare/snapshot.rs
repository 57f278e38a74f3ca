//! An experiment together with its runs, as the page stores it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::comparison::Slot;
use super::{Comparison, Experiment, PayloadError, Timing};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Snapshot<'a> {
    version: u64,
    experiment: String,
    timing: Timing,
    notes: Cow<'a, [String]>,
    slots: Cow<'a, [Slot]>,
}

impl Comparison {
    /// Everything about it, as JSON.
    pub fn to_snapshot(&self) -> String {
        let snapshot = Snapshot {
            version: VERSION,
            experiment: self.experiment().to_payload(),
            timing: self.timing(),
            notes: Cow::from(&self.notes),
            slots: Cow::from(&self.slots),
        };
        serde_json::to_string(&snapshot).expect("a snapshot is plain data")
    }

    /// The inverse of [`Comparison::to_snapshot`].
    pub fn from_snapshot(text: &str) -> Result<Self, PayloadError> {
        const DAMAGED: PayloadError = PayloadError::Damaged("its stored results cannot be read");
        let snapshot: Snapshot = serde_json::from_str(text).map_err(|_| DAMAGED)?;
        let experiment = Experiment::from_payload(&snapshot.experiment)?;
        let mut comparison = Self::new(experiment, snapshot.timing).with_notes(snapshot.notes.into());
        if snapshot.version != VERSION || snapshot.slots.len() != comparison.slots.len() {
            return Err(DAMAGED);
        }
        comparison.slots = snapshot.slots.into();
        Ok(comparison)
    }
}
