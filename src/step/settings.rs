//! What a link says to the Step view.

use std::str::FromStr;

use super::pace::Pace;
use super::stepper::NoSteps;
use crate::format::link::Link;
use crate::puzzle::Model;
use crate::search::Algorithm;

pub(super) struct Settings {
    /// One search, or two side by side.
    pub(super) searches: Vec<(Algorithm, Model)>,
    pub(super) pace: Pace,
    pub(super) step: u64,
    pub(super) second_step: Option<u64>,
    /// What could not be done as the link asks.
    pub(super) remarks: Vec<String>,
}

impl Settings {
    pub(super) fn read(link: &Link) -> Self {
        let mut remarks = Vec::new();
        let first = (link.algorithm.unwrap_or_default(), link.model.unwrap_or_default());
        let mut searches = vec![first];
        let algorithm = parameter(link, "algorithm2", &mut remarks);
        let model = parameter(link, "model2", &mut remarks);
        if algorithm.is_some() || model.is_some() {
            searches.push((algorithm.unwrap_or(first.0), model.unwrap_or(first.1)));
        }
        let second_step = parameter(link, "step2", &mut remarks);
        if searches.iter().any(|(algorithm, _)| algorithm.strategy().is_none()) {
            remarks.push(format!("{NoSteps} Here is {} instead.", Algorithm::default().label()));
        }
        for (algorithm, _) in searches.iter_mut().filter(|(algorithm, _)| algorithm.strategy().is_none()) {
            *algorithm = Algorithm::default();
        }
        let pace = match link.extra.get("pace").map(String::as_str) {
            _ if searches.len() == 1 => Pace::Steps,
            None | Some("assignments") => Pace::Assignments,
            Some("checks") => Pace::Checks,
            Some(other) => {
                remarks.push(ignored("pace", other));
                Pace::Assignments
            }
        };
        Self { searches, pace, step: link.step.unwrap_or(0), second_step, remarks }
    }
}

fn parameter<T: FromStr>(link: &Link, name: &str, remarks: &mut Vec<String>) -> Option<T> {
    let text = link.extra.get(name)?;
    text.parse().inspect_err(|_| remarks.push(ignored(name, text))).ok()
}

fn ignored(name: &str, text: &str) -> String {
    let text: String = text.chars().take(20).collect();
    format!("This link’s {name}, “{text}”, is not one that Gridlab knows, so it is left out.")
}
