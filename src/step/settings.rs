//! What a link says to the Step view.

use std::str::FromStr;

use super::pace::Pace;
use super::stepper::NoSteps;
use crate::format::link::Link;
use crate::search::Algorithm;
use crate::solve::SolveOptions;

pub(super) struct Settings {
    /// One search, or two side by side.
    pub(super) searches: Vec<SolveOptions>,
    pub(super) pace: Pace,
    pub(super) step: u64,
    pub(super) second_step: Option<u64>,
    /// What could not be done as the link asks.
    pub(super) remarks: Vec<String>,
}

impl Settings {
    pub(super) fn read(link: &Link) -> Self {
        let mut remarks = Vec::new();
        let mut first = SolveOptions::new(link.algorithm.unwrap_or_default(), link.model.unwrap_or_default());
        read_options(link, "", &mut first, &mut remarks);
        let mut searches = vec![first];
        if ["algorithm2", "model2", "sums2", "givensInTurn2", "all2", "seed2"]
            .iter()
            .any(|&name| link.extra.contains_key(name))
        {
            let (mut second, remarks_before) = (first, remarks.len());
            second.algorithm = parameter(link, "algorithm2", &mut remarks).unwrap_or(first.algorithm);
            second.model = parameter(link, "model2", &mut remarks).unwrap_or(first.model);
            read_options(link, "2", &mut second, &mut remarks);
            searches.extend((second != first || remarks.len() == remarks_before).then_some(second));
        }
        let second_step = parameter(link, "step2", &mut remarks);
        if searches.iter().any(|search| search.algorithm == Algorithm::Fast) {
            remarks.push(format!("{NoSteps} Here is {} instead.", Algorithm::default().label()));
        }
        for search in &mut searches {
            if search.algorithm == Algorithm::Fast {
                search.algorithm = Algorithm::default();
            }
            if let Err(objection) = search.validate() {
                remarks.push(objection.to_string());
                search.all = false;
            }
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

/// The second search's parameters end in `2`. Without one, it does as the first.
fn read_options(link: &Link, suffix: &str, options: &mut SolveOptions, remarks: &mut Vec<String>) {
    options.seed = parameter(link, &format!("seed{suffix}"), remarks).unwrap_or(options.seed);
    options.all = switch(link, &format!("all{suffix}"), remarks).unwrap_or(options.all);
    options.sums = parameter(link, &format!("sums{suffix}"), remarks).unwrap_or(options.sums);
    options.givens_in_turn =
        switch(link, &format!("givensInTurn{suffix}"), remarks).unwrap_or(options.givens_in_turn);
}

/// `1` is on, and `0` is off.
fn switch(link: &Link, name: &str, remarks: &mut Vec<String>) -> Option<bool> {
    parameter::<u8>(link, name, remarks).map(|number| number != 0)
}

fn parameter<T: FromStr>(link: &Link, name: &str, remarks: &mut Vec<String>) -> Option<T> {
    let text = link.extra.get(name)?;
    text.parse().inspect_err(|_| remarks.push(ignored(name, text))).ok()
}

fn ignored(name: &str, text: &str) -> String {
    let text: String = text.chars().take(20).collect();
    format!("This link’s {name}, “{text}”, is not one that Gridlab knows, so it is left out.")
}
