//! A propagator's latest step for a reader: the board, the reasons, and text to copy into a test.

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::Propagator;
use crate::csp::{Domain, Value};
use crate::text::counted;

/// Where the assignments have led.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    /// The assignments that were made, each such as `r3c5=5`.
    pub made: Vec<String>,
    /// What the latest of them, or else the start, led to.
    pub sentence: String,
    /// Whether no assignment can follow.
    pub dead_end: bool,
    /// Why values were removed, in that order.
    pub reasons: Vec<String>,
    /// One for each variable.
    pub variables: Vec<Standing>,
    /// The variable that MRV would take next.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub fewest: Option<usize>,
    /// The pruned pairs as a Python list.
    pub pruned: String,
    /// The domains as a Python dict, which is JSON too.
    pub domains: String,
}

/// What has become of one variable.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Standing {
    /// Its value, if it is assigned.
    pub value: Option<Value>,
    /// Its domain.
    pub left: Vec<Value>,
    /// What the latest step took from it.
    pub lost: Vec<Value>,
}

impl Propagator<'_> {
    /// [`Propagator::step`] for a reader.
    pub fn worksheet(&self) -> Worksheet {
        let (step, state) = (self.step(), &self.state);
        let mut lost = vec![Domain::EMPTY; state.variables().len()];
        for &(variable, value) in &self.latest.pruned {
            lost[variable] = lost[variable] | Domain::single(value);
        }
        let standing = |variable| Standing {
            value: state.value(variable),
            left: state.domain(variable).into_iter().collect(),
            lost: lost[variable].into_iter().collect(),
        };
        let mut pairs =
            step.pruned.iter().map(|(name, value)| format!("({}, {})", json!(name), json!(value)));
        let mut domains = step.domains.iter().map(|(name, values)| {
            format!("  {}: [{}]", json!(name), values.iter().map(|value| json!(value)).join(", "))
        });
        Worksheet {
            made: self
                .made
                .iter()
                .map(|&made| self.pair(made))
                .map(|(name, value)| format!("{name}={value}"))
                .collect(),
            sentence: self.sentence(),
            dead_end: step.dead_end,
            reasons: self.reasons.iter().map(|(_, sentence)| sentence.clone()).collect(),
            variables: state.variables().map(standing).collect(),
            fewest: state
                .unassigned()
                .min_by_key(|&variable| state.domain(variable).len())
                .filter(|_| !step.dead_end),
            pruned: format!("[{}]", pairs.join(", ")),
            domains: format!("{{\n{}\n}}", domains.join(",\n")),
        }
    }

    fn sentence(&self) -> String {
        let state = &self.state;
        let when = self.made.last().map(|&made| self.pair(made));
        let when =
            when.map_or_else(|| "At the start".to_owned(), |(name, value)| format!("After {name} = {value}"));
        let pruned = match self.latest.pruned.len() as u64 {
            0 => "nothing is pruned".to_owned(),
            1 => "1 value is pruned".to_owned(),
            count => format!("{} are pruned", counted(count, "value")),
        };
        let emptied = state.variables().find(|&variable| state.domain(variable).is_empty());
        let ending = match (self.is_dead_end(), emptied) {
            (true, Some(variable)) => {
                format!(" Dead end: {} has no value left.", self.statement.name(variable))
            }
            (true, None) => " Dead end: the assigned values break a constraint.".to_owned(),
            _ if state.unassigned().next().is_none() => {
                format!(" Every {} has a value: this is a solution.", self.problem.variable_noun())
            }
            _ => String::new(),
        };
        format!("{when}, {pruned}.{ending}")
    }
}
