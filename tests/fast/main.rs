//! The tuned solver and the generator, against published answers and independent searches.

#[path = "../../benches/native/awkward.rs"]
mod awkward;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod families;
mod general;
mod generated;
mod published;
mod random;
mod textbook;
