//! Stepping: against a straight run of the search, against brute force, and against saved links.

#[path = "../common/mod.rs"]
mod common;

mod lessons;
mod links;
mod moves;
mod reasons;
mod searches;
mod side_by_side;
mod whole_inferences;
